#pragma once

#include "gamecore/model/parts/Turns.h"

/// Says what of a scene is to be seen at a given tick. A view goes on counting ticks while no new scene comes, so that
/// flames die down and a move plays out.
namespace gridfire {

bool isThere(const Entity& entity, int tick);
/// Returns how much of a duration has passed, from 0 to 1.
double progressOf(int ticks, int duration);

/// Where something is in the middle of a leap. All three are in cells.
struct Flight {
    double x = 0;
    double y = 0;
    double height = 0;
};

/// Returns nothing if the entity is not in the air.
std::optional<Flight> flightOf(const Entity& entity, int tick);

/// Returns the tick at which the last move has had its effect. Nothing that is shown before then may give it away.
int landingTickOf(const Scene& scene);
/// Returns the tick at which the last move has been shown to its end.
int restTickOf(const Scene& scene);
/// Whether a move is still being shown. The pause before the first move is not one.
bool isShowingMove(const Scene& scene, int tick);
/// Returns the moves so far. The last one does not say what it took until it has landed, and a reply that came
/// with it is left out until then.
std::vector<PastMove> movesShown(const Scene& scene, bool hasLanded);

/// Returns a mark for each cell that a beam of the scene passes, so that whatever can show marks can show beams. Their
/// ids are not those of any game's marks.
std::vector<Entity> marksOfBeams(const Scene& scene);

/// Whether two scenes show different places, such as two rooms.
bool isElsewhere(const Scene& one, const Scene& other);

} // namespace gridfire
