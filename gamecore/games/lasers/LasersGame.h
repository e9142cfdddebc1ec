#pragma once

#include "gamecore/games/lasers/rules/Piece.h"
#include "gamecore/model/Game.h"

namespace gridfire::lasers {

/// The board game of beams and mirrors. docs/lasers.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp, Scenes.cpp and the folders `design`, `puzzle` and `bot` define.
GameInfo describeLasers();
Problems checkLevel(const Level& level);
const Generator& levelGenerator();
const Missions& puzzles();
std::unique_ptr<Bot> makeLasersBot(const Simulation& round, Seat seat, Skill skill, Seed seed);

Phrase labelOf(Kind kind);
Phrase labelOf(Side side);

} // namespace gridfire::lasers
