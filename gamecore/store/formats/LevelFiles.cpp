#include "gamecore/store/formats/LevelFiles.h"

#include "gamecore/store/formats/Formats.h"

#include <QFile>
#include <QFileInfo>

namespace gridfire {
namespace {

bool isPack(QFile& file) {
    constexpr int headBytes = 16;
    return gridfire::isPack(file.fileName(), file.peek(headBytes));
}

} // namespace

Result<Pack> readLevels(const QString& path, const Catalog& catalog, const Progress& progress, const Legend& legend) {
    if (QFileInfo(path).isDir()) {
        return readPackFolder(path, catalog, progress, legend);
    }
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened) {
        return failure(opened.error());
    }
    if (isPack(file)) {
        return readPack(file, catalog, progress, legend);
    }
    const Result<QByteArray> bytes = readRest(file, maxLevelMiB);
    if (!bytes) {
        return failure(bytes.error());
    }
    const QFileInfo place(path);
    FoundLevel found = readAnyLevel({place.fileName(), *bytes, folderOnDisk(place.path())}, catalog, legend);
    if (!found.content && !found.sketch) {
        return failure(inFile(path, found.content.error()));
    }
    Pack pack;
    pack.levels.push_back({path, naming(path, std::move(found.content)), found.sketch});
    return pack;
}

FoundLevel findOnlyLevel(const QString& path, const Catalog& catalog, const Legend& legend) {
    Result<Pack> pack = readLevels(path, catalog, {}, legend);
    if (!pack) {
        return {path, failure(pack.error())};
    }
    if (pack->levels.size() != 1) {
        return {path,
                failure(inFile(path, phrase("Store", "it is a pack of %1 levels: import it, and then name one of them")
                                         .arg(std::ssize(pack->levels))))};
    }
    FoundLevel& only = pack->levels.front();
    if (only.content) {
        std::ranges::transform(pack->skipped, std::back_inserter(only.content->warnings), &SkippedFile::message);
    }
    return std::move(only);
}

Result<LoadedLevel> readLevel(const QString& path, const Catalog& catalog, const Legend& legend) {
    return findOnlyLevel(path, catalog, legend).content;
}

Result<> saveLevel(const QString& path, const Level& level, const Catalog& catalog) {
    if (hasPackEnding(path)) {
        return savePack(path, {}, {level}, catalog);
    }
    const LevelFormat* format = writerFor(path, catalog);
    return format != nullptr
               ? format->write(path, level, catalog)
               : failure(inFile(
                     path, phrase("Store", "the ending tells no format: use %1").arg(listWritableEndings(catalog))));
}

bool isPackFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isDir() || (openForReading(file) && isPack(file));
}

} // namespace gridfire
