#include "editor/workshop/WatchedPack.h"

#include <QFileInfo>

namespace gridfire {

WatchedPack::WatchedPack(Library& library, const QString& path)
    : m_library(library), m_entry{.path = path},
      m_reading(library, [this](bool wasTaken) { wasTaken ? sync() : reload(); }) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &WatchedPack::reloadSoon);
    connect(&m_pause, &QTimer::timeout, this, &WatchedPack::reload);
    sync();
    watch();
}

void WatchedPack::reload() {
    if (m_reading.isRunning()) {
        m_reading.overtake();
        return;
    }
    // The watches come first, so that no change falls between the reading and them.
    watch();
    m_reading.start();
}

// Most changes put a new folder in the place of the pack's, and the old watches stay with the old one.
void WatchedPack::watch() {
    if (const QStringList watched = m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    const QString inner = path() + '/' + m_entry.innerFolder();
    QStringList folders{m_library.packsFolder(), path(), inner + "levels", inner + "themes"};
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    if (!folders.isEmpty()) {
        m_watcher.addPaths(folders);
    }
}

void WatchedPack::sync() {
    m_reading.overtake();
    const PackEntry* now = m_library.findPack(path());
    if (now == nullptr || now->damage) {
        m_availability = failure(now != nullptr ? *now->damage : phrase("Workshop", "it has been deleted or moved"));
        m_entry.levels.clear();
    } else if (m_availability && now->stamp == m_entry.stamp && now->isOwn == m_entry.isOwn &&
               now->info == m_entry.info &&
               std::ranges::equal(now->levels, m_entry.levels, {}, &LibraryEntry::path, &LibraryEntry::path)) {
        return;
    } else {
        m_availability = {};
        m_entry = *now;
    }
    m_chapters = chaptersOf(m_entry.info.storyline, m_entry.manifest().levels);
    m_rows.clear();
    for (const LibraryEntry& level : m_entry.levels) {
        m_rows.insert(level.path, static_cast<int>(m_rows.size()));
    }
    Q_EMIT changed();
}

} // namespace gridfire
