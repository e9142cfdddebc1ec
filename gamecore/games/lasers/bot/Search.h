#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/lasers/rules/Position.h"

#include <atomic>
#include <limits>
#include <vector>

namespace gridfire::lasers {

/// How hard a search tries. It counts nodes and not time, so it finds the same move on every computer.
struct Effort {
    /// In moves of either side.
    int depth = 1;
    /// It stops at this many, but not before it would have seen a win in two.
    std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
    /// Each position is misjudged by up to this much, as the seed has it, so that games differ.
    int blur = 0;
    Seed seed = 0;
    /// Beyond a win in two, late and quiet moves are first tried less deeply. Otherwise the search is full-width.
    bool reduces = false;
};

struct Verdict {
    Move move;
    /// For the mover.
    int score = 0;
    /// Of the last pass that was finished.
    int depth = 0;
    /// Every position that was visited, in all passes.
    std::int64_t nodes = 0;
};

/// Iterative alpha-beta, with a transposition table and ordered moves. A run allocates nothing, and learns nothing from
/// earlier ones.
class Search {
public:
    /// A win in so many moves scores this less their number.
    static constexpr int winScore = 30'000;
    static constexpr int maxDepth = 32;

    explicit Search(int tableBits) : m_table(std::size_t{1} << static_cast<unsigned>(tableBits)) {}

    /// The position is not over. `keys` are of the positions that the game has had, this one last.
    Verdict run(const Position& position, std::span<const std::uint64_t> keys, const Effort& effort);

    /// From any thread: this run, and every later one, ends as soon as it has a move.
    void hurry() { m_isHurried = true; }

private:
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

    struct Entry {
        std::uint64_t key = 0;
        std::int16_t score = 0;
        Move move;
        std::int8_t depth = 0;
        Bound bound = Bound::None;
    };

    /// The state of one call of search().
    struct Node;

    int search(int depth, int alpha, int beta, int ply);
    /// Returns whether no more moves need to be tried.
    bool tryMove(Node& node, Move move, bool isQuiet);
    void tryOtherMoves(Node& node, std::span<const Move> tried);
    void remember(const Node& node, int firstAlpha);
    bool isDrawn(int ply) const;
    int blurredEvaluation() const;
    bool mustStop();

    Position m_position;
    std::span<const std::uint64_t> m_gameKeys;
    Effort m_effort;
    Verdict m_verdict;
    bool m_isStopped = false;
    std::atomic<bool> m_isHurried = false;

    std::vector<Entry> m_table;
    /// For each ply, the two moves that last refuted a position there.
    std::array<std::array<Move, 2>, maxDepth + 1> m_killers{};
    /// By side and Move::number(): how often a move has refuted one anywhere.
    std::array<std::array<int, Move::numberCount>, 2> m_history{};
};

} // namespace gridfire::lasers
