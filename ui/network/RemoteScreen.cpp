#include "ui/network/RemoteScreen.h"

#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/hud/Hud.h"
#include "ui/network/Connection.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace gridfire {

RemoteScreen::RemoteScreen(net::RemoteFeed& feed, net::Client& client, Chat& chat, const PlayContext& context,
                           Menus menus)
    : PlayScreen(feed, context, std::move(menus)), m_feed(feed), m_client(client), m_chat(chat),
      m_state(makeLabel({}, "toast")) {
    m_state->setObjectName("connection");
    m_state->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(&view()))->addWidget(m_state, 0, Qt::AlignHCenter | Qt::AlignBottom);
    if (hasRestartKey()) {
        setHint(tr("Esc: menu · %1: chat · %2: restart"), {Qt::Key_T, Qt::Key_R});
    } else {
        setHint(tr("Esc: menu · %1: chat · %2: view"), {Qt::Key_T, Qt::Key_V});
    }
    // Prediction goes by the real time at which scenes arrive, which a metronome that is moved by hand does not keep.
    if (context.time == Metronome::Time::Real) {
        feed.allowPrediction();
    }
    connect(&client, &net::Client::sceneArrived, this, [this] {
        if (isPacedByServer()) {
            runTicks(m_feed.waiting());
        }
    });
    connect(&chat, &Chat::heard, this, &RemoteScreen::say);
    connect(&client, &net::Client::lobbyChanged, this, &RemoteScreen::followLobby);
    connect(&client, &net::Client::interrupted, this, &RemoteScreen::showConnection);
    connect(&client, &net::Client::linesChanged, this, &RemoteScreen::showConnection);
    connect(&client, &net::Client::returned, this, [this] {
        pickUpHeldControls();
        showConnection();
    });
    followLobby();
}

void RemoteScreen::finish() {
    metronome().stop();
    while (m_feed.waiting() > 0) {
        m_feed.takeNext();
    }
    showFinalResultNow();
}

bool RemoteScreen::isPacedByServer() const {
    return !m_feed.isPredicting() && !isTurnBased() && !m_feed.status().isRoundOver();
}

int RemoteScreen::ticksDue(int counted) {
    const int left = PlayScreen::ticksDue(counted);
    if (m_feed.isPredicting()) {
        m_feed.expectFrames(left);
        return left;
    }
    return std::max(m_feed.waiting(), isPacedByServer() ? 0 : left);
}

// The next tick would be a tick too late.
void RemoteScreen::inputNoted() {
    if (!isTurnBased()) {
        m_feed.send(takeInputs());
    }
}

// Nobody is held up in a board game while the host looks at a menu.
bool RemoteScreen::canStopMatch() const {
    return m_client.isHost() && !isTurnBased();
}

void RemoteScreen::setPaused(bool isPaused) {
    inputNoted();
    if (canStopMatch()) {
        m_client.setPaused(isPaused);
    }
}

void RemoteScreen::showMenu(const Menu& usual) {
    Menu menu = usual;
    const bool goesOn = menu.kind == Menu::Kind::Pause && !canStopMatch();
    const bool mayGoOn = menu.kind == Menu::Kind::MatchResult && m_client.lobby().host != net::ComputerId::None;
    const bool isWaiting = (menu.kind == Menu::Kind::RoundResult || mayGoOn) && !m_client.isHost() &&
                           !(awaitsRetry(m_feed.terms(), m_feed.status()) && m_feed.canRetry());
    if (goesOn) {
        menu.title = tr("Menu");
    } else if (isWaiting && mayGoOn) {
        menu.answers.insert(menu.answers.begin(), {"waiting", tr("Waiting for the host…"), {}});
    } else if (isWaiting) {
        menu.answers.front() = {"waiting", tr("Waiting for the next round…"), {}};
    }
    const bool wasTyping = isCovered() && qobject_cast<QLineEdit*>(window()->focusWidget()) != nullptr;
    PlayScreen::showMenu(menu);
    QWidget* chat = m_chat.makeBox();
    if (menu.kind == Menu::Kind::Pause) {
        chat->setFixedHeight(chatStripHeight);
        makeRoomUnderBoard(chatStripHeight + (2 * panel()->layout()->contentsMargins().bottom()));
    } else {
        chat->setFixedWidth(chatWidth);
    }
    panel()->addAside(chat);
    if (goesOn && !m_client.lobby().isPaused) {
        panel()->setNote(tr("The match goes on."));
    }
    // The round may end in the middle of a sentence.
    if (wasTyping) {
        chat->setFocus();
    }
}

bool RemoteScreen::useOwnKey(const QKeyEvent& event) {
    // By its place too, since on some layouts the letter is a seat's key.
    const bool isChatKey = event.key() == Qt::Key_T || PhysicalKey::of(event).isSameAs(PhysicalKey::usual(Qt::Key_T));
    if (!isChatKey || event.type() != QEvent::KeyPress) {
        return false;
    }
    if (panel() != nullptr) {
        panel()->findChild<QLineEdit*>("chat")->setFocus();
        return true;
    }
    auto* strip = new QWidget;
    QWidget* chat = m_chat.makeBox();
    chat->setFixedSize(chatWidth, chatWidth * 2 / 3);
    (new QVBoxLayout(strip))->addWidget(chat, 0, Qt::AlignLeft | Qt::AlignBottom);
    strip->setFocusProxy(chat);
    connect(chat->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, &RemoteScreen::resume);
    lookAway(strip);
    inputNoted();
    return true;
}

void RemoteScreen::followLobby() {
    const bool isPaused = m_client.lobby().isPaused;
    // The server forgets what was pressed during a pause.
    if (std::exchange(m_wasPaused, isPaused) && !isPaused) {
        pickUpHeldControls();
    }
    showConnection();
}

void RemoteScreen::showConnection() {
    const bool isReturning = m_client.state() == net::Client::State::Returning;
    setHeldUp(isReturning || m_client.lobby().isHalted);
    hud().setDelays(delaysOf(m_client));
    const QString text = describeHitch(m_client, m_feed.status().lineup.sittingOut);
    m_state->setText(text);
    m_state->setVisible(!text.isEmpty());
}

} // namespace gridfire
