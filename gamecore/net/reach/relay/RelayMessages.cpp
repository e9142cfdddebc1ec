#include "gamecore/net/reach/relay/RelayMessages.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/net/line/Socket.h"

namespace gridfire::net::relay {
namespace {

template <std::size_t size>
void fields(Archive& archive, std::array<std::uint8_t, size>& bytes) {
    std::string text(bytes.begin(), bytes.end());
    archive.field("bytes", text);
    archive.require("bytes", text.size() == size);
    text.resize(size);
    std::ranges::copy(text, bytes.begin());
}
void fields(Archive& archive, Endpoint& endpoint) {
    fields(archive, endpoint.bytes);
    archive.field("port", endpoint.port, 1, std::numeric_limits<std::uint16_t>::max());
}
template <typename Empty>
    requires std::is_empty_v<Empty>
void fields(Archive& /*archive*/, Empty& /*message*/) {}

void fields(Archive& archive, Greeting& greeting) {
    fields(archive, greeting.nonce);
    archive.field("version", greeting.speaks, 0, maxInt);
}
void fields(Archive& archive, Denied& denied) {
    fields(archive, denied.nonce);
    archive.field("cause", denied.cause, Denial::RoomTaken);
}
void fields(Archive& archive, Challenge& challenge) {
    fields(archive, challenge.nonce);
    fields(archive, challenge.cookie);
}
void fields(Archive& archive, HostShare& share) {
    fields(archive, share.nonce);
    fields(archive, share.cookie);
    fields(archive, share.share);
}
void fields(Archive& archive, RelayShare& share) {
    fields(archive, share.nonce);
    fields(archive, share.share);
}
void fields(Archive& archive, Sealed& sealed) {
    archive.field("bytes", sealed.bytes);
}
void fields(Archive& archive, Seek& seek) {
    fields(archive, seek.nonce);
    fields(archive, seek.cookie);
    fields(archive, seek.room);
    archive.field("stage", seek.stage, Stage::Carry);
}
void fields(Archive& archive, Found& found) {
    fields(archive, found.nonce);
    fields(archive, found.host);
    archive.field("stage", found.stage, Stage::Carry);
}
void fields(Archive& archive, Punch& punch) {
    fields(archive, punch.nonce);
}
void fields(Archive& archive, Claim& claim) {
    fields(archive, claim.room);
    fields(archive, claim.key);
}
void fields(Archive& archive, Claimed& claimed) {
    fields(archive, claimed.host);
    archive.field("carries", claimed.carries);
}
void fields(Archive& archive, Unclaimed& unclaimed) {
    archive.field("cause", unclaimed.cause, Denial::RoomTaken);
}
void fields(Archive& archive, Introduction& introduction) {
    fields(archive, introduction.guest);
    fields(archive, introduction.nonce);
    archive.field("stage", introduction.stage, Stage::Punch);
}
void fields(Archive& archive, Carried& carried) {
    fields(archive, carried.guest);
    archive.field("datagram", carried.datagram);
    archive.require("datagram", isOfGame(carried.datagram));
}

template <typename Variant>
std::string write(Variant& message) {
    PackedWriter archive;
    std::visit([&](auto& content) { fields(archive, content); }, message);
    return static_cast<char>(firstRelayKind + message.index()) + archive.take();
}

/// Whatever follows the fields is padding.
template <typename... Kinds>
bool read(std::string_view bytes, std::variant<Kinds...>& message) {
    if (bytes.empty()) {
        return false;
    }
    PackedReader archive(bytes.substr(1));
    const int kind = static_cast<std::uint8_t>(bytes.front()) - firstRelayKind;
    int place = 0;
    ((place++ == kind ? fields(archive, message.template emplace<Kinds>()) : void()), ...);
    return kind >= 0 && kind < place && !archive.hasFailed();
}

bool isQuestion(const Message& message) {
    return std::holds_alternative<Greeting>(message) || std::holds_alternative<HostShare>(message) ||
           std::holds_alternative<Seek>(message);
}

} // namespace

std::string encode(Message message) {
    std::string datagram = write(message);
    if (isQuestion(message)) {
        datagram.resize(questionBytes);
    }
    return datagram;
}

std::string encodeSealed(SealedMessage message) {
    return write(message);
}

std::optional<Message> decode(std::string_view datagram) {
    Message message;
    if (!read(datagram, message) || (isQuestion(message) && datagram.size() < questionBytes)) {
        return std::nullopt;
    }
    return message;
}

std::optional<SealedMessage> decodeSealed(std::string_view plain) {
    SealedMessage message;
    if (!read(plain, message)) {
        return std::nullopt;
    }
    return message;
}

bool isOfGame(std::string_view datagram) {
    return !datagram.empty() && static_cast<std::uint8_t>(datagram.front()) < firstRelayKind &&
           datagram.size() <= maxDatagramBytes - relayHeaderBytes;
}

} // namespace gridfire::net::relay
