#include "gamecore/games/arena/bot/Senses.h"

#include "gamecore/games/arena/bot/Course.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/monsters/Abilities.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {
namespace {

/// How soon after putting a bomb one with a detonator may be out of its way and fire it.
constexpr int detonatorGraceTicks = 36;
constexpr int detonatorHopeTicks = 70;
constexpr int monsterSightSteps = 9;
constexpr int monsterCourseTicks = 100;
constexpr int shieldMarginTicks = ticksPerSecond;
constexpr int spareTicks = 20;
constexpr int opponentReachSteps = 3;
/// The fuse of a bomb that is no danger where it lies, unless a chain sets it off.
constexpr int unmindedTicks = 2 * horizonTicks;

int unitsOffCentre(const Player& player) {
    return std::abs(player.position.pastCentre(Direction::East)) +
           std::abs(player.position.pastCentre(Direction::South));
}

} // namespace

Senses::Senses(const State& state, const Player& self, Skill skill)
    : m_state(state), m_self(self), m_profile(skillProfiles[static_cast<std::size_t>(skill)]), m_forecast(state),
      m_reach(state.tiles.size()) {
    m_threats.reserve(state.players.size() * 4 * opponentReachSteps * opponentReachSteps);
}

const Forecast& Senses::foresee(Caution caution, BombAction action, const Threat* threat) {
    const std::tuple question{m_state.tick, caution, action};
    if (threat == nullptr && question == m_answered) {
        return m_forecast;
    }
    m_answered = threat == nullptr ? std::optional(question) : std::nullopt;
    m_forecast.reset(caution == Caution::Usual && m_profile.readsOpponents ? spareTicks : 0);
    addBombs(caution, action);
    for (const Cell here = m_self.cell(); const Flame& flame : m_state.flames) {
        if (manhattanDistance(flame.cell, here) <= m_profile.sightSteps) {
            m_forecast.addFlame(flame);
        }
    }
    for (const Monster& monster : m_state.monsters) {
        addMonster(monster, caution);
    }
    if (threat != nullptr) {
        m_forecast.addBomb(threat->cell, threat->range, threat->explodesIn, burnTicks, threat->putIn);
    }
    if (m_state.ring.closesAt - m_state.tick <= horizonTicks) {
        addRing();
    }
    // One who becomes a ghost during a slide is carried into the wall that would have stopped it.
    if (m_self.isGhost(m_state.tick) && m_state.tiles[m_self.cell()].isSolid()) {
        m_forecast.addClosing(m_self.cell(), std::min(m_self.ghostUntil - m_state.tick, ticksPerSecond));
    }
    // A dropper who walks through fire feeds it, and would still be in it when the shield goes.
    const bool usesShield = !m_self.suffers(Item::Dropper, m_state.tick);
    m_forecast.solve(m_self.unitsPerTick(m_state.tick),
                     usesShield ? m_self.invincibleUntil - m_state.tick - shieldMarginTicks : 0,
                     m_self.isGhost(m_state.tick));
    return m_forecast;
}

/// A bomb that could move, or set off another, is in sight however far off it is.
bool Senses::isOutOfSight(const Bomb& bomb, int range) const {
    const int across = std::abs(bomb.cell().x - m_self.cell().x);
    const int down = std::abs(bomb.cell().y - m_self.cell().y);
    const int stepsToFire = across + down - std::min(range, std::max(across, down));
    return stepsToFire > m_profile.sightSteps && !bomb.sliding &&
           std::ranges::none_of(m_state.bombs, [&](const Bomb& other) {
               const int units =
                   std::abs(other.position.x - bomb.position.x) + std::abs(other.position.y - bomb.position.y);
               return &other != &bomb && (other.position.x == bomb.position.x || other.position.y == bomb.position.y) &&
                      units <= range * unitsPerCell;
           });
}

