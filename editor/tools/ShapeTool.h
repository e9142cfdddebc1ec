#pragma once

#include "editor/tools/PaintTool.h"

namespace gridfire {

/// The base of the tools that paint a shape in the box between the two ends of a drag. Shift makes the box a square.
class ShapeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    /// Whether the filled shape has this cell of its box, which is counted from the box's top left corner.
    virtual bool covers(Cell /*cell*/, Size /*box*/) const { return true; }
    /// A hollow shape is only its outline. That has no diagonal gaps, so a wall drawn with it is closed.
    virtual bool isHollow() const { return false; }

private:
    bool coversArea() const final { return true; }

    std::vector<Cell> cellsOfDrag(Cell from, Cell to) const final {
        if (context().isShiftHeld) {
            const int reach = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
            to = {from.x + (to.x < from.x ? -reach : reach), from.y + (to.y < from.y ? -reach : reach)};
        }
        const QRect box = rectBetween(from, to);
        const auto isCovered = [&](QPoint cell) {
            return box.contains(cell) && covers(cellOf(cell - box.topLeft()), {box.width(), box.height()});
        };
        const auto isInterior = [&](QPoint cell) {
            return std::ranges::all_of(cellsOf({3, 3}),
                                       [&](Cell offset) { return isCovered(cell + pointOf(offset) - QPoint(1, 1)); });
        };
        std::vector<Cell> cells = cellsOfRect(box & rectOf(level().terrain.size()));
        std::erase_if(
            cells, [&](Cell cell) { return !isCovered(pointOf(cell)) || (isHollow() && isInterior(pointOf(cell))); });
        return cells;
    }
};

} // namespace gridfire
