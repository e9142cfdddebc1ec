#include "tests/fuzz/targets/Conversations.h"

#include "gamecore/net/Client.h"
#include "gamecore/net/PackHosting.h"
#include "gamecore/net/RemoteFeed.h"
#include "gamecore/net/Server.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"
#include "tests/net/support/RawClient.h"
#include "tests/net/support/RawServer.h"

#include <QCoreApplication>

namespace gridfire::fuzz {
namespace {

using namespace net;

constexpr int maxSteps = 60;
constexpr int maxTicksAStep = 8;

/// One connection to the server.
class Peer {
public:
    Peer(std::uint16_t port, QCborArray& heard) : m_client(port), m_heard(heard) {}

    /// Waits until the server has dealt with it, by a request after it that is always refused. Returns whether the
    /// connection goes on.
    bool say(const std::string& message) {
        std::string bytes;
        writeFrame(bytes, message);
        m_client.write(bytes).send(AddPerson());
        std::optional<bool> goesOn;
        test::waitUntil([&] {
            const bool isOver = m_client.line.status().failure.has_value();
            goesOn = listen();
            return goesOn || isOver;
        });
        return goesOn.value_or(false);
    }

private:
    std::optional<bool> listen() {
        while (const std::optional<ServerMessage> message = m_client.line.next()) {
            const auto* refusal = std::get_if<Refusal>(&*message);
            if (refusal != nullptr && (refusal->reason == Reason::NoName || refusal->reason == Reason::TooLate)) {
                return true;
            }
            if (std::holds_alternative<Bye>(*message)) {
                return false;
            }
            m_heard.push_back(QByteArray::fromStdString(encode(*message)));
        }
        require(!m_client.line.hasReadRubbish(), "a server's messages make sense");
        return std::nullopt;
    }

    test::RawClient m_client;
    QCborArray& m_heard;
};

std::string withToken(const std::string& bytes, const Server& server) {
    std::optional<ClientMessage> message = decodeFromClient(bytes);
    auto* hello = message ? std::get_if<Hello>(&*message) : nullptr;
    if (hello == nullptr || hello->hostToken != hostStandIn) {
        return bytes;
    }
    hello->hostToken = server.hostToken();
    return encode(*message);
}

HostedPack offeredPack() {
    return {.offer = {.name = "Pack", .levelCount = 1, .digest = offeredDigest},
            .stretch = {.places = {0}, .levelsInPack = 1, .worldNumber = 1, .worldCount = 1, .story = "Once"},
            .makeZip = [](const Progress& /*progress*/) { return QByteArray(bytesOfPackPiece + 1, 'z'); }};
}

void useProgramme(Client& client) {
    std::ranges::for_each(describeLevels(client.lobby(), client.game(), client.levels()), tell);
    if (client.offer()) {
        tell(describePlace(*client.offer(), client.stretch()));
        client.fetchPack();
    }
}

void useLobby(const Lobby& lobby) {
    for (const Player& player : lobby.players) {
        tell(labelOf(player));
    }
}

} // namespace

QCborArray talkToServer(const Level& level, const QCborArray& steps) {
    test::ManualClock clock;
    test::ManualClock lineClock;
    const std::unique_ptr<Server> server = test::must(Server::open(
        test::catalog(), {.setup = {.levels = {level}, .rules = test::firstTo(1), .seed = 1, .countdownTicks = 0},
                          .pack = offeredPack(),
                          .address = QHostAddress::LocalHost,
                          .port = 0,
                          .clock = &clock,
                          .lineClock = &lineClock}));
    std::array<QCborArray, 3> heard;
    std::array<std::optional<Peer>, heard.size()> peers;
    for (const int index : std::views::iota(0, std::min(static_cast<int>(steps.size()), maxSteps))) {
        for (qint64 tick = 0;
             tick < std::min<qint64>(steps[index].isInteger() ? steps[index].toInteger() : 0, maxTicksAStep); ++tick) {
            clock.advance(tickTime);
        }
        const std::string bytes = steps[index].toByteArray().toStdString();
        if (bytes.empty()) {
            continue;
        }
        const std::size_t who = static_cast<unsigned char>(bytes.front()) % peers.size();
        if (!peers[who]) {
            peers[who].emplace(server->port(), heard[who]);
        }
        if (bytes.size() == 1 || !peers[who]->say(withToken(bytes.substr(1), *server))) {
            peers[who].reset();
        }
    }
    server->copyOfMatch();
    return heard.front();
}

bool talkToClient(const QCborArray& messages) {
    std::string bytes;
    for (const auto& message : messages) {
        writeFrame(bytes, message.toByteArray().toStdString());
    }
    writeFrame(bytes, encode(Bye{Reason::MatchOver}));
    const auto server = std::make_unique<test::RawServer>(bytes);
    test::ManualClock clock;
    Client client(test::catalog(), clock, clock);
    std::unique_ptr<RemoteFeed> feed;
    std::optional<Reason> ending;
    const auto stop = [&](Reason reason) {
        ending = reason;
        client.leave();
    };
    QObject::connect(&client, &Client::ended, stop);
    QObject::connect(&client, &Client::interrupted, stop);
    QObject::connect(&client, &Client::matchStarted, [&] { feed = client.makeFeed(); });
    QObject::connect(&client, &Client::noticed, [](const Notice& notice) { tell(describe(notice)); });
    QObject::connect(&client, &Client::refused, [](Reason reason) { tell(describe(reason)); });
    QObject::connect(&client, &Client::joined, [&] { useProgramme(client); });
    QObject::connect(&client, &Client::programmeChanged, [&] { useProgramme(client); });
    QObject::connect(&client, &Client::packFailed, [](Reason reason) { tell(describe(reason)); });
    std::vector<Lobby> lobbies;
    QObject::connect(&client, &Client::lobbyChanged, [&] { lobbies.push_back(client.lobby()); });
    client.join({.address = "127.0.0.1", .port = server->port(), .people = {{"Ann"}}});
    test::waitUntil([&] { return ending.has_value(); });

    std::ranges::for_each(lobbies, useLobby);
    for (bool isFirst = true; feed && (std::exchange(isFirst, false) || feed->waiting() > 0);) {
        play(*feed, 1);
        tell(describeResult(lobbies.back(), feed->status(), feed->terms()));
    }
    return ending == Reason::MatchOver;
}

} // namespace gridfire::fuzz
