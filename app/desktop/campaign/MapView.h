#pragma once

#include "app/desktop/campaign/WorldPainter.h"
#include "ui/play/PlayContext.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gridfire {

/// The part of the map page in which a stop is chosen, by mouse, keys or gamepad. The players walk to it if it is open.
/// The world reaches beyond this widget, so it is the parent that paints it.
class MapView final : public QWidget {
    Q_OBJECT

public:
    /// The playlist and the campaign must outlive it. The campaign's stops may change, but not their number.
    MapView(const Playlist& playlist, const Campaign& campaign, const PlayContext& context);

    int chosen() const { return m_chosen; }
    int world() const { return m_campaign.stop(m_chosen).world; }
    const WorldPlan& plan() const { return *m_plan; }
    /// Returns where a stop of the shown world is in this widget.
    QPoint pointOf(int stop) const;

    /// Puts the players at this stop, and chooses it.
    void placeAt(int stop);
    void choose(int stop);
    /// Goes to the stop that is most likely wanted in the world before (-1) or after (1) this one.
    void stepWorld(int step);
    void setParty(SeatSet seats);

    /// Covers all of the parent, whose painter this is.
    void paintWorld(QPainter& painter);

Q_SIGNALS:
    void chosenChanged();
    /// The chosen stop was clicked, or Enter was pressed.
    void activated();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showWorld(int world);
    void fitWorld();
    void walkTo(int stop, std::optional<int> from);
    void followArrow(int arrow);
    std::optional<int> neighbourTowards(int arrow) const;
    /// Puts this column of the world in the middle, as far as the world's ends allow.
    void lookAt(qreal column);
    /// Returns where the corner of the world's first cell is in this widget.
    QPointF origin() const;
    std::optional<WorldPainter::Party> party() const;
    void repaintWorld();

    const Playlist& m_playlist;
    const Campaign& m_campaign;
    PlayContext m_context;
    std::unique_ptr<WorldPlan> m_plan;
    std::unique_ptr<WorldPainter> m_painter;
    int m_chosen = 0;
    std::optional<int> m_hovered;
    /// Where the players stand, or are walking to.
    int m_standing = 0;
    SeatSet m_party;
    QPainterPath m_way;
    QVariantAnimation m_walk;
    qreal m_column = 0;
    QVariantAnimation m_glide;
    /// While the mouse button is down: where it went down, and the column that was in the middle then.
    std::optional<std::pair<QPointF, qreal>> m_grip;
};

} // namespace gridfire
