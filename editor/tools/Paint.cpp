#include "editor/tools/Paint.h"

#include "editor/document/LevelDocument.h"
#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"
#include "gamecore/base/Facing.h"
#include "gamecore/model/TurnedTerrain.h"

namespace gridfire {

Stamp stampOf(const Level& level, const CellSet& cells, const Schema& schema) {
    const QRect bounds = cells.bounds();
    Stamp stamp{Grid<char>({bounds.width(), bounds.height()}, Stamp::hole)};
    for (const Cell cell : cells.cells()) {
        stamp.terrain[cellOf(pointOf(cell) - bounds.topLeft())] = level.terrain[cell];
    }
    for (const LevelObject& object : level.objects) {
        if (cells.contains(object.at)) {
            stamp.objects.push_back(object);
            stamp.objects.back().at = cellOf(pointOf(object.at) - bounds.topLeft());
        }
    }
    for (const MonsterSet& set : level.monsters) {
        if (liesWithin(set, cells)) {
            moveZone(stamp.sets.emplace_back(set), zoneOf(set)->translated(-bounds.topLeft()));
        }
    }
    Level part{.objects = stamp.objects, .monsters = stamp.sets};
    std::ignore = bringSpecies(part, schema, level.species);
    stamp.species = std::move(part.species);
    return stamp;
}

Paint paintAt(const Level& level, const Schema& schema, Cell cell) {
    const std::vector<std::size_t> stack = stackAt(level, schema, cell);
    if (stack.empty()) {
        return level.terrain[cell];
    }
    const LevelObject& object = level.objects[stack.front()];
    return LevelObject{object.kind, {}, object.properties};
}

Stamp overlaysOf(Stamp stamp, const Schema& schema) {
    std::erase_if(stamp.objects, [&](const LevelObject& object) { return !isOverlay(object, schema); });
    return {Grid<char>(stamp.terrain.size(), Stamp::hole), std::move(stamp.objects)};
}

const Keyword* itemOf(const LevelObject& object, const Schema& schema) {
    const std::vector<PropertySpec>& specs = schema.kindOf(object).properties;
    const auto spec = std::ranges::find(specs, true, &PropertySpec::listsItems);
    if (spec == specs.end()) {
        return nullptr;
    }
    if (const auto* type = std::get_if<KeywordType>(&spec->type)) {
        return findById(type->keywords, propertyOr(object.properties, spec->key, type->keywords.front().id));
    }
    const auto& type = std::get<WeightsType>(spec->type);
    Weights weights = propertyOr(object.properties, spec->key, type.fallback);
    std::erase_if(weights, [](const auto& each) { return each.second == 0; });
    return weights.size() == 1 ? findById(type.keywords, weights.begin()->first) : nullptr;
}

bool areAlike(const Paint& one, const Paint& other, const Schema& schema) {
    const auto* first = std::get_if<LevelObject>(&one);
    const auto* second = std::get_if<LevelObject>(&other);
    if (first == nullptr || second == nullptr) {
        return one == other;
    }
    return first->kind == second->kind && itemOf(*first, schema) == itemOf(*second, schema);
}

bool hasLinks(const Stamp& stamp, const Schema& schema) {
    const auto isLinked = [](const Properties& properties, const std::vector<PropertySpec>& specs) {
        return withoutLinks(properties, specs) != properties;
    };
    return std::ranges::any_of(stamp.objects,
                               [&](const LevelObject& object) {
                                   return isLinked(object.properties, schema.kindOf(object).properties);
                               }) ||
           std::ranges::any_of(stamp.sets,
                               [&](const MonsterSet& set) { return isLinked(set.properties, schema.setProperties); });
}

Phrase labelOf(const Paint& paint, const LevelDocument& document) {
    const Schema& schema = document.schema();
    if (const auto* stamp = std::get_if<Stamp>(&paint)) {
        return phrase("Editor", "Stamp %1 × %2").arg(stamp->terrain.width()).arg(stamp->terrain.height());
    }
    const auto* object = std::get_if<LevelObject>(&paint);
    return object != nullptr ? labelOfKind({.species = document.knownSpecies()}, schema, object->kind)
                             : schema.findTerrain(std::get<char>(paint))->label;
}

char flipped(char symbol, Flip flip, const Schema& schema) {
    return turnedTerrain(symbol, flip, schema);
}

LevelObject flipped(LevelObject object, Flip flip, const Schema& schema) {
    for (const PropertySpec& spec : schema.kindOf(object).properties) {
        if (const auto* name = findProperty<std::string>(object.properties, spec.key);
            name != nullptr && spec.isFacing) {
            object.properties[spec.key] = flippedFacing(*name, flip);
        }
    }
    return object;
}

LevelObject defaultObject(const ObjectKind& kind) {
    LevelObject object{kind.id};
    for (const PropertySpec& spec : kind.properties) {
        if (spec.required) {
            object.properties[spec.key] = spec.fallback();
        }
    }
    return object;
}

Stamp flipped(const Stamp& stamp, Flip flip, const Schema& schema) {
    const Size size = stamp.terrain.size();
    Stamp result{Grid<char>(flip.of(size)), {}, stamp.sets, stamp.species, stamp.origin};
    for (MonsterSet& set : result.sets) {
        moveZone(set, flipped(zoneOf(set).value(), flip, size));
    }
    for (const Cell cell : stamp.terrain.cells()) {
        result.terrain[flip.of(cell, size)] = flipped(stamp.terrain[cell], flip, schema);
    }
    for (const LevelObject& object : stamp.objects) {
        result.objects.push_back(flipped(object, flip, schema));
        result.objects.back().at = flip.of(object.at, size);
    }
    return result;
}

LevelObject withNumberOf(const LevelObject& holder, LevelObject object, const Schema& schema) {
    const ObjectKind& kind = schema.kindOf(object);
    if (const std::optional<int> number = kind.numberIn(holder.properties)) {
        kind.setNumber(object.properties, *number);
    }
    object.properties = withoutLinks(std::move(object.properties), kind.properties);
    for (const PropertySpec& spec : kind.properties | std::views::filter(isLink)) {
        if (const int* link = findProperty<int>(holder.properties, spec.key)) {
            object.properties[spec.key] = *link;
        }
    }
    return object;
}

std::vector<Cell> cellsOnLine(Cell from, Cell to, Size size) {
    const long long across = std::abs(to.x - from.x);
    const long long down = std::abs(to.y - from.y);
    std::vector<Cell> cells;
    for (Cell cell = from;;) {
        if (size.contains(cell)) {
            cells.push_back(cell);
        }
        if (cell == to) {
            return cells;
        }
        // The next step crosses whichever cell border the true line meets first.
        if ((1 + (2LL * std::abs(cell.x - from.x))) * down < (1 + (2LL * std::abs(cell.y - from.y))) * across) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
}

} // namespace gridfire
