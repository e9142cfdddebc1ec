#pragma once

#ifndef Q_MOC_RUN // the moc of Qt 6.4 cannot parse it
#include <chrono>
#endif
#include <cstdint>

/// Play across computers. docs/network.md has the protocol, and the reasons for these numbers.
namespace gridfire::net {

inline constexpr int protocolVersion = 1;
inline constexpr std::uint16_t usualPort = 7777;
/// UDP.
inline constexpr std::uint16_t usualSearchPort = 7776;

/// In characters. Longer texts are cut. Servers and teams have titles.
inline constexpr int mostNameLength = 16;
inline constexpr int mostTitleLength = 40;
inline constexpr int mostChatLength = 200;

inline constexpr int mostSpectators = 16;
/// Connections that have not yet said who they are. A further one displaces the oldest.
inline constexpr int mostPending = 32;

/// For connecting and being let in.
inline constexpr std::chrono::seconds handshakeTime{5};
/// A client that is this far behind in reading has stalled.
inline constexpr std::chrono::seconds stallTime{10};
/// For so long a seat waits for a player whose connection broke.
inline constexpr std::chrono::seconds returnTime{30};
/// Between two rounds, where there is no host to go on.
inline constexpr std::chrono::seconds resultTime{4};

} // namespace gridfire::net
