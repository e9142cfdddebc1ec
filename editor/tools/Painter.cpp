#include "editor/tools/Painter.h"

#include "editor/tools/Shapes.h"

#include <set>

namespace gridfire {
namespace {

template <typename Goes>
void removeObjects(Stroke& stroke, Goes goes) {
    // Asking for the objects copies them, which a stroke that leaves them alone should not pay for.
    if (std::ranges::any_of(stroke.level().objects, goes)) {
        std::erase_if(stroke.objects(), goes);
    }
}

void clearObjects(Stroke& stroke, std::vector<Cell> cells) {
    std::ranges::sort(cells);
    removeObjects(stroke, [&](const LevelObject& object) { return std::ranges::binary_search(cells, object.at); });
}

void placeObjects(Stroke& stroke, const std::vector<Cell>& cells, LevelObject object) {
    const PropertySpec* identifier = stroke.schema().findObject(object.kind)->identifier();
    const std::set<Cell> targets(cells.begin(), cells.end());
    std::set<Cell> missing = targets;
    for (const LevelObject& other : stroke.level().objects) {
        if (other.kind == object.kind && other.properties == object.properties) {
            missing.erase(other.at);
        }
    }
    clearObjects(stroke, {missing.begin(), missing.end()});
    if (identifier != nullptr && !missing.empty()) {
        removeObjects(stroke, [&](const LevelObject& other) {
            return other.kind == object.kind &&
                   other.properties.at(identifier->key) == object.properties.at(identifier->key);
        });
    }
    for (const Cell cell : cells) {
        if (!stroke.schema().findTerrain(stroke.level().terrain[cell])->holdsObjects) {
            stroke.setTerrain(cell, stroke.schema().floor);
        }
        if (missing.contains(cell)) {
            object.at = cell;
            stroke.objects().push_back(object);
        }
    }
}

} // namespace

void Painter::setTool(Tool tool) {
    m_document.cancelStroke();
    m_tool = tool;
    Q_EMIT changed();
}

void Painter::setPaint(Paint paint) {
    m_paint = std::move(paint);
    // Whoever picks something means to paint with it.
    setTool(m_tool == Tool::Eraser ? Tool::Brush : m_tool);
}

bool Painter::placesUniqueObject() const {
    const auto* object = std::get_if<LevelObject>(&m_paint);
    return m_tool != Tool::Eraser && object != nullptr &&
           m_document.schema().findObject(object->kind)->identifier() != nullptr;
}

std::vector<Cell> Painter::cellsUnder(Cell cell) const {
    const Grid<char>& terrain = m_document.level().terrain;
    return m_tool == Tool::Fill && !placesUniqueObject() ? cellsInRegion(terrain, cell)
                                                         : cellsOnLine(cell, cell, terrain.size());
}

Paint Painter::paintOn(Cell cell) const {
    const Level& level = m_document.level();
    const auto object = std::ranges::find(level.objects, cell, &LevelObject::at);
    return object != level.objects.end() ? Paint(LevelObject{object->kind, {}, object->properties})
                                         : Paint(level.terrain[cell]);
}

void Painter::press(Cell cell) {
    m_document.cancelStroke();
    m_pressed = cell;
    m_last = cell;
    apply(cellsUnder(cell));
}

void Painter::drag(Cell cell) {
    if (!m_document.hasStroke() || cell == m_last) {
        return;
    }
    const Size size = m_document.level().terrain.size();
    if (placesUniqueObject()) {
        m_document.stroke().rewind();
        apply(cellsUnder(cell));
    } else if (m_tool == Tool::Rectangle) {
        m_document.stroke().rewind();
        apply(cellsInRectangle(m_pressed, cell, size));
    } else if (m_tool != Tool::Fill) {
        apply(cellsOnLine(m_last, cell, size));
    }
    m_last = cell;
}

void Painter::release() {
    if (m_document.hasStroke()) {
        const std::array descriptions{tr("Paint"), tr("Erase"), tr("Rectangle"), tr("Fill")};
        m_document.finishStroke(descriptions[static_cast<std::size_t>(m_tool)]);
        Q_EMIT strokeFinished();
    }
}

void Painter::apply(std::vector<Cell> cells) {
    Stroke& stroke = m_document.stroke();
    const Schema& schema = m_document.schema();
    if ((m_tool == Tool::Rectangle || m_tool == Tool::Fill) && !placesUniqueObject()) {
        std::set<Cell> taken;
        std::ranges::transform(stroke.level().objects, std::inserter(taken, taken.end()), &LevelObject::at);
        std::erase_if(cells, [&](Cell cell) { return taken.contains(cell); });
    }
    if (m_tool != Tool::Eraser && std::holds_alternative<LevelObject>(m_paint)) {
        placeObjects(stroke, cells, std::get<LevelObject>(m_paint));
    } else {
        const char symbol = m_tool == Tool::Eraser ? schema.floor : std::get<char>(m_paint);
        for (const Cell cell : cells) {
            stroke.setTerrain(cell, symbol);
        }
        if (m_tool == Tool::Eraser || !schema.findTerrain(symbol)->holdsObjects) {
            clearObjects(stroke, std::move(cells));
        }
    }
    stroke.show();
}

} // namespace gridfire
