#pragma once

#ifndef Q_MOC_RUN // the moc of Qt 6.4 cannot parse it
#include <chrono>
#endif
#include <cstdint>

/// Play across computers. docs/network.md has the protocol, and the reasons for these numbers.
namespace gridfire::net {

inline constexpr int protocolVersion = 8;
inline constexpr std::uint16_t usualPort = 7777;
/// UDP.
inline constexpr std::uint16_t usualSearchPort = 7776;

/// In characters. Longer texts are cut. Servers and teams have titles.
inline constexpr int maxNameLength = 16;
inline constexpr int maxTitleLength = 40;
inline constexpr int maxChatLength = 200;
/// The name, the author and the id of a pack that is offered.
inline constexpr int maxPackTextLength = 200;

inline constexpr int maxSpectators = 16;
/// Those who have a seat and those who wait for one, together.
inline constexpr int maxPeople = 48;
/// Connections that have not yet said who they are. A further one displaces one of them.
inline constexpr int maxPending = 32;
/// Those who wait for the host's answer, in all and from one address.
inline constexpr int maxApplicants = 8;
inline constexpr int maxApplicantsPerAddress = 2;

/// An address may give so many wrong passwords at once, and then one in each guessGap, which is under handshakeTime.
inline constexpr int freeGuesses = 3;
inline constexpr std::chrono::seconds guessGap{2};
/// For so long an applicant waits for the host.
inline constexpr std::chrono::minutes answerTime{5};
/// For so long the host is not asked again about an address that was turned down, or was let in and found no seat.
inline constexpr std::chrono::minutes answerMemory{1};

/// For connecting and being let in.
inline constexpr std::chrono::seconds handshakeTime{5};
/// For finding a way to a server by an invitation.
inline constexpr std::chrono::seconds pathfindingTime{8};
/// A peer that has not been heard for so long is silent, and after lostTime its line is lost.
inline constexpr std::chrono::milliseconds silenceInMatch{500};
inline constexpr std::chrono::milliseconds silenceInLobby{950};
inline constexpr std::chrono::seconds lostTime{5};
/// A peer that is heard, but acknowledges nothing for so long, has stalled.
inline constexpr std::chrono::seconds stallTime{10};
/// A guest has so long to show that it is still there, when somebody at its address asks for its players' seats.
inline constexpr std::chrono::milliseconds rollCallTime{1500};
/// For so long a seat waits for an absent player in the lobby, or while a competitive match runs.
inline constexpr std::chrono::seconds returnTime{30};
/// For so long a server without a host keeps a cooperative match that all its people have chosen to leave.
inline constexpr std::chrono::minutes abandonTime{5};
/// Between two rounds, where there is no host to go on.
inline constexpr std::chrono::seconds resultTime{4};
/// Between two matches, where there is no host to start, even a full lobby waits for so long.
inline constexpr std::chrono::seconds intermissionTime{10};
/// For so long at most the start of a match waits for players who are still receiving its levels.
inline constexpr std::chrono::minutes loadingTime{2};

} // namespace gridfire::net
