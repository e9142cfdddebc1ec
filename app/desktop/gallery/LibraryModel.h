#pragma once

#include "gamecore/store/library/Library.h"

#include <QAbstractListModel>
#include <QCache>
#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QPixmap>

namespace gridfire {

/// Returns the level's description. That of a built-in level is in the user's language.
QString descriptionOf(const LibraryEntry& entry);

/// The library's levels of one game that match a search. It reads the folder on another thread, follows changes to it,
/// and draws a thumbnail only when it is asked for: the size of the library never holds up a frame.
class LibraryModel final : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LibraryModel(Library library);

    /// After changing it, call showLibrary().
    Library& library() { return m_library; }
    void showLibrary();

    void reload();
    bool isLoaded() const { return m_isLoaded; }

    /// Broken files are listed for every game.
    void setFilter(std::string game, QString search);

    const LibraryEntry& entryAt(int row) const { return m_shown[row]; }
    /// Returns -1 if the level is not shown.
    int rowOf(const QString& path) const { return m_rowsByPath.value(path, -1); }
    QPixmap thumbnailAt(int row, QSize size, qreal pixelRatio) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void applyFilter();

    Library m_library;
    std::string m_game;
    QString m_search;
    std::vector<LibraryEntry> m_shown;
    QHash<QString, int> m_rowsByPath;
    mutable QCache<QString, QPixmap> m_thumbnails;

    QFileSystemWatcher m_folderWatcher;
    QFutureWatcher<Library> m_reading;
    bool m_isLoaded = false;
    bool m_isReading = false;
    /// Something changed while the folder was being read, so what comes back may be out of date.
    bool m_readingIsStale = false;
};

} // namespace gridfire
