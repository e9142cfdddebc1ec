#pragma once

#include "editor/tools/ShapeTool.h"

namespace gridfire {

/// Paints the rectangle between the two ends of a drag.
class RectangleTool final : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Info info() const override {
        return {"rectangle", phrase("Editor", "&Rectangle"),
                "rectangle", Qt::Key_P,
                Role::None,  phrase("Editor", "Drag from corner to corner, with Shift for a square.")};
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Rectangle: %1").arg(paintLabel()); }
};

/// Paints the outline of that rectangle.
class HollowRectangleTool final : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Info info() const override {
        return {"hollowRectangle",  phrase("Editor", "Hollo&w rectangle"),
                "rectangle-hollow", Qt::SHIFT | Qt::Key_P,
                Role::None,         phrase("Editor", "Drag to paint the outline of a rectangle.")};
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Hollow rectangle: %1").arg(paintLabel()); }
    bool isHollow() const override { return true; }
};

} // namespace gridfire
