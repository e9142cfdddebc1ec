// An invitation as people paste it.
#include "gamecore/net/Invitation.h"
#include "gamecore/net/invitation/Bits.h"
#include "gamecore/net/invitation/CheckedLine.h"
#include "tests/fuzz/targets/Target.h"

namespace gridfire::fuzz {
namespace {

bool useInvitation(const QString& text) {
    const Result<net::Invitation> invitation = net::Invitation::parse(text);
    if (!isAccepted(invitation)) {
        return false;
    }
    require(net::Invitation::isMeant(text), "a text that gives an invitation is meant as one");
    require(net::Invitation::parse(QString::fromStdString(invitation->text())) == invitation,
            "an invitation can be passed on");
    return true;
}

/// The checksum stops nearly every changed line, so the input is also tried as the body of a line whose checksum is
/// right, less the few bits that may only fill up its last byte.
bool runInvitation(const QByteArray& input) {
    constexpr qsizetype maxBodyBytes = 600;
    bool isTaken = useInvitation(QString::fromUtf8(input));
    net::CheckedLine line;
    for (const char byte : input.left(maxBodyBytes)) {
        net::appendBits(line.bits, static_cast<std::uint8_t>(byte), 8);
    }
    for (int spare = 0; spare < 8 && !line.bits.empty(); ++spare, line.bits.pop_back()) {
        isTaken = useInvitation(QString::fromStdString(line.text())) || isTaken;
    }
    return isTaken;
}

QByteArray bodyOfInvitation(const QByteArray& text) {
    net::BitReader bits(test::must(net::CheckedLine::find(text)).bits);
    QByteArray body;
    while (bits.left() > 0) {
        body += static_cast<char>(bits.take(8));
    }
    return body;
}

QByteArrayList invitationSeeds() {
    const auto at = [](const char* address, std::uint16_t port) {
        return net::Endpoint::of(QHostAddress(address), port);
    };
    QByteArrayList all;
    for (const net::Ways& ways :
         {net::Ways{}, net::Ways{{at("192.168.1.20", 7777), at("2001:db8::7", 7777), at("203.0.113.9", 40000)}},
          net::Ways{{at("127.0.0.1", 1)}, net::HostAndPort{"relay-2.example", 7778}},
          net::Ways{{at("fe80::1", 7777)}, net::HostAndPort{"2001:db8::1", 7777}}}) {
        QByteArray text = QByteArray::fromStdString(net::Invitation{{1, 2, 3}, ways}.text());
        all << bodyOfInvitation(text) << text.mid(text.indexOf("//") + 2).toUpper();
        all << "Invitation: <" + text.insert(20, "\n> ") + ">. Come at 8";
    }
    return all;
}

} // namespace

Target invitationTarget() {
    return {"invitation", runInvitation, invitationSeeds, mutateText};
}

} // namespace gridfire::fuzz
