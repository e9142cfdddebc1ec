#include "gamecore/store/packs/Pack.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/packs/Manifest.h"
#include "gamecore/store/zip/ZipWriter.h"

namespace gridfire {

Phrase SkippedFile::message() const {
    return phrase("Store", "%1: left out: %2").arg(source).arg(cause);
}

Phrase tooManyLevels(long long count) {
    return phrase("Store", "it has too many levels (%1): the limit is %2").arg(count).arg(maxPackLevels);
}

Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress) {
    // Most likely a level that was meant to go into the pack, as in "pack -o *.json".
    if (writerFor(path, catalog) != nullptr) {
        return failure(inFile(
            path,
            phrase("Store", "a pack cannot end in .%1: use .gfpack or .zip").arg(path.section('.', -1).toLower())));
    }
    if (levels.empty()) {
        return failure(inFile(path, phrase("Store", "there are no levels to put in it")));
    }
    if (levels.size() > maxPackLevels) {
        return failure(inFile(path, tooManyLevels(std::ssize(levels))));
    }
    std::vector<ZipItem> items;
    for (const Level& level : levels) {
        if (progress && !progress(static_cast<int>(items.size()), static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        Result<QByteArray> bytes = writeLevelJson(level, catalog);
        if (!bytes) {
            return failure(inFile(path, bytes.error()));
        }
        const QString number = QString::number(items.size() + 1).rightJustified(4, '0');
        items.push_back({"levels/" + number + '-' + fileStemFor(toQString(level.name)) + ".json", std::move(*bytes)});
    }
    if (info.name.empty()) {
        info.name = levels.front().name;
    }
    Manifest manifest{std::move(info)};
    std::ranges::transform(items, std::back_inserter(manifest.levels), &ZipItem::name);
    items.insert(items.begin(), {manifestName, writeManifest(manifest)});
    qint64 unpackedBytes = 0;
    for (const ZipItem& item : items) {
        unpackedBytes += item.bytes.size();
    }
    const Result<QByteArray> zip =
        unpackedBytes > maxPackMiB * bytesPerMiB ? failure(tooLarge(maxPackMiB)) : buildZip(items);
    return zip ? saveFile(path, *zip) : failure(inFile(path, zip.error()));
}

bool hasPackEnding(const QString& path) {
    return path.endsWith(".gfpack", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive);
}

bool isPack(const QString& name, const QByteArray& head) {
    constexpr int headBytes = 16;
    // A pack's ending on something else is a damaged pack, unless it is plainly a level that was renamed.
    return head.startsWith("PK\3\4") || head.startsWith("PK\5\6") ||
           (hasPackEnding(name) && !head.left(headBytes).trimmed().startsWith('{'));
}

} // namespace gridfire
