#include "gamecore/games/arena/rules/reach/Land.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

Cover coverOfTerrain(const Grid<char>& terrain, Cell cell) {
    switch (terrain[cell]) {
    case symbol::outside:
        return Cover::Border;
    case symbol::wall:
        return isAtRim(terrain, cell) ? Cover::Border : Cover::Wall;
    case symbol::box:
        return Cover::Box;
    default:
        return Cover::None;
    }
}

void layObject(Patch& patch, const LevelObject& object) {
    patch.object = &object;
    if (object.kind == word::keg) {
        patch.kegRange = propertyOr(object.properties, word::range, usualKegRange);
        patch.hasFuse = propertyOr(object.properties, word::fuseTicks, 0) > 0;
    } else if (!patch.isClear()) {
        return;
    } else if (object.kind == word::door) {
        patch.cover = Cover::Door;
        patch.toll = static_cast<std::uint8_t>(colourIn(object.properties));
    } else if (object.kind == word::block) {
        patch.cover = Cover::Block;
        patch.hasBlock = true;
    } else if (object.kind == devices::word::gate) {
        patch.cover = Cover::Gate;
    } else if (object.kind == devices::word::blastSwitch) {
        patch.cover = Cover::Switch;
    }
}

/// A wall that comes shuts nothing here, since the players may be past it by then.
void layTimedWall(Patch& patch, const LevelObject& wall) {
    patch.isCrushed = patch.cover != Cover::Border && propertyOr(wall.properties, word::comeSeconds, 0) > 0;
    if (propertyOr(wall.properties, word::goSeconds, 0) == 0) {
        return;
    }
    if (patch.cover == Cover::Wall || patch.cover == Cover::Box) {
        patch.cover = Cover::None;
    }
    if (!givesFooting(patch.surface)) {
        patch.surface = Surface::Plain;
        patch.toll.reset();
    }
}

} // namespace

Land landOf(const Level& level) {
    Land land(level.terrain.size());
    for (const Cell cell : land.cells()) {
        Patch& patch = land[cell];
        patch.cover = coverOfTerrain(level.terrain, cell);
        patch.surface = surfaceOf(level.terrain[cell]);
        if (patch.surface == Surface::Pit) {
            patch.toll = pitToll;
        }
    }
    for (const auto& [number, object] : numberedObjects(level)) {
        if (object.kind == word::timedWall) {
            layTimedWall(land[object.at], object);
        } else {
            layObject(land[object.at], object);
        }
    }
    return land;
}

} // namespace gridfire::arena
