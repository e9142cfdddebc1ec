#include "editor/workshop/Thumbnails.h"

#include "gamecore/model/Unfinished.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {

LevelThumbnail makeThumbnail(const Level& level, const Game& game, QSize size, qreal pixelRatio) {
    return {thumbnailOf(level, game, size, pixelRatio), whyUnfinished(level, game)};
}

LevelThumbnail Thumbnails::of(const QString& levelPath, QSize size, qreal pixelRatio) {
    const LibraryEntry* entry = m_library.findByPath(levelPath);
    if (entry == nullptr) {
        return {};
    }
    // A pack's theme can change while the level's own file does not.
    const PackEntry* pack = m_library.findPack(entry->packPath);
    const QString key = QStringList{entry->path, entry->stamp, pack != nullptr ? pack->stamp : QString(),
                                    QString::number(size.width() * pixelRatio)}
                            .join('\n');
    if (!m_cache.contains(key)) {
        const Result<LoadedLevel> loaded = m_library.load(*entry);
        m_cache.insert(
            key, new LevelThumbnail(
                     loaded ? makeThumbnail(loaded->level, m_library.catalog().gameOf(loaded->level), size, pixelRatio)
                            : LevelThumbnail{{}, loaded.error()}));
    }
    return *m_cache.object(key);
}

} // namespace gridfire
