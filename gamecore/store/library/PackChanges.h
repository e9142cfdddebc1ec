#pragma once

#include "gamecore/store/library/Library.h"

/// Changes to packs. Each keeps what it replaces in the history, and refreshes the library. Pass copies of paths, since
/// a refresh replaces the entries.
namespace gridfire {

class LibraryWriter;

/// Makes a pack of the user's own, with copies of these levels and their themes, and returns its path. It gets a new
/// id unless it has one. It may have no levels yet.
Result<QString> createPack(Library& library, PackInfo info, const std::vector<Level>& levels = {});

/// Makes a copy of any pack, a built-in one too, as a new pack of the user's own. Returns the copy's path.
Result<QString> duplicatePack(Library& library, const QString& path, const QString& name);

// Each of these five returns the pack's path, which changes only if it was zipped.
/// Takes the name, the author, the description and the play style from `info`.
Result<QString> describePack(Library& library, const QString& path, const PackInfo& info);
/// Levels whose paths are not given follow the others.
Result<QString> reorderPack(Library& library, const QString& path, QStringList levelPaths);
/// `change` gets the storyline as it is stored now, and the paths that the manifest lists.
Result<QString> changeStoryline(Library& library, const QString& path,
                                const std::function<void(Storyline&, const QStringList&)>& change);
/// Adds the theme, or replaces the one of its name.
Result<QString> saveTheme(Library& library, const QString& path, const SharedTheme& theme);
Result<QString> deleteTheme(Library& library, const QString& path, const std::string& name);

Result<> deletePack(Library& library, const QString& path);

/// A zipped pack has to become a folder before it can be edited. This takes the path of any pack or level, unzips the
/// pack if need be, and returns the path that the pack or level has afterwards. A copy of the zip is kept.
Result<QString> unzipPack(Library& library, const QString& path);
/// Does the same for several paths, in place.
Result<> unzipPacks(Library& library, QStringList& paths);

/// Unzips the pack if need be, and lets `work` tell a writer how to change it. Returns what `work` returns.
Result<QString> changePack(Library& library, const QString& path,
                           const std::function<QString(LibraryWriter&, const PackEntry&)>& work);

} // namespace gridfire
