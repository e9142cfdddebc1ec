#pragma once

#include "gamecore/games/arena/rules/Species.h"
#include "gamecore/games/arena/rules/Tile.h"

#include <ranges>

namespace gridfire::arena {

struct Monster {
    /// Saves hold these numbers: append only.
    enum class Doing : std::uint8_t { Roaming, Appearing, Aiming, WindingUp, Charging, Dazed, Resting };
    static constexpr int none = -1;

    int id = 0;
    Habit habit = Habit::Walker;
    Point position;
    Cell cameFrom;
    Direction facing = Direction::South;
    /// It has just reached the centre of a cell, and may turn.
    bool arrived = false;

    /// Its index in the bestiary.
    int species = 0;
    int health = 1;
    int safeUntil = 0;
    /// It was split off or summoned. It is small, drops nothing, and neither splits nor summons.
    bool isOffspring = false;
    /// The index of its monster set, and the id of the monster that summoned it.
    int set = none;
    int summoner = none;
    bool hasWarped = false;
    Doing doing = Doing::Roaming;
    int doingUntil = 0;
    /// When it may next use each ability.
    int spitsAt = 0;
    int bombsAt = 0;
    int summonsAt = 0;

    // These follow from the species and the fields above.
    int speed = 0;
    /// It is 1 for a boss, which fills the cells around its own.
    int radius = 0;
    Abilities abilities;

    Cell cell() const { return position.cell(); }
    bool covers(Cell other) const {
        return std::abs(other.x - cell().x) <= radius && std::abs(other.y - cell().y) <= radius;
    }
    auto coveredCells() const {
        return cellsOf({(2 * radius) + 1, (2 * radius) + 1}) |
               std::views::transform([left = cell().x - radius, top = cell().y - radius](Cell offset) {
                   return Cell{left + offset.x, top + offset.y};
               });
    }
    bool can(Ability ability) const { return abilities.contains(ability); }
    bool isEnraged(const Species& kind) const { return !isOffspring && 2 * health <= kind.health; }
    /// Works out the fields that follow from the others.
    void takeAfter(const Species& kind);
};

} // namespace gridfire::arena
