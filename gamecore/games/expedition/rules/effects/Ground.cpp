#include "gamecore/games/expedition/rules/effects/Ground.h"

#include "gamecore/games/expedition/rules/combat/Combat.h"

namespace gridfire::expedition {
namespace {

constexpr int groundPulseTicks = 10;
constexpr int spikeCycleTicks = seconds(3);
constexpr int ventCycleTicks = seconds(5);
constexpr int trapWarningTicks = 40;
constexpr int trapUpTicks = 30;
constexpr int spikeDamage = 8;
constexpr int lingerTicks = seconds(2);

std::optional<Condition> ailmentOf(Litter litter) {
    switch (litter) {
    case Litter::Fire:
        return Condition::Burning;
    case Litter::Poison:
        return Condition::Poisoned;
    case Litter::Frost:
        return Condition::Chilled;
    case Litter::Web:
    case Litter::Snare:
        return Condition::Rooted;
    default:
        return std::nullopt;
    }
}

bool walksOn(const Creature& enemy) {
    return enemy.canBeHit() && !enemy.kind().flies();
}

void touchEnemies(State& state, Patch& patch, Seat owner, Condition ailment) {
    const bool isTrap = ailment == Condition::Rooted;
    for (Creature& enemy : std::span(state.enemies)) {
        if (walksOn(enemy) && state.tick < patch.until && Area{patch.position, Patch::reach}.touches(enemy.position)) {
            enemy.hero = owner;
            afflict(state, enemy, ailment, isTrap ? 3 * lingerTicks : lingerTicks, patch.amount);
            if (isTrap) {
                patch.until = state.tick;
                state.note(Happening::Kind::Hit, enemy.position);
                wound(state, enemy, patch.amount, owner);
            }
        }
    }
}

void touchHeroes(State& state, Patch& patch, std::optional<Condition> ailment) {
    for (Hero& hero : state.heroes) {
        if (!hero.isUp() || !Area{patch.position, Patch::reach}.touches(hero.position, ailment ? 0 : halfCell)) {
            continue;
        }
        if (!ailment) {
            hero.heal(state.hasFoes() && state.tick % (2 * groundPulseTicks) == 0
                          ? patch.amount * (2 + state.depth()) / 2
                          : 0);
        } else if (afflict(state, hero, *ailment, seconds(1), 1 + state.depth())) {
            state.note(Happening::Kind::Thud, hero.position);
            patch.until = ailment == Condition::Rooted ? state.tick : patch.until;
        }
    }
}

void runPatch(State& state, Patch& patch) {
    const std::optional<Condition> ailment = ailmentOf(patch.litter);
    if (patch.litter == Litter::Bomb) {
        if (state.tick == patch.until) {
            blast(state, {patch.position, bombReach}, patch.amount, patch.owner.value_or(state.heroes.front().seat));
        }
    } else if (state.tick % groundPulseTicks != 0) {
        return;
    } else if (patch.owner && ailment) {
        touchEnemies(state, patch, *patch.owner, *ailment);
    } else {
        touchHeroes(state, patch, ailment);
    }
}

bool isInFumes(const State& state, Point place) {
    return std::ranges::any_of(cellsOf({3, 3}), [&](Cell step) {
        const Cell cell{place.cell().x + step.x - 1, place.cell().y + step.y - 1};
        return state.room.at(cell) == symbol::vent && trapPhaseAt(state, cell) == TrapPhase::Up &&
               Area{centreOf(cell), ventReach}.touches(place);
    });
}

bool isOnSpikes(const State& state, Point place) {
    return state.room.at(place) == symbol::spikes && trapPhaseAt(state, place.cell()) == TrapPhase::Up;
}

void runHazards(State& state) {
    const int damage = spikeDamage * (2 + state.depth()) / 2;
    for (Hero& hero : state.heroes) {
        if (!hero.isUp() || hero.has(Bonus::SureFoot)) {
            continue;
        }
        if (isOnSpikes(state, hero.position)) {
            hit(state, hero, {damage, Blow::Shot});
        } else if (isInFumes(state, hero.position)) {
            afflict(state, hero, Condition::Poisoned, lingerTicks, 1 + state.depth());
        } else if (state.room.at(hero.position) == symbol::brambles && hero.isWalking && state.tick % pulseTicks == 0) {
            sap(state, hero, 1 + state.depth());
        }
    }
    for (Creature& enemy : std::span(state.enemies)) {
        if (walksOn(enemy) && state.tick % trapUpTicks == 0 && isOnSpikes(state, enemy.position)) {
            state.note(Happening::Kind::Prick, enemy.position);
            wound(state, enemy, damage, enemy.hero);
        }
    }
}

} // namespace

TrapPhase trapPhaseAt(const State& state, Cell cell) {
    const char terrain = state.room.at(cell);
    if (state.wave == 0 || (terrain != symbol::spikes && terrain != symbol::vent)) {
        return TrapPhase::Resting;
    }
    // Neighbouring columns take turns, so that there is always a way across a bed of spikes.
    const int cycle = terrain == symbol::spikes ? spikeCycleTicks : ventCycleTicks;
    const int time = (state.tick + ((cell.x % 2) * cycle / 2)) % cycle;
    return time >= cycle - trapUpTicks
               ? TrapPhase::Up
               : (time >= cycle - trapUpTicks - trapWarningTicks ? TrapPhase::Warning : TrapPhase::Resting);
}

void addPatch(State& state, Litter litter, Point place, int ticks, int amount, std::optional<Seat> owner) {
    // A lob can fall beyond the room, where a point has no cell.
    if (state.room.at(place) == symbol::wall || !state.room.admits(place.cell(), Gait::Flying)) {
        return;
    }
    const Patch patch{state.newId(), litter, place, state.tick, state.tick + ticks, amount, owner};
    if (std::ssize(state.patches) < State::maxPatches) {
        state.patches.push_back(patch);
    } else {
        *std::ranges::min_element(state.patches, {}, &Patch::since) = patch;
    }
}

void runGround(State& state) {
    for (Patch& patch : std::span(state.patches)) {
        runPatch(state, patch);
    }
    std::erase_if(state.patches, [&](const Patch& patch) { return state.tick >= patch.until; });
    if (state.wave > 0 && state.tick % groundPulseTicks == 0) {
        runHazards(state);
    }
}

} // namespace gridfire::expedition
