#include "gamecore/games/arena/solver/Solver.h"

#include "gamecore/games/arena/solver/Polish.h"
#include "gamecore/games/arena/solver/Refutation.h"
#include "gamecore/games/arena/solver/Search.h"

namespace gridfire::arena::solver {
namespace {

/// In units of Effort, of which a computer does about a hundred million a second.
namespace budget {
constexpr std::int64_t firstSearch = 4'000'000;
constexpr std::int64_t quickProof = 10'000'000;
constexpr std::int64_t secondSearch = 150'000'000;
constexpr std::int64_t longProof = 200'000'000;
constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max() / 4;
constexpr std::int64_t polish = 20'000'000;
constexpr std::int64_t fewerBombs = 100'000'000;
constexpr std::int64_t fewerTicks = 6'000'000;
} // namespace budget

/// Takes turns between searches of many styles and proofs that there is no clear, and keeps the best clear.
class Portfolio {
public:
    Portfolio(const Level& level, const SolveRequest& request)
        : m_level(level), m_effort(request), m_seed(seedProperty(level.options, word::seed)),
          m_dealt(dealMission(level, request.players, m_seed.value_or(1))), m_players(request.players),
          m_fewestMovers(std::min(propertyOr(level.options, word::minPlayers, 1), request.players)),
          m_needsEveryGem(request.needsEveryGem), m_beyondProofs(beyondProofs(level)) {}

    Solution solve() {
        Hunt hunt{.aim = {.needsEveryGem = m_needsEveryGem}};
        Refutation refutation{.isCutShort = !m_beyondProofs};
        for (const auto& [forProof, forSearch] : {std::pair(std::int64_t{0}, budget::firstSearch),
                                                  {budget::quickProof, budget::secondSearch},
                                                  {budget::longProof, budget::endless}}) {
            if (refutation.isCutShort) {
                refutation = refute({m_dealt, m_needsEveryGem}, m_effort, forProof);
            }
            if (refutation.cause) {
                return verdictOn(*refutation.cause);
            }
            if (pursue(hunt, forSearch)) {
                hunt.tidy.reset();
                saveBombs();
                saveTime();
                return {.verdict = Solution::Verdict::Solved, .clear = {m_players, m_seed.value_or(1), m_script}};
            }
        }
        if (hunt.isExhausted && m_beyondProofs) {
            return {.cause =
                        phrase("Solver",
                               "it has tried every move that it knows, but can prove nothing about a level with \"%1\"")
                            .arg(*m_beyondProofs)};
        }
        return {};
    }

private:
    /// A series of searches with one aim.
    struct Hunt {
        Style aim;
        int attempt = 0;
        std::int64_t share = budget::firstSearch;
        bool isExhausted = false;
        /// This one is not begun again, since its strength is to get to the end.
        std::unique_ptr<Search> tidy;
        int tidyMovers = 0;
    };

    /// There is no clear with the seed that it was dealt with. A level without a seed may have one with another.
    Solution verdictOn(const Phrase& cause) {
        const bool dependsOnSeed = !m_seed && std::ranges::any_of(m_level.terrain.values(), isBox);
        if (dependsOnSeed &&
            !refuteForAnySeed(m_level, {m_dealt, m_needsEveryGem}, m_effort, budget::longProof).cause) {
            return {.cause = phrase("Solver", "with seed 1 %1, but chance may help with another").arg(cause)};
        }
        return {.verdict = Solution::Verdict::Impossible, .cause = cause};
    }

    Style styleOf(const Hunt& hunt) const {
        constexpr std::array hastes{1, 0, 3, 1, 0, 6, 2};
        const Terms& terms = m_dealt.terms();
        Style style = hunt.aim;
        style.movers = hunt.attempt % 2 == 0 ? m_fewestMovers : m_players;
        style.trustsBlocks = hunt.attempt % 3 != 2;
        style.breadth = hunt.attempt % 4 >= 2 ? Style::Breadth::Thorough : Style::Breadth::Usual;
        style.haste += hastes[hunt.attempt % hastes.size()] * (terms.timeLimitTicks > 0 ? 2 : 1);
        style.haste = terms.goal == Goal::Survive ? 0 : style.haste;
        style.seed = hunt.attempt;
        return style;
    }

