#pragma once

#include "gamecore/net/Endpoint.h"

#include <optional>
#include <vector>

namespace gridfire::net {

/// Names a server to a relay, and to a guest who knocks. It is derived from the invitation's secret, and tells nothing
/// of it.
using RoomId = std::array<std::uint8_t, 8>;

/// The ways to reach a server.
struct Ways {
    /// An invitation has room for so many.
    static constexpr int maxDirect = 6;

    /// Its addresses on its own networks, and the one that its router has opened.
    std::vector<Endpoint> direct;
    std::optional<HostAndPort> relay;

    bool operator==(const Ways&) const = default;
};

/// All that a friend needs to find a server and be let in. docs/formats.md has the layout of its line.
struct Invitation {
    using Secret = std::array<std::uint8_t, 12>;

    Secret secret{};
    Ways ways;

    static Secret newSecret();
    RoomId room() const;

    /// Returns the line, which is also a link: "gridfire://…".
    std::string text() const;
    /// Whether the text is meant as an invitation, however mistyped, and not as an address.
    static bool isMeant(const QString& text);
    /// Reads a line as people paste or type it. The failure names the cause, such as a mistake or a missing end.
    static Result<Invitation> parse(const QString& text);

    bool operator==(const Invitation&) const = default;
};

} // namespace gridfire::net
