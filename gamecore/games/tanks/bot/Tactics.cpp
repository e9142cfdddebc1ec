#include "gamecore/games/tanks/bot/Tactics.h"

#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/Directions.h"

namespace gridfire::tanks {
namespace {

/// How wide a berth it gives to what would hit it.
constexpr int berth = 45;

/// The way to shoot at an enemy that keeps its course, if one of the eight would hit.
std::optional<Heading> leadOn(const Maze& maze, const Tank& tank, const Enemy& enemy) {
    const Offset now = enemy.position - tank.position;
    const int turning = turnTicks * std::abs(eighthsBetween(tank.turret, now.heading()));
    const Point later = enemy.position + (enemy.velocity * (turning + (now.length() / (shellPace.straight + 10))));
    const Offset way = later - tank.position;
    const Heading aim = way.heading();
    const int along = isDiagonal(aim) ? (std::abs(way.x) + std::abs(way.y)) / 2 : way.reach();
    const Point nearest = tank.position + (Offset{deltaX(aim), deltaY(aim)} * along);
    const int tolerance = aim == tank.turret ? ownShellReach : ownShellReach - berth;
    return (nearest - later).reach() < tolerance && maze.hasLine(tank.position, nearest, Block::Nest)
               ? std::optional(aim)
               : std::nullopt;
}

struct Fixed {
    int distance = 0;
    /// It is a base, with a plate in the way.
    bool isArmoured = false;
};

/// The core, the nest or the mine that steady fire this way would get to.
std::optional<Fixed> fixedTarget(const Maze& maze, Point from, Heading aim, int range) {
    const Offset step = shellPace.along(aim);
    bool isArmoured = false;
    for (int flown = 0; flown < range; flown += shellPace.straight) {
        const Block block = maze.struck(from, from + step);
        if (block > Block::Core) {
            break;
        }
        if (block == Block::Core || block == Block::Nest ||
            (block == Block::Mine && flown < pullRange + unitsPerCell)) {
            return Fixed{flown, isArmoured && block == Block::Core};
        }
        isArmoured = isArmoured || block == Block::Armour;
        from = from + step;
    }
    return std::nullopt;
}

} // namespace

ActionSet Intent::keys(const Tank& tank) const {
    if (aim && tank.turret != *aim) {
        return tank.hull == *aim ? ActionSet() : keysFor(aim);
    }
    return keysFor(course) | (aim ? ActionSet{fireAction, holdAimAction} : ActionSet()) |
           (launches ? ActionSet{missileAction} : ActionSet());
}

std::optional<Target> findTarget(const State& state, const Tank& tank, int range) {
    std::optional<Target> best;
    int nearest = range;
    for (const Enemy& enemy : state.enemies) {
        if (const int distance = (enemy.position - tank.position).length(); distance < nearest) {
            if (const std::optional<Heading> aim = leadOn(state.maze, tank, enemy)) {
                best = {*aim, enemy.id, enemy.health > flankHits};
                nearest = distance;
            }
        }
    }
    const auto isNear = [&](const auto& each) { return (centreOf(each.cell) - tank.position).reach() < range; };
    // An enemy that is close comes first, since it moves.
    if (nearest < range / 2 ||
        (std::ranges::none_of(state.maze.bases, isNear) && std::ranges::none_of(state.maze.devices.nests, isNear) &&
         std::ranges::none_of(state.maze.mines, isNear))) {
        return best;
    }
    nearest = range;
    for (const Heading aim : allHeadings) {
        if (const std::optional<Fixed> fixed = fixedTarget(state.maze, tank.position, aim, nearest)) {
            // It keeps its last missile for a heavy tank.
            best = {.aim = aim, .isTough = fixed->isArmoured && tank.missiles > 1};
            nearest = fixed->distance;
        }
    }
    return best;
}

Dangers::Dangers(const State& state, const Tank& tank, int ticksAhead, int ticksToThink)
    : m_state(state), m_tank(tank), m_ticksAhead(ticksAhead), m_ticksToThink(ticksToThink) {
    for (const Shell& shell : state.shells) {
        if (!shell.owner) {
            consider({shell.id, shell.position, shell.velocity, enemyShellReach});
        }
    }
    for (const Fixture& mine : state.maze.mines) {
        consider({mine.id, centreOf(mine.cell), {}, rammingReach + berth});
    }
    for (const Enemy& enemy : state.enemies) {
        consider({enemy.id, enemy.position, enemy.velocity, rammingReach + berth});
    }
}

void Dangers::consider(const Threat& threat) {
    const int closing = (tankPace.straight + threat.velocity.reach()) * m_ticksAhead;
    if (m_count < m_threats.size() && (threat.position - m_tank.position).reach() < closing + threat.reach + berth &&
        m_state.maze.hasLine(threat.position, m_tank.position, Block::Breakable)) {
        m_threats[m_count++] = threat;
    }
}

int Dangers::riskOf(const Intent& intent, int doomed) const {
    constexpr int crashRisk = 1'000'000;
    Tank tank = m_tank;
    int risk = 0;
    for (int ahead = 1; ahead <= (m_count == 0 ? m_ticksToThink + 1 : m_ticksAhead); ++ahead) {
        const int tick = m_state.tick + ahead;
        if (isOfBase(drive(m_state.maze, tank, intent.keys(tank), tick)) && ahead <= m_ticksToThink + 1) {
            return crashRisk;
        }
        for (const Threat& threat : std::span(m_threats).first(tick < tank.safeUntil ? 0 : m_count)) {
            const int depth =
                threat.reach + berth - (threat.position + (threat.velocity * ahead) - tank.position).reach();
            if (depth > 0 && (threat.id != doomed || ahead <= turnTicks)) {
                risk += depth * (m_ticksAhead + 1 - ahead);
            }
        }
    }
    return risk;
}

} // namespace gridfire::tanks
