#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Maze.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/Placement.h"

namespace gridfire::tanks {
namespace {

/// An enemy this near a start is there before a player can turn to it.
constexpr int ambushDistance = 2 * unitsPerCell;

class Checker {
public:
    explicit Checker(const Level& level)
        : m_level(level), m_maze(level), m_starts(startsOf(level)), m_field(level.terrain.size()) {}

    Problems run() && {
        m_problems = checkPlaces(m_level, [this](Cell cell) { return m_maze.isFloor(cell); });
        checkCounts();
        checkSeats();
        std::erase_if(m_starts, [this](const Start& start) { return !m_maze.isFloor(start.cell); });
        if (!m_starts.empty()) {
            checkWays();
            checkFuel();
        }
        for (const Start& start : m_starts | std::views::take(maxSeats)) {
            checkDangers(start);
        }
        return std::move(m_problems);
    }

private:
    void report(Severity severity, Phrase message, std::vector<Cell> cells = {}) {
        m_problems.push_back({severity, std::move(message), std::move(cells)});
    }

    void checkCounts() {
        if (m_starts.empty()) {
            report(Severity::Error, phrase("Tanks", "there is no start; place one for each player"));
        }
        if (std::ranges::count(m_level.objects, word::base, &LevelObject::kind) == 0) {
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

    /// Bases and mines are no barrier, since shells clear them away.
    void spreadFrom(std::span<const Cell> sources, int maxSteps = DistanceField::unreachable) {
        m_field = distancesFrom(m_level, sources, [this](Cell cell) { return m_maze.isFloor(cell); }, maxSteps);
    }

    std::vector<Cell> startCells() const {
        std::vector<Cell> cells;
        std::ranges::transform(m_starts, std::back_inserter(cells), &Start::cell);
        return cells;
    }

    void checkWays() {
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
            if (m_field.reaches(base.cell)) {
                m_basesInReach.push_back(base.cell);
            } else {
                report(
                    Severity::Error,
                    phrase("Tanks", "the base at %1 is out of reach: no way leads there from a start").arg(base.cell),
                    {base.cell});
            }
        }
        for (const Fixture& can : m_maze.cans) {
            if (!m_field.reaches(can.cell)) {
                report(Severity::Warning, phrase("Tanks", "nobody can reach the fuel at %1").arg(can.cell), {can.cell});
            }
        }
    }

    /// Every base or can that a full tank gets to fills it again.
    void checkFuel() {
        std::vector<Cell> ahead = m_basesInReach;
        std::ranges::transform(m_maze.cans, std::back_inserter(ahead), &Fixture::cell);
        const auto isReached = [this](Cell cell) { return m_field.reaches(cell); };
        for (std::vector<Cell> pumps = startCells(); !pumps.empty();) {
            spreadFrom(pumps, cellsOnFullFuel);
            pumps.clear();
            std::ranges::copy_if(ahead, std::back_inserter(pumps), isReached);
            std::erase_if(ahead, isReached);
        }
        for (const Cell cell : ahead) {
            if (m_maze.at(cell) == Block::Core) {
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
            if (!m_maze.isFloor(object.at)) {
                continue;
            }
            const auto isWithin = [&](int range) {
                return (centreOf(object.at) - tank).length() <= range && m_maze.hasLine(centreOf(object.at), tank);
            };
            const auto warn = [&](const Phrase& cause) {
                report(Severity::Warning, cause.arg(start.seat).arg(start.cell).arg(object.kind).arg(object.at),
                       {start.cell, object.at});
            };
            if (object.kind == nameOf(Species::Gunner) && isWithin(gunnerRange)) {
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
    std::vector<Cell> m_basesInReach;
    DistanceField m_field;
    Problems m_problems;
};

} // namespace

Problems checkLevel(const Level& level) {
    return Checker(level).run();
}

Result<> checkBasesAreInReach(const Level& level, SeatSet seats) {
    const Maze maze(level);
    const std::vector<Start> starts = startsOf(level);
    const auto startOf = [&](Seat seat) { return starts.at(indexOf(seat)).cell; };
    const DistanceField field =
        distancesFrom(level, seats | std::views::transform(startOf), [&](Cell cell) { return maze.isFloor(cell); });
    for (const Base& base : maze.bases) {
        if (!field.reaches(base.cell)) {
            return failure(
                phrase("Tanks", "the base at %1 can be reached only from a start whose seat is empty").arg(base.cell));
        }
    }
    return {};
}

} // namespace gridfire::tanks
