#include "gamecore/devices/WireChecks.h"
#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Reach.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::tanks {
namespace {

/// Each of them is planned against every free cell.
constexpr int maxPlannedSets = 200;

class MissionChecker {
public:
    MissionChecker(const Level& level, const Maze& maze, const Reach* reach)
        : m_level(level), m_maze(maze), m_reach(reach), m_terms(goals::Terms::of(level.options)) {}

    Problems run() && {
        checkGoal();
        checkThings();
        std::ranges::move(devices::checkWires(m_level), std::back_inserter(m_problems));
        if (std::ranges::count_if(m_level.monsters, isPlanned) > maxPlannedSets) {
            fail(phrase("Tanks", "more than %1 monster sets have a zone or a wire").arg(maxPlannedSets));
        } else if (m_reach != nullptr) {
            checkSets();
        }
        if (m_reach != nullptr) {
            checkPrizes();
            checkQuarry();
        }
        return std::move(m_problems);
    }

private:
    void fail(Phrase message, std::vector<Cell> cells = {}) {
        m_problems.push_back({Severity::Error, std::move(message), std::move(cells)});
    }
    void warn(Phrase message) { m_problems.push_back({Severity::Warning, std::move(message)}); }

    /// Makes one warning of all the well placed objects that `isAmiss`. The message names the first one's cell.
    void warnOf(const Phrase& message, const std::function<bool(const LevelObject&)>& isAmiss) {
        std::vector<Cell> cells;
        for (const LevelObject& object : m_level.objects) {
            if (isWellPlaced(m_level, object) && isAmiss(object)) {
                cells.push_back(object.at);
            }
        }
        if (!cells.empty()) {
            m_problems.push_back({Severity::Warning, message.arg(cells.front()), cells});
        }
    }

    void warnOfUnreached(const Phrase& message, const char* kind) {
        warnOf(message, [&](const LevelObject& object) { return object.kind == kind && !m_reach->reaches(object.at); });
    }

    bool has(const char* kind) const { return !cellsOfKind(m_level, kind).empty(); }

    void checkGoal() {
        const bool hasMonsters =
            has(word::base) || has(devices::word::nest) ||
            std::ranges::any_of(m_level.monsters, [](const MonsterSet& set) { return set.count > 0; }) ||
            std::ranges::any_of(allSpecies, [this](Species species) { return has(nameOf(species)); });
        if (auto lack = goals::lackOf(m_terms, {has(goals::word::exit), has(goals::word::gem), hasMonsters})) {
            fail(std::move(*lack));
        }
        if (!m_terms.isMission()) {
            warnOf(phrase("Tanks", "the exit at %1 never opens, since the level is no mission"),
                   [](const LevelObject& object) { return object.kind == goals::word::exit; });
        } else if (propertyOr(m_level.options, word::mazes, 1) > 1) {
            warn(phrase("Tanks", "a mission has only one maze, whatever the option mazes says"));
        }
    }

    void checkThings() {
        for (const LevelObject& object : m_level.objects) {
            const auto* monster = findProperty<std::string>(object.properties, devices::word::monster);
            if (monster != nullptr && !speciesNamed(*monster)) {
                fail(phrase("Tanks", "the nest at %1 makes \"%2\", which is no enemy").arg(object.at).arg(*monster),
                     {object.at});
            }
        }
        warnOf(phrase("Tanks", "the sign at %1 has no text"), [](const LevelObject& object) {
            return object.kind == goals::word::sign &&
                   propertyOr<std::string>(object.properties, goals::word::text, {}).empty();
        });
    }

    void checkSets() {
        const std::vector<Cell> free = freeCellsOf(m_level);
        for (int number = 0; const MonsterSet& set : m_level.monsters) {
            ++number;
            const auto suits = [&](Cell cell) {
                return isPlaceFor(set, cell) && m_maze.at(cell) == Block::None && m_reach->reaches(cell);
            };
            if (isPlanned(set) && std::ranges::none_of(free, suits)) {
                warn(phrase("Tanks", "%1 has no place that a player can reach")
                         .arg(devices::describeSet(m_level, number)));
            } else if (m_terms.goal == goals::Goal::Monsters && !m_reach->canCall(set.properties)) {
                warn(phrase("Tanks", "%1 can never be defeated, since its channel never comes on")
                         .arg(devices::describeSet(m_level, number)));
            }
        }
    }

    void checkPrizes() {
        const auto isReached = [this](const auto& thing) { return m_reach->reaches(thing.cell); };
        if (m_terms.isMission() && std::ranges::none_of(m_maze.exits, isReached)) {
            warnOfUnreached(phrase("Tanks", "the goal cannot be met: no player can reach the exit at %1"),
                            goals::word::exit);
        }
        warnOfUnreached(m_terms.goal == goals::Goal::Gems
                            ? phrase("Tanks", "the goal cannot be met: no player can reach the gem at %1")
                            : phrase("Tanks", "no player can reach the gem at %1"),
                        goals::word::gem);
        warnOfUnreached(phrase("Tanks", "no player can reach the pickup at %1"), word::pickup);
        EnumSet<goals::KeyColour> keys;
        for (const Prize& prize : m_maze.prizes) {
            if (prize.item == Item::Key && isReached(prize)) {
                keys.insert(prize.colour);
            }
        }
        warnOf(phrase("Tanks", "the door at %1 has no key of its colour that a player can reach"),
               [&](const LevelObject& object) {
                   const auto colour = propertyOr<std::string>(object.properties, goals::word::colour, {});
                   return object.kind == goals::word::door && !keys.contains(goals::keyColourNamed(colour));
               });
    }

    void checkQuarry() {
        if (m_terms.goal == goals::Goal::Monsters) {
            warnOf(phrase("Tanks", "the goal cannot be met: no shell can reach the enemy or the nest at %1"),
                   [this](const LevelObject& object) {
                       return (speciesNamed(object.kind) || object.kind == devices::word::nest) &&
                              !m_reach->canHit(object.at);
                   });
        }
    }

    const Level& m_level;
    const Maze& m_maze;
    const Reach* m_reach;
    goals::Terms m_terms;
    Problems m_problems;
};

} // namespace

Problems checkMission(const Level& level, const Maze& maze, const Reach* reach) {
    return MissionChecker(level, maze, reach).run();
}

} // namespace gridfire::tanks
