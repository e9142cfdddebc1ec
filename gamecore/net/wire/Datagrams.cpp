#include "gamecore/net/wire/Datagrams.h"

#include "gamecore/codec/Packed.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {
namespace {

constexpr QByteArrayView questionMark = "Gridfire?";
constexpr QByteArrayView answerMark = "Gridfire!";
constexpr int questionBytes = 640;

void fields(Archive& archive, FoundServer& server) {
    int version = protocolVersion;
    archive.field("version", version, 0, maxInt);
    archive.field("port", server.port, 1, std::numeric_limits<std::uint16_t>::max());
    archive.field("id", server.id, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
    // Every version of the protocol has the fields up to here.
    server.isSameVersion = version == protocolVersion;
    if (!server.isSameVersion) {
        return;
    }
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

QByteArray searchQuestion() {
    return questionMark.toByteArray().leftJustified(questionBytes, '\0');
}

bool isSearchQuestion(const QByteArray& datagram) {
    return datagram.size() >= questionBytes && datagram.startsWith(questionMark);
}

QByteArray encodeAnswer(FoundServer server) {
    PackedWriter archive;
    fields(archive, server);
    return answerMark.toByteArray() + QByteArray::fromStdString(archive.take());
}

std::optional<FoundServer> decodeAnswer(const QByteArray& datagram) {
    if (!datagram.startsWith(answerMark)) {
        return std::nullopt;
    }
    const std::string bytes = datagram.mid(answerMark.size()).toStdString();
    PackedReader archive(bytes);
    FoundServer server;
    fields(archive, server);
    return archive.hasFailed() ? std::nullopt : std::optional(server);
}

} // namespace gridfire::net
