#include "gamecore/games/lasers/puzzle/Prover.h"

#include <algorithm>

namespace gridfire::lasers {
namespace {

constexpr std::int64_t positionsPerQuestion = 1 << 14;

/// Tells most moves of Silver's that cannot end the game from those that may, without playing them.
///
/// A move changes a beam only if it changes a square that the beam comes to. So Silver's beam must hit Red's pharaoh
/// already, or be changed. Or else Red must be unable to miss it, whichever way its sphinx faces, since it could
/// otherwise leave all mirrors as they are.
class FinishFilter {
public:
    explicit FinishFilter(const Position& position) {
        const Square corner = squareOf(cornerOf(Side::Silver));
        const Shot shot = follow(position, corner, position.at(corner).facing(), silversBeam);
        follow(position, squareOf(cornerOf(Side::Red)), Direction::East, redsEastBeam);
        follow(position, squareOf(cornerOf(Side::Red)), Direction::South, redsSouthBeam);
        m_anyway = m_beamsAt[position.pharaohOf(Side::Red)];
        if (shot.reaction == Reaction::IsDestroyed) {
            m_anyway |= m_beamsAt[shot.end] & redsBeams;
        }
    }

    bool admits(Move move) const {
        const unsigned beams = m_anyway | m_beamsAt[move.from()] | m_beamsAt[move.to()];
        return (beams & silversBeam) != 0 || (beams & redsBeams) == redsBeams;
    }

private:
    static constexpr std::uint8_t silversBeam = 1;
    static constexpr std::uint8_t redsEastBeam = 2;
    static constexpr std::uint8_t redsSouthBeam = 4;
    static constexpr unsigned redsBeams = redsEastBeam | redsSouthBeam;

    Shot follow(const Position& position, Square from, Direction way, std::uint8_t beam) {
        const Shot shot = position.trace(from, way, [&](Square square, Direction) { m_beamsAt[square] |= beam; });
        m_beamsAt[shot.end] |= beam;
        return shot;
    }

    std::array<std::uint8_t, squareCount> m_beamsAt{};
    unsigned m_anyway = 0;
};

/// Among replies that hold out equally long, Red takes what it can, spares its own pieces, and rather steps than turns.
int appealOf(const Turn& turn) {
    const int step = turn.move.isTurn() ? 0 : 1;
    if (turn.taken.isNone()) {
        return step;
    }
    const int worth = turn.taken.kind() == Kind::Pharaoh ? 8 : 2;
    return step + (turn.taken.side() == Side::Silver ? worth : -worth);
}

} // namespace

Prover::Prover(const Position& position, std::span<const std::uint64_t> recentKeys, Limits limits)
    : m_position(position), m_recentKeys(recentKeys), m_limits(std::move(limits)) {}

Turn Prover::play(Move move) {
    ++m_positions;
    if (m_positions > m_limits.positions ||
        (m_positions % positionsPerQuestion == 0 && m_limits.goesOn && !m_limits.goesOn(m_positions))) {
        m_hasGivenUp = true;
    }
    const Turn turn = m_position.play(move);
    m_line[m_ply++] = m_position.key();
    return turn;
}

void Prover::undo(const Turn& turn) {
    --m_ply;
    m_position.undo(turn);
}

bool Prover::isRepeated() const {
    // A position comes back after four moves at the soonest.
    constexpr std::size_t fewestKeys = 9;
    const std::uint64_t key = m_position.key();
    return m_recentKeys.size() + m_ply >= fewestKeys &&
           std::ranges::count(m_recentKeys, key) + std::ranges::count(std::span(m_line).first(m_ply), key) >=
               drawingOccurrences;
}

std::optional<Prover::Win> Prover::shortestWin(int moves) {
    for (int length = 1; length <= moves && !m_hasGivenUp; ++length) {
        if (const std::optional<Move> first = length == 1 ? finish() : attack(length)) {
            return Win{*first, length};
        }
    }
    return std::nullopt;
}

std::optional<Move> Prover::finish() {
    const FinishFilter filter(m_position);
    MoveBuffer buffer;
    for (const Move move : m_position.moves(buffer)) {
        if (filter.admits(move) && !refutationOf(move, 1)) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> Prover::attack(int moves) {
    const Move last = m_lastAttack[moves];
    if (m_position.isLegal(last) && !refutationOf(last, moves)) {
        return last;
    }
    MoveBuffer buffer;
    for (const Move move : m_position.moves(buffer)) {
        if (m_hasGivenUp) {
            break;
        }
        if (move != last && !refutationOf(move, moves)) {
            return m_lastAttack[moves] = move;
        }
    }
    return std::nullopt;
}

std::optional<Move> Prover::refutationOf(Move move, int moves) {
    const Turn turn = play(move);
    std::optional<Move> refutation;
    if (m_position.hasLost(Side::Silver) || isRepeated()) {
        refutation = move;
    } else if (!m_position.hasLost(Side::Red)) {
        refutation = defend(moves - 1);
    }
    undo(turn);
    return refutation;
}

std::optional<Move> Prover::defend(int moves) {
    const Move last = m_lastDefence[moves];
    if (m_position.isLegal(last) && holds(last, moves)) {
        return last;
    }
    MoveBuffer buffer;
    for (const Move reply : m_position.moves(buffer)) {
        if (reply != last && holds(reply, moves)) {
            return m_lastDefence[moves] = reply;
        }
    }
    return std::nullopt;
}

bool Prover::holds(Move reply, int moves) {
    const Turn turn = play(reply);
    const bool holds =
        !m_position.hasLost(Side::Red) && (m_position.hasLost(Side::Silver) || isRepeated() || !shortestWin(moves));
    undo(turn);
    return holds;
}

Move Prover::bestDefence(int moves) {
    MoveBuffer buffer;
    const std::span<Move> replies = m_position.moves(buffer);
    std::array<int, Move::numberCount> appeal{};
    for (const Move reply : replies) {
        const Turn turn = m_position.play(reply);
        appeal[reply.number()] = appealOf(turn);
        m_position.undo(turn);
    }
    std::ranges::sort(replies, {}, [&](Move reply) { return std::pair(-appeal[reply.number()], reply.number()); });

    Move best = replies.front();
    // The best reply is known to last through fewer of Silver's moves than this.
    int toBeat = 0;
    for (const Move reply : replies) {
        for (; toBeat <= moves && !m_hasGivenUp && holds(reply, toBeat); ++toBeat) {
            best = reply;
        }
    }
    return best;
}

} // namespace gridfire::lasers
