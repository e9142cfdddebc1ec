#pragma once

#include "gamecore/store/packs/PackReader.h"

/// Levels in files of any format. Formats are told apart by content, and every error names the file.
namespace gridfire {

/// All the levels of a file or folder. A pack.json stands for its folder, which a file dialog cannot choose. The level
/// of a level file is an error among the findings only if a legend could still mend it.
Result<Findings> readLevels(const QString& path, const Catalog& catalog, const ReadOptions& options = {});

/// The level of a file that holds exactly one.
Result<LoadedLevel> readLevel(const QString& path, const Catalog& catalog, const Legend& legend = {});
/// The same, with all that was found.
FoundLevel findOnlyLevel(const QString& path, const Catalog& catalog, const Legend& legend = {});

/// The path's ending chooses a pack, or one of the catalog's formats.
Result<> saveLevel(const QString& path, const Level& level, const Catalog& catalog);

/// Whether it is a zip, a folder, or the manifest of one.
bool isPackFile(const QString& path);

} // namespace gridfire
