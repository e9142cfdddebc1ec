#include "app/desktop/gallery/Artwork.h"

#include "ui/style/Style.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

QCache<QString, Artwork>& artworkCache() {
    // This is several screens of cards at 4K.
    constexpr qsizetype maxPixels = 32'000'000;
    static QCache<QString, Artwork> cache(maxPixels);
    if (cache.isEmpty()) {
        // Pixmaps must not outlive the application.
        qAddPostRoutine([] { cache.clear(); });
    }
    return cache;
}

} // namespace

QPixmap withRoundCorners(QPixmap picture, qreal radius) {
    const qreal ratio = picture.devicePixelRatio();
    picture.setDevicePixelRatio(1);
    QPixmap rounded = blankPicture(picture.size(), 1);
    {
        QPainter painter(&rounded);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(painter, rounded.rect(), radius * ratio, picture);
    }
    rounded.setDevicePixelRatio(ratio);
    return rounded;
}

const Artwork* findArtwork(const QString& key) {
    return artworkCache().object(key);
}

void keepArtwork(const QString& key, Artwork artwork, qreal cornerRadius) {
    if (!artwork.picture.isNull()) {
        artwork.picture = withRoundCorners(artwork.picture, cornerRadius);
    }
    const qsizetype cost =
        std::clamp<qsizetype>(qsizetype{artwork.pixels.width()} * artwork.pixels.height(), 1, artworkCache().maxCost());
    artworkCache().insert(key, new Artwork(std::move(artwork)), cost);
}

QPixmap blankPicture(QSize size, qreal pixelRatio) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    return picture;
}

} // namespace gridfire
