#pragma once

#include "gamecore/base/Phrase.h"
#include "ui/view3d/Landscape.h"
#include "ui/view3d/Orbit.h"

namespace gridfire {

/// The part of a screen that a picture is for. Each keeps its own shadows from frame to frame.
struct ScreenPart {
    /// It is 0 for the whole view, and counts the panes of a split screen from 1.
    int number = 0;
    /// A pane gets this share of the pixels that a whole frame may take.
    qreal share = 1;
};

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
    /// How many steps moving terrain has taken.
    int terrainStep = 0;
    ScreenPart part;
};

/// Draws with OpenGL 3.3 into an image. No window ever gets a GL surface, which would crash without OpenGL and slow
/// every later 2D frame under a software driver.
class ShotRenderer {
public:
    struct Quality {
        /// Each pixel has this many samples, for smooth edges. 0 turns multisampling off.
        int samples = 0;
        int shadowSide = 0;
        /// More than this would take too long to draw, or to read back.
        qreal maxPixels = 0;
    };
    static const Quality onGraphicsCard;

    /// Says why, if this computer cannot do it. Without a quality, it takes the one that suits the driver.
    static Result<std::unique_ptr<ShotRenderer>> create(const Quality* quality = nullptr);

    virtual ~ShotRenderer() = default;

    /// The image has at most this size. Drawing fails if the driver has given up.
    virtual Result<QImage> draw(const Shot& shot, QSize pixels) = 0;

    /// What has been drawn is kept by its address, so these must come before a change to the landscape, or of the
    /// shelf.
    virtual void forget(const Landscape& landscape) = 0;
    virtual void forgetAll() = 0;
};

/// What users are told when a renderer has failed for this cause.
Phrase withoutView3D(const Phrase& cause);

} // namespace gridfire