void Senses::addBombs(Caution caution, BombAction action) {
    // One who has a bomb out, or is about to put one, is on the alert and looks further.
    const bool isAlert = action != BombAction::None || m_state.bombsOut(m_self.seat) > 0;
    const int foresightTicks = m_profile.foresightTicks * (isAlert ? 2 : 1);
    for (const Bomb& bomb : m_state.bombs) {
        // The HUD shows the owner's range; it does not show a curse that shortens it.
        const Player* owner = m_state.playerAt(bomb.owner);
        const int range = owner != nullptr ? owner->range : bomb.range;
        const bool isMine = bomb.owner == m_self.seat;
        if (!isMine && isOutOfSight(bomb, range)) {
            continue;
        }
        int explodesIn = bomb.explodesAt - m_state.tick;
        int lastsTicks = burnTicks;
        if (bomb.explodesAt == never) {
            const int mineIn = action == BombAction::Detonate ? 1 : m_state.fuseTicks;
            explodesIn = isMine ? mineIn : (caution == Caution::Hopeful ? detonatorHopeTicks : 1);
            lastsTicks = isMine || caution == Caution::Hopeful ? burnTicks : horizonTicks;
        }

        const bool isNoticed = bomb.owner != kegOwner && m_state.tick - bomb.putAt >= m_profile.reactionTicks &&
                               explodesIn <= foresightTicks;
        if (isMine || isNoticed) {
            addCourse(bomb, range, explodesIn, lastsTicks);
        } else {
            // The bomb is still a link in the chains of those that the bot minds.
            m_forecast.addBomb(bomb.cell(), range, unmindedTicks);
        }
    }
    if (action == BombAction::Put) {
        addCourse({.position = centreOf(m_self.cell())}, m_self.range, m_state.fuseTicks + 1, burnTicks);
        addBombsOfTwins();
    }
}

/// On a symmetric level two bots act in step. Each would put a bomb and run into the same corner, shut in by both.
void Senses::addBombsOfTwins() {
    constexpr int twinSteps = 2;
    for (const Player& other : m_state.livingPlayers()) {
        const bool isInStep = other.walking == m_self.walking && unitsOffCentre(other) == unitsOffCentre(m_self);
        if (isInStep && manhattanDistance(other.cell(), m_self.cell()) == twinSteps &&
            m_state.bombsOut(other.seat) < other.bombCount) {
            m_forecast.addBomb(other.cell(), other.range, m_state.fuseTicks + 1);
        }
    }
}

void Senses::addCourse(const Bomb& bomb, int range, int explodesIn, int lastsTicks) {
    // A mortar's wait is as plain to see as a fuse: it began when the bomb came.
    if (bomb.firedAt != never) {
        m_forecast.addBomb(bomb.cell(), range, bomb.firedAt - m_state.tick < explodesIn ? unmindedTicks : explodesIn,
                           lastsTicks);
        return;
    }
    // Anyone who steps in its way stops it there.
    const auto pass = [&](Spot each, int inTicks) { m_forecast.addBomb(each, range, explodesIn, burnTicks, inTicks); };
    const Course course =
        followBomb(m_state, bomb.cell(), bomb.sliding ? std::optional(bomb.heading) : std::nullopt, explodesIn, pass);
    m_forecast.addBomb(course.end, range, course.isTakenAway ? unmindedTicks : explodesIn, lastsTicks,
                       course.arrivesIn);
}

