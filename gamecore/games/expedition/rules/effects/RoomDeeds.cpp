#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Deeds.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int blinkSafeTicks = 20;
constexpr int dashSpeed = 48;
constexpr int maxFoodPerHero = 2;

void dashOff(const State& state, Hero& hero, int distance) {
    hero.glide = along(distance < 0 ? opposite(hero.side) : hero.side, dashSpeed);
    hero.dashesUntil = state.tick + (std::abs(distance) / dashSpeed) + 1;
    hero.safeUntil = std::max(hero.safeUntil, hero.dashesUntil + (blinkSafeTicks / 2));
}

/// A client does not know which walls have doors, so this goes by where one can be.
bool isDoorway(const Room& room, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction wall) { return doorCell(room.size(), wall) == cell; });
}

bool blinkAhead(State& state, Hero& hero, int reach) {
    for (int length = reach; length > 0; length -= halfCell / 2) {
        if (const Point there = hero.position + along(hero.side, length);
            state.room.hasFooting(there) && !isDoorway(state.room, there.cell())) {
            state.note(Happening::Kind::Blink, std::exchange(hero.position, there));
            state.note(Happening::Kind::Blink, there);
            hero.safeUntil = std::max(hero.safeUntil, state.tick + blinkSafeTicks);
            return true;
        }
    }
    return false;
}

bool shootVolley(State& state, const Effect& effect, const Cause& cause) {
    const bool isAimed = effect.kind == Effect::Kind::AimedShot;
    const Creature* mark = isAimed ? nearestEnemy(state, cause.place, effect.scope.reach.x) : nullptr;
    if (isAimed && mark == nullptr) {
        return false;
    }
    const int volley = state.newId();
    for (int number = 0; number < effect.count; ++number) {
        Shot shot{.id = state.newId(),
                  .volley = volley,
                  .missile = effect.missile,
                  .position = cause.place,
                  .side = cause.side,
                  .rangeLeft = effect.scope.reach.x,
                  .damage = percentOf(effect.amount, cause.power),
                  .owner = cause.hero.seat,
                  .since = state.tick,
                  .source = cause.source};
        if (effect.kind == Effect::Kind::Fan) {
            shot.drift = (number - (effect.count / 2)) * kindOf(effect.missile).speed / fanSlope;
        } else {
            shot.headAlong(mark != nullptr && mark->position != cause.place ? mark->position - cause.place
                                                                            : wayInRing(number, effect.count));
        }
        addUpTo(State::maxShots, state.shots, shot);
    }
    return true;
}

/// A wall that is aimed at an enemy stands on the hero's side of it.
bool raiseWall(State& state, const Effect& effect, const Cause& cause) {
    Cell middle = cause.place.cell();
    middle.x += cause.victim != nullptr ? signOf(sideOf(cause.place, cause.hero.position, cause.side)) : 0;
    bool hasWorked = false;
    for (int down = -(effect.count / 2); down <= effect.count / 2; ++down) {
        hasWorked = raiseBarrel(state, {middle.x, middle.y + down}) || hasWorked;
    }
    return hasWorked;
}

bool breakNearestRocks(State& state, const Cause& cause, int count) {
    for (int broken = 0; broken < count; ++broken) {
        std::optional<Cell> nearest;
        const auto distanceTo = [&](Cell cell) { return (centreOf(cell) - cause.place).length(); };
        for (const Cell cell : state.room.terrain.cells()) {
            if (state.room.terrain[cell] == symbol::rock && (!nearest || distanceTo(cell) < distanceTo(*nearest))) {
                nearest = cell;
            }
        }
        if (!nearest) {
            return broken > 0;
        }
        breakRock(state, *nearest);
    }
    return true;
}

bool clearShotsIn(State& state, const Area& area) {
    bool hasWorked = false;
    for (Shot& shot : state.shots) {
        if (!shot.owner && shot.rangeLeft > 0 && area.touches(shot.position)) {
            shot.rangeLeft = 0;
            state.note(Happening::Kind::Thud, shot.position);
            hasWorked = true;
        }
    }
    return hasWorked;
}

bool layFood(State& state, const Effect& effect, const Cause& cause) {
    const auto lying = std::ranges::count_if(state.things, [&](const Thing& thing) {
        return thing.kind == Thing::Kind::Food && thing.chamber == state.here;
    });
    if (effect.count <= 1 && lying >= maxFoodPerHero * std::ssize(state.heroes)) {
        return false;
    }
    for (int count = 0; count < effect.count; ++count) {
        drop(state, {.kind = Thing::Kind::Food}, cause.place);
    }
    for (const Hero& hero : state.heroes) {
        if (effect.count == 0 && hero.isUp()) {
            drop(state, {.kind = Thing::Kind::Food}, hero.position);
        }
    }
    return true;
}

bool moveHero(State& state, const Effect& effect, Hero& hero) {
    if (effect.kind == Effect::Kind::Blink) {
        return blinkAhead(state, hero, effect.amount);
    }
    if (effect.kind == Effect::Kind::Dash) {
        dashOff(state, hero, effect.amount);
    } else {
        hero.side = opposite(hero.side);
    }
    return true;
}

bool affectParty(State& state, Effect::Kind kind, Hero& hero) {
    using enum Effect::Kind;
    switch (kind) {
    case Rise:
        raise(state, hero);
        return true;
    case Revive:
        hero.weapons.front().roomsToWait = lifeStaffRooms;
        raiseFallen(state);
        return true;
    case Flee:
        flee(state);
        return true;
    case Shop:
        return leadToShop(state);
    case Map:
        return state.plan.size() > 2 && !std::exchange(state.isMapped, true);
    default:
        return false;
    }
}

} // namespace

bool affectRoom(State& state, const Effect& effect, const Cause& cause) {
    using enum Effect::Kind;
    switch (effect.kind) {
    case Dash:
    case Blink:
    case TurnAbout:
        return moveHero(state, effect, cause.hero);
    case Fan:
    case Ring:
    case AimedShot:
        return shootVolley(state, effect, cause);
    case Turret:
        setUpTurret(state, cause.hero);
        return true;
    case Summon:
        return summonAllies(state, effect, cause);
    case Patch:
        addPatch(state, effect.litter, cause.place, effect.ticks,
                 effect.litter == Litter::Holy ? effect.amount : percentOf(effect.amount, cause.power),
                 cause.hero.seat);
        return true;
    case Obstacle:
        return raiseWall(state, effect, cause);
    case BreakRocks:
        return breakNearestRocks(state, cause, effect.count + cause.hero.bonus(Bonus::Rocks));
    case ClearShots:
        return clearShotsIn(state, {cause.place, effect.scope.reach});
    case Gold:
        // What was summoned could be milked for ever.
        if (cause.victim == nullptr || !cause.victim->isSummoned) {
            drop(state, {.kind = Thing::Kind::Gold, .amount = effect.amount * cause.stacks * (2 + state.depth()) / 2},
                 cause.place);
        }
        return true;
    case Food:
        return layFood(state, effect, cause);
    case Key:
        drop(state, {.kind = Thing::Kind::Item, .ware = {itemNamed("key")}}, cause.place);
        return true;
    default:
        return affectParty(state, effect.kind, cause.hero);
    }
}

} // namespace gridfire::expedition
