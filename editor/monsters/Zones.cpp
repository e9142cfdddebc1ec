#include "editor/monsters/Zones.h"

#include <set>

namespace gridfire {
namespace {

/// A set has no other property that is an area.
auto* findZone(auto& set) {
    const auto found = std::ranges::find_if(
        set.properties, [](const auto& property) { return std::holds_alternative<Area>(property.second); });
    return found != set.properties.end() ? &std::get<Area>(found->second) : nullptr;
}

Cell firstFreeCell(const QRect& cells, const std::set<Cell>& taken) {
    for (int index = 0; index < cells.width() * cells.height(); ++index) {
        if (const Cell cell{cells.x() + (index % cells.width()), cells.y() + (index / cells.width())};
            !taken.contains(cell)) {
            return cell;
        }
    }
    return cellOf(cells.topLeft());
}

} // namespace

const PropertySpec* zoneSpecOf(const Schema& schema) {
    const auto found = std::ranges::find_if(
        schema.setProperties, [](const PropertySpec& spec) { return std::holds_alternative<AreaType>(spec.type); });
    return found != schema.setProperties.end() ? &*found : nullptr;
}

std::optional<QRect> zoneOf(const MonsterSet& set) {
    const Area* zone = findZone(set);
    return zone != nullptr ? std::optional(rectOf(zone->size).translated(pointOf(zone->corner))) : std::nullopt;
}

void moveZone(MonsterSet& set, const QRect& cells) {
    if (Area* zone = findZone(set)) {
        *zone = areaOfCells(cells);
    }
}

Area areaOfCells(const QRect& cells) {
    return {cellOf(cells.topLeft()), {cells.width(), cells.height()}};
}

QRect flipped(const QRect& cells, Flip flip, Size within) {
    return rectBetween(flip.of(cellOf(cells.topLeft()), within), flip.of(cellOf(cells.bottomRight()), within));
}

bool liesWithin(const MonsterSet& set, const CellSet& cells) {
    const std::optional<QRect> zone = zoneOf(set);
    return zone && cells.bounds().contains(*zone) &&
           std::ranges::all_of(cellsOfRect(*zone), [&](Cell cell) { return cells.contains(cell); });
}

void reshapeZones(Level& level, const std::function<QRect(const QRect&)>& change) {
    const auto onGrid = [size = level.terrain.size()](QPoint cell) {
        return Cell{std::clamp(cell.x(), 0, size.width - 1), std::clamp(cell.y(), 0, size.height - 1)};
    };
    for (MonsterSet& set : level.monsters) {
        if (const std::optional<QRect> zone = zoneOf(set)) {
            QRect changed = change(*zone);
            changed.setSize(changed.size().expandedTo({1, 1}));
            moveZone(set, rectBetween(onGrid(changed.topLeft()), onGrid(changed.bottomRight())));
        }
    }
}

std::vector<Cell> markerCellsOf(const Level& level) {
    std::set<Cell> taken;
    if (!level.monsters.empty()) {
        std::ranges::transform(level.objects, std::inserter(taken, taken.end()), &LevelObject::at);
    }
    std::vector<Cell> cells;
    for (const MonsterSet& set : level.monsters) {
        cells.push_back(firstFreeCell(zoneOf(set).value_or(rectOf(level.terrain.size())), taken));
        taken.insert(cells.back());
    }
    return cells;
}

std::optional<std::size_t> setAt(const Level& level, std::span<const Cell> markers, Cell cell) {
    // While a change is being announced, the markers may still be those of a longer list.
    markers = markers.first(std::min(markers.size(), level.monsters.size()));
    if (const auto marker = std::ranges::find(markers, cell); marker != markers.end()) {
        return marker - markers.begin();
    }
    std::optional<std::pair<int, std::size_t>> best;
    for (std::size_t index = 0; index < level.monsters.size(); ++index) {
        if (const Area* zone = findZone(level.monsters[index]); zone != nullptr && zone->contains(cell)) {
            const std::pair rank(zone->size.area(), index);
            best = std::min(best.value_or(rank), rank);
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

std::string nameOfSet(const MonsterSet& set) {
    return propertyOr<std::string>(set.properties, nameKey, {});
}

Phrase labelOfSet(const MonsterSet& set, const Level& level, const Schema& schema) {
    const std::string name = nameOfSet(set);
    return name.empty() ? phrase("Editor", "%1 × %2").arg(set.count).arg(labelOfKind(level, schema, set.kind))
                        : Phrase::literal(name);
}

} // namespace gridfire
