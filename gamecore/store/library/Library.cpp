#include "gamecore/store/library/Library.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/FileBatch.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/text/Translate.h"

#include <QDateTime>
#include <QDir>

namespace gridfire {
namespace {

QFileInfoList levelFilesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
}

/// The library saves over its files, which must not happen to another program's.
Result<LoadedLevel> readOwnLevel(const QString& path, const Catalog& catalog) {
    FoundLevel found = findOnlyLevel(path, catalog);
    if (found.sketch || (found.content && found.content->isForeign)) {
        return failure(
            inFile(path, phrase("Store", "it is another program's level: import it instead of copying it here")));
    }
    return std::move(found.content);
}

} // namespace

QString numberedName(const QString& name, int number) {
    return name + " (" + QString::number(number) + ')';
}

Library::Library(const Catalog& catalog, QString folder) : m_catalog(&catalog), m_folder(std::move(folder)) {}

LibraryEntry Library::readEntry(const QString& path, bool isBuiltIn, const QString& stamp) const {
    const Result<LoadedLevel> loaded = readOwnLevel(path, *m_catalog);
    if (!loaded) {
        return {.name = QFileInfo(path).fileName(),
                .path = path,
                .isBuiltIn = isBuiltIn,
                .damage = loaded.error(),
                .stamp = stamp};
    }
    const Level& level = loaded->level;
    return {.name = toQString(level.name),
            .path = path,
            .isBuiltIn = isBuiltIn,
            .game = level.game,
            .author = toQString(level.author),
            .description = toQString(level.description),
            .size = level.terrain.size(),
            .seats = m_catalog->gameOf(level).seatsOn(level),
            .role = roleOf(level, m_catalog->gameOf(level).info()),
            .stamp = stamp};
}

void Library::refresh() {
    const QHash<QString, LibraryEntry> known = std::exchange(m_read, {});
    const auto readFolder = [&](const QString& folder, bool isBuiltIn, std::vector<LibraryEntry>& entries) {
        for (const QFileInfo& file : levelFilesIn(folder)) {
            const QString path = file.filePath();
            const QString stamp =
                QString::number(file.lastModified().toMSecsSinceEpoch()) + ':' + QString::number(file.size());
            const auto before = known.find(path);
            entries.push_back(before != known.end() && before->stamp == stamp ? *before
                                                                              : readEntry(path, isBuiltIn, stamp));
            m_read.insert(path, entries.back());
        }
    };
    std::vector<LibraryEntry> builtIn;
    std::vector<LibraryEntry> own;
    for (const Game* game : m_catalog->games()) {
        readFolder(":/levels/" + toQString(game->info().id), true, builtIn);
    }
    readFolder(m_folder, false, own);
    index(std::move(builtIn), std::move(own));
}

/// A file that was copied in, or a built-in level of a later version, can repeat a name. Such a level is listed under
/// a numbered name, so that none is hidden.
void Library::index(std::vector<LibraryEntry> builtIn, std::vector<LibraryEntry> own) {
    QHash<QString, int> lastNumbers;
    for (const LibraryEntry& entry : builtIn) {
        lastNumbers.insert(entry.name, 1);
    }
    std::vector<LibraryEntry*> repeated;
    for (LibraryEntry& entry : own) {
        if (lastNumbers.contains(entry.name)) {
            repeated.push_back(&entry);
        }
        lastNumbers.insert(entry.name, 1);
    }
    for (LibraryEntry* entry : repeated) {
        const QString wanted = entry->name;
        while (lastNumbers.contains(entry->name)) {
            entry->name = numberedName(wanted, ++lastNumbers[wanted]);
        }
        lastNumbers.insert(entry->name, 1);
    }
    const QCollator order = naturalOrder();
    std::ranges::stable_sort(own, std::cref(order), &LibraryEntry::name);
    m_entries = std::move(own);
    std::ranges::move(builtIn, std::back_inserter(m_entries));
    m_indexByName.clear();
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        m_indexByName.insert(m_entries[place].name, place);
    }
}

const LibraryEntry* Library::findByName(const QString& name) const {
    const auto found = m_indexByName.find(name);
    return found == m_indexByName.end() ? nullptr : &m_entries[*found];
}

