#include "app/desktop/network/NetworkPage.h"

#include "app/desktop/journal/JournalKeeper.h"
#include "app/desktop/matches/ScoresPage.h"
#include "app/desktop/network/host/ApplicantBanner.h"
#include "app/desktop/network/host/GameChanger.h"
#include "app/desktop/network/host/HostPage.h"
#include "app/desktop/network/join/JoinPage.h"
#include "app/desktop/network/lobby/LobbyPage.h"
#include "app/desktop/network/lobby/OfferPanel.h"
#include "app/desktop/playlist/PackMenus.h"
#include "gamecore/match/clears/ClearPlayer.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QVBoxLayout>

namespace gridfire {

NetworkPage::NetworkPage(LiveLibrary& library, const PlayContext& context)
    : m_library(library), m_context(context), m_client(library.get().catalog()), m_taker(m_client, library, *this) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&m_client, &net::Client::joined, this, &NetworkPage::enter);
    connect(&m_client, &net::Client::lobbyChanged, this, &NetworkPage::followLobby);
    connect(&m_client, &net::Client::programmeChanged, this, &NetworkPage::endMatch);
    connect(&m_client, &net::Client::matchStarted, this, &NetworkPage::showMatch);
    connect(&m_client, &net::Client::ended, this, &NetworkPage::noteEnd);
    connect(&m_taker, &PackTaker::finished, this, &NetworkPage::noteFetched);
}

// The server goes before the host's own client, so that the others hear of nothing but that.
NetworkPage::~NetworkPage() {
    setFocusProxy(nullptr);
    m_part.reset();
    m_lobby.reset();
    m_keeper.reset();
    m_hosting.reset();
}

void NetworkPage::askToJoin(const std::optional<Destination>& destination) {
    auto* page = new JoinPage(m_client, m_library.get().catalog(), m_context, destination);
    connect(page, &Page::closed, this, &Page::closed);
    showPart(page);
}

void NetworkPage::askToHost(HostChoice choice) {
    auto* page = new HostPage(std::move(choice), m_library.get(), m_context, std::bind_front(&NetworkPage::host, this));
    connect(page, &Page::closed, this, &Page::closed);
    showPart(page);
}

void NetworkPage::host(std::unique_ptr<Hosting> hosting, const std::string& name) {
    m_hosting = std::move(hosting);
    m_savePath = m_hosting->choice().savePath;
    connect(m_hosting.get(), &Hosting::choiceChanged, this, [this] { m_savePath.clear(); });
    connect(m_hosting.get(), &Hosting::rulesRefused, this,
            [this](const Phrase& cause) { showError(this, tr("The rules were not changed"), cause); });
    connect(&m_hosting->server(), &net::Server::packFailed, this, [this](const Phrase& cause) {
        m_chat.hear(tr("Your pack cannot be sent: %1").arg(shortened(translate(cause), net::maxChatLength)));
    });
    new ApplicantBanner(m_client, *this);
    m_client.join(m_hosting->requestOf(name));
}

void NetworkPage::showPart(QWidget* part) {
    QWidget* shown = part != nullptr ? part : m_lobby.get();
    if (part != nullptr) {
        layout()->addWidget(part);
    }
    setFocusProxy(shown);
    m_part.reset(part);
    if (m_lobby) {
        m_lobby->setVisible(part == nullptr);
    }
    shown->lower();
    shown->show();
    shown->setFocus();
}

void NetworkPage::enter() {
    if (const auto* page = qobject_cast<JoinPage*>(m_part.get())) {
        page->rememberAddress();
        m_wayBack = page->destination();
    }
    m_lobby = std::make_unique<LobbyPage>(m_client, m_chat, m_taker, m_hosting.get(), m_library.get(), m_context);
    layout()->addWidget(m_lobby.get());
    connect(m_lobby.get(), &Page::closed, this, &NetworkPage::askToLeaveLobby);
    connect(m_lobby.get(), &LobbyPage::gameChangeRequested, this, [this] { changeGame(false); });
    connect(m_lobby.get(), &LobbyPage::mapRequested, this, [this] { changeGame(true); });
    // Whoever comes in mid-match is shown that as soon as its first scene is there.
    showPart(nullptr);
}

void NetworkPage::followLobby() {
    if (!m_client.lobby().isPlaying) {
        endMatch();
    }
}

RemoteScreen* NetworkPage::matchScreen() const {
    return qobject_cast<RemoteScreen*>(m_part.get());
}

void NetworkPage::finishScreen() {
    if (RemoteScreen* screen = matchScreen()) {
        screen->finish();
    }
}

