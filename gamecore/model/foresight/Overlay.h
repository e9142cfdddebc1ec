#pragma once

#include "gamecore/model/Scene.h"

#include <map>

namespace gridfire {

/// Tells one of a player's own things from the others while the server has yet to give it an id.
struct Birth {
    Seat owner{};
    int tick = 0;
    /// For things that are born together, such as the shots of a volley.
    int lane = 0;
};

/// An entity of a tick that the server has yet to play.
struct Foreseen {
    Entity entity;
    bool isMark = false;
    /// If this is set, the entity's own id means nothing.
    std::optional<Birth> birth;
};

struct ForeseenEvent {
    int tick = 0;
    Event event;
};

/// Puts what is foreseen into scenes of an earlier tick, one scene after another.
///
/// Views take a new id or a new time for a new thing, and play its sound. So an overlay remembers what it has shown,
/// and keeps to it when the lead over the scenes changes, or when the server plays an input a little late.
class Overlay {
public:
    /// `tick` is the one that is foreseen. An event is shown when it is first foreseen, and not again.
    void lay(Scene& shown, int tick, std::vector<Foreseen> things, std::span<const ForeseenEvent> events);

private:
    struct Named {
        Birth birth;
        EntityId id{};
        int seenAt = 0;
    };
    struct Time {
        int foreseen = 0;
        int shown = 0;
    };
    /// An entity, whether it is a mark, and which of its times is meant.
    using Times = std::map<std::tuple<EntityId, bool, std::string>, Time>;

    EntityId idOf(const Birth& birth);
    void moveBack(Foreseen& thing, int lead, const Times& before);
    void tell(Scene& shown, std::span<const ForeseenEvent> events);

    int m_shownTick = 0;
    /// Counts the scenes, whose tick may stand still.
    int m_count = 0;
    std::uint32_t m_namesGiven = 0;
    std::vector<Named> m_names;
    Times m_times;
    std::vector<ForeseenEvent> m_told;
};

} // namespace gridfire
