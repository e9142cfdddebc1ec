#pragma once

#include "editor/tools/Tool.h"

namespace gridfire {

/// Selects every cell that shows what the pressed one does: a like object, or the same terrain with no object on it.
/// With Shift, it adds them to the selection.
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
        const CellSet same = level().terrain.contains(cell) ? cellsLike(cell) : CellSet();
        context().cells.select(context().isShiftHeld ? context().cells.cells().united(same) : same);
    }
    void drag(Cell /*cell*/) override {}
    void release() override {}

    Qt::CursorShape pointerShape(std::optional<Cell> /*hovered*/) const override { return Qt::CrossCursor; }

private:
    CellSet cellsLike(Cell model) const {
        const Paint wanted = paintAt(level(), model);
        Grid<const LevelObject*> objects(level().terrain.size());
        for (const LevelObject& object : level().objects | std::views::reverse) {
            if (objects.contains(object.at)) {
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
