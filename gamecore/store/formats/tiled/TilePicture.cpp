#include "gamecore/store/formats/tiled/TilePicture.h"

#include "gamecore/store/formats/tiled/TiledProperties.h"

#include <QHash>
#include <QtEndian>

#include <zlib.h>

namespace gridfire {
namespace {

/// 0xRRGGBBAA.
using Colour = std::uint32_t;

constexpr Colour ink = 0x1c1e2eff;
constexpr Colour paper = 0xffffffff;
constexpr Colour grass = 0x8fce62ff;
constexpr int middle = tilePixels / 2;

/// Three by five dots, one octal digit a row: a to z, then 0 to 9.
constexpr auto letters = std::to_array<std::uint16_t>(
    {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
     057755, 065555, 025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255,
     055222, 071247, 075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716});

Colour darker(Colour colour) {
    return ((colour >> 1U) & 0x7f7f7f00U) + ((colour >> 2U) & 0x3f3f3f00U) + (colour & 0xffU);
}

Colour colourOf(const std::string& id) {
    static const QHash<QString, Colour> known{{"floor", grass},       {"wall", 0x7d8499ff},    {"box", 0xd99a4eff},
                                              {"maybe", 0xe8c592ff},  {"outside", 0x00000030}, {"pit", ink},
                                              {"ice", 0xbfeaf7ff},    {"mortar", 0xb8a9c9ff},  {"start", 0x6db7ffff},
                                              {"pickup", 0xffd84dff}, {"walker", 0xff9f6eff},  {"phaser", 0xd2b0ffff},
                                              {"hunter", 0xff7070ff}, {"stalker", 0xff9ad5ff}};
    const auto hash =
        static_cast<Colour>(crc32(0, reinterpret_cast<const Bytef*>(id.data()), static_cast<uInt>(id.size())));
    return known.value(QString::fromStdString(id), hash | 0x808080ffU);
}

/// Paints on one tile of a picture.
struct Tile {
    Grid<Colour>& picture;
    Cell origin;

    /// `isInside` gets a pixel's place from the tile's middle, in half pixels so that shapes come out even.
    template <typename IsInside>
    void fill(Colour colour, IsInside isInside) const {
        for (const Cell pixel : cellsOf({tilePixels, tilePixels})) {
            if (isInside((2 * (pixel.x - middle)) + 1, (2 * (pixel.y - middle)) + 1)) {
                picture[{origin.x + pixel.x, origin.y + pixel.y}] = colour;
            }
        }
    }

    void square(Colour colour, int side) const {
        fill(colour, [side](int x, int y) { return std::max(std::abs(x), std::abs(y)) < side; });
    }

    void disc(Colour colour, int diameter) const {
        fill(colour, [diameter](int x, int y) { return (x * x) + (y * y) < diameter * diameter; });
    }

    void arrow(Direction direction) const {
        fill(paper, [direction](int x, int y) {
            const int along = (x * deltaX(direction)) + (y * deltaY(direction));
            const int across = std::abs((x * deltaY(direction)) + (y * deltaX(direction)));
            return along > 0 ? along + across < 34 : along > -30 && across < 12;
        });
    }

    /// In the middle, on two lines if it is long.
    void write(const QString& text) const {
        constexpr int maxInLine = 5;
        const QString word = text.toLower().left(qsizetype{2} * maxInLine);
        if (word.size() <= maxInLine) {
            writeLine(word, 0, word.size() == 1 ? 5 : 2);
        } else {
            writeLine(word.left((word.size() + 1) / 2), -6, 2);
            writeLine(word.mid((word.size() + 1) / 2), 6, 2);
        }
    }

