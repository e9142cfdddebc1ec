#include "app/desktop/gallery/LiveLibrary.h"

#include <QFileInfo>

namespace gridfire {

LiveLibrary::LiveLibrary(Library library)
    : m_library(std::move(library)),
      m_reading(m_library, [this](bool wasTaken) { wasTaken ? finishReading() : reload(); }) {
    connect(&m_folderWatcher, &QFileSystemWatcher::directoryChanged, this, [this] { reload(); });
    connect(&m_folderWatcher, &QFileSystemWatcher::fileChanged, this, [this] { reload(); });
}

void LiveLibrary::noteChange() {
    m_reading.overtake();
    m_isLoaded = true;
    Q_EMIT changed();
}

void LiveLibrary::reload(std::function<void()> then) {
    if (then) {
        m_afterNextReading.push_back(std::move(then));
    }
    m_needsReading = m_reading.isRunning();
    if (m_needsReading) {
        return;
    }
    watchFolders();
    std::ranges::move(m_afterNextReading, std::back_inserter(m_afterThisReading));
    m_afterNextReading.clear();
    m_reading.start();
}

void LiveLibrary::finishReading() {
    const bool wasLoaded = std::exchange(m_isLoaded, true);
    const std::vector<std::function<void()>> waiting = std::exchange(m_afterThisReading, {});
    // Files may have come into a new folder before it was watched.
    if ((watchFolders() && wasLoaded) || m_needsReading) {
        reload();
    }
    Q_EMIT changed();
    for (const std::function<void()>& then : waiting) {
        then();
    }
}

bool LiveLibrary::watchFolders() {
    QStringList wanted{m_library.levelsFolder(), m_library.packsFolder()};
    // A folder that cannot be made is reported when something is to be saved in it.
    wanted.removeIf([](const QString& folder) { return !makeFolder(folder); });

    // A pack that is being copied in is seen before it is whole. Systems allow only so many watches, so only the packs
    // that have appeared last get them. The others are read again when the window becomes active.
    constexpr int maxWatchedPacks = 16;
    for (const PackEntry& pack : m_library.packs()) {
        if (!pack.isBuiltIn && !m_knownPacks.contains(pack.path)) {
            m_knownPacks.insert(pack.path);
            m_newestPacks.push_front(pack.path);
        }
    }
    m_newestPacks = m_newestPacks.mid(0, maxWatchedPacks);
    for (const QString& pack : std::as_const(m_newestPacks)) {
        wanted << pack << pack + "/levels";
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });

    QStringList stale = m_folderWatcher.directories() + m_folderWatcher.files();
    wanted.removeIf([&](const QString& folder) { return stale.removeOne(folder); });
    if (!stale.isEmpty()) {
        m_folderWatcher.removePaths(stale);
    }
    return !wanted.isEmpty() && m_folderWatcher.addPaths(wanted).size() < wanted.size();
}

} // namespace gridfire
