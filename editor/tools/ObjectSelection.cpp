#include "editor/tools/ObjectSelection.h"

#include "editor/tools/Mirror.h"
#include "editor/wiring/Wires.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/model/parts/Designing.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

ObjectSelection::ObjectSelection(LevelDocument& document) : m_document(document) {
    connect(&document, &LevelDocument::changed, this, &ObjectSelection::followLevel);
}

void ObjectSelection::select(std::optional<std::size_t> index) {
    const std::vector<LevelObject>& objects = m_document.level().objects;
    const std::optional<LevelObject> object = index ? std::optional(objects[*index]) : std::nullopt;
    m_index = index.value_or(0);
    m_count = objects.size();
    if (std::exchange(m_object, object) != object) {
        Q_EMIT changed();
    }
}

// Objects have no ids. One that moves or changes keeps its place in the list, and one that has another place in the
// list, because others came or went, is still in its cell.
void ObjectSelection::followLevel() {
    if (!m_object) {
        return;
    }
    const Level& level = m_document.level();
    if (level.objects.size() == m_count && level.objects[m_index].kind == m_object->kind &&
        level.terrain.contains(level.objects[m_index].at)) {
        select(m_index);
        return;
    }
    std::optional<std::size_t> found;
    for (const std::size_t index : stackAt(level, m_document.schema(), m_object->at)) {
        if (level.objects[index].kind == m_object->kind && (!found || level.objects[index] == *m_object)) {
            found = index;
        }
    }
    select(found);
}

bool ObjectSelection::selectAt(Cell cell) {
    const std::vector<std::size_t> stack = stackAt(m_document.level(), m_document.schema(), cell);
    select(stack.empty() ? std::nullopt : std::optional(stack.front()));
    return m_object.has_value();
}

void ObjectSelection::stepInCell() {
    const std::vector<std::size_t> stack = stackAt(m_document.level(), m_document.schema(), m_object->at);
    const auto place = static_cast<std::size_t>(std::ranges::find(stack, m_index) - stack.begin());
    select(stack[(place + 1) % stack.size()]);
}

void ObjectSelection::step(int by) {
    const Level& level = m_document.level();
    std::vector<std::pair<int, std::size_t>> order;
    for (std::size_t index = 0; index < level.objects.size(); ++index) {
        if (level.terrain.contains(level.objects[index].at)) {
            order.emplace_back(level.terrain.indexOf(level.objects[index].at), index);
        }
    }
    if (order.empty()) {
        return;
    }
    std::ranges::sort(order);
    std::set<std::pair<std::string, Properties>> overlays;
    std::erase_if(order, [&](const auto& each) {
        const LevelObject& object = level.objects[each.second];
        const bool isSelected = m_object && each.second == m_index;
        return isOverlay(object, m_document.schema()) && !overlays.emplace(object.kind, object.properties).second &&
               !isSelected;
    });
    if (by < 0) {
        std::ranges::reverse(order);
    }
    const auto current = std::ranges::find(order, m_index, &std::pair<int, std::size_t>::second);
    const bool hasNext = m_object && current != order.end() && current + 1 != order.end();
    select(hasNext ? current[1].second : order.front().second);
}

bool ObjectSelection::clear() {
    const bool hadObject = m_object.has_value();
    select(std::nullopt);
    return hadObject;
}

std::vector<ObjectSelection::Image> ObjectSelection::images() const {
    const Level& level = m_document.level();
    const Schema& schema = m_document.schema();
    std::vector<Image> all{{m_index, flip::none}};
    const Symmetry symmetry = symmetryInUse(level, schema);
    for (const Flip flip : flipsOf(symmetry)) {
        // An object that the designer has made different, in more than its team, is no image, and is left alone.
        const auto isImage = [&](std::size_t index) {
            const LevelObject& other = level.objects[index];
            LevelObject image = mirrorImageOf(*m_object, flip, symmetry, schema);
            setFreeTeam(image, freeTeamOf(other, schema), schema);
            return other.kind == image.kind && other.properties == withNumberOf(other, image, schema).properties;
        };
        const Cell cell = flip.of(m_object->at, level.terrain.size());
        const std::vector<std::size_t> stack = stackAt(level, schema, cell);
        const auto index = std::ranges::find_if(stack, isImage);
        if (cell != m_object->at && index != stack.end() && std::ranges::count(all, *index, &Image::index) == 0) {
            all.push_back({*index, flip});
        }
    }
    return all;
}

