#include "gamecore/model/Placement.h"

#include <map>

namespace gridfire {

Problems checkPlaces(const Level& level, const std::function<bool(Cell)>& isFloor) {
    Problems problems;
    std::map<Cell, const LevelObject*> taken;
    for (const LevelObject& object : level.objects) {
        const auto [first, isNew] = taken.emplace(object.at, &object);
        if (isFloor(object.at) && isNew) {
            continue;
        }
        Phrase cause = phrase("Level", "the %1 at %2 is on another object, a %3");
        if (!isFloor(object.at)) {
            cause = level.terrain.contains(object.at)
                        ? phrase("Level", "the %1 at %2 is not on the floor: it is in a wall")
                        : phrase("Level", "the %1 at %2 is not on the floor: it is outside the grid");
        }
        problems.push_back(
            {Severity::Error, cause.arg(object.kind).arg(object.at).arg(first->second->kind), {object.at}});
    }
    return problems;
}

} // namespace gridfire
