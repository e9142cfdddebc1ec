#include "gamecore/store/library/LevelChanges.h"

#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QFileInfo>

namespace gridfire {
namespace {

/// Returns the level as this pack is to store it, and has the pack take in its theme if it lacks that.
LevelText withThemeIn(FileChanges& changes, const Level& level, const Catalog& catalog) {
    Pack pack;
    if (level.packTheme) {
        pack.themes = Library::themesOf(*changes.pack());
    }
    const std::size_t themesBefore = pack.themes.size();
    orRefuse(PackBuilder(pack, catalog).add(level));
    if (pack.themes.size() > themesBefore) {
        changes.setTheme(pack.themes.back());
    }
    return pack.levels.front().text;
}

Result<LoadedLevel> loadLevelAt(const Library& library, const QString& path) {
    const LibraryEntry* entry = library.findByPath(path);
    return entry != nullptr ? library.load(*entry) : failure(inFile(path, phrase("Store", "there is no such file")));
}

Phrase builtInLevelIsFixed() {
    return phrase("Store", "a built-in level cannot be changed: duplicate it first");
}

} // namespace

Result<QString> storeLevel(Library& library, const Level& level, const QString& path) {
    return changeLibrary(library, Version::Cause::Save, [&](LibraryWriter& writer) {
        orRefuse(library.checkNameIsFree(toQString(level.name), path));
        const LevelText text = orRefuse(LevelText::of(level, library.catalog()));
        const bool isUnchanged = !path.isEmpty() && readFile(path, maxLevelMiB) == text.json();
        if (path.isEmpty() || QFileInfo(path).path() == library.levelsFolder()) {
            QString target = path.isEmpty() ? writer.newLevelPath(text.name) : path;
            if (!isUnchanged) {
                writer.setLevel(target, contentOf(text));
            }
            return target;
        }
        const PackEntry* holder = library.packOf(path);
        const PackEntry& pack = requireEditablePack(library, holder != nullptr ? holder->path : path);
        if (!isUnchanged) {
            writer.changePack(pack.path).setFile(path.mid(pack.path.size() + 1), contentOf(text));
        }
        // An editor may hold an older version of the theme, which must not replace the pack's.
        if (level.packTheme && StoredPack(pack.path).folder().findThemeFile(level.packTheme->name) == nullptr) {
            writer.changePack(pack.path).setTheme(level.packTheme);
        }
        return QString(path);
    });
}

Result<QString> addToPack(Library& library, const QString& packPath, const Level& level, const QString& afterPath) {
    return changePack(library, packPath, [&](LibraryWriter& writer, const PackEntry& pack) {
        orRefuse(library.checkNameIsFree(toQString(level.name), {}, pack.path));
        FileChanges& changes = writer.changePack(pack.path);
        const QString listed = writer.newListedPath(pack, toQString(level.name));
        changes.setLevel(listed, contentOf(withThemeIn(changes, level, library.catalog())));
        Manifest manifest = pack.manifest();
        const auto after = std::ranges::find(pack.levels, afterPath, &LibraryEntry::path);
        manifest.levels.insert(std::min(after - pack.levels.begin() + 1, std::ssize(pack.levels)), listed);
        changes.setManifest(manifest);
        return QString(pack.path + '/' + pack.innerFolder() + listed);
    });
}

Result<QString> appendToPack(Library& library, const QString& packPath, const std::vector<Level>& levels) {
    return changePack(library, packPath, [&](LibraryWriter& writer, const PackEntry& pack) {
        const Pack before = outlineOf(pack);
        Pack after = before;
        PackBuilder builder(after, library.catalog());
        // Friends and the history would take a level with the path of a removed one for a new version of that.
        for (const QString& key : std::views::keys(pack.ledger.published)) {
            builder.reserve(key);
        }
        for (const Version& version : writer.history().versions()) {
            if (version.subject.pack == pack.fileName() && !version.subject.isPack()) {
                builder.reserve(version.subject.file.mid(pack.innerFolder().size()));
            }
        }
        for (const Level& level : levels) {
            orRefuse(builder.add(level));
        }
        after.numberRepeatedNames();
        writer.changePack(pack.path).setPack(before, after, library.catalog());
        return pack.path;
    });
}

Result<QString> duplicateLevel(Library& library, const QString& path) {
    const Result<QString> original = unzipPack(library, path);
    Result<LoadedLevel> loaded = original ? loadLevelAt(library, *original) : failure(original.error());
    if (!loaded) {
        return failure(loaded.error());
    }
    const LibraryEntry entry = *library.findByPath(*original);
    const QString packPath = entry.isBuiltIn ? QString() : entry.packPath;
    loaded->level.name = library.freeName(entry.name, packPath).toStdString();
    return packPath.isEmpty() ? storeLevel(library, loaded->level)
                              : addToPack(library, packPath, loaded->level, entry.path);
}

Result<QString> renameLevel(Library& library, const QString& path, const QString& name) {
    const Result<QString> editable = path.startsWith(':') ? failure(builtInLevelIsFixed()) : unzipPack(library, path);
    Result<LoadedLevel> loaded = editable ? loadLevelAt(library, *editable) : failure(editable.error());
    if (!loaded) {
        return failure(loaded.error());
    }
    loaded->level.name = name.toStdString();
    // The file keeps its name, so that friends know the level again, and an editor that has it open stays right.
    return storeLevel(library, loaded->level, *editable);
}

Result<> deleteLevels(Library& library, QStringList paths) {
    if (const Result<> unzipped = unzipPacks(library, paths); !unzipped) {
        return unzipped;
    }
    return changeLibrary(library, Version::Cause::Deletion, [&](LibraryWriter& writer) {
        std::map<QString, Manifest> manifests;
        paths.removeDuplicates();
        for (const QString& path : std::as_const(paths)) {
            const LibraryEntry* level = library.findByPath(path);
            if (level == nullptr) {
                continue;
            }
            if (level->isBuiltIn) {
                throw FormatError(builtInLevelIsFixed());
            }
            if (level->isLoose()) {
                writer.setLevel(path, {});
                continue;
            }
            const PackEntry& pack = requireEditablePack(library, level->packPath);
            if (!manifests.contains(pack.path)) {
                manifests[pack.path] = pack.manifest();
            }
            manifests[pack.path].levels.removeAll(pack.listedPathOf(*level));
            writer.changePack(pack.path).setLevel(pack.listedPathOf(*level), {});
        }
        for (auto& [packPath, manifest] : manifests) {
            const QSet<QString> kept(manifest.levels.begin(), manifest.levels.end());
            std::vector<PathChange> changes;
            for (const Manifest before = library.findPack(packPath)->manifest();
                 const QString& listed : before.levels) {
                changes.push_back({listed, kept.contains(listed) ? listed : QString()});
            }
            manifest.info.storyline = withPathsChanged(manifest.info.storyline, changes);
            writer.changePack(packPath).setManifest(manifest);
        }
    });
}

} // namespace gridfire
