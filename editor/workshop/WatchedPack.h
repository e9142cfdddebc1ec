#pragma once

#include "editor/workshop/BackgroundRefresh.h"
#include "gamecore/store/library/Library.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace gridfire {

/// What the library knows of one pack. It follows the changes that other windows and programs make, and reads the
/// library for that on another thread.
class WatchedPack final : public QObject {
    Q_OBJECT

public:
    /// The library must have the pack, and must outlive this.
    WatchedPack(Library& library, const QString& path);

    Library& library() const { return m_library; }
    const QString& path() const { return m_entry.path; }
    /// It stays valid until the next changed(), whatever happens to the library. While the pack is gone or damaged,
    /// it has its last description and no levels.
    const PackEntry& entry() const { return m_entry; }
    /// Its worlds and optional levels, by row.
    const Chapters& chapters() const { return m_chapters; }
    /// Says why the pack cannot be edited now, if it cannot.
    const Result<>& availability() const { return m_availability; }
    /// Returns -1 if the pack has no level at this path.
    int rowOf(const QString& levelPath) const { return m_rows.value(levelPath, -1); }

    /// Call this when the library has just been refreshed, as it is by every change.
    void sync();
    /// Reads the library after a pause, which lets another program finish writing.
    void reloadSoon() { m_pause.start(); }

Q_SIGNALS:
    void changed();

private:
    void reload();
    void watch();

    Library& m_library;
    PackEntry m_entry;
    Result<> m_availability;
    Chapters m_chapters;
    QHash<QString, int> m_rows;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    BackgroundRefresh m_reading;
};

} // namespace gridfire
