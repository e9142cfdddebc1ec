#include "gamecore/net/Invitation.h"

#include "gamecore/net/Limits.h"
#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/invitation/Bits.h"
#include "gamecore/net/invitation/CheckedLine.h"

namespace gridfire::net {
namespace {

constexpr int invitationVersion = 1;
constexpr int wayCountBits = 3;
constexpr int addressFormBits = 3;

/// The first bytes of an address, which an invitation need not spell out.
struct AddressForm {
    std::array<std::uint8_t, 16> bytes{};
    std::size_t known = 0;

    bool fits(const Endpoint& endpoint) const {
        return std::ranges::equal(std::span(bytes).first(known), std::span(endpoint.bytes).first(known));
    }
};

constexpr AddressForm v4Form(std::initializer_list<std::uint8_t> first) {
    AddressForm form{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 12 + first.size()};
    std::ranges::copy(first, &form.bytes[12]);
    return form;
}

/// An address takes the first that fits.
constexpr std::array<AddressForm, 1U << addressFormBits> addressForms{
    v4Form({127, 0, 0, 1}), v4Form({192, 168}),           v4Form({10}),  v4Form({172}), v4Form({}),
    AddressForm{{}, 15},    AddressForm{{0xfe, 0x80}, 8}, AddressForm{},
};

/// A relay's name has one code for each of these, a code before any other byte, and a code at its end.
constexpr std::string_view nameSigns = "abcdefghijklmnopqrstuvwxyz.-";
constexpr int nameCodeBits = 5;
constexpr unsigned otherByteCode = 30;
constexpr unsigned nameEndCode = 31;
constexpr std::size_t longestRelayName = 253;

class WaysWriter {
public:
    explicit WaysWriter(std::vector<bool>& bits) : m_bits(bits) {}

    void write(const Ways& ways) {
        const std::size_t count = std::min<std::size_t>(ways.direct.size(), Ways::maxDirect);
        appendBits(m_bits, count, wayCountBits);
        for (const Endpoint& endpoint : std::span(ways.direct).first(count)) {
            writeAddress(endpoint);
            writePort(endpoint.port);
        }
        if (writeFlag(ways.relay && ways.relay->host.size() <= longestRelayName)) {
            writeHost(ways.relay->host);
            writePort(ways.relay->port);
        }
    }

private:
    bool writeFlag(bool flag) {
        m_bits.push_back(flag);
        return flag;
    }

    void writeAddress(const Endpoint& endpoint) {
        const auto* form = std::ranges::find_if(addressForms, [&](const auto& each) { return each.fits(endpoint); });
        appendBits(m_bits, form - addressForms.data(), addressFormBits);
        for (const std::uint8_t byte : std::span(endpoint.bytes).subspan(form->known)) {
            appendBits(m_bits, byte, 8);
        }
    }

    void writePort(std::uint16_t port) {
        if (writeFlag(port != std::exchange(m_lastPort, port))) {
            appendBits(m_bits, port, 16);
        }
    }

    void writeHost(const std::string& host) {
        Endpoint endpoint = Endpoint::of(QHostAddress(QString::fromStdString(host)), 0);
        endpoint.scope = 0;
        if (writeFlag(endpoint.address().toString().toStdString() == host)) {
            writeAddress(endpoint);
            return;
        }
        for (const char sign : host) {
            appendBits(m_bits, std::min<std::size_t>(nameSigns.find(sign), otherByteCode), nameCodeBits);
            if (!nameSigns.contains(sign)) {
                appendBits(m_bits, static_cast<std::uint8_t>(sign), 8);
            }
        }
        appendBits(m_bits, nameEndCode, nameCodeBits);
    }

    std::vector<bool>& m_bits;
    std::uint16_t m_lastPort = usualPort;
};

class WaysReader {
public:
    explicit WaysReader(BitReader& bits) : m_bits(bits) {}

    Ways read() {
        Ways ways;
        ways.direct.resize(m_bits.take(wayCountBits));
        for (Endpoint& endpoint : ways.direct) {
            endpoint = readAddress();
            endpoint.port = readPort();
        }
        if (readFlag()) {
            std::string host = readFlag() ? readAddress().address().toString().toStdString() : readName();
            ways.relay = HostAndPort{std::move(host), readPort()};
        }
        return ways;
    }

private:
    bool readFlag() { return m_bits.take(1) != 0; }

    Endpoint readAddress() {
        const AddressForm& form = addressForms[m_bits.take(addressFormBits)];
        Endpoint endpoint{form.bytes};
        for (std::uint8_t& byte : std::span(endpoint.bytes).subspan(form.known)) {
            byte = static_cast<std::uint8_t>(m_bits.take(8));
        }
        return endpoint;
    }

    std::uint16_t readPort() {
        if (readFlag()) {
            m_lastPort = static_cast<std::uint16_t>(m_bits.take(16));
        }
        return m_lastPort;
    }

    std::string readName() {
        std::string name;
        for (unsigned code = m_bits.take(nameCodeBits); code != nameEndCode && m_bits.left() >= 0;
             code = m_bits.take(nameCodeBits)) {
            name += code < nameSigns.size() ? nameSigns[code] : static_cast<char>(m_bits.take(8));
        }
        return name;
    }

    BitReader& m_bits;
    std::uint16_t m_lastPort = usualPort;
};

/// Anybody can write an invitation, and its relay's name is looked up and shown.
bool isSoundRelay(const HostAndPort& relay) {
    const auto isUnprintable = [](QChar character) { return !character.isPrint() || character.isSpace(); };
    return relay.host.size() <= longestRelayName &&
           std::ranges::none_of(QString::fromStdString(relay.host), isUnprintable) &&
           HostAndPort::parse(QString::fromStdString(relay.text()), relay.port).has_value();
}

} // namespace

Invitation::Secret Invitation::newSecret() {
    return randomBytes<Secret>();
}

RoomId Invitation::room() const {
    RoomId room{};
    std::ranges::copy_n(keyedHash(viewOf(secret), "gridfire room").begin(), std::ssize(room), room.begin());
    return room;
}

std::string Invitation::text() const {
    CheckedLine line{.version = invitationVersion};
    for (const std::uint8_t byte : secret) {
        appendBits(line.bits, byte, 8);
    }
    WaysWriter(line.bits).write(ways);
    return line.text();
}

bool Invitation::isMeant(const QString& text) {
    return CheckedLine::isIn(text);
}

Result<Invitation> Invitation::parse(const QString& text) {
    Result<CheckedLine> line = CheckedLine::find(text);
    if (!line) {
        return failure(line.error());
    }
    if (line->version > invitationVersion) {
        return failure(phrase("Net", "the invitation is from a newer Gridfire: update yours to join"));
    }
    BitReader bits(std::move(line->bits));
    Invitation invitation;
    for (std::uint8_t& byte : invitation.secret) {
        byte = static_cast<std::uint8_t>(bits.take(8));
    }
    invitation.ways = WaysReader(bits).read();
    const Ways& found = invitation.ways;
    if (bits.left() < 0 || bits.left() >= CheckedLine::bitsPerDigit || std::ssize(found.direct) > Ways::maxDirect ||
        (found.relay && !isSoundRelay(*found.relay))) {
        return failure(phrase("Net", "the invitation is damaged: ask the host for a new one"));
    }
    return invitation;
}

} // namespace gridfire::net
