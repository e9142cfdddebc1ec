#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/model/Schema.h"

/// What several games do alike with the objects of their levels.
namespace gridfire {

/// The property that gives a start to one of the seats.
inline PropertySpec seatProperty(int seatCount) {
    return {.key = "seat",
            .label = phrase("Level", "Seat"),
            .type = NumberType{1, seatCount, 1},
            .required = true,
            .identifies = true};
}

/// Returns the cells of the objects of one kind, except for those that are off the grid.
inline std::vector<Cell> cellsOfKind(const Level& level, std::string_view kind) {
    std::vector<Cell> cells;
    for (const LevelObject& object : level.objects) {
        if (object.kind == kind && level.terrain.contains(object.at)) {
            cells.push_back(object.at);
        }
    }
    return cells;
}

/// Returns the objects that are on the grid. Each has its place among all the level's, counted on from `numberBefore`.
inline auto numberedObjects(const Level& level, int numberBefore = 0) {
    std::vector<std::pair<int, const LevelObject&>> objects;
    for (int number = numberBefore; const LevelObject& object : level.objects) {
        ++number;
        if (level.terrain.contains(object.at)) {
            objects.emplace_back(number, object);
        }
    }
    return objects;
}

/// Measures the steps from the nearest of the sources, which are on the grid, over the cells that `isOpen`.
DistanceField distancesFrom(const Level& level, std::ranges::range auto&& sources, auto isOpen,
                            int maxSteps = DistanceField::unreachable) {
    DistanceField field(level.terrain.size());
    for (const Cell cell : sources) {
        field.addSource(cell);
    }
    field.spread(isOpen, maxSteps);
    return field;
}

} // namespace gridfire
