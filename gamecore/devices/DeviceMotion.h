#pragma once

#include "gamecore/devices/Devices.h"
#include "gamecore/model/Schema.h"

/// What a client needs to foresee the gates. A scene shows each device and its channel, and this is the rest.
namespace gridfire::devices {

/// How the gates, timers and relays are set, in the order of their numbers. Any player can find that out by watching.
struct Settings {
    /// Clients foresee no further, so a longer delay makes no difference to them.
    static constexpr int maxDelayTicks = 64;

    struct OfTimer {
        int offTicks = 0;
        int onTicks = 0;
    };
    struct OfRelay {
        Receiver receiver;
        int delayTicks = 1;
        bool latches = false;
        /// The coming ticks at which what it has received turns it on or off.
        std::vector<int> turnsAt;
    };
    /// A monster set that sends on a channel once it is gone.
    struct OfWave {
        Channel channel = Channel::None;
        bool isGone = false;
    };

    /// Their channels are left out.
    std::vector<Receiver> gates;
    std::vector<OfTimer> timers;
    std::vector<OfRelay> relays;
    std::vector<OfWave> waves;

    void fields(Archive& archive);
};

/// Returns nothing if there is no gate, if a device is on a cell that is not shown, or if there are too many to send.
std::optional<Settings> settingsOf(const Devices& devices, int tick, const std::function<bool(Cell)>& isShown);

/// Undoes addDeviceEntities. Nests make nothing. Without settings that fit the scene, the gates stay as they are.
Devices devicesIn(const Scene& scene, const std::optional<Settings>& settings);

/// Undoes badgeOf for the entity's badge of this look. Returns 0 if it has none.
int numberOnBadge(const Entity& entity, LinkType::Role role, const char* look);

} // namespace gridfire::devices
