#pragma once

#include "editor/tools/BrushTool.h"
#include "editor/tools/EraserTool.h"
#include "editor/tools/FillTool.h"
#include "editor/tools/RectangleTool.h"
#include "editor/tools/SelectTool.h"
#include "editor/tools/Toolbox.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using Rows = std::vector<std::string>;

/// A document and its tools, without a window.
struct Desk {
    explicit Desk(const Level& level) : document(catalog().gameOf(level), level) {}

    Desk& use(Tool& tool, Paint paint) {
        toolbox.setPaint(std::move(paint));
        toolbox.setTool(tool);
        return *this;
    }
    template <typename T>
    Desk& use(Paint paint) {
        return use(toolbox.find<T>(), std::move(paint));
    }
    template <typename T>
    Desk& use() {
        toolbox.setTool(toolbox.find<T>());
        return *this;
    }
    Desk& mirror(Symmetry symmetry) {
        toolbox.setSymmetry(symmetry);
        return *this;
    }
    Desk& draw(const std::vector<Cell>& path) {
        toolbox.press(path.front());
        std::ranges::for_each(path, [this](Cell cell) { toolbox.drag(cell); });
        toolbox.release();
        return *this;
    }
    /// With Shift held, the brush paints over an object, and the tools that select add to the selection.
    Desk& drawWithShift(const std::vector<Cell>& path) {
        toolbox.setShiftHeld(true);
        draw(path).toolbox.setShiftHeld(false);
        return *this;
    }
    const Level& level() const { return document.level(); }
    Rows rows() const { return rowsOf(level().terrain); }
    const std::vector<LevelObject>& objects() const { return level().objects; }

    LevelDocument document;
    Toolbox toolbox{document};
};

inline LevelObject start(int seat, Cell at = {}) {
    return {"start", at, {{"seat", seat}}};
}

inline LevelObject walker(const char* facing, Cell at = {}) {
    return {"walker", at, {{"facing", facing}}};
}

} // namespace gridfire::test
