#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/codec/Archive.h"

#include <map>

namespace gridfire {

/// Fields by name, as files keep them. Each name has a column: its values in the order in which they were visited,
/// packed as Bytes.h does it. A field that a snapshot lacks keeps its value, so fields can be added to a format.
using Snapshot = std::map<std::string, std::string, std::less<>>;

Snapshot takeSnapshot(const FieldList& fields);
Snapshot takeSnapshot(Archivable& subject);

/// After a failure, what was loaded is not fit to be used.
Result<> restoreSnapshot(const FieldList& fields, const Snapshot& snapshot);
/// `subject` must have been started as the saved one was.
Result<> restoreSnapshot(Archivable& subject, const Snapshot& snapshot);

std::string encodeSnapshot(const Snapshot& snapshot);
/// Returns nothing if the bytes are damaged.
std::optional<Snapshot> decodeSnapshot(std::string_view bytes);
/// Visits a snapshot as one field of another.
void snapshotField(Archive& archive, std::string_view name, Snapshot& snapshot);

/// The hash covers every field, and is the same on every platform.
std::uint64_t hashOf(Archivable& subject);

} // namespace gridfire
