#include "ui/board/PlayView.h"

#include "gamecore/model/Beam.h"
#include "gamecore/store/text/Translate.h"
#include "ui/view3d/Diorama.h"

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
}

PlayView::~PlayView() = default;

void PlayView::fallBack(const Phrase& cause) {
    m_diorama.reset();
    setKind(ViewKind::Tilted);
    Q_EMIT fellBack(gridfire::translate(withoutView3D(cause)));
}

void PlayView::setKind(ViewKind kind) {
    if (kind == ViewKind::View3D && !m_diorama) {
        auto renderer = Renderer::create();
        if (!renderer) {
            fallBack(renderer.error());
            return;
        }
        m_diorama = std::make_unique<Diorama>(std::move(*renderer));
    }
    m_kind = kind;
    viewport()->setCursor(usualCursor());
    aimCamera(true);
    present();
    viewport()->update();
}

void PlayView::setOrbit(const Orbit& orbit) {
    if (m_kind == ViewKind::View3D && orbit != m_orbit) {
        m_orbit = orbit;
        present();
    }
}

Direction PlayView::onLevel(Direction onScreen) const {
    return m_kind == ViewKind::View3D ? m_orbit.onLevel(onScreen) : onScreen;
}

void PlayView::allow(bool shaking, bool flashing) {
    m_mayShake = shaking;
    m_moment.mayFlash = flashing;
}

void PlayView::cutTo(const Scene& scene) {
    takeScene(scene);
    m_cues.cutTo(scene, theme());
    m_moment.tick = scene.tick + scene.showTicks;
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
    const bool hasMoved = scene != nullptr && isElsewhere(*scene);
    if (hasMoved) {
        m_effects.clear();
    }
    if (scene != nullptr) {
        takeScene(*scene);
        takeCues(m_cues.advance(*scene, theme(), cellsHeard()));
        m_moment.tick = scene->tick;
        for (const Event& event : scene->events) {
            m_effects.push_back({event, ++m_lastSerial, m_moment.clock});
        }
    } else {
        ++m_moment.tick;
        if (!isAtRest()) {
            takeCues(m_cues.linger(shownScene(), m_moment.tick, theme(), cellsHeard()));
        }
    }
    aimCamera(hasMoved);
}

bool PlayView::isElsewhere(const Scene& scene) const {
    const auto roomOf = [](const Scene& each) {
        const auto here = std::ranges::find(each.chart, ChartRoom::State::Here, &ChartRoom::state);
        return here == each.chart.end() ? Cell() : here->at;
    };
    return scene.terrain.size() != shownScene().terrain.size() || roomOf(scene) != roomOf(shownScene());
}

void PlayView::replaceScene(const Scene& scene) {
    takeScene(scene);
    takeCues(m_cues.linger(scene, m_moment.tick, theme(), cellsHeard()));
    m_changedAt = m_moment.clock;
    present();
}

bool PlayView::hasLanded() const {
    return std::ranges::all_of(shownScene().beams,
                               [this](const Beam& beam) { return !beam.until || m_moment.tick >= arrivalOf(beam); });
}

void PlayView::skipShow() {
    m_moment.tick = std::max(m_moment.tick, shownScene().tick + shownScene().showTicks);
}

