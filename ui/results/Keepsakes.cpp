#include "ui/results/Keepsakes.h"

#include "ui/style/Style.h"
#include "ui/view/TerrainPainter.h"

#include <QBitmap>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace gridfire {
namespace {

/// A frame leaves room for its thing to move in, so a bee would be lost beside a mammoth.
QPixmap trimmedFrameOf(const Keyword& thing, const Game& game, int pixels, int team) {
    const Clip& clip = Theme::of(game).clip(thing.look, thing.pose, Direction::East, team);
    const QPixmap frame = clip.pixmap(0, QSize(pixels, pixels) * 2, 1);
    const QRect bounds = QRegion(frame.mask()).boundingRect();
    return bounds.isEmpty() ? frame
                            : frame.copy(bounds.adjusted(-1, -1, 1, 1))
                                  .scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void drawPlace(QPainter& painter, int pixels, const Game& game, const std::string& id) {
    constexpr int cells = 3;
    const Schema& schema = game.info().schema;
    Grid<char> terrain({cells, cells + 1}, schema.floor);
    for (int column = 0; column < cells; ++column) {
        terrain[{column, 0}] = schema.border;
    }
    const CellScale scale{(pixels + cells - 1) / cells, 1, Slant::Tilted};
    QPixmap ground(pixels, pixels);
    {
        QPainter onGround(&ground);
        onGround.translate(0, scale.rise());
        TerrainPainter(Theme::of(game, id), scale).paint(onGround, terrain, QRectF(0, -scale.rise(), pixels, pixels));
    }
    const qreal rim = std::max(pixels / 30.0, 1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(ground.rect()).adjusted(rim, rim, -rim, -rim), pixels / 6.0, ground,
            QPen(colour::shadow, rim));
}

} // namespace

QPixmap keepsakeOf(const Keyword& thing, const Game& game, int side, qreal pixelRatio, int team) {
    const int pixels = std::max(qRound(side * pixelRatio), 1);
    const QString key =
        QString::fromStdString("keepsake " + game.info().id + ' ' + thing.id + ' ' + thing.look + ' ' + thing.pose) +
        QString(" %1 %2 %3").arg(side).arg(pixels).arg(team);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (thing.look.empty()) {
        drawPlace(painter, pixels, game, thing.id);
    } else {
        const QPixmap figure = trimmedFrameOf(thing, game, pixels, team);
        painter.drawPixmap((pixels - figure.width()) / 2, (pixels - figure.height()) / 2, figure);
    }
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, picture);
    return picture;
}

QPixmap silhouetteOf(QPixmap picture, const QColor& colour) {
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    return picture;
}

void drawMedal(QPainter& painter, const QRect& area, const Keyword& emblem, const Game& game, bool isEarned) {
    constexpr int scallops = 14;
    const QColor metal = isEarned ? colour::accent : QColor(0xb9, 0xa8, 0x8c);
    const qreal radius = area.width() / 2.0;
    QPainterPath rosette;
    rosette.setFillRule(Qt::WindingFill);
    for (int scallop = 0; scallop < scallops; ++scallop) {
        rosette.addEllipse(QLineF::fromPolar(radius * 0.76, scallop * 360.0 / scallops).p2(), radius * 0.19,
                           radius * 0.19);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(area).center());
    painter.strokePath(rosette, QPen(metal.darker(isEarned ? 300 : 150), radius * 0.1));
    painter.fillPath(rosette, metal);
    painter.setPen(QPen(metal.darker(135), radius * 0.06));
    painter.setBrush(isEarned ? QColor(0xff, 0xf1, 0xc4) : metal.lighter(115));
    painter.drawEllipse(QPointF(), radius * 0.72, radius * 0.72);
    const int side = qRound(radius * 1.14);
    const QPixmap picture = keepsakeOf(emblem, game, side, ratioOf(painter));
    painter.drawPixmap(QPoint(-side / 2, -side / 2), isEarned ? picture : silhouetteOf(picture, metal.darker(160)));
    painter.restore();
}

void drawGround(QPainter& painter, const QRect& area, const Game& game, const std::string& theme, int cellSide) {
    const qreal ratio = ratioOf(painter);
    const CellScale scale{std::max(qRound(cellSide * ratio), 1), ratio, Slant::Tilted};
    const Grid<char> ground(
        {std::max(qCeil(area.width() / scale.side()), 1), std::max(qCeil(area.height() / scale.rowDepth()), 1)},
        game.info().schema.floor);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.translate(area.topLeft());
    TerrainPainter(Theme::of(game, theme), scale).paint(painter, ground, QRectF(QPointF(), area.size()));
    painter.restore();
}

} // namespace gridfire