void NetworkPage::endMatch() {
    if (m_feed) {
        finishScreen();
        if (!m_hosting && isMatchRunning()) {
            m_chat.hear(tr("The match was stopped before its end."));
        }
        showPart(nullptr);
        m_feed.reset();
        m_keeper.reset();
        m_taker.decide();
    }
}

void NetworkPage::changeGame(bool opensMap) {
    auto* changer = new GameChanger(*m_hosting, m_library, m_context, opensMap);
    // The changer is in the middle of a click.
    connect(changer, &Page::closed, changer, [this] { showPart(nullptr); }, Qt::QueuedConnection);
    showPart(changer);
}

void NetworkPage::showMatch() {
    finishScreen();
    const bool isResumed = !m_savePath.isEmpty();
    std::unique_ptr<net::RemoteFeed> feed = m_client.makeFeed();
    auto* screen = new RemoteScreen(*feed, m_client, m_chat, m_context, makeMenus());
    if (m_hosting) {
        keepMatch(*screen);
    }
    connect(screen, &PlayScreen::resultShown, this,
            [this, screen] { keepHighScores(*screen, m_library.get().catalog()); });
    // By the time of the result, the client may already have the next stretch.
    const auto noteWin = [this, screen, ending = m_lobby->ending()] {
        const MatchStatus& status = screen->feed().status();
        if (status.phase == MatchStatus::Phase::MatchOver && status.outcome.state == Outcome::State::Won) {
            m_lobby->tellOnReturn(ending);
        }
    };
    connect(screen, &PlayScreen::missionEnded, this, noteWin);
    connect(screen, &PlayScreen::matchOver, this, noteWin);
    keepProgress(*screen, m_library.get().catalog(), [this] {
        const std::optional<Match> match = m_hosting ? m_hosting->server().copyOfMatch() : std::nullopt;
        return match ? clearOf(*match) : std::nullopt;
    });
    JournalKeeper::follow(*screen, m_library.get().catalog(), m_context);
    new PackChip(m_taker, *screen);
    showPart(screen);
    m_feed = std::move(feed);
    // A fuse may be burning.
    if (isResumed && !m_client.game().info().isTurnBased() && !m_feed->status().isRoundOver()) {
        screen->pause();
    }
}

void NetworkPage::keepMatch(PlayScreen& screen) {
    const auto match = [this]() -> Match& {
        if (std::optional<Match> copy = m_hosting->server().copyOfMatch()) {
            m_copyOfMatch = std::move(copy);
        }
        return *m_copyOfMatch;
    };
    match();
    m_keeper.emplace(*this, m_library.get().catalog(),
                     MatchKeeper::Source{match, [this] { return m_hosting->server().replay().value_or(Replay()); }},
                     std::exchange(m_savePath, {}));
    m_keeper->follow(screen);
}

PlayScreen::Menus NetworkPage::makeMenus() {
    if (!m_hosting) {
        return {.duringMatch = guestAnswers(), .afterMatch = guestAnswers()};
    }
    const Answer stop{"home", tr("Stop hosting"), [this] { close(); }};
    const auto save = [this] { m_keeper->askToSave(std::bind_front(&NetworkPage::note, this)); };
    PlayScreen::Menus menus{.duringMatch = {{"save", tr("Save the match…"), save},
                                            {"person", tr("Invite or kick…"), [this] { showGuestsMenu(); }},
                                            {"team", tr("Back to the lobby…"), [this] { askToEndMatch(); }},
                                            stop},
                            .afterMatch = {{"again", tr("Play again"), [this] { m_client.rematch(); }},
                                           {"team", tr("Back to the lobby"), [this] { returnToLobby(); }},
                                           stop}};
    // A pack goes on from the lobby.
    if (m_hosting->choice().playlist) {
        std::swap(menus.afterMatch[0], menus.afterMatch[1]);
    }
    return menus;
}

void NetworkPage::showGuestsMenu() {
    Commands commands = m_lobby->seatCommands().forGuests();
    commands.insert(commands.begin(), {"copy", "copy", tr("Copy the invitation"), true,
                                       [this] { sayOver(*this, m_hosting->copyInvitation()); }});
    const QWidget* button = focusWidget() != nullptr ? focusWidget() : this;
    showMenu(*m_part, commands, button->mapToGlobal(button->rect().center()));
}

