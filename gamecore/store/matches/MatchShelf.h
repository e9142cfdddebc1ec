#pragma once

#include "gamecore/store/matches/MatchFile.h"

namespace gridfire {

/// The user's saves, or their replays: the files of one folder.
class MatchShelf {
public:
    struct Entry {
        QString path;
        /// Or why the file cannot be read.
        Result<MatchSummary> summary;
    };

    explicit MatchShelf(MatchFileKind kind);

    MatchFileKind kind() const { return m_kind; }

    /// Newest first; broken files last.
    std::vector<Entry> entries() const;

    /// The path for a file that is new, and whose folder exists.
    Result<QString> newPath() const;
    /// The same, for one that the program keeps of its own accord.
    Result<QString> newAutomaticPath() const;
    /// The same, for an automatic save of a match in which no step has been played.
    Result<QString> newUnplayedPath() const;

    /// The automatic files, newest first. This reads none of them.
    QStringList automaticPaths() const;
    /// Those among them in which no step has been played.
    QStringList unplayedPaths() const;
    /// Removes the automatic files but for the newest `count`.
    void prune(int count) const;

    /// A file that the user has named is no longer automatic, and so is never pruned. Gives its path.
    Result<QString> rename(const QString& path, const QString& name) const;

private:
    Result<QString> numberedPath(const QString& prefix, const QString& suffix = {}) const;
    QStringList pathsLike(const QString& prefix) const;

    MatchFileKind m_kind;
    QString m_folder;
};

} // namespace gridfire
