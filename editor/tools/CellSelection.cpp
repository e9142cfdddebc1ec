#include "editor/tools/CellSelection.h"

#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"
#include "gamecore/store/text/Translate.h"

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
    m_isOverlaysOnly = m_isOverlaysOnly && !m_cells.isEmpty();
    Q_EMIT changed();
    return true;
}

void CellSelection::setOverlaysOnly(bool isOverlaysOnly) {
    if (std::exchange(m_isOverlaysOnly, isOverlaysOnly) != isOverlaysOnly) {
        Q_EMIT changed();
    }
}

Stamp CellSelection::stamp() const {
    const Stamp whole = stampOf(m_document.level(), m_cells, m_document.schema());
    return m_isOverlaysOnly ? overlaysOf(whole, m_document.schema()) : whole;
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

void CellSelection::copyToOverlays(const LevelObject& model, const std::string& key, const QString& field) {
    const auto change = [&](Level& level) {
        for (LevelObject& object : level.objects) {
            if (object.kind != model.kind || !m_cells.contains(object.at)) {
                continue;
            }
            object.properties.erase(key);
            if (const auto value = model.properties.find(key); value != model.properties.end()) {
                object.properties.insert(*value);
            }
        }
    };
    const QRect bounds = m_cells.bounds();
    m_document.edit(translate(phrase("Editor", "Change: %1").arg(labelOf(model, m_document))), change,
                    field.isEmpty() ? field : QString("overlays.%1.%2.%3").arg(bounds.x()).arg(bounds.y()).arg(field));
}

void CellSelection::erase(const QString& undoText) {
    if (m_isOverlaysOnly) {
        fill(peeling(), undoText);
        return;
    }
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
    const Stamp whole = flipped(stampOf(m_document.level(), from, m_document.schema()), flip, m_document.schema());
    Stamp stamp = m_isOverlaysOnly ? overlaysOf(whole, m_document.schema()) : whole;
    // The sets keep their places in the level's list, and only their zones move.
    const std::vector<MonsterSet> sets = std::exchange(stamp.sets, {});
    const Size size = stamp.terrain.size();
    const Size room = m_document.level().terrain.size();
    // The stamp stops at the edges of the grid.
    corner = {std::max(std::min(corner.x(), room.width - size.width), 0),
              std::max(std::min(corner.y(), room.height - size.height), 0)};
    CellEdits edits = editsOn(from, m_isOverlaysOnly ? peeling() : erasure(m_document.schema()));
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
        if (whole.terrain[cell] != Stamp::hole) {
            covered.push_back(cellOf(corner + pointOf(cell)));
        }
    }
    select(CellSet(covered));
}

} // namespace gridfire
