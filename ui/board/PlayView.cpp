#include "ui/board/PlayView.h"

#include "gamecore/present/Cloaks.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/split/PaneFrame.h"
#include "ui/view/Finders.h"
#include "ui/view3d/ShotRenderer.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <numeric>

namespace gridfire {
namespace {

constexpr qreal shakeKeptPerTick = 0.82;
constexpr qreal minShakeCells = 0.012;
/// Sounds from the far left still reach the right ear.
constexpr qreal maxPan = 0.6;
constexpr qreal hearingCells = 3;
constexpr qreal orbitDegreesPerPixel = 0.3;
/// A shimmering character has this share of a faint one's opacity, which comes and goes.
constexpr qreal shimmerShare = 0.3;

CharacterArea characterAreasOf(const Renderer& renderer) {
    return [&renderer](Point position) {
        const auto [above, below] = renderer.characterExtent();
        const QPointF ground = renderer.placeOnScreen(inCells(position), 0);
        const qreal side = renderer.cellSideAt(inCells(position));
        return QRectF(ground - QPointF(0, side * above), ground + QPointF(0, side * below));
    };
}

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
    m_panes.clear();
    viewport()->setCursor(renderer().cursor());
    aimCamera(true);
    present();
    viewport()->update();
}

void PlayView::setOrbit(const Orbit& orbit) {
    if (canOrbit() && orbit != m_viewpoint.orbit) {
        m_viewpoint.orbit = orbit;
        m_panes.setOrbit(orbit);
        present();
    }
}

void PlayView::allow(bool shaking, bool flashing) {
    m_mayShake = shaking;
    m_moment.mayFlash = flashing;
}

void PlayView::allowSplitting(bool maySplit) {
    if (std::exchange(m_maySplit, maySplit) != maySplit) {
        aimCamera(true);
        present();
    }
}

void PlayView::takeVeiled(const Scene& scene) {
    m_concealed = {};
    for (const SeatState& seat : scene.seats) {
        if (!mayPointAt(scene, seat, m_viewers)) {
            m_concealed.insert(seat.seat);
        }
    }
    const std::optional<Scene> shown = veiled(scene, m_viewers);
    takeScene(shown ? *shown : scene);
}

void PlayView::cutTo(const Scene& scene) {
    takeVeiled(scene);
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
        takeVeiled(*scene);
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
    takeVeiled(scene);
    takeCues(m_cues.linger(scene, m_moment.tick, theme(), cellsHeard()));
    m_changedAt = m_moment.clock;
    present();
}

std::vector<QRectF> PlayView::partsHeard() const {
    const auto heardFrom = [](const Viewpoint& camera) {
        return camera.framing.cells() + (QMarginsF() + hearingCells);
    };
    std::vector<QRectF> parts;
    std::ranges::transform(m_panes.all(), std::back_inserter(parts), heardFrom, &Panes::Pane::viewpoint);
    return parts.empty() ? std::vector{heardFrom(m_viewpoint)} : parts;
}

QRectF PlayView::cellsHeard() const {
    const std::vector<QRectF> parts = partsHeard();
    return std::accumulate(parts.begin(), parts.end(), QRectF(), std::bit_or());
}

void PlayView::takeCues(const std::vector<Cue>& cues) {
    QStringList sounded;
    for (const Cue& cue : cues) {
        // What lies between the panes is out of earshot.
        const auto hears = [&](const QRectF& part) { return part.contains(inCells(cue.position)); };
        if (sounded.contains(cue.sound) || std::ranges::none_of(partsHeard(), hears)) {
            continue;
        }
        m_shake = m_mayShake ? std::max(m_shake, cue.shake) : 0;
        sounded.push_back(cue.sound);
        const qreal across = placeOnScreen(inCells(cue.position)).x() / std::max(viewport()->width(), 1);
        Q_EMIT cued(cue.sound, std::clamp((2 * across) - 1, -1.0, 1.0) * maxPan);
    }
}

std::vector<Sprite> PlayView::spritesIn(const QRectF& shown) const {
    std::vector<Sprite> sprites = spritesOf(shownScene(), theme(), m_moment, shown, m_cast);
    // Among teammates who look alike, people must find themselves.
    Scene own;
    for (const SeatState& seat : shownScene().seats) {
        if (m_concealed.contains(seat.seat) && seat.character) {
            for (Sprite& sprite : sprites) {
                const qreal swell = m_moment.mayFlash ? 1 + (0.5 * qSin(m_moment.clock / 9.0)) : 1;
                sprite.opacity *= isPartOf(sprite, *seat.character) ? shimmerShare * swell : 1;
            }
        } else if (seat.alive && m_viewpoint.framing.followed().contains(seat.seat) &&
                   std::ranges::count(shownScene().seats, seat.team, &SeatState::team) > 1) {
            own.marks.emplace_back(static_cast<EntityId>(firstMarkId::ofOwnSeats + indexOf(seat.seat)), look::own,
                                   "idle", seat.position, std::nullopt, seat.team);
        }
    }
    std::ranges::copy(spritesOf(own, theme(), m_moment, shown), std::back_inserter(sprites));
    std::vector<Sprite> effects;
    for (const Effect& effect : m_effects) {
        const std::optional<Sprite> sprite = spriteOf(effect, theme(), m_moment);
        if (sprite && shown.marginsAdded(QMarginsF() + 2).contains(sprite->centre)) {
            effects.push_back(*sprite);
        }
    }
    addEffects(sprites, effects, shownScene(), theme());
    return sprites;
}

void PlayView::present() {
    if (m_panes.empty()) {
        renderer().show(spritesIn(renderer().cellsInSight()), m_moment.clock);
        return;
    }
    for (const Panes::Pane& pane : m_panes.all()) {
        pane.renderer->show(spritesIn(pane.renderer->cellsInSight()), m_moment.clock);
    }
    viewport()->update();
}

void PlayView::aimCamera(bool atOnce) {
    m_viewpoint.size = viewport()->size();
    const QSizeF level(shownScene().terrain.width(), shownScene().terrain.height());
    if (level.isEmpty()) {
        return;
    }
    const SeatSet followed = m_maySplit ? m_viewpoint.framing.followed() : SeatSet();
    std::vector<Whereabouts> people = whereaboutsIn(shownScene());
    std::erase_if(people, [followed](const Whereabouts& each) { return !followed.contains(each.seat); });
    m_split.update(people, {level, m_viewpoint.size, renderer().slant(), canOrbit() ? orbit().yawDegrees() : 0},
                   atOnce);
    const bool rearranges = !m_panes.agreeWith(m_split);
    if (rearranges && !atOnce) {
        Q_EMIT aboutToRearrange();
    }
    // The two rates never fall into step.
    m_viewpoint.shake = QPointF(qSin(m_moment.clock * 2.1), qCos(m_moment.clock * 1.5)) * m_shake;
    m_panes.follow(m_split, renderer(), m_viewpoint, level, atOnce);
    if (m_panes.empty()) {
        m_viewpoint.framing.aim(shownScene(), m_viewpoint.size, renderer().slant(), atOnce || rearranges);
        renderer().aim();
    }
    if (rearranges) {
        // The next tick may grab the view before this frame is over.
        present();
        viewport()->update();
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

void PlayView::setLabels(Labels labels) {
    if (labels != m_labels) {
        m_labels = std::move(labels);
        viewport()->update();
    }
}

QPointF PlayView::placeOnScreen(QPointF cells, qreal height) const {
    if (m_panes.empty()) {
        return renderer().placeOnScreen(cells, height);
    }
    const Panes::Pane& pane = m_panes.nearestTo(cells);
    return pane.area.topLeft() + pane.renderer->placeOnScreen(cells, height);
}

QPointF PlayView::cellsAt(QPointF place, qreal height) const {
    if (m_panes.empty()) {
        return renderer().cellsAt(place, height);
    }
    const Panes::Pane& pane = m_panes.at(place);
    return pane.renderer->cellsAt(place - pane.area.topLeft(), height);
}

qreal PlayView::cellSideAt(QPointF cells) const {
    return (m_panes.empty() ? renderer() : *m_panes.nearestTo(cells).renderer).cellSideAt(cells);
}

void PlayView::paintCaptions(QPainter& painter) const {
    const CharacterArea areaOf = characterAreasOf(renderer());
    const PlaceFilter isHere = [this](Point /*position*/) { return m_panes.empty(); };
    m_labels.paintNameTags(painter, areaOf, isHere);
    m_labels.paintNews(painter, viewport()->rect());
    m_notices.only(isHere, true).paint(painter, viewport()->rect(), areaOf);
    m_captions.only(isHere, true).paint(painter, viewport()->rect(), areaOf);
    if (!m_captions.banner.isEmpty()) {
        m_captions.paintBanner(painter, m_captions.areaOfBanner(viewport()->rect(), areasOfTags()));
    }
}

std::vector<QRectF> PlayView::areasOfTags() const {
    if (m_panes.empty()) {
        return m_captions.areasOfTags(viewport()->rect(), characterAreasOf(renderer()));
    }
    std::vector<QRectF> areas;
    for (const Panes::Pane& pane : m_panes.all()) {
        const PlaceFilter isHere = [&](Point position) { return &m_panes.nearestTo(inCells(position)) == &pane; };
        for (const QRectF& area :
             m_captions.only(isHere, false).areasOfTags({{}, pane.area.size()}, characterAreasOf(*pane.renderer))) {
            areas.push_back(area.translated(pane.area.topLeft()));
        }
    }
    return areas;
}

Result<> PlayView::paintPanes(QPainter& painter) const {
    for (const Panes::Pane& pane : m_panes.all()) {
        const QRect area({}, pane.area.size());
        painter.save();
        painter.translate(pane.area.topLeft());
        painter.setClipRect(area);
        const Result<> painted = pane.renderer->paint(painter);
        const CharacterArea areaOf = characterAreasOf(*pane.renderer);
        const PlaceFilter isHere = [&](Point position) { return &m_panes.nearestTo(inCells(position)) == &pane; };
        const PlaceFilter isInSight = [cells = pane.renderer->cellsInSight()](Point position) {
            return cells.contains(inCells(position));
        };
        m_labels.paintNameTags(painter, areaOf, isInSight);
        paintPaneFrame(painter, pane, m_labels.people, shownScene(), m_concealed);
        m_notices.only(isHere, false).paint(painter, area, areaOf);
        m_captions.only(isHere, false).paint(painter, area, areaOf);
        painter.restore();
        if (!painted) {
            return painted;
        }
    }
    return {};
}

void PlayView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (m_captions != Captions() || m_notices != Notices() || !m_labels.nameTags.empty() || !m_labels.news.empty()) {
        painter->save();
        painter->resetTransform();
        painter->setOpacity(1);
        paintCaptions(*painter);
        painter->restore();
    }
}

void PlayView::paintEvent(QPaintEvent* event) {
    if (m_panes.empty() && renderer().isPaintedByView()) {
        SceneView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    if (const Result<> painted = m_panes.empty() ? renderer().paint(painter) : paintPanes(painter); !painted) {
        QMetaObject::invokeMethod(this, [this, cause = painted.error()] { fallBack(cause); }, Qt::QueuedConnection);
    }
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
        setOrbit(orbit().turned(-degrees.x(), degrees.y()));
    }
}

void PlayView::wheelEvent(QWheelEvent* event) {
    setOrbit(orbit().zoomed(static_cast<qreal>(event->angleDelta().y()) / qreal{QWheelEvent::DefaultDeltasPerStep}));
}

} // namespace gridfire
