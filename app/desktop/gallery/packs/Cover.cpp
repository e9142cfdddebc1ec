#include "app/desktop/gallery/packs/Cover.h"

#include "app/desktop/gallery/Artwork.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

std::vector<Level> levelsForCover(std::span<const LibraryEntry> entries, const Library& library) {
    constexpr std::size_t wanted = 3;
    std::vector<Level> levels;
    for (const LibraryEntry& entry : entries) {
        if (levels.size() == wanted) {
            break;
        }
        if (Result<LoadedLevel> loaded = entry.damage ? failure(*entry.damage) : library.load(entry)) {
            levels.push_back(std::move(loaded->level));
        }
    }
    return levels;
}

void paintCloseUp(QPainter& painter, const Level& level, const Game& game, QSize size, qreal pixelRatio) {
    // A level that is very long or very tall is not enlarged until it fills the cover, which would take too long.
    const QSize whole = extentOf(QSizeF(level.terrain.width(), level.terrain.height()), Slant::Tilted)
                            .scaled(QSizeF(size) * 1.25, Qt::KeepAspectRatioByExpanding)
                            .toSize()
                            .boundedTo(QSize(3, 3) * size.width());
    painter.drawPixmap((size.width() - whole.width()) / 2, (size.height() - whole.height()) / 2,
                       thumbnailOf(level, game, whole, pixelRatio, Slant::Tilted));
    QLinearGradient shade(0, size.height() * 0.35, 0, size.height());
    shade.setStops({{0, withAlpha(colour::shadow, 0)}, {1, withAlpha(colour::shadow, 170)}});
    painter.fillRect(QRect({}, size), shade);
}

void paintPrint(QPainter& painter, const Level& level, const Game& game, QPointF centre, QSize size, qreal degrees) {
    const qreal border = size.height() / 20.0;
    const QRectF print(QPointF(-size.width(), -size.height()) / 2, size);
    // It is drawn larger than it is shown, so that it stays sharp when it is turned.
    const QPixmap picture = thumbnailOf(level, game, size, 2 * painter.device()->devicePixelRatio());
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    const QRectF frame = print + (QMarginsF() + border);
    drawBox(painter, frame.translated(border, 1.5 * border), 2 * border, withAlpha(colour::shadow, 140));
    drawBox(painter, frame, 2 * border, colour::text, QPen(colour::shadow, border / 2));
    painter.drawPixmap(print, picture, picture.rect());
    painter.restore();
}

} // namespace

QPixmap drawCover(std::span<const LibraryEntry> levels, const Library& library, QSize size, qreal pixelRatio) {
    const std::vector<Level> shown = levelsForCover(levels, library);
    QPixmap cover = blankPicture(size, pixelRatio);
    QPainter painter(&cover);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect({}, size), colour::shadow);
    if (shown.empty()) {
        icon("pack").paint(&painter, QRect({}, size) - (QMargins() + (size.height() / 4)));
        return cover;
    }
    const Catalog& catalog = library.catalog();
    const Game& game = catalog.gameOf(shown.front());
    paintCloseUp(painter, shown.front(), game, size, pixelRatio);

    const qreal unit = std::min<qreal>(size.height(), size.width() * 0.62);
    const QSize print = QSizeF(unit * 0.5, unit * 0.38).toSize().expandedTo(QSize(3, 3) * thumbnailMargin);
    if (shown.size() > 2) {
        paintPrint(painter, shown[2], catalog.gameOf(shown[2]), {size.width() - (unit * 0.3), unit * 0.29}, print, 9);
    }
    if (shown.size() > 1) {
        paintPrint(painter, shown[1], catalog.gameOf(shown[1]), {size.width() - (unit * 0.5), unit * 0.47}, print, -7);
    }

    // Packs of one game get different characters, and each keeps its own.
    constexpr int characters = 4;
    const int team = 1 + (qChecksum(levels.front().packName.toUtf8()) % std::min(characters, game.info().seats.max));
    const int side = qRound(unit * 0.74);
    const QPointF corner(unit * 0.03, size.height() - (side * 0.97));
    QRadialGradient halo(corner + QPointF(side, side) / 2, side * 0.72);
    halo.setStops({{0.4, withAlpha(colour::shadow, 190)}, {1, withAlpha(colour::shadow, 0)}});
    painter.fillRect(QRect({}, size), halo);
    painter.drawPixmap(corner,
                       Theme::ofLevel(game, shown.front())->picture(look::player, "idle", side, pixelRatio, team));
    return cover;
}

} // namespace gridfire
