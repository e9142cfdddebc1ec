#include "gamecore/match/clears/ClearPlayer.h"

#include "gamecore/model/parts/MissionScene.h"

namespace gridfire {
namespace {

using Verdict = Judgement::Verdict;

std::int64_t workOfATick(const Scene& scene) {
    constexpr int cellsPerUnit = 256;
    const Size size = scene.terrain.size();
    return std::ssize(scene.entities) + (size.width * size.height / cellsPerUnit);
}

/// Plays until the round is over, or else returns why it has not.
std::optional<Verdict> playWithinLimits(ClearPlayer& player, const std::stop_token& stop) {
    // A scene costs far more than a step, so the board is counted only now and then.
    constexpr int ticksPerCount = 4 * ticksPerSecond;
    std::int64_t perTick = 0;
    for (std::int64_t work = 0; !player.isOver(); work += perTick) {
        if (stop.stop_requested()) {
            return Verdict::Stopped;
        }
        if (player.ticks() == maxClearTicks) {
            return Verdict::NeverWins;
        }
        if (work > maxClearWork) {
            return Verdict::TooMuchWork;
        }
        perTick = player.ticks() % ticksPerCount == 0 ? workOfATick(player.scene()) : perTick;
        player.step();
    }
    return std::nullopt;
}

Verdict verdictOn(const Outcome& outcome, const part::MissionEnd& end) {
    if (outcome.state == Outcome::State::Won) {
        return Verdict::Wins;
    }
    return end.ending == part::MissionEnd::Ending::OutOfTime ? Verdict::OutOfTime : Verdict::Dies;
}

} // namespace

Result<ClearPlayer> ClearPlayer::create(const Game& game, const Level& level, Clear clear) {
    MatchSetup setup{.levels = {level}, .rules = MatchRules::singleRound(), .seed = clear.seed, .countdownTicks = 0};
    setup.seat(std::max(clear.players, 0), 0);
    Result<Match> match = Match::create(game, std::move(setup));
    if (!match) {
        return failure(match.error());
    }
    return ClearPlayer(std::move(*match), std::move(clear.script));
}

Inputs ClearPlayer::step() {
    const Inputs before = m_inputs;
    for (; m_next < m_script.size() && m_script[m_next].tick <= m_ticks; ++m_next) {
        m_inputs[m_script[m_next].seat].held = m_script[m_next].held;
    }
    for (const Seat seat : m_match.setup().seats) {
        m_inputs[seat] = Input::holding(m_inputs[seat].held, before[seat].held);
    }
    m_match.stepAsGiven(m_inputs);
    ++m_ticks;
    return m_inputs;
}

Judgement judgeClear(const Game& game, const Level& level, const Clear& clear, const std::stop_token& stop) {
    Result<ClearPlayer> player = ClearPlayer::create(game, level, clear);
    if (!player) {
        const Problems problems = game.validate(level);
        const Problem* error = firstError(problems);
        return error != nullptr ? Judgement{.verdict = Verdict::LevelHasErrors, .refusal = error->message}
                                : Judgement{.verdict = Verdict::WrongParty, .refusal = player.error()};
    }
    const std::optional<Verdict> cutShort = playWithinLimits(*player, stop);
    const Scene scene = player->scene();
    const part::MissionEnd end = scene.parts.get<part::MissionEnd>();
    return {.verdict = cutShort.value_or(verdictOn(player->match().status().outcome, end)),
            .ticks = player->ticks(),
            .stars = end.stars(),
            .bombs = end.bombsPut,
            .place = scene.seats.empty() ? std::nullopt : std::optional(scene.seats.front().cell())};
}

std::optional<Clear> clearOf(const Match& match) {
    const std::optional<ClearRecorder>& recorder = match.clearRecorder();
    if (!recorder || match.status().outcome.state != Outcome::State::Won) {
        return std::nullopt;
    }
    std::optional<KeyChanges> script = recorder->script();
    if (!script) {
        return std::nullopt;
    }
    const Lineup& lineup = match.status().lineup;
    const SeatSet starts = lineup.startsOf(match.setup().seats);
    for (KeyChange& change : *script) {
        change.seat = seatAt((starts & firstSeats(indexOf(lineup.startOf(change.seat)))).size());
    }
    const std::optional<Mission> mission = missionOf(match.game(), match.level());
    Clear clear{starts.size(), mission && mission->seed ? *mission->seed : match.roundSeed(), std::move(*script)};
    if (starts == firstSeats(clear.players) && switchedOffBy(match.setup().rules, match.game().info()).empty()) {
        return clear;
    }
    // A script can neither choose its starts nor switch a rule off. That often makes no difference.
    const Judgement again = judgeClear(match.game(), match.level(), clear);
    return again.wins() && again.ticks == recorder->steps() ? std::optional(std::move(clear)) : std::nullopt;
}

} // namespace gridfire
