#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/bot/TanksBot.h"
#include "gamecore/games/tanks/rules/Reach.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/match/clears/ClearRecorder.h"

namespace gridfire::tanks {
namespace {

constexpr int maxTries = 40;
/// After the first clear, so many more tries look for one with more stars.
constexpr int triesToImprove = 6;
/// A try gets this long, on top of the time that it must survive.
constexpr int ticksOfTry = 10 * 60 * ticksPerSecond;

struct Try {
    KeyChanges script;
    int stars = 0;
    int ticks = 0;
};

/// Returns why no play could clear the level, if the ground alone says so.
std::optional<Phrase> refute(const Level& level, const State& state, bool needsEveryGem) {
    const auto startCells = state.tanks | std::views::transform(&Tank::start);
    const Reach reach(level, state.maze, std::vector<Cell>(startCells.begin(), startCells.end()),
                      Reach::Barriers::AllOpen);
    const std::vector<Fixture>& exits = state.maze.exits;
    if (!exits.empty() && std::ranges::none_of(exits, [&](const Fixture& exit) { return reach.reaches(exit.cell); })) {
        return phrase("Tanks", "walls or water keep every tank from the exit at %1").arg(exits.front().cell);
    }
    for (const Prize& prize : state.maze.prizes) {
        if (prize.item == Item::Gem && (needsEveryGem || state.terms.goal == goals::Goal::Gems) &&
            !reach.reaches(prize.cell)) {
            return phrase("Tanks", "walls or water keep every tank from the gem at %1").arg(prize.cell);
        }
    }
    return std::nullopt;
}

/// Lets hard bots play a mission again and again, each time with other whims.
class Solver {
public:
    Solver(const Level& level, const SolveRequest& request)
        : m_request(request), m_setup{.level = level,
                                      .seats = firstSeats(request.players),
                                      .seed = seedProperty(level.options, goals::word::seed).value_or(1),
                                      .bots = firstSeats(request.players)} {}

    Solution run() && {
        if (std::optional<Phrase> cause = refute(m_setup.level, State(m_setup), m_request.needsEveryGem)) {
            return {.verdict = Solution::Verdict::Impossible, .cause = std::move(*cause)};
        }
        constexpr int allStars = 3;
        int tries = 0;
        for (int last = maxTries; tries < last && !m_isStopped && (!m_best || m_best->stars < allStars); ++tries) {
            std::optional<Try> found = play(tries);
            if (found &&
                (!m_best || std::pair(found->stars, -found->ticks) > std::pair(m_best->stars, -m_best->ticks))) {
                m_best = std::move(found);
                last = std::min(last, tries + 1 + triesToImprove);
            }
        }
        if (!m_best) {
            return {.cause = m_isStopped ? Phrase()
                                         : phrase("Tanks", "hard bots did not clear it in %1 tries, though a person "
                                                           "may well do so")
                                               .arg(tries)};
        }
        return {Solution::Verdict::Solved, {m_request.players, m_setup.seed, std::move(m_best->script)}};
    }

private:
    bool goesOn() {
        m_isStopped = m_isStopped || (m_request.goesOn && !m_request.goesOn(m_ticksPlayed, m_best.has_value()));
        return !m_isStopped;
    }

    std::optional<Try> play(int number) {
        Round round(m_setup);
        const State& state = round.state();
        // Every third try leaves the gems alone, since there may be no time for them.
        const Greed greed = m_request.needsEveryGem || number % 3 != 2 ? Greed::TakesGems : Greed::LeavesGems;
        PerSeat<std::unique_ptr<TanksBot>> bots;
        for (const Seat seat : m_setup.seats) {
            const Seed seed = (static_cast<Seed>(number) * maxSeats) + indexOf(seat);
            bots[seat] = std::make_unique<TanksBot>(state, seat, Skill::Hard, seed, greed);
        }
        ClearRecorder recorder(m_setup.seats);
        const int lastTick = std::min(ticksOfTry + state.terms.timeLimitTicks, maxClearTicks);
        while (!state.outcome.isOver() && state.tick < lastTick && (state.tick % ticksPerSecond != 0 || goesOn())) {
            Inputs inputs;
            for (const Seat seat : m_setup.seats) {
                inputs[seat] = bots[seat]->decide();
            }
            inputs = recorder.scriptable(inputs);
            recorder.add(inputs);
            round.step(inputs);
            ++m_ticksPlayed;
        }
        const part::MissionEnd end = endOf(state);
        std::optional<KeyChanges> script = recorder.script();
        if (!script || end.stars() == 0 || (m_request.needsEveryGem && !end.hasEveryGem)) {
            return std::nullopt;
        }
        return Try{std::move(*script), end.stars(), state.tick};
    }

    const SolveRequest& m_request;
    RoundSetup m_setup;
    std::optional<Try> m_best;
    std::int64_t m_ticksPlayed = 0;
    bool m_isStopped = false;
};

class TanksMissions final : public Missions {
public:
    std::optional<Mission> missionOf(const Level& level) const override {
        std::optional<Mission> mission = goals::missionOn(level, startingLives);
        if (mission) {
            mission->countsBombs = false;
        }
        return mission;
    }

    Solution solve(const Level& level, const SolveRequest& request) const override {
        return Solver(level, request).run();
    }

    /// Bots look for no shortcuts.
    std::optional<Phrase> describeShortcut(const Level& /*level*/, const Clear& /*author*/,
                                           const Clear& /*other*/) const override {
        return std::nullopt;
    }
};

} // namespace

const Missions& tanksMissions() {
    static const TanksMissions instance;
    return instance;
}

} // namespace gridfire::tanks
