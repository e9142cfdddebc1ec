#include "editor/tools/CellSelection.h"

namespace gridfire {

CellSelection::CellSelection(LevelDocument& document) : m_document(document) {
    connect(&document, &LevelDocument::detailsChanged, this, [this] { select(m_cells); });
    // An undo can take the contents away from the selection, and the next key would then hit other cells.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (m_document.history().canRedo()) {
            clear();
        }
    });
}

bool CellSelection::select(const CellSet& cells) {
    CellSet onGrid = cells.clipped(m_document.level().terrain.size());
    if (onGrid == m_cells) {
        return false;
    }
    m_cells = std::move(onGrid);
    Q_EMIT changed();
    return true;
}

void CellSelection::move(const CellSet& from, QPoint offset) {
    relocate(from, stampOf(m_document.level(), from), from.bounds().topLeft() + offset);
}

bool CellSelection::flip(Flip flip) {
    const Stamp turned = flipped(stampOf(m_document.level(), m_cells), flip, m_document.schema());
    const Size size = turned.terrain.size();
    if (!rectOf(m_document.level().terrain.size()).contains(rectOf(size))) {
        return false;
    }
    const QRect bounds = m_cells.bounds();
    const QPoint shift((bounds.width() - size.width) / 2, (bounds.height() - size.height) / 2);
    relocate(m_cells, turned, bounds.topLeft() + shift);
    m_document.finishStroke(flip.swapsAxes ? tr("Turn") : tr("Flip"));
    return true;
}

void CellSelection::fill(const CellEdit& edit, const QString& undoText) {
    applyEdits(m_document, editsOn(m_cells, edit), {}, Symmetry::None, NumberClash::RenumberNew);
    m_document.finishStroke(undoText);
}

CellEdits CellSelection::editsOn(const CellSet& cells, const CellEdit& edit) const {
    CellEdits edits;
    for (const Cell cell : cells.cells()) {
        addEdit(edits, cell, edit, Symmetry::None, m_document);
    }
    return edits;
}

void CellSelection::relocate(const CellSet& from, const Stamp& stamp, QPoint corner) {
    const Size size = stamp.terrain.size();
    const Size room = m_document.level().terrain.size();
    // The stamp stops at the edges of the grid.
    corner = {std::max(std::min(corner.x(), room.width - size.width), 0),
              std::max(std::min(corner.y(), room.height - size.height), 0)};
    CellEdits edits = editsOn(from, erasure(m_document.schema()));
    addStamp(edits, stamp, corner, Symmetry::None, m_document);
    applyEdits(m_document, std::move(edits), {}, Symmetry::None, NumberClash::RenumberNew);
    std::vector<Cell> covered;
    for (const Cell cell : stamp.terrain.cells()) {
        if (stamp.terrain[cell] != Stamp::hole) {
            covered.push_back(cellOf(corner + pointOf(cell)));
        }
    }
    select(CellSet(covered));
}

} // namespace gridfire
