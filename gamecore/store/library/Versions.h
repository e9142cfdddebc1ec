#pragma once

#include "gamecore/store/history/History.h"
#include "gamecore/store/library/Library.h"
#include "gamecore/store/packs/Pack.h"

/// Shows and restores the versions in the library's history.
namespace gridfire {

inline History historyOf(const Library& library) {
    return History(library.historyFolder(), library.historyLimits());
}

/// Returns the path that the subject has in the library, or would have if it were restored.
QString pathOf(const Subject& subject, const Library& library);

/// Returns the latest version of each pack and level that the library no longer has, newest first. The levels of a
/// deleted pack are left out, since the pack stands for them.
std::vector<Version> deletedFrom(const Library& library, const History& history);

enum class SubjectKind : std::uint8_t { Any, Pack };

/// Finds what a user means by a name, even if it has been deleted. A level that has versions goes before a pack
/// of the same name.
Result<Subject> findSubject(const QString& text, SubjectKind kind, const Library& library, const History& history);

/// Reads a version of a level. It comes with the theme that its pack has now.
Result<Level> loadLevelVersion(const Version& version, const Library& library, const History& history);
/// Reads a version of a pack, without those of its files that cannot be read. It names those in `leftOut`.
Result<Pack> loadPackVersion(const Version& version, const Library& library, const History& history,
                             std::vector<Phrase>& leftOut);
/// Reads only the first level of a version of a pack, with its theme.
Result<Level> loadFirstLevelOf(const Version& version, const Library& library, const History& history);

/// Makes this version the current one, and returns its path. The version that it replaces is kept in its turn.
///
/// A level whose name has been taken meanwhile gets a number. A pack of the user's own keeps its revision, so that its
/// next export is an update for the friends who have it.
Result<QString> restoreVersion(Library& library, const Version& version);

} // namespace gridfire
