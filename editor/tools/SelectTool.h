#pragma once

#include "editor/tools/Tool.h"

namespace gridfire {

/// Selects a rectangle of cells, or with Shift adds one to the selection. A drag that begins inside the selection moves
/// its contents.
class SelectTool final : public Tool {
    Q_OBJECT

public:
    SelectTool(ToolContext& context, QObject* parent) : Tool(context, parent) {
        connect(&document(), &LevelDocument::strokeCancelled, this, [this] {
            if (std::exchange(m_pressed, std::nullopt)) {
                selection().select(m_before);
            }
        });
    }

    Info info() const override {
        return {
            "select",      phrase("Editor", "&Select and move"),
            "select",      Qt::Key_R,
            Role::Selects, phrase("Editor", "Drag to select, with Shift to add more. Drag the selection to move it.")};
    }
    bool flipsSelection() const override { return true; }

    void press(Cell cell) override {
        m_pressed = cell;
        m_moves = movesFrom(cell);
        m_before = m_moves || context().isShiftHeld ? selection().cells() : CellSet();
        if (m_before.isEmpty()) {
            selection().setOverlaysOnly(false);
        }
        // Even a drag that only selects is a stroke, so that Esc and undo cancel it like any other.
        document().beginStroke();
        drag(cell);
    }

    void drag(Cell cell) override {
        if (m_pressed && m_moves) {
            document().rewindStroke();
            selection().move(m_before, pointOf(cell) - pointOf(*m_pressed));
        } else if (m_pressed) {
            selection().select(m_before.united(rectBetween(*m_pressed, cell) & rectOf(level().terrain.size())));
        }
    }

    void release() override {
        if (std::exchange(m_pressed, std::nullopt)) {
            document().finishStroke(tr("Move"));
        }
    }

    Qt::CursorShape pointerShape(std::optional<Cell> hovered) const override {
        return hovered && movesFrom(*hovered) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

private:
    CellSelection& selection() const { return context().cells; }
    bool movesFrom(Cell cell) const { return !context().isShiftHeld && selection().cells().contains(cell); }

    std::optional<Cell> m_pressed;
    /// The selection that the drag moves, or adds to.
    CellSet m_before;
    bool m_moves = false;
};

} // namespace gridfire
