#include "gamecore/games/expedition/rules/effects/Effects.h"

#include "gamecore/games/expedition/rules/effects/Deeds.h"

namespace gridfire::expedition {
namespace {

constexpr int powerPerDepth = 25;

/// These are what a client works out for itself, since they move its hero or come from its key.
bool isForeseen(const Effect& effect) {
    using enum Effect::Kind;
    return (effect.kind >= Ahead && effect.kind <= Ring) ||
           (effect.scope.isOnHeroes() &&
            (effect.kind == Afflict || effect.kind == Cure || effect.kind == Rage || effect.kind == Mana));
}

void show(State& state, const Effect& effect, Point place) {
    if (effect.sight) {
        state.note(*effect.sight, place);
    }
}

Area areaOf(const State& state, const Scope& scope, const Cause& cause) {
    if (scope.kind == Scope::Kind::Row) {
        return Area::ahead(cause.place, cause.side, state.room.clearance(cause.place, cause.side, scope.reach.x),
                           scope.reach.y);
    }
    return {cause.place, scope.reach};
}

bool isInScope(const Scope& scope, const Area& area, const Cause& cause, const Creature& enemy) {
    using enum Scope::Kind;
    if (scope.kind == Victim || scope.kind == AllEnemies) {
        return scope.kind == AllEnemies || &enemy == cause.victim;
    }
    const bool isSpared = &enemy == cause.victim && (scope.kind == Splash || scope.kind == Others);
    return !isSpared && area.touches(enemy.position, enemy.kind().radius);
}

/// The scrolls that end a fight also find whoever is underground, feigns death, or roars.
bool isOpenTo(const Effect& effect, const Creature& enemy) {
    const bool endsFight = effect.kind == Effect::Kind::Calm || effect.kind == Effect::Kind::IntoBarrel;
    return endsFight ? enemy.isFighting() && enemy.mode != Creature::Mode::Keg : enemy.canBeHit();
}

bool applyToEnemies(State& state, const Effect& effect, const Cause& cause) {
    using enum Scope::Kind;
    const Scope& scope = effect.scope;
    const Area area = areaOf(state, scope, cause);
    const bool isSeenOnEach = scope.kind == Victim || scope.kind == Others || scope.kind == AllEnemies;
    int affected = 0;
    // What is added to the list meanwhile, such as the halves of a slime, is left alone.
    for (Creature& enemy : std::span(state.enemies)) {
        if (affected < scope.count && isOpenTo(effect, enemy) && isInScope(scope, area, cause, enemy) &&
            affectEnemy(state, effect, cause, enemy)) {
            ++affected;
            if (isSeenOnEach) {
                show(state, effect, enemy.position);
            }
        }
    }
    for (int length = halfCell; scope.kind == Row && length < 2 * area.reach.x; length += unitsPerCell) {
        show(state, effect, cause.place + along(cause.side, length));
    }
    // What a key lets loose is seen even if it misses.
    if (!isSeenOnEach && scope.kind != Row &&
        (affected > 0 || scope.kind == Splash || cause.source != Shot::Source::Other)) {
        show(state, effect, cause.place);
    }
    return affected > 0;
}

bool applyToHeroes(State& state, const Effect& effect, const Cause& cause) {
    bool hasWorked = false;
    for (Hero& hero : state.heroes) {
        const bool isMeant = effect.scope.kind == Scope::Kind::Party || &hero == &cause.hero;
        if (isMeant && hero.isUp() && affectHero(state, effect, cause, hero)) {
            show(state, effect, hero.position);
            hasWorked = true;
        }
    }
    return hasWorked;
}

bool applyOne(State& state, const Effect& effect, const Cause& cause) {
    if (effect.kind < Effect::Kind::Aim) {
        return effect.scope.isOnHeroes() ? applyToHeroes(state, effect, cause) : applyToEnemies(state, effect, cause);
    }
    const bool hasWorked = affectRoom(state, effect, cause);
    if (hasWorked) {
        show(state, effect, cause.place);
    }
    return hasWorked;
}

bool isDue(const State& state, const Hero& hero, const Perk& perk, bool isPet) {
    if (isPet) {
        return state.tick >= hero.pet.readyAt;
    }
    return perk.restTicks == 0 || state.tick % perk.restTicks == 0;
}

/// Returns whether the perk has worked.
bool setOff(State& state, Hero& hero, const Perk& perk, Cause cause) {
    if (perk.percent < 100 && !state.random.chance(perk.percent * std::exchange(cause.stacks, 1), 100)) {
        return false;
    }
    if (cause.victim != nullptr && (perk.trigger == Trigger::OnHit || perk.trigger == Trigger::OnKill)) {
        cause.place = cause.victim->position;
    }
    cause.power = percentOf(Cause::of(state, hero).power, 100 * cause.stacks);
    return apply(state, perk.effects, cause);
}

void setOffPet(State& state, Hero& hero, const Perk& perk) {
    Pet& pet = hero.pet;
    // Its rest begins first, so that what it does cannot set it off again.
    const int readyAt =
        std::exchange(pet.readyAt, state.tick + (perk.restTicks * 100 / (100 + hero.bonus(Bonus::PetPace))) + 1);
    if (setOff(state, hero, perk, {hero, pet.position, pet.side})) {
        pet.actedAt = state.tick;
    } else {
        pet.readyAt = readyAt;
    }
}

} // namespace

Cause Cause::of(const State& state, Hero& hero, Shot::Source source) {
    const int power = (5 + hero.skills[hero.skills.best()]) * (100 + (powerPerDepth * state.depth())) / 10;
    return {.hero = hero,
            .place = hero.position,
            .side = hero.side,
            .power = percentOf(power, hero.temper()),
            .source = source};
}

bool apply(State& state, std::span<const Effect> effects, Cause cause) {
    bool hasWorked = false;
    for (const Effect& effect : effects) {
        if (state.isForesight ? !isForeseen(effect) : effect.needsFight && !state.hasFoes()) {
            continue;
        }
        if (effect.kind == Effect::Kind::Aim) {
            cause.victim = nearestEnemy(state, cause.place, effect.scope.reach.x);
            if (cause.victim == nullptr) {
                break;
            }
            cause.place = cause.victim->position;
        } else if (effect.kind == Effect::Kind::Ahead) {
            const int free = state.room.clearance(cause.place, cause.side, effect.amount + footing) - footing - 1;
            cause.place = cause.place + along(cause.side, std::max(free, 0));
        } else {
            hasWorked = applyOne(state, effect, cause) || hasWorked;
        }
    }
    return hasWorked;
}

void trigger(State& state, Hero& hero, Trigger what, Creature* other) {
    if (state.isForesight) {
        return;
    }
    const Cause cause{hero, hero.position, hero.side, other};
    // Once one has raised the hero, the others that wait for a fall are kept for the next.
    const auto waits = [&](const Perk& perk, bool isPet) {
        return perk.trigger == what && hero.isUp() != (what == Trigger::OnFall) && isDue(state, hero, perk, isPet);
    };
    for (const Perk& perk : kindOf(hero.calling).gifts.perks) {
        if (waits(perk, false)) {
            setOff(state, hero, perk, cause);
        }
    }
    // This is a copy, since a perk may use up its item.
    for (const auto items = hero.builds.front().items; const auto& [item, count] : items) {
        const ItemKind& kind = kindOf(item);
        for (const Perk& perk : kind.gifts.perks) {
            if (!waits(perk, kind.sort == Sort::Pet)) {
                continue;
            }
            Cause stacked = cause;
            stacked.stacks = count;
            if (kind.sort == Sort::Pet) {
                setOffPet(state, hero, perk);
            } else if (setOff(state, hero, perk, stacked) && perk.spendsItem) {
                hero.wearing(kind.sort).reset();
                hero.rebuild();
            }
        }
    }
}

void triggerForAll(State& state, Trigger what) {
    for (Hero& hero : state.heroes) {
        trigger(state, hero, what);
    }
}

} // namespace gridfire::expedition
