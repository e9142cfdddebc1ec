#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Reach.h"

namespace gridfire::arena {
namespace {

int seatOf(const LevelObject& start) {
    return propertyOr(start.properties, word::seat, 1);
}

/// The placed monsters that are out of reach.
std::vector<Cell> sealedMonsters(const Level& level, const Reach& reach) {
    const Bestiary bestiary(level);
    std::vector<Cell> cells;
    for (const LevelObject& object : level.objects) {
        const Species* species = bestiary.find(object.kind);
        if (species != nullptr && holdsObjects(level.terrain.valueOr(object.at, symbol::outside)) &&
            !reach.canKill(*species, object.at)) {
            cells.push_back(object.at);
        }
    }
    return cells;
}

/// Why the players on these starts may be unable to kill every monster, if they may.
std::optional<Problem> findSealedMonsters(const Level& level, std::span<const Cell> starts) {
    const Reach reach(level, starts);
    if (std::vector<Cell> cells = sealedMonsters(level, reach); !cells.empty()) {
        return Problem{
            Severity::Warning,
            phrase("Arena", "the monster at %1 is sealed in, where no blast can reach it").arg(cells.front()), cells};
    }
    return std::nullopt;
}

bool hasMonsters(const Level& level) {
    const Bestiary bestiary(level);
    return std::ranges::any_of(level.monsters, [](const MonsterSet& set) { return set.count > 0; }) ||
           std::ranges::any_of(level.objects, [&](const LevelObject& object) {
               return bestiary.find(object.kind) != nullptr || object.kind == devices::word::nest;
           });
}

class Checker {
public:
    explicit Checker(const Level& level)
        : m_level(level), m_objectOn(level.terrain.size(), nullptr), m_field(level.terrain.size()) {}

    Problems run() && {
        checkSeats();
        checkObjectPlaces();
        checkMonsterCount();
        for (const LevelObject* start : m_starts) {
            checkEscape(*start);
            checkNeighbours(*start);
        }
        checkStartsMeet();
        checkMonstersAreInReach();
        checkRim();
        return std::move(m_problems);
    }

private:
    void report(Severity severity, Phrase message, std::vector<Cell> cells = {}) {
        m_problems.push_back({severity, std::move(message), std::move(cells)});
    }

    bool isFloor(Cell cell) const { return holdsObjects(m_level.terrain.valueOr(cell, symbol::outside)); }

    void checkSeats() {
        std::map<int, Cell> taken;
        for (const LevelObject& object : m_level.objects) {
            if (object.kind != word::start) {
                continue;
            }
            if (const auto [first, isNew] = taken.emplace(seatOf(object), object.at); !isNew) {
                report(Severity::Error,
                       phrase("Arena", "two starts have seat %1: at %2 and at %3")
                           .arg(seatOf(object))
                           .arg(first->second)
                           .arg(object.at),
                       {object.at, first->second});
            } else if (isFloor(object.at)) {
                m_starts.push_back(&object);
            }
        }
        if (taken.empty()) {
            report(Severity::Error, phrase("Arena", "there is no start; place one for each player"));
        }
    }

    void checkObjectPlaces() {
        for (const LevelObject& object : m_level.objects) {
            if (!m_level.terrain.contains(object.at)) {
                report(Severity::Error,
                       phrase("Arena", "the %1 at %2 is not on the floor: it is outside the grid")
                           .arg(object.kind)
                           .arg(object.at),
                       {object.at});
            } else if (!isFloor(object.at) &&
                       !game().info().schema.kindOf(object).hidesUnder.contains(m_level.terrain[object.at])) {
                report(Severity::Error,
                       phrase("Arena", "the %1 at %2 is not on the floor").arg(object.kind).arg(object.at),
                       {object.at});
            } else if (const LevelObject* other = std::exchange(m_objectOn[object.at], &object)) {
                report(Severity::Error,
                       phrase("Arena", "the %1 at %2 is on another object, a %3")
                           .arg(object.kind)
                           .arg(object.at)
                           .arg(other->kind),
                       {object.at});
            }
        }
    }

