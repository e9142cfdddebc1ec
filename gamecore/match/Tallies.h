#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/Scene.h"

/// What the seats have done in a match, added up from the last scenes of its rounds.
namespace gridfire {

/// Adds the scene's part::Tallies, if it has any.
void addTallies(PerSeat<std::vector<Stat>>& sums, const Scene& lastScene);

/// Returns 0 if there is no count with this id.
int countIn(const std::vector<Stat>& tally, std::string_view id);

void talliesFields(Archive& archive, PerSeat<std::vector<Stat>>& sums);

} // namespace gridfire
