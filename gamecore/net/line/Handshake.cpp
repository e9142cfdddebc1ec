#include "gamecore/net/line/Handshake.h"

#include "gamecore/net/line/Channel.h"
#include "gamecore/net/line/Socket.h"

namespace gridfire::net {
namespace {

static_assert(1 + Cipher::overheadBytes + Channel::maxBytes + relayHeaderBytes <= maxDatagramBytes);

/// A knock has these letters after its first byte, so that rubbish is not taken for another version.
constexpr std::string_view knockMark = "Grid";
/// It is padded to this length, which leaves every version room for an answer that is no longer.
constexpr std::size_t knockBytes = 64;

auto partsOf(Knock& knock) {
    return std::tie(knock.nonce, knock.version, knock.room);
}
auto partsOf(Challenge& answer) {
    return std::tie(answer.nonce, answer.version, answer.cookie, answer.server, answer.isOtherRoom, answer.hasPassword);
}
auto partsOf(ClientShare& share) {
    return std::tie(share.nonce, share.cookie, share.credential, share.share);
}
auto partsOf(ServerShare& share) {
    return std::tie(share.nonce, share.share);
}
auto partsOf(ClientConfirmation& confirmation) {
    return std::tie(confirmation.nonce, confirmation.serverShare, confirmation.tag);
}
auto partsOf(ServerConfirmation& confirmation) {
    return std::tie(confirmation.nonce, confirmation.tag);
}
auto partsOf(WrongSecret& refusal) {
    return std::tie(refusal.nonce);
}

template <typename Part>
void appendPart(std::string& bytes, const Part& part) {
    bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
}

template <typename Part>
bool readPart(std::string_view& bytes, Part& part) {
    if (bytes.size() < sizeof part) {
        return false;
    }
    const auto first = static_cast<std::uint8_t>(bytes.front());
    if ((std::is_same_v<Part, bool> && first > 1) ||
        (std::is_same_v<Part, Credential> && first > std::to_underlying(Credential::Invitation))) {
        return false;
    }
    bytes.copy(reinterpret_cast<char*>(&part), sizeof part);
    bytes.remove_prefix(sizeof part);
    return true;
}

template <typename Datagram>
std::optional<HandshakeDatagram> readDatagram(std::string_view bytes) {
    constexpr bool isKnock = std::is_same_v<Datagram, Knock>;
    if (isKnock && (bytes.size() + 1 < knockBytes || !bytes.starts_with(knockMark))) {
        return std::nullopt;
    }
    bytes.remove_prefix(isKnock ? knockMark.size() : 0);
    Datagram datagram;
    const bool isSound =
        std::apply([&](auto&... parts) { return (readPart(bytes, parts) && ...); }, partsOf(datagram)) &&
        (isKnock || bytes.empty());
    if constexpr (std::is_same_v<Datagram, Challenge>) {
        if (datagram.version != protocolVersion) {
            return datagram;
        }
    }
    return isSound ? std::optional<HandshakeDatagram>(datagram) : std::nullopt;
}

template <std::size_t... kinds>
constexpr auto readersOf(std::index_sequence<kinds...> /*all*/) {
    return std::array{readDatagram<std::variant_alternative_t<kinds, HandshakeDatagram>>...};
}

} // namespace

std::string encodeHandshake(HandshakeDatagram datagram) {
    const bool isKnock = std::holds_alternative<Knock>(datagram);
    std::string bytes(1, static_cast<char>(datagram.index()));
    bytes += isKnock ? knockMark : "";
    const auto appendAll = [&](const auto&... parts) { (appendPart(bytes, parts), ...); };
    std::visit([&](auto& each) { std::apply(appendAll, partsOf(each)); }, datagram);
    bytes.resize(isKnock ? knockBytes : bytes.size());
    return bytes;
}

std::optional<HandshakeDatagram> decodeHandshake(std::string_view bytes) {
    constexpr auto readers = readersOf(std::make_index_sequence<std::variant_size_v<HandshakeDatagram>>());
    const std::size_t kind = bytes.empty() ? readers.size() : static_cast<unsigned char>(bytes.front());
    return kind < readers.size() ? readers[kind](bytes.substr(1)) : std::nullopt;
}

std::string secretOfPassword(const std::string& password) {
    return QString::fromStdString(password).normalized(QString::NormalizationForm_C).toStdString();
}

CPace::Inputs inputsOf(const ClientShare& share, const ServerId& server, std::string secret) {
    return {.secret = std::move(secret),
            .channel = "Gridfire " + std::to_string(protocolVersion),
            .session = std::string(viewOf(share.nonce)).append(viewOf(share.cookie)),
            .initiatorData = std::string(1, static_cast<char>(share.credential)),
            .responderData = std::string(viewOf(server))};
}

std::optional<std::string> sealDatagram(Cipher& cipher, std::string_view plain) {
    return cipher.seal(plain).transform([](const std::string& sealed) { return sealedKind + sealed; });
}

std::optional<std::string> openDatagram(Cipher& cipher, std::string_view datagram) {
    return datagram.starts_with(sealedKind) ? cipher.open(datagram.substr(1)) : std::nullopt;
}

} // namespace gridfire::net