/// Adds the dangers that only a designer's own monsters have. Returns whether those are all that it has.
bool Senses::addOwnMonster(const Monster& monster) {
    const auto add = [this](Cell cell, int fromTick, int toTick) {
        if (m_state.tiles.size().contains(cell)) {
            m_forecast.addDanger(cell, fromTick, toTick);
        }
    };
    const bool aims = monster.doing == Monster::Doing::Aiming || monster.doing == Monster::Doing::WindingUp ||
                      monster.doing == Monster::Doing::Charging;
    const int strikesIn = std::max(monster.doingUntil - m_state.tick, 0);
    for (int lane = -monster.radius; lane <= monster.radius; ++lane) {
        for (int ahead = aims ? spitLength(m_state, monster, monster.facing, lane) : 0; ahead > 0; --ahead) {
            add(cellBefore(monster, monster.facing, ahead, lane), strikesIn, strikesIn + monsterCourseTicks);
        }
        for (const Direction way : monster.radius > 0 && monster.speed > 0 ? everyDirection : DirectionSet()) {
            add(cellBefore(monster, way, 1, lane), halfCell / monster.speed, monsterCourseTicks);
        }
    }
    if (monster.radius == 0 && monster.speed > 0) {
        return false;
    }
    for (const Cell cell : monster.coveredCells()) {
        add(cell, 0, monster.speed > 0 ? monsterCourseTicks : horizonTicks);
    }
    return true;
}

void Senses::addMonster(const Monster& monster, Caution caution) {
    if (manhattanDistance(monster.cell(), m_self.cell()) > monsterSightSteps) {
        return;
    }
    if (m_state.hasExtras && addOwnMonster(monster)) {
        return;
    }
    const int speed = monster.speed;
    const int ticksPerCell = unitsPerCell / speed;
    const auto canPass = [&](Cell cell) {
        return m_forecast.isOpen(cell) || (!monster.abilities.empty() && bears(m_state.tiles[cell], monster)) ||
               (monster.habit == Habit::Phaser && m_state.tiles[cell].isSolid());
    };

    const int past = monster.position.pastCentre(monster.facing);
    int entersIn = (-halfCell - past) / speed;
    for (Cell cell = monster.cell(); entersIn < monsterCourseTicks; entersIn += ticksPerCell) {
        m_forecast.addDanger(cell, entersIn, entersIn + (2 * ticksPerCell));
        cell = cell.next(monster.facing);
        if (!canPass(cell)) {
            break;
        }
    }
    if (caution == Caution::Hopeful) {
        return;
    }
    // It can turn only in the middle of a cell.
    const Cell turn =
        past > 0 && canPass(monster.cell().next(monster.facing)) ? monster.cell().next(monster.facing) : monster.cell();
    const int turnsIn = (turn == monster.cell() ? std::abs(past) : unitsPerCell - past) / speed;
    const int foresight = m_profile.monsterForesightTicks;
    m_reach.clear();
    m_reach.addSource(turn);
    m_reach.spread(canPass, (foresight - turnsIn + (ticksPerCell / 2)) / ticksPerCell);
    for (const Cell cell : m_reach.reached()) {
        m_forecast.addDanger(cell, turnsIn + (m_reach.stepsTo(cell) * ticksPerCell) - (ticksPerCell / 2), foresight);
    }
}

std::span<const Threat> Senses::threats() {
    m_threats.clear();
    for (const Player& opponent : m_state.livingPlayers()) {
        if (opponent.seat == m_self.seat ||
            manhattanDistance(opponent.cell(), m_self.cell()) > 2 * (opponentReachSteps + 1)) {
            continue;
        }
        int readyIn = m_state.bombsOut(opponent.seat) < opponent.bombCount ? 0 : never;
        for (const Bomb& bomb : m_state.bombs) {
            readyIn = bomb.owner == opponent.seat ? std::min(readyIn, bomb.explodesAt - m_state.tick) : readyIn;
        }
        if (readyIn > m_state.fuseTicks) {
            continue;
        }
        const int ticksPerCell = unitsPerCell / (opponent.hasSkates ? skateUnitsPerTick : walkUnitsPerTick);
        m_reach.clear();
        m_reach.addSource(opponent.cell());
        m_reach.spread([this](Cell cell) { return m_state.tiles[cell].isWalkable(); }, opponentReachSteps);
        for (const Cell cell : m_reach.reached()) {
            if (m_state.tiles[cell].isFree()) {
                const int putIn = std::max(readyIn, (m_reach.stepsTo(cell) - 1) * ticksPerCell);
                m_threats.push_back({cell, opponent.range, putIn,
                                     putIn + (opponent.hasDetonator ? detonatorGraceTicks : m_state.fuseTicks)});
            }
        }
    }
    if (m_self.suffers(Item::Dropper, m_state.tick)) {
        const int putIn = unitsPerCell / m_self.unitsPerTick(m_state.tick);
        for (const Direction way : allDirections) {
            if (const Cell cell = m_self.cell().next(way); m_state.tiles[cell].isWalkable()) {
                m_threats.push_back({cell, m_self.range, putIn, putIn + m_state.fuseTicks});
            }
        }
    }
    return m_threats;
}

