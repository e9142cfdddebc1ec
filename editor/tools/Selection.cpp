#include "editor/tools/Selection.h"

namespace gridfire {
namespace {

/// The nearest corner at which all of it is on the grid, if there is one.
QPoint keptOnGrid(QPoint corner, Size size, Size grid) {
    return {std::max(std::min(corner.x(), grid.width - size.width), 0),
            std::max(std::min(corner.y(), grid.height - size.height), 0)};
}

} // namespace

QRect rectBetween(Cell one, Cell other) {
    return {QPoint(std::min(one.x, other.x), std::min(one.y, other.y)),
            QPoint(std::max(one.x, other.x), std::max(one.y, other.y))};
}

void addStamp(Dabs& dabs, const Stamp& stamp, QPoint corner, Symmetry symmetry, const LevelDocument& document) {
    std::map<Cell, const LevelObject*> objects;
    for (const LevelObject& object : stamp.objects) {
        objects.emplace(object.at, &object);
    }
    for (const Cell cell : stamp.terrain.cells()) {
        const auto object = objects.find(cell);
        addDab(dabs, cellOf(corner + pointOf(cell)),
               {stamp.terrain[cell], object != objects.end() ? std::optional(*object->second) : std::nullopt, true},
               symmetry, document.level(), document.schema());
    }
}

Selection::Selection(LevelDocument& document) : m_document(document) {
    connect(&document, &LevelDocument::detailsChanged, this, [this] { select(m_cells); });
    // After an undo it may no longer be round what was selected, and the next key would hit other cells.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (m_document.history().canRedo()) {
            select({});
        }
    });
    connect(&document, &LevelDocument::strokeCancelled, this, [this] {
        if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
            select(drag->moved);
        }
    });
}

void Selection::select(const QRect& cells) {
    if (const QRect onGrid = cells & rectOf(m_document.level().terrain.size()); onGrid != m_cells) {
        m_cells = onGrid;
        Q_EMIT changed();
    }
}

void Selection::press(Cell cell) {
    m_drag = {cell, m_cells.contains(pointOf(cell)) ? m_cells : QRect()};
    // Begun now, so that Esc and undo take the drag back as they do any other.
    m_document.stroke();
    drag(cell);
}

void Selection::drag(Cell cell) {
    if (!m_drag) {
        return;
    }
    const QRect from = m_drag->moved;
    if (from.isEmpty()) {
        select(rectBetween(m_drag->from, cell));
        return;
    }
    m_document.stroke().rewind();
    const Stamp lifted = stampOf(m_document.level(), from);
    relocate(from, lifted, from.topLeft() + pointOf(cell) - pointOf(m_drag->from));
}

void Selection::release() {
    if (std::exchange(m_drag, std::nullopt)) {
        m_document.finishStroke(tr("Move"));
    }
}

void Selection::relocate(const QRect& from, const Stamp& stamp, QPoint corner) {
    const Size size = stamp.terrain.size();
    corner = keptOnGrid(corner, size, m_document.level().terrain.size());
    Dabs dabs;
    addStamp(dabs, {Grid<char>({from.width(), from.height()}, m_document.schema().floor)}, from.topLeft(),
             Symmetry::None, m_document);
    addStamp(dabs, stamp, corner, Symmetry::None, m_document);
    applyDabs(m_document.stroke(), std::move(dabs), {}, Symmetry::None, Clash::Renumbers);
    m_document.stroke().show();
    select(rectOf(size).translated(corner));
}

void Selection::erase(const QString& description) {
    release();
    relocate(m_cells, {}, {});
    m_document.finishStroke(description);
}

void Selection::flip(Flip flip) {
    release();
    if (!rectOf(m_document.level().terrain.size()).contains(rectOf(flip.of(Size{m_cells.width(), m_cells.height()})))) {
        Q_EMIT refused(tr("Turned, the selection would not fit on the level."));
        return;
    }
    const Stamp turned = flipped(stamp(), flip, m_document.schema());
    const QPoint shift((m_cells.width() - turned.terrain.width()) / 2,
                       (m_cells.height() - turned.terrain.height()) / 2);
    relocate(m_cells, turned, m_cells.topLeft() + shift);
    m_document.finishStroke(flip.swapsAxes ? tr("Turn") : tr("Flip"));
}

} // namespace gridfire
