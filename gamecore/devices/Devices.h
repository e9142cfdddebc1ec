#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/devices/Circuit.h"
#include "gamecore/devices/Vocabulary.h"
#include "gamecore/model/Level.h"

/// Devices and their wiring, for any real-time game. docs/wiring.md has the rules. A game lists deviceKinds() in its
/// schema, keeps a Devices in its state, and updates that once a tick through a DeviceHost.
namespace gridfire::devices {

/// What every device has.
struct Placed {
    /// Its place among the level's objects, from 1.
    int number = 0;
    Cell cell;
    bool isOn = false;
};

struct Plate : Placed {
    Channel channel = Channel::None;
};

struct Switch : Placed {
    Channel channel = Channel::None;
};

struct Timer : Placed {
    Channel channel = Channel::None;
    int offTicks = 0;
    /// At 0 it stays on.
    int onTicks = 0;

    bool isOnAt(int tick) const { return (onTicks == 0 ? tick : tick % (offTicks + onTicks)) >= offTicks; }
};

/// It is on while it is open.
struct Gate : Placed {
    Receiver receiver;
};

struct Relay : Placed {
    Receiver receiver;
    Channel channel = Channel::None;
    int delayTicks = 1;
    bool latches = false;
    /// Where its part of Devices::delayed begins.
    int firstWord = 0;
};

struct Nest : Placed {
    Receiver receiver;
    /// The game's number for what it makes.
    int monster = 0;
    int everyTicks = 0;
    int left = 0;
    /// How long it has been on since it made the last one.
    int ticksOn = 0;
    bool isDestroyed = false;
};

/// The wiring of one of the level's monster sets.
struct Wave {
    Receiver receiver;
    Channel whenGone = Channel::None;
    /// Its channel has been on, or it has none.
    bool isCalled = false;
    bool hasCome = false;
    /// The game says so before each update.
    bool hasSurvivors = false;
};

/// What devices need of the game that they are in.
class DeviceHost {
public:
    virtual ~DeviceHost() = default;

    virtual bool isPressed(Cell plate) const = 0;
    /// Returns false, and changes nothing, if the gate cannot move yet.
    virtual bool moveGate(Cell gate, bool opens) = 0;
    /// Each of these two returns false if there is no room yet, and is then asked again in the next tick.
    virtual bool hatch(const Nest& nest) = 0;
    virtual bool release(int setIndex) = 0;
};

/// All the devices of a round. An update visits each once, so a loop of relays costs no more than a line.
struct Devices {
    /// Gives the game's number for a kind of monster. The kind is empty if a nest names none.
    using MonsterNumbers = std::function<int(std::string_view kind)>;

    std::vector<Plate> plates;
    /// Sorted by their cells.
    std::vector<Switch> switches;
    std::vector<Timer> timers;
    std::vector<Gate> gates;
    std::vector<Relay> relays;
    std::vector<Nest> nests;
    /// One for each of the level's sets if any is wired, and else none. A set without a channel has come already.
    std::vector<Wave> waves;
    /// Each relay has a ring of bits here, which holds what it has received in the last ticks.
    std::vector<std::uint64_t> delayed;

    /// Gates begin shut. Objects that are off the grid are left out.
    static Devices of(const Level& level, const MonsterNumbers& numberOfMonster);

    bool isEmpty() const;
    /// Turns over the switch on this cell, if there is one.
    void strike(Cell cell);
    /// Call it for tick 0 when the round is dealt, and then for every tick.
    void update(int tick, DeviceHost& host);
    /// What a relay received this many ticks before `tick`: from 0 to less than its delay.
    bool received(const Relay& relay, int tick, int ticksAgo) const;

    void fields(Archive& archive);
};

/// Reads a receiver, or a source's channel, from the properties of an object or a monster set.
Receiver receiverIn(const Properties& properties, const char* channelKey = word::channel);
Channel channelIn(const Properties& properties, const char* key = word::channel);

} // namespace gridfire::devices
