#include "ui/network/RemoteScreen.h"

#include "gamecore/store/Translate.h"
#include "ui/play/PlayView.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int chatWidth = 280;

} // namespace

RemoteScreen::RemoteScreen(net::RemoteFeed& feed, net::Client& client, Chat& chat, const PlayContext& context,
                           Menus menus)
    : PlayScreen(feed, context, std::move(menus)), m_feed(feed), m_client(client), m_chat(chat),
      m_state(makeLabel({}, "toast")) {
    m_state->setObjectName("connection");
    m_state->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(&view()))->addWidget(m_state, 0, Qt::AlignHCenter | Qt::AlignBottom);
    setHint(tr("Esc: menu · T: chat · V: view"));
    connect(&client, &net::Client::sceneArrived, this, [this] {
        if (isPacedByServer()) {
            runTicks(m_feed.waiting());
        }
    });
    connect(&chat, &Chat::heard, this, &RemoteScreen::say);
    connect(&client, &net::Client::lobbyChanged, this, &RemoteScreen::showConnection);
    connect(&client, &net::Client::interrupted, this, &RemoteScreen::showConnection);
    connect(&client, &net::Client::returned, this, &RemoteScreen::showConnection);
    showConnection();
}

bool RemoteScreen::isPacedByServer() const {
    return !isTurnBased() && !m_feed.status().isRoundOver();
}

int RemoteScreen::ticksDue(int counted) {
    return std::max(m_feed.waiting(), isPacedByServer() ? 0 : counted);
}

// The next tick would be a tick too late.
void RemoteScreen::inputNoted() {
    if (!isTurnBased()) {
        m_feed.send(takeInputs());
    }
}

void RemoteScreen::setPaused(bool isPaused) {
    inputNoted();
    // Nobody is held up in a board game while the host looks at a menu.
    if (m_client.isHost() && !isTurnBased()) {
        m_client.setPaused(isPaused);
    }
}

void RemoteScreen::showMenu(const Menu& usual) {
    Menu menu = usual;
    const bool goesOn = menu.kind == Menu::Kind::Pause && (!m_client.isHost() || isTurnBased());
    const bool mayGoOn = menu.kind == Menu::Kind::MatchResult && m_client.lobby().host != net::ComputerId::None;
    const bool isWaiting = (menu.kind == Menu::Kind::RoundResult || mayGoOn) && !m_client.isHost();
    if (goesOn) {
        menu.title = tr("Menu");
    } else if (isWaiting && mayGoOn) {
        menu.answers.insert(menu.answers.begin(), {"waiting", tr("Waiting for the host…"), {}});
    } else if (isWaiting) {
        menu.answers.front() = {"waiting", tr("Waiting for the next round…"), {}};
    }
    PlayScreen::showMenu(menu);
    QWidget* chat = m_chat.makeBox();
    chat->setFixedWidth(chatWidth);
    panel()->addAside(chat);
    if (goesOn && !m_client.lobby().isPaused) {
        panel()->setNote(tr("The match goes on."));
    }
    // Or a bomb key that comes too late would leave the match.
    if (isWaiting) {
        panel()->setFocusProxy(chat);
        chat->setFocus();
        panel()->findChild<QPushButton*>("waiting")->setEnabled(false);
    }
}

bool RemoteScreen::useOwnKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_T || event.type() != QEvent::KeyPress) {
        return false;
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

void RemoteScreen::showConnection() {
    QString text;
    if (m_client.state() == net::Client::State::Returning) {
        text = tr("The connection broke. Trying to get back…");
    } else if (m_client.lobby().isPaused) {
        text = tr("The host has paused the match.");
    } else if (const std::optional<Phrase> absence = describeAbsence(m_client.lobby(), m_client.game().info())) {
        text = shortened(translate(*absence));
    }
    m_state->setText(text);
    m_state->setVisible(!text.isEmpty());
}

} // namespace gridfire
