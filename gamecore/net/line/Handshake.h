#pragma once

#include "gamecore/net/Invitation.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/crypto/Cipher.h"
#include "gamecore/net/crypto/Secrets.h"

#include <variant>

/// The datagrams by which a client and a server agree on keys. Each answer is shorter than its question, and repeats
/// the client's nonce. The first byte is the place in the variant. docs/protocol.md has the reasons.
namespace gridfire::net {

/// What a client shows that it knows.
enum class Credential : std::uint8_t { None, Password, Invitation };

using Nonce = Bytes<16>;
using Cookie = Bytes<16>;
/// A server picks it at random when it starts.
using ServerId = Bytes<8>;

/// Knock and Challenge stay as they are in every version, up to and including their `version`.
struct Knock {
    Nonce nonce{};
    std::uint8_t version = protocolVersion;
    /// It is all zeros without an invitation.
    RoomId room{};
};

struct Challenge {
    Nonce nonce{};
    std::uint8_t version = protocolVersion;
    /// Only a client that is really at its address gets to see this, so the server keeps nothing until it comes back.
    Cookie cookie{};
    ServerId server{};
    bool isOtherRoom = false;
    bool hasPassword = false;
};

struct ClientShare {
    Nonce nonce{};
    Cookie cookie{};
    Credential credential = Credential::None;
    CPace::Share share{};
};

struct ServerShare {
    Nonce nonce{};
    CPace::Share share{};
};

/// The client confirms its key first, so it cannot try a secret without the server knowing.
struct ClientConfirmation {
    Nonce nonce{};
    /// This ties it to one handshake, so that an old one which is played back does not count as a wrong guess.
    CPace::Share serverShare{};
    CPace::Tag tag{};
};

struct ServerConfirmation {
    Nonce nonce{};
    CPace::Tag tag{};
};

struct WrongSecret {
    Nonce nonce{};
};

using HandshakeDatagram =
    std::variant<Knock, Challenge, ClientShare, ServerShare, ClientConfirmation, ServerConfirmation, WrongSecret>;

std::string encodeHandshake(HandshakeDatagram datagram);
/// Returns nothing for rubbish.
std::optional<HandshakeDatagram> decodeHandshake(std::string_view bytes);

/// A letter with an accent is the same whether a keyboard sends it whole or in parts.
std::string secretOfPassword(const std::string& password);

/// Returns what both sides put into CPace.
CPace::Inputs inputsOf(const ClientShare& share, const ServerId& server, std::string secret);

/// Every datagram after the handshake is this byte, and then what the Cipher has sealed.
inline constexpr char sealedKind = 0x10;

/// Returns nothing once the cipher is used up.
std::optional<std::string> sealDatagram(Cipher& cipher, std::string_view plain);
/// Returns nothing unless the peer has sealed it, and it is new.
std::optional<std::string> openDatagram(Cipher& cipher, std::string_view datagram);

} // namespace gridfire::net
