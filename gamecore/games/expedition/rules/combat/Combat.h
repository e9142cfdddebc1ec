#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Attacks, and what a hit does, whoever lands it.
namespace gridfire::expedition {

/// Only a melee blow stuns.
enum class Blow : std::uint8_t { Melee, Shot };

/// A hit on a hero.
struct Harm {
    int damage = 0;
    Blow blow = Blow::Shot;
    /// Null for a shot or a hazard.
    Creature* dealer = nullptr;
    std::optional<Condition> ailment;
    /// It is set for a shot.
    std::optional<Missile> missile;
};

/// A hit on an enemy with a hero's weapon.
struct WeaponHit {
    int damage = 0;
    Blow blow = Blow::Melee;
    /// The side of the enemy on which it lands.
    Side from = Side::Left;
};

inline constexpr int fuseTicks = seconds(2);
inline constexpr Offset kegReach{cells(5) / 2, cells(5) / 2};

// Blows.cpp has what is done to enemies and allies.

/// Deals damage and nothing else. A creature with no health left dies.
void wound(State& state, Creature& creature, int damage, Seat by);
/// It also stuns, builds rage, and sets off the hero's perks.
void hit(State& state, Creature& enemy, Hero& hero, const WeaponHit& landed);
/// Kills a creature. An enemy gives its experience and loot.
void slay(State& state, Creature& creature);
/// Takes an enemy out of the fight without a kill. It gives its experience and what it has stolen, and nothing else.
void dismiss(State& state, Creature& enemy, Creature::Mode mode, int ticks);
void learn(State& state, Hero& hero, int experience);
/// Wounds the enemies in the area, and breaks its barrels and rocks.
void blast(State& state, const Area& area, int damage, Seat by);

// Ailments.cpp has what keeps a creature from fighting, or wears it down. Each returns whether it took hold.

/// What would take a boss out of the fight only chills it.
bool afflict(State& state, Creature& creature, Condition condition, int ticks, int potency = 0);
/// A boss is only stunned, and then cannot be for a while.
bool knockDown(State& state, Creature& enemy, Point from);
/// Moves an enemy away from a place, into a pit if there is one. If the distance is negative, it is moved nearer.
void shove(State& state, Creature& enemy, Point from, int distance);
/// Plays one tick of its conditions.
void suffer(State& state, Creature& creature);

// Harm.cpp has what is done to heroes.

/// Returns whether that was the end of the attack, which it is not if the hero is safe or dodges.
bool hit(State& state, Hero& hero, const Harm& harm);
/// Takes health, but never the last of it, and leaves the hero open to hits.
void sap(State& state, Hero& hero, int damage);
bool afflict(State& state, Hero& hero, Condition condition, int ticks, int potency = 0);
void suffer(State& state, Hero& hero);
/// Gets a fallen hero up.
void raise(State& state, Hero& hero);

// Obstacles.cpp has what is done to the terrain.

/// `breaker` is the hero who does it, if one does.
void breakBarrels(State& state, const Area& area, Hero* breaker = nullptr);
void breakRocks(State& state, const Area& area);
void breakRock(State& state, Cell cell);
/// Returns false if the cell is no free floor.
bool raiseBarrel(State& state, Cell cell);

// Weapons.cpp, Shots.cpp and Turrets.cpp have what heroes do with their keys.

int reachOf(const ItemKind& weapon, const Bonuses& bonuses);
/// Returns how far the weapon in hand reaches.
int reachOf(const Hero& hero);
/// Returns where the melee weapon in hand would hit, short of any wall.
Area sweepOf(const Room& room, Point from, Side side, const Hero& hero);
/// Attacks with the weapon in hand, if it can be used.
void attack(State& state, Hero& hero);
/// Spends a full gauge of rage.
void unleash(State& state, Hero& hero);
void useAbility(State& state, Hero& hero);
/// It shoots as the staff in hand says. The oldest makes way if there are too many.
void setUpTurret(State& state, const Hero& hero);

/// Sends an enemy's shot back as the hero's own.
void reflect(State& state, Shot& shot, const Hero& hero);
/// Fires a weapon that shoots, with all that the bonuses add. The model says from where, and how hard.
void loose(State& state, const ItemKind& weapon, const Bonuses& bonuses, Shot model);

} // namespace gridfire::expedition
