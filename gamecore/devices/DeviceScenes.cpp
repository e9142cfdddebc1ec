#include "gamecore/devices/DeviceScenes.h"

#include "gamecore/model/Badges.h"

namespace gridfire::devices {
namespace {

void addBadge(Entity& entity, Channel channel, const char* look) {
    if (channel != Channel::None) {
        Styling& styling = entity.styling ? *entity.styling : entity.styling.emplace();
        styling.decorations.push_back(badgeOf(LinkType::Role::Sends, static_cast<int>(channel), look));
        styling.tint = styling.decorations.front().tint;
    }
}

} // namespace

void addDeviceEntities(std::vector<Entity>& entities, const Devices& devices, EntityId (*idOf)(int number),
                       const std::function<bool(Cell)>& isShown) {
    const auto add = [&](const char* look, const Placed& device, Channel channel, Channel input = Channel::None) {
        if (!isShown(device.cell)) {
            return;
        }
        const char* state = device.isOn ? "on" : "off";
        Entity& entity = entities.emplace_back(Entity{.id = idOf(device.number),
                                                      .look = look,
                                                      .pose = state,
                                                      .position = centreOf(device.cell),
                                                      .traits = {{"state", state}}});
        addBadge(entity, channel, badgeLook);
        addBadge(entity, input, inputBadgeLook);
    };
    for (const Plate& plate : devices.plates) {
        add(word::plate, plate, plate.channel);
    }
    for (const Switch& each : devices.switches) {
        add(word::blastSwitch, each, each.channel);
    }
    for (const Timer& timer : devices.timers) {
        add(word::timer, timer, timer.channel);
    }
    for (const Gate& gate : devices.gates) {
        add(word::gate, gate, gate.receiver.channel);
    }
    for (const Relay& relay : devices.relays) {
        add(word::relay, relay, relay.channel, relay.receiver.channel);
    }
    for (const Nest& nest : devices.nests) {
        if (!nest.isDestroyed) {
            add(word::nest, nest, nest.receiver.channel);
        }
    }
}

} // namespace gridfire::devices
