#include "gamecore/match/clears/ClearPlayer.h"

#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/model/parts/Turns.h"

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

std::optional<ChoiceId> choiceCalled(const std::string& text, const Scene& scene) {
    const std::vector<Choice>& choices = turnsOf(scene).choices;
    const auto found = std::ranges::find(choices, text, &Choice::text);
    return found != choices.end() ? std::optional(found->id) : std::nullopt;
}

KeyChanges movesIn(const Scene& scene) {
    KeyChanges script;
    for (const PastMove& move : turnsOf(scene).moves) {
        if (!move.isReply) {
            script.push_back({.tick = static_cast<int>(script.size()), .move = move.text});
        }
    }
    return script;
}

/// Says why a puzzle's script, which has been played to this scene, has not won.
Phrase whyUnsolved(const Clear& clear, const Scene& scene) {
    const std::size_t made = movesIn(scene).size();
    if (turnsOf(scene).showTicks > 0) {
        return phrase("Match", "its moves do not win against the best defence");
    }
    return made < clear.script.size() ? phrase("Match", "its move %1 is not legal").arg(std::ssize(movesIn(scene)) + 1)
                                      : phrase("Match", "its script ends without a win");
}

Judgement judgePuzzle(const Game& game, const Level& level, const Clear& clear, const ClearPlayer& player,
                      const std::stop_token& stop) {
    const Scene scene = player.scene();
    if (player.match().status().outcome.state != Outcome::State::Won) {
        return {.verdict = Verdict::Refuted, .refusal = whyUnsolved(clear, scene)};
    }
    // A line that comes too soon or too late is an error in `simulate`.
    if (std::ssize(clear.script) > player.ticks() ||
        std::ranges::adjacent_find(clear.script, {}, &KeyChange::tick) != clear.script.end()) {
        return {.verdict = Verdict::Refuted,
                .refusal = phrase("Match", "its script has two moves in one tick, or a move after the end")};
    }
    const Solution confirmed =
        game.missions()->confirm(level, clear, {.goesOn = [&](std::int64_t, bool) { return !stop.stop_requested(); }});
    if (confirmed.verdict == Solution::Verdict::Impossible) {
        return {.verdict = Verdict::Refuted, .refusal = confirmed.cause};
    }
    if (confirmed.verdict == Solution::Verdict::GaveUp) {
        return {.verdict = stop.stop_requested() ? Verdict::Stopped : Verdict::Undecided};
    }
    return {.verdict = Verdict::Wins,
            .ticks = player.ticks(),
            .stars = scene.parts.get<part::MissionEnd>().stars(),
            .moves = player.ticks()};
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
    if (m_match.game().info().isTurnBased()) {
        // A puzzle has one seat. With no legal move left in the script, that gives up.
        Inputs inputs;
        Input& input = inputs[seatAt(0)];
        input.choice = m_next < m_script.size() ? choiceCalled(m_script[m_next++].move, scene()) : std::nullopt;
        input.quits = !input.choice;
        m_match.stepAsGiven(inputs);
        ++m_ticks;
        return inputs;
    }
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
    if (!cutShort && game.info().isTurnBased()) {
        return judgePuzzle(game, level, clear, *player, stop);
    }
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
    if (match.game().info().isTurnBased()) {
        return Clear{.script = movesIn(match.simulation().scene({}))};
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
