#include "editor/document/Resize.h"

#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"

namespace gridfire {
namespace {

Size grownBy(Size size, GridLine line, int count) {
    const Cell corner = line.moved({size.width, size.height}, count);
    return {corner.x, corner.y};
}

} // namespace

Cell Resize::shiftFrom(Size before) const {
    const auto shiftFor = [](Anchor anchor, int growth) { return growth * static_cast<int>(anchor) / 2; };
    return {shiftFor(horizontal, size.width - before.width), shiftFor(vertical, size.height - before.height)};
}

bool hasWholeBorder(const Level& level, const Schema& schema) {
    return std::ranges::all_of(level.terrain.cells(), [&](Cell cell) {
        return !level.terrain.size().hasOnEdge(cell) || level.terrain[cell] == schema.border;
    });
}

Level resized(Level level, const Schema& schema, const Resize& resize) {
    const std::set<int> channels = liveChannels(level, schema);
    const Size before = level.terrain.size();
    const Cell shift = resize.shiftFrom(before);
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
    freeDeadChannels(level, schema, channels);
    reshapeZones(level, [shift](const QRect& zone) { return zone.translated(pointOf(shift)); });
    return level;
}

Level withLineInserted(Level level, const Schema& schema, GridLine line) {
    const Grid<char> before = std::exchange(level.terrain, Grid<char>(grownBy(level.terrain.size(), line, 1)));
    for (const Cell cell : level.terrain.cells()) {
        const char ahead = before.valueOr(cell, schema.floor);
        const char behind = before.valueOr(line.moved(cell, -1), schema.floor);
        if (line.placeOf(cell) == line.index) {
            level.terrain[cell] = ahead == behind ? ahead : schema.floor;
        } else {
            level.terrain[cell] = line.placeOf(cell) < line.index ? ahead : behind;
        }
    }
    for (LevelObject& object : level.objects) {
        object.at = line.moved(object.at, line.placeOf(object.at) >= line.index ? 1 : 0);
    }
    const auto shifted = [line](QPoint cell) {
        return pointOf(line.moved(cellOf(cell), line.placeOf(cellOf(cell)) >= line.index ? 1 : 0));
    };
    reshapeZones(level, [&](const QRect& zone) { return QRect(shifted(zone.topLeft()), shifted(zone.bottomRight())); });
    return level;
}

Level withLineRemoved(Level level, const Schema& schema, GridLine line) {
    const std::set<int> channels = liveChannels(level, schema);
    const Grid<char> before = std::exchange(level.terrain, Grid<char>(grownBy(level.terrain.size(), line, -1)));
    for (const Cell cell : level.terrain.cells()) {
        level.terrain[cell] = before[line.moved(cell, line.placeOf(cell) >= line.index ? 1 : 0)];
    }
    std::erase_if(level.objects, [line](const LevelObject& object) { return line.placeOf(object.at) == line.index; });
    for (LevelObject& object : level.objects) {
        object.at = line.moved(object.at, line.placeOf(object.at) > line.index ? -1 : 0);
    }
    freeDeadChannels(level, schema, channels);
    const auto shifted = [line](QPoint cell, int from) {
        return pointOf(line.moved(cellOf(cell), line.placeOf(cellOf(cell)) >= from ? -1 : 0));
    };
    reshapeZones(level, [&](const QRect& zone) {
        return QRect(shifted(zone.topLeft(), line.index + 1), shifted(zone.bottomRight(), line.index));
    });
    return level;
}

} // namespace gridfire
