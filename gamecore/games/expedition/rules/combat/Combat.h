#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Attacks, and what a hit does, whoever lands it.
namespace gridfire::expedition {

/// Only a melee blow stuns.
enum class Blow : std::uint8_t { Melee, Shot };

/// Deals damage and nothing else. An enemy with no health left dies.
void wound(State& state, Enemy& enemy, int damage, Seat by);
void hit(State& state, Enemy& enemy, int damage, Seat by, Blow blow);
/// Kills an enemy, and gives its experience and loot.
void slay(State& state, Enemy& enemy);
/// Gives the experience alone, for an enemy that is overcome in another way.
void reward(State& state, const Enemy& enemy);

/// Returns whether the hero could be hurt.
bool hit(State& state, Hero& hero, int damage, Blow blow);

void breakBarrels(State& state, const Area& area);

/// Returns where a melee weapon hits, short of any wall.
Area sweepOf(const Room& room, Point from, Side side, const Ware& weapon);

/// Attacks with the weapon in hand, if it can be used.
void attack(State& state, Hero& hero);

/// Spends a full gauge of rage.
void unleash(State& state, Hero& hero);

/// Fires a weapon that shoots, with all that its runes add.
void loose(State& state, const Hero& hero, const Ware& weapon, Point from, Side side);

} // namespace gridfire::expedition
