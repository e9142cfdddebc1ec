#pragma once

#include "gamecore/base/Heading.h"
#include "gamecore/model/Game.h"

namespace gridfire {

/// Returns the four direction actions, which every game names alike, followed by a game's own.
inline std::vector<NamedAction> directionsAnd(std::vector<NamedAction> actions) {
    actions.insert(actions.begin(), {{Action::Up, "up", phrase("Controls", "Up")},
                                     {Action::Left, "left", phrase("Controls", "Left")},
                                     {Action::Down, "down", phrase("Controls", "Down")},
                                     {Action::Right, "right", phrase("Controls", "Right")}});
    return actions;
}

/// Returns the direction keys that point this way. Without a heading there are none.
constexpr ActionSet keysFor(std::optional<Heading> heading) {
    return heading ? ActionSet{actionFor(directionOf(*heading)), actionFor(directionOf(turned(*heading, 1)))}
                   : ActionSet();
}

} // namespace gridfire
