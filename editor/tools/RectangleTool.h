#pragma once

#include "editor/tools/PaintTool.h"

namespace gridfire {

/// Paints the rectangle between the two ends of a drag.
class RectangleTool final : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override { return {"rectangle", phrase("Editor", "&Rectangle"), "rectangle", Qt::Key_P}; }

private:
    Phrase undoText() const override { return phrase("Editor", "Rectangle: %1").arg(paintLabel()); }
    bool coversArea() const override { return true; }

    std::vector<Cell> cellsOfDrag(Cell from, Cell to) const override {
        const QRect area = rectBetween(from, to) & rectOf(level().terrain.size());
        std::vector<Cell> cells;
        for (const Cell cell : cellsOf({area.width(), area.height()})) {
            cells.push_back(cellOf(area.topLeft() + pointOf(cell)));
        }
        return cells;
    }
};

} // namespace gridfire
