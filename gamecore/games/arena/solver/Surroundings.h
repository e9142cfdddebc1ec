#pragma once

#include "gamecore/games/arena/rules/State.h"

/// What the solver reads off a state at a glance. These are guesses that guide it: the real rules have the last word.
namespace gridfire::arena::solver {

/// Calls `visit` with each cell that a blast from here would reach at present, and with what would stop it.
template <typename Visit>
void forCellsInBlast(const State& state, Cell from, int range, Visit visit) {
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= range; ++steps) {
            const Cell cell = from.next(way, steps);
            const Ground ground = state.tiles[cell].ground;
            if (ground <= Ground::Wall) {
                visit(cell);
            }
            if (ground != Ground::Floor) {
                break;
            }
        }
    }
}

/// Whether a bomb that is no keg lies about, or anything burns. What monsters have lit does not count.
bool isFireAbout(const State& state);
/// Whether there are monsters, now or to come.
bool hasMonsters(const State& state);
/// Whether the ice has the player, who cannot steer.
bool isSkidding(const State& state, const Player& player);

/// Makes the cells that burn, or that the bombs will set on fire, the sources of the field.
void markThreats(const State& state, DistanceField& threats);

/// Whether the player can cross this cell, and nothing comes of it.
bool isUneventful(const State& state, const Player& player, Cell cell);
/// Finds how far the player is from each cell, over uneventful ones that no monster is on.
void findWalks(const State& state, const Player& player, DistanceField& walks,
               int maxSteps = DistanceField::unreachable);
/// The steps of a shortest walk to a cell that the field reaches, with few turns.
void traceWalk(const DistanceField& walks, Cell to, std::vector<Direction>& steps);

} // namespace gridfire::arena::solver
