#pragma once

#include "editor/tools/PaintTool.h"

namespace gridfire {

/// Leaves bare floor. A stroke that begins on an overlay takes away only overlays.
class EraserTool final : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override {
        return {"eraser",     phrase("Editor", "&Eraser"),
                "eraser",     Qt::Key_E,
                Role::Erases, phrase("Editor", "Drag to clear cells to bare floor.")};
    }
    bool usesPaint() const override { return false; }
    QColor hoverColour() const override { return colour::danger; }

    void press(Cell cell) override {
        m_peels = beginsOnOverlay(cell);
        PaintTool::press(cell);
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Erase"); }

    CellEdits editsOn(std::vector<Cell> cells) const override {
        const bool peels = document().hasStroke() || cells.empty() ? m_peels : beginsOnOverlay(cells.front());
        return spread(peels ? peeling() : erasure(document().schema()), cells);
    }

    bool beginsOnOverlay(Cell cell) const {
        // A straight line goes on as it began, though the overlay at its corner is gone.
        return context().lineEnd ? m_peels : overlayAt(level(), document().schema(), cell) != nullptr;
    }

    bool m_peels = false;
};

} // namespace gridfire
