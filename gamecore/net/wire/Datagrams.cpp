#include "gamecore/net/wire/Datagrams.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {
namespace {

constexpr QByteArrayView questionMark = "Gridfire?";
constexpr QByteArrayView answerMark = "Gridfire!";
constexpr int questionBytes = 640;

/// What anybody can read, and the sealed details.
void coverFields(Archive& archive, FoundServer& server, std::string& sealed) {
    int version = protocolVersion;
    archive.field("version", version, 0, maxInt);
    archive.field("port", server.port, 1, std::numeric_limits<std::uint16_t>::max());
    archive.field("id", server.id, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
    // Every version of the protocol has the fields up to here.
    server.isSameVersion = version == protocolVersion;
    if (server.isSameVersion) {
        archive.field("sealed", sealed);
    }
}

void detailFields(Archive& archive, FoundServer& server) {
    std::string address = server.address.toString().toStdString();
    archive.field("address", address);
    server.address = QHostAddress(QString::fromStdString(address));
    textField(archive, "title", server.title, maxTitleLength);
    textField(archive, "game", server.game, maxTitleLength);
    textField(archive, "level", server.level, maxTitleLength);
    archive.field("players", server.players, 0, maxSeats);
    archive.field("capacity", server.capacity, 0, maxSeats);
    archive.field("needsPassword", server.needsPassword);
    archive.field("isPlaying", server.isPlaying);
}

} // namespace

QByteArray searchQuestion(const SealedBox::PublicKey& asker) {
    return questionMark.toByteArray().append(QByteArrayView(asker)).leftJustified(questionBytes, '\0');
}

std::optional<SealedBox::PublicKey> decodeQuestion(const QByteArray& datagram) {
    if (datagram.size() < questionBytes || !datagram.startsWith(questionMark)) {
        return std::nullopt;
    }
    SealedBox::PublicKey asker{};
    std::ranges::copy(datagram.sliced(questionMark.size(), std::ssize(asker)), asker.begin());
    return asker;
}

QByteArray encodeAnswer(FoundServer server, const SealedBox::PublicKey& asker) {
    PackedWriter details;
    detailFields(details, server);
    std::string sealed = SealedBox::seal(asker, details.take()).value_or("");
    PackedWriter cover;
    coverFields(cover, server, sealed);
    return answerMark.toByteArray() + QByteArray::fromStdString(cover.take());
}

std::optional<FoundServer> decodeAnswer(const QByteArray& datagram, const SealedBox& asker) {
    if (!datagram.startsWith(answerMark)) {
        return std::nullopt;
    }
    const std::string bytes = datagram.mid(answerMark.size()).toStdString();
    PackedReader cover(bytes);
    FoundServer server;
    std::string sealed;
    coverFields(cover, server, sealed);
    if (cover.hasFailed()) {
        return std::nullopt;
    }
    if (!server.isSameVersion) {
        return server;
    }
    const std::string plain = asker.open(sealed).value_or("");
    PackedReader details(plain);
    detailFields(details, server);
    return details.hasFailed() ? std::nullopt : std::optional(server);
}

} // namespace gridfire::net
