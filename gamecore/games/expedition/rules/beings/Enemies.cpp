#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition {
namespace {

using enum Enemy::Mode;

constexpr int poisonPulseTicks = 30;
constexpr int streamPulseTicks = 6;
constexpr int thrownTicks = 12;
constexpr int thrownSpeed = 28;
constexpr int maxSummoned = 4;
/// A boss that cannot get into position for so long makes its move anyway.
constexpr int bossPatienceTicks = seconds(2);

int damageOf(const State& state, const Enemy& enemy) {
    return enemy.nextMove().damage * (3 + (2 * state.depth())) / 3;
}

/// Deeper down, enemies are quicker to strike and to strike again.
int hastened(const State& state, int ticks) {
    return ticks * (8 - std::min(state.depth(), 2)) / 8;
}

bool needsMending(const Enemy& healer, const Enemy& other) {
    return &other != &healer && other.canBeHit() && other.health < other.maxHealth &&
           (other.position - healer.position).length() <= healer.nextMove().reach;
}

bool hasUseForMove(const State& state, const Enemy& enemy) {
    if (enemy.nextMove().kind == Move::Kind::Mend) {
        return std::ranges::any_of(state.enemies, [&](const Enemy& other) { return needsMending(enemy, other); });
    }
    return enemy.nextMove().kind != Move::Kind::Summon ||
           std::ranges::count_if(state.enemies, &Enemy::isSummoned) < maxSummoned;
}

void passToNextMove(Enemy& enemy) {
    enemy.move = (enemy.move + 1) % static_cast<int>(enemy.kind().moves.size());
}

void shoot(State& state, const Enemy& enemy) {
    forEachLane(state.room, enemy, [&](Point from) {
        addUpTo(State::maxShots, state.shots,
                {.id = state.newId(),
                 .missile = enemy.nextMove().missile,
                 .position = from,
                 .side = enemy.side,
                 .rangeLeft = enemy.nextMove().reach,
                 .damage = damageOf(state, enemy),
                 .since = state.tick});
    });
}

void hitHeroesIn(State& state, const Enemy& enemy, const Area& area) {
    for (Hero& hero : state.heroes) {
        if (area.touches(hero.position)) {
            hit(state, hero, damageOf(state, enemy), Blow::Melee);
        }
    }
    if (enemy.kind().isBoss()) {
        breakBarrels(state, area);
    }
}

void summon(State& state, const Enemy& boss) {
    for (const int down : {-2, 2}) {
        const Cell cell =
            state.freeCellNear({boss.position.cell().x + signOf(boss.side), boss.position.cell().y + down});
        if (Enemy* raised = addEnemy(state, speciesNamed("skeleton").value(), cell)) {
            raised->isSummoned = true;
            raised->health = raised->maxHealth = (raised->health + 1) / 2;
            state.note(Happening::Kind::Summon, raised->position);
        }
    }
}

void mend(State& state, const Enemy& healer) {
    for (Enemy& other : state.enemies) {
        if (needsMending(healer, other)) {
            other.health = std::min(other.health + damageOf(state, healer), other.maxHealth);
            state.note(Happening::Kind::Heal, other.position);
        }
    }
}

void charge(State& state, Enemy& enemy) {
    const Point before = enemy.position;
    const int radius = enemy.kind().radius;
    hitHeroesIn(state, enemy, Area::ahead(enemy.position, enemy.side, radius, enemy.nextMove().halfHeight));
    enemy.position = state.room.slide(enemy.position, along(enemy.side, chargeSpeed));
    if (enemy.position == before) {
        state.note(Happening::Kind::Slam, enemy.position + along(enemy.side, radius));
        enemy.until = state.tick;
    }
}

/// One tick of the deed itself.
void act(State& state, Enemy& enemy) {
    const int age = state.tick - enemy.since;
    const Move::Kind kind = enemy.nextMove().kind;
    if (kind == Move::Kind::Charge) {
        charge(state, enemy);
    } else if (kind == Move::Kind::Stream ? age % streamPulseTicks != 0 : age > 0) {
        return;
    } else if (kind == Move::Kind::Strike) {
        forEachThreat(state.room, enemy, [&](const Area& area) {
            hitHeroesIn(state, enemy, area);
            if (enemy.kind().isBoss()) {
                state.note(Happening::Kind::Slam, area.centre);
            }
        });
    } else if (kind == Move::Kind::Summon) {
        summon(state, enemy);
    } else if (kind == Move::Kind::Mend) {
        mend(state, enemy);
    } else {
        shoot(state, enemy);
    }
}

void hunt(State& state, Enemy& enemy) {
    const Hero* target = chooseTarget(state, enemy);
    if (target == nullptr) {
        enemy.isMoving = false;
        return;
    }
    if (!hasUseForMove(state, enemy)) {
        passToNextMove(enemy);
    }
    enemy.side = sideOf(enemy.position, target->position, enemy.side);
    const bool isBoss = enemy.kind().isBoss();
    const bool isPlaced = isInPosition(state, enemy, *target);
    if (state.tick >= enemy.readyAt + (isPlaced ? 0 : bossPatienceTicks) && (isPlaced || isBoss)) {
        const int windupTicks = enemy.nextMove().windupTicks;
        enemy.begin(WindingUp, state.tick, isBoss ? windupTicks : hastened(state, windupTicks));
        // Near enough to be reached in time, and far enough that the hero has to move.
        const int row = target->position.cell().y;
        const int height = state.room.size().height;
        const int aside = row < 4 || (row < height - 4 && state.random.chance(1, 2)) ? 3 : -3;
        enemy.gapRow = std::clamp(row + aside, 1, height - 2);
    } else if ((isPlaced && enemy.nextMove().kind == Move::Kind::Strike) || (isBoss && state.tick < enemy.readyAt)) {
        enemy.isMoving = enemy.isGoingRound = false;
    } else if (state.tick >= enemy.chilledUntil || state.tick % 2 == 0) {
        steer(state, enemy, *target);
    }
}

/// What the special has thrown back may go over the edge of a pit.
void tumble(State& state, Enemy& enemy) {
    const Offset way = along(opposite(enemy.side), thrownSpeed);
    const Point ahead = enemy.position + way + along(opposite(enemy.side), footing);
    if (!enemy.kind().flies() && state.room.at(ahead) == symbol::pit) {
        slay(state, enemy);
        enemy.until = state.tick;
        state.note(Happening::Kind::Fall, centreOf(ahead.cell()));
    } else {
        enemy.position = state.room.slide(enemy.position, way, enemy.kind().flies() ? Gait::Flying : Gait::Walking);
    }
}

void endMode(State& state, Enemy& enemy) {
    if (enemy.mode == WindingUp) {
        enemy.begin(Attacking, state.tick, enemy.nextMove().activeTicks);
    } else if (enemy.mode == Keg) {
        explodeKeg(state, enemy);
    } else {
        const bool hasAttacked = enemy.mode == Attacking;
        enemy.readyAt =
            state.tick + (hasAttacked ? hastened(state, enemy.nextMove().restTicks) / (enemy.isFurious() ? 4 : 1) : 0);
        if (hasAttacked) {
            passToNextMove(enemy);
        }
        enemy.begin(Walking, state.tick, 0);
    }
}

void run(State& state, Enemy& enemy) {
    if (enemy.canBeHit() && state.tick <= enemy.poisonedUntil && state.tick % poisonPulseTicks == 0) {
        wound(state, enemy, enemy.poisonDamage, enemy.hurtBy);
    }
    if (enemy.isHostile() && enemy.mode != Walking && state.tick >= enemy.until) {
        endMode(state, enemy);
    }
    if (enemy.mode == Walking) {
        hunt(state, enemy);
    } else if (enemy.mode == Attacking) {
        act(state, enemy);
    } else if (enemy.mode == Down && state.tick < enemy.since + thrownTicks) {
        tumble(state, enemy);
    }
}

} // namespace

void runEnemies(State& state) {
    // By number, since a lich adds to the list.
    for (std::size_t index = 0, count = state.enemies.size(); index < count; ++index) {
        run(state, state.enemies[index]);
    }
    std::erase_if(state.enemies, [&](const Enemy& enemy) {
        const bool isOver = !enemy.isHostile() && state.tick >= enemy.until;
        if (isOver && enemy.mode == Calm) {
            state.note(Happening::Kind::Blink, enemy.position);
        }
        return isOver;
    });
}

} // namespace gridfire::expedition
