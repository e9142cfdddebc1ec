#include "gamecore/games/expedition/rules/rooms/Wiring.h"

#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/rooms/Encounters.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

constexpr int maxWiringTick = 1 << 29;
/// A volley turns a switch only once.
constexpr int switchRestTicks = 20;
constexpr int maxWaitForSets = seconds(10);

Area squareOf(Cell cell) {
    return {centreOf(cell), {halfCell, halfCell}};
}

class RoomHost final : public devices::DeviceHost {
public:
    explicit RoomHost(State& state) : m_state(state) {}

    bool isPressed(Cell plate) const override {
        return hasAnybody([plate](Point place, bool flies) { return !flies && place.cell() == plate; });
    }

    bool moveGate(Cell gate, bool opens) override {
        const auto liesThere = [&](const Thing& thing) {
            return thing.chamber == m_state.here && thing.position.cell() == gate;
        };
        char& terrain = m_state.room.terrain[gate];
        if (!opens && (m_state.wiring().hasGivenWay() || terrain != symbol::floor ||
                       hasAnybody([gate](Point place, bool) { return squareOf(gate).touches(place, footing); }) ||
                       std::ranges::any_of(m_state.things, liesThere))) {
            return false;
        }
        terrain = opens ? symbol::floor : symbol::shutGate;
        return true;
    }

    bool hatch(const devices::Nest& nest) override {
        const Properties& values = m_state.level.objects[nest.number - 1].properties;
        const auto* named = findProperty<std::string>(values, devices::word::monster);
        const SpeciesKind* kind =
            enemyFor(m_state, named != nullptr ? std::string_view(*named) : word::localEnemy, m_state.random);
        const Creature* parent = creatureOf(nest);
        if (kind == nullptr || parent == nullptr) {
            return false;
        }
        const Point place = parent->position;
        m_state.note(Happening::Kind::Summon, place);
        return addEnemy(m_state, *kind, place.cell()) != nullptr;
    }

    bool release(int setIndex) override {
        const std::size_t before = m_state.enemies.size();
        sendSet(m_state, setIndex, m_state.random);
        for (const Creature& enemy : std::span(m_state.enemies).subspan(before)) {
            m_state.note(Happening::Kind::Summon, enemy.position);
        }
        return true;
    }

    const Creature* creatureOf(const devices::Nest& nest) const {
        const auto found = std::ranges::find(m_state.enemies, nest.number, &Creature::nest);
        return found != m_state.enemies.end() && found->isFighting() ? &*found : nullptr;
    }

private:
    /// Asks `holds(Point, bool flies)` of the heroes, fallen or not, and of the creatures.
    bool hasAnybody(auto holds) const {
        const auto ofCreature = [&](const Creature& each) {
            return each.isFighting() && holds(each.position, each.kind().flies());
        };
        return std::ranges::any_of(m_state.heroes,
                                   [&](const Hero& hero) { return !hero.hasQuit && holds(hero.position, false); }) ||
               std::ranges::any_of(m_state.enemies, ofCreature) || std::ranges::any_of(m_state.allies, ofCreature);
    }

    State& m_state;
};

bool isStruck(const State& state, Cell cell) {
    const auto swingsAt = [&](const Hero& hero) {
        return hero.swungAt == state.tick && kindOf(hero.weapons.front().item).strikes() &&
               sweepOf(state.room, hero.position, hero.side, hero).touches(centreOf(cell), footing);
    };
    const auto fliesOver = [cell](const Shot& shot) { return shot.owner && shot.position.cell() == cell; };
    return std::ranges::any_of(state.heroes, swingsAt) || std::ranges::any_of(state.shots, fliesOver);
}

void turnSwitches(State& state, Wiring& wiring) {
    const bool isReady = wiring.tick >= wiring.struckAt + switchRestTicks;
    for (devices::Switch& each : wiring.devices.switches) {
        if (isReady && isStruck(state, each.cell)) {
            each.isOn = !each.isOn;
            wiring.struckAt = wiring.tick;
            state.note(Happening::Kind::Thud, centreOf(each.cell));
            std::erase_if(state.shots,
                          [&](const Shot& shot) { return shot.owner && shot.position.cell() == each.cell; });
        }
    }
}

