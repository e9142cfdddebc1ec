#include "gamecore/store/packs/StoredPack.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/zip/ZipReader.h"

#include <QFileInfo>

namespace gridfire {

StoredPack::StoredPack(const QString& path) : m_zipFile(path) {
    const QFileInfo place(path);
    if (place.isDir()) {
        // A pack that has grown too large to export must still open, so that its designer can take something out.
        m_allowance.bytes = FileTree::Allowance::unlimited().bytes;
        m_tree = openFolder(path, m_allowance);
    } else if (m_zipFile.open(QIODevice::ReadOnly)) {
        m_tree = openZip(m_zipFile, m_allowance);
    } else {
        throw FormatError(phrase("Store", "it cannot be read: %1").arg(m_zipFile.errorString()));
    }
    layOut(place.isDir() ? place.fileName() : place.completeBaseName());
}

StoredPack::StoredPack(std::unique_ptr<FileTree> tree, const QString& name) : m_tree(std::move(tree)) {
    layOut(name);
}

void StoredPack::layOut(const QString& name) {
    m_index.emplace(*m_tree);
    const File* manifest = nullptr;
    for (const File& file : m_tree->files()) {
        if (isManifest(file.name, [&] { return m_tree->readUpTo(maxLevelMiB, file); }) &&
            std::exchange(manifest, &file) != nullptr) {
            throw FormatError(phrase("Store", "it holds several packs: import it instead of copying it here"));
        }
    }
    if (manifest != nullptr) {
        m_manifestPath = manifest->name;
        const QByteArray bytes = orRefuse(naming(m_manifestPath, m_tree->readUpTo(maxLevelMiB, *manifest)));
        m_manifest = orRefuse(naming(m_manifestPath, readManifest(bytes)));
    }
    if (foldKeyword(m_manifest.info.name).empty()) {
        m_manifest.info.name = name.toStdString();
    }
    m_folder.emplace(*m_tree, *m_index, folderOf(m_manifestPath));

    std::set<const File*> used{manifest};
    std::vector<PathChange> found;
    for (const QString& listed : std::as_const(m_manifest.levels)) {
        const File* file = m_folder->findListed(listed, m_folder->folder());
        if (file == nullptr || !file->name.startsWith(m_folder->folder())) {
            m_missingLevels.push_back(listed);
            found.push_back({listed, {}});
        } else if (used.insert(file).second) {
            m_levelFiles.push_back(file);
            found.push_back({listed, m_folder->pathOf(*file)});
        }
    }
    m_manifest.info.storyline = withPathsChanged(m_manifest.info.storyline, found);
    std::vector<const File*> others = m_index->below(m_folder->folder());
    std::erase_if(others, [&](const File* file) {
        const QString path = m_folder->pathOf(*file).toLower();
        const bool liesAmongLevels = manifest != nullptr ? path.startsWith("levels/") : !path.startsWith("themes/");
        return used.contains(file) || !liesAmongLevels || !path.endsWith(".json");
    });
    sortNaturally(others);
    std::ranges::copy(others, std::back_inserter(m_levelFiles));
    if (m_levelFiles.size() > maxPackLevels) {
        throw FormatError(tooManyLevels(std::ssize(m_levelFiles)));
    }
    if (m_levelFiles.empty() && manifest == nullptr) {
        throw FormatError(phrase("Store", "there are no levels in it"));
    }
}

Result<LoadedLevel> StoredPack::readLevel(const File& file, const Catalog& catalog) {
    const Result<QByteArray> bytes = m_tree->readUpTo(maxLevelMiB, file);
    Result<LoadedLevel> loaded = bytes ? readLevelJson(*bytes, catalog) : failure(bytes.error());
    if (!loaded && bytes) {
        const Folder nothingBeside{[](const QString& /*path*/) -> Result<QByteArray> { return failure({}); },
                                   [](const QString& /*ending*/) { return QStringList(); }};
        if (const FoundLevel found = readAnyLevel({fileNameOf(file.name), *bytes, nothingBeside}, catalog, {});
            found.content || found.sketch) {
            return failure(notForTheLibrary());
        }
    }
    return loaded;
}

Pack StoredPack::read(const Catalog& catalog, std::vector<Phrase>& failures, const Progress& progress) {
    Pack pack{.info = m_manifest.info, .ledger = m_manifest.ledger};
    PackBuilder builder(pack, catalog);
    for (int done = 0; const File* file : m_levelFiles) {
        reportProgress(progress, done++, static_cast<int>(m_levelFiles.size()));
        const Result<LoadedLevel> loaded = readLevel(*file, catalog);
        Result<LevelText> text = loaded ? LevelText::of(loaded->level, catalog) : failure(loaded.error());
        if (text) {
            builder.add(std::move(*text), m_folder->pathOf(*file));
        } else {
            builder.leaveOut(m_folder->pathOf(*file));
            failures.push_back(inFile(file->name, text.error()));
        }
    }
    builder.carryStoryline();
    pack.numberRepeatedNames();
    for (const File* file : m_folder->themeFiles()) {
        const Result<SharedTheme> theme = m_folder->readTheme(*file);
        if (!theme) {
            failures.push_back(inFile(file->name, theme.error()));
        } else if (!findTheme(pack.themes, (*theme)->name)) {
            pack.themes.push_back(*theme);
        }
    }
    return pack;
}

Phrase notForTheLibrary() {
    return phrase("Store", "it is another program's level: import it instead of copying it here");
}

} // namespace gridfire
