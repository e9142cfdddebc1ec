// Datagrams for a server's gate, as in Steps.h. Their first byte picks one of four senders, two of them relayed.
#include "gamecore/net/server/Gate.h"
#include "tests/fuzz/targets/Steps.h"
#include "tests/fuzz/targets/Target.h"

namespace gridfire::fuzz {
namespace {

/// A stranger who has no key, but hears the answers. Where it leaves zeros for what the server chose at random, it
/// repeats what it last heard.
class Stranger {
public:
    /// Returns whether it got an answer.
    bool send(net::Gate& gate, const net::Path& path, const std::string& bytes, net::Time now) {
        std::optional<net::HandshakeDatagram> datagram = net::decodeHandshake(bytes);
        if (!datagram) {
            return false;
        }
        const std::string again = encodeHandshake(*datagram);
        require(net::decodeHandshake(again).transform(net::encodeHandshake) == again, "a datagram can be passed on");
        fillIn(*datagram);
        const net::Gate::Outcome outcome = gate.receive(path, *datagram, now);
        require(!outcome.entry, "nobody gets in without the key");
        require(outcome.answer.size() <= bytes.size(), "no answer outgrows its question");
        const std::optional<net::HandshakeDatagram> answer = net::decodeHandshake(outcome.answer);
        require(answer.has_value() != outcome.answer.empty(), "an answer makes sense");
        if (answer) {
            remember(*answer);
        }
        return answer.has_value();
    }

private:
    void fillIn(net::HandshakeDatagram& datagram) const {
        if (auto* share = std::get_if<net::ClientShare>(&datagram);
            share != nullptr && share->cookie == net::Cookie()) {
            share->cookie = m_cookie;
        }
        auto* confirmation = std::get_if<net::ClientConfirmation>(&datagram);
        if (confirmation != nullptr && confirmation->serverShare == net::CPace::Share()) {
            confirmation->serverShare = m_serverShare;
        }
    }

    void remember(const net::HandshakeDatagram& answer) {
        if (const auto* challenge = std::get_if<net::Challenge>(&answer)) {
            m_cookie = challenge->cookie;
        } else if (const auto* share = std::get_if<net::ServerShare>(&answer)) {
            m_serverShare = share->share;
        }
    }

    net::Cookie m_cookie{};
    net::CPace::Share m_serverShare{};
};

/// An input is accepted if each of its datagrams is answered.
bool runHandshake(const QByteArray& input) {
    net::Gate gate("sesame", net::Invitation{{1}});
    std::array<Stranger, 4> strangers;
    net::Time now;
    bool areAllAnswered = true;
    for (const Step& step : stepsIn(input, std::chrono::minutes(1))) {
        now += step.pause;
        const std::size_t who = step.how % strangers.size();
        const net::Path path{.peer = {{0x20, 0x01, 0x0d, 0xb8, static_cast<std::uint8_t>(who % 2)}, 1},
                             .isRelayed = who >= 2};
        areAllAnswered =
            (step.datagram.empty() || strangers[who].send(gate, path, step.datagram, now)) && areAllAnswered;
    }
    return areAllAnswered;
}

QByteArrayList handshakeSeeds() {
    using net::Credential;
    const net::CPace guess(net::CPace::Role::Initiator, {}, net::CPace::Scalar{1});
    QByteArrayList all;
    for (const auto& [who, credential] :
         {std::pair(0U, Credential::None), {1U, Credential::Password}, {2U, Credential::Invitation}}) {
        const QCborValue share = Step::of(who, encodeHandshake(net::ClientShare{{7}, {}, credential, guess.share()}));
        const QCborValue confirmation = Step::of(who, encodeHandshake(net::ClientConfirmation{{7}}));
        const QCborArray steps{
            Step::of(who, encodeHandshake(net::Knock{{7}})), 100, share, share, 3000, confirmation, confirmation};
        all << steps.toCborValue().toCbor();
    }
    return all;
}

} // namespace

Target handshakeTarget() {
    return {"handshake", runHandshake, handshakeSeeds, mutateCbor};
}

} // namespace gridfire::fuzz
