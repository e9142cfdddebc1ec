#include "gamecore/games/arena/solver/Estimator.h"

#include "gamecore/games/arena/rules/Goals.h"

namespace gridfire::arena::solver {
namespace {

/// Each chore costs more than the walk to the next one usually does, so that finishing it shows as progress.
namespace price {
constexpr int box = 20;
constexpr int door = 10;
constexpr int fetch = 30;
constexpr int lever = 30;
constexpr int push = 4;
constexpr int wound = 50;
constexpr int death = 60;
constexpr int power = 6;
constexpr int unknownMeans = 120;
constexpr int noWay = 600;
} // namespace price

int priceOfKilling(const Species& species, int health, bool isOffspring) {
    const bool splits = !isOffspring && (species.abilities | species.enraged).contains(Ability::Splits);
    return (price::wound * (health + (splits ? 2 : 0))) +
           (!isOffspring && isTreasure(species.drops) ? price::fetch : 0);
}

} // namespace

Estimator::Estimator(const State& dealt, const Style& style, Effort& effort)
    : m_style(style), m_effort(effort), m_routes(dealt), m_pushMaps(dealt, effort), m_advice(dealt.tiles.size()) {
    for (const Fixture& fixture : dealt.plan->fixtures) {
        if (fixture.kind == Fixture::Kind::Exit) {
            m_exits.push_back(fixture.cell);
        }
    }
}

int Estimator::estimate(const State& state) {
    m_state = &state;
    m_routes.find(state, m_style);
    m_effort.spend(3 * std::int64_t{state.tiles.size().area()});
    m_cost = costOfParty();
    m_nearest = never;
    m_blasts = 0;
    m_isHopeless = false;
    m_spareKeys = state.parties.front();
    m_advice.fill({});
    m_prey.clear();
    m_hasLock.assign(m_routes.lockCount(), false);
    m_hasKeg.assign(state.bombs.size(), false);
    m_hasBlock.assign(state.blocks.size(), false);
    m_hasItem.assign(m_routes.items().size(), false);
    m_hasMonster.assign(state.monsters.size(), false);
    m_hasNest.assign(state.devices.nests.size(), false);
    m_hasWave.assign(state.devices.waves.size(), false);

    addGoal();
    while (!m_errands.empty() || !m_hunts.empty()) {
        const bool isErrand = !m_errands.empty();
        std::vector<Cell>& list = isErrand ? m_errands : m_hunts;
        const Cell cell = list.back();
        list.pop_back();
        followWay(cell, isErrand);
    }
    if (m_routes.isOutOfBombs() && (m_blasts > 0 || !m_prey.empty())) {
        m_isHopeless = true;
        m_cost += price::noWay;
    }
    const int lacking = std::max(m_blasts - m_style.bombsLeft(state), 0);
    return m_cost + (m_nearest == never ? 0 : std::min(m_nearest, price::fetch)) + (lacking * price::box);
}

int Estimator::costOfParty() const {
    constexpr int enoughRange = 5;
    int cost = 0;
    for (const Player& player : std::span(m_state->players).first(m_style.movers)) {
        cost += price::death * (m_state->terms().lives - player.lives);
        cost += price::power * ((player.canKick ? 0 : 2) + (player.canThrow ? 0 : 2) + (player.bombCount > 0 ? 0 : 4) +
                                std::max(enoughRange - player.range, 0));
    }
    return cost;
}

void Estimator::addGoal() {
    const Terms& terms = m_state->terms();
    if (terms.goal == Goal::Monsters) {
        addFights([](const Species&, int, bool) { return true; });
    }
    if (terms.goal == Goal::Gems || m_style.needsEveryGem) {
        addGems();
    }
    if (terms.goal == Goal::Survive) {
        constexpr int ticksPerUnit = 4;
        m_cost += (std::max(terms.timeLimitTicks - m_state->tick, 0) / ticksPerUnit) +
                  (price::power * monstersLeft(*m_state));
    }
    addExit();
}

void Estimator::addGems() {
    int found = 0;
    for (const Cell cell : m_routes.items()) {
        if (m_state->tiles[cell].item == Item::Gem) {
            addChore(cell, price::fetch);
            ++found;
        }
    }
    m_cost += price::unknownMeans * (m_state->gemsLying - found);
    addFights([](const Species& species, int, bool isOffspring) { return species.drops == Item::Gem && !isOffspring; });
}

void Estimator::addExit() {
    if (m_exits.empty()) {
        return;
    }
    const Cell exit = std::ranges::min(m_exits, {}, [&](Cell cell) { return m_routes.costOf(cell); });
    if (m_routes.costOf(exit) == never) {
        m_cost += price::noWay;
    } else if (m_errands.empty() && m_hunts.empty()) {
        addChore(exit, 0);
    } else {
        m_cost += price::fetch;
        m_hunts.push_back(exit);
    }
}

/// `isWanted` is given a species, the index of its set, and whether the monster is an offspring.
template <typename IsWanted>
void Estimator::addFights(IsWanted isWanted) {
    const Plan& plan = *m_state->plan;
    for (std::size_t index = 0; index < m_state->monsters.size(); ++index) {
        const Monster& monster = m_state->monsters[index];
        const Species& species = m_state->speciesOf(monster);
        if (!m_hasMonster[index] && isWanted(species, monster.set, monster.isOffspring)) {
            m_hasMonster[index] = true;
            // More of those come for as long as their summoner lives.
            m_cost += monster.summoner != Monster::none && m_state->monsters.front().summoner == Monster::none
                          ? price::wound / 4
                          : priceOfKilling(species, monster.health, monster.isOffspring);
            m_advice[monster.cell()].wantsFire = monster.speed == 0;
            addPrey(monster.cell(), monster.radius);
        }
    }
    for (std::size_t index = 0; index < m_state->devices.nests.size(); ++index) {
        const devices::Nest& nest = m_state->devices.nests[index];
        const Species& species = plan.bestiary[nest.monster];
        if (!m_hasNest[index] && nest.left > 0 && isWanted(species, Monster::none, false)) {
            m_hasNest[index] = true;
            m_cost += nest.left * priceOfKilling(species, species.health, false);
            m_advice[nest.cell].wantsFire = true;
            addPrey(nest.cell, 0);
        }
    }
    for (std::size_t index = 0; index < m_state->devices.waves.size(); ++index) {
        const devices::Wave& wave = m_state->devices.waves[index];
        const Species& species = plan.bestiary[plan.sets[index].species];
        if (!m_hasWave[index] && !wave.hasCome && isWanted(species, static_cast<int>(index), false)) {
            m_hasWave[index] = true;
            m_cost += price::wound + (plan.sets[index].count * priceOfKilling(species, species.health, false));
            addLock(m_routes.lockOf(wave.receiver));
        }
    }
}

/// It is enough to come within a few cells, even if water lies between.
void Estimator::addPrey(Cell cell, int radius) {
    constexpr int nearEnough = 3;
    m_prey.push_back(cell);
    Cell best = cell;
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= nearEnough + radius; ++steps) {
            const Cell spot = cell.next(way, steps);
            if (m_state->tiles[spot].ground != Ground::Floor) {
                break;
            }
            best = m_routes.costOf(spot) < m_routes.costOf(best) ? spot : best;
        }
    }
    if (m_routes.costOf(best) != never) {
        m_nearest = std::min(m_nearest, m_routes.costOf(best));
        m_hunts.push_back(best);
    }
}

