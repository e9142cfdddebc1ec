#pragma once

#include "editor/tools/Tool.h"

namespace gridfire {

/// Selects a rectangle of cells and edits its contents, without regard to the symmetry setting. A drag that begins
/// inside the selection moves it, and any other drag selects.
class SelectTool final : public Tool {
    Q_OBJECT

public:
    SelectTool(ToolContext& context, QObject* parent) : Tool(context, parent) {
        connect(&document(), &LevelDocument::detailsChanged, this, [this] { select(selection()); });
        // An undo can take the contents away from the selection, and the next key would then hit other cells.
        connect(&document().history(), &QUndoStack::indexChanged, this, [this] {
            if (document().history().canRedo()) {
                select({});
            }
        });
        connect(&document(), &LevelDocument::strokeCancelled, this, [this] {
            if (std::exchange(m_pressed, std::nullopt)) {
                select(m_moved);
            }
        });
    }

    Info info() const override { return {"select", phrase("Editor", "&Select and move"), "select", Qt::Key_R}; }

    void press(Cell cell) override {
        m_pressed = cell;
        m_moved = selection().contains(pointOf(cell)) ? selection() : QRect();
        // Even a drag that only selects is a stroke, so that Esc and undo cancel it like any other.
        document().beginStroke();
        drag(cell);
    }

    void drag(Cell cell) override {
        if (m_pressed && m_moved.isEmpty()) {
            select(rectBetween(*m_pressed, cell));
        } else if (m_pressed) {
            document().rewindStroke();
            relocate(m_moved, stampOf(level(), m_moved), m_moved.topLeft() + pointOf(cell) - pointOf(*m_pressed));
        }
    }

    void release() override {
        if (std::exchange(m_pressed, std::nullopt)) {
            document().finishStroke(tr("Move"));
        }
    }

    bool dismiss() override { return select({}); }

    /// Flips the contents about their middle, as far as the grid allows.
    bool flip(Flip flip) override {
        if (selection().isEmpty()) {
            return false;
        }
        const Stamp turned = flipped(stampOf(level(), selection()), flip, document().schema());
        const Size size = turned.terrain.size();
        if (rectOf(level().terrain.size()).contains(rectOf(size))) {
            const QPoint shift((selection().width() - size.width) / 2, (selection().height() - size.height) / 2);
            relocate(selection(), turned, selection().topLeft() + shift);
            document().finishStroke(flip.swapsAxes ? tr("Turn") : tr("Flip"));
        } else {
            Q_EMIT refused(tr("Turned, the selection would not fit on the level."));
        }
        return true;
    }

    Qt::CursorShape pointerShape(std::optional<Cell> hovered) const override {
        return hovered && selection().contains(pointOf(*hovered)) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    /// Returns whether the selection changed.
    bool select(const QRect& cells) {
        const QRect onGrid = cells & rectOf(level().terrain.size());
        const bool isChanged = std::exchange(context().selection, onGrid) != onGrid;
        if (isChanged) {
            Q_EMIT changed();
        }
        return isChanged;
    }

    void erase(const QString& undoText) {
        release();
        relocate(selection(), {}, {});
        document().finishStroke(undoText);
    }

Q_SIGNALS:
    void refused(const QString& reason);

private:
    QRect selection() const { return context().selection; }

    /// As part of the current stroke, leaves floor in `from`, puts the stamp down at `corner`, and selects it.
    void relocate(const QRect& from, const Stamp& stamp, QPoint corner) {
        const Size size = stamp.terrain.size();
        // The stamp stops at the edges of the grid.
        corner = {std::max(std::min(corner.x(), level().terrain.width() - size.width), 0),
                  std::max(std::min(corner.y(), level().terrain.height() - size.height), 0)};
        const Stamp floor{Grid<char>({from.width(), from.height()}, document().schema().floor)};
        CellEdits edits;
        addStamp(edits, floor, from.topLeft(), Symmetry::None, document());
        addStamp(edits, stamp, corner, Symmetry::None, document());
        applyEdits(document(), std::move(edits), {}, Symmetry::None, NumberClash::RenumberNew);
        select(rectOf(size).translated(corner));
    }

    std::optional<Cell> m_pressed;
    /// The selection as it was at the press, if the drag moves it.
    QRect m_moved;
};

} // namespace gridfire
