#include "ui/board/Renderer.h"

#include "ui/view/SceneView.h"
#include "ui/view3d/Diorama.h"

#include <QPainter>

namespace gridfire {
namespace {

/// Shows the level from straight above or, so that blocks and characters stand up, at a slant.
class Renderer2D : public Renderer {
public:
    Renderer2D(SceneView& view, const Viewpoint& viewpoint, Slant slant)
        : m_view(view), m_viewpoint(viewpoint), m_slant(slant) {}

    Slant slant() const final { return m_slant; }
    std::unique_ptr<Renderer> forPane(const Viewpoint& viewpoint, int number) const final;

    QPointF placeOnScreen(QPointF cells, qreal height) const final {
        return toScreen().map(m_view.cellScale().placeOf(cells) - QPointF(0, height * cellSideAt(cells)));
    }

    QPointF cellsAt(QPointF place, qreal height) const final {
        const QPointF ground = toScreen().inverted().map(place) + QPointF(0, height * cellSideAt({}));
        return m_view.cellScale().inCells({ground, QSizeF()}).topLeft();
    }

    qreal cellSideAt(QPointF /*cells*/) const final { return m_view.cellScale().side(); }

    std::pair<qreal, qreal> characterExtent() const final {
        return m_slant == Slant::Flat ? std::pair{0.55, 0.55} : Renderer::characterExtent();
    }

protected:
    /// Maps the graphics scene to the screen.
    virtual QTransform toScreen() const = 0;

    SceneView& view() const { return m_view; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }

    /// Returns the point of the graphics scene that is to be in the middle of the picture.
    QPointF middle() const {
        const CellScale scale = m_view.cellScale();
        return scale.placeOf(m_viewpoint.framing.cells().center() + m_viewpoint.shake) - QPointF(0, scale.rise() / 2);
    }

private:
    SceneView& m_view;
    const Viewpoint& m_viewpoint;
    Slant m_slant;
};

/// Has the scene view show the sprites as its items, so that only what changes is painted again.
class WholeRenderer2D final : public Renderer2D {
public:
    using Renderer2D::Renderer2D;

    bool isPaintedByView() const override { return true; }

    void aim() override {
        view().setCellSide(viewpoint().framing.side(), slant());
        // There is room to spare on every side, so that the view can be centred anywhere.
        const QRectF room = view()
                                .cellScale()
                                .rectOf(view().shownScene().terrain.size())
                                .marginsAdded(QMarginsF() + std::max(view().width(), view().height()));
        if (room != view().sceneRect()) {
            view().setSceneRect(room);
        }
        // If the view moves, all is painted anew. Scrolling the pixels is hardly cheaper, and would carry the captions
        // along.
        const QGraphicsView::ViewportUpdateMode mode = view().viewportUpdateMode();
        view().setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        view().centerOn(middle());
        view().setViewportUpdateMode(mode);
    }

    void show(std::vector<Sprite> sprites, int clock) override {
        view().advanceTerrain(clock);
        view().showSprites(sprites);
    }

    QRectF cellsInSight() const override { return view().cellsInSight(); }

private:
    QTransform toScreen() const override { return view().viewportTransform(); }
};

/// Paints one pane with the scene view's tiles. Its camera seldom rests, so it paints all of every frame.
class PaneRenderer2D final : public Renderer2D {
public:
    using Renderer2D::Renderer2D;

    void aim() override { view().setCellSide(viewpoint().framing.side(), slant()); }

    void show(std::vector<Sprite> sprites, int clock) override {
        view().advanceTerrain(clock);
        m_cutouts = view().layOut(sprites);
    }

    Result<> paint(QPainter& painter) override {
        painter.save();
        painter.translate(-area().topLeft());
        // Tiles meet without seams only on whole pixels of the device.
        const QPointF origin = painter.deviceTransform().map(QPointF());
        painter.translate((origin.toPoint() - origin) / view().cellScale().pixelRatio);
        view().paintTerrain(painter, area());
        paintCutouts(painter, m_cutouts);
        painter.restore();
        return {};
    }

