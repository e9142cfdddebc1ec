#pragma once

#include "gamecore/devices/DeviceMotion.h"
#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// What the scene does not show of a room's devices, and a client needs to foresee its gates.
struct GateNote {
    /// Returns nothing if there is no gate that could still move.
    static std::optional<GateNote> of(const State& state);
    void fields(Archive& archive);

    /// Makes the devices of a client's state those of the scene. The state has its own heroes already. A plate that
    /// somebody else is pressing is taken to stay on.
    Wiring wiringIn(const Scene& scene, const State& state) const;

    devices::Settings settings;
    /// As in Wiring.
    int tick = 1;
    int struckAt = longAgo;
};

} // namespace gridfire::expedition
