#pragma once

#include "editor/tools/CellEdits.h"

namespace gridfire {

/// The cells that are selected, and the edits to their contents. Those pay no regard to the level's symmetry.
class CellSelection final : public QObject {
    Q_OBJECT

public:
    explicit CellSelection(LevelDocument& document);

    const CellSet& cells() const { return m_cells; }
    bool isEmpty() const { return m_cells.isEmpty(); }
    /// Cells off the grid are left out. Returns whether the selection changed.
    bool select(const CellSet& cells);
    bool clear() { return select({}); }

    /// Whether only the overlays of the cells are selected. That lasts until the selection is empty.
    bool isOverlaysOnly() const { return m_isOverlaysOnly; }
    void setOverlaysOnly(bool isOverlaysOnly);
    /// What is selected.
    Stamp stamp() const;

    /// As part of the current stroke, moves the contents of `from` as far as the grid allows, and selects them.
    void move(const CellSet& from, QPoint offset);
    /// Flips the contents about their middle. Returns false if they would then not fit on the level.
    bool flip(Flip flip);
    /// Gives each cell the same edit, as one step of the history.
    void fill(const CellEdit& edit, const QString& undoText);
    /// Leaves bare floor, and removes the monster sets whose zones lie within the selection. Of a selection of overlays
    /// it removes only those.
    void erase(const QString& undoText);
    /// Gives the selected overlays of the model's kind its value of one property. `field` is as for
    /// LevelDocument::edit().
    void copyToOverlays(const LevelObject& model, const std::string& key, const QString& field);

Q_SIGNALS:
    void changed();

private:
    /// As part of the current stroke, leaves floor in `from`, puts its contents down flipped at `corner`, and selects
    /// them.
    void relocate(const CellSet& from, Flip flip, QPoint corner);
    CellEdits editsOn(const CellSet& cells, const CellEdit& edit) const;

    LevelDocument& m_document;
    CellSet m_cells;
    bool m_isOverlaysOnly = false;
};

} // namespace gridfire