bool isHeldUp(State& state) {
    DistanceField& reach = state.nearby;
    const Size size = state.room.size();
    reach.clear();
    const auto spread = [&] { reach.spread([&](Cell cell) { return state.room.admits(cell, Gait::Breaking); }); };
    if (state.hasFoes()) {
        for (const Hero& hero : state.heroes | std::views::filter(&Hero::isUp)) {
            reach.addSource(hero.position.cell());
        }
        spread();
        return std::ranges::none_of(state.enemies, [&](const Creature& enemy) {
            return enemy.isFighting() && reach.reaches(enemy.position.cell());
        });
    }
    reach.addSource(doorstep(size, state.room.doors.empty() ? Direction::West : state.room.doors.nth(0)));
    spread();
    return std::ranges::any_of(state.room.doors,
                               [&](Direction wall) { return !reach.reaches(doorstep(size, wall)); }) ||
           std::ranges::any_of(state.heroes,
                               [&](const Hero& hero) { return hero.isUp() && !reach.reaches(hero.position.cell()); });
}

/// The stairs could be behind any gate, so all give way once a boss has fallen.
void watchGates(State& state, Wiring& wiring, RoomHost& host) {
    if (state.chamber().role == Role::Boss && state.chamber().isCleared) {
        wiring.heldUpTicks = gatePatienceTicks;
    } else if (!wiring.hasGivenWay() && !std::ranges::all_of(wiring.devices.gates, &devices::Gate::isOn) &&
               isHeldUp(state)) {
        ++wiring.heldUpTicks;
    }
    for (devices::Gate& gate : wiring.devices.gates) {
        if (wiring.hasGivenWay() && !gate.isOn) {
            gate.isOn = host.moveGate(gate.cell, true);
            state.note(Happening::Kind::Rubble, centreOf(gate.cell));
        }
    }
}

} // namespace

Wiring::Wiring(const Level& level) : devices(devices::Devices::of(level, [](std::string_view) { return 0; })) {}

void Wiring::fields(Archive& archive) {
    if (!devices.isEmpty()) {
        devices.fields(archive);
        archive.field("wiring.tick", tick, 0, maxWiringTick);
        archive.field("wiring.struckAt", struckAt, longAgo, tick);
        archive.field("wiring.foughtAt", foughtAt, 0, tick);
        archive.field("wiring.heldUp", heldUpTicks, 0, gatePatienceTicks);
    }
}

void runDevices(State& state) {
    Wiring& wiring = state.wiring();
    if (wiring.devices.isEmpty()) {
        return;
    }
    RoomHost host(state);
    turnSwitches(state, wiring);
    // A challenge's own enemies have yet to come.
    const bool awaitsGong = std::ranges::any_of(state.fixtures,
                                                [&](const Fixture& fixture) {
                                                    return fixture.kind == Fixture::Kind::Gong &&
                                                           fixture.chamber == state.here &&
                                                           fixture.stage == Fixture::Stage::Fresh;
                                                }) &&
                            state.chamber().role == Role::Challenge;
    for (int number = 0; devices::Wave & wave : wiring.devices.waves) {
        ++number;
        wave.hasSurvivors = awaitsGong || std::ranges::any_of(state.enemies, [number](const Creature& enemy) {
                                return enemy.set == number && enemy.isFighting();
                            });
    }
    wiring.devices.update(wiring.tick, host);
    wiring.tick = std::min(wiring.tick + 1, maxWiringTick);
    wiring.foughtAt = state.hasFoes() ? wiring.tick : wiring.foughtAt;
    if (state.mode != RunMode::OneRoom) {
        watchGates(state, wiring, host);
    }
}

bool isMoreComing(const State& state) {
    const Wiring& wiring = state.wiring();
    int wait = 0;
    for (const devices::Relay& relay : wiring.devices.relays) {
        wait = std::min(wait + relay.delayTicks + 1, maxWaitForSets);
    }
    return wiring.tick < wiring.foughtAt + wait && !std::ranges::all_of(wiring.devices.waves, &devices::Wave::hasCome);
}

} // namespace gridfire::expedition
