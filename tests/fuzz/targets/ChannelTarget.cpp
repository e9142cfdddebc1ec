// What a peer who has the keys can send, as in Steps.h, while two real channels talk to each other.
#include "gamecore/net/line/Channel.h"
#include "tests/fuzz/targets/Steps.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/net/support/ManualClock.h"

namespace gridfire::fuzz {
namespace {

using net::Channel;

/// The bits of a step's first byte.
constexpr unsigned toServerBit = 1;
/// The step's bytes are laid over the next real packet of SCTP by exclusive or, since its numbers cannot be guessed.
constexpr unsigned maskBit = 2;

class ChannelEnd {
public:
    ChannelEnd(Channel::End end, net::Clock& clock)
        : m_channel(end, clock,
                    {[this](std::string datagram) { m_sent.push_back(std::move(datagram)); },
                     [this](Channel::Lane /*lane*/, std::string_view bytes) { m_delivered += bytes.size(); }, [] {}}) {}

    /// Writes enough for both ways of delivery.
    void talk() {
        m_channel.write(std::string(5 * net::maxPieceBytes, 'm'));
        m_channel.writeAside(std::make_shared<std::string>(2 * net::maxPieceBytes, 'a'));
    }

    void take(const Step& step) {
        if ((step.how & maskBit) != 0) {
            m_mask = step.datagram;
        } else {
            m_channel.receive(step.datagram);
        }
    }

    void hear(ChannelEnd& peer) {
        for (std::string& datagram : std::exchange(peer.m_sent, {})) {
            const std::optional<net::ChannelDatagram> content = net::decodeChannelDatagram(datagram);
            require(content && datagram.size() <= Channel::maxBytes, "a channel's own datagrams are sound");
            if (std::holds_alternative<net::SctpPacket>(*content)) {
                datagram.resize(std::max(datagram.size(), m_mask.size()));
                std::ranges::transform(std::exchange(m_mask, {}), datagram, datagram.begin(),
                                       [](char mask, char byte) { return static_cast<char>(mask ^ byte); });
            }
            m_channel.receive(datagram);
        }
    }

    bool isWell() const { return !m_channel.isOver() && m_delivered > 0; }

private:
    std::vector<std::string> m_sent;
    std::string m_mask;
    std::size_t m_delivered = 0;
    Channel m_channel;
};

bool runChannel(const QByteArray& input) {
    test::ManualClock clock;
    ChannelEnd client(Channel::End::Client, clock);
    ChannelEnd server(Channel::End::Server, clock);
    for (const Step& step : stepsIn(input, std::chrono::seconds(20))) {
        ChannelEnd& end = (step.how & toServerBit) != 0 ? server : client;
        if (step.datagram.empty()) {
            clock.advance(step.pause);
            client.talk();
            server.talk();
        } else if (step.datagram.size() <= Channel::maxBytes) {
            end.take(step);
        }
        server.hear(client);
        client.hear(server);
    }
    return client.isWell() && server.isWell();
}

QByteArrayList channelSeeds() {
    const std::string mask(40, '\0');
    const std::string bundle = encode(net::Bundle{
        .acknowledged = 1, .stamp = 3, .echo = {{1, 20}}, .isBrisk = true, .firstPiece = 70, .pieces = {"one", "two"}});
    QByteArrayList all;
    for (const unsigned end : {0U, toServerBit}) {
        const QCborValue masked = Step::of(end | maskBit, mask);
        const QCborValue packet = Step::of(end, encode(net::SctpPacket{mask}));
        all << QCborArray{masked, masked, 10, masked, 100, masked, 100, masked, 100}.toCborValue().toCbor()
            << QCborArray{10, 50, Step::of(end, bundle), 100, packet, 500, 20}.toCborValue().toCbor();
    }
    return all;
}

} // namespace

Target channelTarget() {
    return {"channel", runChannel, channelSeeds, mutateCbor};
}

} // namespace gridfire::fuzz
