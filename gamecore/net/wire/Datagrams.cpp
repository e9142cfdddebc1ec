#include "gamecore/net/wire/Datagrams.h"

#include "gamecore/net/wire/Fields.h"

namespace gridfire::net {
namespace {

constexpr QByteArrayView questionMark = "Gridfire?";
constexpr QByteArrayView answerMark = "Gridfire!";
constexpr int questionBytes = 640;

void fields(auto& io, FoundServer& server) {
    int version = protocolVersion;
    io.number(version, 0, maxInt);
    io.number(server.port, 1, std::numeric_limits<std::uint16_t>::max());
    io.wide(server.id);
    // So far, every version agrees.
    server.isSameVersion = version == protocolVersion;
    if (!server.isSameVersion) {
        return;
    }
    std::string address = server.address.toString().toStdString();
    io.bytes(address);
    server.address = QHostAddress(QString::fromStdString(address));
    io.text(server.title, maxTitleLength);
    io.text(server.game, maxTitleLength);
    io.text(server.level, maxTitleLength);
    io.number(server.players, 0, maxSeats);
    io.number(server.capacity, 0, maxSeats);
    io.flag(server.needsPassword);
    io.flag(server.isPlaying);
}

} // namespace

QByteArray searchQuestion() {
    return questionMark.toByteArray().leftJustified(questionBytes, '\0');
}

bool isSearchQuestion(const QByteArray& datagram) {
    return datagram.size() >= questionBytes && datagram.startsWith(questionMark);
}

QByteArray encodeAnswer(FoundServer server) {
    FieldWriter io;
    fields(io, server);
    return answerMark.toByteArray() + QByteArray::fromStdString(io.take());
}

std::optional<FoundServer> decodeAnswer(const QByteArray& datagram) {
    if (!datagram.startsWith(answerMark)) {
        return std::nullopt;
    }
    const std::string bytes = datagram.mid(answerMark.size()).toStdString();
    FieldReader io(bytes);
    FoundServer server;
    fields(io, server);
    return io.hasFailed() ? std::nullopt : std::optional(server);
}

} // namespace gridfire::net
