#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

/// A wall that comes as soon as this catches players who have not yet found themselves on the screen.
constexpr int firstSeconds = 5;

/// Returns why the wall does nothing, with its cell as %1, if it does nothing.
std::optional<Phrase> whyIdle(const Inspection& inspection, const LevelObject& wall) {
    const int comes = propertyOr(wall.properties, word::comeSeconds, 0);
    const int goes = propertyOr(wall.properties, word::goSeconds, 0);
    const char terrain = inspection.level.terrain[wall.at];
    if (comes == 0 && goes == 0) {
        return phrase("Arena", "the timed wall at %1 does nothing: it has no time");
    }
    if (inspection.plan.has(wall.at, Fixture::Kind::Gate) || inspection.plan.has(wall.at, Fixture::Kind::Switch)) {
        return phrase("Arena", "the timed wall at %1 does nothing: a gate or a switch keeps its cell");
    }
    if (terrain == symbol::wall && isAtRim(inspection.level.terrain, wall.at)) {
        return phrase("Arena", "the timed wall at %1 does nothing: the level's border never goes");
    }
    if (terrain == symbol::wall && (goes == 0 || goes == comes)) {
        return phrase("Arena", "the timed wall at %1 does nothing: it comes where there is a wall already");
    }
    if (comes == 0 && holdsObjects(terrain) && terrain != symbol::cracked) {
        return phrase("Arena", "the timed wall at %1 does nothing: it goes where there is no wall");
    }
    return std::nullopt;
}

} // namespace

void checkTimedWalls(Inspection& inspection) {
    const std::vector<Cell> starts = cellsOfKind(inspection.level, word::start);
    std::vector<std::pair<Phrase, std::vector<Cell>>> idle;
    std::vector<Cell> buried;
    for (const LevelObject& wall : inspection.level.objects) {
        if (wall.kind != word::timedWall || !inspection.isWellPlaced(wall)) {
            continue;
        }
        if (const std::optional<Phrase> cause = whyIdle(inspection, wall)) {
            const auto known = std::ranges::find(idle, *cause, &std::pair<Phrase, std::vector<Cell>>::first);
            (known != idle.end() ? *known : idle.emplace_back(*cause, std::vector<Cell>())).second.push_back(wall.at);
        }
        const int comes = propertyOr(wall.properties, word::comeSeconds, 0);
        if (comes > 0 && comes <= firstSeconds && std::ranges::count(starts, wall.at) > 0) {
            buried.push_back(wall.at);
        }
    }
    for (const auto& [cause, cells] : idle) {
        inspection.warnOfCells(cause, cells);
    }
    inspection.warnOfCells(phrase("Arena", "a timed wall buries the start at %1 in the first seconds"), buried);
}

} // namespace gridfire::arena
