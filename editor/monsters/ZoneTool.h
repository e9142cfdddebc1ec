#pragma once

#include "editor/tools/Tool.h"

#include <QPixmap>

namespace gridfire {

class Theme;

/// What a set is when the designer has just made it.
MonsterSet newSet(const Schema& schema);

/// Draws the monster sets on the canvas, and drags out, moves and resizes their zones.
class ZoneTool final : public Tool {
    Q_OBJECT

public:
    ZoneTool(ToolContext& context, QObject* parent);

    /// The next drag is the zone of the level's set with this index.
    void awaitZoneOf(std::size_t index);
    /// The next drag adds this set to the level. A click adds it without a zone.
    void awaitZoneOf(const MonsterSet& set);
    /// The current set stands out.
    void setCurrent(std::optional<std::size_t> index);

    Info info() const override;
    bool isAvailable() const override;
    void press(Cell cell) override;
    void drag(Cell cell) override;
    void release() override;
    bool dismiss() override;
    void putDown() override { dismiss(); }
    Qt::CursorShape pointerShape(std::optional<Cell> hovered) const override;
    void drawOverlay(QPainter& painter, CellScale scale) const override;

Q_SIGNALS:
    void setPicked(std::size_t index);

private:
    struct Drag {
        std::size_t index = 0;
        /// The cell that stays where it is, or from which the whole zone is moved.
        Cell anchor;
        std::optional<QRect> moved;
        std::optional<MonsterSet> added;
        /// Whether the pointer has left its first cell, or need not.
        bool counts = false;
    };

    Drag dragFrom(Cell cell) const;
    void applyDrag(Cell cell);
    void drawMarker(QPainter& painter, const QRectF& cell, const MonsterSet& set, const QColor& tint,
                    qreal ratio) const;

    std::variant<std::monostate, std::size_t, MonsterSet> m_awaited;
    std::optional<Drag> m_drag;
    std::optional<std::size_t> m_current;
    std::vector<Cell> m_markers;
    /// By kind and side. They are dropped when the level's details change.
    mutable std::map<std::pair<std::string, int>, QPixmap> m_pictures;
};

} // namespace gridfire