QRectF PlayView::cellsHeard() const {
    return m_framing.cells().marginsAdded(QMarginsF() + hearingCells);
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

QRectF PlayView::cellsShown() const {
    return m_kind == ViewKind::View3D ? lens().cellsInSight() : cellsInSight();
}

std::vector<Sprite> PlayView::spritesNow() const {
    const QRectF shown = cellsShown();
    std::vector<Sprite> sprites = spritesOf(shownScene(), theme(), m_moment, shown);
    // Among teammates who look alike, people must find themselves.
    Scene own;
    for (const SeatState& seat : shownScene().seats) {
        if (seat.alive && m_framing.followed().contains(seat.seat) &&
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
    if (m_kind == ViewKind::View3D) {
        m_picture3D = {};
        viewport()->update();
    } else {
        showSprites(spritesNow());
    }
}

QPointF PlayView::shakeOffset() const {
    // Two rates that never fall into step.
    return QPointF(qSin(m_moment.clock * 2.1), qCos(m_moment.clock * 1.5)) * m_shake;
}

Lens PlayView::lens() const {
    const auto lensAt = [this](qreal zoomSteps) {
        return Lens(m_orbit.zoomed(zoomSteps), m_framing.cells().translated(shakeOffset()),
                    m_framing.subject() + shakeOffset(), viewport()->size());
    };
    const auto showsPeople = [this](const Lens& lens) {
        return std::ranges::all_of(shownScene().seats, [&](const SeatState& seat) {
            const QPointF place = inCells(seat.position);
            return !seat.alive || !m_framing.followed().contains(seat.seat) ||
                   QRectF(viewport()->rect())
                       .marginsRemoved(QMarginsF() + lens.cellSideAt(place))
                       .contains(lens.project(place));
        });
    };
    if (m_orbit.zoom() <= 1 || showsPeople(lensAt(0))) {
        return lensAt(0);
    }
    // It zooms in no further than keeps them all in the picture.
    qreal wide = -m_orbit.zoomSteps();
    qreal close = 0;
    for (int halving = 0; halving < 10; ++halving) {
        const qreal between = (wide + close) / 2;
        (showsPeople(lensAt(between)) ? wide : close) = between;
    }
    return lensAt(wide);
}

QPointF PlayView::placeOnScreen(QPointF cells, qreal height) const {
    if (m_kind == ViewKind::View3D) {
        return lens().project(cells, height);
    }
    return viewportTransform().map(cellScale().placeOf(cells) - QPointF(0, height * cellScale().side()));
}

QPointF PlayView::cellsAt(QPointF place, qreal height) const {
    if (m_kind == ViewKind::View3D) {
        return lens().unproject(place, height);
    }
    const QPointF ground = viewportTransform().inverted().map(place) + QPointF(0, height * cellScale().side());
    return cellScale().inCells({ground, QSizeF()}).topLeft();
}

qreal PlayView::cellSideAt(QPointF cells) const {
    return m_kind == ViewKind::View3D ? lens().cellSideAt(cells) : cellScale().side();
}

void PlayView::aimCamera(bool atOnce) {
    const Size size = shownScene().terrain.size();
    if (size.area() == 0) {
        return;
    }
    const Slant slant = m_kind == ViewKind::Flat ? Slant::Flat : Slant::Tilted;
    m_framing.aim(shownScene(), viewport()->size(), slant, atOnce);
    if (m_kind == ViewKind::View3D) {
        return;
    }
    setCellSide(m_framing.side(), slant);
    // With room to spare on every side, so that the view can be centred anywhere.
    const QRectF room = cellScale().rectOf(size).marginsAdded(QMarginsF() + std::max(width(), height()));
    if (room != sceneRect()) {
        setSceneRect(room);
    }
    // If this moves the view, all is painted anew. To scroll the pixels is hardly cheaper, and would carry the captions
    // along.
    const ViewportUpdateMode mode = viewportUpdateMode();
    setViewportUpdateMode(FullViewportUpdate);
    centerOn(cellScale().placeOf(m_framing.cells().center() + shakeOffset()) - QPointF(0, cellScale().rise() / 2));
    setViewportUpdateMode(mode);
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
        const bool isFlat = m_kind == ViewKind::Flat;
        const QPointF ground = placeOnScreen(inCells(position));
        const qreal side = cellSideAt(inCells(position));
        return QRectF(ground - QPointF(0, side * (isFlat ? 0.55 : 1.1)),
                      ground + QPointF(0, side * (isFlat ? 0.55 : 0.4)));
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
    if (m_kind != ViewKind::View3D || shownScene().terrain.size().area() == 0) {
        SceneView::paintEvent(event);
        return;
    }
    if (m_picture3D.isNull()) {
        Result<QImage> drawn = m_diorama->draw(shownScene().terrain, spritesNow(), theme(), lens(),
                                               viewport()->size() * devicePixelRatio(), m_moment.clock);
        if (!drawn) {
            QMetaObject::invokeMethod(this, [this, cause = drawn.error()] { fallBack(cause); }, Qt::QueuedConnection);
            return;
        }
        m_picture3D = std::move(*drawn);
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(viewport()->rect(), m_picture3D);
    paintCaptions(painter);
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
        setOrbit(m_orbit.turned(-degrees.x(), degrees.y()));
    }
}

void PlayView::wheelEvent(QWheelEvent* event) {
    setOrbit(m_orbit.zoomed(static_cast<qreal>(event->angleDelta().y()) / qreal{QWheelEvent::DefaultDeltasPerStep}));
}

} // namespace gridfire