void Estimator::addChore(Cell cell, int cost) {
    m_cost += cost;
    if (m_routes.costOf(cell) == never) {
        m_cost += price::unknownMeans;
    } else {
        m_nearest = std::min(m_nearest, m_routes.costOf(cell));
        m_errands.push_back(cell);
    }
}

void Estimator::followWay(Cell cell, bool countsSteps) {
    for (; !std::exchange(m_advice[cell].isOnTheWay, true) && m_routes.before(cell) != cell;
         cell = m_routes.before(cell)) {
        m_cost += countsSteps ? 1 : 0;
        const int costBefore = m_cost;
        addObstacle(cell);
        if (m_cost > costBefore) {
            m_nearest = std::min(m_nearest, m_routes.costOf(m_routes.before(cell)) + 1);
        }
    }
}

void Estimator::addObstacle(Cell cell) {
    const Tile& tile = m_state->tiles[cell];
    const int lock = m_routes.lockOn(cell);
    const int steps = m_routes.costOf(cell) - m_routes.costOf(m_routes.before(cell));
    if (lock != Routes::none && lock < Routes::ghostLock) {
        addDoor(static_cast<KeyColour>(lock));
    } else if (lock == Routes::hopelessLock) {
        m_isHopeless = true;
        m_cost += price::noWay;
    } else if (lock != Routes::none) {
        addLock(lock);
    } else if (tile.surface == Surface::Pit) {
        m_cost += addPush(cell) ? price::lever : price::noWay;
    } else if (tile.ground == Ground::Wall) {
        m_cost += steps - 1;
    } else if (steps > 2) {
        m_cost += price::box;
        m_advice[cell].wantsFire = true;
        ++m_blasts;
    }
}

