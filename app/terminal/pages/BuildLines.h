#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/present/HudModel.h"

/// What the terminal says of a character that has a build, and of a round's objectives.
namespace gridfire::terminal {

/// Returns the essentials for beside the board, the most needed first.
Lines buildLines(const HudModel::Card& card, const GameInfo& game, int width);
/// Returns the gauges and the experience. A charge that is full names its key.
Line gaugesOf(const HudModel::Card& card, const GameInfo& game);
/// Lists the whole build, with what each thing does.
Lines wholeBuildLines(const HudModel::Card& card, const GameInfo& game, int width);
Lines objectiveLines(std::span<const ShownObjective> objectives, int width);

} // namespace gridfire::terminal
