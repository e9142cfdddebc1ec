#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

/// Tanks, as its devices see it.
class TanksHost final : public devices::DeviceHost {
public:
    explicit TanksHost(State& state) : m_state(state) {}

    bool isPressed(Cell plate) const override {
        const auto isOnIt = [plate](const auto& each) { return each.position.cell() == plate; };
        return std::ranges::any_of(m_state.tanks, [&](const Tank& tank) { return tank.isInPlay() && isOnIt(tank); }) ||
               std::ranges::any_of(m_state.enemies, isOnIt);
    }

    /// An enemy that has left the centre of the next cell may be on its way into the gate.
    bool moveGate(Cell gate, bool opens) override {
        if (!opens && (m_state.isTankWithin(gate, halfCell + tankHalfWidth) || isEnemyWithin(gate, unitsPerCell))) {
            return false;
        }
        m_state.maze.blocks[gate] = opens ? Block::None : Block::Barrier;
        ++m_state.maze.layout;
        return true;
    }

    bool hatch(const devices::Nest& nest) override {
        if (std::ssize(m_state.enemies) >= maxEnemiesForNests || isEnemyWithin(nest.cell, halfCell)) {
            return false;
        }
        m_state.addEnemy(allSpecies.at(nest.monster), nest.cell).wakesAt = m_state.tick + hatchlingTicks;
        m_state.note(Happening::Kind::Hatch, centreOf(nest.cell));
        return true;
    }

    bool release(int setIndex) override { return releaseSet(m_state, setIndex); }

private:
    bool isEnemyWithin(Cell cell, int reach) const {
        return std::ranges::any_of(
            m_state.enemies, [&](const Enemy& enemy) { return (enemy.position - centreOf(cell)).reach() < reach; });
    }

    State& m_state;
};

void findSurvivors(State& state) {
    std::vector<devices::Wave>& waves = state.maze.devices.waves;
    for (devices::Wave& wave : waves) {
        wave.hasSurvivors = false;
    }
    for (const Enemy& enemy : state.enemies) {
        if (enemy.set > 0 && enemy.set <= std::ssize(waves)) {
            waves[enemy.set - 1].hasSurvivors = true;
        }
    }
}

} // namespace

void runDevices(State& state) {
    if (!state.maze.devices.isEmpty()) {
        std::erase_if(state.maze.bursts, [&](const Burst& burst) { return state.tick >= burst.tick + burstTicks; });
        findSurvivors(state);
        TanksHost host(state);
        state.maze.devices.update(state.tick, host);
    }
}

void strikeSwitch(State& state, Cell cell) {
    std::vector<Burst>& bursts = state.maze.bursts;
    if (const auto burst = std::ranges::find(bursts, cell, &Burst::cell); burst != bursts.end()) {
        burst->tick = state.tick;
    } else {
        bursts.push_back({cell, state.tick});
        state.maze.devices.strike(cell);
    }
}

void destroyNest(State& state, Cell cell) {
    for (devices::Nest& nest : state.maze.devices.nests) {
        if (nest.cell == cell) {
            nest.isDestroyed = true;
            nest.left = 0;
        }
    }
    state.maze.placeBlocks();
    state.note(Happening::Kind::LargeBlast, centreOf(cell));
}

} // namespace gridfire::tanks
