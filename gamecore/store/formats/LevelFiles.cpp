#include "gamecore/store/formats/LevelFiles.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/packs/PackFolder.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QFile>
#include <QFileInfo>

namespace gridfire {
namespace {

bool isPack(QFile& file) {
    constexpr int headBytes = 16;
    return gridfire::isPack(file.fileName(), file.peek(headBytes));
}

bool isManifestFile(const QString& path) {
    return QFileInfo(path).isFile() && isManifest(path, [&] { return readFile(path, maxLevelMiB); });
}

} // namespace

Result<Findings> readLevels(const QString& path, const Catalog& catalog, const ReadOptions& options) {
    if (isManifestFile(path)) {
        return readPackFolder(QFileInfo(path).path(), catalog, options);
    }
    if (QFileInfo(path).isDir()) {
        return readPackFolder(path, catalog, options);
    }
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened) {
        return failure(opened.error());
    }
    if (isPack(file)) {
        return readPack(file, catalog, options);
    }
    const Result<QByteArray> bytes = readRest(file, maxLevelMiB);
    if (!bytes) {
        return failure(bytes.error());
    }
    const QFileInfo place(path);
    FoundLevel found = readAnyLevel({place.fileName(), *bytes, folderOnDisk(place.path())}, catalog, options.legend);
    if (!found.content && !found.sketch) {
        return failure(inFile(path, found.content.error()));
    }
    if (found.content) {
        attachTheme(*found.content, findThemeBeside(path, found.content->level.theme), catalog);
    }
    found = {.source = path,
             .content = naming(path, std::move(found.content)),
             .sketch = found.sketch,
             .path = place.fileName(),
             .program = found.program};
    Findings findings;
    options.onLevel ? options.onLevel(std::move(found)) : findings.levels.push_back(std::move(found));
    return findings;
}

FoundLevel findOnlyLevel(const QString& path, const Catalog& catalog, const Legend& legend) {
    FoundLevel only;
    int count = 0;
    const auto keepLast = [&](FoundLevel found) {
        only = std::move(found);
        ++count;
    };
    const Result<Findings> findings = readLevels(path, catalog, {.legend = legend, .onLevel = keepLast});
    if (!findings) {
        return {path, failure(findings.error())};
    }
    if (count != 1) {
        const Phrase cause = phrase("Store", "it is a pack of %1 levels: import it, and then name one of them");
        return {path, failure(inFile(path, cause.arg(count)))};
    }
    if (only.content) {
        std::ranges::transform(findings->skipped, std::back_inserter(only.content->warnings), &SkippedFile::message);
    }
    return only;
}

Result<LoadedLevel> readLevel(const QString& path, const Catalog& catalog, const Legend& legend) {
    return findOnlyLevel(path, catalog, legend).content;
}

Result<> saveLevel(const QString& path, const Level& level, const Catalog& catalog) {
    if (hasPackEnding(path)) {
        return savePack(path, PackInfo(), {level}, catalog);
    }
    const LevelFormat* format = writerFor(path, catalog);
    return format != nullptr
               ? format->write(path, level, catalog)
               : failure(inFile(
                     path, phrase("Store", "the ending tells no format: use %1").arg(listWritableEndings(catalog))));
}

bool isPackFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isDir() || isManifestFile(path) || (openForReading(file) && isPack(file));
}

} // namespace gridfire
