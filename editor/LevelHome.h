#pragma once

#include "gamecore/store/library/Library.h"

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
    const Library& library() const { return m_library; }

    /// Whether saving would be refused for the level's name, with that as the error.
    Result<> checkName(const Level& level, bool asNewLevel);

    /// Whether an import or another program has put something else in the file since it was opened or saved here.
    bool wasChangedElsewhere() const;

    /// Of the file's bytes: as they were when it was opened or saved here, and as they are. Empty for no file.
    const QByteArray& knownDigest() const { return m_knownDigest; }
    QByteArray digestOnDisk() const;
    void assumeDigest(const QByteArray& digest) { m_knownDigest = digest; }

    /// What the file holds now, which must be a level of this game.
    Result<LoadedLevel> read(const std::string& game) const;

    /// If something else has changed the file, a copy of that version is kept.
    Result<> save(const Level& level);
    /// A new file in the library, which is the home from then on.
    Result<> saveAsNew(const Level& level);

private:
    Result<> saveToLibrary(const Level& level, const QString& path);

    Library m_library;
    QString m_path;
    QByteArray m_knownDigest;
};

} // namespace gridfire
