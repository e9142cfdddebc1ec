#pragma once

#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// Finds which level of `mine` each level of `theirs` is a version of: by its path, or else by its name, or else by its
/// content. What `mine` has published counts as well as what it has now. Returns an index into its levels, or none, for
/// each of theirs. No level is matched twice. A copy that was made to keep both is matched only by its path if it is
/// mine, and never if it is theirs.
std::vector<std::optional<std::size_t>> matchLevels(const Pack& mine, const Pack& theirs);

} // namespace gridfire
