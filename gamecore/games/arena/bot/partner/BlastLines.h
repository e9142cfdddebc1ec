#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Calls `visit` with each cell that a blast from here would reach, and with the box or the wall that ends each arm.
template <typename Visit>
void forEachBlastCell(const State& state, Cell from, int range, Visit visit) {
    visit(from);
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= range && state.tiles.size().contains(from.next(way, steps)); ++steps) {
            visit(from.next(way, steps));
            if (state.tiles[from.next(way, steps)].ground != Ground::Floor) {
                break;
            }
        }
    }
}

/// The cells that fire covers or is bound for, whenever it may come, and how far each is from safety.
class BlastLines {
public:
    explicit BlastLines(const State& state);

    /// Takes in the round's bombs, fire and aiming monsters, and a further bomb if one is given.
    void update(std::optional<Cell> newBomb = {}, int range = 0);
    /// Takes in only this bomb, and the kegs that it would set off.
    void suppose(Cell bomb, int range);

    bool covers(Cell cell) const { return m_covered.reaches(cell); }
    std::span<const Cell> cells() const { return m_covered.reached(); }
    /// It is 0 outside the lines. Call update() first.
    int stepsToSafety(Cell cell) const { return covers(cell) ? m_toSafety.stepsTo(cell) : 0; }

private:
    void addBlast(Cell from, int range);
    void addKegs();

    const State& m_state;
    DistanceField m_covered;
    DistanceField m_toSafety;
};

} // namespace gridfire::arena
