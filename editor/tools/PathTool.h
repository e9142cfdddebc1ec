#pragma once

#include "editor/tools/Tool.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// Shows the game's route between two cells, which a drag or two clicks choose. The route follows later edits.
class PathTool final : public Tool {
    Q_OBJECT

public:
    PathTool(ToolContext& context, QObject* parent) : Tool(context, parent) {
        connect(&document(), &LevelDocument::changed, this, [this] { setEnds(m_ends); });
    }

    /// There is no route before its ends are chosen, or if nothing joins them.
    const std::optional<Route>& route() const { return m_route; }

    Info info() const override {
        return {"route",    phrase("Editor", "Show a pat&h"),
                "route",    Qt::Key_T,
                Role::None, phrase("Editor", "Click two cells to see the way between them.")};
    }
    bool isAvailable() const override { return document().game().navigator() != nullptr; }

    void press(Cell cell) override {
        const bool isSecondClick = m_ends && m_ends->first == m_ends->second;
        m_isDragging = true;
        setEnds(Ends{isSecondClick ? m_ends->first : cell, cell});
    }

    void drag(Cell cell) override {
        if (m_isDragging) {
            setEnds(Ends{m_ends->first, cell});
        }
    }

    void release() override { m_isDragging = false; }

    bool dismiss() override {
        const bool hadEnds = m_ends.has_value();
        release();
        setEnds(std::nullopt);
        return hadEnds;
    }

    void drawOverlay(QPainter& painter, CellScale scale) const override {
        if (!m_ends) {
            return;
        }
        const auto [from, to] = *m_ends;
        const QColor tint = m_route ? colour::axis : colour::danger;
        const qreal width = std::clamp(scale.side() / 7, 2.5, 6.0);
        QPolygonF line;
        for (const Cell cell : m_route.value_or(Route()).cells) {
            line.push_back(scale.rectOf(cell).center());
        }
        for (const QPen& pen : {QPen(colour::shadow, width + 3), QPen(tint, width)}) {
            painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
        }
        painter.setPen(QPen(colour::shadow, 2));
        painter.setBrush(tint);
        for (const Cell end : {from, to}) {
            painter.drawEllipse(scale.rectOf(end).center(), 1.8 * width, 1.8 * width);
        }

        const QString whose = translate(document().game().navigator()->label());
        QString text =
            m_route ? tr("%1: %L2 cells").arg(whose).arg(m_route->cost / 10.0) : tr("%1: there is none").arg(whose);
        text = from == to ? tr("Now click where it is to go") : text;
        drawCallout(painter, scale, to, text, tint);
    }

private:
    using Ends = std::pair<Cell, Cell>;

    void setEnds(std::optional<Ends> ends) {
        std::optional<Route> route =
            ends ? document().game().navigator()->route(level(), ends->first, ends->second) : std::nullopt;
        if (ends != m_ends || route != m_route) {
            m_ends = ends;
            m_route = std::move(route);
            Q_EMIT changed();
        }
    }

    std::optional<Ends> m_ends;
    std::optional<Route> m_route;
    bool m_isDragging = false;
};

} // namespace gridfire
