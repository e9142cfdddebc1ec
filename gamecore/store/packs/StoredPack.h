#pragma once

#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/packs/PackFolder.h"

#include <QFile>

namespace gridfire {

/// A folder or a zip that holds one pack of Gridfire's own levels, as the library and its history keep them. Without a
/// manifest, it is a pack of all its levels. What spoils the whole pack throws a FormatError.
class StoredPack {
public:
    using File = FileTree::File;

    explicit StoredPack(const QString& path);
    /// The pack has this name if its manifest gives none.
    StoredPack(std::unique_ptr<FileTree> tree, const QString& name);

    FileTree& tree() { return *m_tree; }
    const PackFolder& folder() const { return *m_folder; }
    const Manifest& manifest() const { return m_manifest; }
    /// Returns the path of the manifest within the tree, whether or not there is one.
    const QString& manifestPath() const { return m_manifestPath; }
    /// The levels that the manifest lists come first, and then those that were only copied in.
    const std::vector<const File*>& levelFiles() const { return m_levelFiles; }
    /// Returns the paths that the manifest lists in vain.
    const QStringList& missingLevels() const { return m_missingLevels; }

    /// The level does not have its theme yet. Errors give the cause; the caller adds the file.
    Result<LoadedLevel> readLevel(const File& file, const Catalog& catalog);
    /// Leaves out what cannot be read, and adds a message for each such file to `failures`.
    Pack read(const Catalog& catalog, std::vector<Phrase>& failures, const Progress& progress = {});

private:
    void layOut(const QString& name);

    QFile m_zipFile;
    FileTree::Allowance m_allowance;
    std::unique_ptr<FileTree> m_tree;
    std::optional<FileIndex> m_index;
    std::optional<PackFolder> m_folder;
    Manifest m_manifest;
    QString m_manifestPath = manifestName;
    std::vector<const File*> m_levelFiles;
    QStringList m_missingLevels;
};

/// The library saves over its files, and that must not happen to another program's level. Returns the message for one.
Phrase notForTheLibrary();

} // namespace gridfire
