#pragma once

#include "gamecore/base/Phrase.h"
#include "ui/view3d/Landscape.h"
#include "ui/view3d/Orbit.h"

namespace gridfire {

/// All that is in one 3D picture.
struct Shot {
    const Lens& lens;
    const ModelShelf& shelf;
    const Landscape& landscape;
    /// Bounds what casts shadows, in cells.
    QRectF cells;
    std::span<const Piece> pieces;
    /// The light of fires, one pixel for each cell of `cells`.
    const QImage& glow;
};

/// Draws with OpenGL 3.3 into an image. No window ever gets a GL surface, which would crash without OpenGL and slow
/// every later 2D frame under a software driver.
class Renderer {
public:
    /// Says why, if this computer cannot do it.
    static Result<std::unique_ptr<Renderer>> create();

    virtual ~Renderer() = default;

    /// At most this size: fewer pixels are drawn where so many would take too long.
    virtual const QImage& draw(const Shot& shot, QSize pixels) = 0;

    /// What has been drawn is kept by its address, so these must come before a change to the landscape, or of the
    /// shelf.
    virtual void forget(const Landscape& landscape) = 0;
    virtual void forgetAll() = 0;
};

} // namespace gridfire
