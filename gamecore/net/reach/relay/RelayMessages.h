#pragma once

#include "gamecore/net/Invitation.h"
#include "gamecore/net/crypto/CPace.h"

#include <variant>

/// What a relay, its hosts and their guests say to one another. docs/relay.md describes the exchanges.
namespace gridfire::net::relay {

inline constexpr int version = 1;
/// A stranger's question is padded to this length, which no answer reaches.
inline constexpr std::size_t questionBytes = 64;

/// The asker picks it and each answer repeats it, so only those who saw the question can answer.
using Nonce = std::array<std::uint8_t, 8>;
/// It proves that the asker receives what is sent to the address that it writes from.
using Cookie = std::array<std::uint8_t, 16>;
/// Only a room's host and the relay know it. It lets the host keep the room when its address changes.
using OwnerKey = std::array<std::uint8_t, 16>;

enum class Denial : std::uint8_t { OtherVersion, NoSuchRoom, Full, DoesNotCarry, TooManyRooms, RoomTaken };

/// How far a guest has got.
enum class Stage : std::uint8_t {
    /// Each side opens its own router, with a datagram that is not meant to arrive.
    Open,
    /// Each side sends to the other.
    Punch,
    /// The relay is to carry the datagrams.
    Carry
};

/// It and `Denied` are the same in every version.
struct Greeting {
    Nonce nonce{};
    int speaks = version;
};
struct Denied {
    Nonce nonce{};
    Denial cause{};
};
struct Challenge {
    Nonce nonce{};
    Cookie cookie{};
};
/// A host and the relay agree on keys.
struct HostShare {
    Nonce nonce{};
    Cookie cookie{};
    CPace::Share share{};
};
struct RelayShare {
    Nonce nonce{};
    CPace::Share share{};
};
/// It holds a SealedMessage.
struct Sealed {
    std::string bytes;
};
/// The relay could not open a sealed datagram.
struct Forgotten {};
struct Seek {
    Nonce nonce{};
    Cookie cookie{};
    RoomId room{};
    Stage stage{};
};
struct Found {
    Nonce nonce{};
    Endpoint host;
    Stage stage{};
};
/// It goes from a host to a guest, or the other way, and has the guest's nonce.
struct Punch {
    Nonce nonce{};
};

/// Append only.
using Message = std::variant<Greeting, Denied, Challenge, HostShare, RelayShare, Sealed, Forgotten, Seek, Found, Punch>;

/// A host opens its room, or keeps it open.
struct Claim {
    RoomId room{};
    OwnerKey key{};
};
struct Claimed {
    /// The host's address as the relay sees it.
    Endpoint host;
    bool carries = false;
};
struct Unclaimed {
    Denial cause{};
};
struct Close {};
struct Introduction {
    Endpoint guest;
    Nonce nonce{};
    Stage stage{};
};
/// A datagram of the game, to or from this guest.
struct Carried {
    Endpoint guest;
    std::string datagram;
};

/// What a host and the relay say under their keys.
using SealedMessage = std::variant<Claim, Claimed, Unclaimed, Close, Introduction, Carried>;

std::string encode(Message message);
std::string encodeSealed(SealedMessage message);

/// These are pure functions of bytes that anybody may have sent.
std::optional<Message> decode(std::string_view datagram);
std::optional<SealedMessage> decodeSealed(std::string_view plain);

/// Whether it is of the game's protocol, and so may be carried.
bool isOfGame(std::string_view datagram);

} // namespace gridfire::net::relay
