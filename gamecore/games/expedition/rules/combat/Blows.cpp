#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Loot.h"

namespace gridfire::expedition {
namespace {

constexpr int dyingTicks = 30;
constexpr int bossDyingTicks = 80;
constexpr int healthPerVigour = 2;
constexpr int pointsPerWorth = 10;

void learn(State& state, Hero& hero, int experience) {
    for (hero.experience += experience; hero.experience >= hero.experienceNeeded(); ++hero.level) {
        hero.experience -= hero.experienceNeeded();
        ++hero.gainsOwed;
        state.note(Happening::Kind::Level, hero.position);
    }
}

} // namespace

void reward(State& state, const Enemy& enemy) {
    if (enemy.isSummoned) {
        return;
    }
    // All learn alike, the fallen too, so that a newcomer keeps up with an expert.
    for (Hero& hero : state.heroes) {
        learn(state, hero, hero.hasQuit ? 0 : enemy.kind().worth);
    }
    Hero& victor = state.heroOf(enemy.hurtBy);
    victor.score = std::min(victor.score + (enemy.kind().worth * pointsPerWorth * (1 + state.depth())), maxAmount);
}

void slay(State& state, Enemy& enemy) {
    enemy.health = 0;
    enemy.begin(Enemy::Mode::Dying, state.tick, enemy.kind().isBoss() ? bossDyingTicks : dyingTicks);
    Hero& slayer = state.heroOf(enemy.hurtBy);
    slayer.heal(slayer.isUp() ? slayer.vigour * healthPerVigour : 0);
    reward(state, enemy);
    if (!enemy.isSummoned) {
        dropLootOf(state, enemy, slayer);
    }
    // What a boss has raised falls with it.
    for (Enemy& other : state.enemies) {
        if (enemy.kind().isBoss() && other.isSummoned && other.isHostile()) {
            other.begin(Enemy::Mode::Dying, state.tick, dyingTicks);
        }
    }
}

void wound(State& state, Enemy& enemy, int damage, Seat by) {
    enemy.hurtBy = by;
    enemy.health -= damage;
    state.standOffTicks = 0;
    if (enemy.health <= 0) {
        slay(state, enemy);
    }
}

void hit(State& state, Enemy& enemy, int damage, Seat by, Blow blow) {
    state.note(blow == Blow::Melee ? Happening::Kind::Hit : Happening::Kind::Prick, enemy.position);
    if (blow == Blow::Melee && !enemy.kind().isBoss() && enemy.mode != Enemy::Mode::Down) {
        enemy.begin(Enemy::Mode::Stunned, state.tick, stunTicks);
    }
    Hero& hero = state.heroOf(by);
    if (hero.rage < fullRage) {
        hero.rage = std::min(hero.rage + (blow == Blow::Melee ? meleeRage : shotRage), fullRage);
        // Once is enough to learn what the aura means.
        if (hero.rage == fullRage && hero.spunAt == longAgo) {
            state.tell(hero, News::Kind::SpecialReady);
        }
    }
    wound(state, enemy, damage, by);
}

bool hit(State& state, Hero& hero, int damage, Blow blow) {
    if (!hero.isUp() || state.tick < hero.safeUntil) {
        return false;
    }
    hero.health = std::max(hero.health - damage, 0);
    hero.wasHitHere = true;
    hero.stunnedUntil = blow == Blow::Melee ? state.tick + stunTicks : 0;
    hero.safeUntil = std::max(state.tick, hero.stunnedUntil) + graceTicks;
    hero.fellAt = hero.isUp() ? hero.fellAt : state.tick;
    state.note(Happening::Kind::Hurt, hero.position);
    return true;
}

void breakBarrels(State& state, const Area& area) {
    const Cell first =
        Point{std::max(area.centre.x - area.reach.x, 0), std::max(area.centre.y - area.reach.y, 0)}.cell();
    const Cell last = (area.centre + area.reach).cell();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (state.room.at(Cell{x, y}) == symbol::barrel) {
                state.toggleBarrel({x, y});
            }
        }
    }
}

} // namespace gridfire::expedition
