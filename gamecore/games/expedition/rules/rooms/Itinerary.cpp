#include "gamecore/games/expedition/rules/rooms/Itinerary.h"

namespace gridfire::expedition {
namespace {

constexpr std::array<int, floorCount> fightsByFloor{6, 6, 7, 7};

/// To the floor from `first` to `last` that has the fewest rooms, among those without one of this role.
void addSpecial(Itinerary& itinerary, Role role, int first, int last, Random& random) {
    std::vector<std::vector<Role>*> floors;
    for (int floor = first; floor <= last; ++floor) {
        floors.push_back(&itinerary.floors[floor].specials);
    }
    random.shuffle(std::span(floors));
    const auto loadOf = [role](const std::vector<Role>* specials) {
        return std::pair(std::ranges::count(*specials, role), specials->size());
    };
    (*std::ranges::min_element(floors, {}, loadOf))->push_back(role);
}

} // namespace

Itinerary::Itinerary(std::span<const Level> deck, Seed seed) {
    constexpr int last = floorCount - 1;
    Random random(~seed);
    // A setting for which a deck has no rooms is the first to be left out.
    random.shuffle(std::span<Setting>(settings));
    std::ranges::stable_partition(settings,
                                  [&](Setting setting) { return std::ranges::count(deck, setting, settingOf) > 0; });
    random.shuffle(std::span<Setting>(settings).first(floorCount));

    auto challenges = allChallenges;
    auto quests = allQuests;
    random.shuffle(std::span<Challenge>(challenges));
    random.shuffle(std::span<Quest>(quests));
    for (int floor = 0; floor <= last; ++floor) {
        floors[floor] = {
            settings[floor], fightsByFloor[floor], {Role::Treasure, Role::Shop}, challenges[floor], quests[floor]};
    }
    // A gallery and a tavern come early enough to be of use, and a smith once there are weapons to spare.
    addSpecial(*this, Role::Quest, 0, 1, random);
    addSpecial(*this, Role::Gallery, 0, last - 1, random);
    addSpecial(*this, Role::Tavern, 0, last - 1, random);
    addSpecial(*this, Role::Smithy, 1, last, random);
    if (random.chance(1, 2)) {
        addSpecial(*this, Role::Quest, 2, last, random);
    }
    for (const Role role : {Role::Challenge, Role::Vault, Role::Challenge, Role::Vault, Role::Challenge}) {
        addSpecial(*this, role, 0, last, random);
    }
}

int Itinerary::countOf(Role role) const {
    int count = 0;
    for (const Floor& floor : floors) {
        count += static_cast<int>(std::ranges::count(floor.specials, role));
    }
    return count;
}

} // namespace gridfire::expedition
