#pragma once

#include "editor/tools/Tool.h"

namespace gridfire {

/// Selects every cell that shows what the pressed one does: a like object, or the same terrain with no object on it.
/// From an overlay it selects that overlay's twins, without what lies under them. With Shift, it adds them to the
/// selection.
class SelectSameTool final : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {.id = "selectSame",
                .label = phrase("Editor", "Select the sa&me"),
                .icon = "select-same",
                .shortcut = Qt::Key_S,
                .hint = phrase("Editor",
                               "Click to select all cells like that one, with Shift to add more. Shift+F fills them.")};
    }
    bool flipsSelection() const override { return true; }

    void press(Cell cell) override {
        CellSelection& selection = context().cells;
        const bool adds = context().isShiftHeld && !selection.isEmpty();
        const LevelObject* overlay = overlayAt(level(), document().schema(), cell);
        const bool takesOverlays =
            overlay != nullptr && standingObjectAt(level(), document().schema(), cell) == nullptr;
        CellSet same;
        if (level().terrain.contains(cell)) {
            same = takesOverlays ? cellsOfTwins(level(), *overlay) : cellsLike(cell);
        }
        selection.select(adds ? selection.cells().united(same) : same);
        selection.setOverlaysOnly(takesOverlays && (!adds || selection.isOverlaysOnly()));
    }
    void drag(Cell /*cell*/) override {}
    void release() override {}

    Qt::CursorShape pointerShape(std::optional<Cell> /*hovered*/) const override { return Qt::CrossCursor; }

private:
    CellSet cellsLike(Cell model) const {
        const Paint wanted = paintAt(level(), document().schema(), model);
        Grid<const LevelObject*> objects(level().terrain.size());
        for (const LevelObject& object : level().objects | std::views::reverse) {
            if (objects.contains(object.at) &&
                (objects[object.at] == nullptr || !isOverlay(object, document().schema()))) {
                objects[object.at] = &object;
            }
        }
        std::vector<Cell> cells;
        for (const Cell cell : objects.cells()) {
            const Paint shown = objects[cell] != nullptr ? Paint(*objects[cell]) : Paint(level().terrain[cell]);
            if (areAlike(shown, wanted, document().schema())) {
                cells.push_back(cell);
            }
        }
        return CellSet(cells);
    }
};

} // namespace gridfire
