#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire {

inline constexpr int beamTicksPerCell = 3;

/// The poses of a beam's look: what it does in one cell.
namespace beamPose {
/// It sets out, the way that it faces.
inline constexpr const char* muzzle = "muzzle";
inline constexpr const char* through = "through";
/// It joins the side that it faces to the next one clockwise.
inline constexpr const char* bend = "bend";
/// It comes in at the side that it faces, and is absorbed, or destroys.
inline constexpr const char* stop = "stop";
inline constexpr const char* hit = "hit";
} // namespace beamPose

/// The tick at which it gets to its end.
int arrivalOf(const Beam& beam);

/// A mark for each cell that a beam of the scene passes, so that whatever can show marks can show beams. Their ids are
/// not those of any game's marks.
std::vector<Entity> marksOfBeams(const Scene& scene);

} // namespace gridfire
