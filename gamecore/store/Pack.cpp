#include "gamecore/store/Pack.h"

#include "gamecore/store/Translate.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/zip/ZipWriter.h"

namespace gridfire {
namespace {

ZipItem manifestItem(const PackInfo& info, const std::vector<ZipItem>& levels) {
    json::Parts names;
    for (const ZipItem& level : levels) {
        names.push_back(json::quoted(level.name.toStdString()));
    }
    const json::Parts members{json::member("format", packFormat), json::member("name", json::quoted(info.name)),
                              json::member("author", json::quoted(info.author)),
                              json::member("description", json::quoted(info.description)),
                              json::member("levels", json::tallList(names, 1))};
    return {manifestName, QByteArray::fromStdString(json::tallObject(members, 0) + '\n')};
}

} // namespace

Phrase tooManyLevels(long long count) {
    return phrase("Store", "it has too many levels (%1): the limit is %2").arg(count).arg(mostPackLevels);
}

Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress) {
    // Most likely a level that was meant to go into the pack, as in "pack -o *.json".
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return failure(inFile(path, phrase("Store", "a pack cannot end in .json: use .gfpack or .zip")));
    }
    if (levels.empty()) {
        return failure(inFile(path, phrase("Store", "there are no levels to put in it")));
    }
    if (levels.size() > mostPackLevels) {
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
    items.insert(items.begin(), manifestItem(info, items));
    qint64 unpackedBytes = 0;
    for (const ZipItem& item : items) {
        unpackedBytes += item.bytes.size();
    }
    const Result<QByteArray> zip =
        unpackedBytes > mostPackMiB * bytesPerMiB ? failure(tooLarge(mostPackMiB)) : buildZip(items);
    return zip ? saveFile(path, *zip) : failure(inFile(path, zip.error()));
}

bool hasPackEnding(const QString& path) {
    return path.endsWith(".gfpack", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace gridfire