int Senses::startSlot() const {
    return ((unitsOffCentre(m_self) / m_self.unitsPerTick(m_state.tick)) + (ticksPerSlot / 2)) / ticksPerSlot;
}

bool Senses::survivesStep(const Forecast& forecast, std::optional<Direction> step) const {
    const Cell cell = m_self.cell();
    const int start = startSlot();
    return step ? holdsAt(forecast.move(cell, *step).departures, start)
                : holdsAt(forecast.survivable(cell), start + 1) && !holdsAt(forecast.deadly(cell), start);
}

int Senses::closesIn(Spot spot) const {
    const Ring& ring = m_state.ring;
    const int closingsOff = m_state.tiles[spot].ring - ring.closed;
    if (ring.closesAt == never || closingsOff > 2) {
        return never;
    }
    // Only a tampered save has the closing in the past.
    return std::max(ring.closesAt - m_state.tick, 0) + (closingsOff == 2 ? countdownAfter(ring.countdownTicks) : 0);
}

bool Senses::isQuietAround(Cell cell) const {
    const auto isWithin = [cell](int steps, Cell other) { return manhattanDistance(cell, other) <= steps; };
    const auto isThreat = [&](const Bomb& bomb) {
        const Cell at = bomb.cell();
        if (bomb.sliding || (at.x != cell.x && at.y != cell.y)) {
            return bomb.sliding;
        }
        const Player* owner = m_state.playerAt(bomb.owner);
        return owner == nullptr || isWithin(owner->range, at);
    };
    const auto isCompany = [&](const Player& player) {
        return player.isAlive() && &player != &m_self && isWithin(companySteps, player.cell());
    };
    const auto isNear = [&](const Monster& monster) { return isWithin(monsterSightSteps, monster.cell()); };
    const auto isComing = [&](const Ray& ray) { return isWithin(ray.cellsLeft, ray.cell); };
    return std::ranges::none_of(m_state.players, isCompany) && std::ranges::none_of(m_state.bombs, isThreat) &&
           std::ranges::none_of(m_state.monsters, isNear) && std::ranges::none_of(m_state.rays, isComing) &&
           !m_state.tiles[cell].hasFlame && closesIn(cell) > horizonTicks;
}

void Senses::addRing() {
    const Cell self = m_self.cell();
    const int right = std::min(self.x + horizonSteps, m_state.tiles.size().width - 1);
    const int bottom = std::min(self.y + horizonSteps, m_state.tiles.size().height - 1);
    // The last ring leaves nowhere to go, and is no reason to give up.
    const int innermost = std::min(m_state.ring.closed + 2, m_state.ring.count - 1);
    for (int y = std::max(self.y - horizonSteps, 0); y <= bottom; ++y) {
        for (Cell cell{std::max(self.x - horizonSteps, 0), y}; cell.x <= right; ++cell.x) {
            const Tile& tile = m_state.tiles[cell];
            if (tile.ground < Ground::Wall && std::cmp_less_equal(tile.ring, innermost) &&
                tile.surface != Surface::Pit && closesIn(cell) <= horizonTicks) {
                m_forecast.addClosing(cell, closesIn(cell));
            }
        }
    }
}

} // namespace gridfire::arena
