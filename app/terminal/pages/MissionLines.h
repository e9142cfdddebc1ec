#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/present/HudModel.h"

/// What the terminal says of a mission: before it, during it and after it.
namespace gridfire::terminal {

Lines briefingLines(const Briefing& briefing, int width);
/// Returns the goal and the round's stats. The HUD is of a mission.
Lines progressLines(const HudModel& hud, int width);
Lines bossLines(std::span<const Boss> bosses, int width);
Lines resultLines(const MissionResult& result, int width);

} // namespace gridfire::terminal
