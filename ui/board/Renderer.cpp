#include "ui/board/Renderer.h"

#include "ui/view/SceneView.h"
#include "ui/view3d/Diorama.h"

namespace gridfire {
namespace {

/// Shows pictures in the scene view.
class Renderer2D : public Renderer {
public:
    Renderer2D(SceneView& view, const Viewpoint& viewpoint) : m_view(view), m_viewpoint(viewpoint) {}

    void aim() override {
        m_view.setCellSide(m_viewpoint.framing.side(), slant());
        const CellScale scale = m_view.cellScale();
        // There is room to spare on every side, so that the view can be centred anywhere.
        const QRectF room = scale.rectOf(m_view.shownScene().terrain.size())
                                .marginsAdded(QMarginsF() + std::max(m_view.width(), m_view.height()));
        if (room != m_view.sceneRect()) {
            m_view.setSceneRect(room);
        }
        // If the view moves, all is painted anew. Scrolling the pixels is hardly cheaper, and would carry the captions
        // along.
        const QGraphicsView::ViewportUpdateMode mode = m_view.viewportUpdateMode();
        m_view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        m_view.centerOn(scale.placeOf(m_viewpoint.framing.cells().center() + m_viewpoint.shake) -
                        QPointF(0, scale.rise() / 2));
        m_view.setViewportUpdateMode(mode);
    }

    void show(std::vector<Sprite> sprites, int clock) override {
        m_view.advanceTerrain(clock);
        m_view.showSprites(sprites);
    }

    QRectF cellsInSight() const override { return m_view.cellsInSight(); }

    QPointF placeOnScreen(QPointF cells, qreal height) const override {
        return m_view.viewportTransform().map(m_view.cellScale().placeOf(cells) -
                                              QPointF(0, height * cellSideAt(cells)));
    }

    QPointF cellsAt(QPointF place, qreal height) const override {
        const QPointF ground = m_view.viewportTransform().inverted().map(place) + QPointF(0, height * cellSideAt({}));
        return m_view.cellScale().inCells({ground, QSizeF()}).topLeft();
    }

    qreal cellSideAt(QPointF /*cells*/) const override { return m_view.cellScale().side(); }

private:
    SceneView& m_view;
    const Viewpoint& m_viewpoint;
};

/// Shows the level from straight above.
class FlatRenderer final : public Renderer2D {
public:
    using Renderer2D::Renderer2D;

    Slant slant() const override { return Slant::Flat; }
    std::pair<qreal, qreal> characterExtent() const override { return {0.55, 0.55}; }
};

/// Shows the level at a slant, so that blocks and characters stand up.
class TiltedRenderer final : public Renderer2D {
public:
    using Renderer2D::Renderer2D;

    Slant slant() const override { return Slant::Tilted; }
};

/// Draws the theme's models with OpenGL, into an image.
class Renderer3D final : public Renderer {
public:
    Renderer3D(SceneView& view, const Viewpoint& viewpoint, std::unique_ptr<ShotRenderer> gl)
        : m_view(view), m_viewpoint(viewpoint), m_diorama(std::move(gl)) {}

    Slant slant() const override { return Slant::Tilted; }
    bool canOrbit() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }

    // Drawing is slow, so it waits until the picture is asked for.
    void show(std::vector<Sprite> sprites, int clock) override {
        m_sprites = std::move(sprites);
        m_theme = m_view.theme().shared_from_this();
        m_clock = clock;
        m_picture = QImage();
        m_view.viewport()->update();
    }

    Result<QImage> picture() override {
        if (const Grid<char>& terrain = m_view.shownScene().terrain;
            m_theme && m_picture && m_picture->isNull() && terrain.size().area() > 0) {
            m_picture = m_diorama.draw(terrain, m_sprites, *m_theme, lens(),
                                       m_view.viewport()->size() * m_view.devicePixelRatio(), m_clock);
        }
        return m_picture;
    }

    QRectF cellsInSight() const override { return lens().cellsInSight(); }
    QPointF placeOnScreen(QPointF cells, qreal height) const override { return lens().project(cells, height); }
    QPointF cellsAt(QPointF place, qreal height) const override { return lens().unproject(place, height); }
    qreal cellSideAt(QPointF cells) const override { return lens().cellSideAt(cells); }
    Direction onLevel(Direction onScreen) const override { return m_viewpoint.orbit.onLevel(onScreen); }

private:
    Lens lensAt(qreal zoomSteps) const {
        const auto& [framing, orbit, shake] = m_viewpoint;
        return {orbit.zoomed(zoomSteps), framing.cells().translated(shake), framing.subject() + shake,
                m_view.viewport()->size()};
    }

    bool showsPlayers(const Lens& lens) const {
        return std::ranges::all_of(m_view.shownScene().seats, [&](const SeatState& seat) {
            const QPointF place = inCells(seat.position);
            return !seat.alive || !m_viewpoint.framing.followed().contains(seat.seat) ||
                   QRectF(m_view.viewport()->rect())
                       .marginsRemoved(QMarginsF() + lens.cellSideAt(place))
                       .contains(lens.project(place));
        });
    }

    /// Zooming in stops when a player would leave the picture.
    Lens lens() const {
        if (m_viewpoint.orbit.zoom() <= 1 || showsPlayers(lensAt(0))) {
            return lensAt(0);
        }
        qreal wide = -m_viewpoint.orbit.zoomSteps();
        qreal close = 0;
        for (int halving = 0; halving < 10; ++halving) {
            const qreal between = (wide + close) / 2;
            (showsPlayers(lensAt(between)) ? wide : close) = between;
        }
        return lensAt(wide);
    }

    SceneView& m_view;
    const Viewpoint& m_viewpoint;
    Diorama m_diorama;
    std::vector<Sprite> m_sprites;
    /// The sprites' clips are this theme's, whichever the view has by now.
    std::shared_ptr<const Theme> m_theme;
    int m_clock = 0;
    /// It is a null image when it has to be drawn again.
    Result<QImage> m_picture;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(ViewKind kind, SceneView& view, const Viewpoint& viewpoint) {
    if (kind == ViewKind::Flat) {
        return std::make_unique<FlatRenderer>(view, viewpoint);
    }
    if (kind == ViewKind::Tilted) {
        return std::make_unique<TiltedRenderer>(view, viewpoint);
    }
    Result<std::unique_ptr<ShotRenderer>> gl = ShotRenderer::create();
    if (!gl) {
        return failure(gl.error());
    }
    return std::make_unique<Renderer3D>(view, viewpoint, std::move(*gl));
}

} // namespace gridfire
