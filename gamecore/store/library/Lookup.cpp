#include "gamecore/store/library/Lookup.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire {
namespace {

/// Returns a text by which packsCalled finds this pack alone.
QString distinctNameOf(const PackEntry& pack, const Library& library) {
    for (const QString& text : {pack.name(), toQString(pack.info.id)}) {
        if (packsCalled(text, library) == std::vector{&pack}) {
            return text;
        }
    }
    return pack.fileName() + '/';
}

} // namespace

Result<const LibraryEntry*> findEntry(const QString& text, const Library& library) {
    if (const LibraryEntry* entry = library.findByName(text)) {
        return entry;
    }
    std::vector<const LibraryEntry*> found;
    const auto lookIn = [&](const PackEntry& pack, const QString& name) {
        if (const LibraryEntry* level = pack.findLevel(name)) {
            found.push_back(level);
        }
    };
    // Either name may itself hold a slash.
    for (qsizetype slash = text.indexOf('/'); slash >= 0; slash = text.indexOf('/', slash + 1)) {
        for (const PackEntry* pack : packsCalled(text.left(slash), library)) {
            lookIn(*pack, text.mid(slash + 1));
        }
    }
    for (const PackEntry& pack : library.packs()) {
        // A pack of the user's hides a built-in one of its name, but not the levels of that.
        if (found.empty() && pack.isBuiltIn && text.startsWith(pack.name() + '/')) {
            lookIn(pack, text.mid(pack.name().size() + 1));
        }
    }
    for (const PackEntry& pack : found.empty() ? std::span(library.packs()) : std::span<const PackEntry>()) {
        lookIn(pack, text);
    }
    if (const auto builtIn = std::ranges::find_if(found, &LibraryEntry::isBuiltIn);
        builtIn != found.end() && (*builtIn)->name == text) {
        return *builtIn;
    }
    if (found.size() <= 1) {
        return found.empty() ? nullptr : found.front();
    }
    QStringList choices;
    for (const LibraryEntry* level : found) {
        choices.push_back(distinctNameOf(*library.findPack(level->packPath), library) + '/' + level->name);
    }
    return failure(ambiguousName(text, choices));
}

Result<NamedLevel> findLevel(const QString& text, Library& library) {
    const QFileInfo file(text);
    const LibraryEntry* entry = nullptr;
    if (!file.exists() || file.isDir()) {
        library.refresh();
        const Result<const LibraryEntry*> found = findEntry(text, library);
        if (!found) {
            return failure(found.error());
        }
        // The path that `list` gives for the level of a zipped pack is that of no file.
        entry = *found != nullptr ? *found : library.findByPath(text);
    }
    if (entry == nullptr && !file.exists()) {
        return failure(
            inFile(text, phrase("Store", "there is no such file, and no level with this name in the library")));
    }
    Result<LoadedLevel> loaded = entry != nullptr ? library.load(*entry) : readLevel(text, library.catalog());
    if (!loaded) {
        return failure(loaded.error());
    }
    return NamedLevel{std::move(*loaded), entry != nullptr ? entry->path : text};
}

std::vector<const PackEntry*> packsCalled(const QString& text, const Library& library) {
    const std::array<std::function<bool(const PackEntry&)>, 3> tests{
        [&](const PackEntry& pack) { return pack.name() == text; },
        [&](const PackEntry& pack) { return !text.isEmpty() && toQString(pack.info.id) == text; },
        [&](const PackEntry& pack) { return pack.fileName() == text || pack.fileName() + '/' == text; }};
    std::vector<const PackEntry*> found;
    for (const auto& fits : tests) {
        for (const PackEntry& pack : library.packs()) {
            if (fits(pack) && (found.empty() || !pack.isBuiltIn)) {
                found.push_back(&pack);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

Result<const PackEntry*> findPackCalled(const QString& text, const Library& library) {
    const std::vector<const PackEntry*> found = packsCalled(text, library);
    if (found.empty()) {
        return failure(phrase("Store", "the library has no pack named \"%1\"").arg(text));
    }
    if (found.size() == 1) {
        const std::optional<Phrase>& damage = found.front()->damage;
        return damage ? failure(*damage) : Result<const PackEntry*>(found.front());
    }
    QStringList choices;
    for (const PackEntry* pack : found) {
        choices.push_back(distinctNameOf(*pack, library));
    }
    return failure(ambiguousName(text, choices));
}

QString freePackName(const QString& wanted, const Library& library) {
    return freeName(wanted, [&](const QString& name) { return !packsCalled(name, library).empty(); });
}

QString libraryPathOf(const QString& path, const Library& library) {
    if (path.isEmpty() || path.startsWith(":/")) {
        return path;
    }
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    // The file itself may be a link that the user has put into the library, so only its folder is resolved.
    const QString resolved = file.dir().canonicalPath() + '/' + file.fileName();
    for (const QString& folder : {library.levelsFolder(), library.packsFolder()}) {
        if (const QString real = QDir(folder).canonicalPath(); !real.isEmpty() && resolved.startsWith(real + '/')) {
            return folder + resolved.mid(real.size());
        }
    }
    return file.filePath();
}

Phrase ambiguousName(const QString& text, const QStringList& choices) {
    return phrase("Store", "\"%1\" could mean any of these: %2").arg(text).arg('"' + choices.join("\", \"") + '"');
}

} // namespace gridfire
