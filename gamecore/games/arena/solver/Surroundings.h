#pragma once

#include "gamecore/games/arena/rules/monsters/Roaming.h"

/// What the solver reads off a state at a glance. These are guesses that guide it: the real rules have the last word.
namespace gridfire::arena::solver {

/// Calls `visit` with each cell that a blast from here would reach at present, and with what would stop it.
template <typename Visit>
void forCellsInBlast(const State& state, Cell from, int range, Visit visit, bool pierces = false) {
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= range; ++steps) {
            const Cell cell = from.next(way, steps);
            const Ground ground = state.tiles[cell].ground;
            if (ground <= Ground::Wall) {
                visit(cell);
            }
            if (ground != Ground::Floor && (!pierces || ground != Ground::Box)) {
                break;
            }
        }
    }
}

/// Whether the monster stays where it is until it sees a player, and then spits or charges.
inline bool liesInWait(const Monster& monster) {
    return monster.speed == 0 && (monster.can(Ability::Spits) || monster.can(Ability::Charges));
}

/// Calls `visit` with each cell that the monster overlooks that way.
template <typename Visit>
void forCellsInSight(const State& state, const Monster& monster, Direction way, Visit visit) {
    const int cells = monster.can(Ability::Charges) ? chargeSightCells : spitCells;
    for (int aside = -monster.radius; aside <= monster.radius; ++aside) {
        for (int step = 1; step <= cells && state.tileAt(cellBefore(monster, way, step, aside)).ground == Ground::Floor;
             ++step) {
            visit(cellBefore(monster, way, step, aside));
        }
    }
}

/// Whether the players have set something off that is not over: a bomb, a kicked or lit keg, or a monster that lay in
/// wait.
bool isFireAbout(const State& state);
/// Whether there are monsters that move by themselves, or a nest that will make more.
bool hasRoamers(const State& state);
/// Returns the next change that a timed wall will make, or null.
const WallChange* nextTimedWall(const State& state);
/// Whether the ice has the player, who cannot steer.
bool isSkidding(const State& state, const Player& player);

/// Makes the cells that burn, or that bombs and monsters will set on fire, the sources of the field.
void markThreats(const State& state, DistanceField& threats);

/// Whether the player can cross this cell, and nothing comes of it.
bool isUneventful(const State& state, const Player& player, Cell cell);
/// Finds how far the player is from each cell, over uneventful ones that no monster is on.
void findWalks(const State& state, const Player& player, DistanceField& walks,
               int maxSteps = DistanceField::unreachable);
/// The first of all the cells that the player can walk to, or the player's own cell if it matters to stand there.
Cell roomOf(const State& state, const Player& player, DistanceField& walks);
/// The steps of a shortest walk to a cell that the field reaches, with few turns.
void traceWalk(const DistanceField& walks, Cell to, std::vector<Direction>& steps);

} // namespace gridfire::arena::solver
