#pragma once

#include "editor/tools/Dabs.h"

namespace gridfire {

/// A rectangle of cells, and what can be done with it. None of that is mirrored.
class Selection final : public QObject {
    Q_OBJECT

public:
    explicit Selection(LevelDocument& document);

    /// Empty if nothing is selected.
    QRect cells() const { return m_cells; }
    void select(const QRect& cells);

    /// Inside the selection, a drag moves what is there; elsewhere it selects.
    void press(Cell cell);
    void drag(Cell cell);
    void release();

    // These need a selection.
    Stamp stamp() const { return stampOf(m_document.level(), m_cells); }
    void erase(const QString& description);
    /// About its middle, as far as the grid allows.
    void flip(Flip flip);

Q_SIGNALS:
    void changed();
    void refused(const QString& why);

private:
    /// Leaves floor in `from`, and puts the stamp with its corner here.
    void relocate(const QRect& from, const Stamp& stamp, QPoint corner);

    struct Drag {
        Cell from;
        /// The selection as it was, if it is being moved.
        QRect moved;
    };

    LevelDocument& m_document;
    QRect m_cells;
    std::optional<Drag> m_drag;
};

/// The rectangle with these two cells at opposite corners.
QRect rectBetween(Cell one, Cell other);

/// The whole of a stamp, with its corner here.
void addStamp(Dabs& dabs, const Stamp& stamp, QPoint corner, Symmetry symmetry, const LevelDocument& document);

} // namespace gridfire
