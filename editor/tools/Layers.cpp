#include "editor/tools/Layers.h"

namespace gridfire {

std::vector<std::size_t> stackAt(const Level& level, const Schema& schema, Cell cell) {
    std::vector<std::size_t> stack;
    for (std::size_t index = 0; index < level.objects.size() && level.terrain.contains(cell); ++index) {
        if (level.objects[index].at == cell) {
            stack.push_back(index);
        }
    }
    std::ranges::stable_sort(stack, {}, [&](std::size_t index) { return isOverlay(level.objects[index], schema); });
    return stack;
}

const LevelObject* standingObjectAt(const Level& level, const Schema& schema, Cell cell) {
    const std::vector<std::size_t> stack = stackAt(level, schema, cell);
    return !stack.empty() && !isOverlay(level.objects[stack.front()], schema) ? &level.objects[stack.front()] : nullptr;
}

const LevelObject* overlayAt(const Level& level, const Schema& schema, Cell cell) {
    const std::vector<std::size_t> stack = stackAt(level, schema, cell);
    return !stack.empty() && isOverlay(level.objects[stack.back()], schema) ? &level.objects[stack.back()] : nullptr;
}

std::vector<const LevelObject*> overlaysIn(const Level& level, const Schema& schema, const CellSet& cells) {
    std::vector<const LevelObject*> overlays;
    for (const LevelObject& object : level.objects) {
        if (cells.contains(object.at) && isOverlay(object, schema)) {
            overlays.push_back(&object);
        }
    }
    return overlays;
}

CellSet cellsOfTwins(const Level& level, const LevelObject& object) {
    std::vector<Cell> cells;
    for (const LevelObject& other : level.objects) {
        if (areTwins(other, object) && level.terrain.contains(other.at)) {
            cells.push_back(other.at);
        }
    }
    return CellSet(cells);
}

} // namespace gridfire
