#include "gamecore/games/expedition/rules/rooms/FloorPlan.h"

#include "gamecore/games/expedition/rules/rooms/Dealer.h"
#include "gamecore/games/expedition/rules/rooms/Itinerary.h"

#include <ranges>

namespace gridfire::expedition {
namespace {

/// A floor fits this, so that its map can be read at a glance.
constexpr Size mapSize{7, 5};

bool isTaken(const FloorPlan& plan, Cell cell) {
    return std::ranges::count(plan, cell, &Chamber::at) > 0;
}

void join(FloorPlan& plan, int chamber, Direction wall) {
    plan[chamber].doors.insert(wall);
    plan[chamberBeyond(plan, chamber, wall).value()].doors.insert(opposite(wall));
}

void attach(FloorPlan& plan, int chamber, Direction wall, Role role) {
    plan.push_back({plan[chamber].at.next(wall), role});
    join(plan, chamber, wall);
}

/// At a free wall of a fight, or for a fight also of the camp. A boss is as far from the camp as can be, and a quest as
/// near, so that it is taken while the floor still has fights.
bool grow(FloorPlan& plan, Role role, Random& random) {
    const auto steps = stepsFrom(plan, 0);
    std::vector<std::pair<int, Direction>> walls;
    for (int chamber = 0; chamber < std::ssize(plan); ++chamber) {
        const bool mayLead = plan[chamber].role == Role::Fight || (chamber == 0 && plan.size() < 3);
        for (const Direction wall : allDirections) {
            if (const Cell cell = plan[chamber].at.next(wall);
                mayLead && mapSize.contains(cell) && !isTaken(plan, cell)) {
                walls.emplace_back(chamber, wall);
            }
        }
    }
    if (walls.empty()) {
        return false;
    }
    random.shuffle(std::span(walls));
    const int sign = role == Role::Boss ? -1 : (role == Role::Quest ? 1 : 0);
    const auto [chamber, wall] =
        *std::ranges::min_element(walls, {}, [&](auto each) { return sign * steps[each.first]; });
    attach(plan, chamber, wall, role);
    return true;
}

void addLoops(FloorPlan& plan, Random& random) {
    for (int chamber = 0; chamber < std::ssize(plan); ++chamber) {
        for (const Direction wall : {Direction::East, Direction::South}) {
            if (chamberBeyond(plan, chamber, wall) && !plan[chamber].doors.contains(wall) && random.chance(1, 2)) {
                join(plan, chamber, wall);
            }
        }
    }
}

/// Empty if it grew into a corner and had no room left.
FloorPlan branching(int fights, std::span<const Role> specials, Random& random) {
    FloorPlan plan{{{random.between(1, mapSize.width - 2), random.between(1, mapSize.height - 2)}, Role::Camp}};
    const auto grows = [&](Role role) { return grow(plan, role, random); };
    if (!std::ranges::all_of(std::views::iota(0, fights), [&](int /*fight*/) { return grows(Role::Fight); })) {
        return {};
    }
    addLoops(plan, random);
    return grows(Role::Boss) && std::ranges::all_of(specials, grows) ? plan : FloorPlan();
}

FloorPlan inLine(std::span<const Role> roles) {
    FloorPlan plan{{{}, Role::Camp}};
    for (const Role role : roles) {
        attach(plan, static_cast<int>(plan.size()) - 1, Direction::East, role);
    }
    return plan;
}

FloorPlan layOut(RunMode mode, const Itinerary::Floor& floor, Random& random) {
    if (mode == RunMode::Endless) {
        return inLine(std::array{Role::Fight});
    }
    std::vector<Role> specials = floor.specials;
    random.shuffle(std::span(specials));
    std::ranges::stable_partition(specials, [](Role role) { return role == Role::Quest; });
    if (mode == RunMode::Party) {
        // Each of the others comes after a fight.
        std::vector<Role> roles;
        for (int fight = 0; fight < std::max<int>(floor.fights, static_cast<int>(specials.size())); ++fight) {
            if (fight < floor.fights) {
                roles.push_back(Role::Fight);
            }
            if (fight < std::ssize(specials)) {
                roles.push_back(specials[fight]);
            }
        }
        roles.push_back(Role::Boss);
        return inLine(roles);
    }
    FloorPlan plan;
    while (plan.empty()) {
        plan = branching(floor.fights, specials, random);
    }
    return plan;
}

/// A floor with a vault has a key for it, and any other may have one for a chest. In a line a vault is on the way to
/// the boss, so there its chests are locked instead.
void addLocks(FloorPlan& plan, RunMode mode, Random& random) {
    std::vector<Chamber*> fights;
    bool hasKey = random.chance(1, 2);
    for (Chamber& chamber : plan) {
        chamber.isLocked = chamber.role == Role::Vault && chamber.doors.size() == 1;
        hasKey = hasKey || chamber.role == Role::Vault;
        if (chamber.role == Role::Fight) {
            fights.push_back(&chamber);
        }
    }
    fights[mode == RunMode::Party ? 0 : random.below(static_cast<int>(fights.size()))]->hasKey = hasKey;
}

} // namespace

FloorPlan planFloor(std::span<const Level> deck, RunMode mode, int floor, Seed seed) {
    if (mode == RunMode::OneRoom) {
        return {{.role = roleOf(deck.front()), .level = 0}};
    }
    const Itinerary itinerary(deck, seed);
    Random random(seed);
    Dealer dealer(deck, random.next());
    FloorPlan plan;
    for (const Itinerary::Floor& each : std::span(itinerary.floors).first(floor + 1)) {
        plan = layOut(mode, each, random);
        addLocks(plan, mode, random);
        for (Chamber& chamber : plan) {
            dealer.deal(chamber, each.setting);
        }
    }
    return plan;
}

std::array<int, maxChambers> stepsFrom(const FloorPlan& plan, int chamber) {
    std::array<int, maxChambers> steps{};
    steps.fill(maxChambers);
    steps[chamber] = 0;
    for (int distance = 0; std::ranges::count(steps, distance) > 0 && distance < maxChambers - 1; ++distance) {
        for (int from = 0; from < std::ssize(plan); ++from) {
            for (const Direction wall : steps[from] == distance ? plan[from].doors : Doors()) {
                int& beyond = steps[chamberBeyond(plan, from, wall).value()];
                beyond = std::min(beyond, distance + 1);
            }
        }
    }
    return steps;
}

std::optional<int> chamberBeyond(const FloorPlan& plan, int chamber, Direction wall) {
    const auto found = std::ranges::find(plan, plan[chamber].at.next(wall), &Chamber::at);
    return found == plan.end() ? std::nullopt : std::optional(static_cast<int>(found - plan.begin()));
}

} // namespace gridfire::expedition
