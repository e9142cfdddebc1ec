#include "app/desktop/gallery/LibraryModel.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

constexpr int maxThumbnails = 200;

} // namespace

QString descriptionOf(const LibraryEntry& entry) {
    // scripts/translations collects these from the levels' files.
    constexpr const char* context = "Levels";
    return entry.isBuiltIn ? QCoreApplication::translate(context, qUtf8Printable(entry.description))
                           : entry.description;
}

LibraryModel::LibraryModel(Library library) : m_library(std::move(library)), m_thumbnails(maxThumbnails) {
    connect(&m_folderWatcher, &QFileSystemWatcher::directoryChanged, this, &LibraryModel::reload);
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        m_isReading = false;
        const bool isStale = std::exchange(m_readingIsStale, false);
        if (!isStale || !m_isLoaded) {
            m_library = m_reading.result();
            showLibrary();
        }
        if (isStale) {
            reload();
        }
    });
}

void LibraryModel::reload() {
    if (m_isReading) {
        m_readingIsStale = true;
        return;
    }
    // A folder that cannot be made is reported when something is to be saved in it.
    if (m_folderWatcher.directories().isEmpty() && makeFolder(m_library.levelsFolder())) {
        m_folderWatcher.addPath(m_library.levelsFolder());
    }
    m_isReading = true;
    m_reading.setFuture(QtConcurrent::run([library = m_library]() mutable {
        library.refresh();
        return library;
    }));
}

void LibraryModel::showLibrary() {
    m_readingIsStale = m_isReading;
    m_isLoaded = true;
    applyFilter();
}

void LibraryModel::setFilter(std::string game, QString search) {
    m_game = std::move(game);
    m_search = std::move(search);
    applyFilter();
}

void LibraryModel::applyFilter() {
    const auto matches = [this](const QString& text) { return text.contains(m_search, Qt::CaseInsensitive); };
    std::vector<LibraryEntry> shown;
    std::ranges::copy_if(m_library.entries(), std::back_inserter(shown), [&](const LibraryEntry& entry) {
        return (entry.damage || entry.game == m_game) &&
               (m_search.isEmpty() || matches(entry.name) || matches(entry.author) || matches(descriptionOf(entry)));
    });
    const auto identity = [](const LibraryEntry& entry) { return std::tie(entry.path, entry.stamp, entry.name); };
    if (std::ranges::equal(shown, m_shown, {}, identity, identity)) {
        return;
    }
    beginResetModel();
    m_shown = std::move(shown);
    m_rowsByPath.clear();
    for (int row = 0; row < rowCount(); ++row) {
        m_rowsByPath.insert(m_shown[row].path, row);
    }
    endResetModel();
}

QPixmap LibraryModel::thumbnailAt(int row, QSize size, qreal pixelRatio) const {
    const LibraryEntry& entry = m_shown[row];
    const QString key = entry.path + '|' + entry.stamp + '|' + QString::number(size.width() * pixelRatio);
    if (!m_thumbnails.contains(key)) {
        const Result<LoadedLevel> loaded = m_library.load(entry);
        m_thumbnails.insert(
            key,
            new QPixmap(loaded ? thumbnailOf(loaded->level, m_library.catalog().gameOf(loaded->level), size, pixelRatio)
                               : QPixmap()));
    }
    return *m_thumbnails.object(key);
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    const LibraryEntry& entry = m_shown[index.row()];
    if (role == Qt::DisplayRole) {
        return entry.name;
    }
    constexpr int maxTipLetters = 300;
    return role == Qt::ToolTipRole
               ? plainToolTip(shortened(entry.damage ? translate(*entry.damage) : entry.name, maxTipLetters))
               : QVariant();
}

} // namespace gridfire
