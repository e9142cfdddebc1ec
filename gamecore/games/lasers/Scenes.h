#pragma once

#include "gamecore/games/lasers/rules/Position.h"
#include "gamecore/model/Level.h"
#include "gamecore/model/Scene.h"
#include "gamecore/model/parts/Turns.h"

/// The parts of the game's scenes.
namespace gridfire::lasers {

namespace look {
inline constexpr const char* beam = "beam";
/// A beam that has not been fired.
inline constexpr const char* aim = "aim";
} // namespace look

namespace fate {
inline constexpr const char* ownBeam = "ownBeam";
inline constexpr const char* otherBeam = "otherBeam";
inline constexpr const char* resigned = "resigned";
inline constexpr const char* outOfTime = "outOfTime";
} // namespace fate

Entity entityOf(Piece piece, Cell cell, int id);

/// `ids` are by square. The pieces are in the order of those.
std::vector<Entity> piecesOf(const Position& position, const std::array<Square, squareCount>& ids);

/// The letters and numbers along two edges.
std::vector<Entity> labels();

/// The position after this turn, with what its beam took still standing.
Position beforeBlow(Position after, const Turn& turn);

Beam beamOf(const Position& position, Side side, const char* look);

/// With both turns of a scarab, since players may ask for either.
std::vector<Choice> choicesIn(const Position& position);

/// As part::BoardGame::sceneAfter.
std::optional<Scene> sceneAfter(const Level& level, std::span<const PastMove> moves);

/// With the beam of each sphinx that is in its corner.
Scene previewOf(const Level& level);

} // namespace gridfire::lasers
