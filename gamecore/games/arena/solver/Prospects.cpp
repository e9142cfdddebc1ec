#include "gamecore/games/arena/solver/Prospects.h"

#include <set>

namespace gridfire::arena::solver {
namespace {

/// The species that are in the round or can come into it, with the minions of those.
std::vector<const Species*> speciesInPlay(const State& state) {
    const Bestiary& bestiary = state.plan->bestiary;
    std::set<int> indices;
    for (const Monster& monster : state.monsters) {
        indices.insert(monster.species);
    }
    for (const devices::Nest& nest : state.devices.nests) {
        indices.insert(nest.monster);
    }
    for (const SetPlan& set : state.plan->sets) {
        indices.insert(set.species);
    }
    std::vector<const Species*> all;
    for (const int index : indices) {
        all.push_back(&bestiary[index]);
        all.push_back(&bestiary[bestiary[index].minion]);
    }
    return all;
}

bool hasWarps(const Plan& plan) {
    return std::ranges::count(plan.fixtures, Fixture::Kind::Warp, &Fixture::kind) > 0;
}

} // namespace

Prospects::Prospects(const Premises& premises, Effort& effort)
    : m_premises(premises), m_dealt(premises.dealt), m_cells(m_dealt.tiles.size()),
      m_relaysOn(m_dealt.devices.relays.size()) {
    takeStockOfPlayers();
    takeStockOfMonsters();
    takeStockOfCells();
    openLocks();
    do {
        spread(effort);
    } while (!effort.isStopped() && openLocks());
}

void Prospects::takeStockOfPlayers() {
    for (const Player& player : m_dealt.players) {
        m_cells[player.cell()].isWalked = true;
        m_range = std::max(m_range, player.range);
        m_bombsOut += player.bombCount;
        for (const auto& [item, hasIt] : {std::pair(Item::Bomb, player.bombCount > 0),
                                          {Item::Kick, player.canKick},
                                          {Item::Throw, player.canThrow},
                                          {Item::Detonator, player.hasDetonator},
                                          {Item::Skates, player.hasSkates},
                                          {Item::Ghost, player.ghostUntil > 0},
                                          {Item::Invincible, player.invincibleUntil > 0},
                                          {Item::Obstacle, player.obstacleCount > 0},
                                          {Item::Curse, player.curseUntil > 0}}) {
            m_items.insert(hasIt ? item : Item::None);
        }
    }
}

void Prospects::takeStockOfMonsters() {
    for (const Species* species : speciesInPlay(m_dealt)) {
        const Abilities abilities = species->abilities | species->enraged;
        m_doMonstersBurn = m_doMonstersBurn || !(abilities & Abilities{Ability::Spits, Ability::PutsBombs}).empty();
        m_doMonstersEat = m_doMonstersEat || abilities.contains(Ability::EatsBombs);
        m_doMonstersDropKeys = m_doMonstersDropKeys || isKey(species->drops);
        m_items.insert(species->drops);
        m_range += species->drops == Item::Range ? maxLevelSide : 0;
        m_bombsOut += species->drops == Item::Bomb ? maxLevelSide * maxLevelSide : 0;
    }
}

void Prospects::takeStockOfCells() {
    for (const Cell cell : m_dealt.tiles.cells()) {
        const Tile& tile = m_dealt.tiles[cell];
        const Items hidden = Items{tile.item} | (isBox(m_dealt.plan->terrain[cell]) ? m_premises.luck : Items());
        m_range += hidden.contains(Item::Range) ? 1 : 0;
        m_bombsOut += hidden.contains(Item::Bomb) ? 1 : 0;
        m_hasMovingFloor = m_hasMovingFloor || movesBombs(tile.surface) || beltOn(tile.surface);
        // A belt may bring its item anywhere.
        m_items.insert(beltOn(tile.surface) ? tile.item : Item::None);
        if (m_dealt.plan->has(cell, Fixture::Kind::Exit)) {
            m_exits.push_back(cell);
        }
    }
    m_range = std::min(m_range, maxLevelSide);
    for (const Block& block : m_dealt.blocks) {
        m_cells[block.cell].hasHadBlock = true;
    }
    for (const Bomb& keg : m_dealt.bombs) {
        m_cells[keg.cell()].kegRange = keg.range;
    }
    for (const HiddenKeg& keg : m_dealt.hiddenKegs) {
        m_cells[keg.cell].kegRange = keg.range;
    }
}

/// Every source can be off, so it only matters which can be on.
bool Prospects::openLocks() {
    const devices::Devices& devices = m_dealt.devices;
    devices::Circuit circuit;
    for (const devices::Plate& plate : devices.plates) {
        const Facts& facts = m_cells[plate.cell];
        circuit.addSource(plate.channel, facts.isWalked || facts.hasHadBlock || m_dealt.hadMonsters || canBombsMove());
    }
    for (const devices::Switch& each : devices.switches) {
        circuit.addSource(each.channel, m_cells[each.cell].isBurnt);
    }
    for (const devices::Timer& timer : devices.timers) {
        circuit.addSource(timer.channel, true);
    }
    for (const devices::Wave& wave : devices.waves) {
        circuit.addSource(wave.whenGone, true);
    }
    for (std::size_t index = 0; index < devices.relays.size(); ++index) {
        circuit.addSource(devices.relays[index].channel, m_relaysOn[index]);
    }
    const auto canBeOn = [&](const devices::Receiver& each) { return each.isInverted || circuit.isOn(each); };
    bool hasChanged = std::exchange(m_itemsSpread, m_items) != m_items;
    for (std::size_t index = 0; index < devices.relays.size(); ++index) {
        if (!m_relaysOn[index] && canBeOn(devices.relays[index].receiver)) {
            m_relaysOn[index] = true;
            hasChanged = true;
        }
    }
    for (const devices::Gate& gate : devices.gates) {
        hasChanged = (canBeOn(gate.receiver) && !std::exchange(m_cells[gate.cell].gives, true)) || hasChanged;
    }
    for (const Door& door : m_dealt.doors) {
        m_cells[door.cell].gives = canHave(keyOf(door.colour));
    }
    return hasChanged;
}

void Prospects::spread(Effort& effort) {
    constexpr int workPerVisit = 4;
    const bool isFireEverywhere = m_doMonstersBurn || (canBomb() && canBombsMove());
    for (const Cell cell : m_cells.cells()) {
        m_cells[cell].isBurnt = m_cells[cell].isBurnt || isFireEverywhere;
        enqueue(cell);
    }
    for (std::vector<Cell> batch; !m_queue.empty(); batch.clear()) {
        batch.swap(m_queue);
        for (const Cell cell : batch) {
            m_cells[cell].isQueued = false;
            visit(cell);
        }
        if (!effort.spend(workPerVisit * std::ssize(batch))) {
            return;
        }
    }
}

void Prospects::visit(Cell cell) {
    if (m_cells[cell].isWalked) {
        m_items.insert(m_dealt.tiles[cell].item);
        m_items = isBox(m_dealt.plan->terrain[cell]) ? m_items | m_premises.luck : m_items;
        for (const Direction way : allDirections) {
            if (isEnterable(cell.next(way))) {
                learn(cell.next(way), &Facts::isWalked);
            }
        }
        if (const Fixture* fixture = m_dealt.plan->fixtureOn(cell); fixture != nullptr && fixture->partner) {
            learn(*fixture->partner, &Facts::isWalked);
        }
    }
    if (canBeClear(cell)) {
        spreadFire(cell);
    }
    if (m_cells[cell].hasHadBlock) {
        spreadBlock(cell);
    }
}

void Prospects::spreadFire(Cell cell) {
    const Facts& facts = m_cells[cell];
    const int own = std::max(facts.isWalked && canBomb() ? m_range : 0, facts.isBurnt ? facts.kegRange : 0);
    for (std::size_t index = 0; index < allDirections.size(); ++index) {
        const Cell next = cell.next(allDirections[index]);
        if (const int left = std::max(own, facts.fire[index]); left > 0 && m_cells.size().contains(next)) {
            learn(next, &Facts::isBurnt);
            if (int& further = m_cells[next].fire[index]; further < left - 1) {
                further = left - 1;
                enqueue(next);
            }
        }
    }
}

void Prospects::spreadBlock(Cell cell) {
    for (const Direction way : allDirections) {
        const Cell to = cell.next(way);
        const bool isMoved = canWalkOn(cell.next(opposite(way))) || beltOn(m_dealt.tiles[cell].surface) == way;
        if (isMoved && canBeClear(to) && m_dealt.tiles[to].surface != Surface::Water) {
            learn(cell, &Facts::gives);
            learn(to, &Facts::hasHadBlock);
        }
    }
}

void Prospects::learn(Cell cell, bool Facts::* fact) {
    if (!std::exchange(m_cells[cell].*fact, true)) {
        enqueue(cell);
        for (const Direction way : allDirections) {
            enqueue(cell.next(way));
        }
    }
}

void Prospects::enqueue(Cell cell) {
    if (m_cells.size().contains(cell) && !std::exchange(m_cells[cell].isQueued, true)) {
        m_queue.push_back(cell);
    }
}

bool Prospects::canBeClear(Cell cell) const {
    const Ground ground = m_dealt.tiles[cell].ground;
    return ground == Ground::Floor || (ground == Ground::Box && m_cells[cell].isBurnt) ||
           (ground == Ground::Wall && m_cells[cell].gives);
}

bool Prospects::isEnterable(Cell cell) const {
    const Tile& tile = m_dealt.tiles[cell];
    const Facts& facts = m_cells[cell];
    if (tile.ground >= Ground::Rim) {
        return false;
    }
    if (!givesFooting(tile.surface)) {
        return facts.hasHadBlock || canReturnAnywhere();
    }
    const bool hasKeg = facts.kegRange > 0 && !facts.isBurnt && !canBombsMove() && !m_doMonstersEat;
    return canHave(Item::Ghost) || (canBeClear(cell) && !hasKeg);
}

/// A player whose place is taken returns on the nearest floor, which may lie beyond water or a pit.
bool Prospects::canReturnAnywhere() const {
    return m_dealt.terms().lives > 1 &&
           (!m_dealt.blocks.empty() || canHave(Item::Obstacle) || m_dealt.ring.closesAt != never);
}

/// These are the gems that must be fetched from where they lie.
std::vector<Cell> Prospects::gems() const {
    std::vector<Cell> cells;
    if (m_premises.needsEveryGem || m_dealt.terms().goal == Goal::Gems) {
        std::ranges::copy_if(m_dealt.tiles.cells(), std::back_inserter(cells), [&](Cell cell) {
            return m_dealt.tiles[cell].item == Item::Gem && !beltOn(m_dealt.tiles[cell].surface);
        });
    }
    return cells;
}

std::optional<Phrase> Prospects::obstacle() const {
    const auto isReached = [&](Cell cell) { return canWalkOn(cell) && canBeClear(cell); };
    if (!m_exits.empty() && std::ranges::none_of(m_exits, isReached)) {
        return phrase("Solver", "nobody can get to the exit");
    }
    for (const Cell gem : gems()) {
        if (!isReached(gem)) {
            return phrase("Solver", "nobody can get to the gem at %1").arg(gem);
        }
    }
    return sealedMonster().or_else([this] { return lackOfTime(); });
}

/// A monster dies only by fire, in a pit or in the ring.
std::optional<Phrase> Prospects::sealedMonster() const {
    if (m_dealt.terms().goal != Goal::Monsters || m_dealt.ring.closesAt != never || hasWarps(*m_dealt.plan)) {
        return std::nullopt;
    }
    DistanceField mortal(m_cells.size());
    for (const Cell cell : m_cells.cells()) {
        const Surface surface = m_dealt.tiles[cell].surface;
        if (canBeClear(cell) && (m_cells[cell].isBurnt || surface == Surface::Pit || surface == Surface::Cracked)) {
            mortal.addSource(cell);
        }
    }
    mortal.spread([&](Cell cell) { return canBeClear(cell); });
    // Where a set puts its monsters is a matter of chance.
    const auto sealed = std::ranges::find_if(m_dealt.monsters, [&](const Monster& monster) {
        return monster.set == Monster::none && monster.habit != Habit::Phaser && monster.radius == 0 &&
               canBeClear(monster.cell()) && !mortal.reaches(monster.cell());
    });
    return sealed == m_dealt.monsters.end()
               ? std::nullopt
               : std::optional(phrase("Solver", "no blast can get to the monster at %1").arg(sealed->cell()));
}

/// A player keeps to the lanes between the middles of cells, so no corner can be cut.
std::optional<Phrase> Prospects::lackOfTime() const {
    const Terms& terms = m_dealt.terms();
    if (terms.timeLimitTicks == 0 || terms.goal == Goal::Survive || !m_dealt.plan->belts.empty() ||
        hasWarps(*m_dealt.plan) || canReturnAnywhere()) {
        return std::nullopt;
    }
    DistanceField walks(m_cells.size());
    for (const Player& player : m_dealt.players) {
        walks.addSource(player.cell());
    }
    walks.spread([&](Cell cell) { return canWalkOn(cell); },
                 ((terms.timeLimitTicks * topSpeed()) + halfCell) / unitsPerCell);
    const auto isInTime = [&](Cell cell) { return walks.reaches(cell); };
    if ((m_exits.empty() || std::ranges::any_of(m_exits, isInTime)) && std::ranges::all_of(gems(), isInTime)) {
        return std::nullopt;
    }
    return phrase("Solver", "the shortest walk takes longer than the time limit");
}

} // namespace gridfire::arena::solver
