
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

using Mode = Enemy::Mode;

constexpr int droneSight = 5 * unitsPerCell;
/// From this far a gunner closes in on a tank that it sees.
constexpr int gunnerSight = 2 * gunnerRange;
/// A skimmer needs no clear line to notice a tank that is this near.
constexpr int skimmerEarshot = 10 * unitsPerCell;
constexpr int turretTicks = 3;
constexpr int diveRange = 4 * unitsPerCell;
constexpr int diveTicks = 75;
/// Further from home than this, one that roams tends to turn back.
constexpr int leashCells = 9;
/// Hunters keep this far from a tank that is safe, so that it has a chance when that ends.
constexpr int respectfulDistance = 3 * unitsPerCell;
constexpr int puzzledTicks = ticksPerSecond / 2;
/// A path is searched anew after this share of it: at every step near the goal, and less often far from it.
constexpr int pathShare = 6;
constexpr int maxPlannedSteps = 10;

/// What one enemy does next.
class Mind {
public:
    Mind(State& state, Enemy& enemy)
        : m_state(state), m_challenge(state.challenge), m_enemy(enemy), m_cell(enemy.position.cell()) {}

    void think() {
        m_enemy.velocity = {};
        if (m_state.tick < m_enemy.wakesAt) {
            return;
        }
        decide();
        if (m_enemy.isInWave()) {
            m_enemy.face(m_enemy.heading);
            return;
        }
        m_enemy.hull = m_enemy.velocity != Offset() ? m_enemy.heading : m_enemy.hull;
        const Tank* prey = m_state.preyInSight(m_enemy.position, gunnerRange);
        m_enemy.aim = prey != nullptr ? wayTo(*prey).heading() : m_enemy.hull;
    }

private:
    void decide() {
        if (m_enemy.isInWave()) {
            thinkInWave();
            return;
        }
        switch (m_enemy.species) {
        case Species::Drone:
            thinkAsDrone();
            break;
        case Species::Gunner:
            thinkAsGunner(m_challenge.gunnerPace());
            break;
        case Species::Chaser:
            hunt(m_challenge.chaserPace());
            break;
        case Species::Heavy:
            thinkAsGunner(Challenge::heavyPace());
            break;
        case Species::Skimmer:
            thinkAsSkimmer();
            break;
        }
    }

    void go(Heading way, Pace pace) {
        m_enemy.heading = way;
        m_enemy.velocity = pace.along(way);
    }

    /// As near to this way as it can, and through armour only if nothing else is open.
    void head(Heading wanted, Pace pace) {
        const int side = m_state.random.chance(1, 2) ? 1 : -1;
        int minToll = PathFinder::closed;
        for (const int eighths : turnsBySize) {
            const Heading way = turned(wanted, eighths * side);
            if (const int toll = m_state.maze.tollOf(m_cell, way, m_enemy.species); toll < minToll) {
                minToll = toll;
                go(way, pace);
            }
            if (minToll == 0) {
                return;
            }
        }
    }

    void roam(Pace pace) {
        Heading way = m_enemy.heading;
        if (m_state.random.chance(1, 4)) {
            const bool strays = m_enemy.maker != 0 && manhattanDistance(m_cell, m_enemy.home) > leashCells;
            way = strays && m_state.random.chance(2, 3) ? headingTo(m_cell, m_enemy.home)
                                                        : turned(way, m_state.random.between(-2, 2));
        }
        head(way, pace);
    }

    Offset wayTo(const Tank& tank) const { return tank.position - m_enemy.position; }

    void thinkAsDrone() {
        if (const Tank* prey = m_state.preyInSight(m_enemy.position, droneSight)) {
            head(wayTo(*prey).heading(), m_challenge.rammingPace());
        } else {
            roam(m_challenge.roamingPace());
        }
    }

    void thinkAsSkimmer() {
        const auto isNear = [this](const Tank& tank) {
            return tank.isInPlay() && wayTo(tank).length() <= skimmerEarshot;
        };
        if (std::ranges::any_of(m_state.tanks, isNear)) {
            hunt(m_challenge.chaserPace());
        } else {
            m_enemy.plan = 1;
            roam(m_challenge.roamingPace());
        }
    }

    /// A heavy tank fires a narrow fan of three.
    void fire(Offset way) {
        constexpr int fanSlope = 4;
        for (const int side : std::span(turnsBySize).first(m_enemy.species == Species::Heavy ? 3 : 1)) {
            const Offset aside{way.x - (side * way.y / fanSlope), way.y + (side * way.x / fanSlope)};
            m_state.shells.push_back({.id = m_state.newId(),
                                      .position = m_enemy.position,
                                      .velocity = aside.withLength(m_challenge.enemyShellSpeed()),
                                      .firedAt = m_state.tick});
        }
    }

