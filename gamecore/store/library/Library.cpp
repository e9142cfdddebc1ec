#include "gamecore/store/library/Library.h"

#include "gamecore/store/io/FolderBatch.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/library/OwnPacks.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/packs/PackReader.h"
#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>

namespace gridfire {
namespace {

Result<LoadedLevel> readZippedLevel(const LibraryEntry& entry, const Catalog& catalog) {
    const auto read = [&] {
        StoredPack stored(entry.packPath);
        const auto file = std::ranges::find(stored.levelFiles(), subjectOf(entry).file, &FileTree::File::name);
        if (file == stored.levelFiles().end()) {
            throw FormatError(phrase("Store", "it is missing from the archive"));
        }
        return orRefuse(stored.readLevel(**file, catalog));
    };
    return naming(entry.path, catchFormatError(read));
}

} // namespace

Library::Library(const Catalog& catalog, QString root, HistoryLimits historyLimits)
    : m_catalog(&catalog), m_root(std::move(root)), m_historyLimits(historyLimits), m_scanner(catalog) {}

void Library::refresh() {
    refreshPacks();
    m_entries = m_scanner.scanLevels(levelsFolder());

    // A file that was copied in, or a built-in level of a later version, can repeat a name. Such a level is listed
    // under a numbered name, so that none is hidden.
    QSet<QString> builtInNames;
    for (const PackEntry& pack : m_packs | std::views::filter(&PackEntry::isBuiltIn)) {
        for (const LibraryEntry& level : pack.levels | std::views::filter(&LibraryEntry::isStock)) {
            builtInNames.insert(level.name);
        }
    }
    std::vector<QString*> names;
    std::ranges::transform(m_entries, std::back_inserter(names), [](LibraryEntry& entry) { return &entry.name; });
    numberRepeatedNames(names, builtInNames);
    const QCollator order = naturalOrder();
    std::ranges::stable_sort(m_entries, std::cref(order), &LibraryEntry::name);

    for (const PackEntry& pack : m_packs) {
        std::ranges::copy(pack.levels, std::back_inserter(m_entries));
    }
    m_indexByName.clear();
    m_indexByPath.clear();
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        const LibraryEntry& entry = m_entries[place];
        m_indexByPath.insert(entry.path, place);
        if (entry.isLoose() || entry.isStock()) {
            m_indexByName.insert(entry.name, place);
        }
    }
}

