#pragma once

#include "gamecore/games/lasers/rules/Position.h"
#include "gamecore/model/Level.h"
#include "gamecore/model/Seat.h"

/// The game's things as files, scripts and scenes write them.
namespace gridfire::lasers {

namespace word {
inline constexpr const char* game = "lasers";
inline constexpr const char* side = "side";
inline constexpr const char* facing = "facing";
inline constexpr const char* winIn = "winIn";
inline constexpr const char* clockMinutes = "clockMinutes";
inline constexpr const char* incrementSeconds = "incrementSeconds";
} // namespace word

constexpr const char* nameOf(Side side) {
    return side == Side::Silver ? "silver" : "red";
}

constexpr const char* nameOf(Kind kind) {
    return std::array{"", "pharaoh", "sphinx", "scarab", "pyramid", "anubis", ""}[static_cast<std::size_t>(kind)];
}

constexpr Seat seatOf(Side side) {
    return seatAt(static_cast<int>(side));
}

constexpr int teamOf(Side side) {
    return numberOf(seatOf(side));
}

/// "ne" for a mirror that faces north, and "n" for any other piece that does.
std::string facingName(Kind kind, Direction facing);

/// "j4".
std::string nameOf(Cell cell);

/// "j4j3", "j4+" or "j4-".
std::string nameOf(Move move);

/// The terrain of every level.
const Grid<char>& boardTerrain();

Piece pieceOf(const LevelObject& object);
LevelObject objectOf(Piece piece, Cell cell);

/// Returns the number of moves in which Silver must win, or 0 if the level is no puzzle.
int puzzleMovesOf(const Level& level);

/// Leaves out what is off the board.
Position positionOf(const Level& level);

} // namespace gridfire::lasers
