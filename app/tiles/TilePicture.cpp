#include "app/tiles/TilePicture.h"

#include "gamecore/store/formats/PropertyValues.h"

#include <QBuffer>
#include <QPainter>

#include <zlib.h>

namespace gridfire {
namespace {

constexpr QRgb ink = 0xff1c1e2e;
constexpr QRgb grass = 0xff8fce62;
/// Each tile is painted around the origin.
constexpr int half = tilePixels / 2;
constexpr QRect tileRect(-half, -half, tilePixels, tilePixels);

QColor colourOf(const std::string& id) {
    static const std::map<std::string, QRgb> known{
        {"floor", grass},       {"wall", 0xff7d8499},    {"box", 0xffd99a4e},
        {"maybe", 0xffe8c592},  {"outside", 0x30000000}, {"pit", ink},
        {"ice", 0xffbfeaf7},    {"mortar", 0xffb8a9c9},  {"start", 0xff6db7ff},
        {"pickup", 0xffffd84d}, {"walker", 0xffff9f6e},  {"phaser", 0xffd2b0ff},
        {"hunter", 0xffff7070}, {"stalker", 0xffff9ad5}, {"water", 0xff4a9be8},
        {"cracked", 0xffb5a77a}};
    // Any other kind gets a light colour that follows from its name.
    const auto hash = static_cast<QRgb>(crc32_z(0, reinterpret_cast<const Bytef*>(id.data()), id.size()));
    return QColor::fromRgba(known.contains(id) ? known.at(id) : (hash >> 8U) | 0xff808080U);
}

/// A long word takes two lines, and a wide one is made smaller until it fits.
void paintLabel(QPainter& painter, QString word) {
    constexpr int maxLineLetters = 6;
    if (word.size() > maxLineLetters) {
        word.insert((word.size() + 1) / 2, '\n');
    }
    QFont font;
    font.setBold(true);
    font.setPixelSize(word.size() == 1 ? 30 : 13);
    while (font.pixelSize() > 7 && QFontMetrics(font).size(0, word).width() > tilePixels - 6) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(tileRect, Qt::AlignCenter, word);
}

void paintTerrain(QPainter& painter, const TerrainKind& kind, const Schema& schema) {
    const QColor colour = kind.points ? QColor(kind.id.starts_with("belt") ? 0x565b6e : 0x4fa3a0) : colourOf(kind.id);
    const bool isPlain = kind.symbol == schema.floor || kind.id == "outside";
    painter.fillRect(tileRect, colour);
    painter.setPen(QPen(kind.id == "pit" ? QColor(grass) : colour.darker(133), isPlain ? 2 : 6));
    painter.drawRect(tileRect);
    painter.setPen(QPen(colour.darker(133), 2));
    if (kind.points) {
        painter.rotate(qRadiansToDegrees(std::atan2(deltaY(*kind.points), deltaX(*kind.points))));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygon({{-16, -7}, {0, -7}, {0, -17}, {18, 0}, {0, 17}, {0, 7}, {-16, 7}}));
    } else if (kind.id == "box") {
        painter.drawLines(QList<QLine>{{-half, -half, half, half}, {-half, half, half, -half}});
    } else if (kind.symbol == schema.border) {
        // Three courses of bricks.
        painter.drawRects(
            QList<QRect>{{-12, -half, half, 16}, {-half, -8, half, 16}, {0, -8, half, 16}, {-12, 8, half, 16}});
    } else if (!isPlain) {
        paintLabel(painter, toQString(kind.id));
    }
}

void paintObject(QPainter& painter, const LevelObject& object) {
    painter.setPen(QPen(QColor(ink), 2));
    painter.setBrush(colourOf(object.kind));
    painter.drawEllipse(QPoint(), half - 1, half - 1);
    paintLabel(painter,
               object.properties.empty() ? toQString(object.kind) : textOfValue(object.properties.begin()->second));
}

} // namespace

QByteArray paintTiles(const std::vector<TileContent>& tiles, const Schema& schema) {
    const int rows = (static_cast<int>(tiles.size()) + tileColumns - 1) / tileColumns;
    QImage picture(QSize(tileColumns, rows) * tilePixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    for (int index = 0; index < std::ssize(tiles); ++index) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate((QPoint(index % tileColumns, index / tileColumns) * tilePixels) + QPoint(half, half));
        painter.setClipRect(tileRect);
        if (const auto* object = std::get_if<LevelObject>(&tiles[index])) {
            paintObject(painter, *object);
        } else {
            paintTerrain(painter, *std::get<const TerrainKind*>(tiles[index]), schema);
        }
    }
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data();
}

} // namespace gridfire
