#include "gamecore/games/lasers/bot/Search.h"

#include "gamecore/games/lasers/bot/Evaluation.h"

#include <algorithm>
#include <cstdlib>

namespace gridfire::lasers {
namespace {

constexpr int winInTwoDepth = 3;
/// The searching side plays on, rather than draw, until it is this far behind.
constexpr int contempt = 60;
constexpr int unreducedMoves = 6;
constexpr int minReducedDepth = 3;
/// Puts what takes a piece before, and what loses one after, any move's history.
constexpr int rankPerWorth = 1 << 16;

bool isDecisive(int score) {
    return std::abs(score) > Search::winScore - (2 * Search::maxDepth);
}

/// The table counts a win's distance from its own position, and the search from the root.
int movedAway(int score, int plies) {
    return isDecisive(score) ? score + (score > 0 ? -plies : plies) : score;
}

struct RankedMove {
    int rank;
    std::uint16_t number;
    bool isQuiet;
};

} // namespace

struct Search::Node {
    int depth = 0;
    int alpha = 0;
    int beta = 0;
    int ply = 0;
    int best = -winScore;
    Move bestMove;
    int triedCount = 0;
};

Verdict Search::run(const Position& position, std::span<const std::uint64_t> keys, const Effort& effort) {
    m_position = position;
    m_gameKeys = keys;
    m_effort = effort;
    m_verdict = {};
    m_isStopped = false;
    std::ranges::fill(m_table, Entry());
    m_killers = {};
    m_history = {};
    for (int depth = 1; depth <= std::min(effort.depth, maxDepth) && !isDecisive(m_verdict.score); ++depth) {
        search(depth, -winScore, winScore, 0);
        if (m_isStopped) {
            break;
        }
        m_verdict.depth = depth;
    }
    return m_verdict;
}

bool Search::mustStop() {
    m_isStopped = m_isStopped || (m_verdict.depth >= winInTwoDepth && m_verdict.nodes >= m_effort.nodes) ||
                  (m_verdict.depth >= 1 && m_isHurried.load(std::memory_order_relaxed));
    return m_isStopped;
}

/// Further off than a win in two, coming back to a position at all counts as the draw that it would lead to.
bool Search::isDrawn(int ply) const {
    // Only the last few, since a long game would slow every node, and play seldom comes back from further.
    constexpr std::size_t maxRecalledAfar = 8;
    if (ply > winInTwoDepth) {
        return std::ranges::count(m_gameKeys.last(std::min(m_gameKeys.size(), maxRecalledAfar)), m_position.key()) > 0;
    }
    return ply > 0 && std::ranges::count(m_gameKeys, m_position.key()) >= 2;
}

int Search::blurredEvaluation() const {
    return evaluate(m_position) + Random(m_position.key() ^ m_effort.seed).between(-m_effort.blur, m_effort.blur);
}

int Search::search(int depth, int alpha, int beta, int ply) {
    ++m_verdict.nodes;
    if (m_position.isOver()) {
        return movedAway(m_position.hasLost(m_position.mover()) ? -winScore : winScore, ply);
    }
    if (isDrawn(ply)) {
        return ply % 2 == 0 ? -contempt : contempt;
    }
    if (depth == 0) {
        return blurredEvaluation();
    }
    const Entry& entry = m_table[m_position.key() & (m_table.size() - 1)];
    const bool isKnown = entry.bound != Bound::None && entry.key == m_position.key();
    if (const int score = movedAway(entry.score, ply);
        isKnown && ply > 0 && entry.depth >= depth &&
        (entry.bound == Bound::Exact || (entry.bound == Bound::AtLeast ? score >= beta : score <= alpha))) {
        return score;
    }

    // Most positions are refuted by one of these, and then no moves need to be listed.
    Node node{depth, alpha, beta, ply};
    const Move remembered = isKnown ? entry.move : Move();
    const std::array likely{ply == 0 ? m_verdict.move : remembered, m_killers[ply][0], m_killers[ply][1]};
    bool isDone = false;
    for (std::size_t index = 0; index < likely.size() && !isDone; ++index) {
        isDone = m_position.isLegal(likely[index]) &&
                 std::ranges::count(std::span(likely).first(index), likely[index]) == 0 &&
                 tryMove(node, likely[index], false);
    }
    if (!isDone) {
        tryOtherMoves(node, likely);
    }
    if (!m_isStopped) {
        remember(node, alpha);
    }
    return node.best;
}

void Search::tryOtherMoves(Node& node, std::span<const Move> tried) {
    const Side mover = m_position.mover();
    // A move that touches no beam changes none.
    std::array<std::array<bool, squareCount>, 2> isLit{};
    for (const Side side : bothSides) {
        auto& squares = isLit[side == mover ? 0 : 1];
        squares[m_position.traceBeamOf(side, [&](Square square, Direction) { squares[square] = true; }).end] = true;
    }
    MoveBuffer buffer;
    std::array<RankedMove, std::tuple_size_v<MoveBuffer>> ranked;
    std::size_t count = 0;
    for (const Move move : m_position.moves(buffer)) {
        if (std::ranges::find(tried, move) != tried.end()) {
            continue;
        }
        const auto touches = [&](std::size_t beam) { return isLit[beam][move.from()] || isLit[beam][move.to()]; };
        int rank = m_history[static_cast<std::size_t>(mover)][move.number()];
        if (touches(0)) {
            const Turn turn = m_position.play(move);
            m_position.undo(turn);
            rank += worthOf(turn.taken.kind()) * (turn.taken.side() == mover ? -rankPerWorth : rankPerWorth);
        }
        ranked[count++] = {rank, static_cast<std::uint16_t>(move.number()), !touches(0) && !touches(1)};
    }
    // Picked one at a time, since a refutation comes early or not at all.
    constexpr std::size_t maxPicksAtLeaves = 6;
    for (std::size_t index = 0; index < count; ++index) {
        if (const auto rest = std::span(ranked).subspan(index, count - index);
            node.depth > 1 || index < maxPicksAtLeaves) {
            std::swap(rest.front(), *std::ranges::max_element(rest, {}, &RankedMove::rank));
        }
        if (tryMove(node, Move::numbered(ranked[index].number), ranked[index].isQuiet)) {
            return;
        }
    }
}

bool Search::tryMove(Node& node, Move move, bool isQuiet) {
    const Turn turn = m_position.play(move);
    const auto scoreWithin = [&](int depth, int beta) { return -search(depth, -beta, -node.alpha, node.ply + 1); };
    // After the first move, it is cheaper to ask only whether another is better at all.
    int score = node.alpha + 1;
    if (m_effort.reduces && m_verdict.depth >= winInTwoDepth && isQuiet && node.depth >= minReducedDepth &&
        node.triedCount >= unreducedMoves) {
        score = scoreWithin(node.depth - 3, node.alpha + 1);
    }
    const bool isProbed = node.triedCount++ > 0 && node.depth > 1;
    if (isProbed && score > node.alpha) {
        score = scoreWithin(node.depth - 1, node.alpha + 1);
    }
    if (!isProbed || (score > node.alpha && score < node.beta)) {
        score = scoreWithin(node.depth - 1, node.beta);
    }
    m_position.undo(turn);
    if (mustStop()) {
        return true;
    }
    if (score > node.best) {
        node.best = score;
        node.bestMove = move;
        node.alpha = std::max(node.alpha, score);
        if (node.ply == 0) {
            m_verdict.move = move;
            m_verdict.score = score;
        }
    }
    return node.alpha >= node.beta;
}

void Search::remember(const Node& node, int firstAlpha) {
    Bound bound = node.best > firstAlpha ? Bound::Exact : Bound::AtMost;
    if (node.best >= node.beta) {
        bound = Bound::AtLeast;
        auto& killers = m_killers[node.ply];
        if (killers[0] != node.bestMove) {
            killers = {node.bestMove, killers[0]};
        }
        int& history = m_history[static_cast<std::size_t>(m_position.mover())][node.bestMove.number()];
        history = std::min(history + (node.depth * node.depth), worthOf(Kind::Pyramid) * rankPerWorth);
    }
    m_table[m_position.key() & (m_table.size() - 1)] = {m_position.key(),
                                                        static_cast<std::int16_t>(movedAway(node.best, -node.ply)),
                                                        node.bestMove, static_cast<std::int8_t>(node.depth), bound};
}

} // namespace gridfire::lasers