void Estimator::addDoor(KeyColour colour) {
    m_cost += price::door;
    if (m_spareKeys.keysOf(colour)-- > 0) {
        return;
    }
    for (std::size_t index = 0; index < m_hasItem.size(); ++index) {
        if (const Cell cell = m_routes.items()[index];
            !m_hasItem[index] && m_state->tiles[cell].item == keyOf(colour)) {
            m_hasItem[index] = true;
            addChore(cell, price::fetch);
            return;
        }
    }
    const int costBefore = m_cost;
    addFights(
        [&](const Species& species, int, bool isOffspring) { return species.drops == keyOf(colour) && !isOffspring; });
    m_cost += m_cost == costBefore && m_prey.empty() ? price::noWay : price::fetch;
}

void Estimator::addLock(int index) {
    if (index == Routes::none || m_hasLock[index]) {
        return;
    }
    m_hasLock[index] = true;
    const Routes::Lock& lock = m_routes.lock(index);
    m_cost += price::unknownMeans * std::max(lock.missing, 0);
    for (const int lever : lock.levers) {
        addLever(m_routes.levers()[lever]);
    }
}

void Estimator::addLever(const Routes::Lever& lever) {
    using enum Routes::Lever::Kind;
    if (lever.kind == Plate && !lever.isOn) {
        m_advice[lever.cell].wantsWeight = true;
        if (m_style.trustsBlocks && (addPush(lever.cell) || addKick(lever.cell))) {
            m_cost += price::lever;
        } else {
            addChore(lever.cell, price::lever * (m_style.trustsBlocks ? 3 : 1));
        }
    } else if (lever.kind == Plate) {
        m_advice[lever.cell].pushes = everyDirection;
        m_cost += price::lever;
    } else if (lever.spot) {
        m_advice[lever.cell].wantsFire = lever.kind == Switch;
        m_advice[*lever.spot].wantsWeight = lever.kind == Switch;
        m_blasts += lever.kind == Switch ? 1 : 0;
        addChore(*lever.spot, price::lever);
    } else {
        m_cost += 2;
        addLock(lever.lock);
        if (lever.kind == Wave) {
            addFights([&](const Species&, int set, bool) { return set == lever.set; });
        }
    }
}

/// Sets a free keg aside for the target, best one that is in line with it. Returns false if there is none.
bool Estimator::addKick(Cell target) {
    const std::vector<Bomb>& bombs = m_state->bombs;
    if (!m_state->players.front().canKick || !m_effort.spend(std::ssize(bombs))) {
        return false;
    }
    std::size_t best = 0;
    int bestCost = never;
    for (std::size_t index = 0; index < bombs.size(); ++index) {
        const Cell cell = bombs[index].cell();
        if (!m_hasKeg[index] && bombs[index].owner == kegOwner) {
            const bool isInUse = m_state->plan->has(cell, Fixture::Kind::Plate);
            const int cost = (2 * price::push * ((cell.x != target.x ? 1 : 0) + (cell.y != target.y ? 1 : 0))) +
                             (isInUse ? price::lever : 0);
            best = cost < bestCost ? index : best;
            bestCost = std::min(cost, bestCost);
        }
    }
    if (bestCost != never) {
        m_hasKeg[best] = true;
        m_cost += bestCost;
    }
    return bestCost != never;
}

/// Sets the nearest free block aside for the target. Returns false if none can come there.
bool Estimator::addPush(Cell target) {
    const std::vector<Block>& blocks = m_state->blocks;
    if (blocks.empty() || !m_effort.spend(std::ssize(blocks))) {
        return false;
    }
    const Grid<int>& pushes = m_pushMaps.to(target);
    std::size_t best = 0;
    int bestCost = never;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Cell cell = blocks[index].cell;
        if (!m_hasBlock[index] && pushes[cell] != never) {
            const int cost = (price::push * pushes[cell]) +
                             (m_state->plan->has(cell, Fixture::Kind::Plate) ? 2 * price::lever : 0) +
                             (m_routes.costOf(cell) > m_routes.costOf(target) + price::fetch ? price::lever : 0);
            best = cost < bestCost ? index : best;
            bestCost = std::min(cost, bestCost);
        }
    }
    if (bestCost == never) {
        return false;
    }
    m_hasBlock[best] = true;
    const Cell block = blocks[best].cell;
    Cell stand = block;
    for (const Direction way : allDirections) {
        if (pushes.valueOr(block.next(way), never) < pushes[block] && m_pushMaps.canMove(block, way)) {
            m_advice[block].pushes.insert(way);
            const Cell behind = block.next(opposite(way));
            stand = stand == block || m_routes.costOf(behind) < m_routes.costOf(stand) ? behind : stand;
        }
    }
    addChore(m_routes.costOf(stand) != never ? stand : block, bestCost);
    return true;
}

} // namespace gridfire::arena::solver
