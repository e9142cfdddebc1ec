#include "gamecore/store/library/Scanner.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire {
namespace {

QString stampOf(qint64 modified, qint64 bytes) {
    return QString::number(modified) + ':' + QString::number(bytes);
}

QString stampOf(const QFileInfo& file) {
    return stampOf(file.lastModified().toMSecsSinceEpoch(), file.size());
}

void stampByFiles(PackEntry& pack, const FileTree& tree) {
    QStringList stamps;
    qint64 modified = 0;
    for (const FileTree::File& file : tree.files()) {
        stamps.push_back(file.name + ':' + stampOf(file.modified, file.bytes));
        modified = std::max(modified, file.modified);
    }
    stamps.sort();
    pack.stamp = shortDigestOf(stamps.join('\n').toUtf8());
    pack.modified = QDateTime::fromMSecsSinceEpoch(modified);
}

} // namespace

std::vector<LibraryEntry> Scanner::scanLevels(const QString& folder) {
    const QHash<QString, LibraryEntry> known = std::exchange(m_looseLevels, {});
    std::vector<LibraryEntry> entries;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const QString path = file.filePath();
        const QString stamp = stampOf(file);
        const auto before = known.find(path);
        entries.push_back(before != known.end() && before->stamp == stamp
                              ? *before
                              : describe(path, stamp, readOwnLevel(path, *m_catalog)));
        m_looseLevels.insert(path, entries.back());
    }
    return entries;
}

PackEntry Scanner::scanPack(const QString& path, const PackEntry* known) const {
    const QFileInfo place(path);
    PackEntry pack{.path = path, .isBuiltIn = path.startsWith(':'), .isZipped = !place.isDir()};
    pack.modified = place.lastModified();
    pack.stamp = stampOf(place);
    if (known != nullptr && (pack.isBuiltIn || (pack.isZipped && known->stamp == pack.stamp))) {
        return *known;
    }
    if (const Result<> read = catchFormatError([&] { readPack(pack, known); }); !read) {
        pack.damage = inFile(path, read.error());
        pack.info.name = place.fileName().toStdString();
    }
    return pack;
}

void Scanner::readPack(PackEntry& pack, const PackEntry* known) const {
    if (!pack.isZipped) {
        FileTree::Allowance allowance;
        stampByFiles(pack, *openFolder(pack.path, allowance));
    }
    if (known != nullptr && known->stamp == pack.stamp) {
        pack = *known;
        return;
    }
    StoredPack stored(pack.path);
    pack.info = stored.manifest().info;
    pack.ledger = stored.manifest().ledger;
    pack.manifestPath = stored.manifestPath();
    for (const QString& listed : stored.missingLevels()) {
        pack.warnings.push_back(
            inFile(pack.path + '/' + listed, phrase("Store", "pack.json lists it, but it is missing")));
    }
    QHash<QString, const LibraryEntry*> knownLevels;
    for (const LibraryEntry& level : known != nullptr ? std::span(known->levels) : std::span<const LibraryEntry>()) {
        knownLevels.insert(level.path, &level);
    }
    std::vector<QString*> names;
    pack.levels.reserve(stored.levelFiles().size());
    for (const FileTree::File* file : stored.levelFiles()) {
        const QString path = pack.path + '/' + file->name;
        const QString stamp = pack.isZipped ? pack.stamp : stampOf(file->modified, file->bytes);
        const LibraryEntry* before = knownLevels.value(path);
        LibraryEntry& level =
            pack.levels.emplace_back(before != nullptr && before->stamp == stamp
                                         ? *before
                                         : describe(path, stamp, naming(path, stored.readLevel(*file, *m_catalog))));
        level.name = level.writtenName;
        level.isBuiltIn = pack.isBuiltIn;
        level.isOfCampaign = pack.info.play == PlayStyle::Campaign;
        level.packPath = pack.path;
        level.packName = pack.name();
        names.push_back(&level.name);
    }
    numberRepeatedNames(names);
}

LibraryEntry Scanner::describe(const QString& path, const QString& stamp, const Result<LoadedLevel>& loaded) const {
    LibraryEntry entry{.name = loaded ? toQString(loaded->level.name) : fileNameOf(path), .path = path, .stamp = stamp};
    entry.writtenName = entry.name;
    if (!loaded) {
        entry.damage = loaded.error();
        return entry;
    }
    const Level& level = loaded->level;
    const Game& game = m_catalog->gameOf(level);
    entry.game = level.game;
    entry.author = toQString(level.author);
    entry.description = toQString(level.description);
    entry.theme = level.theme;
    entry.size = level.terrain.size();
    entry.seats = game.seatsOn(level);
    entry.isMission = missionOf(game, level).has_value();
    entry.role = roleOf(level, game.info());
    entry.digest = digestOf(level, *m_catalog);
    return entry;
}

Result<LoadedLevel> readOwnLevel(const QString& path, const Catalog& catalog) {
    const Result<QByteArray> bytes = readFile(path, maxLevelMiB);
    Result<LoadedLevel> loaded = bytes ? naming(path, readLevelJson(*bytes, catalog)) : failure(bytes.error());
    if (loaded || !bytes || isPackFile(path)) {
        return loaded;
    }
    FoundLevel found = findOnlyLevel(path, catalog);
    return found.sketch || found.content ? failure(inFile(path, notForTheLibrary())) : std::move(found.content);
}

} // namespace gridfire
