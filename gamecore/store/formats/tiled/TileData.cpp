#include "gamecore/store/formats/tiled/TileData.h"

#include <QtEndian>

#include <zlib.h>

namespace gridfire {
namespace {

constexpr auto maxGid = std::numeric_limits<std::uint32_t>::max();

[[noreturn]] void failCount(const XmlElement& holder, qsizetype found, int count) {
    holder.fail(found > count
                    ? phrase("Store", "the layer has more than the %1 tiles that its size asks for").arg(count)
                    : phrase("Store", "the layer has %1 tiles, but its size asks for %2").arg(found).arg(count));
}

std::vector<Gid> readCsv(const XmlElement& holder, int count) {
    std::vector<Gid> tiles;
    QStringView text = QStringView(holder.text).trimmed();
    text.chop(text.endsWith(u',') ? 1 : 0);
    if (text.isEmpty()) {
        return tiles;
    }
    for (const QStringView field : text.tokenize(u',')) {
        const std::optional<long long> number = wholeNumberIn(field, 0, maxGid);
        if (!number) {
            holder.fail(phrase("Store", "tile %1 of the layer is \"%2\", which is no tile's number")
                            .arg(std::ssize(tiles) + 1)
                            .arg(excerptOf(field.trimmed())));
        }
        tiles.push_back({static_cast<std::uint32_t>(*number)});
        if (std::ssize(tiles) > count) {
            break;
        }
    }
    return tiles;
}

/// At most `room` bytes of a zlib or gzip stream.
QByteArray inflated(const XmlElement& holder, QByteArray packed, qsizetype room) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    QByteArray bytes(room, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(room)};
    const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole && stream.avail_out > 0) {
        holder.fail(phrase("Store", "the layer's compressed data is damaged"));
    }
    return bytes.chopped(stream.avail_out);
}

std::vector<Gid> readBase64(const XmlElement& holder, const QString& compression, int count) {
    constexpr qsizetype tileBytes = sizeof(std::uint32_t);
    auto bytes = QByteArray::fromBase64Encoding(holder.text.simplified().remove(' ').toLatin1(),
                                                QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        holder.fail(phrase("Store", "the layer's data is not valid base64"));
    }
    if (compression == "zlib" || compression == "gzip") {
        *bytes = inflated(holder, *bytes, (count + 1) * tileBytes);
    } else if (!compression.isEmpty()) {
        holder.fail(phrase("Store", "the compression \"%1\" cannot be read: in Tiled's map properties, choose CSV, "
                                    "zlib or gzip as the tile layer format")
                        .arg(excerptOf(compression)));
    }
    if ((*bytes).size() != count * tileBytes) {
        failCount(holder, (*bytes).size() > count * tileBytes ? count + 1 : (*bytes).size() / tileBytes, count);
    }
    std::vector<Gid> tiles(count);
    qFromLittleEndian<std::uint32_t>((*bytes).constData(), count, tiles.data());
    return tiles;
}

} // namespace

Gid gidOf(const XmlElement& element) {
    return {static_cast<std::uint32_t>(element.integer(u"gid", 0, maxGid, 0))};
}

std::vector<Gid> readTileData(const XmlElement& holder, const XmlElement& data, int count) {
    const QString encoding = data[u"encoding"].trimmed().toLower();
    std::vector<Gid> tiles;
    if (encoding == "csv") {
        tiles = readCsv(holder, count);
    } else if (encoding == "base64") {
        tiles = readBase64(holder, data[u"compression"].trimmed().toLower(), count);
    } else if (encoding.isEmpty()) {
        std::ranges::transform(holder.children, std::back_inserter(tiles), gidOf);
    } else {
        data.fail(unknownKeyword(encoding, "csv, base64"));
    }
    if (std::ssize(tiles) != count) {
        failCount(holder, std::ssize(tiles), count);
    }
    return tiles;
}

} // namespace gridfire
