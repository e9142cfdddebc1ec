#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/library/Entries.h"

#include <QHash>

namespace gridfire {

/// Makes the library's entries from its files. It remembers them, and reads again only the files that have changed.
class Scanner {
public:
    explicit Scanner(const Catalog& catalog) : m_catalog(&catalog) {}

    /// Returns the levels that lie directly in this folder, by the order of their files' names.
    std::vector<LibraryEntry> scanLevels(const QString& folder);
    /// Reads the pack in this folder or zip. `known` is what was found there last time, or null.
    PackEntry scanPack(const QString& path, const PackEntry* known) const;
    /// The next scan reads this file, however its date and size compare.
    void forget(const QString& path) { m_looseLevels.remove(path); }

private:
    LibraryEntry describe(const QString& path, const QString& stamp, const Result<LoadedLevel>& loaded) const;
    void readPack(PackEntry& pack, const PackEntry* known) const;

    const Catalog* m_catalog;
    QHash<QString, LibraryEntry> m_looseLevels;
};

/// Reads a level's file in the library. Another program's level is refused.
Result<LoadedLevel> readOwnLevel(const QString& path, const Catalog& catalog);

} // namespace gridfire
