#pragma once

#include "gamecore/base/Phrase.h"

#include <QCache>
#include <QPixmap>

#include <optional>

namespace gridfire {

/// The part of a card or a tile that is slow to make.
struct Artwork {
    /// It is null for something that cannot be read.
    QPixmap picture;
    /// What was found to be wrong while the picture was drawn.
    std::optional<Phrase> trouble;
    /// The size that it was drawn for, in the device's pixels.
    QSize pixels;
};

/// Returns what was last kept under this key, at whatever size, or null. It lasts until the next call of keepArtwork.
const Artwork* findArtwork(const QString& key);

/// Gives the picture round corners, and keeps it for as long as there is room.
void keepArtwork(const QString& key, Artwork artwork, qreal cornerRadius);

QPixmap withRoundCorners(QPixmap picture, qreal radius);

/// Returns a transparent picture.
QPixmap blankPicture(QSize size, qreal pixelRatio);

} // namespace gridfire
