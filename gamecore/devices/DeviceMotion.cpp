#include "gamecore/devices/DeviceMotion.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/model/Badges.h"
#include "gamecore/model/foresight/SceneReading.h"

namespace gridfire::devices {
namespace {

/// A motion has other things to hold as well.
constexpr int maxSettingsBytes = 240;

void logicField(Archive& archive, Receiver& receiver) {
    int logic = (receiver.needsAll ? 2 : 0) + (receiver.isInverted ? 1 : 0);
    archive.field("receiver.logic", logic, 0, 3);
    receiver.needsAll = logic >= 2;
    receiver.isInverted = logic % 2 == 1;
}

Settings::OfRelay settingsOfRelay(const Devices& devices, const Relay& relay, int tick) {
    Settings::OfRelay settings{relay.receiver, std::min(relay.delayTicks, Settings::maxDelayTicks), relay.latches};
    bool isOn = relay.isOn;
    for (int ahead = 1; ahead <= settings.delayTicks && !(isOn && relay.latches); ++ahead) {
        if (devices.received(relay, tick, relay.delayTicks - ahead) != isOn) {
            isOn = !isOn;
            settings.turnsAt.push_back(tick + ahead);
        }
    }
    return settings;
}

/// With so short a delay, a relay's ring is one word.
std::uint64_t ringOf(const Settings::OfRelay& settings, bool isOn, int tick) {
    std::uint64_t ring = 0;
    for (int coming = tick + 1; coming <= tick + settings.delayTicks; ++coming) {
        isOn = isOn != (std::ranges::count(settings.turnsAt, coming) > 0);
        ring |= std::uint64_t{isOn ? 1U : 0U} << static_cast<unsigned>(coming % settings.delayTicks);
    }
    return ring;
}

void addShownDevice(Devices& devices, const Entity& entity) {
    const Placed placed{numberIn(entity.id), entity.position.cell(), entity.pose == "on"};
    const auto channel = [&](const char* look = badgeLook) {
        return static_cast<Channel>(numberOnBadge(entity, LinkType::Role::Sends, look));
    };
    if (entity.look == word::plate) {
        devices.plates.push_back({placed, channel()});
    } else if (entity.look == word::blastSwitch) {
        devices.switches.push_back({placed, channel()});
    } else if (entity.look == word::timer) {
        devices.timers.push_back({placed, channel()});
    } else if (entity.look == word::gate) {
        devices.gates.push_back({placed, {channel()}});
    } else if (entity.look == word::relay) {
        devices.relays.push_back({placed, {channel(inputBadgeLook)}, channel()});
    } else if (entity.look == word::nest) {
        devices.nests.push_back({placed});
    }
}

void applySettings(Devices& devices, const Settings& settings, int tick) {
    const auto setLogic = [](Receiver& receiver, const Receiver& logic) {
        receiver = {receiver.channel, logic.needsAll, logic.isInverted};
    };
    for (std::size_t index = 0; Gate & gate : devices.gates) {
        setLogic(gate.receiver, settings.gates[index++]);
    }
    for (std::size_t index = 0; Timer & timer : devices.timers) {
        timer.offTicks = settings.timers[index].offTicks;
        timer.onTicks = settings.timers[index++].onTicks;
    }
    for (Relay& relay : devices.relays) {
        relay.firstWord = static_cast<int>(devices.delayed.size());
        const Settings::OfRelay& own = settings.relays[relay.firstWord];
        setLogic(relay.receiver, own.receiver);
        relay.delayTicks = own.delayTicks;
        relay.latches = own.latches;
        devices.delayed.push_back(ringOf(own, relay.isOn, tick));
    }
    // A client has no monster sets, so each becomes a timer that is on from the start, or never.
    for (const Settings::OfWave& wave : settings.waves) {
        devices.timers.push_back({{}, wave.channel, wave.isGone ? 0 : maxInt});
    }
}

} // namespace

void Settings::fields(Archive& archive) {
    archive.list("gates", gates, maxSettingsBytes, [&](Receiver& receiver) { logicField(archive, receiver); });
    archive.list("timers", timers, maxSettingsBytes, [&](OfTimer& timer) {
        archive.field("timer.offTicks", timer.offTicks, 0, lastForeseenTick);
        archive.field("timer.onTicks", timer.onTicks, 0, lastForeseenTick);
    });
    archive.list("relays", relays, maxSettingsBytes, [&](OfRelay& relay) {
        logicField(archive, relay.receiver);
        archive.field("relay.delayTicks", relay.delayTicks, 1, maxDelayTicks);
        archive.field("relay.latches", relay.latches);
        archive.list("relay.turnsAt", relay.turnsAt, maxDelayTicks,
                     [&](int& tick) { archive.field("relay.turnsAt", tick, 0, lastForeseenTick); });
    });
    archive.list("waves", waves, maxSettingsBytes, [&](OfWave& wave) {
        archive.field("wave.channel", wave.channel, static_cast<Channel>(maxChannel));
        archive.field("wave.isGone", wave.isGone);
    });
}

std::optional<Settings> settingsOf(const Devices& devices, int tick, const std::function<bool(Cell)>& isShown) {
    const auto areShown = [&](const auto&... lists) {
        return (std::ranges::all_of(lists, isShown, &Placed::cell) && ...);
    };
    if (devices.gates.empty() ||
        std::ssize(devices.gates) + std::ssize(devices.timers) + std::ssize(devices.relays) > maxSettingsBytes ||
        !areShown(devices.plates, devices.switches, devices.timers, devices.gates, devices.relays)) {
        return std::nullopt;
    }
    Settings settings;
    std::ranges::transform(devices.gates, std::back_inserter(settings.gates), &Gate::receiver);
    for (const Timer& timer : devices.timers) {
        settings.timers.push_back({timer.offTicks, timer.onTicks});
    }
    for (const Relay& relay : devices.relays) {
        settings.relays.push_back(settingsOfRelay(devices, relay, tick));
    }
    for (const Wave& wave : devices.waves) {
        if (wave.whenGone != Channel::None) {
            settings.waves.push_back({wave.whenGone, wave.hasCome && !wave.hasSurvivors});
        }
    }
    PackedWriter writer;
    settings.fields(writer);
    return std::ssize(writer.take()) <= maxSettingsBytes ? std::optional(std::move(settings)) : std::nullopt;
}

Devices devicesIn(const Scene& scene, const std::optional<Settings>& settings) {
    Devices devices;
    for (const Entity& entity : onTerrain(scene, scene.entities)) {
        addShownDevice(devices, entity);
    }
    std::ranges::sort(devices.switches, {}, &Switch::cell);
    std::ranges::sort(devices.timers, {}, &Timer::number);
    std::ranges::sort(devices.gates, {}, &Gate::number);
    std::ranges::sort(devices.relays, {}, &Relay::number);
    if (settings && settings->gates.size() == devices.gates.size() &&
        settings->timers.size() == devices.timers.size() && settings->relays.size() == devices.relays.size()) {
        applySettings(devices, *settings, scene.tick);
        return devices;
    }
    devices.timers.clear();
    devices.relays.clear();
    for (Gate& gate : devices.gates) {
        gate.receiver = {.isInverted = gate.isOn};
    }
    return devices;
}

int numberOnBadge(const Entity& entity, LinkType::Role role, const char* look) {
    if (!entity.styling) {
        return 0;
    }
    const auto badge = std::ranges::find(entity.styling->decorations, look, &Decoration::look);
    // Pairs have more numbers than there are badges, and the later ones look like the first.
    const auto last = role == LinkType::Role::Pairs ? std::ssize(badgeSymbols) * std::ssize(badgeSymbols) : maxChannel;
    for (int number = 1; number <= last && badge != entity.styling->decorations.end(); ++number) {
        if (badgeOf(role, number, look) == *badge) {
            return number;
        }
    }
    return 0;
}

} // namespace gridfire::devices