void Library::refreshPacks() {
    // A writer is between two renames, or was killed there. The lock waits for the one, and the other is undone.
    if (FolderBatch::needsRecovery(packsFolder())) {
        if (const WritersLock lock(levelsFolder()); !lock.isAnothers()) {
            FolderBatch::recover(packsFolder());
        }
    }
    const std::vector<PackEntry> before = std::exchange(m_packs, {});
    QHash<QString, const PackEntry*> known;
    for (const PackEntry& pack : before) {
        known.insert(pack.path, &pack);
    }
    const QStringList ownIds = ownPackIds(m_root);
    for (const QFileInfo& file :
         QDir(packsFolder()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const bool isLitter = file.fileName().startsWith('.') || file.fileName() == "__MACOSX";
        if (!isLitter && (file.isDir() || hasPackEnding(file.fileName()))) {
            PackEntry& pack = m_packs.emplace_back(m_scanner.scanPack(file.filePath(), known.value(file.filePath())));
            pack.isOwn = !pack.info.id.empty() && ownIds.contains(toQString(pack.info.id));
            supplyLedger(pack, historyFolder() + "/seen");
        }
    }
    const QCollator order = naturalOrder();
    std::ranges::stable_sort(m_packs, std::cref(order), &PackEntry::name);
    QStringList builtIn;
    for (const Game* game : m_catalog->games()) {
        builtIn.push_back(stockPackPathOf(game->info()));
    }
    builtIn << builtInCampaignPath << ":/levels/puzzles";
    for (const QString& path : std::as_const(builtIn)) {
        if (QFileInfo::exists(path)) {
            m_packs.push_back(m_scanner.scanPack(path, known.value(path)));
        }
    }
}

void Library::forget(const QString& path) {
    m_scanner.forget(path);
    m_recentThemes.clear();
    for (PackEntry& pack : m_packs) {
        if (path == pack.path || path.startsWith(pack.path + '/')) {
            pack.stamp.clear();
            for (LibraryEntry& level : pack.levels) {
                level.stamp = path == pack.path || path == level.path ? QString() : level.stamp;
            }
        }
    }
}

const LibraryEntry* Library::findByName(const QString& name) const {
    const auto found = m_indexByName.find(name);
    return found == m_indexByName.end() ? nullptr : &m_entries[*found];
}

const LibraryEntry* Library::findByPath(const QString& path) const {
    const auto found = m_indexByPath.find(path);
    return found == m_indexByPath.end() ? nullptr : &m_entries[*found];
}

const PackEntry* Library::findPack(const QString& path) const {
    const auto found = std::ranges::find(m_packs, path, &PackEntry::path);
    return found == m_packs.end() ? nullptr : &*found;
}

const PackEntry* Library::packOf(const QString& levelPath) const {
    const auto found = std::ranges::find_if(m_packs, [&](const PackEntry& pack) {
        return levelPath.startsWith(pack.path) && QStringView(levelPath).mid(pack.path.size()).startsWith('/');
    });
    return found == m_packs.end() ? nullptr : &*found;
}

const LibraryEntry* Library::findNamesake(const QString& name, const QString& packPath) const {
    const PackEntry* pack = findPack(packPath);
    return pack != nullptr ? pack->findLevel(name) : findByName(name);
}

QString Library::freeName(const QString& wanted, const QString& packPath) const {
    return gridfire::freeName(wanted, [&](const QString& name) { return findNamesake(name, packPath) != nullptr; });
}

Result<> Library::checkNameIsFree(const QString& name, const QString& ownPath, const QString& packPath) const {
    if (name.trimmed().isEmpty()) {
        return failure(phrase("Store", "a level needs a name"));
    }
    const PackEntry* pack = packPath.isEmpty() ? packOf(ownPath) : findPack(packPath);
    const LibraryEntry* other = pack != nullptr ? pack->findLevel(name) : findByName(name);
    if (other == nullptr || other->path == ownPath) {
        return {};
    }
    const Phrase cause = pack != nullptr ? phrase("Store", "the pack already has a level named \"%1\"")
                                         : phrase("Store", "the library already has a level named \"%1\"");
    return failure(cause.arg(name));
}

Result<LoadedLevel> Library::load(const LibraryEntry& entry) const {
    const PackEntry* pack = findPack(entry.packPath);
    Result<LoadedLevel> loaded =
        pack != nullptr && pack->isZipped ? readZippedLevel(entry, *m_catalog) : readOwnLevel(entry.path, *m_catalog);
    if (loaded && toQString(loaded->level.name) == entry.writtenName) {
        loaded->level.name = entry.name.toStdString();
    }
    if (loaded && pack != nullptr && !pack->isBuiltIn) {
        attachTheme(*loaded, themeOf(*pack, loaded->level.theme), *m_catalog);
    }
    return loaded;
}

SharedTheme Library::themeOf(const PackEntry& pack, const std::string& name) const {
    constexpr int maxRecentThemes = 8;
    const QString key = pack.path + '\n' + pack.stamp + '\n' + toQString(name);
    if (!m_recentThemes.contains(key)) {
        if (!mayHaveTheme(pack, name)) {
            return {};
        }
        if (m_recentThemes.size() == maxRecentThemes) {
            m_recentThemes.clear();
        }
        const auto read = [&] { return StoredPack(pack.path).folder().findTheme(name); };
        m_recentThemes.insert(key, catchFormatError(read).value_or(SharedTheme()));
    }
    return m_recentThemes.value(key);
}

std::vector<SharedTheme> Library::themesOf(const PackEntry& pack) {
    PackThemes themes;
    forEachTheme(pack, [&](const SharedTheme& theme) { themes.push_back(theme); });
    return themes;
}

} // namespace gridfire
