#pragma once

#include "gamecore/store/library/Library.h"

/// Finds levels and packs by what users type.
namespace gridfire {

/// Finds a level by "PACK/LEVEL", or by its bare name. A bare name means the loose or built-in level that has it, or
/// else the only level of a pack that does. Returns null if there is none, and fails with a list if there are several.
Result<const LibraryEntry*> findEntry(const QString& text, const Library& library);

/// Returns the level in the file at `text`, or else the one that findEntry finds.
Result<NamedLevel> findLevel(const QString& text, Library& library);

/// Returns the packs that have this name, or else this id, or else a folder of this name. The user's own hide a
/// built-in one.
std::vector<const PackEntry*> packsCalled(const QString& text, const Library& library);

/// Fails unless exactly one pack is called so, and that can be read.
Result<const PackEntry*> findPackCalled(const QString& text, const Library& library);

/// Returns `wanted`, or else the first of "wanted (2)", "wanted (3)" and so on that no pack is called.
QString freePackName(const QString& wanted, const Library& library);

/// Returns the path by which the library knows a file or a folder of its own, however that was reached, and the
/// absolute path of any other. An empty path stays empty.
QString libraryPathOf(const QString& path, const Library& library);

/// Returns the error for a name that fits several things, each of which can be asked for by one of `choices`.
Phrase ambiguousName(const QString& text, const QStringList& choices);

} // namespace gridfire
