#include "app/desktop/network/NetworkPage.h"

#include "app/desktop/matches/ScoresPage.h"
#include "app/desktop/network/ApplicantBanner.h"
#include "app/desktop/network/JoinPage.h"
#include "app/desktop/network/LobbyPage.h"
#include "app/desktop/playlist/PackMenus.h"
#include "gamecore/match/clears/ClearPlayer.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QVBoxLayout>

namespace gridfire {

NetworkPage::NetworkPage(Library& library, const PlayContext& context)
    : m_library(library), m_context(context), m_client(library.catalog()) {
    connectClient();
    auto* join = new JoinPage(m_client, library.catalog(), context);
    connect(join, &JoinPage::closed, this, &NetworkPage::closed);
    showPart(join);
}

NetworkPage::NetworkPage(Library& library, const PlayContext& context, std::unique_ptr<net::Server> server,
                         net::JoinRequest request, QString savePath)
    : m_library(library), m_context(context), m_server(std::move(server)), m_savePath(std::move(savePath)),
      m_client(library.catalog()) {
    connectClient();
    new ApplicantBanner(m_client, *this);
    request.address = m_server->localAddress().toString();
    request.port = m_server->port();
    request.hostToken = m_server->hostToken();
    m_client.join(std::move(request));
}

// The server goes before the host's own client, so that the others hear of nothing but that.
NetworkPage::~NetworkPage() {
    m_part.reset();
    m_server.reset();
}

void NetworkPage::connectClient() {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&m_client, &net::Client::joined, this, &NetworkPage::followLobby);
    connect(&m_client, &net::Client::lobbyChanged, this, &NetworkPage::followLobby);
    connect(&m_client, &net::Client::matchStarted, this, &NetworkPage::showMatch);
    connect(&m_client, &net::Client::ended, this, &NetworkPage::noteEnd);
}

void NetworkPage::showPart(QWidget* part) {
    layout()->addWidget(part);
    setFocusProxy(part);
    m_part.reset(part);
    part->lower();
    part->show();
    part->setFocus();
}

void NetworkPage::followLobby() {
    if (m_client.lobby().isPlaying || qobject_cast<LobbyPage*>(m_part.get()) != nullptr) {
        return;
    }
    auto* lobby = new LobbyPage(m_client, m_chat, m_context, m_server.get());
    if (lacksLevels()) {
        lobby->offerToKeep([this] { return keepLevels(); });
    }
    connect(lobby, &LobbyPage::closed, this, &NetworkPage::close);
    showPart(lobby);
    m_feed.reset();
    m_keeper.reset();
}

void NetworkPage::showMatch() {
    const bool isResumed = !m_savePath.isEmpty();
    if (m_server) {
        const auto match = [this]() -> Match& {
            if (std::optional<Match> copy = m_server->copyOfMatch()) {
                m_copyOfMatch = std::move(copy);
            }
            return *m_copyOfMatch;
        };
        match();
        m_keeper.emplace(*this, m_library.catalog(),
                         MatchKeeper::Source{match, [this] { return m_server->replay().value_or(Replay()); }},
                         std::exchange(m_savePath, {}));
    }
    std::unique_ptr<net::RemoteFeed> feed = m_client.makeFeed();
    auto* screen = new RemoteScreen(*feed, m_client, m_chat, m_context, makeMenus());
    if (m_keeper) {
        m_keeper->follow(*screen);
    }
    connect(screen, &PlayScreen::resultShown, this, [screen] { keepHighScores(*screen); });
    keepProgress(*screen, m_library.catalog(), [this] {
        const std::optional<Match> match = m_server ? m_server->copyOfMatch() : std::nullopt;
        return match ? clearOf(*match) : std::nullopt;
    });
    showPart(screen);
    m_feed = std::move(feed);
    // A fuse may be burning.
    if (isResumed && !m_client.game().info().isTurnBased() && !m_feed->status().isRoundOver()) {
        screen->pause();
    }
}

