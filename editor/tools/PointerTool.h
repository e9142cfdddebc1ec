#pragma once

#include "editor/tools/Tool.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// Selects an object with a click, and moves it with a drag. The object stays in the last cell that could take it.
/// Where several share a cell, each click goes on to the next.
class PointerTool final : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    Info info() const override {
        return {"pointer",
                phrase("Editor", "P&ointer"),
                "pointer",
                Qt::Key_V,
                Role::Points,
                phrase("Editor", "Click an object to edit it, or drag it to move it. N goes to the next one.")};
    }

    void press(Cell cell) override {
        context().cells.clear();
        const std::optional<LevelObject>& selected = context().object.object();
        m_isRepeated = selected && selected->at == cell;
        m_isHolding = m_isRepeated || context().object.selectAt(cell);
        if (m_isHolding) {
            m_lastMove = {};
            context().object.beginMove();
        }
    }

    void drag(Cell cell) override {
        // Esc and undo cancel the stroke, and the rest of the drag then does nothing.
        if (m_isHolding && document().hasStroke()) {
            m_isRepeated = false;
            m_lastMove = context().object.moveTo(cell);
        }
    }

    void release() override {
        if (!std::exchange(m_isHolding, false) || !context().object.object()) {
            return;
        }
        const Phrase label = labelOf(*context().object.object(), document());
        document().finishStroke(tr("Move: %1").arg(translate(label)));
        if (m_isRepeated) {
            context().object.stepInCell();
        }
        Q_EMIT objectChosen();
        Q_EMIT noticed(m_lastMove ? QString() : translateSentence(m_lastMove.error()));
    }

    Qt::CursorShape pointerShape(std::optional<Cell> hovered) const override {
        const bool isOnObject = hovered && std::ranges::count(level().objects, *hovered, &LevelObject::at) > 0;
        return isOnObject ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }

    void drawOverlay(QPainter& painter, CellScale scale) const override {
        const auto frame = [&](Cell cell, Qt::PenStyle style) {
            const qreal width = std::clamp(scale.side() / 12, 1.5, 3.5);
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(colour::shadow, width + 3), QPen(colour::axis, width, style)}) {
                painter.setPen(pen);
                painter.drawRoundedRect(scale.rectOf(cell).adjusted(-width, -width, width, width), 2 * width,
                                        2 * width);
            }
        };
        for (const Cell cell : context().object.imageCells()) {
            frame(cell, Qt::DotLine);
        }
        if (const std::optional<LevelObject>& object = context().object.object()) {
            frame(object->at, Qt::SolidLine);
        }
    }

private:
    bool m_isHolding = false;
    /// The press was on the cell of the selected object, and has not left it.
    bool m_isRepeated = false;
    Result<> m_lastMove;
};

} // namespace gridfire
