#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/effects/Deeds.h"

namespace gridfire::expedition {
namespace {

constexpr int petSpeed = 20;
constexpr int huntingReach = cells(5);
/// Further off than this, it has lost its way, and hops back.
constexpr int maxStray = cells(8);
constexpr int orbit = 300;
constexpr int ticksPerOrbitStep = 6;

Point postOf(State& state, const Hero& hero, ItemKind::Habit habit) {
    if (habit == ItemKind::Habit::Circles) {
        return hero.position + wayInRing((state.tick / ticksPerOrbitStep) % 16, 16).withLength(orbit);
    }
    if (const Creature* foe = habit == ItemKind::Habit::Hunts && hero.isUp()
                                  ? nearestEnemy(state, hero.position, huntingReach)
                                  : nullptr) {
        // Below the hero's line, where it hides neither.
        return foe->position + along(sideOf(foe->position, hero.position, foe->side), foe->kind().radius + footing) +
               Offset{0, footing};
    }
    return hero.position + along(opposite(hero.side), 3 * unitsPerCell / 4) + Offset{0, footing / 2};
}

void walkPet(State& state, Hero& hero, ItemKind::Habit habit) {
    Pet& pet = hero.pet;
    const Offset way = postOf(state, hero, habit) - pet.position;
    const int slack = habit == ItemKind::Habit::Circles || pet.isWalking ? petSpeed : halfCell;
    const Point before = pet.position;
    if ((hero.position - pet.position).length() > maxStray || !state.room.hasFooting(pet.position, Gait::Flying)) {
        pet.position = hero.position;
    } else if (way.length() > slack) {
        pet.position = state.room.slide(pet.position, way.withLength(way.length() > cells(2) ? 2 * petSpeed : petSpeed),
                                        Gait::Flying);
    }
    pet.isWalking = pet.position != before;
    pet.side = sideOf(before, pet.position, pet.side);
}

} // namespace

void runPet(State& state, Hero& hero) {
    if (hero.hasQuit) {
        return;
    }
    if (const std::optional<Item> pet = hero.wearing(Sort::Pet)) {
        walkPet(state, hero, kindOf(*pet).habit);
        if (const Creature* foe = hero.pet.isWalking ? nullptr : nearestEnemy(state, hero.pet.position, huntingReach)) {
            hero.pet.side = sideOf(hero.pet.position, foe->position, hero.pet.side);
        }
    }
}

} // namespace gridfire::expedition
