#pragma once

#include "gamecore/store/library/Library.h"

#include <QFileInfo>

namespace gridfire {

/// The file that an edited level is saved to: the one that it came from, or else a new one in the library.
class DocumentFile {
public:
    /// `path` is empty for a new level. A built-in level, or one from a pack's file, has no file yet either.
    /// The library must outlive this.
    DocumentFile(Library& library, const QString& path);

    /// Empty until the level is first saved.
    const QString& path() const { return m_path; }
    bool isInLibrary() const {
        return m_path.isEmpty() || QFileInfo(m_path).path() == m_library.levelsFolder() ||
               m_path.startsWith(m_library.packsFolder() + '/');
    }
    /// It is empty unless the level is in a pack of the library.
    QString packPath() const;
    Library& library() { return m_library; }
    const Library& library() const { return m_library; }

    /// The level's name, changed if need be so that no other of its pack, or no loose one, has it.
    QString freeNameFor(const Level& level);
    /// Fails if saving would be refused because another level in the library has this one's name.
    Result<> checkName(const Level& level);

    /// Whether an import or another program has put something else in the file since it was opened or saved here.
    bool wasChangedElsewhere() const;

    /// The digest of the file when it was last opened or saved here. A missing file's digest is empty.
    const QByteArray& knownDigest() const { return m_knownDigest; }
    QByteArray digestOnDisk() const;
    void setKnownDigest(const QByteArray& digest) { m_knownDigest = digest; }

    /// What the file holds now, which must be a level of this game, with its pack's theme.
    Result<LoadedLevel> read(const std::string& game) const;

    /// In the library, the history keeps what is replaced, and a level whose pack is gone becomes a loose one. Of any
    /// other file, a copy is kept if something else has changed it.
    Result<> save(const Level& level);
    /// Saves to a new file in the level's pack, or else among the loose levels. That is its file from then on.
    Result<> saveAsNew(const Level& level);

private:
    /// It is empty if the level needs a new file.
    QString placeInLibrary() const;
    Result<> adopt(const Result<QString>& saved);

    Library& m_library;
    QString m_path;
    QByteArray m_knownDigest;
};

} // namespace gridfire
