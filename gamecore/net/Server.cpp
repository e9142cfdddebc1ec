#include "gamecore/net/Server.h"

#include "gamecore/net/server/MatchHost.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QRandomGenerator>

#include <future>

namespace gridfire::net {
namespace {

/// Signals that wait for an owner who is held up.
constexpr std::size_t maxReports = 10'000;

/// Makes sure that any players whom the lobby lets start make a match.
Result<const Game*> gameFor(const Catalog& catalog, const ServerOptions& options) {
    MatchSetup trial = options.setup;
    if (trial.levels.empty() || std::ssize(trial.levels) > maxLevels) {
        return failure(phrase("Net", "a server needs from 1 to %1 levels").arg(maxLevels));
    }
    const Game& game = catalog.gameOf(trial.levels.front());
    if (game.bots() == nullptr && (options.lateBots > 0 || trial.people() != trial.seats)) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    // The fewest seats first, since a game is asked for its teams only on levels that can be played.
    trial.seats = firstSeats(game.info().seats.min);
    trial.bots = {};
    if (const Result<Match> match = Match::create(game, trial); !match) {
        return failure(match.error());
    }
    return &game;
}

Result<std::vector<Packet>> packetsOf(const std::vector<Level>& levels, const Catalog& catalog) {
    std::vector<Packet> packets;
    std::size_t bytes = 0;
    for (const Level& level : levels) {
        const Result<QByteArray> json = writeLevelJson(level, catalog);
        if (!json) {
            return failure(json.error());
        }
        packets.push_back(packetOf(LevelFile{json->toStdString()}));
        bytes += json->size();
    }
    if (bytes > maxBytesOfLevels) {
        return failure(phrase("Net", "the levels are too large to send: together they may have %1 MiB")
                           .arg(maxBytesOfLevels >> 20U));
    }
    return packets;
}

} // namespace

std::string newPassword() {
    // Without 0, 1, i, l and o, which are taken for one another. Sixteen of these make 79 bits.
    constexpr std::string_view alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
    std::string password = "....-....-....-....";
    for (char& letter : password) {
        if (letter == '.') {
            letter = alphabet[QRandomGenerator::system()->bounded(static_cast<quint32>(alphabet.size()))];
        }
    }
    return password;
}

struct Server::Parts {
    /// Runs `job` on the simulating thread, between two ticks, and waits for it.
    template <typename Job>
    auto ask(Job job) {
        const auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto answer = task->get_future();
        thread.post([task] { (*task)(); });
        return answer.get();
    }

    std::string hostToken = newToken();
    QHostAddress localAddress;
    std::uint16_t port = 0;
    std::optional<std::uint16_t> searchPort;
    Mailbox reports{maxReports};
    /// Of the thread alone.
    std::unique_ptr<MatchHost> hub;
    LoopThread thread;
};

Server::Server() : m_parts(std::make_unique<Parts>()) {
    m_parts->reports.open();
}

Server::~Server() {
    m_parts->ask([this] { m_parts->hub.reset(); });
    m_parts->thread.quit();
}

Result<std::unique_ptr<Server>> Server::open(const Catalog& catalog, ServerOptions options) {
    if (options.saved) {
        options.setup = options.saved->setup();
    }
    options.title = cleanText(options.title, maxTitleLength);
    const Result<const Game*> game = gameFor(catalog, options);
    if (!game) {
        return failure(game.error());
    }
    Result<std::vector<Packet>> levels = packetsOf(options.setup.levels, catalog);
    if (!levels) {
        return failure(levels.error());
    }
    std::unique_ptr<Server> server(new Server);
    Parts& parts = *server->m_parts;
    const auto loopback =
        options.address == QHostAddress::AnyIPv6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost;
    parts.localAddress = isWildcard(options.address) ? QHostAddress(loopback) : options.address;
    const auto report = [&parts, &owner = *server](std::function<void(Server&)> job) {
        parts.reports.post([&owner, job = std::move(job)] { job(owner); });
    };
    const Result<> opened = parts.ask([&] {
        parts.hub = std::make_unique<MatchHost>(**game, std::move(options), std::move(*levels), parts.hostToken,
                                                parts.thread, report);
        Result<> result = parts.hub->open();
        parts.port = parts.hub->listener().serverPort();
        parts.searchPort = parts.hub->listener().searchPort();
        return result;
    });
    if (!opened) {
        return failure(opened.error());
    }
    return server;
}

std::uint16_t Server::port() const {
    return m_parts->port;
}

QHostAddress Server::localAddress() const {
    return m_parts->localAddress;
}

std::optional<std::uint16_t> Server::searchPort() const {
    return m_parts->searchPort;
}

std::string Server::hostToken() const {
    return m_parts->hostToken;
}

std::optional<Match> Server::copyOfMatch() const {
    return m_parts->ask([this] { return m_parts->hub->copyOfMatch(); });
}

std::optional<Replay> Server::replay() const {
    return m_parts->ask([this] { return m_parts->hub->replay(); });
}

} // namespace gridfire::net
