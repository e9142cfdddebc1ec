#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/model/Input.h"
#include "gamecore/model/Parts.h"

#include <string>

namespace gridfire {

inline constexpr int ticksPerSecond = 60;

/// Rounded up, as a countdown shows them.
constexpr int secondsBegun(int ticks) {
    return (ticks + ticksPerSecond - 1) / ticksPerSecond;
}

/// The same thing has the same id in every scene of a round.
enum class EntityId : std::uint32_t {};

/// For a game with up to eight families of things, each of which numbers its members in its own way.
template <typename Family>
    requires std::is_enum_v<Family>
constexpr EntityId entityIdOf(Family family, int number) {
    return EntityId{(static_cast<std::uint32_t>(number) << 3U) | static_cast<std::uint32_t>(family)};
}

/// Where the ids begin of the marks that are added to a game's own.
namespace firstMarkId {
inline constexpr std::uint32_t ofOwnSeats = 0xD000'0000U;
inline constexpr std::uint32_t ofChoices = 0xE000'0000U;
inline constexpr std::uint32_t ofBeams = 0xF000'0000U;
} // namespace firstMarkId

/// A fact that is not drawn from, but that text output shows, such as a pickup's item. With the key "kind", it takes
/// the place of the entity's look there.
struct Trait {
    std::string key;
    std::string value;

    bool operator==(const Trait&) const = default;
};

/// A timed effect on an entity, drawn over it.
struct Status {
    std::string look;
    int until = 0;

    bool operator==(const Status&) const = default;
};

/// A flight through the air. For the rules the entity is at its position already; views show it on its way there.
struct Leap {
    /// Replays store these numbers: append only.
    enum class Kind : std::uint8_t {
        /// Stays close to the ground.
        Hop,
        /// Clears two cells in one arc, and then bounces on each further cell.
        Bounce,
        /// Goes the whole way in one high arc.
        Arc,
        /// Moves evenly along the ground.
        Slide
    };

    Point from;
    int since = 0;
    int until = 0;
    Kind kind = Kind::Hop;

    bool operator==(const Leap&) const = default;
};

/// A picture that is drawn with an entity, at its place and size, and with its facing.
struct Decoration {
    std::string look;
    std::string pose;
    /// As 0xRRGGBB.
    std::optional<int> tint;

    bool operator==(const Decoration&) const = default;
};

/// How an entity differs from others of its look.
struct Styling {
    static constexpr int maxPercent = 400;
    static constexpr int healthLimit = 999;

    /// As 0xRRGGBB.
    std::optional<int> tint;
    /// Its size. At 300 it fills three cells by three.
    int percent = 100;
    /// It has a health bar if `maxHealth` is not 0.
    int health = 0;
    int maxHealth = 0;
    /// It is drawn see-through, as the ghost of a recorded clear is.
    bool isFaint = false;
    std::vector<Decoration> decorations;

    bool operator==(const Styling&) const = default;
};

/// Anything that stands on the terrain. A theme turns its look, pose and facing into a picture.
struct Entity {
    EntityId id{};
    std::string look;
    std::string pose;
    Point position;
    std::optional<Direction> facing;
    /// Whose colours it wears, from 1; 0 for nobody's.
    int team = 0;
    /// The tick at which its animation begins. It is not shown before.
    int since = 0;
    /// The tick at which it will be over, if that is known. Its animation then plays once, to end at that tick.
    std::optional<int> until;
    std::optional<Leap> leap;
    std::vector<Status> statuses;
    std::vector<Trait> traits;
    /// It faces a further eighth of a turn clockwise: north-east, if `facing` is north.
    bool veers = false;
    std::optional<Styling> styling;

    bool operator==(const Entity&) const = default;
};

/// Something that happened in the last step, for views to show in passing.
struct Event {
    std::string look;
    std::string pose;
    Point position;
    int team = 0;

    bool operator==(const Event&) const = default;
};

/// A number for the HUD. GameInfo::stats has its label.
struct Stat {
    std::string id;
    int value = 0;

    bool operator==(const Stat&) const = default;
};

struct SeatState {
    Seat seat{};
    int team = 0;
    bool alive = true;
    /// Where it is, or where it fell. The camera keeps the living in view.
    Point position;
    /// Its character among the entities, while it has one.
    std::optional<EntityId> character;
    /// What it died of: one of GameInfo::fates.
    std::string fate;
    std::vector<Stat> stats;
    /// Set if the rules move it a whole cell at a time, and `position` glides after it this way.
    std::optional<Direction> glides;

    /// Where the rules have it.
    Cell cell() const { return glides ? position.moved(*glides, halfCell - 1).cell() : position.cell(); }
    bool operator==(const SeatState&) const = default;
};

/// All that one viewer may know of one moment, with no pixels and no translated text.
struct Scene {
    /// In a turn-based game it leaps ahead with each step, so that a move has time to be shown.
    int tick = 0;
    /// In the symbols of the game's schema.
    Grid<char> terrain;
    std::vector<Entity> entities;
    /// Drawn like entities, but they only tell about the terrain, as a warning on a cell does.
    std::vector<Entity> marks;
    std::vector<SeatState> seats;
    /// The stats of the round as a whole.
    std::vector<Stat> stats;
    std::vector<Event> events;
    /// What only some games show. The folder `parts` has a header for each.
    Parts parts;

    bool operator==(const Scene&) const = default;
};

/// The seats that someone plays. A spectator has none, and sees only what all players see.
struct Viewer {
    SeatSet seats;
};

} // namespace gridfire
