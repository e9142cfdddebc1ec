#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {

std::string facingName(Kind kind, Direction facing) {
    return std::string(compassName(facing, kind == Kind::Pyramid || kind == Kind::Scarab));
}

std::string nameOf(Cell cell) {
    return {static_cast<char>('a' + cell.x), static_cast<char>('0' + boardSize.height - cell.y)};
}

std::string nameOf(Move move) {
    const std::string from = nameOf(cellOf(move.from()));
    return move.isTurn() ? from + (move.isClockwise() ? '+' : '-') : from + nameOf(cellOf(move.to()));
}

const Grid<char>& boardTerrain() {
    static const Grid<char> terrain = [] {
        Grid<char> grid(boardSize, '.');
        for (const Cell cell : grid.cells()) {
            if (const std::optional<Side> owner = ownerOf(cell)) {
                grid[cell] = *nameOf(*owner);
            }
        }
        return grid;
    }();
    return terrain;
}

Piece pieceOf(const LevelObject& object) {
    const Kind kind = *std::ranges::find_if(allKinds, [&](Kind each) { return object.kind == nameOf(each); });
    const auto textOf = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
    const Side side = textOf(word::side) == nameOf(Side::Red) ? Side::Red : Side::Silver;
    for (const Direction facing : allDirections) {
        if (facingName(kind, facing) == textOf(word::facing)) {
            return {kind, side, facing};
        }
    }
    return {kind, side, side == Side::Silver ? Direction::North : Direction::South};
}

LevelObject objectOf(Piece piece, Cell cell) {
    // Of the two names of a scarab's second facing, this is the usual one.
    const bool isReversed = piece.kind() == Kind::Scarab && piece.facing() == Direction::East;
    return {nameOf(piece.kind()),
            cell,
            {{word::side, nameOf(piece.side())},
             {word::facing, facingName(piece.kind(), isReversed ? Direction::West : piece.facing())}}};
}

int puzzleMovesOf(const Level& level) {
    return propertyOr(level.options, word::winIn, 0);
}

Position positionOf(const Level& level) {
    Position position;
    for (const LevelObject& object : level.objects) {
        if (boardSize.contains(object.at)) {
            position.put(squareOf(object.at), pieceOf(object));
        }
    }
    return position;
}

} // namespace gridfire::lasers
