#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int calmTicks = seconds(3);
constexpr int kegDamage = 30;

void turnIntoBarrel(State& state, Enemy& enemy) {
    if (enemy.kind().isBoss()) {
        enemy.begin(Enemy::Mode::Keg, state.tick, fuseTicks);
        return;
    }
    reward(state, enemy);
    enemy.begin(Enemy::Mode::Dying, state.tick, 0);
    const Cell cell = enemy.position.cell();
    const auto standsThere = [&](const Hero& hero) {
        return Area{centreOf(cell), {halfCell, halfCell}}.touches(hero.position, footing);
    };
    if (state.room.at(cell) == symbol::floor && std::ranges::none_of(state.heroes, standsThere)) {
        state.toggleBarrel(cell);
    } else {
        state.note(Happening::Kind::Splinters, enemy.position);
    }
}

/// Never to the boss, which would be no escape. Where there is only one room to fight in, the fight goes on.
void flee(State& state) {
    EnumSet<std::uint8_t> others;
    for (int chamber = 0; chamber < std::ssize(state.plan) && state.mode != RunMode::Endless; ++chamber) {
        if (chamber != state.here && state.plan[chamber].role != Role::Boss) {
            others.insert(static_cast<std::uint8_t>(chamber));
        }
    }
    if (!others.empty()) {
        const int chamber = state.random.pick(others);
        const Doors doors = state.plan[chamber].doors;
        enterChamber(state, chamber, doors.empty() ? Direction::West : state.random.pick(doors));
        return;
    }
    state.rescueLeft = 0;
    const std::span<const Cell> ground = state.ground.reached();
    const Cell refuge = state.freeCellNear(ground[state.random.below(static_cast<int>(ground.size()))]);
    for (Hero& hero : state.heroes) {
        hero.position = centreOf(refuge);
    }
}

} // namespace

void readScroll(State& state, const Hero& reader, Power power) {
    if (power == Power::Flee) {
        flee(state);
        return;
    }
    for (Enemy& enemy : state.enemies) {
        if (!enemy.canBeHit()) {
            continue;
        }
        enemy.hurtBy = reader.seat;
        if (power == Power::Barrels) {
            turnIntoBarrel(state, enemy);
        } else if (!enemy.kind().isBoss()) {
            reward(state, enemy);
            enemy.begin(Enemy::Mode::Calm, state.tick, calmTicks);
        }
    }
}

void explodeKeg(State& state, Enemy& keg) {
    const Area blast{keg.position, kegReach};
    state.note(Happening::Kind::Keg, keg.position);
    breakBarrels(state, blast);
    for (Hero& hero : state.heroes) {
        if (blast.touches(hero.position)) {
            hit(state, hero, kegDamage, Blow::Shot);
        }
    }
    slay(state, keg);
    keg.until = state.tick;
}

} // namespace gridfire::expedition
