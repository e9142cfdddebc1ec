#pragma once

#include "gamecore/devices/Devices.h"
#include "gamecore/games/expedition/rules/Rules.h"

namespace gridfire::expedition {

struct State;

/// In a run, gates give way for good once they have held the party up for so long in all.
inline constexpr int gatePatienceTicks = seconds(20);

/// The devices of one chamber. They stand still while the party is elsewhere.
struct Wiring {
    devices::Devices devices;
    /// The ticks that they have run for.
    int tick = 0;
    /// By that clock, when a switch was last turned, and when there last were foes.
    int struckAt = longAgo;
    int foughtAt = 0;
    /// For so long in all, gates have kept the party from a door, or from every foe.
    int heldUpTicks = 0;

    Wiring() = default;
    /// The level is as it was dealt.
    explicit Wiring(const Level& level);

    bool hasGivenWay() const { return heldUpTicks >= gatePatienceTicks; }
    void fields(Archive& archive);
};

/// Plays one tick of this room's devices.
void runDevices(State& state);

/// Whether a fight without foes must wait, since a relay may be about to call a set.
bool isMoreComing(const State& state);

} // namespace gridfire::expedition
