#include "gamecore/games/arena/rules/Wiring.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/monsters/Births.h"

namespace gridfire::arena {
namespace {

/// Arena, as its devices see it.
class ArenaHost final : public devices::DeviceHost {
public:
    explicit ArenaHost(State& state) : m_state(state) { markBodies(state); }

    /// Only a block can be a wall on a plate.
    bool isPressed(Cell plate) const override {
        const Tile& tile = m_state.tiles[plate];
        return m_state.scratch.reaches(plate) || tile.hasBomb || tile.ground == Ground::Wall;
    }

    bool moveGate(Cell gate, bool opens) override {
        Tile& tile = m_state.tiles[gate];
        const bool canMove = opens ? tile.ground == Ground::Wall
                                   : tile.isFree() && tile.item == Item::None && !m_state.scratch.reaches(gate);
        if (canMove) {
            tile.ground = opens ? Ground::Floor : Ground::Wall;
        }
        return canMove;
    }

    bool hatch(const devices::Nest& nest) override {
        if (!m_state.tiles[nest.cell].isWalkable() || isCrowded(m_state)) {
            return false;
        }
        appear(m_state, nest.monster, nest.cell);
        return true;
    }

    bool release(int setIndex) override { return !isCrowded(m_state) && releaseSet(m_state, setIndex); }

private:
    State& m_state;
};

void burnNests(State& state) {
    for (devices::Nest& nest : state.devices.nests) {
        const Tile& tile = state.tiles[nest.cell];
        const bool burns =
            tile.hasFlame && tile.ground == Ground::Floor && !state.flames[tile.flameIndex].harms.empty();
        if (!nest.isDestroyed && (burns || tile.ground >= Ground::Wall)) {
            nest.isDestroyed = true;
            // The gems and keys of the monsters that it will never make are left behind, since a goal may need them.
            const Item item = state.plan->bestiary[nest.monster].drops;
            for (int left = std::exchange(nest.left, 0); left > 0 && isTreasure(item); --left) {
                dropItem(state, item, nest.cell);
            }
            state.note(Happening::Kind::NestBurnt, nest.cell);
        }
    }
}

void findSurvivors(State& state) {
    std::vector<devices::Wave>& waves = state.devices.waves;
    for (devices::Wave& wave : waves) {
        wave.hasSurvivors = false;
    }
    for (const Monster& monster : state.monsters) {
        if (monster.set != Monster::none && !waves.empty()) {
            waves[monster.set].hasSurvivors = true;
        }
    }
}

} // namespace

void updateDevices(State& state) {
    if (!state.devices.isEmpty()) {
        burnNests(state);
        findSurvivors(state);
        ArenaHost host(state);
        state.devices.update(state.tick, host);
    }
}

} // namespace gridfire::arena
