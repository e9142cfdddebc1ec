#pragma once

#include "ui/theme/Theme.h"

namespace gridfire {

/// One frame of a clip at a place.
struct Sprite {
    /// The same from frame to frame for the same thing.
    std::uint64_t key = 0;
    const Clip* clip = nullptr;
    int frame = 0;
    /// Its middle, in cells.
    QPointF centre;
    /// Greater is nearer to the eye.
    qreal depth = 0;
    qreal opacity = 1;
};

/// The two clocks that sprites move by.
struct Moment {
    /// The scene's tick, which goes on after the round has ended so that flames die down.
    int tick = 0;
    /// Runs whenever the picture is alive, also before a round, and drives the loops.
    int clock = 0;
};

/// An event that is being shown.
struct Effect {
    Event event;
    int serial = 0;
    /// By Moment::clock.
    int beganAt = 0;
};

/// Of the entities and marks near `area`, which is in cells.
std::vector<Sprite> spritesOf(const Scene& scene, const Theme& theme, Moment moment, const QRectF& area);

/// None once it is over.
std::optional<Sprite> spriteOf(const Effect& effect, const Theme& theme, Moment moment);

QPointF inCells(Point position);

} // namespace gridfire
