#pragma once

#include "gamecore/games/arena/rules/State.h"

/// The entities that a round's scene and a level's preview both have.
namespace gridfire::arena {

/// Each family numbers its members in its own way.
enum class Family : std::uint8_t { Player, Numbered, Flame, Pickup, Start, Obstacle, Warning, Object };

/// The id of what was the level's object with this number.
inline EntityId objectIdOf(int number) {
    return entityIdOf(Family::Object, number);
}

inline Styling& stylingToEdit(Entity& entity) {
    return entity.styling ? *entity.styling : entity.styling.emplace();
}

/// A pickup, a gem or a key.
Entity itemEntity(int number, Cell cell, Item item);
Entity monsterEntity(const Monster& monster, const Species& species, int tick);
Entity doorEntity(const Door& door);
Entity blockEntity(const Block& block, int tick);
Entity kegEntity(int id, Point position);

/// Returns nothing for a device. An exit `isActive` while it is open, and a checkpoint while it is the last one
/// reached.
std::optional<Entity> fixtureEntity(const Fixture& fixture, bool isActive);

} // namespace gridfire::arena
