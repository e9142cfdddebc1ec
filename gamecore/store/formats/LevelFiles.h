#pragma once

#include "gamecore/store/packs/Pack.h"

/// Levels in files of any format. Formats are told apart by content, and every error names the file.
namespace gridfire {

/// All the levels of a file or folder. A level file reads as a pack of one, whose level is an error only if a legend
/// could still mend it.
Result<Pack> readLevels(const QString& path, const Catalog& catalog, const Progress& progress = {},
                        const Legend& legend = {});

/// The level of a file that holds exactly one.
Result<LoadedLevel> readLevel(const QString& path, const Catalog& catalog, const Legend& legend = {});
/// The same, with all that was found.
FoundLevel findOnlyLevel(const QString& path, const Catalog& catalog, const Legend& legend = {});

/// The path's ending chooses a pack, or one of the catalog's formats.
Result<> saveLevel(const QString& path, const Level& level, const Catalog& catalog);

/// Whether it is a zip or a folder.
bool isPackFile(const QString& path);

} // namespace gridfire
