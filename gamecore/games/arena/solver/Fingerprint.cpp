#include "gamecore/games/arena/solver/Fingerprint.h"

namespace gridfire::arena::solver {
namespace {

constexpr int ticksPerStep = unitsPerCell / walkUnitsPerTick;

int stepsUntil(const State& state, int tick) {
    return tick == never ? never : (std::max(tick - state.tick, 0) + ticksPerStep - 1) / ticksPerStep;
}

std::uint64_t hashTwists(const State& state) {
    std::uint64_t hash = hashOf(state.nextWallChange);
    for (const Player& player : state.players) {
        hash = hashOf(hash, player.hearts, player.mount, player.gadget, player.canPunch, player.hasPierce,
                      player.hasLine, player.hasBouncy);
    }
    return hash;
}

std::uint64_t hashProgress(const State& state) {
    const Party& party = state.parties.front();
    std::uint64_t hash = hashOf(state.gemsTaken, state.doors.size(), state.blocks.size(), state.ring.closed,
                                party.keys[0], party.keys[1], party.keys[2], party.keys[3]);
    for (const Player& player : state.players) {
        hash = hashOf(hash, player.lives, player.bombCount, player.range, player.obstacleCount,
                      (player.canKick ? 1 : 0) + (player.canThrow ? 2 : 0) + (player.hasDetonator ? 4 : 0) +
                          (player.hasSkates ? 8 : 0));
    }
    const auto addStates = [&](const auto& all) {
        for (const devices::Placed& device : all) {
            hash = hashOf(hash, device.isOn);
        }
    };
    addStates(state.devices.switches);
    addStates(state.devices.relays);
    addStates(state.devices.gates);
    addStates(state.devices.nests);
    for (const devices::Wave& wave : state.devices.waves) {
        hash = hashOf(hash, wave.hasCome);
    }
    for (const Monster& monster : state.monsters) {
        hash += hashOf(monster.species, monster.health);
    }
    return state.hasTwists ? hashOf(hash, hashTwists(state)) : hash;
}

/// Sums keep the order of blocks out of it.
std::uint64_t hashLayout(const Snapshot& snapshot, const PerSeat<Cell>& places) {
    const State& state = snapshot.rest;
    const Cell checkpoint = state.parties.front().checkpoint.value_or(Cell());
    std::uint64_t hash = state.terms().lives > 1 ? hashOf(checkpoint.x, checkpoint.y) : 0;
    for (const Player& player : state.livingPlayers()) {
        hash = hashOf(hash, player.seat, places[player.seat].x, places[player.seat].y);
        if (player.walking && state.plan->terrain[player.cell()] == symbol::ice) {
            hash = hashOf(hash, player.facing);
        }
    }
    for (const TileChange& change : snapshot.changes) {
        hash += hashOf(change);
    }
    for (const Block& block : state.blocks) {
        hash += hashOf(block.cell.x, block.cell.y);
    }
    for (const Monster& monster : state.monsters) {
        hash += monster.speed == 0 ? hashOf(monster.cell().x, monster.cell().y, monster.species) : 0;
    }
    // Staying alive is all the progress that there is in such a level.
    if (state.terms().goal == Goal::Survive) {
        hash += hashOf(std::min(state.tick, state.terms().timeLimitTicks) / ticksPerSecond);
    }
    return hash;
}

std::uint64_t hashClockwork(const State& state) {
    const devices::Devices& devices = state.devices;
    std::uint64_t hash = 0;
    for (const devices::Timer& timer : devices.timers) {
        const int phase =
            timer.onTicks == 0 ? std::min(state.tick, timer.offTicks) : state.tick % (timer.offTicks + timer.onTicks);
        hash = hashOf(hash, phase / (ticksPerStep / 2));
    }
    for (const devices::Relay& relay : devices.relays) {
        for (int ago = 0; ago < relay.delayTicks && !(relay.latches && relay.isOn); ago += ticksPerStep / 2) {
            hash = (hash * 3) + (devices.received(relay, state.tick, ago) ? 1 : 0);
        }
    }
    return hash;
}

std::uint64_t hashCoarseMotion(const State& state) {
    std::uint64_t hash = 0;
    for (const devices::Relay& relay : state.devices.relays) {
        for (const int third : {0, 1, 2}) {
            hash = hashOf(hash, state.devices.received(relay, state.tick, third * relay.delayTicks / 3));
        }
    }
    for (const Player& player : state.players) {
        hash = hashOf(hash, player.isGhost(state.tick), state.tick < player.invincibleUntil);
    }
    for (const Bomb& bomb : state.bombs) {
        hash +=
            hashOf(bomb.cell().x, bomb.cell().y, bomb.owner, bomb.sliding ? 1 + std::to_underlying(bomb.heading) : 0);
    }
    for (const Monster& monster : state.monsters) {
        const bool isBusy = monster.speed == 0 && monster.doing != Monster::Doing::Roaming;
        hash += isBusy ? hashOf(monster.id, monster.doing, monster.facing) : 0;
    }
    return hashOf(hash, state.flames.empty());
}

std::uint64_t hashMotion(const State& state) {
    std::uint64_t hash = hashOf(hashClockwork(state), stepsUntil(state, state.ring.closesAt));
    for (const Player& player : state.players) {
        hash = hashOf(hash, stepsUntil(state, player.ghostUntil), stepsUntil(state, player.invincibleUntil),
                      stepsUntil(state, player.curseUntil), stepsUntil(state, player.returnsAt));
    }
    // Half a step can decide a race against a fuse.
    for (const Player& player : state.players) {
        const int offset =
            std::abs(player.position.pastCentre(Direction::East) + player.position.pastCentre(Direction::South));
        hash = hashOf(hash, !state.bombs.empty() && 2 * offset > halfCell ? 1 + std::to_underlying(player.facing) : 0);
    }
    for (const Bomb& bomb : state.bombs) {
        hash += hashOf(bomb.position.x / halfCell, bomb.position.y / halfCell, stepsUntil(state, bomb.explodesAt),
                       bomb.sliding ? 1 + std::to_underlying(bomb.heading) : 0, bomb.range);
    }
    for (const Flame& flame : state.flames) {
        hash += hashOf(flame.cell.x, flame.cell.y, stepsUntil(state, flame.litAt + burnTicks));
    }
    for (const Monster& monster : state.monsters) {
        hash += hashOf(monster.position.x, monster.position.y, monster.facing, stepsUntil(state, monster.doingUntil),
                       stepsUntil(state, monster.safeUntil));
    }
    for (const devices::Nest& nest : state.devices.nests) {
        hash = hashOf(hash, nest.left, nest.ticksOn / ticksPerStep);
    }
    return state.terms().goal == Goal::Survive ? hashOf(hash, stepsUntil(state, state.terms().timeLimitTicks)) : hash;
}

} // namespace

Fingerprint::Fingerprint(const Snapshot& snapshot, const PerSeat<Cell>& places, bool isCoarse)
    : progress(hashProgress(snapshot.rest)), layout(hashOf(progress, hashLayout(snapshot, places))),
      whole(hashOf(layout, isCoarse ? hashCoarseMotion(snapshot.rest) : hashMotion(snapshot.rest))) {}

} // namespace gridfire::arena::solver