    void checkMonsterCount() {
        long long wanted = 0;
        for (const MonsterSet& set : m_level.monsters) {
            wanted += set.count;
        }
        if (const auto free = wanted > 0 ? std::ssize(freeFloorOf(m_level)) : 0; wanted > free) {
            report(Severity::Error,
                   phrase("Arena", "the monster sets have more monsters (%1) than there are free cells (%2)")
                       .arg(wanted)
                       .arg(free));
        }
    }

    /// A player may walk before putting the first bomb, so any corner, mortar or long enough lane nearby is an escape.
    void checkEscape(const LevelObject& start) {
        m_field.clear();
        m_field.addSource(start.at);
        m_field.spread([this](Cell cell) { return isFloor(cell); }, firstRangeCells + 1);
        for (const Cell bomb : m_field.reached()) {
            if (m_level.terrain[bomb] == symbol::mortar) {
                return;
            }
            for (const Cell refuge : m_field.reached()) {
                if ((bomb.x != refuge.x && bomb.y != refuge.y) || manhattanDistance(bomb, refuge) > firstRangeCells) {
                    return;
                }
            }
        }
        report(Severity::Warning,
               phrase("Arena", "start %1 at %2 has no escape from its first bomb").arg(seatOf(start)).arg(start.at),
               {start.at});
    }

    void checkNeighbours(const LevelObject& start) {
        for (const Direction direction : allDirections) {
            const LevelObject* neighbour = m_objectOn.valueOr(start.at.next(direction), nullptr);
            if (neighbour != nullptr && named<Habit>(neighbour->kind)) {
                report(Severity::Warning,
                       phrase("Arena", "a monster is beside start %1: the %2 at %3")
                           .arg(seatOf(start))
                           .arg(neighbour->kind)
                           .arg(neighbour->at),
                       {neighbour->at, start.at});
            }
        }
    }

    void checkStartsMeet() {
        if (m_starts.size() < 2) {
            return;
        }
        const LevelObject& first = *m_starts.front();
        m_field.clear();
        m_field.addSource(first.at);
        m_field.spread([this](Cell cell) { return isPassable(m_level.terrain[cell]); });
        for (const LevelObject* start : m_starts) {
            if (!m_field.reaches(start->at)) {
                report(Severity::Warning,
                       phrase("Arena", "start %1 at %2 cannot reach start %3, even with the boxes gone")
                           .arg(seatOf(*start))
                           .arg(start->at)
                           .arg(seatOf(first)),
                       {start->at, first.at});
            }
        }
    }

    void checkMonstersAreInReach() {
        if (m_starts.empty() || !hasMonsters(m_level)) {
            return;
        }
        std::vector<Cell> starts;
        std::ranges::transform(m_starts, std::back_inserter(starts), &LevelObject::at);
        if (std::optional<Problem> sealed = findSealedMonsters(m_level, starts)) {
            m_problems.push_back(std::move(*sealed));
        }
    }

    void checkRim() {
        std::vector<Cell> open;
        for (const Cell cell : m_level.terrain.cells()) {
            if (m_level.terrain[cell] == symbol::floor && isAtRim(m_level.terrain, cell)) {
                open.push_back(cell);
            }
        }
        if (open.empty()) {
            return;
        }
        Phrase message =
            open.size() == 1
                ? phrase("Arena", "plain floor at the rim, at %1, has no wall to show the edge")
                : phrase("Arena", "plain floor at the rim, on %2 cells from %1, has no wall to show the edge");
        message = message.arg(open.front()).arg(std::ssize(open));
        report(Severity::Warning, std::move(message), std::move(open));
    }

    const Level& m_level;
    Grid<const LevelObject*> m_objectOn;
    DistanceField m_field;
    /// One for each seat, and only those on the floor.
    std::vector<const LevelObject*> m_starts;
    Problems m_problems;
};

} // namespace

Problems checkLevel(const Level& level) {
    return Checker(level).run();
}

Result<> checkWinnableAlone(const Level& level, Seat seat) {
    if (!hasMonsters(level)) {
        return failure(phrase("Arena", "there is no opponent and no monster to beat"));
    }
    const Cell start = dealRound({level, {seat}}).players.front().cell();
    const std::optional<Problem> sealed = findSealedMonsters(level, std::array{start});
    return sealed ? failure(sealed->message) : Result<>();
}

} // namespace gridfire::arena
