#include "editor/tools/CellSelection.h"

#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"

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
    relocate(from, flip::none, from.bounds().topLeft() + offset);
}

bool CellSelection::flip(Flip flip) {
    const Size size = flip.of(Size{m_cells.bounds().width(), m_cells.bounds().height()});
    if (!rectOf(m_document.level().terrain.size()).contains(rectOf(size))) {
        return false;
    }
    const QRect bounds = m_cells.bounds();
    const QPoint shift((bounds.width() - size.width) / 2, (bounds.height() - size.height) / 2);
    relocate(m_cells, flip, bounds.topLeft() + shift);
    m_document.finishStroke(flip.swapsAxes ? tr("Turn") : tr("Flip"));
    return true;
}

void CellSelection::fill(const CellEdit& edit, const QString& undoText) {
    std::ignore = applyEdits(m_document, editsOn(m_cells, edit), {}, Symmetry::None, NumberClash::RenumberNew);
    m_document.finishStroke(undoText);
}

void CellSelection::erase(const QString& undoText) {
    m_document.paint([this](Level& level) {
        const std::set<int> channels = liveChannels(level, m_document.schema());
        std::erase_if(level.monsters, [this](const MonsterSet& set) { return liesWithin(set, m_cells); });
        freeDeadChannels(level, m_document.schema(), channels);
    });
    fill(erasure(m_document.schema()), undoText);
}

CellEdits CellSelection::editsOn(const CellSet& cells, const CellEdit& edit) const {
    CellEdits edits;
    for (const Cell cell : cells.cells()) {
        addEdit(edits, cell, edit, Symmetry::None, m_document);
    }
    return edits;
}

void CellSelection::relocate(const CellSet& from, Flip flip, QPoint corner) {
    Stamp stamp = flipped(stampOf(m_document.level(), from, m_document.schema()), flip, m_document.schema());
    // The sets keep their places in the level's list, and only their zones move.
    const std::vector<MonsterSet> sets = std::exchange(stamp.sets, {});
    const Size size = stamp.terrain.size();
    const Size room = m_document.level().terrain.size();
    // The stamp stops at the edges of the grid.
    corner = {std::max(std::min(corner.x(), room.width - size.width), 0),
              std::max(std::min(corner.y(), room.height - size.height), 0)};
    CellEdits edits = editsOn(from, erasure(m_document.schema()));
    addStamp(edits, stamp, corner, Symmetry::None, m_document);
    std::ignore = applyEdits(m_document, std::move(edits), {}, Symmetry::None, NumberClash::KeepAll);
    if (!sets.empty()) {
        m_document.paint([&](Level& level) {
            for (auto moved = sets.begin(); MonsterSet & set : level.monsters) {
                if (liesWithin(set, from)) {
                    moveZone(set, zoneOf(*moved++)->translated(corner));
                }
            }
        });
    }
    std::vector<Cell> covered;
    for (const Cell cell : stamp.terrain.cells()) {
        if (stamp.terrain[cell] != Stamp::hole) {
            covered.push_back(cellOf(corner + pointOf(cell)));
        }
    }
    select(CellSet(covered));
}

} // namespace gridfire
