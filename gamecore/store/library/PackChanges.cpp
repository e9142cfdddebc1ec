#include "gamecore/store/library/PackChanges.h"

#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/OwnPacks.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QFileInfo>

namespace gridfire {
namespace {

void requireName(const PackInfo& info) {
    if (foldKeyword(info.name).empty()) {
        throw FormatError(phrase("Store", "a pack needs a name"));
    }
}

QString addOwnPack(LibraryWriter& writer, Pack pack) {
    requireName(pack.info);
    pack.info.id = pack.info.id.empty() ? newPackId() : pack.info.id;
    pack.numberRepeatedNames();
    QString path = writer.newPackPath(pack.info);
    writer.changePack(path).setPack({}, pack, writer.library().catalog());
    orRefuse(addOwnPackId(writer.library().root(), pack.info.id));
    return path;
}

Pack requireLoadedPack(const Library& library, const QString& path) {
    const PackEntry* entry = library.findPack(path);
    std::vector<Phrase> leftOut;
    return orRefuse(entry != nullptr ? loadPack(*entry, library.catalog(), leftOut)
                                     : failure(inFile(path, phrase("Store", "the library has no such pack any more"))));
}

Result<QString> changeManifest(Library& library, const QString& path,
                               const std::function<void(Manifest&, const PackEntry&)>& change) {
    return changePack(library, path, [&](LibraryWriter& writer, const PackEntry& pack) {
        Manifest manifest = pack.manifest();
        change(manifest, pack);
        if (manifest != pack.manifest()) {
            writer.changePack(pack.path).setManifest(manifest);
        }
        return pack.path;
    });
}

/// Returns the path of the folder.
QString unzipInto(LibraryWriter& writer, const QString& zipPath) {
    Pack pack = requireLoadedPack(writer.library(), zipPath);
    pack.ledger.published = pack.ledger.published.empty() ? pack.fingerprints() : pack.ledger.published;
    orRefuse(keepCopyOf(zipPath));
    QString path = writer.newPackPath(pack.info);
    writer.changePack(path).setPack({}, pack, writer.library().catalog());
    writer.replaceZip(zipPath, path);
    return path;
}

} // namespace

Result<QString> createPack(Library& library, PackInfo info, const std::vector<Level>& levels) {
    return changeLibrary(library, Version::Cause::Save, [&](LibraryWriter& writer) {
        Pack pack{std::move(info)};
        PackBuilder builder(pack, library.catalog());
        for (const Level& level : levels) {
            orRefuse(builder.add(level));
        }
        return addOwnPack(writer, std::move(pack));
    });
}

Result<QString> duplicatePack(Library& library, const QString& path, const QString& name) {
    return changeLibrary(library, Version::Cause::Save, [&](LibraryWriter& writer) {
        Pack pack = requireLoadedPack(library, path);
        pack.info.name = name.toStdString();
        pack.info.id.clear();
        pack.info.revision = 1;
        pack.ledger = {};
        return addOwnPack(writer, std::move(pack));
    });
}

Result<QString> describePack(Library& library, const QString& path, const PackInfo& info) {
    return changeManifest(library, path, [&](Manifest& manifest, const PackEntry& /*pack*/) {
        requireName(info);
        manifest.info.name = info.name;
        manifest.info.author = info.author;
        manifest.info.description = info.description;
        manifest.info.play = info.play;
    });
}

Result<QString> reorderPack(Library& library, const QString& path, QStringList levelPaths) {
    levelPaths.push_front(path);
    if (const Result<> unzipped = QFileInfo(path).isDir() ? Result<>() : unzipPacks(library, levelPaths); !unzipped) {
        return failure(unzipped.error());
    }
    return changeManifest(library, levelPaths.front(), [&](Manifest& manifest, const PackEntry& pack) {
        QHash<QString, qsizetype> places;
        for (qsizetype place = 0; place < levelPaths.size(); ++place) {
            places.insert(levelPaths[place], place);
        }
        std::ranges::stable_sort(manifest.levels, {}, [&](const QString& listed) {
            return places.value(pack.path + '/' + pack.innerFolder() + listed, levelPaths.size());
        });
        manifest.info.storyline = withOrderChanged(manifest.info.storyline, pack.manifest().levels, manifest.levels);
    });
}

Result<QString> changeStoryline(Library& library, const QString& path,
                                const std::function<void(Storyline&, const QStringList&)>& change) {
    return changeManifest(library, path, [&](Manifest& manifest, const PackEntry& /*pack*/) {
        change(manifest.info.storyline, manifest.levels);
        // What could not be read back must not be written.
        const Manifest readBack = orRefuse(readManifest(writeManifest({{.storyline = manifest.info.storyline}})));
        if (!readBack.faults.empty()) {
            throw FormatError(readBack.faults.front());
        }
    });
}

Result<QString> saveTheme(Library& library, const QString& path, const SharedTheme& theme) {
    return changePack(library, path, [&](LibraryWriter& writer, const PackEntry& pack) {
        // What could not be read back must not be written.
        const Folder noPictures{[](const QString& /*path*/) -> Result<QByteArray> { return failure({}); }};
        orRefuse(readPackTheme(toQString(theme->name), filesOf(*theme).at(themeFileName), noPictures));
        if (findTheme(Library::themesOf(pack), theme->name) != theme) {
            writer.changePack(pack.path).setTheme(theme);
        }
        return pack.path;
    });
}

Result<QString> deleteTheme(Library& library, const QString& path, const std::string& name) {
    return changePack(library, path, [&](LibraryWriter& writer, const PackEntry& pack) {
        writer.changePack(pack.path).removeTheme(name);
        return pack.path;
    });
}

Result<> deletePack(Library& library, const QString& path) {
    // The history holds only folders. Of a zip that cannot be unzipped, a copy is kept instead.
    const QString target = unzipPack(library, path).value_or(path);
    return changeLibrary(library, Version::Cause::Deletion, [&](LibraryWriter& writer) {
        const PackEntry* pack = library.findPack(target);
        writer.removePack(pack != nullptr && !pack->isBuiltIn ? *pack : requireEditablePack(library, target));
    });
}

Result<QString> unzipPack(Library& library, const QString& path) {
    QStringList paths{path};
    const Result<> unzipped = unzipPacks(library, paths);
    return unzipped ? Result<QString>(paths.front()) : failure(unzipped.error());
}

Result<> unzipPacks(Library& library, QStringList& paths) {
    library.refresh();
    for (const QString& each : std::as_const(paths)) {
        const PackEntry* found = library.packOf(each + '/');
        if (found == nullptr || !found->isZipped) {
            continue;
        }
        const PackEntry zip = *found;
        const Result<QString> folder = changeLibrary(
            library, Version::Cause::Save, [&](LibraryWriter& writer) { return unzipInto(writer, zip.path); });
        if (!folder) {
            return failure(folder.error());
        }
        QHash<QString, QString> newPaths{{zip.path, *folder}};
        for (const LibraryEntry& level : zip.levels) {
            newPaths.insert(level.path, *folder + '/' + levelKeyOf(zip.listedPathOf(level)));
        }
        std::ranges::transform(paths, paths.begin(), [&](const QString& path) { return newPaths.value(path, path); });
        return unzipPacks(library, paths);
    }
    return {};
}

Result<QString> changePack(Library& library, const QString& path,
                           const std::function<QString(LibraryWriter&, const PackEntry&)>& work) {
    // Looking for a zip refreshes the library, which the writer does anyway.
    const Result<QString> folder = QFileInfo(path).isDir() ? path : unzipPack(library, path);
    if (!folder) {
        return folder;
    }
    return changeLibrary(library, Version::Cause::Save,
                         [&](LibraryWriter& writer) { return work(writer, requireEditablePack(library, *folder)); });
}

} // namespace gridfire
