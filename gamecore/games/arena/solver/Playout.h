#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/games/arena/solver/Effort.h"

namespace gridfire::arena::solver {

/// The state before the first step of a party in the first seats.
State dealMission(const Level& level, int players, Seed seed);

/// Plays a script from this state until the round is over, the effort is stopped, or it is too long for a clear.
/// `watch` sees the state after each step.
State playScript(State state, const KeyChanges& script, Effort& effort,
                 const std::function<void(const State&)>& watch = {});

/// A tile that is no longer as it was dealt.
struct TileChange {
    Cell cell;
    Tile tile;
};

/// A moment of a Playout. It leaves out the grids, which are most of a state.
struct Snapshot {
    State rest;
    std::vector<TileChange> changes;
    KeyChange keys;

    /// Roughly the memory that it takes.
    std::size_t bytes() const;
};

/// A round that the solver plays by the real rules, and winds back at will. One seat holds keys at a time.
class Playout {
public:
    /// Both must outlive this.
    Playout(const State& dealt, Effort& effort);

    const State& state() const { return m_state; }
    const Player& player(Seat seat) const { return m_state.players[indexOf(seat)]; }
    bool holds(Seat seat, Action action) const { return m_keys.seat == seat && m_keys.held.contains(action); }

    /// Plays one tick. Returns false if the round is over, or the solver must stop.
    bool tick(Seat seat, ActionSet held);

    Snapshot save();
    void restore(const Snapshot& snapshot);
    /// From now on every change of the keys is added to this script, unless it is null.
    void recordInto(KeyChanges* script) { m_script = script; }

private:
    void swapGrids();

    const State& m_dealt;
    Effort& m_effort;
    State m_state;
    KeyChange m_keys;
    KeyChanges* m_script = nullptr;
    /// These are empty, and stand in for the state's grids while it is copied.
    PaddedGrid<Tile> m_spareTiles;
    DistanceField m_spareScratch{Size()};
};

} // namespace gridfire::arena::solver