const LibraryEntry* Library::findByPath(const QString& path) const {
    const auto found = std::ranges::find(m_entries, path, &LibraryEntry::path);
    return found == m_entries.end() ? nullptr : &*found;
}

QString Library::freeName(const QString& wanted) const {
    QString name = wanted;
    for (int number = 2; m_indexByName.contains(name); ++number) {
        name = numberedName(wanted, number);
    }
    return name;
}

Result<> Library::checkNameIsFree(const QString& name, const QString& ownPath) const {
    if (name.trimmed().isEmpty()) {
        return failure(phrase("Store", "a level needs a name"));
    }
    if (const LibraryEntry* other = findByName(name); other != nullptr && other->path != ownPath) {
        return failure(phrase("Store", "the library already has a level named \"%1\"").arg(name));
    }
    return {};
}

Result<LoadedLevel> Library::load(const LibraryEntry& entry) const {
    Result<LoadedLevel> loaded = readOwnLevel(entry.path, *m_catalog);
    if (const QString written = m_read.value(entry.path).name; loaded && toQString(loaded->level.name) == written) {
        loaded->level.name = entry.name.toStdString();
    }
    return loaded;
}

Result<QString> Library::save(const Level& level, const QString& path) {
    const Result<QStringList> paths = change([&]() -> Result<std::vector<Write>> {
        if (const Result<> free = checkNameIsFree(toQString(level.name), path); !free) {
            return failure(free.error());
        }
        return std::vector<Write>{{&level, toQString(level.name), path}};
    });
    return paths ? Result<QString>(paths->front()) : failure(paths.error());
}

Result<QString> Library::duplicate(const LibraryEntry& entry) {
    Result<LoadedLevel> loaded = load(entry);
    if (!loaded) {
        return failure(loaded.error());
    }
    loaded->level.name = freeName(entry.name).toStdString();
    return save(loaded->level);
}

Result<QString> Library::rename(const LibraryEntry& entry, const QString& name) {
    Result<LoadedLevel> loaded =
        entry.isBuiltIn ? failure(phrase("Store", "a built-in level cannot be changed: duplicate it first"))
                        : load(entry);
    if (!loaded) {
        return failure(loaded.error());
    }
    loaded->level.name = name.toStdString();
    // The file keeps its name: one write is atomic, and an editor that has it open stays right. The path is copied
    // because saving replaces the entries.
    return save(loaded->level, QString(entry.path));
}

Result<QStringList> Library::change(const std::function<Result<std::vector<Write>>()>& plan, const Progress& progress) {
    if (const Result<> made = makeFolder(m_folder); !made) {
        return failure(made.error());
    }
    const WritersLock lock(m_folder);
    if (lock.isAnothers()) {
        return failure(inFile(lock.fileName(), phrase("Store", "another Gridfire is changing the library; try again")));
    }
    refresh();
    const Result<std::vector<Write>> writes = plan();
    if (!writes) {
        return failure(writes.error());
    }
    Result<QStringList> paths = store(*writes, progress);
    refresh();
    return paths;
}

Result<QStringList> Library::store(const std::vector<Write>& writes, const Progress& progress) {
    FileBatch batch(m_folder);
    QStringList paths;
    for (const Write& write : writes) {
        if (progress && !progress(static_cast<int>(paths.size()), static_cast<int>(writes.size()))) {
            return failure(cancelled());
        }
        paths.push_back(write.path.isEmpty() ? batch.freePath(fileStemFor(write.name), ".json") : write.path);
        m_read.remove(paths.back());
        Level named = *write.level;
        named.name = write.name.toStdString();
        const Result<QByteArray> bytes = writeLevelJson(named, *m_catalog);
        if (const Result<> added = bytes ? batch.add(paths.back(), *bytes) : failure(bytes.error()); !added) {
            return failure(added.error());
        }
    }
    if (const Result<> committed = batch.commit(); !committed) {
        return failure(committed.error());
    }
    return paths;
}

Result<NamedLevel> findLevel(const QString& text, Library& library) {
    const QFileInfo file(text);
    const LibraryEntry* entry = nullptr;
    if (!file.exists() || file.isDir()) {
        library.refresh();
        entry = library.findByName(text);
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

} // namespace gridfire
