#pragma once

#include "editor/tools/PaintTool.h"

namespace gridfire {

/// Leaves bare floor.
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

private:
    Phrase undoText() const override { return phrase("Editor", "Erase"); }

    CellEdits editsOn(std::vector<Cell> cells) const override { return spread(erasure(document().schema()), cells); }
};

} // namespace gridfire
