#include "gamecore/games/arena/bot/partner/Errands.h"

#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Things.h"

namespace gridfire::arena {
namespace {

/// A person who comes this near to a gate wants it open.
constexpr int gateHailSteps = 2;
constexpr int companyCost = 3;
constexpr int strikingSteps = 2;
/// A partner goes this far out of its way for an item or a gem that the goal does not need.
constexpr int sideTripCost = 8;
/// How many monsters, nests or boxes a partner considers before it gives up for now.
constexpr int maxTries = 6;

bool isPerson(const State& state, const Player& player) {
    return !state.bots.contains(player.seat);
}

/// Whether killing this monster can bring the party nearer to its goal.
bool isQuarry(const State& state, const Monster& monster) {
    const bool worksDevices = monster.set != Monster::none && !state.devices.waves.empty() &&
                              state.devices.waves[monster.set].whenGone != devices::Channel::None;
    return state.terms().goal == Goal::Monsters || worksDevices || isTreasure(state.speciesOf(monster).drops);
}

} // namespace

Errands::Errands(const State& state, const Player& self, std::function<bool(Cell)> isShunned)
    : m_state(state), m_self(self), m_isShunned(std::move(isShunned)), m_own(state), m_others(state), m_blast(state) {}

bool Errands::isWithPeople() const {
    return std::ranges::any_of(m_state.players,
                               [this](const Player& player) { return player.isInPlay() && isPerson(m_state, player); });
}

bool Errands::mayBombAt(Cell cell) {
    if (m_self.bombCount == 0 || !m_state.hasBombsLeft(m_self) || m_isShunned(cell)) {
        return false;
    }
    if (!isWithPeople()) {
        return true;
    }
    m_blast.suppose(cell, m_self.range);
    const auto isSpoilt = [this](Cell reached) {
        const Tile& tile = m_state.tiles[reached];
        const bool burnsItem =
            tile.ground == Ground::Floor && tile.item != Item::None && !isTreasure(tile.item) && !isCurse(tile.item);
        return burnsItem || tile.hasBomb || m_state.plan->has(reached, Fixture::Kind::Switch);
    };
    const auto isCaught = [this](const Player& player) {
        return isPerson(m_state, player) && m_blast.covers(player.cell());
    };
    return m_state.terms().bombLimit == 0 && std::ranges::none_of(m_blast.cells(), isSpoilt) &&
           std::ranges::none_of(m_state.livingPlayers(), isCaught);
}

bool Errands::isWanted(const Player& player, Cell cell) const {
    const Tile& tile = m_state.tiles[cell];
    if (tile.ground != Ground::Floor) {
        return false;
    }
    if (tile.item == Item::Gem) {
        return m_state.terms().goal == Goal::Gems || isWithPeople();
    }
    if (isTreasure(tile.item)) {
        return std::ranges::count(m_state.doors, colourOf(tile.item), &Door::colour) > 0;
    }
    if (!m_state.plan->has(cell, Fixture::Kind::Exit) || !isGoalMet(m_state)) {
        return false;
    }
    // A person who stands on a plate is holding the way open for the others.
    const auto holdsPlate = [this](const Player& other) {
        return isPerson(m_state, other) && m_state.plan->has(other.cell(), Fixture::Kind::Plate);
    };
    return isPerson(m_state, player) || !isWithPeople() ||
           (&player == &m_self && std::ranges::any_of(m_state.livingPlayers(), holdsPlate));
}

std::optional<Cell> Errands::targetOf(const Player& player, const Routes& routes) const {
    const auto found = std::ranges::find_if(routes.cells(), [&](Cell cell) {
        const Tile& tile = m_state.tiles[cell];
        const bool isSideTrip = routes.costTo(cell) <= sideTripCost && tile.ground == Ground::Floor &&
                                !isWithPeople() &&
                                (tile.item == Item::Gem || tile.item == Item::Bomb || tile.item == Item::Range);
        return isSideTrip || isWanted(player, cell);
    });
    return found != routes.cells().end() ? std::optional(*found) : std::nullopt;
}

std::optional<Cell> Errands::gateAhead(const Player& other) {
    if (isPerson(m_state, other)) {
        const auto stepsOff = [&](const devices::Gate& gate) { return manhattanDistance(gate.cell, other.cell()); };
        if (const devices::Gate& nearest = *std::ranges::min_element(m_state.devices.gates, {}, stepsOff);
            stepsOff(nearest) <= gateHailSteps) {
            return nearest.cell;
        }
    }
    m_others.search(other, Routes::Licence::Anything);
    const std::optional<Cell> target = targetOf(other, m_others);
    return target ? m_others.gateBefore(*target) : std::nullopt;
}

std::optional<Stride> Errands::holdPlateFor(const Player& other) {
    const std::optional<Cell> gate =
        m_state.devices.plates.empty() || m_state.devices.gates.empty() ? std::nullopt : gateAhead(other);
    const std::optional<GateWork> work = gate ? findGateWork(m_state, *gate, m_self, m_own) : std::nullopt;
    return work && work->kind != GateWork::Kind::StrikeSwitch ? pursue(work->cell) : std::nullopt;
}

Stride Errands::stepTowards(Cell cell) const {
    const std::optional<Direction> way = m_own.firstStepTo(cell);
    return {.way = way, .pushes = way && blockOn(m_state, m_self.cell().next(*way)) != nullptr};
}

std::optional<Stride> Errands::pursue(Cell target) {
    const std::optional<Cell> obstacle = m_own.obstacleBefore(target);
    if (!obstacle) {
        // A gate that is open only because the partner is on its plate shuts as soon as the partner sets off.
        const std::optional<Cell> gate = m_own.gateBefore(target);
        const std::optional<GateWork> work = gate ? findGateWork(m_state, *gate, m_self, m_own) : std::nullopt;
        const bool holdsIt = work && work->kind == GateWork::Kind::HoldPlate && work->cell == m_self.cell() &&
                             !m_state.tiles[work->cell].hasBomb;
        return holdsIt && !canAnotherHold(work->cell) && mayBombAt(work->cell) ? Stride{.pressesBomb = true}
                                                                               : stepTowards(target);
    }
    return m_state.tiles[*obstacle].ground == Ground::Wall ? openGate(*obstacle) : strike(*obstacle);
}

bool Errands::canAnotherHold(Cell plate) {
    return std::ranges::any_of(m_state.livingPlayers(), [&](const Player& other) {
        if (&other == &m_self) {
            return false;
        }
        m_others.search(other, Routes::Licence::Anything);
        return m_others.costTo(plate) < Routes::gateCost;
    });
}

std::optional<Stride> Errands::openGate(Cell gate) {
    const std::optional<GateWork> work = findGateWork(m_state, gate, m_self, m_own);
    if (work && work->kind == GateWork::Kind::StrikeSwitch) {
        return strike(work->cell);
    }
    if (work && work->kind == GateWork::Kind::TouchPlate) {
        return pursue(work->cell);
    }
    // Alone, the partner holds the plate down with a bomb.
    if (work && !canAnotherHold(work->cell) && mayBombAt(work->cell)) {
        return work->cell == m_self.cell() ? Stride{.pressesBomb = true} : pursue(work->cell);
    }
    if (const std::optional<Stride> stride = hunt()) {
        return stride;
    }
    const std::optional<Direction> way = m_own.firstStepTo(gate);
    return way && m_self.cell().next(*way) != gate ? stepTowards(gate) : Stride();
}

std::optional<Stride> Errands::strike(Cell target) {
    std::optional<Cell> best;
    // Only a nearer obstacle may be cleared first, or two boxes would each wait for the other.
    const auto comesFirst = [&](Cell cell) {
        const std::optional<Cell> obstacle = m_own.obstacleBefore(cell);
        return !obstacle || m_own.costTo(*obstacle) < m_own.costTo(target);
    };
    const auto consider = [&](Cell cell) {
        if (cell != target && m_own.reaches(cell) && comesFirst(cell) &&
            m_own.costTo(cell) < (best ? m_own.costTo(*best) : Routes::gateCost) && mayBombAt(cell)) {
            best = cell;
        }
    };
    forEachBlastCell(m_state, target, m_self.range, consider);
    if (!best) {
        return std::nullopt;
    }
    return *best == m_self.cell() ? Stride{.pressesBomb = true} : pursue(*best);
}

std::optional<Stride> Errands::hunt() {
    if (m_self.bombCount == 0 || !m_state.hasBombsLeft(m_self)) {
        return std::nullopt;
    }
    std::optional<Cell> target;
    bool standsStill = false;
    const auto rank = [this](Cell cell) {
        return std::pair(m_own.costTo(cell), manhattanDistance(cell, m_self.cell()));
    };
    const auto consider = [&](Cell cell, bool isStill) {
        if ((isStill || m_own.costTo(cell) < Routes::gateCost) && (!target || rank(cell) < rank(*target))) {
            target = cell;
            standsStill = isStill;
        }
    };
    for (const Monster& monster : m_state.monsters) {
        if (isQuarry(m_state, monster)) {
            consider(monster.cell(), monster.speed == 0 || !m_own.reaches(monster.cell()));
        }
    }
    for (const devices::Nest& nest : m_state.devices.nests) {
        if (nest.left > 0 && m_state.terms().goal == Goal::Monsters) {
            consider(nest.cell, true);
        }
    }
    if (!target) {
        return std::nullopt;
    }
    if (standsStill) {
        const std::optional<Stride> stride = strike(*target);
        return stride || m_own.costTo(*target) >= Routes::gateCost ? stride : pursue(*target);
    }
    return m_own.costTo(*target) <= strikingSteps + 1 ? Stride{.pressesBomb = true} : pursue(*target);
}

/// What the party needs may lie under a box, or behind a gate.
std::optional<Stride> Errands::explore() {
    int tries = maxTries;
    for (const Cell cell : m_own.cells()) {
        const bool isBox = m_state.tiles[cell].ground == Ground::Box;
        if (m_own.obstacleBefore(cell) != cell || (!isBox && (isWithPeople() || m_state.tiles[cell].hasBomb))) {
            continue;
        }
        if (const std::optional<Stride> stride = pursue(cell); stride || --tries == 0) {
            return stride;
        }
    }
    return std::nullopt;
}

std::optional<Stride> Errands::keepCompany() {
    for (const Player& other : m_state.livingPlayers()) {
        if (isPerson(m_state, other) && m_own.isClearTo(other.cell())) {
            return m_own.costTo(other.cell()) > companyCost ? stepTowards(other.cell()) : Stride();
        }
    }
    return std::nullopt;
}

Stride Errands::choose() {
    m_own.search(m_self, isWithPeople() ? Routes::Licence::OnlyBoxes : Routes::Licence::Anything);
    const auto holdFor = [this](bool seniors) -> std::optional<Stride> {
        for (const Player& other : m_state.livingPlayers()) {
            const bool isSenior = isPerson(m_state, other) || other.seat < m_self.seat;
            if (const auto stride = &other != &m_self && isSenior == seniors ? holdPlateFor(other) : std::nullopt) {
                return stride;
            }
        }
        return std::nullopt;
    };
    // Higher seats hold plates for lower ones first, so that two bots never wait on a plate for each other.
    const std::optional<Cell> target = targetOf(m_self, m_own);
    const bool needsGate = target && m_own.costTo(*target) >= Routes::gateCost;
    std::optional<Stride> stride = holdFor(true);
    stride = stride || !target || needsGate ? stride : pursue(*target);
    stride = stride ? stride : hunt();
    const std::optional<Cell> gate = needsGate ? m_own.gateBefore(*target) : std::nullopt;
    const std::optional<GateWork> work = gate && !stride ? findGateWork(m_state, *gate, m_self, m_own) : std::nullopt;
    if (!stride && !(work && canAnotherHold(work->cell))) {
        stride = holdFor(false);
    }
    stride = stride || !needsGate || isWithPeople() ? stride : pursue(*target);
    const bool isSearching = !isWithPeople() || m_state.terms().goal != Goal::Survive;
    stride = stride || !isSearching ? stride : explore();
    return stride ? *stride : keepCompany().value_or(Stride());
}

} // namespace gridfire::arena
