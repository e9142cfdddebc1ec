#include "editor/workshop/Thumbnails.h"

#include "gamecore/model/Unfinished.h"
#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ProofCache.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

/// A card is named after its file already, and a path would leave no room for the cause.
Phrase withoutLevelPath(const Phrase& error, const LibraryEntry& entry) {
    const std::vector<Phrase>& parts = error.arguments();
    return !parts.empty() && error == inFile(entry.path, parts.back()) ? parts.back() : error;
}

} // namespace

LevelThumbnail makeThumbnail(const Level& level, const Catalog& catalog, QSize size, qreal pixelRatio) {
    const Game& game = catalog.gameOf(level);
    const QByteArray digest = missionOf(game, level) ? digestOf(level, catalog) : QByteArray();
    ProofCache::instance().request(digest, game, level);
    return {thumbnailOf(level, game, size, pixelRatio), whyUnfinished(level, game), digest};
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
        m_cache.insert(key,
                       new LevelThumbnail(loaded ? makeThumbnail(loaded->level, m_library.catalog(), size, pixelRatio)
                                                 : LevelThumbnail{{}, withoutLevelPath(loaded.error(), *entry)}));
    }
    return *m_cache.object(key);
}

} // namespace gridfire