std::vector<Cell> ObjectSelection::imageCells() const {
    std::vector<Cell> cells;
    for (const Image& image : m_object ? images() : std::vector<Image>()) {
        if (image.index != m_index) {
            cells.push_back(m_document.level().objects[image.index].at);
        }
    }
    return cells;
}

void ObjectSelection::beginMove() {
    // The images are found once, or the object would pick up others that it happens to pass.
    m_moving = images();
    m_document.beginStroke();
}

bool ObjectSelection::isInTheWay(const LevelObject& occupant, const LevelObject& mover) const {
    const Schema& schema = m_document.schema();
    return isOverlay(occupant, schema) == isOverlay(mover, schema) &&
           (occupant.kind != mover.kind || !designAidOf(m_document.game()).mayShareCell(schema.kindOf(mover)));
}

Result<> ObjectSelection::moveTo(Cell cell) {
    const Level& level = m_document.level();
    std::vector<Cell> targets;
    for (const Image& image : m_moving) {
        const Cell target = image.flip.of(cell, level.terrain.size());
        if (!level.terrain.contains(target) || !m_document.canHold(level.terrain[target], level.objects[image.index])) {
            return failure(phrase("Editor", "nothing can stand at %1").arg(target));
        }
        const auto blocks = [&](std::size_t occupant) {
            return std::ranges::count(m_moving, occupant, &Image::index) == 0 &&
                   isInTheWay(level.objects[occupant], level.objects[image.index]);
        };
        if (std::ranges::any_of(stackAt(level, m_document.schema(), target), blocks)) {
            return failure(phrase("Editor", "there is another object at %1").arg(target));
        }
        if (std::ranges::count(targets, target) > 0) {
            return failure(phrase("Editor", "the object would meet its mirror image at %1").arg(target));
        }
        targets.push_back(target);
    }
    m_document.paint([&](Level& edited) {
        for (std::size_t each = 0; each < m_moving.size(); ++each) {
            edited.objects[m_moving[each].index].at = targets[each];
        }
    });
    return {};
}

void ObjectSelection::setProperties(const Properties& properties, const QString& field) {
    m_document.cancelStroke();
    const Schema& schema = m_document.schema();
    const ObjectKind& kind = schema.kindOf(*m_object);
    const LevelObject before = *m_object;
    LevelObject after = before;
    after.properties = properties;
    const std::vector<Image> all = images();
    const Symmetry symmetry = symmetryInUse(m_document.level(), schema);
    const auto change = [&](Level& level) {
        for (const Image& image : all) {
            LevelObject& object = level.objects[image.index];
            const int team = freeTeamOf(object, schema);
            object.properties =
                withNumberOf(object, mirrorImageOf(after, image.flip, symmetry, schema), schema).properties;
            // An image that the designer has put into some other team stays there.
            if (team != 0 && team != mirroredTeam(freeTeamOf(before, schema), image.flip, symmetry)) {
                setFreeTeam(object, team, schema);
            }
        }
        const auto holder = std::ranges::find_if(level.objects, [&](const LevelObject& other) {
            return other.kind == kind.id && kind.numberIn(other.properties) == kind.numberIn(properties);
        });
        if (isNumbered(after, schema) && kind.numberIn(before.properties) != kind.numberIn(properties) &&
            holder != level.objects.end()) {
            *holder = withNumberOf(before, *holder, schema);
        }
        level.objects[m_index].properties = properties;
        // A nest may now make a species that only the pack had.
        std::ignore = bringSpecies(level, schema, m_document.packStock().species);
    };
    m_document.edit(
        tr("Change: %1").arg(translate(labelOf(before, m_document))),
        [&](Level& level) { changeStarts(level, schema, [&] { change(level); }); },
        field.isEmpty() ? field : QString("objects.%1.%2").arg(m_index).arg(field));
}

void ObjectSelection::flip(Flip flip) {
    setProperties(flipped(*m_object, flip, m_document.schema()).properties);
}

void ObjectSelection::remove(const QString& undoText) {
    m_document.cancelStroke();
    std::vector<Image> all = images();
    std::ranges::sort(all, std::greater(), &Image::index);
    clear();
    m_document.edit(undoText, [&](Level& level) {
        const std::set<int> channels = liveChannels(level, m_document.schema());
        for (const Image& image : all) {
            level.objects.erase(level.objects.begin() + static_cast<std::ptrdiff_t>(image.index));
        }
        freeDeadChannels(level, m_document.schema(), channels);
    });
}

} // namespace gridfire
