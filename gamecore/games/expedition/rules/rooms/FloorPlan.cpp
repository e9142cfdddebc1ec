#include "gamecore/games/expedition/rules/rooms/FloorPlan.h"

#include "gamecore/games/expedition/rules/beings/Bestiary.h"

namespace gridfire::expedition {
namespace {

/// A floor fits this, so that its map can be read at a glance.
constexpr Size mapSize{7, 5};
constexpr int fightsOnFirstFloor = 5;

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

std::vector<int> stepsFromCamp(const FloorPlan& plan) {
    std::vector<int> steps(plan.size(), maxChambers);
    steps.front() = 0;
    for (std::size_t pass = 0; pass < plan.size(); ++pass) {
        for (int chamber = 0; chamber < std::ssize(plan); ++chamber) {
            for (const Direction wall : plan[chamber].doors) {
                steps[chamber] = std::min(steps[chamber], steps[chamberBeyond(plan, chamber, wall).value()] + 1);
            }
        }
    }
    return steps;
}

/// At a free wall of a fight, or for a fight also of the camp. A boss is as far from the camp as can be.
bool grow(FloorPlan& plan, Role role, Random& random) {
    const std::vector<int> steps = stepsFromCamp(plan);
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
    const auto [chamber, wall] =
        role == Role::Boss ? *std::ranges::max_element(walls, {}, [&](auto each) { return steps[each.first]; })
                           : walls.front();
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
    if (!std::ranges::all_of(std::vector(fights, Role::Fight), grows)) {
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

FloorPlan layOut(RunMode mode, int floor, Random& random) {
    if (mode == RunMode::Endless) {
        return inLine(std::array{Role::Fight});
    }
    std::vector<Role> specials(random.between(2, 3), Role::Shop);
    specials.push_back(Role::Treasure);
    if (random.chance(2, 3)) {
        specials.push_back(Role::Challenge);
    }
    random.shuffle(std::span(specials));
    const int fights = fightsOnFirstFloor + floor;
    if (mode == RunMode::Party) {
        // Each of the others comes after a fight.
        std::vector<Role> roles;
        for (int fight = fights; fight > 0; --fight) {
            roles.push_back(Role::Fight);
            if (fight <= std::ssize(specials)) {
                roles.push_back(specials[fight - 1]);
            }
        }
        roles.push_back(Role::Boss);
        return inLine(roles);
    }
    FloorPlan plan;
    while (plan.empty()) {
        plan = branching(fights, specials, random);
    }
    return plan;
}

bool holds(const Level& level, const SpeciesKind& kind) {
    const std::string_view id = kind.id;
    return std::ranges::count(level.objects, id, &LevelObject::kind) > 0 ||
           std::ranges::count(level.monsters, id, &MonsterSet::kind) > 0;
}

/// Each room of a role comes once before any comes again, also from floor to floor.
class Dealer {
public:
    Dealer(std::span<const Level> deck, Seed seed) : m_deck(deck), m_random(seed) {}

    int deal(Role role, int floor) {
        std::vector<int>& pile = m_piles[role];
        if (pile.empty()) {
            for (int index = 0; index < std::ssize(m_deck); ++index) {
                if (roleOf(m_deck[index]) == role) {
                    pile.push_back(index);
                }
            }
            m_random.shuffle(std::span(pile));
        }
        if (pile.empty()) {
            return Chamber::plain;
        }
        const auto fitting = std::ranges::find_if(
            pile, [&](int index) { return role == Role::Boss && holds(m_deck[index], nthBoss(floor)); });
        std::iter_swap(fitting == pile.end() ? pile.begin() : fitting, pile.end() - 1);
        const int dealt = pile.back();
        pile.pop_back();
        return dealt;
    }

private:
    std::span<const Level> m_deck;
    Random m_random;
    std::map<Role, std::vector<int>> m_piles;
};

} // namespace

FloorPlan planFloor(std::span<const Level> deck, RunMode mode, int floor, Seed seed) {
    if (mode == RunMode::OneRoom) {
        return {{.role = roleOf(deck.front()), .level = 0}};
    }
    Random random(seed);
    Dealer dealer(deck, random.next());
    FloorPlan plan;
    for (int each = 0; each <= floor; ++each) {
        plan = layOut(mode, each, random);
        for (Chamber& chamber : plan) {
            chamber.level = dealer.deal(chamber.role, each);
        }
    }
    return plan;
}

std::optional<int> chamberBeyond(const FloorPlan& plan, int chamber, Direction wall) {
    const auto found = std::ranges::find(plan, plan[chamber].at.next(wall), &Chamber::at);
    return found == plan.end() ? std::nullopt : std::optional(static_cast<int>(found - plan.begin()));
}

} // namespace gridfire::expedition