    QRectF cellsInSight() const override { return view().cellScale().inCells(area()); }

private:
    QRectF area() const {
        QRectF area({}, viewpoint().size);
        area.moveCenter(middle());
        return area;
    }

    QTransform toScreen() const override { return QTransform::fromTranslate(-area().left(), -area().top()); }

    std::vector<Cutout> m_cutouts;
};

std::unique_ptr<Renderer> Renderer2D::forPane(const Viewpoint& viewpoint, int /*number*/) const {
    return std::make_unique<PaneRenderer2D>(m_view, viewpoint, m_slant);
}

/// Draws the theme's models with OpenGL, into an image.
class Renderer3D final : public Renderer {
public:
    Renderer3D(SceneView& view, const Viewpoint& viewpoint, std::unique_ptr<ShotRenderer> gl)
        : m_view(view), m_viewpoint(viewpoint), m_diorama(std::move(gl)) {}
    Renderer3D(const Renderer3D& whole, const Viewpoint& viewpoint, int number)
        : m_view(whole.m_view), m_viewpoint(viewpoint),
          m_diorama(whole.m_diorama, {number, static_cast<qreal>(viewpoint.size.width()) * viewpoint.size.height() /
                                                  whole.m_viewpoint.size.width() / whole.m_viewpoint.size.height()}) {}

    std::unique_ptr<Renderer> forPane(const Viewpoint& viewpoint, int number) const override {
        return std::make_unique<Renderer3D>(*this, viewpoint, number);
    }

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

    Result<> paint(QPainter& painter) override {
        if (const Grid<char>& terrain = m_view.shownScene().terrain;
            m_theme && m_picture && m_picture->isNull() && terrain.size().area() > 0) {
            m_picture = m_diorama.draw(terrain, m_sprites, *m_theme, lens(),
                                       m_viewpoint.size * m_view.devicePixelRatio(), m_clock);
        }
        if (!m_picture) {
            return failure(m_picture.error());
        }
        if (m_picture->isNull()) {
            painter.fillRect(QRect({}, m_viewpoint.size), m_view.theme().backdrop());
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRect({}, m_viewpoint.size), *m_picture);
        return {};
    }

    QRectF cellsInSight() const override { return lens().cellsInSight(); }
    QPointF placeOnScreen(QPointF cells, qreal height) const override { return lens().project(cells, height); }
    QPointF cellsAt(QPointF place, qreal height) const override { return lens().unproject(place, height); }
    qreal cellSideAt(QPointF cells) const override { return lens().cellSideAt(cells); }
    Direction onLevel(Direction onScreen) const override { return m_viewpoint.orbit.onLevel(onScreen); }

private:
    Lens lensAt(qreal zoomSteps) const {
        const auto& [framing, orbit, shake, size] = m_viewpoint;
        return {orbit.zoomed(zoomSteps), framing.cells().translated(shake), framing.subject() + shake, size};
    }

    bool showsPlayers(const Lens& lens) const {
        return std::ranges::all_of(m_view.shownScene().seats, [&](const SeatState& seat) {
            const QPointF place = inCells(seat.position);
            return !seat.alive || !m_viewpoint.framing.followed().contains(seat.seat) ||
                   QRectF({}, m_viewpoint.size)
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
    if (kind != ViewKind::View3D) {
        return std::make_unique<WholeRenderer2D>(view, viewpoint, kind == ViewKind::Flat ? Slant::Flat : Slant::Tilted);
    }
    Result<std::unique_ptr<ShotRenderer>> gl = ShotRenderer::create();
    if (!gl) {
        return failure(gl.error());
    }
    return std::make_unique<Renderer3D>(view, viewpoint, std::move(*gl));
}

} // namespace gridfire
