#pragma once

#include "editor/tools/Painter.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using Rows = std::vector<std::string>;

/// A document and its tools, without a window.
struct Desk {
    explicit Desk(const Level& level) : document(catalog().gameOf(level), level) {}

    Desk& use(Tool tool, Paint paint) {
        painter.setPaint(std::move(paint));
        return use(tool);
    }
    Desk& use(Tool tool) {
        painter.setTool(tool);
        return *this;
    }
    Desk& mirror(Symmetry symmetry) {
        painter.setSymmetry(symmetry);
        return *this;
    }
    Desk& draw(const std::vector<Cell>& path) {
        painter.press(path.front());
        std::ranges::for_each(path, [this](Cell cell) { painter.drag(cell); });
        painter.release();
        return *this;
    }
    const Level& level() const { return document.level(); }
    Rows rows() const { return rowsOf(level().terrain); }
    const std::vector<LevelObject>& objects() const { return level().objects; }

    LevelDocument document;
    Painter painter{document};
};

inline LevelObject start(int seat, Cell at = {}) {
    return {"start", at, {{"seat", seat}}};
}

inline LevelObject walker(const char* facing, Cell at = {}) {
    return {"walker", at, {{"facing", facing}}};
}

} // namespace gridfire::test
