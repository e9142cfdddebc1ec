#pragma once

#include "gamecore/games/expedition/rules/effects/Effects.h"

/// Who joins the party.
namespace gridfire::expedition {

/// It follows that hero, and is as tough as the depth asks. Returns null if there are too many already.
Creature* addAlly(State& state, const SpeciesKind& kind, Point place, Seat hero);

/// Does an effect of the kind Summon.
bool summonAllies(State& state, const Effect& effect, const Cause& cause);

/// When the party has come into a room: pets and lasting allies stand beside their heroes, and the others are gone.
void bringFollowers(State& state);

} // namespace gridfire::expedition
