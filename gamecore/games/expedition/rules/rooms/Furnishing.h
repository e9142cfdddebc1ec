#pragma once

#include "gamecore/games/expedition/rules/rooms/Encounters.h"

/// The things and the people that the party finds in a room.
namespace gridfire::expedition {

/// Puts it on that cell of this room, unless the floor has too many.
void addFixture(State& state, Fixture fixture, Cell cell);
void removeFixtures(State& state, FixtureKinds kinds);

/// On the first visit. A room that lacks what its role needs is given it.
void furnish(State& state);

/// Puts one up near the middle of the room.
void addStall(State& state);

/// After a boss of the endless mode come a stall, and a smith, mercenaries or portraits in turn.
void sendVisitors(State& state);

} // namespace gridfire::expedition
