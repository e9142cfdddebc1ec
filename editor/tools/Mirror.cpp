#include "editor/tools/Mirror.h"

#include "editor/tools/CellEdits.h"
#include "editor/wiring/Wires.h"
#include "gamecore/model/StartTeams.h"

namespace gridfire {
namespace {

using ObjectsByCell = std::map<Cell, std::vector<LevelObject>>;

/// Of a cell and its images, the source is the one that lies furthest towards the part. Reading order settles a tie.
bool isSource(Cell cell, Size size, Symmetry symmetry, const SourcePart& part) {
    const auto rankOf = [&](Cell each) {
        return std::tuple(-QPoint::dotProduct(pointOf(each), part.way), each.y, each.x);
    };
    return std::ranges::all_of(flipsOf(symmetry),
                               [&](Flip flip) { return rankOf(cell) <= rankOf(flip.of(cell, size)); });
}

/// Adds those of the `images` that lie in the cells of one orbit, and gives the numbered ones free numbers.
void addImages(std::vector<LevelObject>& objects, ObjectsByCell& images, const std::vector<Cell>& orbit,
               const Schema& schema) {
    const auto stackOn = [&](Cell cell) -> std::vector<LevelObject>& { return images[cell]; };
    for (LevelObject& image : orbit | std::views::transform(stackOn) | std::views::join) {
        if (isNumbered(image, schema)) {
            std::vector<LevelObject> siblings;
            std::ranges::copy_if(objects, std::back_inserter(siblings),
                                 [&](const LevelObject& other) { return std::ranges::count(orbit, other.at) > 0; });
            const std::optional<int> number = otherNumberFor(image, objects, siblings, schema);
            if (!number) {
                continue;
            }
            schema.kindOf(image).setNumber(image.properties, *number);
        }
        objects.push_back(std::move(image));
    }
}

/// The objects from `firstNew` on are new images. Those in each part of the level get wires of their own.
void wireImages(Level& level, const Schema& schema, std::size_t firstNew, const SourcePart& source) {
    const Symmetry symmetry = symmetryInUse(level, schema);
    const std::span<const Flip> flips = flipsOf(symmetry);
    const Size size = level.terrain.size();
    std::vector<PlacedCopy> copies(flips.size());
    for (std::size_t index = firstNew; index < level.objects.size(); ++index) {
        const auto wayBack = std::ranges::find_if(
            flips, [&](Flip flip) { return isSource(flip.of(level.objects[index].at, size), size, symmetry, source); });
        copies[wayBack - flips.begin()].push_back({WireOwner::Kind::Object, index});
    }
    // If the numbers run out, the checks point at what is left without a wire.
    std::ignore = adoptLinks(level, schema, copies);
}

} // namespace

Symmetry symmetryInUse(const Level& level, const Schema& schema) {
    const Symmetry chosen = chosenSymmetry(level, schema);
    const bool isSquare = level.terrain.width() == level.terrain.height();
    return chosen == Symmetry::QuarterTurn && !isSquare ? Symmetry::HalfTurn : chosen;
}

LevelObject mirrorImageOf(LevelObject object, Flip flip, Symmetry symmetry, const Schema& schema) {
    setFreeTeam(object, mirroredTeam(freeTeamOf(object, schema), flip, symmetry), schema);
    for (const PropertySpec& spec : schema.kindOf(object).properties) {
        if (spec.isSide && flip.reversesY) {
            const std::vector<Keyword>& sides = std::get<KeywordType>(spec.type).keywords;
            const bool isFirst = propertyOr(object.properties, spec.key, sides.front().id) == sides.front().id;
            object.properties[spec.key] = isFirst ? sides.back().id : sides.front().id;
        }
    }
    return flipped(std::move(object), flip, schema);
}

std::vector<SourcePart> sourcePartsOf(Symmetry symmetry) {
    const SourcePart left{phrase("Editor", "Left half"), {-1, 0}};
    const SourcePart right{phrase("Editor", "Right half"), {1, 0}};
    const SourcePart top{phrase("Editor", "Top half"), {0, -1}};
    const SourcePart bottom{phrase("Editor", "Bottom half"), {0, 1}};
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::LeftRight:
        return {left, right};
    case Symmetry::TopBottom:
        return {top, bottom};
    case Symmetry::HalfTurn:
        return {top, bottom, left, right};
    case Symmetry::Both:
    case Symmetry::QuarterTurn:
        return {{phrase("Editor", "Top left"), {-1, -1}},
                {phrase("Editor", "Top right"), {1, -1}},
                {phrase("Editor", "Bottom left"), {-1, 1}},
                {phrase("Editor", "Bottom right"), {1, 1}}};
    }
    return {};
}

Level madeSymmetric(Level level, const Schema& schema, const SourcePart& source) {
    const std::set<int> channels = liveChannels(level, schema);
    const Symmetry symmetry = symmetryInUse(level, schema);
    const Size size = level.terrain.size();
    ObjectsByCell images;
    std::vector<std::vector<Cell>> orbits;
    ObjectsByCell before;
    for (const LevelObject& object : level.objects) {
        before[object.at].push_back(object);
    }
    for (const Cell cell : level.terrain.cells()) {
        if (!isSource(cell, size, symmetry, source)) {
            continue;
        }
        const auto found = before.find(cell);
        const std::span<const LevelObject> stack =
            found != before.end() ? found->second : std::span<const LevelObject>();
        std::vector orbit{cell};
        for (const Flip flip : flipsOf(symmetry)) {
            const Cell place = flip.of(cell, size);
            if (std::ranges::count(orbit, place) > 0) {
                continue;
            }
            orbit.push_back(place);
            level.terrain[place] = schema.board.valueOr(place, flipped(level.terrain[cell], flip, schema));
            for (const LevelObject& object : stack) {
                images[place].emplace_back(mirrorImageOf(object, flip, symmetry, schema)).at = place;
            }
        }
        if (!stack.empty()) {
            orbits.push_back(std::move(orbit));
        }
    }

    std::vector<LevelObject> kept;
    for (const LevelObject& object : level.objects) {
        std::vector<LevelObject>& here = images[object.at];
        const auto image = std::ranges::find(here, object.kind, &LevelObject::kind);
        if (!size.contains(object.at) || isSource(object.at, size, symmetry, source)) {
            kept.push_back(object);
        } else if (image != here.end()) {
            kept.push_back(withNumberOf(object, std::move(*image), schema));
            here.erase(image);
        }
    }
    const std::size_t firstNew = kept.size();
    for (const std::vector<Cell>& orbit : orbits) {
        addImages(kept, images, orbit, schema);
    }
    level.objects = std::move(kept);
    wireImages(level, schema, firstNew, source);
    freeDeadChannels(level, schema, channels);
    return level;
}

} // namespace gridfire
