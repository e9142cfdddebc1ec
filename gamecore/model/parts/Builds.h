#pragma once

#include "gamecore/model/Scene.h"
#include "gamecore/model/Schema.h"

namespace gridfire {

/// One thing that a character has.
struct Belonging {
    /// Stored by number: append only.
    enum class Place : std::uint8_t { Hand, HandRune, Spare, SpareRune, Pocket, Worn, Companion, Lasting, Combination };

    Place place = Place::Hand;
    /// One of the items of the game's part::Glossary, and a pose of the look `item`.
    std::string id;
    /// The damage of a weapon, or else how many there are of the thing.
    int number = 1;

    bool operator==(const Belonging&) const = default;
};

/// What a seat's character has grown into. Nothing here changes with every tick, so it costs a network little.
struct SeatBuild {
    Seat seat{};
    /// One of the game's part::Characters.
    std::string character;
    int level = 1;
    /// How much has been earned towards the next level, and how much that takes.
    int experience = 0;
    int experienceNeeded = 1;
    /// The ability can be used from this tick on, and then rests for so long.
    int abilityReadyAt = 0;
    int abilityRestTicks = 1;
    /// They are in the order of their places.
    std::vector<Belonging> belongings;

    bool operator==(const SeatBuild&) const = default;
};

namespace part {

/// The part of a scene whose characters grow and gather things.
struct Builds {
    std::vector<SeatBuild> all;

    bool operator==(const Builds&) const = default;
};

/// The part of a game that names what its builds and its bosses consist of, and says what each thing does.
struct Glossary {
    std::vector<Keyword> items;
    /// Their ids are those of the characters that have them, and those of the weapons that have a special attack. What
    /// holds for a character all the time has its id and ".always".
    std::vector<Keyword> abilities;
    /// Their ids are the looks of Entity::statuses.
    std::vector<Keyword> statuses;
    std::vector<Keyword> bosses;
};

} // namespace part

} // namespace gridfire
