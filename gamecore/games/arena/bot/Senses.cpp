#include "gamecore/games/arena/bot/Senses.h"

#include "gamecore/games/arena/bot/Course.h"
#include "gamecore/games/arena/bot/Gatekeeping.h"
#include "gamecore/games/arena/bot/MonsterWatch.h"
#include "gamecore/games/arena/bot/Sight.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"

namespace gridfire::arena {
namespace {

/// A bot in the line of a rival's detonator hopes for the least of these times that lets it get out. With the last, it
/// hopes that the blast comes just then.
constexpr std::array detonatorHopes{14, 30, 46, 70, 71};
/// One whose detonator has waited for this long is in no hurry, and its lines can be crossed.
constexpr int staleDetonatorTicks = 4 * ticksPerSecond;
/// The time that it takes to put one more bomb.
constexpr int putTicks = 14;
constexpr int shieldMarginTicks = 24;
constexpr int spareTicks = 20;
/// How many steps a rival is taken to walk for a ploy, and from how far off that can matter.
constexpr int threatSteps = 3;
constexpr int menaceSteps = 8;
/// A teammate must be left this long to notice what the bot has done.
constexpr int teammateSlackSlots = 4;
constexpr int wearyForesightTicks = 10;
/// The fuse of a bomb that is no danger where it lies, unless a chain sets it off.
constexpr int unmindedTicks = 2 * horizonTicks;

int unitsOffCentre(const Player& player) {
    return std::abs(player.position.pastCentre(Direction::East)) +
           std::abs(player.position.pastCentre(Direction::South));
}

bool mayExplodeOnAHit(const BattleRules& rules) {
    return rules.slideHitsWall == Bump::Explode || rules.slideHitsBomb == Bump::Explode ||
           rules.slideHitsPlayer == Bump::Explode;
}

/// The seats whose fire does the player no harm.
SeatSet friendsOf(const State& state, const Player& player) {
    SeatSet friends;
    for (const Player& other : state.rules.hasFriendlyFire ? std::span<const Player>() : state.players) {
        if (state.spares(other.seat, player.seat)) {
            friends.insert(other.seat);
        }
    }
    return friends;
}

} // namespace

bool canPutBomb(const State& state, const Player& player) {
    return state.bombsOut(player.seat) < player.bombCount && state.hasBombsLeft(player) &&
           !player.suffers(Item::Jammed, state.tick);
}

Senses::Senses(const State& state, const Player& self, Skill skill)
    : m_state(state), m_self(self), m_profile(skillProfiles[static_cast<std::size_t>(skill)]), m_ring(state),
      m_forecast(state), m_reach(state.tiles.size()), m_threats(state) {
    m_rivals.reserve(maxSeats);
    m_teammates.reserve(maxSeats);
}

void Senses::lookRound(Nerve nerve) {
    m_nerve = nerve;
    m_answered.reset();
    m_rivals.clear();
    m_teammates.clear();
    m_detonatorHope = 0;
    for (const Player& player : m_state.players) {
        if (&player != &m_self && isSeenBy(m_state, player, m_self)) {
            (m_state.areAllies(player.seat, m_self.seat) ? m_teammates : m_rivals).push_back(&player);
        }
    }
    if (m_state.hasExtras) {
        m_isShutOut = !m_state.devices.gates.empty() && isShutOutByGates(m_state, m_self, m_reach);
        m_forecast.setKeys(m_state.partyOf(m_self));
    }
}

void Senses::settleDetonatorHope() {
    m_detonatorHope = detonatorHopes.front();
    const auto waitsForRival = [this](const Bomb& bomb) {
        return bomb.explodesAt == never && bomb.owner != kegOwner && bomb.owner != m_self.seat;
    };
    if (std::ranges::none_of(m_state.bombs, waitsForRival)) {
        return;
    }
    for (const int hope : detonatorHopes) {
        m_detonatorHope = hope;
        addDangers(m_self, Caution::Hopeful, BombAction::None, nullptr);
        solveForSelf();
        if (survives(m_forecast)) {
            return;
        }
    }
}

const Forecast& Senses::foresee(Caution caution, BombAction action, const Ploy* ploy) {
    const std::pair question{caution, action};
    if (ploy != nullptr || question != m_answered) {
        addDangers(m_self, caution, action, ploy);
        solveForSelf();
        m_answered = ploy == nullptr ? std::optional(question) : std::nullopt;
    }
    return m_forecast;
}

const Forecast& Senses::foreseeFor(const Player& other, BombAction action, const Ploy* ploy) {
    addDangers(other, Caution::Hopeful, action, ploy);
    m_forecast.solve(seenSpeedOf(other), other.invincibleUntil - m_state.tick);
    return m_forecast;
}

const Forecast& Senses::foreseeBlockade(BombAction action, std::span<const Ploy> ploys) {
    addDangers(m_self, Caution::Hopeful, action, nullptr);
    for (const Ploy& ploy : ploys) {
        m_forecast.addBlock(ploy.charge.spot, ploy.charge.arrivesIn);
    }
    solveForSelf();
    return m_forecast;
}

void Senses::addDangers(const Player& player, Caution caution, BombAction action, const Ploy* ploy) {
    if (caution == Caution::Hopeful && m_detonatorHope == 0) {
        settleDetonatorHope();
    }
    m_answered.reset();
    const bool keepsMargin = caution == Caution::Usual && m_profile.readsOpponents && m_nerve < Nerve::Reckless;
    m_forecast.reset(keepsMargin ? std::min(spareTicks, m_state.fuseTicks * spareTicks / usualFuseTicks) : 0,
                     friendsOf(m_state, player));
    const Bomb* kicked = ploy != nullptr ? ploy->kicked : nullptr;
    addBombs(caution, action, kicked);
    if (kicked != nullptr) {
        Charge start = ploy->charge;
        start.spot = kicked->cell();
        start.arrivesIn = ploy->beginsIn;
        addCourse(start, ploy->kick, kicked->isBouncy, caution);
    } else if (ploy != nullptr) {
        addCourse(ploy->charge, std::nullopt, false, caution);
    }
    const Cell here = m_self.cell();
    for (const Flame& flame : m_state.flames) {
        if (manhattanDistance(flame.cell, here) <= m_profile.sightSteps) {
            m_forecast.addFlame(flame);
        }
    }
    for (const Monster& monster : m_state.monsters) {
        if (manhattanDistance(monster.cell(), here) <= monsterSightSteps) {
            const int foresightTicks = caution == Caution::Usual ? m_profile.monsterForesightTicks : 0;
            foreseeMonster(m_state, monster, foresightTicks, m_forecast, m_reach);
        }
    }
    if (!m_ring.isCalm()) {
        m_ring.warn(m_forecast, here, m_profile.sightSteps + 2);
    }
    if (caution == Caution::Usual) {
        addGates(action);
    }
}

/// A gate may open and let fire through, or shut and cut off the way out from a new bomb.
void Senses::addGates(BombAction action) {
    for (const devices::Gate& gate : m_state.devices.gates) {
        if (manhattanDistance(gate.cell, m_self.cell()) > horizonSteps) {
            continue;
        }
        if (!gate.isOn) {
            m_forecast.addGap(gate.cell);
        } else if (action == BombAction::Put) {
            m_forecast.addBlock(gate.cell, 0);
        }
    }
}

void Senses::solveForSelf() {
    // One who becomes a ghost during a slide is carried into the wall that would have stopped it.
    if (m_self.isGhost(m_state.tick) && m_state.tiles[m_self.cell()].isSolid()) {
        m_forecast.addClosing(m_self.cell(), std::min(m_self.ghostUntil - m_state.tick, ticksPerSecond));
    }
    // A dropper who walks through fire feeds it, and would still be in it when the shield goes.
    const bool usesShield = !m_self.suffers(Item::Dropper, m_state.tick);
    m_forecast.solve(m_self.unitsPerTick(m_state.tick),
                     usesShield ? m_self.invincibleUntil - m_state.tick - shieldMarginTicks : 0,
                     m_self.isGhost(m_state.tick));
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

/// One who has a bomb out, or is about to put one, is on the alert and looks further.
int Senses::foresightTicks(BombAction action) const {
    if (m_nerve >= Nerve::Weary) {
        return m_nerve == Nerve::Weary ? wearyForesightTicks : 0;
    }
    return m_profile.foresightTicks * (action != BombAction::None || m_state.bombsOut(m_self.seat) > 0 ? 2 : 1);
}

/// A detonator may fire at any moment once all of its owner's bombs are out, so its lines are deadly from then on.
void Senses::timeDetonator(const Bomb& bomb, Caution caution, Charge& charge) const {
    const Player* owner = m_state.playerAt(bomb.owner);
    const int unput = owner != nullptr && !m_state.rules.bombs.secondKeyDetonates
                          ? owner->bombCount - m_state.bombsOut(bomb.owner)
                          : 0;
    const bool isStale =
        m_state.tick - bomb.putAt >= staleDetonatorTicks + (owner != nullptr ? owner->bombCount * 2 * putTicks : 0);
    const int hope =
        std::max(caution == Caution::Hopeful ? m_detonatorHope : 1, isStale ? detonatorHopes.back() - 1 : 1);
    charge.explodesIn = std::clamp(std::min(unput, maxKitCount) * putTicks, hope, longestSeenFuseTicks);
    charge.lastsTicks = hope == detonatorHopes.back() ? burnTicks : horizonTicks;
}

bool Senses::prefersSpecialBomb() const {
    return m_self.specialBombs > 0 && m_state.rules.bombs.specialKind != BombKind::Builder &&
           (m_state.tick / ticksPerSecond) % 2 == 0 && trickOf(m_state, m_self) == Trick::SpecialBomb;
}

/// Nobody knows how far a spark will go on, so the cells around it are taken to burn soon.
void Senses::addSpark(const Spark& spark) {
    constexpr int likelyGenerations = 6;
    const int steps = std::max(likelyGenerations - spark.generation, 2);
    for (const Cell offset : cellsOf({(2 * steps) + 1, (2 * steps) + 1})) {
        const Cell cell{spark.cell.x + offset.x - steps, spark.cell.y + offset.y - steps};
        const int distance = manhattanDistance(cell, spark.cell);
        if (distance <= steps && m_state.tileAt(cell).ground == Ground::Floor) {
            m_forecast.addDanger(cell, distance * ticksPerSlot, 2 * burnTicks);
        }
    }
}

/// What a bomb of a special kind does besides its blast is taken for fire that sets off no other bombs.
void Senses::addEffectsOf(const Bomb& bomb, int explodesIn, bool isNew) {
    const int from = std::min(explodesIn, longestSeenFuseTicks);
    const int to = from + burnTicks + afterglowTicksOf(bomb.kind);
    if (bomb.kind != BombKind::Plain && (bomb.owner != kegOwner || bomb.explodesAt != never)) {
        forEachCellAtRisk(m_state, bomb, isNew, [this, from, to](Cell cell) { m_forecast.addDanger(cell, from, to); });
    }
}

void Senses::addBombs(Caution caution, BombAction action, const Bomb* except) {
    const int foresight = foresightTicks(action);
    for (const Bomb& bomb : m_state.bombs) {
        const bool isMine = bomb.owner == m_self.seat;
        Charge charge = chargeOf(m_state, bomb);
        if (&bomb == except || (!isMine && bomb.kind == BombKind::Plain && isOutOfSight(bomb, charge.range))) {
            continue;
        }
        if (bomb.explodesAt == never && isMine) {
            charge.explodesIn = action == BombAction::Detonate ? 1 : usualFuseTicks;
        } else if (bomb.explodesAt == never && bomb.owner != kegOwner) {
            timeDetonator(bomb, caution, charge);
        }
        const bool isNoticed =
            isMine || (m_state.tick - bomb.putAt >= m_profile.reactionTicks && charge.explodesIn <= foresight);
        // A mortar's wait is as plain to see as a fuse: it began when the bomb came.
        if ((!isNoticed && !(bomb.sliding && mayExplodeOnAHit(m_state.rules))) ||
            bomb.firedAt - m_state.tick < charge.explodesIn) {
            // The bomb is still a link in the chains of those that the bot minds.
            charge.explodesIn = unmindedTicks;
            m_forecast.addBomb(charge);
        } else {
            addCourse(charge, bomb.sliding ? std::optional(bomb.heading) : std::nullopt, bomb.isBouncy, caution);
            if (bomb.kind != BombKind::Plain) {
                addEffectsOf(bomb, charge.explodesIn, false);
            }
        }
    }
    for (const Spark& spark : m_state.sparks) {
        addSpark(spark);
    }
    if (action == BombAction::Put && except != &m_newBomb) {
        addNewBomb(caution);
    }
}

void Senses::addNewBomb(Caution caution) {
    Charge charge = chargeOf(m_self, m_self.cell(), 0, m_state.fuseTicks + 1);
    if (m_state.hasTwists) {
        const BombRules& rules = m_state.rules.bombs;
        const BombKind kind = prefersSpecialBomb() ? rules.specialKind : rules.usualKind;
        charge.range = kind == BombKind::Surprise ? charge.range : rangeOfKind(kind, charge.range);
        addEffectsOf({.position = m_self.position, .range = charge.range, .kind = kind}, charge.explodesIn, true);
    }
    addCourse(charge, m_state.rules.bombs.slide, m_self.hasBouncy, caution);
    if (caution == Caution::Usual) {
        addBombsOfTwins();
    }
}

/// On a symmetric level two bots act in step. Each would put a bomb and run into the same corner, shut in by both.
void Senses::addBombsOfTwins() {
    constexpr int twinSteps = 2;
    for (const Player& other : m_state.livingPlayers()) {
        const bool isInStep = other.walking == m_self.walking && unitsOffCentre(other) == unitsOffCentre(m_self);
        if (isInStep && isSeenBy(m_state, other, m_self) &&
            manhattanDistance(other.cell(), m_self.cell()) == twinSteps &&
            m_state.bombsOut(other.seat) < other.bombCount) {
            m_forecast.addBomb(chargeOf(other, other.cell(), 0, std::min(m_state.fuseTicks + 1, longestSeenFuseTicks)));
        }
    }
}

/// Adds a bomb with all the cells that it will pass.
void Senses::addCourse(Charge start, std::optional<Direction> heading, bool isBouncy, Caution caution) {
    // Whoever steps in its way may stop it there. One may hope that nobody does, and that nobody steps aside either.
    const Bump onPlayer = m_state.rules.slideHitsPlayer;
    const bool mayBeStopped = caution == Caution::Usual && onPlayer == Bump::Stop && !isBouncy;
    CourseTracer tracer(m_state, {start.spot, heading, start.explodesIn - start.arrivesIn, !mayBeStopped, isBouncy});
    if (start.explodesIn > longestSeenFuseTicks && start.explodesIn < unmindedTicks + maxFuseTicks) {
        start.explodesIn = longestSeenFuseTicks;
        start.lastsTicks = horizonTicks;
    }
    for (Course left = tracer.course(); tracer.advance(); left = tracer.course()) {
        Charge passing = atEndOf(left, start);
        passing.arrivesIn = std::max(passing.arrivesIn - (slideTicksPerCell / 2), start.arrivesIn);
        const int leavesIn = start.arrivesIn + tracer.course().arrivesIn;
        passing.leavesIn = mayBeStopped ? never : leavesIn + slideTicksPerCell;
        m_forecast.addBomb(passing);
        if (onPlayer == Bump::Explode && left.arrivesIn > 0) {
            m_forecast.addDanger(passing.spot, passing.arrivesIn - slideTicksPerCell, leavesIn);
        }
    }
    Charge end = atEndOf(tracer.course(), start);
    end.explodesIn = tracer.course().isTakenAway ? unmindedTicks : end.explodesIn;
    m_forecast.addBomb(end);
}

void Senses::addThreatsOf(const Player& rival, BombAction action) {
    int readyIn = m_state.bombsOut(rival.seat) < rival.bombCount ? 0 : never;
    for (const Bomb& bomb : m_state.bombs) {
        readyIn = bomb.owner == rival.seat ? std::min(readyIn, bomb.explodesAt - m_state.tick) : readyIn;
    }
    const int speed = seenSpeedOf(rival);
    m_threats.walk(rival, m_nerve < Nerve::Daring ? threatSteps : 1, speed,
                   (unitsPerCell / speed) - std::clamp(rival.stunnedUntil - m_state.tick, 0, stunTicks));
    if (readyIn <= usualFuseTicks && rival.lastingCurse != Item::Jammed) {
        m_threats.addBombs(rival, readyIn);
    }
    if (!rival.canKick) {
        return;
    }
    for (const Bomb& bomb : m_state.bombs) {
        m_threats.addKicks(bomb);
    }
    if (action == BombAction::Put) {
        m_newBomb = {.owner = m_self.seat,
                     .position = centreOf(m_self.cell()),
                     .explodesAt = m_state.tick + m_state.fuseTicks,
                     .pierces = m_self.hasPierce,
                     .isBouncy = m_self.hasBouncy};
        m_threats.addKicks(m_newBomb);
    }
}

std::span<const Ploy> Senses::threats(BombAction action) {
    m_threats.clear();
    for (const Player* rival : m_rivals) {
        if (manhattanDistance(rival->cell(), m_self.cell()) <= menaceSteps) {
            addThreatsOf(*rival, action);
        }
    }
    if (m_self.suffers(Item::Dropper, m_state.tick)) {
        const int putIn = unitsPerCell / m_self.unitsPerTick(m_state.tick);
        for (const Direction way : allDirections) {
            if (const Cell cell = m_self.cell().next(way); m_state.tiles[cell].isWalkable()) {
                m_threats.add({.charge = chargeOf(m_self, cell, putIn, m_state.fuseTicks)});
            }
        }
    }
    return m_threats.list();
}

bool Senses::sparesTeam(BombAction action, const Ploy* ploy) {
    return std::ranges::all_of(m_teammates, [&](const Player* mate) {
        const Cell cell = mate->cell();
        const Forecast& before = foreseeFor(*mate, BombAction::None);
        const Timeline wasDeadly = before.deadly(cell);
        const bool couldLeave = holdsAt(before.survivable(cell), teammateSlackSlots);
        const Forecast& after = foreseeFor(*mate, action, ploy);
        return (after.deadly(cell) & ~wasDeadly) == 0 &&
               (!couldLeave || holdsAt(after.survivable(cell), teammateSlackSlots));
    });
}

int Senses::roomBeyond(Direction way) {
    const Cell here = m_self.cell();
    if (!m_state.tiles[here.next(way)].isWalkable()) {
        return 0;
    }
    m_reach.clear();
    m_reach.addSource(here.next(way));
    m_reach.spread([&](Cell cell) { return cell != here && m_state.tiles[cell].isWalkable(); }, ampleRoom);
    return std::min(static_cast<int>(m_reach.reached().size()), ampleRoom);
}

bool Senses::isStranded() {
    const Cell here = m_self.cell();
    m_reach.clear();
    m_reach.addSource(here);
    m_reach.spread([this](Cell cell) { return hasFooting(m_state.tiles[cell]); }, ampleRoom / 2);
    const std::span<const Cell> room = m_reach.reached();
    if (std::ssize(room) >= ampleRoom || m_reach.stepsTo(room.back()) == ampleRoom / 2) {
        return false;
    }
    const auto canOpenBox = [&](Cell bomb) {
        const auto isBox = [&](Direction way) { return m_state.tiles[bomb.next(way)].ground == Ground::Box; };
        const auto isRefuge = [&](Cell cell) {
            return (cell.x != bomb.x && cell.y != bomb.y) || manhattanDistance(cell, bomb) > m_self.range;
        };
        return std::ranges::any_of(allDirections, isBox) && std::ranges::any_of(room, isRefuge);
    };
    return std::ranges::none_of(room, canOpenBox);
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

bool Senses::hasCompany(int lineCells) const {
    return std::ranges::any_of(m_state.players, [&, here = m_self.cell()](const Player& player) {
        const Cell cell = player.cell();
        const int steps = cell.x == here.x || cell.y == here.y ? std::max(lineCells, companySteps) : companySteps;
        return &player != &m_self && isSeenBy(m_state, player, m_self) && manhattanDistance(cell, here) <= steps;
    });
}

bool Senses::isQuietAround(Cell cell, std::optional<Seat> butFor) const {
    const auto isWithin = [cell](int steps, Cell other) { return manhattanDistance(cell, other) <= steps; };
    const auto isThreat = [&](const Bomb& bomb) {
        const Cell at = bomb.cell();
        const bool leavesItsLines = bomb.sliding || bomb.kind != BombKind::Plain || beltOn(m_state.tiles[at].surface);
        if (leavesItsLines || (at.x != cell.x && at.y != cell.y)) {
            return leavesItsLines;
        }
        return bomb.owner != butFor && isWithin(seenRangeOf(m_state, bomb), at);
    };
    const auto isNear = [&](const Monster& monster) { return isWithin(monsterSightSteps, monster.cell()); };
    const auto isComing = [&](const Ray& ray) { return isWithin(ray.cellsLeft, ray.cell); };
    return std::ranges::none_of(m_state.bombs, isThreat) && std::ranges::none_of(m_state.monsters, isNear) &&
           std::ranges::none_of(m_state.rays, isComing) && m_state.sparks.empty() && !m_state.tiles[cell].hasFlame &&
           m_ring.isCalm();
}

} // namespace gridfire::arena