    void thinkAsGunner(Pace pace) {
        const bool hasAimed = std::exchange(m_enemy.mode, Mode::Roams) == Mode::Aims;
        const Tank* prey = m_state.preyInSight(m_enemy.position, gunnerSight);
        if (prey == nullptr) {
            roam(pace);
            return;
        }
        const Offset way = wayTo(*prey);
        m_enemy.heading = way.heading();
        if (way.length() > gunnerRange) {
            head(way.heading(), pace);
        } else if (hasAimed) {
            fire(way);
            m_enemy.dueAt = m_state.tick + m_challenge.gunnerReloadTicks();
        } else if (m_state.tick >= m_enemy.dueAt) {
            m_enemy.mode = Mode::Aims;
            m_enemy.wakesAt = m_state.tick + m_challenge.aimTicks();
        }
    }

    /// Whether there is a way.
    bool follow(std::span<const Cell> goals, Pace pace) {
        const auto nextStep = [this] { return allHeadings[m_enemy.plan % headingCount]; };
        // A gate may have shut since the path was found.
        if (m_enemy.plan < headingCount ||
            m_state.maze.tollOf(m_cell, nextStep(), m_enemy.species) == PathFinder::closed) {
            m_enemy.plan = 1;
            if (!m_state.maze.findPath(m_state.finder, m_cell, goals, m_enemy.species)) {
                m_enemy.wakesAt = m_state.tick + puzzledTicks;
                return false;
            }
            const std::span<const Cell> path = m_state.finder.path();
            const int steps = static_cast<int>(path.size()) - 1;
            for (int step = std::min({steps, 1 + (steps / pathShare), maxPlannedSteps}); step > 0; --step) {
                m_enemy.plan = (m_enemy.plan * headingCount) + static_cast<int>(headingTo(path[step - 1], path[step]));
            }
        }
        if (m_enemy.plan >= headingCount) {
            go(nextStep(), pace);
            m_enemy.plan /= headingCount;
        }
        return true;
    }

    /// Whether there is a way to a tank.
    bool hunt(Pace pace) {
        std::array<Cell, maxSeats> goals;
        std::size_t count = 0;
        for (const Tank& tank : m_state.tanks) {
            if (!tank.isInPlay()) {
                continue;
            }
            if (m_state.isSafe(tank) && wayTo(tank).reach() < respectfulDistance) {
                return true;
            }
            goals[count++] = tank.position.cell();
        }
        return follow(std::span(goals).first(count), pace);
    }

    void thinkInWave() {
        const Tank* prey = m_state.preyInSight(m_enemy.position, gunnerRange);
        if (m_state.tick < m_enemy.dueAt) {
            if (m_cell != m_enemy.home) {
                follow(std::array{m_enemy.home}, m_challenge.swarmPace());
            } else if (prey != nullptr) {
                m_enemy.heading = wayTo(*prey).heading();
            }
        } else if (prey != nullptr && wayTo(*prey).length() <= diveRange) {
            m_enemy.mode = Mode::Dives;
            m_enemy.heading = wayTo(*prey).heading();
            m_enemy.velocity = wayTo(*prey).withLength(m_challenge.diveSpeed());
            m_enemy.dueAt = m_state.tick + diveTicks;
        } else {
            m_enemy.mode = Mode::Hunts;
            // One that has nobody to go for would hold up the next wave.
            m_enemy.isGone = !hunt(m_challenge.swarmPace());
        }
    }

    State& m_state;
    const Challenge& m_challenge;
    Enemy& m_enemy;
    Cell m_cell;
};

void move(State& state, Enemy& enemy) {
    if (enemy.mode == Mode::Dives) {
        enemy.isGone = state.tick >= enemy.dueAt;
    } else if (enemy.position.isCentred()) {
        Mind(state, enemy).think();
    }
    if (enemy.turret != enemy.aim && state.tick % turretTicks == 0) {
        enemy.turret = turned(enemy.turret, eighthsBetween(enemy.turret, enemy.aim) > 0 ? 1 : -1);
    }
    // Only a dive can end in a wall.
    const Point next = enemy.position + enemy.velocity;
    if (state.maze.struck(enemy.position, next) >= Block::Core) {
        enemy.isGone = true;
    } else {
        enemy.position = next;
    }
}

void ram(State& state, Enemy& enemy) {
    for (Tank& tank : state.tanks) {
        if ((tank.position - enemy.position).reach() < rammingReach && tank.isInPlay()) {
            harm(state, tank, Fate::Rammed);
            enemy.isGone = enemy.isGone || enemy.species == Species::Drone;
        }
    }
}

} // namespace

void moveEnemies(State& state) {
    for (Enemy& enemy : state.enemies) {
        move(state, enemy);
        ram(state, enemy);
        if (enemy.isGone) {
            state.note(Happening::Kind::SmallBlast, enemy.position);
        }
    }
    std::erase_if(state.enemies, [](const Enemy& enemy) { return enemy.isGone; });
}

} // namespace gridfire::tanks
