#pragma once

#include "gamecore/store/library/Library.h"

#include <QCache>
#include <QPixmap>

namespace gridfire {

struct LevelThumbnail {
    /// It is null if the level's file cannot be read.
    QPixmap picture;
    /// Why the level cannot be played, or read.
    std::optional<Phrase> error;
    /// The ProofCache knows a mission by this.
    QByteArray digest;
};

/// It has the proof of a mission played again.
LevelThumbnail makeThumbnail(const Level& level, const Catalog& catalog, QSize size, qreal pixelRatio);

/// Draws the levels of a library as they are asked for, and keeps those that were asked for last.
class Thumbnails {
public:
    /// The library must outlive this.
    explicit Thumbnails(const Library& library) : m_library(library) {}

    LevelThumbnail of(const QString& levelPath, QSize size, qreal pixelRatio);

private:
    static constexpr int maxThumbnails = 400;

    const Library& m_library;
    QCache<QString, LevelThumbnail> m_cache{maxThumbnails};
};

} // namespace gridfire
