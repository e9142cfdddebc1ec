#include "gamecore/games/squads/SquadsGame.h"
#include "gamecore/games/squads/rules/Layout.h"
#include "gamecore/games/squads/rules/Sight.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/Placement.h"

namespace gridfire::squads {
namespace {

class Checker {
public:
    explicit Checker(const Level& level) : m_level(level), m_starts(startsOf(level)) {}

    Problems run() && {
        m_problems = checkPlaces(m_level, [this](Cell cell) { return isFloor(cell); });
        checkStarts();
        checkTeams();
        checkSpawns();
        checkWays();
        if (const Size size = m_level.terrain.size(); size != usualSize) {
            report(Severity::Warning,
                   phrase("Squads", "the level has %1×%2 cells, not 20×20: it can be played, but a text map cannot "
                                    "hold it, and a larger one does not fit a terminal of 80×24")
                       .arg(size.width)
                       .arg(size.height));
        }
        return std::move(m_problems);
    }

private:
    void report(Severity severity, Phrase message, std::vector<Cell> cells = {}) {
        m_problems.push_back({severity, std::move(message), std::move(cells)});
    }

    bool isFloor(Cell cell) const { return !isWall(m_level.terrain, cell); }

    auto spawns() const {
        return m_level.objects | std::views::filter([](const LevelObject& each) { return each.kind == word::spawn; });
    }

    void checkStarts() {
        for (std::size_t index = 1; index < m_starts.size(); ++index) {
            const Start& before = m_starts[index - 1];
            if (const Start& start = m_starts[index]; start.team == before.team && start.slot == before.slot) {
                report(Severity::Error,
                       phrase("Squads", "two starts have team %1 and slot %2: at %3 and at %4")
                           .arg(start.team)
                           .arg(start.slot)
                           .arg(before.cell)
                           .arg(start.cell),
                       {start.cell, before.cell});
            }
        }
    }

    void checkTeams() {
        std::map<int, int> sizes;
        for (const Start& start : m_starts) {
            ++sizes[start.team];
        }
        if (sizes.size() < 2) {
            report(Severity::Error,
                   sizes.empty() ? phrase("Squads", "there is no start; place some for two teams at least")
                                 : phrase("Squads", "all starts are of one team; place some for two teams at least"));
            return;
        }
        const auto [smallest, largest] = std::ranges::minmax_element(sizes, {}, [](auto size) { return size.second; });
        if (smallest->second != largest->second) {
            report(Severity::Warning,
                   phrase("Squads", "the teams are uneven: team %1 has %2 starts, and team %3 only %4")
                       .arg(largest->first)
                       .arg(largest->second)
                       .arg(smallest->first)
                       .arg(smallest->second));
        }
    }

    void checkSpawns() {
        std::map<std::string, const LevelObject*> bySymbol;
        bool hasBombs = false;
        for (const LevelObject& spawn : spawns()) {
            const SpawnTable table = tableOf(spawn);
            hasBombs = hasBombs || table.maxRadius() > 0;
            if (table.totalWeight() == 0) {
                report(Severity::Error,
                       phrase("Squads", "the spawn at %1 makes nothing; give a weight to one of the items %2")
                           .arg(spawn.at)
                           .arg(itemLetters),
                       {spawn.at});
            }
            const auto* symbol = findProperty<std::string>(spawn.properties, word::symbol);
            const LevelObject* first = symbol != nullptr ? bySymbol.emplace(*symbol, &spawn).first->second : &spawn;
            if (symbol != nullptr && tableOf(*first) != table) {
                report(Severity::Warning,
                       phrase("Squads", "the spawns at %1 and %2 share the symbol \"%3\" but not their table, which a "
                                        "text map cannot hold")
                           .arg(first->at)
                           .arg(spawn.at)
                           .arg(*symbol),
                       {spawn.at, first->at});
            }
        }
        if (!hasBombs) {
            report(Severity::Warning, phrase("Squads", "no spawn makes bombs, so nobody can be beaten"));
        }
    }

    DistanceField spreadFrom(std::span<const Start> starts) const {
        return distancesFrom(m_level, starts | std::views::transform(&Start::cell),
                             [this](Cell cell) { return isFloor(cell); });
    }

    void checkWays() {
        std::erase_if(m_starts, [this](const Start& start) { return !isFloor(start.cell); });
        if (m_starts.empty()) {
            return;
        }
        const DistanceField fromFirst = spreadFrom(std::span(m_starts).first(1));
        for (const Start& start : m_starts) {
            if (!fromFirst.reaches(start.cell)) {
                report(Severity::Warning,
                       phrase("Squads", "the start at %1 cannot reach the start at %2")
                           .arg(start.cell)
                           .arg(m_starts.front().cell),
                       {start.cell, m_starts.front().cell});
            }
        }
        const DistanceField fromAll = spreadFrom(m_starts);
        for (const LevelObject& spawn : spawns()) {
            if (isFloor(spawn.at) && !fromAll.reaches(spawn.at)) {
                report(Severity::Warning, phrase("Squads", "nobody can reach the spawn at %1").arg(spawn.at),
                       {spawn.at});
            }
        }
    }

    const Level& m_level;
    std::vector<Start> m_starts;
    Problems m_problems;
};

} // namespace

Problems checkLevel(const Level& level) {
    return Checker(level).run();
}

} // namespace gridfire::squads
