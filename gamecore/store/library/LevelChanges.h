#pragma once

#include "gamecore/store/library/Library.h"

/// Changes to single levels. Each keeps what it replaces in the history, and refreshes the library. Pass copies of
/// paths, since a refresh replaces the entries.
namespace gridfire {

/// Stores a level over the one at `path`, loose or in a pack's folder, or else as a new loose level. Returns its path.
/// It refuses a name that is taken. A pack that lacks the level's theme gets it.
Result<QString> storeLevel(Library& library, const Level& level, const QString& path = {});

/// Stores a new level in a pack, with its theme, after the level at `afterPath` or else at the end. Returns its path.
/// It refuses a name that is taken.
Result<QString> addToPack(Library& library, const QString& packPath, const Level& level, const QString& afterPath = {});

/// Stores copies of levels at the end of a pack, with their themes, as one change. A name that is taken gets a number.
/// Returns the pack's path.
Result<QString> appendToPack(Library& library, const QString& packPath, const std::vector<Level>& levels);

/// The copy follows the level in its pack. That of a loose or built-in level is loose. Returns the copy's path.
Result<QString> duplicateLevel(Library& library, const QString& path);

/// Returns the level's path, which changes only if its pack was zipped.
Result<QString> renameLevel(Library& library, const QString& path, const QString& name);

Result<> deleteLevels(Library& library, QStringList paths);

} // namespace gridfire
