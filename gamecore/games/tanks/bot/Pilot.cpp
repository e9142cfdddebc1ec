#include "gamecore/games/tanks/bot/Pilot.h"

namespace gridfire::tanks {
namespace {

constexpr int thirstyFuel = fullFuel * 2 / 5;
// About a screen, and well within one.
constexpr int partedCells = 13;
constexpr int togetherCells = 6;

template <typename Thing>
std::optional<Cell> nearestOf(const std::vector<Thing>& things, const DistanceField& field) {
    const auto found =
        std::ranges::min_element(things, {}, [&](const Thing& each) { return field.stepsTo(each.cell); });
    return found != things.end() && field.reaches(found->cell) ? std::optional(found->cell) : std::nullopt;
}

} // namespace

Pilot::Pilot(const State& state, Seat seat)
    : m_state(state), m_seat(seat), m_field(state.maze.terrain.size()), m_size(state.maze.terrain.size()) {}

void Pilot::measureFrom(Cell cell) {
    const std::pair wanted(m_state.mazeNumber, cell);
    if (std::exchange(m_measured, wanted) == wanted) {
        return;
    }
    if (const Size size = m_state.maze.terrain.size(); std::exchange(m_size, size) != size) {
        m_field = DistanceField(size);
    }
    m_field.clear();
    if (m_size.contains(cell)) {
        m_field.addSource(cell);
    }
    // Whatever else is in the way can be shot.
    m_field.spread([this](Cell each) { return m_state.maze.terrain[each] != symbol::wall; });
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

void Pilot::chooseGoal() {
    const Tank& tank = m_state.tankOf(m_seat);
    const Cell here = tank.position.cell();
    const Cell leaderCell = leader().position.cell();
    measureFrom(leaderCell);
    if (tank.fuel > thirstyFuel && m_field.reaches(here)) {
        m_goal = keepsUpWith(leader()) ? leaderCell : nearestOf(m_state.maze.bases, m_field).value_or(here);
        return;
    }
    measureFrom(here);
    const std::optional<Cell> base = nearestOf(m_state.maze.bases, m_field);
    const std::optional<Cell> can = nearestOf(m_state.maze.cans, m_field);
    const bool fetches = base && can && tank.fuel <= thirstyFuel && m_field.stepsTo(*can) < m_field.stepsTo(*base);
    m_goal = fetches ? *can : base.value_or(here);
}

std::optional<Heading> Pilot::course() {
    measureFrom(m_goal);
    const Tank& tank = m_state.tankOf(m_seat);
    const Cell here = tank.position.cell();
    std::optional<Heading> best;
    int fewestSteps = m_field.stepsTo(here);
    // Among equals, the least turn.
    for (const int eighths : turnsBySize) {
        const Heading way = turned(tank.hull, eighths);
        const Cell next = neighbour(here, way);
        if (m_field.stepsTo(next) < fewestSteps && m_field.reaches({here.x, next.y}) &&
            m_field.reaches({next.x, here.y})) {
            fewestSteps = m_field.stepsTo(next);
            best = way;
        }
    }
    return best;
}

void Pilot::fields(Archive& archive) {
    constexpr Size anyMaze{maxLevelSide, maxLevelSide};
    archive.field("bot.goal", m_goal, anyMaze);
    archive.field("bot.isCatchingUp", m_isCatchingUp);
    archive.field("bot.leaderCell", m_leaderCell, anyMaze);
    if (archive.isLoading()) {
        m_measured = {};
    }
}

} // namespace gridfire::tanks