std::vector<Answer> NetworkPage::guestAnswers() {
    std::vector<Answer> answers;
    if (m_lobby->seatCommands().isOnlyWatching()) {
        const auto wait = [this] {
            if (m_lobby->seatCommands().isOnlyWatching()) {
                m_lobby->seatCommands().addPerson();
            }
            note(tr("You play as soon as a seat is free."));
        };
        answers.push_back({"person", tr("Wait for a seat"), wait});
    }
    if (m_taker.state() == PackTaker::State::Offered || m_taker.state() == PackTaker::State::Fetching) {
        const auto fetch = [this] {
            if (m_taker.state() == PackTaker::State::Fetching) {
                ask(this, m_taker.offerLabel(), m_taker.describe(),
                    {{"stop", tr("Stop getting it"), [this] { m_taker.cancel(); }}});
            } else {
                m_taker.fetch();
                note(m_taker.state() == PackTaker::State::Idle ? m_taker.news() : QString());
            }
        };
        answers.push_back({"import", m_taker.offerLabel(), fetch});
    }
    answers.push_back({"home", tr("Leave"), [this] { close(); }});
    return answers;
}

void NetworkPage::note(const QString& text) {
    if (RemoteScreen* screen = matchScreen()) {
        screen->panel() != nullptr ? screen->panel()->setNote(text) : screen->say(text);
    }
}

void NetworkPage::noteFetched() {
    if (m_feed) {
        note(m_taker.news().isEmpty() ? m_taker.describe() : m_taker.news());
    } else {
        m_taker.decide();
    }
}

void NetworkPage::askToEndMatch() {
    confirmLoss(this, tr("Back to the lobby"), tr("This ends the match for everybody, and nobody is sent away."),
                {"leave", tr("End the match"), [this] { returnToLobby(); }});
}

void NetworkPage::returnToLobby() {
    keepAndThen([this] {
        std::optional<HostChoice> next = m_hosting->choice().after(*m_copyOfMatch, m_library.get());
        if (!(next && m_hosting->choose(std::move(*next))) && !m_hosting->serveUnlocks(m_copyOfMatch->setup())) {
            m_client.backToLobby();
        }
    });
}

void NetworkPage::noteEnd(net::Reason reason) {
    // A server that has played its match leaves the result to be seen.
    if (qobject_cast<JoinPage*>(m_part.get()) != nullptr || (m_feed && reason == net::Reason::MatchOver)) {
        return;
    }
    finishScreen();
    keepAndThen([this, reason] {
        m_taker.decide();
        const bool isFaultOfLine =
            reason == net::Reason::ConnectionLost || reason == net::Reason::Stalled || reason == net::Reason::TimedOut;
        Q_EMIT cutOff(describe(reason), isFaultOfLine ? m_wayBack : std::nullopt);
    });
}

Result<> NetworkPage::keepWork() {
    // A guest has no save, but has scores, which are kept with the result.
    if (RemoteScreen* screen = matchScreen()) {
        screen->showFinalResultNow();
    }
    return m_keeper ? m_keeper->keep() : Result<>();
}

void NetworkPage::keepAndThen(const std::function<void()>& then) {
    if (m_keeper) {
        m_keeper->leave(then);
    } else if (keepWork()) {
        then();
    }
}

void NetworkPage::askToLeaveLobby() {
    if (!m_hosting) {
        confirmLoss(this, tr("Leave the lobby"), tr("To come back, you have to join again."),
                    {"leave", tr("Leave"), [this] { close(); }});
    } else if (m_hosting->hasCopiedInvitation() && !hasGuests()) {
        confirmLoss(this, tr("Stop hosting"), tr("The invitation that you have copied will no longer work."),
                    {"leave", tr("Stop hosting"), [this] { close(); }});
    } else {
        close();
    }
}

void NetworkPage::close() {
    leave([this] {
        m_taker.decide();
        Q_EMIT closed();
    });
}

bool NetworkPage::isMatchRunning() const {
    return m_client.state() != net::Client::State::Idle && m_feed &&
           m_feed->status().phase != MatchStatus::Phase::MatchOver;
}

bool NetworkPage::hasGuests() const {
    const net::Lobby& lobby = m_client.lobby();
    const auto isGuest = [this](net::ComputerId computer) {
        return computer != net::ComputerId::None && computer != m_client.computer();
    };
    return m_hosting && (std::ranges::any_of(lobby.spectators, isGuest, &net::Spectator::computer) ||
                         std::ranges::any_of(lobby.players, [&](const net::Player& player) {
                             return isGuest(player.computer) && player.presence != net::Presence::Away;
                         }));
}

void NetworkPage::leave(const std::function<void()>& then) {
    const auto go = [this, then] { keepAndThen(then); };
    if (hasGuests()) {
        confirmLoss(this, tr("Stop hosting"),
                    isMatchRunning()
                        ? tr("This ends the match for everybody. It is saved, and Continue hosts it again.")
                        : tr("This sends everybody away."),
                    {"leave", tr("Stop hosting"), go});
    } else if (isMatchRunning() && !m_hosting && !m_feed->ownSeats().empty()) {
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
