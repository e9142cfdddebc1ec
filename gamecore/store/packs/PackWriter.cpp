#include "gamecore/store/packs/PackWriter.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/zip/ZipWriter.h"

namespace gridfire {

void forEachFile(const Pack& pack, const FileVisitor& visit) {
    visit(manifestName, writeManifest(pack.manifest()));
    for (const PackLevel& level : pack.levels) {
        visit(level.path, level.text.json());
    }
    for (const SharedTheme& theme : pack.themes) {
        for (const auto& [path, bytes] : filesOf(*theme)) {
            visit("themes/" + toQString(theme->name) + '/' + path, bytes);
        }
    }
}

Result<> saveZip(const QString& path, const Catalog& catalog, const std::function<void(const FileVisitor&)>& produce) {
    // Most likely a level that was meant to go into the pack, as in "pack -o *.json".
    if (writerFor(path, catalog) != nullptr) {
        return failure(inFile(
            path,
            phrase("Store", "a pack cannot end in .%1: use .gfpack or .zip").arg(path.section('.', -1).toLower())));
    }
    return saveFile(path, [&](QIODevice& file) {
        return naming(path, catchFormatError([&] {
                          ZipWriter zip(file);
                          produce([&](const QString& name, const QByteArray& bytes) { zip.add(name, bytes); });
                          zip.finish();
                      }));
    });
}

Result<> savePack(const QString& path, Pack pack, const Catalog& catalog, const Progress& progress) {
    if (pack.levels.empty()) {
        return failure(inFile(path, phrase("Store", "there are no levels to put in it")));
    }
    if (pack.levels.size() > maxPackLevels) {
        return failure(inFile(path, tooManyLevels(std::ssize(pack.levels))));
    }
    if (pack.info.name.empty()) {
        pack.info.name = pack.levels.front().text.name.toStdString();
    }
    if (pack.ledger.published.empty()) {
        pack.ledger.published = pack.fingerprints();
    }
    return saveZip(path, catalog, [&](const FileVisitor& add) {
        const auto total = static_cast<int>(pack.levels.size());
        int done = 0;
        qint64 unpackedBytes = 0;
        forEachFile(pack, [&](const QString& name, const QByteArray& bytes) {
            unpackedBytes += bytes.size();
            if (unpackedBytes > maxPackMiB * bytesPerMiB) {
                throw FormatError(tooLarge(maxPackMiB));
            }
            reportProgress(progress, std::min(done++, total), total);
            add(name, bytes);
        });
    });
}

Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress) {
    Pack pack{std::move(info)};
    PackBuilder builder(pack, catalog);
    for (const Level& level : levels) {
        if (const Result<> added = builder.add(level); !added) {
            return naming(path, added);
        }
    }
    return savePack(path, std::move(pack), catalog, progress);
}

} // namespace gridfire
