#pragma once

#include "gamecore/model/Input.h"

namespace gridfire::part {

/// The part of a game in which a direction lasts after its key is released.
struct Steering {
    /// The action that ends a direction. A screen that sees keys come up taps it then.
    std::optional<Action> stopAction;
};

} // namespace gridfire::part
