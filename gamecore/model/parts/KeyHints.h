#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Scene.h"

namespace gridfire {

/// What a key would do if it were pressed now.
struct KeyHint {
    Action action{};
    Phrase label;

    bool operator==(const KeyHint&) const = default;
};

namespace part {

/// The part of a game in which a key does one thing at one time, and another thing or nothing at another.
struct KeyHints {
    /// These actions do nothing unless they have a hint.
    ActionSet changing;
    /// A hint takes the place of the label in GameInfo::actions. It reads only the scene, so that it works online too.
    std::vector<KeyHint> (*of)(const Scene& scene, const SeatState& seat) = nullptr;
};

} // namespace part

} // namespace gridfire
