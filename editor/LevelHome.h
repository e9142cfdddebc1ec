#pragma once

#include "gamecore/store/Library.h"

namespace gridfire {

/// Where an edited level is saved: back to the file that it came from, or else into the library.
class LevelHome {
public:
    /// `path` is empty for a new level. A built-in level, or one from a pack, has no home yet either.
    LevelHome(Library library, const QString& path);

    /// Empty until the level is first saved.
    const QString& path() const { return m_path; }
    bool isInLibrary() const;
    Library& library() { return m_library; }

    /// Whether saving would be refused for the level's name, with that as the error.
    Result<> checkName(const Level& level, bool asNewLevel);

    /// Whether an import or another program has put something else in the file since it was opened or saved here.
    bool wasChangedElsewhere() const;

    Result<> save(const Level& level);
    /// A new file in the library, which is the home from then on.
    Result<> saveAsNew(const Level& level);

private:
    Result<> saveToLibrary(const Level& level, const QString& path);

    QByteArray bytesOnDisk() const;

    Library m_library;
    QString m_path;
    QByteArray m_knownBytes;
};

} // namespace gridfire
