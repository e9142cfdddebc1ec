#include "gamecore/store/LevelFiles.h"

#include "gamecore/store/Translate.h"

#include <QFile>

namespace gridfire {
namespace {

bool isPack(QFile& file) {
    const QByteArray head = file.peek(16);
    // A pack's ending on something else is a damaged pack, unless it is plainly a level that was renamed.
    return head.startsWith("PK") || (hasPackEnding(file.fileName()) && !head.trimmed().startsWith('{'));
}

} // namespace

Result<Pack> readLevels(const QString& path, const Catalog& catalog, const Progress& progress) {
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened) {
        return failure(opened.error());
    }
    if (isPack(file)) {
        return readPack(file, catalog, progress);
    }
    const Result<QByteArray> bytes = readRest(file, mostLevelMiB);
    if (!bytes) {
        return failure(bytes.error());
    }
    Result<LoadedLevel> level = readLevelJson(*bytes, catalog);
    if (!level) {
        return failure(inFile(path, level.error()));
    }
    Pack pack;
    pack.levels.push_back({path, std::move(level)});
    return pack;
}

Result<LoadedLevel> readLevel(const QString& path, const Catalog& catalog) {
    Result<Pack> pack = readLevels(path, catalog);
    if (!pack) {
        return failure(pack.error());
    }
    if (pack->levels.size() != 1) {
        return failure(inFile(path, phrase("Store", "it is a pack of %1 levels: import it, and then name one of them")
                                        .arg(std::ssize(pack->levels))));
    }
    return std::move(pack->levels.front().content);
}

Result<> saveLevel(const QString& path, const Level& level, const Catalog& catalog) {
    if (hasPackEnding(path)) {
        return savePack(path, {}, {level}, catalog);
    }
    if (!path.endsWith(".json", Qt::CaseInsensitive)) {
        return failure(inFile(path, phrase("Store", "the ending tells no format: use .json, .gfpack or .zip")));
    }
    const Result<QByteArray> bytes = writeLevelJson(level, catalog);
    return bytes ? saveFile(path, *bytes) : failure(inFile(path, bytes.error()));
}

bool isPackFile(const QString& path) {
    QFile file(path);
    return openForReading(file) && isPack(file);
}

} // namespace gridfire
