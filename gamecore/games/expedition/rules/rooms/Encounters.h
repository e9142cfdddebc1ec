#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// The enemies that a room sends, and where they stand.
namespace gridfire::expedition {

/// No enemy begins nearer to a hero than this, in cells along either axis, if the room has a place that is further.
inline constexpr int safeCells = 5;

/// It differs from room to room and with the `purpose`, but not with how the run was played.
Random randomOfRoom(const State& state, int purpose = 0);

/// An object that was left in a wall or a pit comes out of it.
Cell onFloor(const State& state, Cell cell, Gait gait = Gait::Walking);

/// Away from the heroes and from other enemies, if the room allows. Only a zone may be behind a gate, and one without
/// floor is ignored.
Cell spawningCell(const State& state, Random& random, std::optional<gridfire::Area> zone = std::nullopt);

const SpeciesKind& localEnemy(const State& state, Random& random);

/// Returns what comes for a kind of this room's level, or null if that is no enemy.
const SpeciesKind* enemyFor(const State& state, std::string_view kind, Random& random);

/// As tough as the depth and the size of the party ask. Null if there are too many already.
Creature* addEnemy(State& state, const SpeciesKind& kind, Cell cell);
/// The same, away from the heroes and in plain sight.
Creature* summonEnemy(State& state, const SpeciesKind& kind);

/// Each of these sends one set of the room's, all that its author placed but for the sets that wait for a channel, and
/// those together with the reinforcements of the depth and so much more worth. A fight always has some enemies.
void sendSet(State& state, int index, Random& random);
void sendDrawn(State& state);
void sendFight(State& state, int moreWorth = 0);
/// Sends local enemies alone.
void sendAmbush(State& state);

/// What the room's role asks for as the party enters, or the endless mode for State::wave.
void sendWave(State& state);

} // namespace gridfire::expedition
