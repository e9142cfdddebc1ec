#include "editor/tools/Toolbox.h"

#include "editor/tools/BrushTool.h"
#include "editor/tools/EraserTool.h"
#include "editor/tools/FillTool.h"
#include "editor/tools/PathTool.h"
#include "editor/tools/RectangleTool.h"
#include "editor/tools/SelectTool.h"

#include <QRandomGenerator>

namespace gridfire {

Toolbox::Toolbox(LevelDocument& document)
    : m_context{.document = document, .scatterSeed = QRandomGenerator::global()->generate64()} {
    // These are all the tools, in the order of the menu and the tool bar.
    m_tools.push_back(new BrushTool(m_context, this));
    m_tools.push_back(new EraserTool(m_context, this));
    m_tools.push_back(new RectangleTool(m_context, this));
    m_tools.push_back(new FillTool(m_context, this));
    m_tools.push_back(new SelectTool(m_context, this));
    m_tools.push_back(new PathTool(m_context, this));
    m_tool = m_tools.front();
    connect(&find<SelectTool>(), &SelectTool::refused, this, &Toolbox::noticed);
    for (const Tool* tool : m_tools) {
        connect(tool, &Tool::changed, this, &Toolbox::changed);
        connect(tool, &Tool::strokeFinished, this, &Toolbox::strokeFinished);
    }
}

void Toolbox::setPaint(Paint paint) {
    release();
    m_context.paint = std::move(paint);
    setTool(m_tool->usesPaint() ? *m_tool : find<BrushTool>());
}

void Toolbox::setDrawsLines(bool drawsLines) {
    if (std::exchange(m_context.drawsLines, drawsLines) != drawsLines) {
        m_context.lineEnd.reset();
        Q_EMIT changed();
    }
}

void Toolbox::press(Cell cell) {
    m_context.document.cancelStroke();
    m_pointer = cell;
    m_tool->press(cell);
}

void Toolbox::drag(Cell cell) {
    if (std::exchange(m_pointer, cell) != cell) {
        m_tool->drag(cell);
    }
}

void Toolbox::pickUp(const QRect& cells) {
    const Level& level = m_context.document.level();
    const QRect onGrid = cells & rectOf(level.terrain.size());
    if (onGrid.isEmpty()) {
        return;
    }
    Paint paint = onGrid.size() == QSize(1, 1) ? paintAt(level, cellOf(onGrid.topLeft())) : stampOf(level, onGrid);
    // A fixed board's terrain cannot be painted, so picking an empty square picks the eraser.
    if (m_context.document.schema().hasFixedBoard() && std::holds_alternative<char>(paint)) {
        setTool(find<EraserTool>());
    } else {
        setPaint(std::move(paint));
    }
}

void Toolbox::flip(Flip flip) {
    release();
    if (!m_tool->flip(flip)) {
        const Schema& schema = m_context.document.schema();
        set(m_context.paint, std::visit([&](const auto& each) { return Paint(flipped(each, flip, schema)); }, paint()));
    }
}

void Toolbox::escape() {
    const bool isHandled = m_context.document.cancelStroke() || std::ranges::any_of(m_tools, &Tool::dismiss);
    if (!isHandled && std::holds_alternative<Stamp>(paint())) {
        setPaint(defaultPaint(m_context.document.schema()));
    }
}

} // namespace gridfire
