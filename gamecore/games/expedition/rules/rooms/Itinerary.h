#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/games/expedition/rules/rooms/Settings.h"

namespace gridfire::expedition {

/// The outline of a run. It follows from the seed and the deck alone.
struct Itinerary {
    struct Floor {
        Setting setting{};
        int fights = 0;
        /// Its rooms but for the camp, the fights and the boss.
        std::vector<Role> specials;
        /// For the rooms that leave the choice to the seed. No two floors have the same.
        Challenge challenge{};
        Quest quest{};
    };

    Itinerary(std::span<const Level> deck, Seed seed);

    int countOf(Role role) const;

    std::array<Floor, floorCount> floors;
    /// The floors' settings, and then the one that is left out. The endless mode goes through them all.
    std::array<Setting, allSettings.size()> settings = allSettings;
};

} // namespace gridfire::expedition
