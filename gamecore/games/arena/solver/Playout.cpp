#include "gamecore/games/arena/solver/Playout.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/match/clears/ClearRecorder.h"

namespace gridfire::arena::solver {
namespace {

/// Returns whether the round and the solver go on.
bool stepRound(State& state, const Inputs& inputs, Effort& effort) {
    if (state.outcome.isOver() || state.tick >= maxClearTicks || effort.isStopped()) {
        return false;
    }
    ++state.tick;
    state.happenings.clear();
    playTick(state, inputs);

    constexpr int workPerTick = 8;
    // Now and then a monster searches the whole level for the players.
    constexpr int ticksPerSearch = 16;
    const devices::Devices& devices = state.devices;
    const std::size_t things = (2 * state.monsters.size()) + state.players.size() + state.bombs.size() +
                               devices.gates.size() + devices.plates.size() + devices.relays.size() +
                               devices.timers.size() + devices.nests.size() + devices.switches.size();
    const int searches = state.monsters.empty() ? 0 : state.tiles.size().area() / ticksPerSearch;
    return effort.spend(workPerTick + static_cast<int>(things) + searches) && !state.outcome.isOver();
}

/// The index of a flame that has gone out means nothing.
std::uint64_t bitsOf(Tile tile) {
    tile.flameIndex = tile.hasFlame ? tile.flameIndex : 0;
    return std::bit_cast<std::uint64_t>(tile);
}

template <typename... Lists>
std::size_t bytesOfLists(const Lists&... lists) {
    constexpr std::size_t perAllocation = 16;
    return ((lists.empty() ? 0 : std::span(lists).size_bytes() + perAllocation) + ...);
}

} // namespace

State dealMission(const Level& level, int players, Seed seed) {
    return dealRound({.level = level, .seats = firstSeats(players), .seed = seed});
}

State playScript(State state, const KeyChanges& script, Effort& effort,
                 const std::function<void(const State&)>& watch) {
    Inputs inputs;
    auto next = script.begin();
    for (bool goesOn = true; goesOn;) {
        const Inputs before = inputs;
        for (; next != script.end() && next->tick <= state.tick; ++next) {
            inputs[next->seat].held = next->held;
        }
        for (const Player& player : state.players) {
            inputs[player.seat] = Input::holding(inputs[player.seat].held, before[player.seat].held);
        }
        goesOn = stepRound(state, inputs, effort);
        if (watch) {
            watch(state);
        }
    }
    return state;
}

std::size_t Snapshot::bytes() const {
    const devices::Devices& devices = rest.devices;
    return sizeof(Snapshot) + bytesOfLists(changes, rest.players, rest.bombs, rest.rays, rest.flames, rest.monsters,
                                           rest.parties, rest.blocks, rest.doors, rest.hiddenKegs, rest.shifts,
                                           devices.plates, devices.switches, devices.timers, devices.gates,
                                           devices.relays, devices.nests, devices.waves, devices.delayed);
}

Playout::Playout(const State& dealt, Effort& effort) : m_dealt(dealt), m_effort(effort), m_state(dealt) {
    // Even a grid without cells has a margin, until it is moved from.
    const PaddedGrid<Tile> margin = std::move(m_spareTiles);
}

bool Playout::tick(Seat seat, ActionSet held) {
    const ActionSet before = seat == m_keys.seat ? m_keys.held : ActionSet();
    if (m_script != nullptr && !m_state.outcome.isOver()) {
        if (seat != m_keys.seat && !m_keys.held.empty()) {
            m_script->push_back({m_state.tick, m_keys.seat, {}});
        }
        if (held != before) {
            m_script->push_back({m_state.tick, seat, held});
        }
    }
    m_keys = {m_state.tick, seat, held};
    Inputs inputs;
    inputs[seat] = Input::holding(held, before);
    return stepRound(m_state, inputs, m_effort);
}

Snapshot Playout::save() {
    std::vector<TileChange> changes;
    const Size size = m_state.tiles.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (const Tile& tile = m_state.tiles[{x, y}]; bitsOf(tile) != bitsOf(m_dealt.tiles[{x, y}])) {
                changes.push_back({{x, y}, tile});
            }
        }
    }
    m_state.happenings.clear();
    swapGrids();
    Snapshot snapshot{m_state, std::move(changes), m_keys};
    swapGrids();
    return snapshot;
}

void Playout::restore(const Snapshot& snapshot) {
    swapGrids();
    m_state = snapshot.rest;
    swapGrids();
    const Size size = m_state.tiles.size();
    for (int y = 0; y < size.height; ++y) {
        std::copy_n(&m_dealt.tiles[{0, y}], size.width, &m_state.tiles[{0, y}]);
    }
    for (const auto& [cell, tile] : snapshot.changes) {
        m_state.tiles[cell] = tile;
    }
    m_keys = snapshot.keys;
    m_effort.spend(size.area() / 2);
}

void Playout::swapGrids() {
    std::swap(m_state.tiles, m_spareTiles);
    std::swap(m_state.scratch, m_spareScratch);
}

} // namespace gridfire::arena::solver
