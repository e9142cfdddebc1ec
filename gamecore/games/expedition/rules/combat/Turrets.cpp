#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"

namespace gridfire::expedition {
namespace {

constexpr int turretLifeTicks = seconds(10);
constexpr int turretTicks = 26;

void fireIfLinedUp(State& state, Turret& turret) {
    const ItemKind& staff = kindOf(turret.staff.item);
    const Hero& owner = state.heroOf(turret.owner);
    const Bonuses bonuses = owner.buildWith(turret.staff).bonuses;
    const Area line{turret.position, {reachOf(staff, bonuses), halfCell}};
    const auto mark = std::ranges::find_if(state.enemies, [&](const Creature& enemy) {
        return enemy.canBeHit() && line.touches(enemy.position, enemy.kind().radius);
    });
    if (mark == state.enemies.end()) {
        return;
    }
    turret.side = sideOf(turret.position, mark->position, turret.side);
    turret.firedAt = state.tick;
    loose(state, staff, bonuses,
          {.position = turret.position,
           .side = turret.side,
           .rangeLeft = line.reach.x,
           .damage = owner.damageWith(turret.staff),
           .owner = owner.seat,
           .source = Shot::Source::Turret});
}

} // namespace

void setUpTurret(State& state, const Hero& hero) {
    if (std::ssize(state.turrets) == State::maxTurrets) {
        state.turrets.erase(state.turrets.begin());
    }
    state.turrets.push_back({.id = state.newId(),
                             .position = state.room.slide(hero.position, along(hero.side, halfCell)),
                             .side = hero.side,
                             .owner = hero.seat,
                             .staff = hero.weapons.front(),
                             .until = state.tick + turretLifeTicks});
}

void runTurrets(State& state) {
    std::erase_if(state.turrets, [&](const Turret& turret) { return state.tick >= turret.until; });
    for (Turret& turret : state.turrets) {
        if (state.tick >= turret.firedAt + turretTicks) {
            fireIfLinedUp(state, turret);
        }
    }
}

} // namespace gridfire::expedition