PlayScreen::Menus NetworkPage::makeMenus() {
    const auto note = [this](const QString& text) {
        if (const auto* screen = qobject_cast<PlayScreen*>(m_part.get());
            screen != nullptr && screen->panel() != nullptr) {
            screen->panel()->setNote(text);
        }
    };
    PlayScreen::Menus menus;
    if (m_server) {
        menus.duringMatch = {{"save", tr("Save the match…"), [this, note] { m_keeper->askToSave(note); }}};
        menus.afterMatch = {{"again", tr("Play again"), [this] { m_client.rematch(); }},
                            {"team", tr("Back to the lobby"), [this] { m_client.backToLobby(); }}};
    }
    std::vector<Answer> common{{"home", m_server ? tr("Stop hosting") : tr("Leave"), [this] { close(); }}};
    if (lacksLevels()) {
        common.insert(common.begin(), {"import", tr("Keep the level"), [this, note] { note(keepLevels()); }});
    }
    for (std::vector<Answer>* answers : {&menus.duringMatch, &menus.afterMatch}) {
        answers->insert(answers->end(), common.begin(), common.end());
    }
    return menus;
}

bool NetworkPage::lacksLevels() const {
    return std::ranges::any_of(m_client.levels(), [this](const Level& level) {
        const QByteArray digest = digestOf(level, m_library.catalog());
        return std::ranges::count(m_library.entries(), digest, &LibraryEntry::digest) == 0;
    });
}

QString NetworkPage::keepLevels() {
    Delivery delivery(m_library.catalog());
    delivery.add(m_client.levels());
    const Result<ImportPlan> plan = importDelivery(m_library, delivery);
    if (!plan) {
        return translateSentence(plan.error());
    }
    m_library.refresh();
    Q_EMIT libraryChanged();
    const std::optional<ImportStep> only = plan->steps.size() == 1 ? plan->steps.front() : std::nullopt;
    return only ? tr("It is in your library as \"%1\".").arg(shortened(only->name)) : tr("They are in your library.");
}

void NetworkPage::noteEnd(net::Reason reason) {
    // A server that has played its match leaves the result to be seen.
    if (qobject_cast<JoinPage*>(m_part.get()) != nullptr || (m_feed && reason == net::Reason::MatchOver)) {
        return;
    }
    keepAndThen([this, reason] { Q_EMIT cutOff(describe(reason)); });
}

void NetworkPage::keepAndThen(const std::function<void()>& then) {
    if (m_keeper) {
        m_keeper->leave(then);
    } else {
        then();
    }
}

void NetworkPage::close() {
    leave([this] { Q_EMIT closed(); });
}

void NetworkPage::leave(const std::function<void()>& then) {
    const net::Lobby& lobby = m_client.lobby();
    const bool isJoined =
        m_client.state() == net::Client::State::Joined || m_client.state() == net::Client::State::Returning;
    const bool isRunning = isJoined && m_feed && m_feed->status().phase != MatchStatus::Phase::MatchOver;
    const auto go = [this, then] { keepAndThen(then); };
    const bool hasGuests =
        isJoined && m_server &&
        (!lobby.spectators.empty() || std::ranges::any_of(lobby.players, [&](const net::Player& player) {
            return player.computer != net::ComputerId::None && player.computer != m_client.computer() &&
                   player.presence != net::Presence::Away;
        }));
    if (hasGuests) {
        confirmLoss(this, tr("Stop hosting"),
                    isRunning ? tr("This ends the match for everybody. It is saved, and Continue hosts it again.")
                              : tr("This sends everybody away."),
                    {"leave", tr("Stop hosting"), go});
    } else if (isRunning && !m_server && !m_feed->ownSeats().empty()) {
        confirmLoss(this, tr("Leave the match"),
                    m_client.terms().absence == MatchTerms::Absence::BotStandsIn
                        ? tr("A bot stands in for you. Join again under the same name to get your seat back.")
                        : tr("You will be out of this match for good."),
                    {"leave", tr("Leave"), go});
    } else {
        go();
    }
}

} // namespace gridfire
