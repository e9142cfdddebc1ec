#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Reach.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/Placement.h"

namespace gridfire::tanks {
namespace {

/// An enemy this near a start is there before a player can turn to it.
constexpr int ambushDistance = 2 * unitsPerCell;

bool needsBasesDestroyed(const Level& level) {
    using enum goals::Goal;
    return EnumSet{Battle, Bases, Monsters}.contains(goals::Terms::of(level.options).goal);
}

class Checker {
public:
    explicit Checker(const Level& level)
        : m_level(level), m_maze(level), m_starts(startsOf(level)), m_field(level.terrain.size()) {}

    Problems run() && {
        m_problems = checkPlaces(m_level, [this](Cell cell) { return !m_maze.isWall(cell); });
        checkGround();
        checkCounts();
        checkSeats();
        std::erase_if(m_starts, [this](const Start& start) { return !m_maze.isFloor(start.cell); });
        if (!m_starts.empty()) {
            m_reach.emplace(m_level, m_maze, startCells(), Reach::Barriers::AsDesigned);
            checkWays(*m_reach);
            checkFuel(*m_reach);
        }
        std::ranges::move(checkMission(m_level, m_maze, m_reach ? &*m_reach : nullptr), std::back_inserter(m_problems));
        for (const Start& start : m_starts | std::views::take(maxSeats)) {
            checkDangers(start);
        }
        return std::move(m_problems);
    }

private:
    void report(Severity severity, Phrase message, std::vector<Cell> cells = {}) {
        m_problems.push_back({severity, std::move(message), std::move(cells)});
    }

    void checkGround() {
        for (const LevelObject& object : m_level.objects) {
            if (!m_maze.isWall(object.at) && !isWellPlaced(m_level, object)) {
                const Phrase cause =
                    m_maze.isCovered(object.at)
                        ? phrase("Tanks", "the %1 at %2 is not on the floor: it is in a breakable wall")
                        : phrase("Tanks", "the %1 at %2 is not on the floor: it is in the water");
                report(Severity::Error, cause.arg(object.kind).arg(object.at), {object.at});
            }
        }
    }

    void checkCounts() {
        if (m_starts.empty()) {
            report(Severity::Error, phrase("Tanks", "there is no start; place one for each player"));
        }
        const goals::Goal goal = goals::Terms::of(m_level.options).goal;
        if ((goal == goals::Goal::Battle || goal == goals::Goal::Bases) &&
            std::ranges::count(m_level.objects, word::base, &LevelObject::kind) == 0) {
            report(Severity::Error, phrase("Tanks", "there is no base; place one at least"));
        }
        long long wanted = 0;
        for (const MonsterSet& set : m_level.monsters) {
            wanted += set.count;
        }
        if (const auto room = std::ssize(freeCellsOf(m_level)); wanted > room) {
            report(Severity::Error,
                   phrase("Tanks", "the monster sets have more enemies (%1) than there are free cells (%2)")
                       .arg(wanted)
                       .arg(room));
        }
    }

    void checkSeats() {
        for (std::size_t index = 1; index < m_starts.size(); ++index) {
            const Start& before = m_starts[index - 1];
            if (const Start& start = m_starts[index]; start.seat == before.seat) {
                report(Severity::Error,
                       phrase("Tanks", "two starts have seat %1: at %2 and at %3")
                           .arg(start.seat)
                           .arg(before.cell)
                           .arg(start.cell),
                       {start.cell, before.cell});
            }
        }
    }

    /// Only walls are sure to keep both tanks and shells out.
    void spreadFrom(std::span<const Cell> sources) {
        m_field = distancesFrom(m_level, sources, [this](Cell cell) { return !m_maze.isWall(cell); });
    }

    std::vector<Cell> startCells() const {
        std::vector<Cell> cells;
        std::ranges::transform(m_starts, std::back_inserter(cells), &Start::cell);
        return cells;
    }

