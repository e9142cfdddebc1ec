#pragma once

#include "gamecore/model/parts/Designing.h"
#include "gamecore/model/parts/Missions.h"

namespace gridfire::tanks {

class Reach;
struct Maze;

/// The maze shooter. docs/tanks.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp, Scenes.cpp and the folder `design` define.
GameInfo describeTanks();
Scene previewOf(const Level& level);
Problems checkLevel(const Level& level);
/// The part of the checks that is about goals, things and wires. A level without a start has no `reach`.
Problems checkMission(const Level& level, const Maze& maze, const Reach* reach);
const Missions& tanksMissions();
const DesignAid& tanksDesignAid();

/// Every base is in reach of some start of a level without errors, but perhaps only of one whose seat is empty.
Result<> checkBasesAreInReach(const Level& level, SeatSet seats);

// These options of a level are also settings of the generator.
PropertySpec versionOption();
PropertySpec difficultyOption();
std::vector<Keyword> themeKeywords();

} // namespace gridfire::tanks
