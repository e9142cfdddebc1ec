#include "gamecore/games/expedition/bot/Dangers.h"

#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Using.h"

namespace gridfire::expedition {
namespace {

constexpr int margin = 24;
constexpr int foresightTicks = 50;
constexpr int strideTicks = 4;
constexpr int maxStrides = 16;

bool canInterrupt(const State& state, const Hero& hero, const Enemy& enemy) {
    const Ware& weapon = hero.weapons.front();
    return !enemy.kind().isBoss() && kindOf(weapon.item).power == Power::Strike &&
           hero.readyAt + strideTicks < enemy.until && wouldHit(state.room, hero.position, hero.side, weapon, enemy);
}

bool isStillToCome(const Enemy& enemy) {
    const Move::Kind kind = enemy.nextMove().kind;
    return enemy.mode == Enemy::Mode::WindingUp ||
           (enemy.mode == Enemy::Mode::Attacking && (kind == Move::Kind::Charge || kind == Move::Kind::Stream));
}

} // namespace

bool wouldHit(const Room& room, Point from, Side side, const Ware& weapon, const Enemy& enemy) {
    const ItemKind& kind = kindOf(weapon.item);
    const Area area = kind.power == Power::Strike
                          ? sweepOf(room, from, side, weapon)
                          : Area::ahead(from, side, room.clearance(from, side, kind.attack.reach),
                                        kindOf(kind.attack.missile).halfHeight);
    return enemy.canBeHit() && area.touches(enemy.position, enemy.kind().radius - margin);
}

void Dangers::add(const Area& area) {
    if (m_count < m_areas.size()) {
        m_areas[m_count++] = area;
    }
}

void Dangers::look(const State& state, const Hero& hero, int percent, int delayTicks) {
    // By when it began, so that an attack stays noticed or overlooked.
    const auto notices = [&](int id) {
        return Random(static_cast<Seed>(id) * maxSeats + indexOf(hero.seat)).chance(percent, 100);
    };
    m_count = 0;
    for (const Enemy& enemy : state.enemies) {
        const bool isSeen = enemy.mode == Enemy::Mode::Attacking || state.tick >= enemy.since + delayTicks;
        if (enemy.mode == Enemy::Mode::Keg) {
            add({enemy.position, kegReach});
        } else if (isStillToCome(enemy) && isSeen && notices(enemy.readyAt + enemy.id) &&
                   !canInterrupt(state, hero, enemy)) {
            forEachThreat(state.room, enemy, [this](const Area& area) { add(area); });
        }
    }
    for (const Shot& shot : state.shots) {
        if (const MissileKind& kind = kindOf(shot.missile); !shot.owner && notices(shot.since)) {
            add(Area::ahead(shot.position + along(shot.side, -footing), shot.side,
                            (kind.speed * foresightTicks) + footing, kind.halfHeight));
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
