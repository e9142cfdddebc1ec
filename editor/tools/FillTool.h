#pragma once

#include "editor/tools/PaintTool.h"
#include "gamecore/base/DistanceField.h"

namespace gridfire {

/// Paints all the cells of the same terrain that are joined to the pressed one by their sides.
class FillTool final : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override {
        return {"fill",     phrase("Editor", "&Fill"),
                "fill",     Qt::Key_F,
                Role::None, phrase("Editor", "Click to paint a connected area of one terrain.")};
    }

    void drag(Cell cell) override {
        if (placesOnce()) {
            PaintTool::drag(cell);
        }
    }

    bool hasSamePreview(Cell one, Cell other) const override {
        const Grid<char>& terrain = level().terrain;
        return !placesOnce() && manhattanDistance(one, other) == 1 &&
               terrain.valueOr(one, 0) == terrain.valueOr(other, 0);
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Fill: %1").arg(paintLabel()); }
    bool coversArea() const override { return true; }

    std::vector<Cell> cellsOfDrag(Cell /*from*/, Cell to) const override {
        const Grid<char>& terrain = level().terrain;
        if (!terrain.contains(to)) {
            return {};
        }
        DistanceField field(terrain.size());
        field.addSource(to);
        field.spread([&](Cell cell) { return terrain[cell] == terrain[to]; });
        return {field.reached().begin(), field.reached().end()};
    }
};

} // namespace gridfire
