#include "editor/tools/CellEdits.h"

#include "editor/monsters/Zones.h"
#include "editor/tools/Mirror.h"
#include "editor/wiring/Wires.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/model/parts/Designing.h"

namespace gridfire {
namespace {

int numberOf(const LevelObject& object, const Schema& schema) {
    return schema.kindOf(object).numberIn(object.properties).value_or(0);
}

auto findNumbered(auto& objects, const LevelObject& like, int number, const Schema& schema) {
    return std::ranges::find_if(objects, [&](const LevelObject& other) {
        return other.kind == like.kind && numberOf(other, schema) == number;
    });
}

/// Moves the object that has the wanted number to `cell`, and its mirror images to the images of that cell.
void moveWithImages(Level& level, CellEdits& edits, Cell cell, Symmetry symmetry, const Schema& schema) {
    std::vector<LevelObject>& objects = level.objects;
    const Size size = level.terrain.size();
    const LevelObject wanted = edits.at(cell).objects.front();
    const auto holder = findNumbered(objects, wanted, numberOf(wanted, schema), schema);
    if (holder == objects.end()) {
        return;
    }
    std::map<LevelObject*, std::optional<Cell>> moves;
    const Cell from = holder->at;
    for (const Flip flip : flipsOf(symmetry)) {
        const auto isImage = [&](const LevelObject& other) {
            return other.at == flip.of(from, size) && other.kind == wanted.kind;
        };
        const auto image = moves.empty() ? holder : std::ranges::find_if(objects, isImage);
        if (image == objects.end() || moves.contains(&*image) || (image != holder && image->at == from)) {
            continue;
        }
        // On an axis two images share a cell, so the second object has nowhere to go and is removed.
        CellEdit& edit = edits.at(flip.of(cell, size));
        moves[&*image] = !edit.objects.empty() ? std::optional(flip.of(cell, size)) : std::nullopt;
        edit = {edit.symbol};
    }
    std::vector<LevelObject> kept;
    for (LevelObject& object : objects) {
        const auto move = moves.find(&object);
        const bool isInTheWay = !isOverlay(object, schema) &&
                                std::ranges::any_of(moves, [&](const auto& each) { return each.second == object.at; });
        if (move != moves.end() ? move->second.has_value() : !isInTheWay) {
            kept.push_back(object);
            kept.back().at = move != moves.end() ? *move->second : object.at;
        }
    }
    objects = std::move(kept);
}

/// The objects from `firstNew` on were added by the same edits.
void addObject(std::vector<LevelObject>& objects, LevelObject object, std::size_t firstNew, const Schema& schema) {
    if (isNumbered(object, schema) &&
        findNumbered(objects, object, numberOf(object, schema), schema) != objects.end()) {
        const std::optional<int> free = otherNumberFor(object, objects, std::span(objects).subspan(firstNew), schema);
        if (!free) {
            return;
        }
        schema.kindOf(object).setNumber(object.properties, *free);
    }
    objects.push_back(std::move(object));
}

/// Whether the edit clears the layer that this object is in.
bool& removalOf(CellEdit& edit, const LevelObject& object, const Schema& schema) {
    return isOverlay(object, schema) ? edit.removesOverlay : edit.removesObject;
}

void paintTerrain(Level& level, CellEdits& edits, const LevelDocument& document, std::span<const OwnSpecies> carried) {
    const Schema& schema = document.schema();
    // A stamp's species are brought in only after its cells, so the document cannot answer for those that it lacks.
    const auto canHoldNew = [&](char symbol, const LevelObject& object) {
        const auto species = std::ranges::find(carried, object.kind, &OwnSpecies::id);
        return species != carried.end() && findById(level.species, object.kind) == nullptr
                   ? schema.findTerrain(symbol)->holdsObjects || designAidOf(document.game()).mayHover(*species, symbol)
                   : document.canHold(symbol, object);
    };
    for (auto& [cell, edit] : edits) {
        const char symbol = schema.board.valueOr(cell, edit.symbol.value_or(level.terrain[cell]));
        // Terrain gives way to an object that it cannot hold, but an overlay gives way to the terrain.
        const bool holdsAll = std::ranges::all_of(edit.objects, [&](const LevelObject& object) {
            return isOverlay(object, schema) || canHoldNew(symbol, object);
        });
        level.terrain[cell] = holdsAll ? symbol : schema.floor;
        std::erase_if(edit.objects, [&](const LevelObject& object) {
            return isOverlay(object, schema) && !document.canHold(level.terrain[cell], object);
        });
        for (const LevelObject& object : edit.objects) {
            removalOf(edit, object, schema) = true;
        }
    }
    for (const LevelObject& object : level.objects) {
        if (const auto edit = edits.find(object.at);
            edit != edits.end() && !document.canHold(level.terrain[object.at], object)) {
            removalOf(edit->second, object, schema) = true;
        }
    }
}

/// Adds the edits' sets, and returns them with the objects from `firstNew` on, by the copy that they belong to.
std::vector<PlacedCopy> paintSets(Level& level, const CellEdits& edits, std::size_t firstNew) {
    std::map<int, PlacedCopy> copies;
    for (std::size_t index = firstNew; index < level.objects.size(); ++index) {
        copies[edits.at(level.objects[index].at).copy].push_back({WireOwner::Kind::Object, index});
    }
    for (const auto& [cell, edit] : edits) {
        for (MonsterSet set : edit.sets) {
            moveZone(set, zoneOf(set)->translated(pointOf(cell)) & rectOf(level.terrain.size()));
            copies[edit.copy].push_back({WireOwner::Kind::Set, level.monsters.size()});
            level.monsters.push_back(std::move(set));
        }
    }
    const auto all = copies | std::views::values;
    return {all.begin(), all.end()};
}

/// Returns the index of the first object that it added.
std::size_t paintObjects(Level& level, CellEdits& edits, Cell chosen, Symmetry symmetry, const Schema& schema) {
    std::erase_if(level.objects, [&](const LevelObject& object) {
        if (!edits.contains(object.at)) {
            return false;
        }
        CellEdit& edit = edits.at(object.at);
        const auto isTwin = [&](const LevelObject& other) { return areTwins(other, object); };
        return std::erase_if(edit.objects, isTwin) == 0 && removalOf(edit, object, schema);
    });
    // The chosen cell and its images take their numbers first, in the order that puts seats 1 and 2 opposite.
    std::vector<Cell> order;
    for (const Flip flip : flipsOf(symmetry)) {
        order.push_back(flip.of(chosen, level.terrain.size()));
    }
    std::ranges::copy(edits | std::views::keys, std::back_inserter(order));
    const std::size_t firstNew = level.objects.size();
    for (const Cell cell : order) {
        if (const auto edit = edits.find(cell); edit != edits.end()) {
            for (LevelObject& object : std::exchange(edit->second.objects, {})) {
                addObject(level.objects, std::move(object), firstNew, schema);
            }
        }
    }
    return firstNew;
}

} // namespace

Grid<CellEdit> editsOf(const Stamp& stamp) {
    Grid<CellEdit> edits(stamp.terrain.size());
    for (const Cell cell : edits.cells()) {
        if (stamp.terrain[cell] != Stamp::hole) {
            edits[cell] = {.symbol = stamp.terrain[cell], .removesObject = true, .removesOverlay = true};
        }
    }
    for (const LevelObject& object : stamp.objects) {
        edits[object.at].objects.push_back(object);
    }
    for (MonsterSet set : stamp.sets) {
        const QRect zone = zoneOf(set).value();
        moveZone(set, {{}, zone.size()});
        edits[cellOf(zone.topLeft())].sets.push_back(std::move(set));
    }
    return edits;
}

void addEdit(CellEdits& edits, Cell cell, const CellEdit& edit, Symmetry symmetry, const LevelDocument& document) {
    const Size size = document.level().terrain.size();
    if (!size.contains(cell) || edit.isEmpty()) {
        return;
    }
    // The cell itself comes last, because on an axis it is also its own image.
    const std::span<const Flip> flips = flipsOf(symmetry);
    for (int copy = edit.copy * static_cast<int>(flips.size()); const Flip flip : flips | std::views::reverse) {
        const Cell place = flip.of(cell, size);
        CellEdit& image = edits[place] = edit;
        image.copy = copy++;
        for (MonsterSet& set : image.sets) {
            moveZone(set, flipped(zoneOf(set)->translated(pointOf(cell)), flip, size).translated(-pointOf(place)));
        }
        image.symbol = edit.symbol ? std::optional(flipped(*edit.symbol, flip, document.schema())) : std::nullopt;
        for (LevelObject& object : image.objects) {
            object = mirrorImageOf(std::move(object), flip, symmetry, document.schema());
            object.at = place;
        }
    }
}

void addStamp(CellEdits& edits, const Stamp& stamp, QPoint corner, Symmetry symmetry, const LevelDocument& document) {
    const Grid<CellEdit> pattern = editsOf(stamp);
    for (const Cell cell : pattern.cells()) {
        addEdit(edits, cellOf(corner + pointOf(cell)), pattern[cell], symmetry, document);
    }
}

Result<> applyEdits(LevelDocument& document, CellEdits edits, Cell chosen, Symmetry symmetry, NumberClash clash,
                    std::span<const OwnSpecies> carried) {
    const Schema& schema = document.schema();
    Result<> result;
    document.paint([&](Level& level) {
        const std::set<int> channels = liveChannels(level, schema);
        paintTerrain(level, edits, document, carried);
        if (clash == NumberClash::MoveOld && edits.contains(chosen)) {
            moveWithImages(level, edits, chosen, symmetry, schema);
        }
        std::vector<PlacedCopy> copies;
        changeStarts(level, schema,
                     [&] { copies = paintSets(level, edits, paintObjects(level, edits, chosen, symmetry, schema)); });
        if (clash != NumberClash::KeepAll && !copies.empty()) {
            const Result<> wired = adoptLinks(level, schema, copies);
            result = bringSpecies(level, schema,
                                  unitedSpecies({carried.begin(), carried.end()}, document.packStock().species));
            result = result ? wired : result;
        }
        freeDeadChannels(level, schema, channels);
    });
    return result;
}

std::optional<int> otherNumberFor(const LevelObject& object, std::span<const LevelObject> objects,
                                  std::span<const LevelObject> siblings, const Schema& schema) {
    const ObjectKind& kind = schema.kindOf(object);
    const std::string& key = kind.identifier()->key;
    std::optional<std::tuple<bool, bool, int>> best;
    for (int number = 1; number <= kind.maxNumber(); ++number) {
        if (findNumbered(objects, object, number, schema) != objects.end()) {
            continue;
        }
        Properties other = object.properties;
        kind.setNumber(other, number);
        const bool repeatsTeam = std::ranges::any_of(siblings, [&](const LevelObject& sibling) {
            return sibling.kind == object.kind && propertyOr(sibling.properties, key, 0) == propertyOr(other, key, 0);
        });
        other[key] = propertyOr(object.properties, key, 0);
        const std::tuple rank(repeatsTeam, other != object.properties, number);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::optional(std::get<int>(*best)) : std::nullopt;
}

std::optional<int> freeNumberFor(const LevelObject& object, std::span<const LevelObject> objects,
                                 const Schema& schema) {
    for (int number = 1; number <= schema.kindOf(object).maxNumber(); ++number) {
        if (findNumbered(objects, object, number, schema) == objects.end()) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace gridfire
