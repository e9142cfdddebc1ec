#include "gamecore/match/Match.h"

#include "gamecore/match/Tallies.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/match/seating/ShuffledStarts.h"
#include "gamecore/match/seating/Sides.h"
#include "gamecore/model/parts/Battles.h"

namespace gridfire {
namespace {

using Phase = MatchStatus::Phase;

} // namespace

Result<Match> Match::create(const Game& game, MatchSetup setup) {
    if (setup.levels.empty()) {
        return failure(phrase("Match", "a match needs a level"));
    }

    for (const Level& level : setup.levels) {
        if (level.game != game.info().id) {
            return failure(phrase("Match", "\"%1\" is a level of another game").arg(level.name));
        }
        if (const Result<> finished = checkFinished(game, level); !finished) {
            return failure(finished.error());
        }
    }
    if (const Result<> alike = checkOneKind(game, setup.levels); !alike) {
        return failure(alike.error());
    }
    setup.rules = rulesOn(game, setup.levels.front(), std::move(setup.rules));
    if (const Result<> checked = checkRules(game.info(), setup.rules, setup.levelCount()); !checked) {
        return failure(checked.error());
    }
    if (const Result<> seated = checkSeating(game, setup); !seated) {
        return failure(seated.error());
    }
    if (setup.people() != setup.seats && game.bots() == nullptr) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    return Match(game, std::move(setup));
}

Match Match::rematch(Seed seed) const {
    MatchSetup again = m_setup;
    again.setSeed(m_game->info(), seed);
    return {*m_game, std::move(again)};
}

Match::Match(const Game& game, MatchSetup setup) : m_game(&game), m_setup(std::move(setup)) {
    m_setup.omittedLevels = 0;
    m_terms = m_setup.terms(game.info());
    for (const Seat seat : firstSeats(maxSeats).without(m_setup.seats)) {
        m_setup.bots[seat].reset();
    }
    m_roundsSatOut = m_setup.playthrough ? m_setup.playthrough->roundsSatOut : PerSeat<int>();
    chooseLevelAndLineup();
    startRound();
}

std::optional<Inputs> Match::step(Inputs inputs) {
    if (m_status.phase == Phase::Playing) {
        const Inputs given = inputs;
        m_bots.decide(inputs);
        // People who give up take their allies with them.
        for (const Seat seat : m_terms.hasRivals ? SeatSet() : m_setup.seats) {
            inputs[seat].quits = given[seat].quits;
        }
        if (m_clearRecorder) {
            inputs = m_clearRecorder->scriptable(inputs);
        }
    }
    return stepAsGiven(inputs) ? std::optional(inputs) : std::nullopt;
}

bool Match::stepAsGiven(const Inputs& inputs) {
    if (m_status.phase == Phase::Countdown) {
        if (--m_status.countdownTicksLeft == 0) {
            m_status.phase = Phase::Playing;
        }
        return false;
    }
    if (m_status.phase != Phase::Playing ||
        (m_game->info().isTurnBased() && std::ranges::none_of(m_setup.seats.without(m_status.lineup.sittingOut),
                                                              [&](Seat seat) { return inputs[seat].decides(); }))) {
        return false;
    }
    m_simulation->step(inputs);
    m_ticksThought = 0;
    m_status.secondsLeft.reset();
    if (m_clearRecorder) {
        m_clearRecorder->add(inputs);
    }
    m_status.outcome = m_simulation->outcome();
    if (m_status.outcome.isOver()) {
        finishRound();
    }
    return true;
}

void Match::runClock(int ticksLeft) {
    m_ticksThought = std::min(m_ticksThought + 1, ticksLeft);
    m_status.secondsLeft = secondsBegun(ticksLeft - m_ticksThought);
}

void Match::restartRound() {
    m_status.wins = m_winsBefore;
    m_status.tallies = m_talliesBefore;
    startRound();
}

std::unique_ptr<SeatedRound> Match::dealRound() const {
    return std::make_unique<SeatedRound>(*m_game, m_setup, m_levelIndex, roundSeed(), m_status.lineup);
}

std::unique_ptr<SeatedRound> Match::copyOfRound() const {
    std::unique_ptr<SeatedRound> copy = dealRound();
    // A round's own snapshot is never refused.
    restoreSnapshot(*copy, snapshotOfRound()).value();
    return copy;
}

void Match::fields(Archive& archive) {
    archive.field("match.round", m_status.round, 1, maxMatchRounds);
    archive.field("match.attempt", m_status.attempt, 1, maxMatchRounds);
    for (const Seat seat : m_setup.seats) {
        archive.field("match.roundsSatOut", m_roundsSatOut[seat], 0, maxMatchRounds);
    }
    // The line-up is stored, since it also depends on who was absent.
    Lineup lineup = archive.isLoading() ? Lineup() : m_status.lineup;
    lineup.fields(archive);
    if (archive.isLoading()) {
        chooseLevelAndLineup();
        const bool fits = checkLineup(*m_game, level(), m_setup.seats, lineup).has_value();
        archive.require("lineup.sittingOut", fits);
        m_status.lineup = fits ? lineup : m_status.lineup;
        startRound();
    }
    archive.field("match.phase", m_status.phase, Phase::Countdown, Phase::MatchOver);
    archive.field("match.countdownTicksLeft", m_status.countdownTicksLeft, m_status.phase == Phase::Countdown ? 1 : 0,
                  std::max(m_setup.countdownTicks, 1));
    for (const Seat seat : m_setup.seats) {
        archive.field("match.wins", m_status.wins[seat], 0, m_terms.winsNeeded);
    }
    m_simulation->fields(archive);
    m_bots.fields(archive);
    if (m_clearRecorder) {
        m_clearRecorder->fields(archive);
    }
    m_status.outcome = m_simulation->outcome();
    archive.require("match.phase", m_status.outcome.isOver() == m_status.isRoundOver());
    archive.require("outcome.winners", m_status.outcome.winners.without(m_setup.seats).empty());
    for (const Seat seat : m_setup.seats) {
        // Where a save lacks this field, its round has counted as one win.
        if (archive.isLoading()) {
            m_winsBefore[seat] = std::max(m_status.wins[seat] - (m_status.outcome.winners.contains(seat) ? 1 : 0), 0);
        }
        archive.field("match.winsBefore", m_winsBefore[seat], 0, m_terms.winsNeeded);
    }
    talliesFields(archive, m_talliesBefore);
    if (m_game->info().isTurnBased()) {
        archive.field("match.ticksThought", m_ticksThought, 0, maxClockTicks);
        archive.optional("match.isClockRunning", m_status.secondsLeft, [&](int& seconds) {
            archive.field("match.secondsLeft", seconds, 0, maxClockTicks / ticksPerSecond);
        });
        archive.field("match.hasHadHint", m_status.hasHadHint);
        archive.field("match.hasTakenBack", m_status.hasTakenBack);
    }
    if (archive.isLoading()) {
        tallyRound();
    }
}

void Match::startNextRound(SeatSet absent) {
    if (awaitsRetry(m_terms, m_status)) {
        retryRound(absent);
    } else if (m_status.phase == Phase::RoundOver) {
        advanceRound(absent);
    }
}

void Match::skipRound(SeatSet absent) {
    if (canSkipRound(m_terms, m_status)) {
        advanceRound(absent);
    }
}

void Match::advanceRound(SeatSet absent) {
    countSittingOut(m_status.lineup, m_roundsSatOut);
    ++m_status.round;
    m_status.attempt = 1;
    m_status.hasHadHint = false;
    m_status.hasTakenBack = false;
    const std::optional<Seat> opener = openerOf(m_status.lineup, m_setup.seats);
    chooseLevelAndLineup(absent);
    if (alternatesSides(m_game->info()) && openerOf(m_status.lineup, m_setup.seats) == opener) {
        changeSides(m_status.lineup, m_setup.seats);
    }
    startRound();
}

void Match::retryRound(SeatSet absent) {
    m_status.attempt = (m_status.attempt % maxMatchRounds) + 1;
    const std::optional<Seat> opener = openerOf(m_status.lineup, m_setup.seats);
    chooseLevelAndLineup(absent);
    if (alternatesSides(m_game->info()) && openerOf(m_status.lineup, m_setup.seats) != opener) {
        changeSides(m_status.lineup, m_setup.seats);
    }
    restartRound();
}

void Match::admit(Seat seat, std::string name) {
    m_setup.names[seat] = std::move(name);
    // A seat that somebody has left goes on as it stands.
    if (m_setup.seats.contains(seat)) {
        return;
    }
    m_setup.seats.insert(seat);
    m_status.lineup.sittingOut.insert(seat);
    m_simulation->bench(seat);
    m_status.outcome = m_simulation->outcome();
}

int Match::countdownTicks() const {
    if (m_game->info().isTurnBased()) {
        return 0;
    }
    if (!m_terms.retriesLosses || m_status.attempt == 1) {
        return m_setup.countdownTicks;
    }
    // Whoever asks for another try is ready for it. Only players at other computers need a moment's warning.
    return m_setup.venue == MatchSetup::Venue::Network ? std::min(m_setup.countdownTicks, ticksPerSecond) : 0;
}

void Match::chooseLevelAndLineup(SeatSet absent) {
    m_levelIndex =
        m_terms.format->levelOfRound(m_setup.rules.options, m_setup.levelCount(), m_setup.seed, m_status.round);
    m_status.lineup = Seating(*m_game, m_setup).lineupOn(level(), m_roundsSatOut, absent);
    if (shufflesStarts(m_game->info(), m_setup.rules)) {
        shuffleStarts(m_status.lineup, *m_game, level(), m_setup, roundSeed());
    }
}

void Match::startRound() {
    m_winsBefore = m_status.wins;
    m_talliesBefore = m_status.tallies;
    m_simulation = dealRound();
    m_bots = m_simulation->makeBots(m_setup.bots);
    m_clearRecorder.reset();
    if (missionOf(*m_game, level())) {
        m_clearRecorder.emplace(m_setup.seats.without(m_status.lineup.sittingOut));
    }
    m_ticksThought = 0;
    m_status.secondsLeft.reset();
    m_status.outcome = {};
    m_status.countdownTicksLeft = countdownTicks();
    m_status.phase = m_status.countdownTicksLeft > 0 ? Phase::Countdown : Phase::Playing;
}

void Match::finishRound() {
    const PerSeat<int> wins = m_status.lineup.isScored ? m_terms.format->score(m_status) : m_status.wins;
    for (const Seat seat : m_setup.seats) {
        m_status.wins[seat] = std::clamp(wins[seat], 0, m_terms.winsNeeded);
    }
    m_status.phase = m_terms.format->isOver(m_terms, m_status) ? Phase::MatchOver : Phase::RoundOver;
    tallyRound();
}

void Match::tallyRound() {
    m_status.tallies = m_talliesBefore;
    if (m_status.isRoundOver() && m_game->info().parts.find<part::Awards>() != nullptr) {
        addTallies(m_status.tallies, m_simulation->scene({}));
    }
}

} // namespace gridfire
