#include "gamecore/games/arena/solver/MoveFinder.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"
#include "gamecore/games/arena/solver/Surroundings.h"

namespace gridfire::arena::solver {
namespace {

using Kind = Move::Kind;

namespace doubts {
constexpr int urgent = -100;
constexpr int advised = 0;
constexpr int likely = 6;
constexpr int possible = 14;
constexpr int remote = 40;
constexpr int wild = 80;
} // namespace doubts

} // namespace

MoveFinder::MoveFinder(const State& dealt, const Style& style, const Estimator& estimator, Effort& effort)
    : m_style(style), m_estimator(estimator), m_effort(effort), m_random(style.seed),
      m_hasClockwork(!dealt.devices.timers.empty() || !dealt.devices.relays.empty() || !dealt.plan->belts.empty() ||
                     dealt.ring.closesAt != never),
      m_walks(dealt.tiles.size()), m_threats(dealt.tiles.size()), m_sitters(dealt.tiles.size()),
      m_entered(dealt.tiles.size()) {}

std::vector<Candidate> MoveFinder::find(const State& state) {
    constexpr std::ptrdiff_t mostMoves = 250;
    m_state = &state;
    m_hasFire = isFireAbout(state);
    m_hasRoamers = hasRoamers(state) || (m_style.isThorough() && !state.monsters.empty());
    m_sitters.clear();
    for (const Monster& monster : state.monsters) {
        if (monster.speed == 0) {
            m_sitters.addSource(monster.cell());
        }
    }
    m_found.clear();
    markThreats(state, m_threats);
    for (const Player& player : std::span(state.players).first(m_style.movers)) {
        m_player = &player;
        addMovesOf(player);
    }
    std::ranges::stable_sort(m_found, std::greater{}, &Candidate::doubt);
    return {m_found.end() - std::min(std::ssize(m_found), mostMoves), m_found.end()};
}

void MoveFinder::add(int doubt, Cell cell, Kind kind, Direction way, int amount) {
    // A long walk is more likely to run into a monster.
    const int steps = m_walks.reaches(cell) ? m_walks.stepsTo(cell) : 0;
    const int noise = m_style.seed == 0 ? 0 : m_random.below(3);
    m_found.push_back({Move::at(cell, kind, m_player->seat, way, amount),
                       doubt + (doubt < 0 ? 0 : noise + std::min(steps / (m_hasRoamers ? 2 : 3), doubts::possible))});
}

void MoveFinder::addMovesOf(const Player& player) {
    m_walks.clear();
    if (!player.isAlive()) {
        if (player.isInPlay()) {
            add(doubts::advised, player.cell(), Kind::Hide);
        }
        return;
    }
    if (isSkidding(*m_state, player)) {
        m_walks.addSource(player.cell());
        add(doubts::urgent, player.cell(), Kind::Skid);
        add(doubts::possible, player.cell(), Kind::Step, player.facing);
        addBombs();
        return;
    }
    findWalks(*m_state, player, m_walks);
    m_effort.spend(std::ssize(m_walks.reached()) * (6 + std::min(player.range, maxLevelSide)));
    // A player who only waits for the fire may still do so on a plate.
    const bool onlyWaits = addHiding() && m_style.isTidy() && !isWorthRunningOn();
    m_entered.clear();
    for (const Cell cell : m_walks.reached()) {
        for (const Direction way : allDirections) {
            if (!onlyWaits || (m_state->plan->has(cell.next(way), Fixture::Kind::Plate) &&
                               m_state->bombsOut(player.seat) > 0 && m_state->tiles[cell.next(way)].isFree())) {
                addStep(cell, way);
            }
        }
    }
    if (onlyWaits) {
        return;
    }
    addSingleSteps();
    addBombs();
    addTricks();
    addLures();
    addWaiting();
}

/// Whether a player's bomb may do more than go off where it lies, while the player is somewhere else.
bool MoveFinder::isWorthRunningOn() const {
    const auto isThreatened = [&](Cell cell) { return m_threats.reaches(cell); };
    return std::ranges::any_of(m_state->bombs, [&](const Bomb& bomb) {
        const bool holds = m_state->plan->has(bomb.cell(), Fixture::Kind::Plate) ||
                           m_state->plan->has(bomb.cell(), Fixture::Kind::Gate);
        const bool shutsAGate = std::ranges::any_of(m_state->devices.switches, isThreatened, &devices::Switch::cell) &&
                                std::ranges::any_of(m_state->devices.gates, &devices::Gate::isOn);
        return bomb.owner < kegOwner &&
               (holds || shutsAGate || m_player->hasDetonator || m_player->canPunch ||
                ((m_player->canKick || m_player->canThrow) && bomb.cell() == m_player->cell()));
    });
}

void MoveFinder::addTricks() {
    constexpr int mostTeleports = 8;
    const Item carried = m_player->mount != Item::None ? m_player->mount : m_player->gadget;
    // Each teleport goes somewhere else, so a few in a row are worth trying even if the first is of no use.
    for (int count = 1; carried == Item::Teleport && count <= mostTeleports; ++count) {
        add(doubts::likely + count, m_player->cell(), Kind::Trick, m_player->facing, count);
    }
    if (carried == Item::None && !m_player->canPunch) {
        return;
    }
    for (const Cell cell : m_walks.reached()) {
        for (const Direction way : allDirections) {
            addTrick(cell, way);
        }
    }
}

void MoveFinder::addTrick(Cell from, Direction way) {
    const Cell ahead = from.next(way);
    const Item carried = m_player->mount != Item::None ? m_player->mount : m_player->gadget;
    std::optional<Cell> target;
    if ((m_player->canPunch && m_state->tiles[ahead].hasBomb) ||
        (carried == Item::Ram && m_state->tiles[ahead].ground == Ground::Box)) {
        target = ahead;
    } else if (carried == Item::Hare) {
        target = jumpTarget(*m_state, from, way);
        target = target && !m_walks.reaches(*target) ? target : std::nullopt;
    } else if (carried == Item::Toad || carried == Item::Pump) {
        target = tongueTarget(*m_state, from, way);
    }
    if (target) {
        add(m_estimator.adviceOn(*target).isOnTheWay ? doubts::advised : doubts::likely, from, Kind::Trick, way, 1);
    }
}

void MoveFinder::addLures() {
    for (const Monster& monster : m_state->monsters) {
        for (const Direction way : liesInWait(monster) && !m_hasFire ? everyDirection : DirectionSet()) {
            forCellsInSight(*m_state, monster, way, [&](Cell cell) {
                if (m_walks.reaches(cell)) {
                    add(doubts::likely, cell, Kind::Lure);
                }
            });
        }
    }
}

/// Adds a push or a kick. A tidy search does not know where in a room the others stand, so it tries each place that
/// makes a difference: beside the pusher, around where a block comes to lie, and all along the lane of a keg.
void MoveFinder::addShove(int doubt, Cell from, Direction way) {
    add(doubt, from, Kind::Step, way);
    if (!m_style.isTidy() || m_style.movers == 1) {
        return;
    }
    const Candidate plain = m_found.back();
    const Cell beyond = from.next(way, 2);
    std::vector<Cell> places{from};
    if (m_state->tiles[from.next(way)].hasBomb) {
        for (Cell cell = beyond.next(way); m_state->tiles[cell].isOpen(); cell = cell.next(way)) {
            places.push_back(cell);
        }
    } else {
        places.insert(places.end(),
                      {beyond.next(way), beyond.next(clockwise(way)), beyond.next(opposite(clockwise(way)))});
    }
    for (const Player& other : std::span(m_state->players).first(m_style.movers)) {
        for (const Cell place : places) {
            if (other.isAlive() && other.seat != m_player->seat && other.cell() != place &&
                isUneventful(*m_state, other, place)) {
                const bool stopsOnPlate = place != from && m_estimator.adviceOn(place.next(opposite(way))).wantsWeight;
                Candidate& helped = m_found.emplace_back(plain);
                helped.move.helper = {other.seat, Move::Place::of(place)};
                helped.doubt = stopsOnPlate ? doubts::advised : plain.doubt + 2;
            }
        }
    }
}

void MoveFinder::addStep(Cell from, Direction way) {
    const Cell to = from.next(way);
    const Tile& tile = m_state->tiles[to];
    if (!canEnter(*m_state, *m_player, to)) {
        addStepAgainst(from, way);
        return;
    }
    const bool isGate = m_state->plan->has(to, Fixture::Kind::Gate);
    if ((!isGate && isUneventful(*m_state, *m_player, to)) || tile.hasFlame ||
        (m_entered.reaches(to) && tile.surface != Surface::Ice)) {
        return;
    }
    m_entered.addSource(to);
    const Advice& advice = m_estimator.adviceOn(to);
    if (tile.surface == Surface::Pit) {
        if (m_player->lives > 1) {
            add(doubts::wild, from, Kind::Step, way);
        }
    } else if ((advice.isOnTheWay && to != m_player->cell()) || advice.wantsWeight) {
        add(doubts::advised, from, Kind::Step, way);
    } else {
        add(isCurse(tile.item) || tile.item == Item::Poison
                ? doubts::wild
                : (isTreasure(tile.item) ? doubts::likely : doubts::possible),
            from, Kind::Step, way);
    }
}

void MoveFinder::addStepAgainst(Cell from, Direction way) {
    const Cell to = from.next(way);
    const Tile& tile = m_state->tiles[to];
    if (tile.hasBomb && m_player->canKick && m_state->tiles[to.next(way)].isOpen()) {
        addShove(doubts::likely, from, way);
    }
    if (tile.ground != Ground::Wall || m_state->plan->terrain[to] == symbol::wall) {
        return;
    }
    const Advice& advice = m_estimator.adviceOn(to);
    const int doubt = advice.isOnTheWay ? doubts::advised : doubts::possible;
    m_effort.spend(std::ssize(m_state->blocks) + std::ssize(m_state->doors));
    if (blockOn(*m_state, to) != nullptr) {
        if (m_state->tiles[to.next(way)].isOpen()) {
            addShove(advice.pushes.contains(way) ? doubts::advised : std::max(doubt, doubts::likely), from, way);
        }
    } else if (const Door* door = doorOn(*m_state, to)) {
        if (m_state->partyOf(*m_player).keysOf(door->colour) > 0) {
            add(doubt, from, Kind::Step, way);
        }
    } else if (m_state->plan->has(to, Fixture::Kind::Gate)) {
        if (m_hasClockwork || m_hasFire || m_hasRoamers) {
            add(doubt + 1, from, Kind::Queue, way);
        }
        // From here the player is through at once when another opens it.
        if (m_style.movers > 1 && from != m_player->cell()) {
            add(doubt + doubts::likely, from, Kind::Pause, way, 1);
        }
    }
}

/// These thread between monsters, and make room for another player.
void MoveFinder::addSingleSteps() {
    const Cell here = m_player->cell();
    const bool isOnSomething = !isUneventful(*m_state, *m_player, here) && !m_state->tiles[here].hasBomb;
    const bool isWanted = m_hasRoamers || m_style.isThorough() || m_style.movers > 1;
    if (!isOnSomething && (!isWanted || m_style.isTidy())) {
        return;
    }
    for (const Direction way : allDirections) {
        if (const Cell to = here.next(way); isUneventful(*m_state, *m_player, to)) {
            const int doubt = m_estimator.adviceOn(to).isOnTheWay ? doubts::advised + 2 : doubts::likely;
            add(m_hasRoamers ? doubt : doubts::remote, here, Kind::Step, way);
        }
    }
}

bool MoveFinder::canPut() const {
    return m_state->bombsOut(m_player->seat) < m_player->bombCount && m_style.bombsLeft(*m_state) > 0 &&
           !m_player->suffers(Item::Jammed, m_state->tick);
}

void MoveFinder::addBombs() {
    const Cell here = m_player->cell();
    if (m_player->canThrow && m_state->tiles[here].hasBomb) {
        for (const Direction way : allDirections) {
            add(doubts::advised, here, Kind::Throw, way);
        }
    }
    if (m_state->obstaclesOut(m_player->seat) < m_player->obstacleCount && m_style.isThorough()) {
        add(doubts::remote, here, Kind::Build);
    }
    if (!canPut()) {
        return;
    }
    const int forMore = m_hasFire && !m_player->hasDetonator ? doubts::possible : 0;
    for (const Cell cell : m_walks.reached()) {
        if (const auto doubt = m_state->tiles[cell].isFree() ? doubtOfBomb(cell) : std::nullopt) {
            add(*doubt + forMore, cell, Kind::Put);
        }
    }
    if (m_state->plan->has(here, Fixture::Kind::Plate) && m_state->tiles[here].isFree()) {
        for (const Direction way : allDirections) {
            if (canEnter(*m_state, *m_player, here.next(way))) {
                add(doubts::remote, here, Kind::PutLate, way);
            }
        }
    }
}

MoveFinder::Hits MoveFinder::hitsFrom(Cell cell) const {
    const Plan& plan = *m_state->plan;
    Hits hits;
    const auto count = [&](Cell hit) {
        const Tile& tile = m_state->tiles[hit];
        if (tile.ground == Ground::Box || tile.hasBomb || plan.has(hit, Fixture::Kind::Switch) ||
            plan.has(hit, Fixture::Kind::Nest) || m_sitters.reaches(hit)) {
            ++(m_estimator.adviceOn(hit).wantsFire && !m_threats.reaches(hit) ? hits.wanted : hits.others);
        }
    };
    const int range = m_player->lastingCurse == Item::Weak ? m_player->rangeAt(m_state->tick) : m_player->range;
    forCellsInBlast(*m_state, cell, range, count, m_player->hasPierce);
    return hits;
}

/// Whether a bomb could be kicked or thrown from this cell to one that is out of reach, and where it does something.
bool MoveFinder::isGoodForSending(Cell cell) const {
    const auto isGoodEnd = [&](Cell end) {
        const Hits hits = hitsFrom(end);
        return m_state->plan->has(end, Fixture::Kind::Plate) ||
               (!m_walks.reaches(end) && hits.wanted + hits.others > 0);
    };
    return std::ranges::any_of(allDirections, [&](Direction way) {
        Cell kicked = cell;
        while (m_player->canKick && m_state->tiles[kicked.next(way)].isWalkable() &&
               !m_sitters.reaches(kicked.next(way))) {
            kicked = kicked.next(way);
        }
        Cell thrown = cell.next(way, throwCells);
        while (m_player->canThrow && m_state->tiles.size().contains(thrown) && !m_state->tiles[thrown].isOpen()) {
            thrown = thrown.next(way);
        }
        m_effort.spend(m_player->range + manhattanDistance(cell, kicked));
        return (kicked != cell && m_walks.reaches(cell.next(opposite(way))) && isGoodEnd(kicked)) ||
               (m_player->canThrow && m_state->tileAt(thrown).isWalkable() && isGoodEnd(thrown));
    });
}

std::optional<int> MoveFinder::doubtOfBomb(Cell cell) const {
    const Plan& plan = *m_state->plan;
    const auto [wanted, others] = hitsFrom(cell);
    if (wanted > 0 || m_estimator.adviceOn(cell).wantsWeight) {
        return doubts::advised + (wanted > 1 ? 0 : 3);
    }
    const bool canSend = m_player->canKick || m_player->canThrow || m_player->canPunch;
    if (canSend && isGoodForSending(cell)) {
        return doubts::likely;
    }
    if (const std::optional<int> doubt = doubtOfAmbush(cell)) {
        return doubt;
    }
    const Surface surface = m_state->tiles[cell].surface;
    if (others > 0 || plan.has(cell, Fixture::Kind::Plate) || plan.has(cell, Fixture::Kind::Gate) ||
        movesBombs(surface) || beltOn(surface)) {
        return doubts::possible;
    }
    // A detonator works only once all bombs are out.
    if (m_player->hasDetonator && m_hasFire && m_walks.stepsTo(cell) <= 2) {
        return doubts::advised;
    }
    if (canSend && !m_style.isTidy()) {
        return doubts::remote;
    }
    return m_style.isThorough() ? std::optional(doubts::wild) : std::nullopt;
}

std::optional<int> MoveFinder::doubtOfAmbush(Cell cell) const {
    constexpr int mostSteps = 3;
    constexpr int nearCells = 6;
    if (!m_hasRoamers || m_walks.stepsTo(cell) > mostSteps) {
        return std::nullopt;
    }
    const auto isNear = [cell](Cell other) { return manhattanDistance(cell, other) <= nearCells; };
    if (std::ranges::any_of(m_estimator.prey(), isNear)) {
        return doubts::advised + (2 * m_walks.stepsTo(cell));
    }
    if (std::ranges::any_of(m_state->monsters, isNear, &Monster::cell)) {
        return doubts::possible + (2 * m_walks.stepsTo(cell));
    }
    return cell == m_player->cell() ? std::optional(doubts::remote) : std::nullopt;
}

bool MoveFinder::addHiding() {
    if (!m_hasFire) {
        return false;
    }
    const Cell here = m_player->cell();
    const bool isBomber = m_state->bombsOut(m_player->seat) > 0;
    const bool areOthersSafe = std::ranges::none_of(m_state->livingPlayers(), [&](const Player& other) {
        return other.seat != m_player->seat && indexOf(other.seat) < m_style.movers && m_threats.reaches(other.cell());
    });
    int doubt =
        (isBomber || m_threats.reaches(here) || !m_hasRoamers) && areOthersSafe ? doubts::urgent : doubts::likely;
    // It matters on which side of the bomb the player ends up, so each way off this cell gets a hiding place.
    DirectionSet sides;
    bool isAnySafe = false;
    std::vector<Direction> steps;
    constexpr int mostSteps = 12;
    for (const Cell cell : m_walks.reached()) {
        if (m_threats.reaches(cell) || beltOn(m_state->tiles[cell].surface) || m_walks.stepsTo(cell) > mostSteps) {
            continue;
        }
        if (std::exchange(isAnySafe, true) && m_style.isTidy() && m_walks.stepsTo(cell) > mostSteps / 2) {
            break;
        }
        traceWalk(m_walks, cell, steps);
        if (steps.empty() || !sides.contains(steps.front())) {
            add(std::exchange(doubt, m_hasRoamers ? doubts::advised : doubts::likely), cell, Kind::Hide);
            sides = sides | (steps.empty() ? DirectionSet() : DirectionSet{steps.front()});
            if (!areOthersSafe) {
                add(doubts::advised, cell, Kind::Pause, Direction::North, 1);
            }
        } else if (m_random.chance(1, mostSteps) && (m_state->hasSpecialFloors || m_style.isThorough())) {
            add(doubts::remote, cell, Kind::Hide);
        }
    }
    addStaying(isBomber);
    return isAnySafe;
}

/// Adds the ways to sit out a fire without walking off first.
void MoveFinder::addStaying(bool isBomber) {
    const Cell here = m_player->cell();
    if (m_threats.reaches(here) && (!m_style.isTidy() || m_state->hasSpecialFloors)) {
        add(doubts::possible, here, Kind::Hide);
    }
    if (m_hasRoamers) {
        add(isBomber ? doubts::urgent + 1 : doubts::likely, here, Kind::Dodge, {}, m_random.below(1 << 16));
    }
}

void MoveFinder::addWaiting() {
    constexpr int stepTicks = unitsPerCell / walkUnitsPerTick;
    const Cell here = m_player->cell();
    const int tick = m_state->tick;
    const Terms& terms = m_state->terms();
    if (terms.goal == Goal::Survive && tick < terms.timeLimitTicks) {
        add(doubts::advised, here, Kind::Pause, {},
            std::min(terms.timeLimitTicks - tick, (m_hasRoamers ? 1 : 60) * ticksPerSecond));
    }
    if (const WallChange* change = nextTimedWall(*m_state)) {
        add(doubts::likely, here, Kind::Pause, {},
            std::min<int>(change->at - tick, std::numeric_limits<std::uint16_t>::max()));
    }
    // A relay passes on a signal that is as long as the player has stood on the plate.
    if (!m_state->devices.relays.empty() && m_state->plan->has(here, Fixture::Kind::Plate)) {
        add(doubts::advised, here, Kind::Pause, {}, 3 * stepTicks);
    }
    if (m_hasRoamers) {
        add(doubts::likely, here, Kind::Pause, {}, stepTicks);
        add(doubts::likely, here, Kind::Pause, {}, 4 * stepTicks);
    } else if (m_hasClockwork || tick < m_player->curseUntil || (m_hasFire && m_style.isThorough())) {
        add(doubts::possible, here, Kind::Pause, {}, 2 * stepTicks);
    }
    if (m_hasClockwork && !m_state->devices.gates.empty()) {
        add(doubts::likely, here, Kind::Watch);
    }
    if (!m_state->plan->belts.empty() && !m_state->blocks.empty()) {
        add(doubts::likely, here, Kind::Pause, {}, 3 * ticksPerSecond);
    }
}

} // namespace gridfire::arena::solver
