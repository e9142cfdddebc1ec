#pragma once

#include "gamecore/store/library/Entries.h"
#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// Reads a whole pack of the library. It leaves out what cannot be read, and adds a message for each such file to
/// `failures`.
Result<Pack> loadPack(const PackEntry& entry, const Catalog& catalog, std::vector<Phrase>& failures,
                      const Progress& progress = {});

/// Returns the pack with outlines for its levels, and with themes that have only a name and a digest. A broken level
/// has an empty digest.
Pack outlineOf(const PackEntry& entry);

/// Whether the pack could have a theme of this name or, without a name, any theme. Opening a pack lists all its files,
/// and this spares that for most packs.
bool mayHaveTheme(const PackEntry& entry, const std::optional<std::string>& name = {});

/// Reads the pack's themes one at a time, and leaves out those that cannot be read.
void forEachTheme(const PackEntry& entry, const std::function<void(const SharedTheme&)>& visit);

/// A folder that was made by hand has no ledger, so an update could not tell which levels have been edited since. This
/// gives it one that describes it as it was first seen, which is remembered in `seenFolder`.
void supplyLedger(PackEntry& entry, const QString& seenFolder);

} // namespace gridfire
