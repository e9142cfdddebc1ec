#include "editor/tools/Paint.h"

#include "gamecore/base/Facing.h"

namespace gridfire {

Stamp stampOf(const Level& level, const QRect& cells) {
    Stamp stamp{Grid<char>({cells.width(), cells.height()})};
    for (const Cell cell : stamp.terrain.cells()) {
        stamp.terrain[cell] = level.terrain[cellOf(cells.topLeft() + pointOf(cell))];
    }
    for (const LevelObject& object : level.objects) {
        if (cells.contains(pointOf(object.at))) {
            stamp.objects.push_back(object);
            stamp.objects.back().at = cellOf(pointOf(object.at) - cells.topLeft());
        }
    }
    return stamp;
}

char flipped(char symbol, Flip flip, const Schema& schema) {
    const std::optional<Direction> way = schema.findTerrain(symbol)->points;
    const auto turned = way ? std::ranges::find(schema.terrain, std::optional(flip.of(*way)), &TerrainKind::points)
                            : schema.terrain.end();
    return turned != schema.terrain.end() ? turned->symbol : symbol;
}

LevelObject flipped(LevelObject object, Flip flip, const Schema& schema) {
    for (const PropertySpec& spec : schema.findObject(object.kind)->properties) {
        if (const auto* name = findProperty<std::string>(object.properties, spec.key);
            name != nullptr && spec.isFacing) {
            object.properties[spec.key] = flippedFacing(*name, flip);
        }
    }
    return object;
}

LevelObject imageOf(LevelObject object, Flip flip, const Schema& schema) {
    for (const PropertySpec& spec : schema.findObject(object.kind)->properties) {
        if (spec.isSide && flip.reversesY) {
            const std::vector<Keyword>& sides = std::get<KeywordType>(spec.type).keywords;
            const bool isFirst = propertyOr(object.properties, spec.key, sides.front().id) == sides.front().id;
            object.properties[spec.key] = isFirst ? sides.back().id : sides.front().id;
        }
    }
    return flipped(std::move(object), flip, schema);
}

LevelObject plainObject(const ObjectKind& kind) {
    LevelObject object{kind.id};
    for (const PropertySpec& spec : kind.properties) {
        if (spec.required) {
            object.properties[spec.key] = spec.fallback();
        }
    }
    return object;
}

Paint usualPaint(const Schema& schema) {
    return schema.hasFixedBoard() ? Paint(plainObject(schema.objects.front())) : Paint(schema.border);
}

Stamp flipped(const Stamp& stamp, Flip flip, const Schema& schema) {
    const Size size = stamp.terrain.size();
    Stamp result{Grid<char>(flip.of(size))};
    for (const Cell cell : stamp.terrain.cells()) {
        result.terrain[flip.of(cell, size)] = flipped(stamp.terrain[cell], flip, schema);
    }
    for (const LevelObject& object : stamp.objects) {
        result.objects.push_back(flipped(object, flip, schema));
        result.objects.back().at = flip.of(object.at, size);
    }
    return result;
}

bool isNumbered(const LevelObject& object, const Schema& schema) {
    return schema.findObject(object.kind)->identifier() != nullptr;
}

} // namespace gridfire
