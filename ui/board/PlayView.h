#pragma once

#include "ui/board/Captions.h"
#include "ui/board/Framing.h"
#include "ui/board/Notices.h"
#include "ui/sound/Cues.h"
#include "ui/view/SceneView.h"
#include "ui/view/ViewKind.h"
#include "ui/view3d/Orbit.h"

namespace gridfire {

class Diorama;

/// A scene in motion, in any of the three views: animation, passing effects, shaking, and the camera. In 3D a drag
/// orbits and the wheel zooms.
class PlayView final : public SceneView {
    Q_OBJECT

public:
    PlayView(const Theme& theme, QWidget* parent);
    ~PlayView() override;

    ViewKind kind() const { return m_kind; }
    /// If 3D cannot be had, now or later, the view is tilted, and fellBack() says why.
    void setKind(ViewKind kind);

    const Orbit& orbit() const { return m_orbit; }
    void setOrbit(const Orbit& orbit);
    /// The way on the level that looks like this one on the screen.
    Direction onLevel(Direction onScreen) const;

    /// A change shows with the next scene.
    Framing& framing() { return m_framing; }
    void allow(bool shaking, bool flashing);

    /// Shows a scene that does not follow from the last: a new round, or a seek.
    void cutTo(const Scene& scene);
    /// One tick passes, which brought `scene`, or nothing new if that is null. Nothing is drawn until present().
    void advance(const Scene* scene);
    void present();

    /// The same moment with other marks, such as those of a piece that has been picked.
    void replaceScene(const Scene& scene);
    /// Whether the last move of a turn-based game has been shown to its end, or as far as what its beam hit.
    bool isAtRest() const { return m_moment.tick >= shownScene().tick + shownScene().showTicks; }
    bool hasLanded() const;
    void skipShow();
    /// Since the last new scene, its show, or its marks.
    int ticksUnchanged() const { return m_moment.clock - m_changedAt; }

    void setCaptions(Captions captions);
    const Notices& notices() const { return m_notices; }
    void setNotices(Notices notices);

    /// Whether the scene is of another place than the one shown, such as the next room.
    bool isElsewhere(const Scene& scene) const;

    /// In the viewport's coordinates, whatever the view. The point is `height` cells over the ground.
    QPointF placeOnScreen(QPointF cells, qreal height = 0) const;
    /// The other way round.
    QPointF cellsAt(QPointF place, qreal height = 0) const;
    /// How wide a cell there is on the screen.
    qreal cellSideAt(QPointF cells) const;
    Qt::CursorShape usualCursor() const { return m_kind == ViewKind::View3D ? Qt::OpenHandCursor : Qt::ArrowCursor; }

Q_SIGNALS:
    /// Something in sight makes this sound. `pan` is from -1, on the left, to 1.
    void cued(const QString& sound, qreal pan);
    void fellBack(const QString& why);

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
    void aimCamera(bool atOnce);
    /// In cells.
    QPointF shakeOffset() const;
    Lens lens() const;
    QRectF cellsShown() const;
    QRectF cellsHeard() const;
    void takeCues(const std::vector<Cue>& cues);
    std::vector<Sprite> spritesNow() const;
    void paintCaptions(QPainter& painter) const;

    ViewKind m_kind = ViewKind::Flat;
    Moment m_moment;
    std::vector<Effect> m_effects;
    int m_lastSerial = 0;
    int m_changedAt = 0;
    CueSpotter m_cues;
    Captions m_captions;
    Notices m_notices;

    Framing m_framing;
    bool m_mayShake = true;
    /// In cells; it dies away.
    qreal m_shake = 0;

    Orbit m_orbit;
    QPointF m_draggedFrom;
    /// Made when 3D is first asked for.
    std::unique_ptr<Diorama> m_diorama;
    /// Null when it has to be drawn again.
    QImage m_picture3D;
};

} // namespace gridfire
