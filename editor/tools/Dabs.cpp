#include "editor/tools/Dabs.h"

namespace gridfire {
namespace {

int numberOf(const LevelObject& object, const Schema& schema) {
    return schema.findObject(object.kind)->numberIn(object.properties).value_or(0);
}

auto findNumbered(auto& objects, const LevelObject& like, int number, const Schema& schema) {
    return std::ranges::find_if(objects, [&](const LevelObject& other) {
        return other.kind == like.kind && numberOf(other, schema) == number;
    });
}

/// Moves the one with this object's number to its cell, and each image of that one to the same image of the cell.
void moveWithImages(std::vector<LevelObject>& objects, Dabs& dabs, Cell cell, Symmetry symmetry, Size size,
                    const Schema& schema) {
    const LevelObject wanted = *dabs.at(cell).object;
    const auto holder = findNumbered(objects, wanted, numberOf(wanted, schema), schema);
    if (holder == objects.end()) {
        return;
    }
    std::map<LevelObject*, std::optional<Cell>> moves;
    const Cell from = holder->at;
    for (const Flip flip : flipsOf(symmetry)) {
        const auto image = moves.empty() ? holder : std::ranges::find(objects, flip.of(from, size), &LevelObject::at);
        if (image == objects.end() || image->kind != wanted.kind || moves.contains(&*image)) {
            continue;
        }
        // On an axis, two images are one cell: the second has nowhere to go.
        Dab& dab = dabs.at(flip.of(cell, size));
        moves[&*image] = dab.object ? std::optional(flip.of(cell, size)) : std::nullopt;
        dab = {dab.symbol};
    }
    std::vector<LevelObject> kept;
    for (LevelObject& object : objects) {
        const auto move = moves.find(&object);
        const bool isInTheWay = std::ranges::any_of(moves, [&](const auto& each) { return each.second == object.at; });
        if (move != moves.end() ? move->second.has_value() : !isInTheWay) {
            kept.push_back(object);
            kept.back().at = move != moves.end() ? *move->second : object.at;
        }
    }
    objects = std::move(kept);
}

/// For an object whose number is taken. Where a team and a slot make the number, the best has a team that none of its
/// `siblings` has, and the same slot; otherwise it is just the lowest.
std::optional<int> otherNumberFor(const LevelObject& object, std::span<const LevelObject> objects,
                                  std::span<const LevelObject> siblings, const Schema& schema) {
    const ObjectKind& kind = *schema.findObject(object.kind);
    const std::string& key = kind.identifier()->key;
    std::optional<std::tuple<bool, bool, int>> best;
    for (int number = 1; number <= kind.maxNumber(); ++number) {
        if (findNumbered(objects, object, number, schema) != objects.end()) {
            continue;
        }
        Properties other = object.properties;
        kind.setNumber(other, number);
        const bool repeatsFirst = std::ranges::any_of(siblings, [&](const LevelObject& sibling) {
            return sibling.kind == object.kind && propertyOr(sibling.properties, key, 0) == propertyOr(other, key, 0);
        });
        other[key] = propertyOr(object.properties, key, 0);
        const std::tuple rank(repeatsFirst, other != object.properties, number);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::optional(std::get<int>(*best)) : std::nullopt;
}

/// The objects from `firstNew` on came with the same dabs.
void add(std::vector<LevelObject>& objects, LevelObject object, std::size_t firstNew, const Schema& schema) {
    if (isNumbered(object, schema) &&
        findNumbered(objects, object, numberOf(object, schema), schema) != objects.end()) {
        const std::optional<int> free = otherNumberFor(object, objects, std::span(objects).subspan(firstNew), schema);
        if (!free) {
            return;
        }
        schema.findObject(object.kind)->setNumber(object.properties, *free);
    }
    objects.push_back(std::move(object));
}

void paintTerrain(Stroke& stroke, Dabs& dabs) {
    const Schema& schema = stroke.schema();
    for (auto& [cell, dab] : dabs) {
        const char symbol = schema.board.valueOr(cell, dab.symbol.value_or(stroke.level().terrain[cell]));
        const bool holdsObjects = schema.findTerrain(symbol)->holdsObjects;
        stroke.setTerrain(cell, holdsObjects || !dab.object ? symbol : schema.floor);
        dab.clears = dab.clears || !holdsObjects || dab.object;
    }
}

} // namespace

void addDab(Dabs& dabs, Cell cell, const Dab& dab, Symmetry symmetry, const Level& level, const Schema& schema) {
    if (!level.terrain.contains(cell)) {
        return;
    }
    // The cell itself last, since on an axis it is also its own image.
    for (const Flip flip : flipsOf(symmetry) | std::views::reverse) {
        const Cell place = flip.of(cell, level.terrain.size());
        Dab& image = dabs[place] = dab;
        image.symbol = dab.symbol ? std::optional(flipped(*dab.symbol, flip, schema)) : std::nullopt;
        if (image.object) {
            image.object = imageOf(*dab.object, flip, schema);
            image.object->at = place;
        }
    }
}

void applyDabs(Stroke& stroke, Dabs dabs, Cell first, Symmetry symmetry, Clash clash) {
    paintTerrain(stroke, dabs);
    const Schema& schema = stroke.schema();
    const auto isTouched = [&](const LevelObject& object) { return dabs.contains(object.at); };
    // Asking for the objects copies them, which a stroke that leaves them alone should not pay for.
    if (std::ranges::none_of(dabs, [](const auto& each) { return each.second.object.has_value(); }) &&
        std::ranges::none_of(stroke.level().objects, isTouched)) {
        return;
    }
    std::vector<LevelObject>& objects = stroke.objects();
    const Size size = stroke.level().terrain.size();
    if (clash == Clash::Moves && dabs.contains(first)) {
        moveWithImages(objects, dabs, first, symmetry, size, schema);
    }
    std::erase_if(objects, [&](const LevelObject& object) {
        if (!isTouched(object)) {
            return false;
        }
        Dab& dab = dabs.at(object.at);
        if (dab.object && dab.object->kind == object.kind && dab.object->properties == object.properties) {
            dab.object.reset();
            return false;
        }
        return dab.clears;
    });
    // The chosen cell and its images take their numbers first, in the order that puts seats 1 and 2 opposite.
    std::vector<Cell> order;
    for (const Flip flip : flipsOf(symmetry)) {
        order.push_back(flip.of(first, size));
    }
    std::ranges::copy(dabs | std::views::keys, std::back_inserter(order));
    const std::size_t firstNew = objects.size();
    for (const Cell cell : order) {
        if (const auto dab = dabs.find(cell); dab != dabs.end() && dab->second.object) {
            add(objects, *std::exchange(dab->second.object, std::nullopt), firstNew, schema);
        }
    }
}

std::optional<int> freeNumberFor(const LevelObject& object, std::span<const LevelObject> objects,
                                 const Schema& schema) {
    for (int number = 1; number <= schema.findObject(object.kind)->maxNumber(); ++number) {
        if (findNumbered(objects, object, number, schema) == objects.end()) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace gridfire
