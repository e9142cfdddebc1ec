#pragma once

#include "gamecore/games/lasers/rules/Board.h"

#include <bit>
#include <span>

namespace gridfire::lasers {

/// Where a beam ends.
struct Shot {
    Square end = 0;
    Reaction reaction = Reaction::LetsOut;
};

/// A move that was made, with all that it takes to undo it.
struct Turn {
    Move move;
    /// As it stood before.
    Piece moved;
    Square beamEnd = 0;
    /// None if the beam destroyed nothing.
    Piece taken;
};

/// The game is drawn when a position arises this often.
inline constexpr int drawingOccurrences = 3;

/// Room for the moves of any position.
using MoveBuffer = std::array<Move, static_cast<std::size_t>(boardSize.area()) * Move::actCount>;

/// The pieces and the side to move: rules 2 to 7. Playing needs each sphinx in its corner and one pharaoh a side.
class Position {
public:
    /// An empty board, with silver to move.
    Position();

    Piece at(Square square) const { return m_squares[square]; }
    void put(Square square, Piece piece);

    /// Of its pieces, in reading order.
    template <typename Visit>
    void forEachSquareOf(Side side, Visit visit) const {
        for (int first = 0; const std::uint64_t word : m_occupied[static_cast<std::size_t>(side)]) {
            for (std::uint64_t rest = word; rest != 0; rest &= rest - 1) {
                visit(static_cast<Square>(first + std::countr_zero(rest)));
            }
            first += wordBits;
        }
    }

    Side mover() const { return m_mover; }
    /// Where it stands, or fell.
    Square pharaohOf(Side side) const { return m_pharaohs[static_cast<std::size_t>(side)]; }
    bool hasLost(Side side) const { return at(pharaohOf(side)).isNone(); }
    bool isOver() const { return hasLost(Side::Silver) || hasLost(Side::Red); }
    /// The same for the same pieces and mover.
    std::uint64_t key() const { return m_key; }

    /// A scarab may be turned either way.
    bool isLegal(Move move) const;
    /// Those that lead to different positions, so only one turn for a scarab.
    std::span<Move> moves(MoveBuffer& buffer) const;

    /// A legal move, and then the mover's beam.
    Turn play(Move move);
    void undo(const Turn& turn);

    /// Follows a beam from a square, and calls `visit(square, way)` for each that it leaves. Mirrors can be retraced,
    /// so a beam that starts from any other piece never runs in a circle.
    template <typename Visit>
    Shot trace(Square from, Direction way, Visit visit) const {
        for (Square square = from;;) {
            visit(square, way);
            square = next(square, way);
            if (const Piece piece = at(square); !piece.isNone()) {
                const Reaction reaction = reactions[piece.code()][static_cast<std::size_t>(way)];
                if (reaction > Reaction::West) {
                    return {square, reaction};
                }
                way = static_cast<Direction>(reaction);
            }
        }
    }

    template <typename Visit>
    Shot traceBeamOf(Side side, Visit visit) const {
        const Square corner = squareOf(cornerOf(side));
        return trace(corner, at(corner).facing(), visit);
    }

private:
    static constexpr int wordBits = 64;
    static constexpr auto reactions = tableOfPieces<std::array<Reaction, 4>>([](Piece piece) {
        return std::array{reactionOf(piece, Direction::North), reactionOf(piece, Direction::East),
                          reactionOf(piece, Direction::South), reactionOf(piece, Direction::West)};
    });

    bool canStep(Piece piece, Square from, Square to) const;
    void swap(Square one, Square another);
    void passTurn();

    std::array<Piece, squareCount> m_squares;
    /// For each side, a bit for each square.
    std::array<std::array<std::uint64_t, 2>, 2> m_occupied{};
    std::array<Square, 2> m_pharaohs{};
    Side m_mover = Side::Silver;
    std::uint64_t m_key = 0;
};

/// How many ways there are to play this many moves, by Position::moves.
std::uint64_t perft(Position position, int depth);

} // namespace gridfire::lasers
