#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/codec/Archive.h"

#include <map>

namespace gridfire {

/// A saved state: for each field's name, its values in the order in which they were visited.
using Snapshot = std::map<std::string, std::vector<std::int64_t>, std::less<>>;

Snapshot takeSnapshot(Archivable& subject);

/// `subject` must have been started as the saved one was. After a failure it is in no fit state to be used.
Result<> restoreSnapshot(Archivable& subject, const Snapshot& snapshot);

/// Covers every field, and is the same on every platform.
std::uint64_t hashOf(Archivable& subject);

} // namespace gridfire
