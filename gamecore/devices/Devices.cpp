#include "gamecore/devices/Devices.h"

#include "gamecore/model/LevelObjects.h"

namespace gridfire::devices {
namespace {

constexpr int bitsPerWord = 64;

/// The place in Devices::delayed of what a relay receives in one tick.
struct DelayBit {
    DelayBit(const Relay& relay, int tick)
        : word(relay.firstWord + (tick % relay.delayTicks / bitsPerWord)),
          mask(std::uint64_t{1} << static_cast<unsigned>(tick % relay.delayTicks % bitsPerWord)) {}

    int word;
    std::uint64_t mask;
};

void addDevice(Devices& devices, Placed placed, const LevelObject& object,
               const Devices::MonsterNumbers& numberOfMonster) {
    const Properties& values = object.properties;
    if (object.kind == word::plate) {
        devices.plates.push_back({placed, channelIn(values)});
    } else if (object.kind == word::blastSwitch) {
        devices.switches.push_back({placed, channelIn(values)});
    } else if (object.kind == word::timer) {
        devices.timers.push_back({placed, channelIn(values), propertyOr(values, word::offTicks, usualTimerTicks),
                                  propertyOr(values, word::onTicks, usualTimerTicks)});
    } else if (object.kind == word::gate) {
        devices.gates.push_back({placed, receiverIn(values)});
    } else if (object.kind == word::relay) {
        const int delay = propertyOr(values, word::delayTicks, 1);
        devices.relays.push_back({placed, receiverIn(values, word::from), channelIn(values), delay,
                                  propertyOr(values, word::latch, 0) != 0, static_cast<int>(devices.delayed.size())});
        devices.delayed.resize(devices.delayed.size() + ((delay + bitsPerWord - 1) / bitsPerWord));
    } else if (object.kind == word::nest) {
        devices.nests.push_back(
            {placed, receiverIn(values), numberOfMonster(propertyOr<std::string>(values, word::monster, {})),
             propertyOr(values, word::everyTicks, usualNestTicks), propertyOr(values, word::count, usualNestCount)});
    }
}

std::vector<Wave> wavesOf(const Level& level) {
    std::vector<Wave> waves;
    for (const MonsterSet& set : level.monsters) {
        const Receiver receiver = receiverIn(set.properties);
        waves.push_back(
            {receiver, channelIn(set.properties, word::whenGone), !receiver.isWired(), !receiver.isWired()});
    }
    const auto isWired = [](const Wave& wave) { return wave.receiver.isWired() || wave.whenGone != Channel::None; };
    return std::ranges::any_of(waves, isWired) ? waves : std::vector<Wave>();
}

Circuit readSources(Devices& devices, int tick, const DeviceHost& host) {
    Circuit circuit;
    for (Plate& plate : devices.plates) {
        plate.isOn = host.isPressed(plate.cell);
        circuit.addSource(plate.channel, plate.isOn);
    }
    for (const Switch& each : devices.switches) {
        circuit.addSource(each.channel, each.isOn);
    }
    for (Timer& timer : devices.timers) {
        timer.isOn = timer.isOnAt(tick);
        circuit.addSource(timer.channel, timer.isOn);
    }
    for (Relay& relay : devices.relays) {
        // This tick's place in the ring still holds what came in one whole delay ago.
        const DelayBit bit(relay, tick);
        relay.isOn = (devices.delayed[bit.word] & bit.mask) != 0 || (relay.latches && relay.isOn);
        circuit.addSource(relay.channel, relay.isOn);
    }
    for (const Wave& wave : devices.waves) {
        circuit.addSource(wave.whenGone, wave.hasCome && !wave.hasSurvivors);
    }
    return circuit;
}

void runNest(Nest& nest, int tick, const Circuit& circuit, DeviceHost& host) {
    nest.isOn = nest.left > 0 && (!nest.receiver.isWired() || circuit.isOn(nest.receiver));
    if (!nest.isOn || tick == 0) {
        return;
    }
    nest.ticksOn = std::min(nest.ticksOn + 1, nest.everyTicks);
    if (nest.ticksOn == nest.everyTicks && host.hatch(nest)) {
        nest.ticksOn = 0;
        --nest.left;
    }
}

} // namespace

Channel channelIn(const Properties& properties, const char* key) {
    return static_cast<Channel>(propertyOr(properties, key, 0));
}

Receiver receiverIn(const Properties& properties, const char* channelKey) {
    return {channelIn(properties, channelKey), propertyOr<std::string>(properties, word::needs, {}) == word::all,
            propertyOr(properties, word::inverted, 0) != 0};
}

Devices Devices::of(const Level& level, const MonsterNumbers& numberOfMonster) {
    Devices devices{.waves = wavesOf(level)};
    for (const auto& [number, object] : numberedObjects(level)) {
        addDevice(devices, {number, object.at}, object, numberOfMonster);
    }
    std::ranges::stable_sort(devices.switches, {}, &Switch::cell);
    return devices;
}

bool Devices::isEmpty() const {
    return plates.empty() && switches.empty() && timers.empty() && gates.empty() && relays.empty() && nests.empty() &&
           waves.empty();
}

void Devices::strike(Cell cell) {
    if (const auto found = std::ranges::lower_bound(switches, cell, {}, &Switch::cell);
        found != switches.end() && found->cell == cell) {
        found->isOn = !found->isOn;
    }
}

void Devices::update(int tick, DeviceHost& host) {
    const Circuit circuit = readSources(*this, tick, host);
    for (const Relay& relay : relays) {
        const DelayBit bit(relay, tick);
        delayed[bit.word] = (delayed[bit.word] & ~bit.mask) | (circuit.isOn(relay.receiver) ? bit.mask : 0);
    }
    for (Gate& gate : gates) {
        if (const bool opens = circuit.isOn(gate.receiver); opens != gate.isOn && host.moveGate(gate.cell, opens)) {
            gate.isOn = opens;
        }
    }
    for (Nest& nest : nests) {
        runNest(nest, tick, circuit, host);
    }
    for (int index = 0; Wave & wave : waves) {
        wave.isCalled = wave.isCalled || circuit.isOn(wave.receiver);
        wave.hasCome = wave.hasCome || (wave.isCalled && host.release(index));
        ++index;
    }
}

bool Devices::received(const Relay& relay, int tick, int ticksAgo) const {
    const DelayBit bit(relay, tick + relay.delayTicks - ticksAgo);
    return (delayed[bit.word] & bit.mask) != 0;
}

void Devices::fields(Archive& archive) {
    const auto onFields = [&](std::string_view name, auto& all) {
        for (Placed& device : all) {
            archive.field(name, device.isOn);
        }
    };
    onFields("plate.isOn", plates);
    onFields("switch.isOn", switches);
    onFields("timer.isOn", timers);
    onFields("gate.isOn", gates);
    onFields("relay.isOn", relays);
    onFields("nest.isOn", nests);
    for (std::uint64_t& bits : delayed) {
        archive.field("relay.delayed", bits);
    }
    for (Nest& nest : nests) {
        archive.field("nest.left", nest.left, 0, maxNestCount);
        archive.field("nest.ticksOn", nest.ticksOn, 0, nest.everyTicks);
        archive.field("nest.isDestroyed", nest.isDestroyed);
    }
    for (Wave& wave : waves) {
        archive.field("wave.isCalled", wave.isCalled);
        archive.field("wave.hasCome", wave.hasCome);
    }
}

} // namespace gridfire::devices
