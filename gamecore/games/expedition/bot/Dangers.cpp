#include "gamecore/games/expedition/bot/Dangers.h"

#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"

namespace gridfire::expedition {
namespace {

constexpr int margin = 24;
constexpr int foresightTicks = 50;
constexpr int strideTicks = 4;
constexpr int maxStrides = 16;

bool canInterrupt(const State& state, const Hero& hero, const Creature& enemy) {
    return !enemy.kind().isBoss() && !enemy.kind().is(Nature::Armoured) &&
           kindOf(hero.weapons.front().item).strikes() && hero.readyAt + strideTicks < enemy.until &&
           wouldHit(state, hero, attackArea(state.room, hero, hero.position, hero.side), enemy);
}

bool isStillToCome(const Creature& enemy) {
    if (enemy.mode != Creature::Mode::Attacking || enemy.isOnOurSide()) {
        return enemy.mode == Creature::Mode::WindingUp && !enemy.isOnOurSide();
    }
    return enemy.nextMove().kind == Move::Kind::Charge || enemy.nextMove().kind == Move::Kind::Stream;
}

} // namespace

Area attackArea(const Room& room, const Hero& hero, Point from, Side side) {
    const ItemKind& kind = kindOf(hero.weapons.front().item);
    if (kind.strikes()) {
        return sweepOf(room, from, side, hero);
    }
    return Area::ahead(from, side, room.clearance(from, side, reachOf(hero)),
                       kindOf(kind.attack.missile.value_or(Missile::Arrow)).halfHeight);
}

bool wouldHit(const State& state, const Hero& hero, const Area& area, const Creature& enemy) {
    if (!enemy.canBeHit() || !area.touches(enemy.position, enemy.kind().radius - margin)) {
        return false;
    }
    const bool isMist =
        enemy.kind().is(Nature::Phantom) && enemy.isOnGuard(state.tick) && !kindOf(hero.weapons.front().item).strikes();
    return !isMist && !enemy.conditions.has(Condition::Warded);
}

void Dangers::add(const Area& area) {
    if (m_count < m_areas.size()) {
        m_areas[m_count++] = area;
    }
}

void Dangers::look(const State& state, const Hero& hero, int percent, int delayTicks) {
    // By when it began, so that an attack stays noticed or overlooked.
    const auto notices = [&](int id) {
        return Random(Random(state.seed).next() + (static_cast<Seed>(id) * maxSeats) + indexOf(hero.seat))
            .chance(percent, 100);
    };
    m_count = 0;
    for (const Creature& enemy : state.enemies) {
        const bool isSeen = enemy.mode == Creature::Mode::Attacking || state.tick >= enemy.since + delayTicks;
        if (enemy.mode == Creature::Mode::Keg) {
            add({enemy.position, kegReach});
        } else if (isStillToCome(enemy) && isSeen && notices(enemy.readyAt + enemy.id) &&
                   !canInterrupt(state, hero, enemy)) {
            forEachThreat(state.room, enemy, [this](const Area& area) { add(area); });
        }
    }
    for (const Shot& shot : state.shots) {
        if (!shot.owner && notices(shot.since)) {
            Shot behind = shot;
            behind.position = state.room.slide(shot.position, shot.pace().withLength(-footing), Gait::Flying);
            forEachOnWay(state.room, behind,
                         std::min(kindOf(shot.missile).speed * foresightTicks, shot.rangeLeft) + (2 * footing),
                         [this](const Area& area) { add(area); });
        }
    }
    if (percent > 0) {
        lookAtGround(state, hero);
    }
}

void Dangers::lookAtGround(const State& state, const Hero& hero) {
    for (const Patch& patch : state.patches) {
        if (!patch.owner) {
            add({patch.position, Patch::reach});
        }
    }
    for (const Cell step : cellsOf(hero.has(Bonus::SureFoot) ? Size() : Size{5, 5})) {
        const Cell cell{hero.position.cell().x + step.x - 2, hero.position.cell().y + step.y - 2};
        if (trapPhaseAt(state, cell) != TrapPhase::Resting) {
            add({centreOf(cell), state.room.at(cell) == symbol::vent ? ventReach : Offset{halfCell, halfCell}});
        }
    }
}

bool Dangers::threaten(Point point) const {
    return std::ranges::any_of(std::span(m_areas).first(m_count),
                               [&](const Area& area) { return area.touches(point, margin); });
}

std::optional<Heading> Dangers::wayOut(const Room& room, Point from) const {
    std::array<Point, headingCount> places{};
    places.fill(from);
    for (int stride = 0; stride < maxStrides; ++stride) {
        // Up and down first, which is how attacks are dodged.
        for (const int eighths : {0, 4, 1, 3, 5, 7, 2, 6}) {
            const Heading heading = allHeadings[eighths];
            places[eighths] = room.slide(places[eighths], heroPace.along(heading) * strideTicks);
            if (!threaten(places[eighths])) {
                return heading;
            }
        }
    }
    return std::nullopt;
}

} // namespace gridfire::expedition
