#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/reach/Repertoire.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

using Starts = std::vector<const LevelObject*>;

int seatOf(const LevelObject& start) {
    return propertyOr(start.properties, word::seat, 1);
}

/// One for each seat, and only those on the floor.
Starts soundStarts(const Inspection& inspection) {
    Starts starts;
    SeatSet taken;
    for (const LevelObject& object : inspection.level.objects) {
        if (object.kind == word::start && !taken.contains(seatNumbered(seatOf(object)))) {
            taken.insert(seatNumbered(seatOf(object)));
            if (inspection.isFloor(object.at)) {
                starts.push_back(&object);
            }
        }
    }
    return starts;
}

/// Whether the players begin with a bomb, and with nothing but their feet to save them from it.
bool mustRunFromFirstBomb(const Level& level) {
    using enum Item;
    constexpr ItemSet useless{Bomb, Range, MaxRange, Skates, Detonator, Pierce, Line, Bouncy, Cloak, Kick, Mayhem};
    const ItemSet kit = kitOf(level.options);
    const bool hasBomb = (propertyOr(level.options, word::startBombs, firstBombCount) > 0 || kit.contains(Bomb)) &&
                         keywordIn<Item>(level.options, word::lastingCurse) != Jammed;
    return hasBomb && kit.without(useless).empty() && !Repertoire::ofChecks().strangerIn(level);
}

/// Whether it is floor, or turns to floor by itself.
bool isEverFloor(const Inspection& inspection, Cell cell) {
    return inspection.isFloor(cell) || std::ranges::any_of(inspection.level.objects, [cell](const LevelObject& object) {
               return object.at == cell && propertyOr(object.properties, word::goSeconds, 0) > 0;
           });
}

/// A player may walk before putting the first bomb, so any corner, mortar or long enough lane nearby is an escape.
bool hasEscape(const Inspection& inspection, Cell start) {
    const Level& level = inspection.level;
    const bool isWeak = keywordIn<Item>(level.options, word::lastingCurse) == Item::Weak;
    const int range =
        std::min(propertyOr(level.options, word::startRange, firstRangeCells), isWeak ? weakRangeCells : maxLevelSide);
    const DistanceField near =
        distancesFrom(level, std::array{start}, [&](Cell cell) { return isEverFloor(inspection, cell); }, range + 1);
    return std::ranges::any_of(near.reached(), [&](Cell bomb) {
        const auto isRefuge = [&](Cell cell) {
            return (bomb.x != cell.x && bomb.y != cell.y) || manhattanDistance(bomb, cell) > range;
        };
        return level.terrain[bomb] == symbol::mortar || inspection.plan.has(bomb, Fixture::Kind::Warp) ||
               std::ranges::any_of(near.reached(), isRefuge);
    });
}

void checkNeighbours(Inspection& inspection, const LevelObject& start) {
    for (const LevelObject& object : inspection.level.objects) {
        if (!inspection.level.terrain.contains(object.at) || object.at == start.at ||
            manhattanDistance(object.at, start.at) > 3) {
            continue;
        }
        const Species* species = inspection.speciesOf(object);
        const auto isBeside = [&](Cell cell) { return manhattanDistance(cell, start.at) <= 1; };
        if (species != nullptr && Gait::of(*species).touches(object.at, isBeside)) {
            inspection.warn(phrase("Arena", "a monster is beside start %1: the %2 at %3")
                                .arg(seatOf(start))
                                .arg(object.kind)
                                .arg(object.at),
                            {object.at, start.at});
        }
    }
}

void checkStartsMeet(Inspection& inspection, const Starts& starts) {
    const Level& level = inspection.level;
    const LevelObject& first = *starts.front();
    const DistanceField onFoot =
        distancesFrom(level, std::array{first.at}, [&](Cell cell) { return isPassable(level.terrain[cell]); });
    std::map<Cell, Reach> withThings;
    const auto comes = [&](Cell from, Cell to) {
        const Reach& reach = withThings.try_emplace(from, level, inspection.plan, std::array{from}).first->second;
        return reach.at(to).isStoodOn() || !reach.isCertain();
    };
    // Warps, filled pits, timed walls and mounts join what the terrain parts, and one player who can cross is enough.
    const auto meets = [&](Cell cell) {
        return onFoot.reaches(cell) || comes(first.at, cell) || comes(cell, first.at);
    };
    for (const LevelObject* start : starts) {
        if (!meets(start->at)) {
            inspection.warn(phrase("Arena", "start %1 at %2 cannot reach start %3, even with the boxes gone")
                                .arg(seatOf(*start))
                                .arg(start->at)
                                .arg(seatOf(first)),
                            {start->at, first.at});
        }
    }
}

} // namespace

void checkSeats(Inspection& inspection) {
    std::map<int, Cell> taken;
    for (const LevelObject& object : inspection.level.objects) {
        if (object.kind != word::start) {
            continue;
        }
        if (const auto [first, isNew] = taken.emplace(seatOf(object), object.at); !isNew) {
            inspection.error(phrase("Arena", "two starts have seat %1: at %2 and at %3")
                                 .arg(seatOf(object))
                                 .arg(first->second)
                                 .arg(object.at),
                             {object.at, first->second});
        }
    }
    if (taken.empty()) {
        inspection.error(phrase("Arena", "there is no start; place one for each player"));
    }
}

void checkStarts(Inspection& inspection) {
    const Starts starts = soundStarts(inspection);
    const bool isBattle = !inspection.plan.terms.isMission();
    const bool mustRun = isBattle && mustRunFromFirstBomb(inspection.level);
    for (const LevelObject* start : starts) {
        if (mustRun && !hasEscape(inspection, start->at)) {
            inspection.warn(
                phrase("Arena", "start %1 at %2 has no escape from its first bomb").arg(seatOf(*start)).arg(start->at),
                {start->at});
        }
        if (const LevelObject* first = *std::ranges::find(starts, start->at, &LevelObject::at); first != start) {
            inspection.warn(phrase("Arena", "start %1 shares the cell %2 with start %3")
                                .arg(seatOf(*start))
                                .arg(start->at)
                                .arg(seatOf(*first)),
                            {start->at});
        }
        checkNeighbours(inspection, *start);
    }
    if (isBattle && starts.size() > 1) {
        checkStartsMeet(inspection, starts);
    }
}

} // namespace gridfire::arena
