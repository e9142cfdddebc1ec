#include "gamecore/match/Match.h"

namespace gridfire {
namespace {

using Phase = MatchStatus::Phase;

constexpr int maxRounds = 1'000'000;

int levelOfRound(const MatchSetup& setup, int round) {
    const auto count = static_cast<int>(setup.levels.size());
    const int place = (round - 1) % count;
    if (!setup.shuffled) {
        return place;
    }
    const auto inTurn = std::views::iota(0, count);
    std::vector<int> order(inTurn.begin(), inTurn.end());
    Random(~seedOfRound(setup.seed, round - place)).shuffle(std::span(order));
    return order[place];
}

} // namespace

Seed seedOfRound(Seed matchSeed, int round) {
    return round == 1 ? matchSeed : Random(Random(matchSeed).next() + static_cast<Seed>(round)).next();
}

SeatSet MatchSetup::people() const {
    SeatSet found;
    for (const Seat seat : seats) {
        if (!bots[seat]) {
            found.insert(seat);
        }
    }
    return found;
}

RoundSetup MatchSetup::roundOn(int levelIndex, Seed roundSeed) const {
    return {.level = levels[levelIndex],
            .seats = seats,
            .seed = roundSeed,
            .switchedOff = switchedOff,
            .bots = seats.without(people()),
            .mode = mode,
            .deck = mode.empty() ? std::span<const Level>() : levels};
}

void MatchSetup::dealFrom(Seed random, std::optional<Seed> chosen) {
    constexpr Seed sixDigits = 1'000'000;
    seed = chosen.value_or(mode.empty() ? random : random % sixDigits);
}

std::optional<int> MatchSetup::fixedRounds(const GameInfo& game) const {
    if (!mode.empty()) {
        return 1;
    }
    return game.isCooperative ? std::optional(std::min(static_cast<int>(levels.size()), maxWinsNeeded)) : std::nullopt;
}

Phrase titleOf(std::string_view modeId, const Level& level, const GameInfo& game) {
    const Mode* mode = game.findMode(modeId);
    return mode != nullptr ? mode->label : Phrase::literal(level.name);
}

void MatchSetup::seat(int peopleCount, int botCount) {
    // One more than there can be is enough to be refused.
    seats = firstSeats(std::min(peopleCount + botCount, maxSeats + 1));
    for (const Seat each : firstSeats(maxSeats)) {
        bots[each] = seats.contains(each) && indexOf(each) >= peopleCount ? std::optional(Skill::Normal) : std::nullopt;
    }
}

Result<> checkPlayable(const Game& game, const Level& level, SeatSet seats) {
    const Problems problems = game.validate(level);
    if (const Problem* error = firstError(problems)) {
        return failure(phrase("Match", "\"%1\" cannot be played: %2").arg(level.name).arg(error->message));
    }
    const SeatRange range = game.info().seats;
    if (seats.size() < range.min || !seats.without(firstSeats(range.max)).empty()) {
        const Phrase needs = range.min == range.max ? phrase("Match", "%1 is for %2 players")
                                                    : phrase("Match", "%1 is for %2 to %3 players");
        return failure(needs.arg(game.info().title).arg(range.min).arg(range.max));
    }
    if (const int room = game.seatsOn(level); seats.size() > room) {
        return failure(phrase("Match", "%1 players are too many: \"%2\" has starts for %3")
                           .arg(seats.size())
                           .arg(level.name)
                           .arg(room));
    }
    std::set<int> teams;
    for (const Seat seat : seats) {
        const int team = game.teamOf(level, seat);
        if (team == 0) {
            return failure(phrase("Match", "\"%1\" has no start for seat %2").arg(level.name).arg(numberOf(seat)));
        }
        teams.insert(team);
    }
    if (range.min > 1 && teams.size() == 1) {
        return failure(
            phrase("Match", "on \"%1\" these players are all of one team, and it takes two").arg(level.name));
    }
    return {};
}

SeatSet championsOf(const MatchSetup& setup, const MatchStatus& status) {
    // Those who lose together at the last have not taken the match.
    const bool isLastOver =
        status.round == setup.lastRound && status.outcome.isOver() && status.outcome.state != Outcome::State::Lost;
    int needed = isLastOver ? 1 : setup.winsNeeded;
    for (const Seat seat : setup.seats) {
        needed = std::max(needed, status.wins[seat]);
    }
    SeatSet champions;
    for (const Seat seat : setup.seats) {
        if (status.wins[seat] == needed) {
            champions.insert(seat);
        }
    }
    return champions;
}

Result<Match> Match::create(const Game& game, MatchSetup setup) {
    if (setup.levels.empty()) {
        return failure(phrase("Match", "a match needs a level"));
    }

    for (const Level& level : setup.levels) {
        if (level.game != game.info().id) {
            return failure(phrase("Match", "\"%1\" is a level of another game").arg(level.name));
        }
        if (auto playable = checkPlayable(game, level, setup.seats); !playable) {
            return failure(playable.error());
        }
    }
    if (!setup.mode.empty() && game.info().findMode(setup.mode) == nullptr) {
        return failure(phrase("Match", "%1 has no mode \"%2\"").arg(game.info().title).arg(setup.mode));
    }
    if (setup.people() != setup.seats && game.bots() == nullptr) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    return Match(game, std::move(setup));
}

Match Match::rematch(Seed seed) const {
    MatchSetup again = m_setup;
    again.dealFrom(seed);
    return {*m_game, std::move(again)};
}

Match::Match(const Game& game, MatchSetup setup) : m_game(&game), m_setup(std::move(setup)) {
    if (const std::optional<int> rounds = m_setup.fixedRounds(game.info())) {
        m_setup.lastRound = m_setup.winsNeeded = *rounds;
    }
    for (const Seat seat : firstSeats(maxSeats).without(m_setup.seats)) {
        m_setup.bots[seat].reset();
    }
    startRound();
}

std::optional<Inputs> Match::step(Inputs inputs) {
    if (m_status.phase == Phase::Playing) {
        const Inputs given = inputs;
        m_bots.decide(inputs);
        // People who give up take their allies with them.
        for (const Seat seat : m_game->info().isCooperative ? m_setup.seats : SeatSet()) {
            inputs[seat].quits = given[seat].quits;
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
        (m_game->info().pacing == Pacing::OnInput &&
         std::ranges::none_of(m_setup.seats, [&](Seat seat) { return inputs[seat].decides(); }))) {
        return false;
    }
    m_simulation->step(inputs);
    m_status.outcome = m_simulation->outcome();
    if (m_status.outcome.isOver()) {
        finishRound();
    }
    return true;
}

void Match::restartRound() {
    for (const Seat winner : m_status.outcome.winners) {
        --m_status.wins[winner];
    }
    startRound();
}

std::unique_ptr<Simulation> Match::dealRound() const {
    return m_game->start(m_setup.roundOn(m_levelIndex, roundSeed()));
}

std::unique_ptr<Simulation> Match::copyOfRound() const {
    std::unique_ptr<Simulation> copy = dealRound();
    // A round's own snapshot is never refused.
    restoreSnapshot(*copy, snapshotOfRound()).value();
    return copy;
}

void Match::fields(Archive& archive) {
    archive.field("match.round", m_status.round, 1, maxRounds);
    if (archive.isLoading()) {
        startRound();
    }
    archive.field("match.phase", m_status.phase, Phase::Countdown, Phase::MatchOver);
    archive.field("match.countdownTicksLeft", m_status.countdownTicksLeft, m_status.phase == Phase::Countdown ? 1 : 0,
                  std::max(m_setup.countdownTicks, 1));
    for (const Seat seat : m_setup.seats) {
        archive.field("match.wins", m_status.wins[seat], 0, m_setup.winsNeeded);
    }
    m_simulation->fields(archive);
    m_bots.fields(archive);
    m_status.outcome = m_simulation->outcome();
    archive.require("match.phase", m_status.outcome.isOver() == m_status.isRoundOver());
    archive.require("outcome.winners", m_status.outcome.winners.without(m_setup.seats).empty());
}

void Match::startNextRound() {
    if (m_status.phase == Phase::RoundOver) {
        ++m_status.round;
        startRound();
    }
}

void Match::startRound() {
    m_levelIndex = levelOfRound(m_setup, m_status.round);
    m_simulation = dealRound();
    m_bots = BotTeam(*m_game, *m_simulation, m_setup.bots, roundSeed());
    m_status.outcome = {};
    m_status.countdownTicksLeft = m_game->info().pacing == Pacing::RealTime ? m_setup.countdownTicks : 0;
    m_status.phase = m_status.countdownTicksLeft > 0 ? Phase::Countdown : Phase::Playing;
}

void Match::finishRound() {
    const bool isGameOver = m_game->info().isCooperative && m_status.outcome.state != Outcome::State::Won;
    m_status.phase = m_status.round == m_setup.lastRound || isGameOver ? Phase::MatchOver : Phase::RoundOver;
    for (const Seat winner : m_status.outcome.winners) {
        if (++m_status.wins[winner] >= m_setup.winsNeeded) {
            m_status.phase = Phase::MatchOver;
        }
    }
}

} // namespace gridfire
