#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/Deal.h"

namespace gridfire::arena {

void checkObjectPlaces(Inspection& inspection) {
    const Level& level = inspection.level;
    Grid<const LevelObject*> objectOn(level.terrain.size(), nullptr);
    Grid<const LevelObject*> overlayOn = objectOn;
    for (const LevelObject& object : level.objects) {
        Grid<const LevelObject*>& layer = game().info().schema.kindOf(object).isOverlay ? overlayOn : objectOn;
        if (!level.terrain.contains(object.at)) {
            inspection.error(phrase("Arena", "the %1 at %2 is not on the floor: it is outside the grid")
                                 .arg(object.kind)
                                 .arg(object.at),
                             {object.at});
        } else if (!inspection.isWellPlaced(object)) {
            inspection.error(phrase("Arena", "the %1 at %2 is not on the floor").arg(object.kind).arg(object.at),
                             {object.at});
        } else if (const LevelObject* other = std::exchange(layer[object.at], &object);
                   other != nullptr && (object.kind != word::start || other->kind != word::start)) {
            inspection.error(phrase("Arena", "the %1 at %2 is on another object, a %3")
                                 .arg(object.kind)
                                 .arg(object.at)
                                 .arg(other->kind),
                             {object.at});
        }
    }
}

void checkRim(Inspection& inspection) {
    const Grid<char>& terrain = inspection.level.terrain;
    std::vector<Cell> open;
    for (const Cell cell : terrain.cells()) {
        if (terrain[cell] == symbol::floor && isAtRim(terrain, cell)) {
            open.push_back(cell);
        }
    }
    if (open.empty()) {
        return;
    }
    Phrase message = open.size() == 1
                         ? phrase("Arena", "plain floor at the rim, at %1, has no wall to show the edge")
                         : phrase("Arena", "plain floor at the rim, on %2 cells from %1, has no wall to show the edge");
    message = message.arg(open.front()).arg(std::ssize(open));
    inspection.warn(std::move(message), std::move(open));
}

} // namespace gridfire::arena