    /// A search that has gone astray seldom recovers, so it begins again in another style, with more work each time.
    /// It begins searches until this much work is done. Returns whether it has found a better clear.
    bool pursue(Hunt& hunt, std::int64_t work) {
        const std::int64_t end = m_effort.work() + work;
        for (; !hunt.isExhausted && m_effort.work() < end && m_effort.spend(1); ++hunt.attempt) {
            if (searchTidily(hunt)) {
                return true;
            }
            const Style style = styleOf(hunt);
            Search search(m_dealt, style, m_effort);
            if (improveBy(search, hunt.share)) {
                return true;
            }
            // Among monsters, another seed gives other moves.
            hunt.isExhausted = search.isExhausted() && style.isThorough() && style.movers == m_players &&
                               (!m_dealt.hadMonsters || hunt.attempt >= attemptsAmongMonsters);
            hunt.share = search.isExhausted() ? hunt.share : std::min(hunt.share + (hunt.share / 2), budget::endless);
        }
        return false;
    }

    /// It begins with as few players as may be enough, and then takes in one more at a time.
    bool searchTidily(Hunt& hunt) {
        if (hunt.tidy == nullptr && hunt.tidyMovers < m_players) {
            Style style = hunt.aim;
            style.breadth = Style::Breadth::Tidy;
            style.movers = hunt.tidyMovers = std::max(hunt.tidyMovers + 1, m_fewestMovers);
            hunt.tidy = std::make_unique<Search>(m_dealt, style, m_effort);
        }
        if (hunt.tidy == nullptr) {
            return false;
        }
        const bool isBetter = improveBy(*hunt.tidy, hunt.share);
        if (hunt.tidy->isExhausted() || hunt.tidy->isOutOfMemory()) {
            hunt.tidy.reset();
        }
        return isBetter;
    }

    bool improveBy(Search& search, std::int64_t work) {
        std::optional<std::vector<Move>> moves = search.run(work);
        if (!moves) {
            return false;
        }
        // It is kept before it is polished, since the caller may stop the solver at any time.
        const bool isBetter = keep(search.style(), *moves);
        dropIdleMoves(m_dealt, search.style(), *moves, m_effort, budget::polish);
        return keep(search.style(), *moves) || isBetter;
    }

    /// Plays the script from the start, and keeps it if it wins better than the best so far.
    bool keep(const Style& style, std::span<const Move> moves) {
        KeyChanges script = scriptOf(m_dealt, moves, m_effort);
        const State end = playScript(m_dealt, script, m_effort);
        const Score score = Score::of(end);
        if (!isWonIn(style, end) || (m_best && m_best->isAsGoodAs(score, m_dealt))) {
            return false;
        }
        m_best = score;
        m_script = std::move(script);
        m_effort.noteClear();
        return true;
    }

    bool isTooFew(int bombs) {
        return !m_beyondProofs && refute({m_dealt, m_needsEveryGem, bombs}, m_effort, budget::quickProof).cause;
    }

    void saveBombs() {
        while (!m_dealt.hadMonsters && m_best->bombs > 0) {
            Hunt hunt{.aim = {.needsEveryGem = m_needsEveryGem, .maxBombs = m_best->bombs - 1}};
            if (!pursue(hunt, 1) && (isTooFew(hunt.aim.maxBombs) || !pursue(hunt, budget::fewerBombs))) {
                return;
            }
        }
    }

    void saveTime() {
        const Terms& terms = m_dealt.terms();
        if (terms.goal == Goal::Survive && m_best->ticks <= terms.timeLimitTicks) {
            return;
        }
        for (int attempt = 0; const int haste : {4, 8, 12}) {
            const bool missesPar = terms.parTicks > 0 && m_best->ticks > terms.parTicks;
            Hunt hunt{.aim = {.needsEveryGem = m_needsEveryGem,
                              .maxBombs = m_dealt.hadMonsters ? never : m_best->bombs,
                              .maxTicks = m_best->ticks - 1,
                              .haste = haste},
                      .attempt = attempt++,
                      .share = budget::fewerTicks * (missesPar ? 4 : 1)};
            pursue(hunt, 1);
        }
    }

    static constexpr int attemptsAmongMonsters = 16;

    const Level& m_level;
    Effort m_effort;
    std::optional<Seed> m_seed;
    State m_dealt;
    int m_players;
    int m_fewestMovers;
    bool m_needsEveryGem;
    std::optional<std::string> m_beyondProofs;
    std::optional<Score> m_best;
    KeyChanges m_script;
};

} // namespace

Solution solve(const Level& level, const SolveRequest& request) {
    return Portfolio(level, request).solve();
}

} // namespace gridfire::arena::solver
