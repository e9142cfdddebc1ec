#include "gamecore/games/tanks/bot/Pilot.h"

#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

constexpr int thirstyFuel = fullFuel * 2 / 5;
// About a screen, and well within one.
constexpr int partedCells = 13;
constexpr int togetherCells = 6;
/// It goes no further out of its way for a pickup.
constexpr int pickupRange = 5 * unitsPerCell;

} // namespace

Pilot::Pilot(const State& state, Seat seat, Greed greed)
    : m_state(state), m_seat(seat), m_greed(greed), m_isOpen(state.maze.terrain.size()),
      m_field(state.maze.terrain.size()) {}

void Pilot::survey() {
    const Maze& maze = m_state.maze;
    if (const Size size = maze.terrain.size(); m_isOpen.size() != size) {
        m_isOpen = Grid<char>(size);
        m_field = DistanceField(size);
    }
    for (const Cell cell : m_isOpen.cells()) {
        const Block block = maze.footingAt(cell);
        m_isOpen[cell] = block != Block::Water && block < Block::Switch ? 1 : 0;
    }
    for (const Door& door : maze.doors) {
        m_isOpen[door.cell] = maze.keysOf(door.colour) > 0 ? 1 : 0;
    }
    // It waits in front of a gate that a timer opens.
    for (const devices::Gate& gate : maze.devices.gates) {
        const auto opensIt = [&](const devices::Timer& timer) {
            return gate.receiver.isWired() && timer.channel == gate.receiver.channel && timer.onTicks > 0;
        };
        if (!gate.receiver.needsAll && std::ranges::any_of(maze.devices.timers, opensIt)) {
            m_isOpen[gate.cell] = 1;
        }
    }
}

void Pilot::measureFrom(Cell cell) {
    if (const std::pair now(m_state.mazeNumber, m_state.maze.layout); std::exchange(m_surveyed, now) != now) {
        survey();
        m_measured.reset();
    }
    if (std::exchange(m_measured, cell) == cell) {
        return;
    }
    m_field.clear();
    if (m_isOpen.contains(cell)) {
        m_field.addSource(cell);
    }
    m_field.spread([this](Cell each) { return m_isOpen[each] != 0; });
}

/// People take the first seats.
const Tank& Pilot::leader() const {
    return *std::ranges::find(m_state.tanks, false, &Tank::isOut);
}

/// A leader who stands still is not waited for.
bool Pilot::keepsUpWith(const Tank& leader) {
    const bool isUnderWay = std::exchange(m_leaderCell, leader.position.cell()) != leader.position.cell();
    const int apart = (leader.position - m_state.tankOf(m_seat).position).reach() / unitsPerCell;
    m_isCatchingUp = m_isCatchingUp ? apart > togetherCells : isUnderWay && apart > partedCells;
    return m_isCatchingUp;
}

bool Pilot::playsWithPeople() const {
    return std::ranges::any_of(m_state.tanks, [this](const Tank& tank) {
        return tank.seat != m_seat && !tank.isOut() && m_state.people.contains(tank.seat);
    });
}

/// It leaves a pickup to a friend who is nearer to it.
std::optional<Errand> Pilot::nearbyPickup() const {
    const Point here = m_state.tankOf(m_seat).position;
    for (const Prize& prize : m_state.maze.prizes) {
        const Point there = centreOf(prize.cell);
        const int distance = (there - here).reach();
        if (prize.item < Item::Gem && distance < pickupRange && !m_state.isTankWithin(prize.cell, distance) &&
            m_field.reaches(prize.cell) && m_state.maze.hasLine(here, there, Block::Water)) {
            return Errand{prize.cell};
        }
    }
    return std::nullopt;
}

const devices::Placed* Pilot::deviceOfErrand() const {
    const devices::Devices& all = m_state.maze.devices;
    if (const auto plate = std::ranges::find(all.plates, m_errand.device, &devices::Placed::number);
        plate != all.plates.end()) {
        return &*plate;
    }
    const auto found = std::ranges::find(all.switches, m_errand.device, &devices::Placed::number);
    return found != all.switches.end() ? &*found : nullptr;
}

bool Pilot::hasWorkedDevice() const {
    const devices::Placed* device = deviceOfErrand();
    return device != nullptr && device->isOn != m_wasOn;
}

