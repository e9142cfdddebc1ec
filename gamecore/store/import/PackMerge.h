#pragma once

#include "gamecore/store/import/MergeRules.h"

namespace gridfire {

struct PackMerge {
    /// What the library's pack becomes. A level whose file stays as it is remains an outline.
    Pack result;
    /// Those of the incoming levels come first, in their order, then those of the removed levels, and then the themes.
    std::vector<PackChange> changes;
};

/// Merges an incoming pack, whose paths are keys, into the library's revision of it.
PackMerge mergePacks(const Pack& mine, const Pack& theirs, const MergeRules& rules, const Catalog& catalog);

} // namespace gridfire
