#pragma once

#include "gamecore/games/lasers/rules/Piece.h"

/// The squares, and the moves between them.
namespace gridfire::lasers {

inline constexpr Size boardSize{10, 8};

/// A place on the board or in the ring of edges round it, in reading order.
using Square = std::uint8_t;

inline constexpr int squaresInRow = boardSize.width + 2;
inline constexpr int squareCount = squaresInRow * (boardSize.height + 2);

constexpr Square squareOf(Cell cell) {
    return static_cast<Square>(((cell.y + 1) * squaresInRow) + cell.x + 1);
}

constexpr Cell cellOf(Square square) {
    return {(square % squaresInRow) - 1, (square / squaresInRow) - 1};
}

constexpr Square next(Square square, Direction way) {
    constexpr std::array offsets{-squaresInRow, 1, squaresInRow, -1};
    return static_cast<Square>(square + offsets[static_cast<std::size_t>(way)]);
}

/// Where its sphinx stands.
constexpr Cell cornerOf(Side side) {
    return side == Side::Silver ? Cell{boardSize.width - 1, boardSize.height - 1} : Cell{};
}

constexpr bool pointsIntoBoard(Side side, Direction way) {
    return boardSize.contains(cornerOf(side).next(way));
}

/// The side that has this square to itself, if any has.
constexpr std::optional<Side> ownerOf(Cell cell) {
    const bool isInEndRow = cell.y == 0 || cell.y == boardSize.height - 1;
    if (cell.x == 0 || (isInEndRow && cell.x == boardSize.width - 2)) {
        return Side::Red;
    }
    return cell.x == boardSize.width - 1 || (isInEndRow && cell.x == 1) ? std::optional(Side::Silver) : std::nullopt;
}

/// A step or swap to one of the eight neighbours, or a turn. Saves and replays store its number.
class Move {
public:
    static constexpr int stepCount = 8;
    static constexpr int turnClockwise = stepCount;
    static constexpr int turnAnticlockwise = stepCount + 1;
    static constexpr int actCount = stepCount + 2;
    static constexpr int numberCount = squareCount * actCount;

    /// Never legal, since it starts off the board.
    constexpr Move() = default;
    constexpr Move(Square from, int act) : m_from(from), m_act(static_cast<std::uint8_t>(act)) {}
    static constexpr Move numbered(int number) {
        return number < numberCount ? Move(static_cast<Square>(number / actCount), number % actCount) : Move();
    }

    constexpr int number() const { return (m_from * actCount) + m_act; }
    constexpr Square from() const { return m_from; }
    constexpr Square to() const { return static_cast<Square>(m_from + offsets[m_act]); }
    constexpr bool isTurn() const { return m_act >= stepCount; }
    constexpr bool isClockwise() const { return m_act == turnClockwise; }
    constexpr Direction turn(Direction facing) const {
        return isClockwise() ? clockwise(facing) : opposite(clockwise(facing));
    }
    bool operator==(const Move&) const = default;

private:
    static constexpr std::array<int, actCount> offsets{-squaresInRow, 1 - squaresInRow, 1,  squaresInRow + 1,
                                                       squaresInRow,  squaresInRow - 1, -1, -squaresInRow - 1};

    Square m_from = 0;
    std::uint8_t m_act = 0;
};

} // namespace gridfire::lasers
