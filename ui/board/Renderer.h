#pragma once

#include "ui/board/Framing.h"
#include "ui/view/Sprites.h"
#include "ui/view/ViewKind.h"
#include "ui/view3d/Orbit.h"

class QPainter;

namespace gridfire {

class SceneView;

/// Where the camera is, whichever renderer shows it.
struct Viewpoint {
    Framing framing;
    Orbit orbit;
    /// How far the picture is shaken just now, in cells.
    QPointF shake;
    /// The size of the picture, in device-independent pixels.
    QSize size;
};

/// One way to draw a scene view's terrain and sprites: flat, tilted or in 3D. Places on the level are in cells, and
/// places on the screen in the viewport's coordinates.
class Renderer {
public:
    /// The view and the viewpoint outlive the renderer. It fails only for 3D, if OpenGL is lacking.
    static Result<std::unique_ptr<Renderer>> create(ViewKind kind, SceneView& view, const Viewpoint& viewpoint);
    virtual ~Renderer() = default;

    virtual Slant slant() const = 0;
    virtual bool canOrbit() const { return false; }
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    /// Follows a change of the viewpoint.
    virtual void aim() {}
    /// `clock` is Moment::clock.
    virtual void show(std::vector<Sprite> sprites, int clock) = 0;
    /// Whether the scene view paints what was last shown by itself. If not, paint() does, from the painter's origin.
    virtual bool isPaintedByView() const { return false; }
    virtual Result<> paint(QPainter& /*painter*/) { return {}; }

    /// Makes a renderer of the same kind for a pane of a split screen, which shares this one's pictures and models.
    /// Panes are numbered from 1.
    virtual std::unique_ptr<Renderer> forPane(const Viewpoint& viewpoint, int number) const = 0;

    virtual QRectF cellsInSight() const = 0;
    /// The point is `height` cells above the ground.
    virtual QPointF placeOnScreen(QPointF cells, qreal height) const = 0;
    virtual QPointF cellsAt(QPointF place, qreal height) const = 0;
    /// Returns how wide a cell at this place is on the screen.
    virtual qreal cellSideAt(QPointF cells) const = 0;
    /// Returns how far a character reaches above and below its place on the screen, in widths of a cell.
    virtual std::pair<qreal, qreal> characterExtent() const { return {1.1, 0.4}; }
    /// Returns the direction on the level that looks like this one on the screen.
    virtual Direction onLevel(Direction onScreen) const { return onScreen; }
};

} // namespace gridfire
