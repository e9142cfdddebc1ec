#include "gamecore/net/line/Bundle.h"

#include "gamecore/codec/Bytes.h"

namespace gridfire::net {
namespace {

/// The bits of a datagram's first byte.
constexpr unsigned sctpBit = 1U << 0U;
constexpr unsigned stampBit = 1U << 1U;
constexpr unsigned echoBit = 1U << 2U;
constexpr unsigned briskBit = 1U << 3U;
constexpr unsigned lastBit = 1U << 4U;

/// This is far from overflowing when pieces are counted on from it.
constexpr PieceNumber maxPieceNumber = PieceNumber{1} << 48U;

PieceNumber readPieceNumber(ByteReader& reader) {
    const PieceNumber number = reader.number();
    if (number < 0 || number > maxPieceNumber) {
        reader.fail();
    }
    return number;
}

std::uint8_t readSmallNumber(ByteReader& reader) {
    return static_cast<std::uint8_t>(reader.number(0, std::numeric_limits<std::uint8_t>::max()));
}

} // namespace

std::string encode(const Bundle& bundle) {
    std::string bytes(1, static_cast<char>((bundle.stamp ? stampBit : 0) | (bundle.echo ? echoBit : 0) |
                                           (bundle.isBrisk ? briskBit : 0) | (bundle.isLast ? lastBit : 0)));
    writeNumber(bytes, bundle.acknowledged);
    if (bundle.stamp) {
        writeNumber(bytes, *bundle.stamp);
    }
    if (bundle.echo) {
        writeNumber(bytes, bundle.echo->stamp);
        writeNumber(bytes, bundle.echo->heldMilliseconds);
    }
    if (!bundle.pieces.empty()) {
        writeNumber(bytes, bundle.firstPiece);
    }
    for (const std::string_view piece : bundle.pieces) {
        writeText(bytes, piece);
    }
    return bytes;
}

std::string encode(SctpPacket packet) {
    return std::string(1, sctpBit).append(packet.bytes);
}

std::optional<ChannelDatagram> decodeChannelDatagram(std::string_view bytes) {
    if (bytes.empty()) {
        return std::nullopt;
    }
    const auto has = [bits = static_cast<unsigned char>(bytes.front())](unsigned bit) { return (bits & bit) != 0; };
    if (has(sctpBit)) {
        return SctpPacket{bytes.substr(1)};
    }
    ByteReader reader(bytes.substr(1));
    Bundle bundle{.acknowledged = readPieceNumber(reader), .isBrisk = has(briskBit), .isLast = has(lastBit)};
    if (has(stampBit)) {
        bundle.stamp = readSmallNumber(reader);
    }
    if (has(echoBit)) {
        bundle.echo = Bundle::Echo{readSmallNumber(reader), readSmallNumber(reader)};
    }
    if (!reader.atEnd()) {
        bundle.firstPiece = readPieceNumber(reader);
    }
    while (!reader.atEnd()) {
        bundle.pieces.push_back(reader.text());
    }
    return reader.hasFailed() ? std::nullopt : std::optional<ChannelDatagram>(std::move(bundle));
}

} // namespace gridfire::net