    void checkWays(const Reach& reach) {
        spreadFrom(std::array{m_starts.front().cell});
        for (const Start& start : m_starts) {
            if (!m_field.reaches(start.cell)) {
                report(Severity::Warning,
                       phrase("Tanks", "the start at %1 cannot reach the start at %2")
                           .arg(start.cell)
                           .arg(m_starts.front().cell),
                       {start.cell, m_starts.front().cell});
            }
        }
        spreadFrom(startCells());
        for (const Base& base : m_maze.bases) {
            if (reach.canHit(base.cell) || !needsBasesDestroyed(m_level)) {
                continue;
            }
            if (m_field.reaches(base.cell)) {
                report(Severity::Warning,
                       phrase("Tanks", "the base at %1 is cut off by water, a door or a gate, and has no line of fire")
                           .arg(base.cell),
                       {base.cell});
            } else {
                report(
                    Severity::Error,
                    phrase("Tanks", "the base at %1 is out of reach: no way leads there from a start").arg(base.cell),
                    {base.cell});
            }
        }
        for (const Fixture& can : m_maze.cans) {
            if (!reach.reaches(can.cell)) {
                report(Severity::Warning, phrase("Tanks", "nobody can reach the fuel at %1").arg(can.cell), {can.cell});
            }
        }
    }

    /// Every base or can that a full tank gets to fills it again.
    void checkFuel(const Reach& reach) {
        std::vector<Cell> ahead;
        std::ranges::transform(m_maze.bases, std::back_inserter(ahead), &Base::cell);
        std::erase_if(ahead, [&](Cell cell) { return !reach.reaches(cell); });
        std::ranges::transform(m_maze.cans, std::back_inserter(ahead), &Fixture::cell);
        const auto isReached = [this](Cell cell) { return m_field.reaches(cell); };
        for (std::vector<Cell> pumps = startCells(); !pumps.empty();) {
            m_field = distancesFrom(m_level, pumps, [&](Cell cell) { return reach.isOpen(cell); }, cellsOnFullFuel);
            pumps.clear();
            std::ranges::copy_if(ahead, std::back_inserter(pumps), isReached);
            std::erase_if(ahead, isReached);
        }
        for (const Cell cell : ahead) {
            if (m_maze.at(cell) == Block::Core && needsBasesDestroyed(m_level)) {
                report(Severity::Warning,
                       phrase("Tanks", "the base at %1 is too far for the fuel: a full tank lasts %2 cells; put fuel "
                                       "or another base on the way")
                           .arg(cell)
                           .arg(cellsOnFullFuel),
                       {cell});
            }
        }
    }

    void checkDangers(const Start& start) {
        const Point tank = centreOf(start.cell);
        for (const LevelObject& object : m_level.objects) {
            if (!isWellPlaced(m_level, object)) {
                continue;
            }
            const auto isWithin = [&](int range) {
                return (centreOf(object.at) - tank).length() <= range && m_maze.hasLine(centreOf(object.at), tank);
            };
            const auto warn = [&](const Phrase& cause) {
                report(Severity::Warning, cause.arg(start.seat).arg(start.cell).arg(object.kind).arg(object.at),
                       {start.cell, object.at});
            };
            if ((object.kind == nameOf(Species::Gunner) || object.kind == nameOf(Species::Heavy)) &&
                isWithin(gunnerRange)) {
                warn(phrase("Tanks", "start %1 at %2 is under fire from the %3 at %4"));
            } else if (speciesNamed(object.kind) && isWithin(ambushDistance)) {
                warn(phrase("Tanks", "start %1 at %2 is right beside the %3 at %4"));
            } else if (object.kind == word::mine && isWithin(pullRange)) {
                warn(phrase("Tanks", "start %1 at %2 is in the pull of the %3 at %4"));
            }
        }
    }

    const Level& m_level;
    Maze m_maze;
    std::vector<Start> m_starts;
    std::optional<Reach> m_reach;
    DistanceField m_field;
    Problems m_problems;
};

} // namespace

Problems checkLevel(const Level& level) {
    return Checker(level).run();
}

Result<> checkBasesAreInReach(const Level& level, SeatSet seats) {
    if (!needsBasesDestroyed(level)) {
        return {};
    }
    const Maze maze(level);
    const std::vector<Start> starts = startsOf(level);
    const auto startOf = [&](Seat seat) { return startOfSeat(starts, seat); };
    const DistanceField field =
        distancesFrom(level, seats | std::views::transform(startOf), [&](Cell cell) { return !maze.isWall(cell); });
    for (const Base& base : maze.bases) {
        if (!field.reaches(base.cell)) {
            return failure(
                phrase("Tanks", "the base at %1 can be reached only from a start whose seat is empty").arg(base.cell));
        }
    }
    return {};
}

} // namespace gridfire::tanks
