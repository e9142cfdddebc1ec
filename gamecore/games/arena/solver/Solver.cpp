#include "gamecore/games/arena/solver/Solver.h"

#include "gamecore/games/arena/solver/Polish.h"
#include "gamecore/games/arena/solver/Search.h"
#include "gamecore/games/arena/solver/Surroundings.h"

namespace gridfire::arena::solver {
namespace {

/// In units of Effort, of which a computer does some tens of millions a second.
namespace budget {
constexpr std::int64_t firstSearch = 4'000'000;
constexpr std::int64_t polish = 20'000'000;
constexpr std::int64_t fewerBombs = 100'000'000;
constexpr std::int64_t fewerTicks = 8'000'000;
} // namespace budget

/// Runs searches of many styles, and keeps the best clear.
class Portfolio {
public:
    Portfolio(const Level& level, const SolveRequest& request)
        : m_request(request), m_effort(request), m_seed(seedProperty(level.options, word::seed).value_or(1)),
          m_dealt(dealMission(level, request.players, m_seed)),
          m_fewestMovers(std::min(propertyOr(level.options, word::minPlayers, 1), request.players)) {}

    Solution solve() {
        search({.needsEveryGem = m_request.needsEveryGem}, std::numeric_limits<std::int64_t>::max() / 2);
        if (!m_best) {
            return {};
        }
        saveBombs();
        saveTime();
        return {.verdict = Solution::Verdict::Solved, .clear = {m_request.players, m_seed, m_script}};
    }

private:
    Style styleFor(Style aim, int attempt) const {
        constexpr std::array hastes{1, 0, 3, 1, 0, 6, 2};
        aim.movers = attempt % 2 == 0 ? m_fewestMovers : m_request.players;
        aim.trustsBlocks = attempt % 3 != 2;
        aim.isThorough = attempt % 4 >= 2;
        aim.haste += hastes[attempt % hastes.size()] * (m_dealt.terms().timeLimitTicks > 0 ? 2 : 1);
        aim.haste = m_dealt.terms().goal == Goal::Survive ? 0 : aim.haste;
        aim.seed = attempt;
        return aim;
    }

    /// A search that has gone astray seldom recovers, so it begins again in another style, with more work each time.
    /// Returns whether it has found a better clear.
    bool search(const Style& aim, std::int64_t work) {
        const std::int64_t end = m_effort.work() + work;
        std::int64_t share = budget::firstSearch;
        for (int attempt = 0; m_effort.work() < end && m_effort.spend(1); ++attempt) {
            const Style style = styleFor(aim, attempt);
            Search search(m_dealt, style, m_effort);
            if (std::optional<std::vector<Move>> moves = search.run(std::min(share, end - m_effort.work()))) {
                const bool isBetter = keep(style, *moves);
                dropIdleMoves(m_dealt, style, *moves, m_effort, budget::polish);
                return keep(style, *moves) || isBetter;
            }
            if (!search.isExhausted()) {
                share = std::min(share + (share / 2), work);
            } else if (style.isThorough && style.movers == m_request.players) {
                break;
            }
        }
        return false;
    }

    /// Plays the script from the start, and keeps it if it wins better than the best so far.
    bool keep(const Style& style, std::span<const Move> moves) {
        KeyChanges script = scriptOf(m_dealt, moves, m_effort);
        const State end = playScript(m_dealt, script, m_effort);
        const Score score = Score::of(end);
        if (!isWonIn(style, end) ||
            (m_best && (m_dealt.hadMonsters ? m_best->ticks <= score.ticks : *m_best <= score))) {
            return false;
        }
        m_best = score;
        m_script = std::move(script);
        m_effort.noteClear();
        return true;
    }

    void saveBombs() {
        while (!m_dealt.hadMonsters && m_best->bombs > 0 &&
               search({.needsEveryGem = m_request.needsEveryGem, .maxBombs = m_best->bombs - 1}, budget::fewerBombs)) {
        }
    }

    void saveTime() {
        if (m_best->ticks <= m_dealt.terms().timeLimitTicks && m_dealt.terms().goal == Goal::Survive) {
            return;
        }
        for (const int haste : {4, 8, 12}) {
            const bool missesPar = m_dealt.terms().parTicks > 0 && m_best->ticks > m_dealt.terms().parTicks;
            search({.needsEveryGem = m_request.needsEveryGem,
                    .maxBombs = m_dealt.hadMonsters ? never : m_best->bombs,
                    .maxTicks = m_best->ticks - 1,
                    .haste = haste},
                   budget::fewerTicks * (missesPar ? 4 : 1));
        }
    }

    const SolveRequest& m_request;
    Effort m_effort;
    Seed m_seed;
    State m_dealt;
    int m_fewestMovers;
    std::optional<Score> m_best;
    KeyChanges m_script;
};

} // namespace

Solution solve(const Level& level, const SolveRequest& request) {
    return Portfolio(level, request).solve();
}

} // namespace gridfire::arena::solver
