#include "editor/tools/Painter.h"

#include "editor/tools/Shapes.h"
#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>

namespace gridfire {
namespace {

QString labelOf(const Paint& paint, const Schema& schema) {
    if (const auto* stamp = std::get_if<Stamp>(&paint)) {
        return Painter::tr("Stamp %1 × %2").arg(stamp->terrain.width()).arg(stamp->terrain.height());
    }
    const auto* object = std::get_if<LevelObject>(&paint);
    return translate(object != nullptr ? schema.findObject(object->kind)->label
                                       : schema.findTerrain(std::get<char>(paint))->label);
}

} // namespace

Painter::Painter(LevelDocument& document)
    : m_document(document), m_selection(document), m_paint(usualPaint(document.schema())),
      m_symmetry(document.schema().symmetry), m_scatterSeed(QRandomGenerator::global()->generate64()) {
    connect(&m_selection, &Selection::changed, this, &Painter::changed);
}

// Whatever changes what is painted ends the stroke that is under way, and keeps it.
void Painter::setTool(Tool tool) {
    release();
    m_tool = tool;
    Q_EMIT changed();
}

void Painter::setPaint(Paint paint) {
    release();
    m_paint = std::move(paint);
    // Whoever picks something means to paint with it.
    setTool(m_tool == Tool::Eraser || m_tool == Tool::Select || m_tool == Tool::Route ? Tool::Brush : m_tool);
}

void Painter::setSymmetry(Symmetry symmetry) {
    m_symmetry = symmetry;
    setTool(m_tool);
}

void Painter::setScatter(std::optional<int> percent) {
    m_scatter = percent;
    setTool(m_tool);
}

void Painter::setDrawsLines(bool drawsLines) {
    if (std::exchange(m_drawsLines, drawsLines) != drawsLines) {
        m_lineEnd.reset();
        Q_EMIT changed();
    }
}

Paint Painter::paintOn(Cell cell) const {
    const Level& level = m_document.level();
    const auto object = std::ranges::find(level.objects, cell, &LevelObject::at);
    return object != level.objects.end() ? Paint(LevelObject{object->kind, {}, object->properties})
                                         : Paint(level.terrain[cell]);
}

void Painter::pickUp(const QRect& cells) {
    const QRect onGrid = cells & rectOf(m_document.level().terrain.size());
    if (onGrid.isEmpty()) {
        return;
    }
    Paint paint =
        onGrid.size() == QSize(1, 1) ? paintOn(cellOf(onGrid.topLeft())) : stampOf(m_document.level(), onGrid);
    // To paint with an empty square of a fixed board is to erase.
    if (m_document.schema().hasFixedBoard() && std::holds_alternative<char>(paint)) {
        setTool(Tool::Eraser);
    } else {
        setPaint(std::move(paint));
    }
}

void Painter::flip(Flip flip) {
    release();
    if (m_tool == Tool::Select && !m_selection.cells().isEmpty()) {
        m_selection.flip(flip);
        return;
    }
    m_paint = std::visit([&](const auto& paint) { return Paint(flipped(paint, flip, m_document.schema())); }, m_paint);
    setTool(m_tool);
}

bool Painter::isPlacedOnce() const {
    const auto numbered = [this](const LevelObject& object) { return isNumbered(object, m_document.schema()); };
    if (const auto* stamp = std::get_if<Stamp>(&m_paint)) {
        return m_tool == Tool::Brush && !m_scatter && std::ranges::any_of(stamp->objects, numbered);
    }
    return m_tool != Tool::Eraser && std::holds_alternative<LevelObject>(m_paint) &&
           numbered(std::get<LevelObject>(m_paint));
}

bool Painter::coversArea() const {
    return (m_tool == Tool::Rectangle || m_tool == Tool::Fill) && !isPlacedOnce();
}

std::vector<Cell> Painter::cellsOfDrag(Cell from, Cell to) const {
    const Grid<char>& terrain = m_document.level().terrain;
    if (!coversArea()) {
        return cellsOnLine(isPlacedOnce() ? to : from, to, terrain.size());
    }
    return m_tool == Tool::Fill ? cellsInRegion(terrain, to) : cellsInRectangle(from, to, terrain.size());
}

/// The same for a cell and its images, and for as long as a stroke lasts.
Random Painter::chanceAt(Cell cell) const {
    const Grid<char>& terrain = m_document.level().terrain;
    int index = terrain.indexOf(cell);
    for (const Flip flip : flipsOf(m_symmetry)) {
        index = std::min(index, terrain.indexOf(flip.of(cell, terrain.size())));
    }
    return Random(m_scatterSeed ^ Random(index).next());
}

/// A stamp is repeated from `origin`.
Dab Painter::dabOn(Cell cell, QPoint origin, const std::map<Cell, const LevelObject*>& stampObjects) const {
    if (m_tool == Tool::Eraser) {
        return {.symbol = m_document.schema().floor, .clears = true};
    }
    if (const auto* stamp = std::get_if<Stamp>(&m_paint)) {
        const Size size = stamp->terrain.size();
        Random chance = chanceAt(cell);
        const Cell source = m_scatter ? Cell{chance.below(size.width), chance.below(size.height)}
                                      : Cell{(cell.x - origin.x()) % size.width, (cell.y - origin.y()) % size.height};
        const auto object = stampObjects.find(source);
        return {stamp->terrain[source], object != stampObjects.end() ? std::optional(*object->second) : std::nullopt,
                true};
    }
    return std::holds_alternative<char>(m_paint) ? Dab{std::get<char>(m_paint)}
                                                 : Dab{.object = std::get<LevelObject>(m_paint)};
}

Dabs Painter::dabsOn(std::vector<Cell> cells) const {
    const Level& level = m_document.level();
    const QRect selected = m_selection.cells();
    const auto isBeyondSelection = [&](Cell cell) { return !selected.isEmpty() && !selected.contains(pointOf(cell)); };
    const auto* stamp = m_tool != Tool::Eraser ? std::get_if<Stamp>(&m_paint) : nullptr;
    Dabs dabs;
    if (stamp != nullptr && m_tool == Tool::Brush && !m_scatter) {
        // Side by side along a line, and not each over the last.
        QRect last;
        for (const Cell cell : cells) {
            const Size size = stamp->terrain.size();
            const QRect area = rectOf(size).translated(pointOf(cell) - QPoint(size.width / 2, size.height / 2));
            if (!area.intersects(last)) {
                addStamp(dabs, *stamp, area.topLeft(), m_symmetry, m_document);
                last = area;
            }
        }
        std::erase_if(dabs, [&](const auto& each) {
            return std::ranges::all_of(flipsOf(m_symmetry), [&](Flip flip) {
                return isBeyondSelection(flip.of(each.first, level.terrain.size()));
            });
        });
        return dabs;
    }
    std::erase_if(cells, isBeyondSelection);
    QRect bounds;
    for (const Cell cell : cells) {
        bounds |= rectBetween(cell, cell);
    }
    std::map<Cell, const LevelObject*> repeated;
    for (const LevelObject& object : stamp != nullptr ? std::span(stamp->objects) : std::span<const LevelObject>()) {
        if (!isNumbered(object, m_document.schema())) {
            repeated.emplace(object.at, &object);
        }
    }
    for (const Cell cell : cells) {
        if (!m_scatter || stamp != nullptr || isPlacedOnce() || chanceAt(cell).chance(*m_scatter, 100)) {
            addDab(dabs, cell, dabOn(cell, bounds.topLeft(), repeated), m_symmetry, level, m_document.schema());
        }
    }
    for (const LevelObject& object : coversArea() ? std::span(level.objects) : std::span<const LevelObject>()) {
        dabs.erase(object.at);
    }
    return dabs;
}

Dabs Painter::dabsUnder(Cell cell) const {
    return m_tool == Tool::Select || m_tool == Tool::Route ? Dabs()
                                                           : dabsOn(cellsOfDrag(m_lineEnd.value_or(cell), cell));
}

void Painter::apply(Cell from, Cell to) {
    Stroke& stroke = m_document.stroke();
    if (m_redraws) {
        stroke.rewind();
    }
    const bool movesNumbered = isPlacedOnce() && std::holds_alternative<LevelObject>(m_paint);
    applyDabs(stroke, dabsOn(cellsOfDrag(from, to)), to, m_symmetry, movesNumbered ? Clash::Moves : Clash::Renumbers);
    stroke.show();
}

void Painter::forgetRoute() {
    m_routeEnds.reset();
    m_isRouting = false;
    Q_EMIT changed();
}

void Painter::press(Cell cell) {
    m_document.cancelStroke();
    m_last = cell;
    if (m_tool == Tool::Route) {
        m_routeEnds = {m_routeEnds && m_routeEnds->from == m_routeEnds->to ? m_routeEnds->from : cell, cell};
        m_isRouting = true;
        Q_EMIT changed();
        return;
    }
    if (m_tool == Tool::Select) {
        m_selection.press(cell);
        return;
    }
    m_pressed = m_lineEnd.value_or(cell);
    m_redraws = isPlacedOnce() || m_tool == Tool::Rectangle || m_drawsLines;
    apply(m_pressed, cell);
}

void Painter::drag(Cell cell) {
    if (m_isRouting && std::exchange(m_routeEnds->to, cell) != cell) {
        Q_EMIT changed();
    }
    if (!m_document.hasStroke() || cell == m_last) {
        return;
    }
    const Cell before = std::exchange(m_last, cell);
    if (m_tool == Tool::Select) {
        m_selection.drag(cell);
    } else if (m_tool != Tool::Fill || isPlacedOnce()) {
        apply(m_redraws ? m_pressed : before, cell);
    }
}

void Painter::release() {
    m_isRouting = false;
    m_selection.release();
    if (m_document.hasStroke()) {
        const QString what = labelOf(m_paint, m_document.schema());
        const std::array descriptions{tr("Paint: %1").arg(what), tr("Erase"), tr("Rectangle: %1").arg(what),
                                      tr("Fill: %1").arg(what)};
        m_document.finishStroke(descriptions.at(static_cast<std::size_t>(m_tool)));
        m_lineEnd = m_drawsLines && !coversArea() ? std::optional(m_last) : std::nullopt;
        m_scatterSeed = Random(m_scatterSeed).next();
        Q_EMIT strokeFinished();
    }
}

} // namespace gridfire
