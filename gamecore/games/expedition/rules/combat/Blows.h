#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What a hit does, whoever lands it.
namespace gridfire::expedition {

/// Only a melee blow stuns.
enum class Blow : std::uint8_t { Melee, Shot };

/// Damage alone. At none left, it dies.
void wound(State& state, Enemy& enemy, int damage, Seat by);
void hit(State& state, Enemy& enemy, int damage, Seat by, Blow blow);
/// With its experience and loot.
void slay(State& state, Enemy& enemy);
/// The experience alone, for an enemy that is overcome in another way.
void reward(State& state, const Enemy& enemy);

/// Returns whether the hero could be hurt.
bool hit(State& state, Hero& hero, int damage, Blow blow);

void breakBarrels(State& state, const Area& area);

} // namespace gridfire::expedition
