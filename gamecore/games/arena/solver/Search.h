#pragma once

#include "gamecore/games/arena/solver/Fingerprint.h"
#include "gamecore/games/arena/solver/MoveFinder.h"
#include "gamecore/games/arena/solver/Pilot.h"

#include <deque>
#include <unordered_map>

namespace gridfire::arena::solver {

/// Whether the round has been won in the way that the style asks for.
bool isWonIn(const Style& style, const State& state);

/// A best-first search over moves. It makes a move only when its turn has come, and it chooses the position to go on
/// from by turns: the most promising, the most unusual, and one at random. The last two get it out of dead ends.
class Search {
public:
    /// The state and the effort must outlive this.
    Search(const State& dealt, const Style& style, Effort& effort);

    /// Returns the moves of a clear, unless it has used up this much work, its memory or its moves. Another call goes
    /// on from there.
    std::optional<std::vector<Move>> run(std::int64_t work);
    /// Whether it has tried every move that it knows of. That does not prove the level impossible.
    bool isExhausted() const { return m_openCount == 0; }
    bool isOutOfMemory() const;
    const Style& style() const { return m_style; }

private:
    struct Node {
        int parent = -1;
        Move move;
        int promise = 0;
        int commonness = 0;
        /// Both are given up once no move is left to try.
        std::unique_ptr<Snapshot> snapshot;
        std::vector<Candidate> untried;
    };
    /// The best way in which a position has been reached.
    struct Visit {
        int bombs = 0;
        int tick = 0;
    };
    /// A priority, and a node's index with its sign changed, so that the newest wins a tie.
    using Entry = std::pair<std::int64_t, int>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    std::optional<int> choose();
    std::optional<int> takeBest(Queue& queue, std::int64_t (*priorityOf)(const Node&));
    std::optional<int> takeAny();
    void tryNextMove(int index);
    Fingerprint fingerprintOf(const Snapshot& snapshot);
    bool isNew(const Fingerprint& print);
    void addNode(int parent, const Move& move);
    int commonnessOf(const Snapshot& snapshot, const Fingerprint& print);
    std::vector<Move> movesTo(int index) const;

    static std::int64_t byPromise(const Node& node);
    static std::int64_t byNovelty(const Node& node);

    Style m_style;
    Effort& m_effort;
    Playout m_playout;
    Pilot m_pilot;
    Estimator m_estimator;
    MoveFinder m_finder;
    Random m_random;
    DistanceField m_walks;
    /// If the start looks hopeless, the estimate does not understand the level.
    bool m_dropsHopeless = false;

    std::deque<Node> m_nodes;
    int m_openCount = 0;
    std::size_t m_bytes = 0;
    std::optional<std::vector<Move>> m_clear;
    std::unordered_map<std::uint64_t, Visit> m_visits;
    /// How often layouts and their parts have been seen.
    std::unordered_map<std::uint64_t, int> m_counts;
    Queue m_promising;
    Queue m_novel;
    /// The nodes, in groups of about the same estimate.
    std::vector<std::vector<int>> m_groups;
    std::map<int, std::size_t> m_groupOf;
    int m_turn = 0;
};

} // namespace gridfire::arena::solver
