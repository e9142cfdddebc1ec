#include "gamecore/store/library/ComposedPack.h"

#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/OwnPacks.h"
#include "gamecore/store/library/PackChanges.h"

namespace gridfire {

Result<QString> adoptComposedPack(Library& library) {
    UserSettings settings;
    settings.beginGroup("pack");
    if (settings.childKeys().isEmpty()) {
        return QString();
    }
    // The id is stored first, so that a program that is killed on the way does not make the pack twice.
    if (!settings.contains("id")) {
        settings.setValue("id", toQString(newPackId()));
    }
    if (const Result<> stored = settings.store(); !stored) {
        return failure(stored.error());
    }
    const auto textOf = [&](const char* key) { return settings.value(key).toString().trimmed().toStdString(); };
    PackInfo info{textOf("name"), textOf("author"), textOf("description"), textOf("id")};

    library.refresh();
    std::vector<Level> levels;
    for (const QString& path : settings.value("levels").toStringList()) {
        // The user's folders may have moved since.
        const LibraryEntry* entry =
            library.findByPath(path.startsWith(':') ? path : library.levelsFolder() + '/' + path.section('/', -1));
        if (Result<LoadedLevel> loaded = entry != nullptr ? library.load(*entry) : failure({})) {
            levels.push_back(std::move(loaded->level));
        }
    }
    const bool isEmpty = levels.empty() && info.name.empty() && info.description.empty();
    const bool isAdopted =
        std::ranges::any_of(library.packs(), [&](const PackEntry& pack) { return pack.info.id == info.id; });
    if (info.name.empty()) {
        info.name = levels.empty() ? translate(phrase("Store", "My pack")).toStdString() : levels.front().name;
    }
    Result<QString> path = isEmpty || isAdopted ? QString() : createPack(library, info, levels);
    if (path) {
        settings.remove("");
    }
    return path;
}

} // namespace gridfire
