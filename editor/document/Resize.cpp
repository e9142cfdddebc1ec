#include "editor/document/Resize.h"

namespace gridfire {

bool hasWholeBorder(const Level& level, const Schema& schema) {
    return std::ranges::all_of(level.terrain.cells(), [&](Cell cell) {
        return !level.terrain.size().hasOnEdge(cell) || level.terrain[cell] == schema.border;
    });
}

Level resized(Level level, const Schema& schema, const Resize& resize) {
    const auto shiftFor = [](Resize::Anchor anchor, int growth) { return growth * static_cast<int>(anchor) / 2; };
    const Size before = level.terrain.size();
    const Cell shift{shiftFor(resize.horizontal, resize.size.width - before.width),
                     shiftFor(resize.vertical, resize.size.height - before.height)};
    const bool movesBorder = resize.movesBorder && hasWholeBorder(level, schema);
    const auto isNewBorder = [&](Cell cell) { return movesBorder && resize.size.hasOnEdge(cell); };

    Grid<char> terrain(resize.size, schema.floor);
    for (const Cell cell : terrain.cells()) {
        const Cell from{cell.x - shift.x, cell.y - shift.y};
        if (isNewBorder(cell)) {
            terrain[cell] = schema.border;
        } else if (before.contains(from) && !(movesBorder && before.hasOnEdge(from))) {
            terrain[cell] = level.terrain[from];
        }
    }
    level.terrain = std::move(terrain);
    for (LevelObject& object : level.objects) {
        object.at = {object.at.x + shift.x, object.at.y + shift.y};
    }
    std::erase_if(level.objects, [&](const LevelObject& object) {
        return !resize.size.contains(object.at) || isNewBorder(object.at);
    });
    return level;
}

} // namespace gridfire
