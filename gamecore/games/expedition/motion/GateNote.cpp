#include "gamecore/games/expedition/motion/GateNote.h"

#include "gamecore/model/foresight/SceneReading.h"

namespace gridfire::expedition {

std::optional<GateNote> GateNote::of(const State& state) {
    const Wiring& wiring = state.wiring();
    if (wiring.devices.gates.empty() || wiring.hasGivenWay() || wiring.tick == 0) {
        return std::nullopt;
    }
    std::optional<devices::Settings> settings =
        devices::settingsOf(wiring.devices, wiring.tick - 1, [](Cell) { return true; });
    return settings ? std::optional(GateNote{std::move(*settings), wiring.tick, wiring.struckAt}) : std::nullopt;
}

void GateNote::fields(Archive& archive) {
    settings.fields(archive);
    archive.field("gates.tick", tick, 1, lastForeseenTick);
    archive.field("gates.struckAt", struckAt, longAgo, lastForeseenTick);
}

Wiring GateNote::wiringIn(const Scene& scene, const State& state) const {
    Wiring wiring;
    // Devices keep the time of their own room.
    wiring.devices =
        devices::devicesIn({.tick = tick - 1, .terrain = scene.terrain, .entities = scene.entities}, settings);
    wiring.devices.nests.clear();
    wiring.tick = tick;
    wiring.struckAt = struckAt;
    std::erase_if(wiring.devices.plates, [&](const devices::Plate& plate) {
        const bool isHeld = plate.isOn && std::ranges::none_of(state.heroes, [&](const Hero& hero) {
                                return hero.position.cell() == plate.cell;
                            });
        if (isHeld) {
            wiring.devices.timers.push_back({{}, plate.channel});
        }
        return isHeld;
    });
    return wiring;
}

} // namespace gridfire::expedition
