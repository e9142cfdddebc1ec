#pragma once

#include "gamecore/present/Timeline.h"
#include "ui/board/Labels.h"
#include "ui/board/split/Panes.h"
#include "ui/sound/Cues.h"
#include "ui/view/SceneView.h"

namespace gridfire {

/// A scene in motion, in any of the three views: animation, passing effects, shaking, and the camera. In 3D a drag
/// orbits and the wheel zooms. It splits when the people that it follows are too far apart for one camera.
class PlayView final : public SceneView {
    Q_OBJECT

public:
    PlayView(const Theme& theme, QWidget* parent);

    ViewKind kind() const { return m_kind; }
    /// If 3D cannot be had, now or later, the view is tilted, and fellBack() says why.
    void setKind(ViewKind kind);

    Renderer& renderer() const { return *m_renderers.at(m_kind); }
    bool canOrbit() const { return renderer().canOrbit(); }
    const Orbit& orbit() const { return m_viewpoint.orbit; }
    void setOrbit(const Orbit& orbit);

    /// A change shows with the next scene.
    Framing& framing() { return m_viewpoint.framing; }
    void allow(bool shaking, bool flashing);
    /// A change shows with the next scene.
    void setCast(Cast cast) { m_cast = std::move(cast); }
    void allowSplitting(bool maySplit);
    const Panes& panes() const { return m_panes; }
    /// Cloaked rivals of these seats are not shown. A change shows with the next scene.
    void setViewers(SeatSet viewers) { m_viewers = viewers; }

    /// Shows a scene that does not follow from the last: a new round, or a seek.
    void cutTo(const Scene& scene);
    /// One tick passes, which brought `scene`, or nothing new if that is null. Nothing is drawn until present().
    void advance(const Scene* scene);
    void present();

    /// Shows the same moment with other marks, such as those of a piece that has been picked.
    void replaceScene(const Scene& scene);
    /// Whether the last move of a turn-based game has been shown to its end, or as far as what its beam hit.
    bool isAtRest() const { return m_moment.tick >= restTickOf(shownScene()); }
    bool hasLanded() const { return m_moment.tick >= landingTickOf(shownScene()); }
    void skipShow() { m_moment.tick = std::max(m_moment.tick, restTickOf(shownScene())); }
    /// Returns how long ago the scene, its marks or the move that it shows last changed.
    int ticksUnchanged() const { return m_moment.clock - m_changedAt; }

    const Captions& captions() const { return m_captions; }
    void setCaptions(Captions captions);
    /// Returns what the captions' tags and their characters take of the view, in whichever panes they are.
    std::vector<QRectF> areasOfTags() const;
    const Notices& notices() const { return m_notices; }
    void setNotices(Notices notices);
    const Labels& labels() const { return m_labels; }
    void setLabels(Labels labels);

    // These three are as in Renderer. On a split screen, a place on the level is sought in the pane nearest to it.
    QPointF placeOnScreen(QPointF cells, qreal height = 0) const;
    QPointF cellsAt(QPointF place, qreal height = 0) const;
    qreal cellSideAt(QPointF cells) const;

Q_SIGNALS:
    /// Something in sight makes this sound. `pan` is from -1, on the left, to 1.
    void cued(const QString& sound, qreal pan);
    void fellBack(const QString& why);
    /// The view is about to split, to join or to move its panes. It can still be grabbed as it was.
    void aboutToRearrange();

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fallBack(const Phrase& cause);
    void takeVeiled(const Scene& scene);
    void aimCamera(bool atOnce);
    std::vector<QRectF> partsHeard() const;
    QRectF cellsHeard() const;
    void takeCues(const std::vector<Cue>& cues);
    std::vector<Sprite> spritesIn(const QRectF& shown) const;
    Result<> paintPanes(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;

    ViewKind m_kind = ViewKind::Flat;
    Moment m_moment;
    Cast m_cast;
    std::vector<Effect> m_effects;
    int m_lastSerial = 0;
    int m_changedAt = 0;
    CueSpotter m_cues;
    Captions m_captions;
    Notices m_notices;
    Labels m_labels;
    SeatSet m_viewers;
    /// The cloaked seats that nothing may point at. If they have a character at all, it only shimmers.
    SeatSet m_concealed;

    Viewpoint m_viewpoint;
    bool m_mayShake = true;
    /// The strength of the shaking in cells, which dies away.
    qreal m_shake = 0;

    QPointF m_draggedFrom;
    /// Each renderer is made when it is first asked for.
    std::map<ViewKind, std::unique_ptr<Renderer>> m_renderers;
    bool m_maySplit = true;
    SplitScreen m_split;
    Panes m_panes;
};

} // namespace gridfire
