#pragma once

#include "gamecore/net/line/Pieces.h"
#include "gamecore/net/line/Pulse.h"

#include <variant>

namespace gridfire::net {

/// What a datagram of a Channel holds, unless that is a packet of SCTP.
struct Bundle {
    struct Echo {
        Pulse::Stamp stamp = 0;
        std::uint8_t heldMilliseconds = 0;
    };

    /// The sender has all pieces before this one.
    PieceNumber acknowledged = 0;
    std::optional<Pulse::Stamp> stamp;
    std::optional<Echo> echo;
    bool isBrisk = false;
    /// The sender has gone.
    bool isLast = false;
    PieceNumber firstPiece = 0;
    std::vector<std::string_view> pieces;
};

struct SctpPacket {
    std::string_view bytes;
};

using ChannelDatagram = std::variant<Bundle, SctpPacket>;

std::string encode(const Bundle& bundle);
std::string encode(SctpPacket packet);
/// Returns nothing for rubbish. The result points into the bytes.
std::optional<ChannelDatagram> decodeChannelDatagram(std::string_view bytes);

} // namespace gridfire::net
