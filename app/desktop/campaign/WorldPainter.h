#pragma once

#include "app/desktop/campaign/WorldPlan.h"
#include "ui/view/TerrainPainter.h"

namespace gridfire {

/// Draws one world of the map, at one size. Only what is in sight costs time.
class WorldPainter {
public:
    /// The players' figures.
    struct Party {
        SeatSet seats;
        /// In cells.
        QPointF place;
        /// It is set while they walk.
        std::optional<Direction> heading;
        int clock = 0;
    };

    struct Marks {
        std::optional<int> chosen;
        std::optional<int> hovered;
        bool hasFocus = false;
        std::optional<Party> party;
    };

    /// All three must outlive the painter.
    WorldPainter(const Playlist& playlist, const Campaign& campaign, const WorldPlan& plan, CellScale scale);

    CellScale scale() const { return m_terrain.scale(); }
    /// Both are in the painter's units, from the corner of the world's first cell.
    void paint(QPainter& painter, const QRectF& area, const Marks& marks);
    std::optional<int> stopAt(QPointF point) const;

private:
    qreal radiusOf(int stop) const;
    void paintBridge(QPainter& painter, qreal left, qreal right) const;
    void paintRoads(QPainter& painter, const std::vector<int>& stops) const;
    void paintStop(QPainter& painter, int stop, const Marks& marks) const;
    void paintEmblem(QPainter& painter, int stop, bool isStoodOn);
    void paintBadges(QPainter& painter, int stop) const;
    void paintNatives(QPainter& painter, const QRectF& area);
    void paintParty(QPainter& painter, const Party& party) const;

    const Playlist& m_playlist;
    const Campaign& m_campaign;
    const WorldPlan& m_plan;
    TerrainPainter m_terrain;
    std::map<std::string, QPixmap> m_natives;
    std::map<int, QPixmap> m_bosses;
};

/// Draws the part of the map where the player has come to. That lies in the top `stageHeight` of the picture.
QPixmap glimpseOfMap(const Playlist& playlist, const PackProgress& progress, QSize size, int stageHeight,
                     qreal pixelRatio);

/// Draws white letters with a dark outline, which can be read on any ground.
void drawOutlined(QPainter& painter, QPointF centre, const QString& text, int pixels, const QColor& fill = Qt::white);

} // namespace gridfire
