#pragma once

#include "editor/tools/PaintTool.h"

namespace gridfire {

/// Replaces whatever it touches with the paint. Unless it scatters, it puts a stamp down whole, centred on the pointer.
class BrushTool final : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override {
        return {"brush",
                phrase("Editor", "&Brush"),
                "brush",
                Qt::Key_B,
                Role::Paints,
                phrase("Editor", "Drag to paint, with Shift for straight lines. A click on an object selects it.")};
    }
    /// A click on an object is far more often meant to select it than to destroy it. Shift paints over it.
    bool leavesAlone(const LevelObject& object) const override {
        const auto* symbol = std::get_if<char>(&context().paint);
        const bool hidesIt = symbol != nullptr && *symbol != level().terrain[object.at] && onlyHides({*symbol}, object);
        const auto* painted = std::get_if<LevelObject>(&context().paint);
        const bool liesOverIt = painted != nullptr && isOverlay(*painted, document().schema());
        return wholeStamp() == nullptr && !context().isShiftHeld && !hidesIt && !liesOverIt;
    }

private:
    Phrase undoText() const override { return phrase("Editor", "Paint: %1").arg(paintLabel()); }

    const Stamp* wholeStamp() const {
        return context().scatterPercent ? nullptr : std::get_if<Stamp>(&context().paint);
    }

    bool placesOnce() const override {
        const auto numbered = [this](const LevelObject& object) { return isNumbered(object, document().schema()); };
        const Stamp* stamp = wholeStamp();
        if (stamp == nullptr) {
            return PaintTool::placesOnce();
        }
        return std::ranges::any_of(stamp->objects, numbered) || !stamp->sets.empty() ||
               hasLinks(*stamp, document().schema());
    }

    CellEdits editsOn(std::vector<Cell> cells) const override {
        const Stamp* stamp = wholeStamp();
        if (stamp == nullptr) {
            return PaintTool::editsOn(std::move(cells));
        }
        const Size size = stamp->terrain.size();
        CellEdits edits;
        QRect last;
        for (const Cell cell : cells) {
            // Along a line, the stamps lie side by side and do not overlap.
            const QRect area = rectOf(size).translated(pointOf(cell) - QPoint(size.width / 2, size.height / 2));
            if (!area.intersects(last)) {
                addStamp(edits, *stamp, area.topLeft(), context().symmetry(), document());
                last = area;
            }
        }
        std::erase_if(edits, [this](const auto& edit) {
            return std::ranges::none_of(flipsOf(context().symmetry()), [&](Flip flip) {
                return isPaintable(flip.of(edit.first, level().terrain.size()));
            });
        });
        return edits;
    }
};

} // namespace gridfire
