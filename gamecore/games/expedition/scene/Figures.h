#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// The pieces that scenes are made of. A client also makes some for itself, of what it foresees.
namespace gridfire::expedition {

/// What belongs to a hero is numbered by seat, a door by its wall, a warning by its turn,
/// and all else by its own id.
enum class Family : std::uint8_t { Own, Companion, Hero, Weapon, Falling, Door, Sign, Warning };

inline Entity standing(Family family, int number, const char* look, std::string pose, Point position) {
    return {.id = entityIdOf(family, number), .look = look, .pose = std::move(pose), .position = position};
}

inline Entity facing(Side side, Entity entity, int team = 0) {
    entity.facing = side == Side::Left ? Direction::West : Direction::East;
    entity.team = team;
    return entity;
}

inline void playOnce(Entity& entity, std::string pose, int since, int until) {
    entity.pose = std::move(pose);
    entity.since = std::max(since, 0);
    entity.until = std::max(until, 0);
}

/// Adds a status for each of the conditions.
void addStatuses(Entity& entity, const Conditions& conditions);

/// Adds the hero's seat, body and weapon.
void addHero(Scene& scene, const State& state, const Hero& hero);
void addPet(Scene& scene, const State& state, const Hero& hero);
/// Those of the body, the weapon, and the aura or the fall.
std::vector<EntityId> idsOfHero(Seat seat);

/// Adds the enemies and the allies, and marks the floor where they, the traps and the patches will hurt.
void addCreatures(Scene& scene, const State& state);

Entity shotEntity(const Shot& shot);
Event eventOf(const Happening& happening);

} // namespace gridfire::expedition
