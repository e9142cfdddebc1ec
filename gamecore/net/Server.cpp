#include "gamecore/net/Server.h"

#include "gamecore/net/server/MatchHost.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// An owner who is held up until this many signals are waiting loses them.
constexpr int maxReports = 10'000;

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

/// Returns what each new guest is sent: the themes of the levels, and then the levels.
Result<std::vector<Packet>> packetsOf(const std::vector<Level>& levels, const Catalog& catalog) {
    std::vector<Packet> packets;
    const CarriedThemes carried = CarriedThemes::of(levels, catalog);
    packets.reserve(carried.themes.size());
    for (const CarriedTheme& theme : carried.themes) {
        packets.push_back(packetOf(ThemeFiles{theme}));
    }
    std::size_t bytes = 0;
    for (std::size_t index = 0; const Level& level : levels) {
        const Result<QByteArray> json = writeLevelJson(level, catalog);
        if (!json) {
            return failure(json.error());
        }
        packets.push_back(packetOf(LevelFile{json->toStdString(), carried.numbers[index++]}));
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

template <typename Job>
auto Server::ask(Job job) const {
    return m_thread->ask(std::move(job));
}

Server::Server()
    : m_hostToken(newToken()), m_secret(Invitation::newSecret()), m_thread(std::make_unique<LoopThread>()) {}

Server::~Server() {
    ask([this] { m_host.reset(); });
    m_thread->quit();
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
    options.setup.rules = rulesOn(**game, options.setup.levels.front(), std::move(options.setup.rules));
    Result<std::vector<Packet>> levels = packetsOf(options.setup.levels, catalog);
    if (!levels) {
        return failure(levels.error());
    }
    std::unique_ptr<Server> server(new Server);
    const auto loopback =
        options.address == QHostAddress::AnyIPv6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost;
    server->m_localAddress = isWildcard(options.address) ? QHostAddress(loopback) : options.address;
    const Result<Reach> opened = server->ask([&] {
        server->m_host =
            std::make_unique<MatchHost>(**game, std::move(options), std::move(*levels), server->m_hostToken,
                                        std::bind_front(&Server::report, server.get()));
        Result<Reach> result = server->m_host->open(server->m_secret);
        server->m_port = server->m_host->port().number();
        server->m_searchPort = server->m_host->searchPort();
        return result;
    });
    if (!opened) {
        return failure(opened.error());
    }
    server->m_reach = *opened;
    return server;
}

void Server::report(std::function<void(Server&)> job) {
    if (++m_reportsWaiting > maxReports) {
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
        m_reportsWaiting = 1;
    }
    post(*this, [this, job = std::move(job)] {
        --m_reportsWaiting;
        job(*this);
    });
}

void Server::setReachOptions(const ReachOptions& options) {
    m_thread->post([this, options] { m_host->port().setReachOptions(options); });
}

void Server::noteReach(const Reach& reach) {
    if (std::exchange(m_reach, reach) != reach) {
        Q_EMIT reachChanged();
    }
}

std::optional<Match> Server::copyOfMatch() const {
    return ask([this] { return m_host->runner().copyOfMatch(); });
}

std::optional<Replay> Server::replay() const {
    return ask([this] { return m_host->runner().replay(); });
}

} // namespace gridfire::net
