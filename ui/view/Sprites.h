#pragma once

#include "gamecore/present/Cast.h"
#include "ui/theme/Theme.h"

namespace gridfire {

/// One moment of a clip at a place: what every view is given to draw.
struct Sprite {
    /// The key stays the same from frame to frame for the same thing. Its lowest two bits are never both set.
    std::uint64_t key = 0;
    const Clip* clip = nullptr;
    /// Progress runs from 0 to 1 through the clip.
    qreal progress = 0;
    /// The centre is on the ground, in cells.
    QPointF centre;
    /// The height is above the ground, in cells.
    qreal height = 0;
    std::optional<Direction> facing;
    qreal opacity = 1;
    /// This is as in Entity::veers.
    bool veers = false;
    qreal scale = 1;
    /// If this is not null, the sprite is a decoration. It is then placed as its wearer is, and moved to `anchor`. A
    /// rider is its own wearer.
    const Clip* wearer = nullptr;
    Clip::Anchor anchor;
    /// Decorations are drawn over their wearer in this order, or behind it if it is negative.
    int order = 0;
    /// It is a second, see-through picture of a player, which is drawn over whatever hides the first.
    bool showsThrough = false;
    /// If this is valid, only an outline round the clip's picture is drawn, in this colour.
    QColor outline;
    /// So many other outlines have room inside it.
    int outlineRank = 0;

    /// Returns the style that says where it stands, and how large it is.
    const Clip::Style& placing() const { return (wearer != nullptr ? wearer : clip)->style(); }
};

/// The two clocks that sprites move by.
struct Moment {
    /// The scene's tick, which goes on after the round has ended so that flames die down.
    int tick = 0;
    /// Runs whenever the picture is alive, also before a round, and drives the loops.
    int clock = 0;
    /// Without this, what would blink is drawn faint, and what would flash pulses slowly.
    bool mayFlash = true;
};

/// An event that is being shown.
struct Effect {
    Event event;
    int serial = 0;
    /// The time is by Moment::clock.
    int beganAt = 0;
    /// If this is set, the effect has its picture, tint and size.
    std::optional<Entity> subject;
};

/// Finds the entity that an event is about, such as a monster that dies, in the scene before.
std::optional<Entity> subjectOf(const Event& event, const Scene& before);

/// Returns the sprites of the entities, marks and beams near `area`, which is in cells.
std::vector<Sprite> spritesOf(const Scene& scene, const Theme& theme, Moment moment, const QRectF& area,
                              const Cast& cast = {});

/// Returns the key of an entity's body, or with a number from 1 to `maxAddedParts` that of something added to it.
std::uint64_t keyOfBody(EntityId entity, int addedPart = 0);
inline constexpr int maxAddedParts = 8;
/// Whether the sprite is the body of an entity, and not a mark, an effect or a decoration.
bool isBody(const Sprite& sprite);

/// Whether the sprite is this entity's body, or something that it wears.
bool isPartOf(const Sprite& sprite, EntityId entity);

/// Returns nothing once the effect is over.
std::optional<Sprite> spriteOf(const Effect& effect, const Theme& theme, Moment moment);

QPointF inCells(Point position);
/// Returns the cell that holds a place, which is given in cells.
Cell cellUnder(QPointF place);

} // namespace gridfire
