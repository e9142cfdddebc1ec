#pragma once

#include "editor/workshop/BackgroundRefresh.h"
#include "gamecore/store/library/Library.h"
#include "gamecore/store/progress/PackProgress.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace gridfire {

/// The launcher's library. It is read on another thread, and again whenever its folders change, so that its size never
/// holds up a frame.
class LiveLibrary final : public QObject {
    Q_OBJECT

public:
    explicit LiveLibrary(Library library);

    /// It is empty until it has been loaded. After changing it, call noteChange().
    Library& get() { return m_library; }
    const Library& get() const { return m_library; }
    void noteChange();

    /// `then` is called once the library shows all that was on the disk at this call.
    void reload(std::function<void()> then = {});
    bool hasStarted() const { return m_isLoaded || m_reading.isRunning(); }
    bool isLoaded() const { return m_isLoaded; }

    const PackProgress& progress() const { return m_progress; }
    /// Progress that cannot be read is shown as none.
    void reloadProgress() { m_progress = PackProgress::load().value_or(PackProgress()); }

Q_SIGNALS:
    void changed();

private:
    void finishReading();
    /// Returns whether it has begun to watch another folder.
    bool watchFolders();

    Library m_library;
    PackProgress m_progress;
    QFileSystemWatcher m_folderWatcher;
    QSet<QString> m_knownPacks;
    QStringList m_newestPacks;
    BackgroundRefresh m_reading;
    bool m_isLoaded = false;
    /// The folders may have changed since the reading began.
    bool m_needsReading = false;
    std::vector<std::function<void()>> m_afterThisReading;
    std::vector<std::function<void()>> m_afterNextReading;
};

} // namespace gridfire