/// If nothing that the goal needs is in reach, it tries whatever may open a way.
std::optional<Errand> Pilot::nextErrand(Random& random) {
    const Errands errands(m_state, m_field);
    const bool isMet = m_state.terms.isMission() && isGoalMet(m_state);
    if (m_greed == Greed::TakesGems && !playsWithPeople()) {
        if (const std::optional<Errand> gem = errands.toPrize(Item::Gem)) {
            return gem;
        }
    }
    if (const std::optional<Errand> needed = isMet ? errands.toExit() : errands.forGoal()) {
        // People may still want gems, so it is for them to take the exit.
        return isMet && playsWithPeople() ? Errand{leader().position.cell()} : needed;
    }
    if (m_state.terms.goal == goals::Goal::Survive && !isMet) {
        return std::nullopt;
    }
    for (const Item item : {Item::Key, Item::Pontoons}) {
        if (const std::optional<Errand> errand = errands.toPrize(item)) {
            return errand;
        }
    }
    // A set that is gone may open a gate.
    if (auto fight = m_state.maze.devices.waves.empty() ? std::nullopt : errands.againstEnemies()) {
        return fight;
    }
    const std::optional<Errand> device = errands.toDevice(m_lastWorked, m_errand.device == 0 && random.chance(1, 4));
    const bool goesOn = m_errand.device != 0 && m_field.reaches(m_errand.place);
    return goesOn ? m_errand : device;
}

void Pilot::chooseGoal(Random& random) {
    const Tank& tank = m_state.tankOf(m_seat);
    const Cell here = tank.position.cell();
    const Cell leaderCell = leader().position.cell();
    if (hasWorkedDevice()) {
        m_lastWorked = std::exchange(m_errand.device, 0);
    }
    measureFrom(leaderCell);
    const bool isWithLeader = tank.fuel > thirstyFuel && m_field.reaches(here);
    if (isWithLeader && keepsUpWith(leader())) {
        m_errand = {leaderCell};
        return;
    }
    measureFrom(isWithLeader ? leaderCell : here);
    std::optional<Errand> errand = nearbyPickup();
    errand = errand ? errand : nextErrand(random);
    if (tank.fuel <= thirstyFuel) {
        // A base that falls fills the tank too.
        const Errands errands(m_state, m_field);
        const std::optional<Errand> base = errands.againstBase();
        const std::optional<Errand> can = errands.toCan();
        if (can && (!base || errands.stepsOf(*can) < errands.stepsOf(*base))) {
            errand = can;
        }
    }
    m_errand = errand.value_or(Errand{here});
    // A plate is worked once it is on, and a switch once it has turned.
    const devices::Placed* device = deviceOfErrand();
    m_wasOn = device != nullptr && m_errand.shot && device->isOn;
}

std::optional<Heading> Pilot::course() {
    measureFrom(m_errand.place);
    const Tank& tank = m_state.tankOf(m_seat);
    const Cell here = tank.position.cell();
    // It goes straight at a door, a gate or a wall that it must break.
    const auto isPlain = [this](Cell cell) {
        const Block block = m_state.maze.at(cell);
        return m_field.reaches(cell) && block != Block::Nest && block < Block::Breakable;
    };
    std::optional<Heading> best;
    int fewestSteps = m_field.stepsTo(here);
    // Among equals, the least turn.
    for (const int eighths : turnsBySize) {
        const Heading way = turned(tank.hull, eighths);
        const Cell next = neighbour(here, way);
        if (m_field.stepsTo(next) < fewestSteps &&
            (!isDiagonal(way) || (isPlain(next) && isPlain({here.x, next.y}) && isPlain({next.x, here.y})))) {
            fewestSteps = m_field.stepsTo(next);
            best = way;
        }
    }
    return best;
}

std::optional<Heading> Pilot::shot(std::optional<Heading> course) const {
    const Cell here = m_state.tankOf(m_seat).position.cell();
    if (!course) {
        return here == m_errand.place ? m_errand.shot : std::nullopt;
    }
    const Block ahead = m_state.maze.at(neighbour(here, *course));
    return ahead == Block::Breakable || ahead == Block::Nest ? course : std::nullopt;
}

void Pilot::fields(Archive& archive) {
    constexpr Size anyMaze{maxLevelSide, maxLevelSide};
    archive.field("bot.goal", m_errand.place, anyMaze);
    headingField(archive, "bot.shot", m_errand.shot);
    archive.field("bot.device", m_errand.device, 0, maxInt);
    archive.field("bot.wasOn", m_wasOn);
    archive.field("bot.lastWorked", m_lastWorked, 0, maxInt);
    archive.field("bot.isCatchingUp", m_isCatchingUp);
    archive.field("bot.leaderCell", m_leaderCell, anyMaze);
    if (archive.isLoading()) {
        m_surveyed = {};
    }
}

} // namespace gridfire::tanks
