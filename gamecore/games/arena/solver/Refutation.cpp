#include "gamecore/games/arena/solver/Refutation.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/reach/Repertoire.h"
#include "gamecore/games/arena/solver/Fingerprint.h"
#include "gamecore/games/arena/solver/LooseRules.h"

#include <queue>
#include <unordered_map>

namespace gridfire::arena::solver {
namespace {

enum class Finding : std::uint8_t { NoClear, LooseClear, CutShort };

struct LooseHash {
    std::size_t operator()(const LooseState& state) const {
        std::uint64_t hash = hashOf(std::hash<std::u16string>()(state.marks), state.bombsPut);
        for (const LooseState::Walker& walker : state.walkers) {
            hash = hashOf(hash + walker.cell.x + (static_cast<std::uint64_t>(walker.cell.y) * maxLevelSide));
        }
        return static_cast<std::size_t>(hash);
    }
};

/// It visits every position, the nearest in time first. Whole positions are compared, so no hash can hide one.
Finding searchLoosely(LooseRules rules, Effort& effort, std::int64_t endOfWork) {
    constexpr std::size_t memory = std::size_t{256} << 20U;
    constexpr int workPerPosition = 40;
    constexpr int cellsPerWork = 4;
    std::unordered_map<LooseState, int, LooseHash> fewestUnits;
    // Of equally near ones the newest comes first, which soon finds a clear if there is one.
    using Entry = std::tuple<int, std::size_t, const LooseState*>;
    std::priority_queue<Entry> queue;
    std::size_t count = 0;
    int walked = 0;
    const LooseRules::Visit visit = [&](LooseState next, int units) {
        effort.spend(workPerPosition + (std::ssize(next.marks) / cellsPerWork));
        if (walked + units <= rules.mostUnits()) {
            auto& [state, fewest] = *fewestUnits.try_emplace(std::move(next), never).first;
            if (walked + units < fewest) {
                fewest = walked + units;
                queue.emplace(-fewest, ++count, &state);
            }
        }
    };
    visit(rules.start(), 0);
    while (!queue.empty()) {
        const LooseState& state = *std::get<const LooseState*>(queue.top());
        walked = -std::get<int>(queue.top());
        queue.pop();
        if (rules.isWon(state)) {
            return Finding::LooseClear;
        }
        const std::size_t bytes = (2 * sizeof(LooseState)) + std::span(state.marks).size_bytes();
        if (effort.isStopped() || effort.work() > endOfWork || count * bytes > memory) {
            return Finding::CutShort;
        }
        effort.countPosition();
        rules.forEachNext(state, visit);
    }
    return Finding::NoClear;
}

} // namespace

std::optional<std::string> beyondProofs(const Level& level) {
    const Repertoire& known = Repertoire::ofProofs();
    if (const Items strange = itemsIn(level).without(known.items); !strange.empty()) {
        return std::string(nameOf(*strange.begin()));
    }
    // They take it that a blast leaves its cell.
    if (propertyOr(level.options, word::startRange, firstRangeCells) == 0) {
        return word::startRange;
    }
    return known.strangerIn(level);
}

Refutation refute(const Premises& premises, Effort& effort, std::int64_t work) {
    const Prospects prospects(premises, effort);
    if (effort.isStopped()) {
        return {.isCutShort = true};
    }
    if (std::optional<Phrase> cause = prospects.obstacle(); cause || !LooseRules::cover(premises.dealt, prospects)) {
        return {std::move(cause)};
    }
    const Terms& terms = premises.dealt.terms();
    const int maxBombs = std::min(premises.maxBombs, terms.bombLimit > 0 ? terms.bombLimit : never);
    // Counting bombs makes for far more positions, so it comes second.
    const Finding uncounted = searchLoosely(LooseRules(premises, prospects, never), effort,
                                            effort.work() + (maxBombs == never ? work : work / 4));
    if (uncounted == Finding::NoClear) {
        return {terms.timeLimitTicks > 0 && terms.goal != Goal::Survive
                    ? phrase("Solver", "no order of moves leads to the goal within the time limit")
                    : phrase("Solver", "no order of moves leads to the goal")};
    }
    const Finding counted =
        maxBombs == never ? uncounted
                          : searchLoosely(LooseRules(premises, prospects, maxBombs), effort, effort.work() + work);
    if (counted == Finding::NoClear) {
        return {phrase("Solver", "no order of moves leads to the goal within the bomb limit")};
    }
    return {.isCutShort = counted == Finding::CutShort};
}

/// A box that may be missing is taken away, which the proofs can only gain by, and any box may hide any drop.
Refutation refuteForAnySeed(const Level& level, const Premises& premises, Effort& effort, std::int64_t work) {
    State luckiest = premises.dealt;
    for (const Cell cell : level.terrain.cells()) {
        if (level.terrain[cell] == symbol::maybeBox) {
            luckiest.tiles[cell].ground = Ground::Floor;
        }
    }
    return refute({luckiest, premises.needsEveryGem, premises.maxBombs, dropsOf(level.options)}, effort, work);
}

} // namespace gridfire::arena::solver
