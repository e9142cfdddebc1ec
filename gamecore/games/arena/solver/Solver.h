#pragma once

#include "gamecore/model/parts/Missions.h"

/// Finds clears of missions. docs/solver.md says how.
namespace gridfire::arena::solver {

/// These two are as in Missions.
Solution solve(const Level& level, const SolveRequest& request);
std::optional<Phrase> describeShortcut(const Level& level, const Clear& author, const Clear& other);

} // namespace gridfire::arena::solver
