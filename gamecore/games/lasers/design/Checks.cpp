
#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {
namespace {

/// As both the board and the file have it: "j1 [9, 7]".
Phrase placeOf(Cell cell) {
    return phrase("Lasers", "%1 %2").arg(nameOf(cell)).arg(cell);
}

void checkBoard(const Level& level, Problems& problems) {
    if (level.terrain.size() != boardSize) {
        problems.push_back({Severity::Error, phrase("Lasers", "the board is %1 × %2, and must be 10 × 8")
                                                 .arg(level.terrain.width())
                                                 .arg(level.terrain.height())});
        return;
    }
    std::vector<Cell> wrong;
    std::ranges::copy_if(cellsOf(boardSize), std::back_inserter(wrong),
                         [&](Cell cell) { return level.terrain[cell] != boardTerrain()[cell]; });
    if (!wrong.empty()) {
        problems.push_back({Severity::Error,
                            phrase("Lasers", "the board is always the same: %1 must be \"%2\"")
                                .arg(placeOf(wrong.front()))
                                .arg(std::string(1, boardTerrain()[wrong.front()])),
                            wrong});
    }
}

std::optional<Phrase> faultOf(const LevelObject& object, Grid<char>& isTaken) {
    const Piece piece = pieceOf(object);
    const Phrase side = labelOf(piece.side());
    if (!boardSize.contains(object.at)) {
        return phrase("Lasers", "a piece is off the board, at %1").arg(object.at);
    }
    if (std::exchange(isTaken[object.at], 1) != 0) {
        return phrase("Lasers", "two pieces stand on %1").arg(placeOf(object.at));
    }
    if (piece.kind() == Kind::Sphinx && object.at != cornerOf(piece.side())) {
        return phrase("Lasers", "%1's sphinx is on %2, and must be in its corner, %3")
            .arg(side)
            .arg(placeOf(object.at))
            .arg(nameOf(cornerOf(piece.side())));
    }
    if (piece.kind() == Kind::Sphinx && !pointsIntoBoard(piece.side(), piece.facing())) {
        return phrase("Lasers", "%1's sphinx on %2 must face into the board").arg(side).arg(placeOf(object.at));
    }
    if (ownerOf(object.at) == other(piece.side())) {
        return phrase("Lasers", "%1 has a piece on %2, a square that is forbidden to it")
            .arg(side)
            .arg(placeOf(object.at));
    }
    return std::nullopt;
}

void checkCount(const Level& level, Side side, Kind kind, Problems& problems) {
    std::vector<Cell> cells;
    for (const LevelObject& object : level.objects) {
        if (const Piece piece = pieceOf(object); piece.kind() == kind && piece.side() == side) {
            cells.push_back(object.at);
        }
    }
    if (cells.empty() && kind == Kind::Pharaoh) {
        problems.push_back({Severity::Error, phrase("Lasers", "%1 has no pharaoh").arg(labelOf(side))});
    } else if (cells.empty() && kind == Kind::Sphinx) {
        problems.push_back(
            {Severity::Error,
             phrase("Lasers", "%1 has no sphinx: put one on %2").arg(labelOf(side)).arg(placeOf(cornerOf(side))),
             {cornerOf(side)}});
    } else if (cells.size() > 1 && kind == Kind::Pharaoh) {
        problems.push_back(
            {Severity::Error,
             phrase("Lasers", "%1 has %2 pharaohs, and must have one").arg(labelOf(side)).arg(std::ssize(cells)),
             cells});
    } else if (std::ssize(cells) > standardCountOf(kind) && kind != Kind::Sphinx) {
        problems.push_back({Severity::Warning,
                            phrase("Lasers", "%1 has %2 pieces of the kind %3, more than the standard %4")
                                .arg(labelOf(side))
                                .arg(std::ssize(cells))
                                .arg(labelOf(kind))
                                .arg(standardCountOf(kind)),
                            cells});
    }
}

std::optional<Move> winningMove(const Position& position) {
    MoveBuffer buffer;
    for (const Move move : position.moves(buffer)) {
        Position after = position;
        after.play(move);
        if (after.hasLost(after.mover())) {
            return move;
        }
    }
    return std::nullopt;
}

void checkFirstMoves(const Position& position, Problems& problems) {
    if (const std::optional<Move> win = winningMove(position)) {
        problems.push_back({Severity::Warning,
                            phrase("Lasers", "Silver wins with its first move, %1").arg(nameOf(*win)),
                            {cellOf(win->from()), cellOf(position.pharaohOf(Side::Red))}});
        return;
    }
    MoveBuffer buffer;
    if (std::ranges::all_of(position.moves(buffer), [&](Move move) {
            Position after = position;
            after.play(move);
            return after.isOver() || winningMove(after);
        })) {
        problems.push_back({Severity::Warning,
                            phrase("Lasers", "Red wins with its first move, whatever Silver does"),
                            {cellOf(position.pharaohOf(Side::Silver))}});
    }
}

} // namespace

Problems checkLevel(const Level& level) {
    Problems problems;
    checkBoard(level, problems);
    Grid<char> isTaken(boardSize);
    for (const LevelObject& object : level.objects) {
        if (std::optional<Phrase> fault = faultOf(object, isTaken)) {
            problems.push_back({Severity::Error, std::move(*fault), {object.at}});
        }
    }
    for (const Side side : bothSides) {
        for (const Kind kind : allKinds) {
            checkCount(level, side, kind, problems);
        }
    }
    // A puzzle is meant to be won, and its own checks take a search.
    if (firstError(problems) == nullptr && puzzleMovesOf(level) == 0) {
        checkFirstMoves(positionOf(level), problems);
    }
    return problems;
}

} // namespace gridfire::lasers
