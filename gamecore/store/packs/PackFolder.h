#pragma once

#include "gamecore/store/packs/FileIndex.h"
#include "gamecore/store/packs/Manifest.h"

namespace gridfire {

/// It compares folder by folder, and a name before its ending, so that "Yard.json" comes before "Yard 2.json".
void sortNaturally(std::vector<const FileTree::File*>& files);

/// The files of one pack within a zip or a folder, wherever the person who zipped it has left them.
class PackFolder {
public:
    using File = FileTree::File;

    /// `folder` is that of the manifest: it is empty, or ends with a slash. The tree and its index must outlive this.
    PackFolder(FileTree& tree, const FileIndex& index, QString folder)
        : m_tree(tree), m_index(index), m_folder(std::move(folder)) {}

    const QString& folder() const { return m_folder; }
    /// Returns the file's path from the manifest's folder. A file that lies elsewhere keeps its own.
    QString pathOf(const File& file) const;
    /// Returns the level that the manifest lists under this path, or null. It may be anywhere below `reach`.
    const File* findListed(const QString& listed, const QString& reach) const;

    /// Returns the theme.json of each theme.
    std::vector<const File*> themeFiles() const;
    /// Returns null if no theme has this name.
    const File* findThemeFile(const std::string& name) const;
    /// Errors give the cause; the caller adds the file.
    Result<SharedTheme> readTheme(const File& themeFile) const;
    /// Returns the theme.json of the theme with this name, and the pictures that it uses.
    std::vector<const File*> filesOfTheme(const std::string& name) const;
    /// Returns an empty theme if none has this name, or if it cannot be read.
    SharedTheme findTheme(const std::string& name) const;

private:
    /// Adds each picture that it reads to `used`.
    Result<SharedTheme> readTheme(const File& themeFile, std::vector<const File*>& used) const;

    FileTree& m_tree;
    const FileIndex& m_index;
    QString m_folder;
};

/// Returns the name of the theme that this theme.json describes.
QString themeNameOf(const FileTree::File& themeFile);

/// Returns the theme with this name of the pack in whose folder a level's file lies. It is empty if there is none.
SharedTheme findThemeBeside(const QString& levelPath, const std::string& name);

} // namespace gridfire
