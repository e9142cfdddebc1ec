#include "gamecore/net/Server.h"

#include "gamecore/net/server/MatchHost.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// An owner who is held up until this many signals are waiting loses them.
constexpr int maxReports = 10'000;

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
    options.title = cleanText(options.title, maxTitleLength);
    Result<Preparation> prepared =
        prepare(catalog, options.setup, options.saved, options.lateBots, options.seatPlan, options.pack);
    if (!prepared) {
        return failure(prepared.error());
    }
    std::unique_ptr<Server> server(new Server);
    server->m_catalog = &catalog;
    const auto loopback =
        options.address == QHostAddress::AnyIPv6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost;
    server->m_localAddress = isWildcard(options.address) ? QHostAddress(loopback) : options.address;
    const Result<Reach> opened = server->ask([&] {
        server->m_host =
            std::make_unique<MatchHost>(*prepared->game, std::move(options), std::move(prepared->levels),
                                        server->m_hostToken, std::bind_front(&Server::report, server.get()));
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

Result<> Server::setProgramme(Programme programme) {
    programme.title = cleanText(programme.title, maxTitleLength);
    Result<Preparation> prepared =
        prepare(*m_catalog, programme.setup, programme.saved, programme.lateBots, programme.seatPlan, programme.pack);
    if (!prepared) {
        return failure(prepared.error());
    }
    ask([&] {
        m_host->runner().changeProgramme(std::move(programme), std::move(*prepared));
        m_host->settle();
    });
    return {};
}

Lobby Server::lobby() const {
    return ask([this] { return m_host->runner().lobby(); });
}

Granted<> Server::start() {
    return ask([this] {
        Granted<> started = m_host->runner().startMatch();
        m_host->settle();
        return started;
    });
}

Granted<> Server::changeTeam(PlayerId player, const TeamWish& team) {
    return ask([&] { return m_host->changeRoster([&](Roster& roster) { return roster.changeTeam(player, team); }); });
}

Granted<> Server::setHandicap(PlayerId player, int handicap) {
    return ask(
        [&] { return m_host->changeRoster([&](Roster& roster) { return roster.setHandicap(player, handicap); }); });
}

bool Server::kick(ComputerId computer) {
    return ask([&] {
        const bool isThere = m_host->guests().all().contains(computer);
        if (isThere) {
            m_host->reception().kick(computer);
            m_host->settle();
        }
        return isThere;
    });
}

void Server::say(const std::string& text) {
    ask([&] {
        m_host->guests().notify({.kind = Notice::Kind::Announced, .text = cleanText(text, maxChatLength)});
        m_host->settle();
    });
}

void Server::finish() {
    ask([this] {
        m_host->runner().finish();
        m_host->settle();
    });
}

std::optional<Match> Server::copyOfMatch() const {
    return ask([this] { return m_host->runner().copyOfMatch(); });
}

std::optional<Replay> Server::replay() const {
    return ask([this] { return m_host->runner().replay(); });
}

} // namespace gridfire::net
