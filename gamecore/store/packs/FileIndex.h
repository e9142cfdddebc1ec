#pragma once

#include "gamecore/store/packs/FileTree.h"

#include <map>

namespace gridfire {

/// Finds the files of a tree by the paths that other files give for them. A path that was typed on Windows or macOS
/// works there whatever its letter case, so it works here too.
class FileIndex {
public:
    using File = FileTree::File;

    explicit FileIndex(const FileTree& tree);

    /// Null if there is no such file. One whose name has the same letter case is preferred.
    const File* find(const QString& path) const;
    /// The only file below `folder` whose path ends in this one, or else the only one that has its file name. Null if
    /// there is none, or several.
    const File* findBelow(const QString& folder, const QString& path) const;
    /// All the files below this folder, which ends with a slash unless it is empty.
    std::vector<const File*> below(const QString& folder) const;
    /// The names of the files that lie directly in `folder` and have this ending.
    QStringList list(const QString& folder, const QString& ending) const;

private:
    struct Keyed {
        QString key;
        const File* file;
    };

    /// Both have keys without letter case.
    std::multimap<QString, const File*> m_byPath;
    std::multimap<QString, Keyed> m_byFileName;
};

/// "b.json" of "a/b.json".
QString fileNameOf(const QString& path);
/// "a/" of "a/b.json"; empty for a file at the root.
QString folderOf(const QString& path);

} // namespace gridfire