    void writeLine(const QString& line, int down, int dot) const {
        const int width = ((4 * static_cast<int>(line.size())) - 1) * dot;
        for (const Cell pixel : cellsOf({width, 5 * dot})) {
            const int column = pixel.x / dot;
            const qsizetype letter = QStringView(u"abcdefghijklmnopqrstuvwxyz0123456789").indexOf(line[column / 4]);
            const int bit = (3 * (4 - (pixel.y / dot))) + 2 - (column % 4);
            if (letter >= 0 && column % 4 < 3 && ((letters[letter] >> bit) & 1) != 0) {
                picture[{origin.x + middle - (width / 2) + pixel.x,
                         origin.y + middle + down - (5 * dot / 2) + pixel.y}] = ink;
            }
        }
    }
};

void paintTerrain(const Tile& tile, const TerrainKind& kind, const Schema& schema) {
    const Colour colour = kind.points ? 0x4fa3a0ff : colourOf(kind.id);
    const bool isPlain = kind.symbol == schema.floor || kind.id == "outside";
    tile.square(kind.id == "pit" ? grass : darker(colour), tilePixels);
    tile.square(colour, tilePixels - (isPlain ? 2 : 6));
    if (kind.points) {
        tile.arrow(*kind.points);
    } else if (kind.id == "box") {
        tile.fill(darker(colour), [](int x, int y) { return std::abs(std::abs(x) - std::abs(y)) < 6; });
    } else if (kind.symbol == schema.border) {
        tile.fill(darker(colour), [](int x, int y) {
            return std::abs(std::abs(y) - 16) < 2 || std::abs(std::abs(x) - (std::abs(y) < 16 ? 0 : 24)) < 2;
        });
    } else if (!isPlain) {
        tile.write(QString::fromStdString(kind.id));
    }
}

void paintObject(const Tile& tile, const LevelObject& object) {
    tile.disc(ink, tilePixels);
    tile.disc(colourOf(object.kind), tilePixels - 4);
    tile.write(object.properties.empty() ? QString::fromStdString(object.kind)
                                         : textOfValue(object.properties.begin()->second));
}

QByteArray bigEndian(std::uint32_t number) {
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngOf(const Grid<Colour>& picture) {
    const auto chunk = [](const QByteArray& type, const QByteArray& data) -> QByteArray {
        const QByteArray body = type + data;
        const uLong check = crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size()));
        return bigEndian(static_cast<std::uint32_t>(data.size())) + body + bigEndian(static_cast<std::uint32_t>(check));
    };
    QByteArray rows;
    for (int y = 0; y < picture.height(); ++y) {
        QByteArray row(picture.width() * qsizetype{sizeof(Colour)}, '\0');
        qToBigEndian<Colour>(picture.row(y).data(), picture.width(), row.data());
        rows += '\0' + row; // each row begins with its filter: none
    }
    const QByteArray eightBitRgba("\x08\x06\0\0\0", 5);
    const QByteArray packed = qCompress(rows).mid(sizeof(std::uint32_t)); // after Qt's length, a zlib stream
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR", bigEndian(picture.width()) + bigEndian(picture.height()) + eightBitRgba) +
           chunk("IDAT", packed) + chunk("IEND", {});
}

std::vector<Value> choicesOf(const PropertySpec& spec) {
    constexpr int maxNumbers = 16;
    std::vector<Value> values;
    if (const auto* range = std::get_if<NumberType>(&spec.type); range != nullptr && spec.identifies) {
        for (int number = range->min; number <= std::min(range->max, range->min + maxNumbers - 1); ++number) {
            values.emplace_back(number);
        }
    } else if (const auto* type = std::get_if<KeywordType>(&spec.type); type != nullptr && spec.required) {
        std::ranges::transform(type->keywords, std::back_inserter(values), &Keyword::id);
    }
    return values;
}

} // namespace

std::vector<TileContent> tilesOf(const Schema& schema) {
    std::vector<TileContent> tiles;
    tiles.reserve(schema.terrain.size());
    for (const TerrainKind& kind : schema.terrain) {
        tiles.emplace_back(&kind);
    }
    for (const ObjectKind& kind : schema.objects) {
        const auto spec =
            std::ranges::find_if(kind.properties, [](const PropertySpec& each) { return !choicesOf(each).empty(); });
        if (spec == kind.properties.end()) {
            tiles.emplace_back(LevelObject{kind.id});
            continue;
        }
        for (const Value& value : choicesOf(*spec)) {
            tiles.emplace_back(LevelObject{.kind = kind.id, .properties = {{spec->key, value}}});
        }
    }
    return tiles;
}

QByteArray pictureOfTiles(const std::vector<TileContent>& tiles, const Schema& schema) {
    const int count = static_cast<int>(tiles.size());
    Grid<Colour> picture({tileColumns * tilePixels, (count + tileColumns - 1) / tileColumns * tilePixels});
    for (int index = 0; index < count; ++index) {
        const Tile tile{picture, {index % tileColumns * tilePixels, index / tileColumns * tilePixels}};
        if (const auto* object = std::get_if<LevelObject>(&tiles[index])) {
            paintObject(tile, *object);
        } else {
            paintTerrain(tile, *std::get<const TerrainKind*>(tiles[index]), schema);
        }
    }
    return pngOf(picture);
}

} // namespace gridfire
