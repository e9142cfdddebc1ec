#include "gamecore/store/library/PackLoading.h"

#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>

namespace gridfire {

Result<Pack> loadPack(const PackEntry& entry, const Catalog& catalog, std::vector<Phrase>& failures,
                      const Progress& progress) {
    std::vector<Phrase> causes;
    Result<Pack> pack = catchFormatError([&] { return StoredPack(entry.path).read(catalog, causes, progress); });
    for (Phrase& cause : causes) {
        failures.push_back(inFile(entry.path, std::move(cause)));
    }
    if (pack) {
        pack->ledger = entry.ledger;
    }
    return naming(entry.path, std::move(pack));
}

Pack outlineOf(const PackEntry& entry) {
    Pack pack{.info = entry.info, .ledger = entry.ledger};
    for (const LibraryEntry& level : entry.levels) {
        LevelText& text = pack.levels.emplace_back(entry.listedPathOf(level)).text;
        text.name = level.name;
        text.game = level.game;
        text.theme = level.theme;
        text.digest = level.digest;
    }
    forEachTheme(entry, [&](const SharedTheme& theme) {
        pack.themes.push_back({std::make_shared<const PackTheme>(theme->name), theme.digest});
    });
    return pack;
}

bool mayHaveTheme(const PackEntry& entry, const std::optional<std::string>& name) {
    if (entry.isZipped || entry.damage) {
        return true;
    }
    const auto fits = [&](const QString& folder) {
        return !name ||
               foldKeyword(folder.normalized(QString::NormalizationForm_C).toStdString()) == foldKeyword(*name);
    };
    const QDir::Filters folders = QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
    // The filter for names ignores letter case, as a pack's reader does.
    return std::ranges::any_of(
        QDir(entry.path + '/' + entry.innerFolder()).entryInfoList({"themes"}, folders),
        [&](const QFileInfo& themes) { return std::ranges::any_of(QDir(themes.filePath()).entryList(folders), fits); });
}

void forEachTheme(const PackEntry& entry, const std::function<void(const SharedTheme&)>& visit) {
    if (!mayHaveTheme(entry)) {
        return;
    }
    // A pack that cannot be opened has no themes. Its entry says why.
    std::ignore = catchFormatError([&] {
        const StoredPack stored(entry.path);
        QSet<QString> keys;
        for (const FileTree::File* file : stored.folder().themeFiles()) {
            const Result<SharedTheme> theme = stored.folder().readTheme(*file);
            if (theme && !keys.contains(themeKeyOf((*theme)->name))) {
                keys.insert(themeKeyOf((*theme)->name));
                visit(*theme);
            }
        }
    });
}

void supplyLedger(PackEntry& entry, const QString& seenFolder) {
    if (!entry.ledger.published.empty() || entry.isOwn || entry.isZipped || entry.damage) {
        return;
    }
    const PackInfo& info = entry.info;
    const QByteArray identity = QByteArray::fromStdString((info.id.empty() ? info.name + '\n' + info.author : info.id) +
                                                          '\n' + std::to_string(info.revision));
    QFile record(seenFolder + '/' + shortDigestOf(identity));
    if (const Result<Manifest> seen = readManifest(readFile(record.fileName(), maxLevelMiB).value_or(QByteArray()))) {
        entry.ledger.published = seen->ledger.published;
        return;
    }
    entry.ledger.published = outlineOf(entry).fingerprints();
    // Reading must not wait for the disk, or fail because the library cannot be written.
    if (makeFolder(seenFolder) && record.open(QIODevice::WriteOnly)) {
        record.write(writeManifest({.ledger = entry.ledger}));
    }
}

} // namespace gridfire
