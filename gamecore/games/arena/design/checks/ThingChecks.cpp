#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

std::vector<Cell> cellsOfColour(const Level& level, std::string_view kind, KeyColour colour) {
    std::vector<Cell> cells;
    for (const auto& [number, object] : numberedObjects(level)) {
        if (object.kind == kind && colourIn(object.properties) == colour) {
            cells.push_back(object.at);
        }
    }
    return cells;
}

/// Whether the players can come up to a door, and no further.
bool staysLocked(const Reach& reach, Cell door) {
    return !reach.at(door).isWalked &&
           std::ranges::any_of(allDirections, [&](Direction way) { return reach.at(door.next(way)).isWalked; });
}

void checkDoorsOfColour(Inspection& inspection, const Described<KeyColour>& colour) {
    std::vector<Cell> doors = cellsOfColour(inspection.level, word::door, colour.what);
    if (doors.empty()) {
        return;
    }
    const auto dropsKey = [&](const Species& species) { return species.drops == keyOf(colour.what); };
    if (cellsOfColour(inspection.level, word::key, colour.what).empty() && !inspection.hasMonster(dropsKey)) {
        inspection.warn(
            phrase("Arena", "the door at %1 has no key of its colour, %2").arg(doors.front()).arg(colour.id()), doors);
    } else if (const Reach* reach = inspection.certainReach()) {
        std::erase_if(doors, [&](Cell door) { return !staysLocked(*reach, door); });
        if (!doors.empty()) {
            inspection.warn(phrase("Arena", "the door at %1 stays locked: too few keys of its colour, %2, are in reach")
                                .arg(doors.front())
                                .arg(colour.id()),
                            doors);
        }
    }
}

} // namespace

void checkDoors(Inspection& inspection) {
    for (const Described<KeyColour>& colour : describeKeyColours()) {
        checkDoorsOfColour(inspection, colour);
    }
}

void checkWarps(Inspection& inspection) {
    std::map<int, std::vector<Cell>> unpaired;
    for (const Fixture& fixture : inspection.plan.fixtures) {
        if (fixture.kind == Fixture::Kind::Warp && !fixture.partner) {
            unpaired[fixture.pair].push_back(fixture.cell);
        }
    }
    for (const auto& [pair, cells] : unpaired) {
        if (pair == 0 || cells.size() == 1) {
            inspection.warn(phrase("Arena", "the warp at %1 is alone: no other warp is its pair").arg(cells.front()),
                            cells);
        } else {
            inspection.warn(phrase("Arena", "the warp at %1 leads nowhere: pair %2 has %3 warps, and it takes two")
                                .arg(cells.front())
                                .arg(pair)
                                .arg(std::ssize(cells)),
                            cells);
        }
    }
}

void checkSigns(Inspection& inspection) {
    std::vector<Cell> blank;
    for (const Fixture& fixture : inspection.plan.fixtures) {
        if (fixture.kind == Fixture::Kind::Sign && fixture.text.empty()) {
            blank.push_back(fixture.cell);
        }
    }
    if (!blank.empty()) {
        inspection.warn(phrase("Arena", "the sign at %1 has no text").arg(blank.front()), blank);
    }
}

} // namespace gridfire::arena
