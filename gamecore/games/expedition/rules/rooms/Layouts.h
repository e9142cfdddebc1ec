#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/rooms/Room.h"
#include "gamecore/games/expedition/rules/rooms/Settings.h"

/// The rooms that no deck has, and what is done to a room as it is dealt.
namespace gridfire::expedition {

const Level& plainRoom();
const Level& plainHall();
/// All are of one size, and have a spot for each hero's statue, and a last one for the fire.
const Level& campOf(Setting setting);

/// With its objects and its sets' zones. The flip must not swap the axes.
Level mirrored(Level level, Flip flip);

/// A side of even length has two middle cells, so in a mirror its door is at the other one, which may be blocked.
bool keepsDoorsJoined(const Level& level, Flip flip);

/// Makes plain ground of the hazards on which a party would arrive.
void clearDoorsteps(Level& level);

/// Puts up to two rocks where there is open ground all round them, so that they cut nothing off.
void scatterRocks(Level& level, Random& random);

} // namespace gridfire::expedition
