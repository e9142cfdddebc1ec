#include "ui/board/PlayView.h"

#include "gamecore/store/text/Translate.h"
#include "ui/view3d/ShotRenderer.h"

#include <QMouseEvent>
#include <QtMath>

namespace gridfire {
namespace {

constexpr qreal shakeKeptPerTick = 0.82;
constexpr qreal minShakeCells = 0.012;
/// Sounds from the far left still reach the right ear.
constexpr qreal maxPan = 0.6;
constexpr qreal hearingCells = 3;
constexpr qreal orbitDegreesPerPixel = 0.3;

} // namespace

PlayView::PlayView(const Theme& theme, QWidget* parent) : SceneView(theme, TerrainPainter::Around::Scenery, parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setKind(ViewKind::Flat);
}

void PlayView::fallBack(const Phrase& cause) {
    setKind(ViewKind::Tilted);
    m_renderers.erase(ViewKind::View3D);
    Q_EMIT fellBack(gridfire::translate(withoutView3D(cause)));
}

void PlayView::setKind(ViewKind kind) {
    if (!m_renderers.contains(kind)) {
        Result<std::unique_ptr<Renderer>> made = Renderer::create(kind, *this, m_viewpoint);
        if (!made) {
            fallBack(made.error());
            return;
        }
        m_renderers[kind] = std::move(*made);
    }
    m_kind = kind;
    viewport()->setCursor(renderer().cursor());
    aimCamera(true);
    present();
    viewport()->update();
}

void PlayView::setOrbit(const Orbit& orbit) {
    if (canOrbit() && orbit != m_viewpoint.orbit) {
        m_viewpoint.orbit = orbit;
        present();
    }
}

void PlayView::allow(bool shaking, bool flashing) {
    m_mayShake = shaking;
    m_moment.mayFlash = flashing;
}

void PlayView::cutTo(const Scene& scene) {
    takeScene(scene);
    m_cues.cutTo(scene, theme());
    m_moment.tick = restTickOf(scene);
    m_changedAt = m_moment.clock;
    m_effects.clear();
    m_shake = 0;
    aimCamera(true);
    present();
}

void PlayView::advance(const Scene* scene) {
    ++m_moment.clock;
    m_shake = m_shake > minShakeCells ? m_shake * shakeKeptPerTick : 0;
    std::erase_if(m_effects, [this](const Effect& effect) { return !spriteOf(effect, theme(), m_moment); });
    m_changedAt = scene != nullptr || !isAtRest() ? m_moment.clock : m_changedAt;
    const bool hasMoved = scene != nullptr && isElsewhere(shownScene(), *scene);
    if (hasMoved) {
        m_effects.clear();
    }
    if (scene != nullptr) {
        for (const Event& event : scene->events) {
            m_effects.push_back({event, ++m_lastSerial, m_moment.clock, subjectOf(event, shownScene())});
            m_effects.back().event.look = m_cast.lookOf(event, *scene);
        }
        takeScene(*scene);
        takeCues(m_cues.advance(*scene, theme(), cellsHeard()));
        m_moment.tick = scene->tick;
    } else {
        ++m_moment.tick;
        if (!isAtRest()) {
            takeCues(m_cues.linger(shownScene(), m_moment.tick, theme(), cellsHeard()));
        }
    }
    aimCamera(hasMoved);
}

void PlayView::replaceScene(const Scene& scene) {
    takeScene(scene);
    takeCues(m_cues.linger(scene, m_moment.tick, theme(), cellsHeard()));
    m_changedAt = m_moment.clock;
    present();
}

QRectF PlayView::cellsHeard() const {
    return m_viewpoint.framing.cells().marginsAdded(QMarginsF() + hearingCells);
}

void PlayView::takeCues(const std::vector<Cue>& cues) {
    QStringList sounded;
    for (const Cue& cue : cues) {
        if (sounded.contains(cue.sound)) {
            continue;
        }
        m_shake = m_mayShake ? std::max(m_shake, cue.shake) : 0;
        sounded.push_back(cue.sound);
        const qreal across = placeOnScreen(inCells(cue.position)).x() / std::max(viewport()->width(), 1);
        Q_EMIT cued(cue.sound, std::clamp((2 * across) - 1, -1.0, 1.0) * maxPan);
    }
}

std::vector<Sprite> PlayView::spritesNow() const {
    const QRectF shown = renderer().cellsInSight();
    std::vector<Sprite> sprites = spritesOf(shownScene(), theme(), m_moment, shown, m_cast);
    // Among teammates who look alike, people must find themselves.
    Scene own;
    for (const SeatState& seat : shownScene().seats) {
        if (seat.alive && m_viewpoint.framing.followed().contains(seat.seat) &&
            std::ranges::count(shownScene().seats, seat.team, &SeatState::team) > 1) {
            own.marks.emplace_back(static_cast<EntityId>(firstMarkId::ofOwnSeats + indexOf(seat.seat)), look::own,
                                   "idle", seat.position, std::nullopt, seat.team);
        }
    }
    std::ranges::copy(spritesOf(own, theme(), m_moment, shown), std::back_inserter(sprites));
    for (const Effect& effect : m_effects) {
        const std::optional<Sprite> sprite = spriteOf(effect, theme(), m_moment);
        if (sprite && shown.marginsAdded(QMarginsF() + 2).contains(sprite->centre)) {
            sprites.push_back(*sprite);
        }
    }
    return sprites;
}

void PlayView::present() {
    renderer().show(spritesNow(), m_moment.clock);
}

void PlayView::aimCamera(bool atOnce) {
    if (shownScene().terrain.size().area() > 0) {
        // The two rates never fall into step.
        m_viewpoint.shake = QPointF(qSin(m_moment.clock * 2.1), qCos(m_moment.clock * 1.5)) * m_shake;
        m_viewpoint.framing.aim(shownScene(), viewport()->size(), renderer().slant(), atOnce);
        renderer().aim();
    }
}

void PlayView::setCaptions(Captions captions) {
    if (captions != m_captions) {
        m_captions = std::move(captions);
        viewport()->update();
    }
}

void PlayView::setNotices(Notices notices) {
    if (notices != m_notices) {
        m_notices = std::move(notices);
        viewport()->update();
    }
}

void PlayView::paintCaptions(QPainter& painter) const {
    const auto areaOf = [this](Point position) {
        const auto [above, below] = renderer().characterExtent();
        const QPointF ground = placeOnScreen(inCells(position));
        const qreal side = cellSideAt(inCells(position));
        return QRectF(ground - QPointF(0, side * above), ground + QPointF(0, side * below));
    };
    m_notices.paint(painter, viewport()->rect(), areaOf);
    m_captions.paint(painter, viewport()->rect(), areaOf);
}

void PlayView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (m_captions != Captions() || m_notices != Notices()) {
        painter->save();
        painter->resetTransform();
        painter->setOpacity(1);
        paintCaptions(*painter);
        painter->restore();
    }
}

void PlayView::paintEvent(QPaintEvent* event) {
    const Result<QImage> picture = renderer().picture();
    if (!picture) {
        QMetaObject::invokeMethod(this, [this, cause = picture.error()] { fallBack(cause); }, Qt::QueuedConnection);
    } else if (picture->isNull()) {
        SceneView::paintEvent(event);
    } else {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(viewport()->rect(), *picture);
        paintCaptions(painter);
    }
}

void PlayView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    aimCamera(true);
    present();
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    m_draggedFrom = event->position();
}

void PlayView::mouseDoubleClickEvent(QMouseEvent* event) {
    m_draggedFrom = event->position();
    setOrbit({});
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        const QPointF degrees =
            (event->position() - std::exchange(m_draggedFrom, event->position())) * orbitDegreesPerPixel;
        setOrbit(orbit().turned(-degrees.x(), degrees.y()));
    }
}

void PlayView::wheelEvent(QWheelEvent* event) {
    setOrbit(orbit().zoomed(static_cast<qreal>(event->angleDelta().y()) / qreal{QWheelEvent::DefaultDeltasPerStep}));
}

} // namespace gridfire
