#pragma once

#include "editor/tools/ShapeTool.h"

namespace gridfire {

/// Paints the ellipse that touches the four sides of the box between the two ends of a drag.
class EllipseTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Info info() const override {
        return {"ellipse",  phrase("Editor", "E&llipse"),
                "ellipse",  Qt::Key_O,
                Role::None, phrase("Editor", "Drag from corner to corner, with Shift for a circle.")};
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Ellipse: %1").arg(paintLabel()); }

    bool covers(Cell cell, Size box) const final {
        // The distance from the middle, as a share of the radius. Both middle cells of an even side count as the
        // middle, so that a flat ellipse reaches its ends. The radius is a little short, so that a small one is round.
        const auto share = [](int place, int side) {
            const int halfCells = std::abs((2 * place) + 1 - side);
            return halfCells <= 1 ? 0.0 : halfCells / (side - 0.5);
        };
        return std::hypot(share(cell.x, box.width), share(cell.y, box.height)) <= 1;
    }
};

/// Paints the outline of that ellipse.
class HollowEllipseTool final : public EllipseTool {
public:
    using EllipseTool::EllipseTool;

    Info info() const override {
        return {"hollowEllipse",  phrase("Editor", "Hollow ell&ipse"),
                "ellipse-hollow", Qt::SHIFT | Qt::Key_O,
                Role::None,       phrase("Editor", "Drag to paint the outline of an ellipse.")};
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Hollow ellipse: %1").arg(paintLabel()); }
    bool isHollow() const override { return true; }
};

} // namespace gridfire
