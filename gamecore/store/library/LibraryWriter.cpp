#include "gamecore/store/library/LibraryWriter.h"

#include "gamecore/store/io/FileBatch.h"
#include "gamecore/store/io/FolderBatch.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/library/Recorder.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/text/Translate.h"

#include <QFileInfo>

namespace gridfire {
namespace {

QString preparedLevelsFolder(const Library& library) {
    orRefuse(makeFolder(library.levelsFolder()));
    return library.levelsFolder();
}

void removeFile(const QString& path) {
    if (QFile file(path); !file.remove()) {
        throw FormatError(inFile(path, phrase("Store", "it cannot be deleted: %1").arg(file.errorString())));
    }
}

void removePackFiles(const PackEntry& pack) {
    if (pack.isZipped) {
        orRefuse(keepCopyOf(pack.path));
        removeFile(pack.path);
    } else if (!trashFile(pack.path)) {
        // The trash is tried first, since the history lacks what is no part of a pack, such as a folder of Git's.
        removeAtOnce(pack.path);
    }
}

} // namespace

LibraryWriter::LibraryWriter(Library& library, Version::Cause cause)
    : m_library(library), m_cause(cause), m_lock(preparedLevelsFolder(library)),
      m_history(library.historyFolder(), library.historyLimits()) {
    if (m_lock.isAnothers()) {
        throw FormatError(
            inFile(m_lock.fileName(), phrase("Store", "another Gridfire is changing the library; try again")));
    }
    FolderBatch::recover(library.packsFolder());
    if (FolderBatch::needsRecovery(library.packsFolder())) {
        throw FormatError(inFile(library.packsFolder(), phrase("Store", "a change that was cut off cannot be undone")));
    }
    library.refresh();
}

QString LibraryWriter::newPath(const QString& folder, const QString& stem, const QString& ending,
                               const std::function<bool(const QString&)>& suits) {
    for (;;) {
        const int number = ++m_lastNumbers[folder + '/' + stem];
        const QString fileName = stem + (number == 1 ? QString() : '-' + QString::number(number)) + ending;
        QString path = folder + '/' + fileName;
        if (!m_givenOut.contains(path) && !QFileInfo::exists(path) && suits(fileName)) {
            m_givenOut.insert(path);
            return path;
        }
    }
}

QString LibraryWriter::newLevelPath(const QString& name) {
    return newPath(m_library.levelsFolder(), fileStemFor(name), ".json", [&](const QString& fileName) {
        const Version* latest = m_history.latestOf({{}, fileName});
        return latest == nullptr || latest->name == name;
    });
}

QString LibraryWriter::newPackPath(const PackInfo& info) {
    return newPath(m_library.packsFolder(), fileStemFor(toQString(info.name)), {}, [&](const QString& fileName) {
        const Version* latest = m_history.latestOf({fileName, {}});
        return latest == nullptr ||
               (latest->packId == toQString(info.id) && (!info.id.empty() || latest->name == toQString(info.name)));
    });
}

QString LibraryWriter::newListedPath(const PackEntry& pack, const QString& name) const {
    QSet<QString> keys;
    for (const LibraryEntry& level : pack.levels) {
        keys.insert(levelKeyOf(pack.listedPathOf(level)));
    }
    for (int number = 1;; ++number) {
        QString path =
            "levels/" + fileStemFor(name) + (number == 1 ? QString() : '-' + QString::number(number)) + ".json";
        const Version* latest = m_history.latestOf({pack.fileName(), pack.innerFolder() + path});
        // The path of a level that was sent out would tell friends that this is a new version of that level.
        const bool isUnknown = latest != nullptr ? latest->name == name : !pack.ledger.published.contains(path);
        if (!keys.contains(path) && isUnknown) {
            return path;
        }
    }
}

FileChanges& LibraryWriter::changePack(const QString& path) {
    return m_packs.try_emplace(path, m_library.findPack(path)).first->second;
}

void LibraryWriter::commit(const Progress& progress) {
    auto total = static_cast<int>(m_levels.size());
    for (const FileChanges& changes : std::views::values(m_packs)) {
        total += static_cast<int>(changes.files().size());
    }
    const auto forgetting = qScopeGuard([this] { forgetChangedFiles(); });
    // One file can be replaced at once, without a new folder round it.
    if (const auto only = m_packs.begin();
        total == 1 && m_packs.size() == 1 && m_levels.empty() && only->second.pack() != nullptr) {
        const auto& [path, content] = *only->second.files().begin();
        if (content && QFileInfo::exists(only->first + '/' + path)) {
            const QByteArray bytes = content();
            keepHistory();
            orRefuse(saveFile(only->first + '/' + path, bytes));
            return;
        }
    }

    int done = 0;
    FileBatch levels(m_library.levelsFolder());
    for (const auto& [path, content] : m_levels) {
        reportProgress(progress, done++, total);
        if (content) {
            levels.add(path, content());
        }
    }
    FolderBatch packs(m_library.packsFolder());
    for (const auto& [path, changes] : m_packs) {
        changes.pack() != nullptr ? packs.beginCopy(path) : packs.begin(path, m_replacedZips[path]);
        for (const auto& [file, content] : changes.files()) {
            reportProgress(progress, done++, total);
            content ? packs.write(file, content()) : packs.remove(file);
        }
    }
    keepHistory();
    packs.commit();
    levels.commit();
    for (const auto& [path, content] : m_levels) {
        if (!content) {
            removeFile(path);
        }
    }
    for (const PackEntry* pack : m_removedPacks) {
        removePackFiles(*pack);
    }
}

void LibraryWriter::keepHistory() {
    anchorProgress(m_library, changedPacks());
    Recorder recorder(m_history, m_cause);
    for (const QString& path : std::views::keys(m_levels)) {
        if (const LibraryEntry* level = m_library.findByPath(path)) {
            recorder.keep(*level, nullptr);
        }
    }
    for (const auto& [path, changes] : m_packs) {
        if (changes.pack() == nullptr) {
            continue;
        }
        for (const LibraryEntry& level : changes.pack()->levels) {
            if (changes.files().contains(subjectOf(level).file)) {
                recorder.keep(level, changes.pack());
            }
        }
        recorder.keep(*changes.pack());
    }
    for (const PackEntry* pack : m_removedPacks) {
        if (!pack->isZipped) {
            recorder.keep(*pack);
        }
    }
    recorder.commit();
}

void LibraryWriter::forgetChangedFiles() {
    for (const QString& path : std::views::keys(m_levels)) {
        if (m_library.findByPath(path) != nullptr) {
            m_library.forget(path);
        }
    }
    for (const auto& [path, changes] : m_packs) {
        if (changes.pack() == nullptr) {
            continue;
        }
        // Forgetting one file looks at every level of the pack, but spares reading them all again.
        constexpr std::size_t maxSingleFiles = 500;
        if (changes.files().size() > maxSingleFiles) {
            m_library.forget(path);
            continue;
        }
        for (const QString& file : std::views::keys(changes.files())) {
            m_library.forget(path + '/' + file);
        }
    }
}

QStringList LibraryWriter::changedPacks() const {
    const auto paths = std::views::keys(m_packs);
    return {paths.begin(), paths.end()};
}

void anchorProgress(const Library& library, const QStringList& packPaths) {
    for (const QString& path : packPaths) {
        if (const PackEntry* pack = library.findPack(path)) {
            Profiles(library.root()).anchor(*pack);
        }
    }
}

const PackEntry& requireEditablePack(const Library& library, const QString& path) {
    const PackEntry* pack = library.findPack(path);
    if (pack == nullptr) {
        throw FormatError(inFile(path, phrase("Store", "the library has no such pack any more")));
    }
    if (pack->isBuiltIn || pack->isZipped) {
        throw FormatError(pack->isBuiltIn ? phrase("Store", "a built-in pack cannot be changed: duplicate it first")
                                          : inFile(path, phrase("Store", "a zipped pack cannot be changed")));
    }
    if (pack->damage) {
        throw FormatError(*pack->damage);
    }
    return *pack;
}

} // namespace gridfire
