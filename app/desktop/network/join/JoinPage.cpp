#include "app/desktop/network/join/JoinPage.h"

#include "app/desktop/network/Identity.h"
#include "app/desktop/network/join/NearbyGames.h"
#include "app/desktop/setup/Players.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QShortcut>

namespace gridfire {
namespace {

constexpr const char* addressSetting = "network/address";
/// An invitation may be pasted with the message around it.
constexpr int maxPastedLetters = 2000;

QString pastedText() {
    return QGuiApplication::clipboard()->text().left(maxPastedLetters).simplified();
}

} // namespace

JoinPage::JoinPage(net::Client& client, const Catalog& catalog, const PlayContext& context,
                   const std::optional<Destination>& destination)
    : m_client(client), m_name(new NameCard(*catalog.games().front(), 2)), m_address(new QLineEdit),
      m_password(makePasswordField(tr("Not needed with an invitation"))),
      m_team(makeRememberedField("team", net::maxTitleLength)), m_news(makeWrappedLabel({}, "dim")),
      m_trouble(makeWrappedLabel({}, "alert")), m_more(makeButton("more", tr("Password and team"), {})),
      m_enter(makeButton("enter", tr("Join"), [this] { join(true); }, "primary")) {
    auto* nearby = new NearbyGames(catalog, context);
    QWidget* options = makeOptions();
    QLayout* left = makeColumn({{m_name, 100}, options, m_more, stretch(1)}, {.spacing = 8});
    layOut(tr("Join a game"),
           {BoxItem(makeRow({{left, 28}, {makeColumn({makeAddressPanel(), {nearby, 1}}, {.spacing = 10}), 72}},
                            {.spacing = 10}),
                    1)},
           10);
    options->hide();
    tell({}, News::Plain);
    connect(m_name, &NameCard::entered, this,
            [this] { m_address->text().isEmpty() ? m_address->setFocus() : join(true); });
    connect(nearby, &NearbyGames::selected, m_address, &QLineEdit::setText);
    connect(nearby, &NearbyGames::opened, this, [this](const net::FoundServer& server) {
        join(true);
        m_watchesIfLate = server.isPlaying;
    });
    connect(&client, &net::Client::awaitingHost, this,
            [this] { tell(tr("Waiting for the host to let you in…"), News::Busy); });
    connect(&client, &net::Client::admitted, this, [this] { tell(tr("You are in. Getting the levels…"), News::Busy); });
    connect(&client, &net::Client::ended, this, &JoinPage::noteEnd);
    catchPastedInvitations();
    focusFirst(m_name->name().empty() ? static_cast<QWidget*>(m_name) : m_address);
    if (destination) {
        goTo(*destination);
    }
}

QWidget* JoinPage::makeOptions() {
    m_team->setPlaceholderText(tr("Any"));
    QFrame* panel = makePanel();
    panel->setMaximumWidth(m_name->maximumWidth());
    makeColumn({makeCaptioned(tr("Password"), m_password), makeCaptioned(tr("Team, in a game of teams"), m_team)},
               {panel, QMargins(12, 8, 12, 10), 6});
    m_more->setMaximumWidth(m_name->maximumWidth());
    m_more->setCheckable(true);
    connect(m_more, &QPushButton::toggled, panel, &QWidget::setVisible);
    for (const QLineEdit* field : {m_address, m_password, m_team}) {
        connect(field, &QLineEdit::returnPressed, this, [this] { join(true); });
    }
    return panel;
}

QWidget* JoinPage::makeAddressPanel() {
    m_address->setObjectName("address");
    m_address->setProperty("role", "large");
    m_address->setAccessibleName(tr("Invitation or address"));
    m_address->setPlaceholderText(tr("gridfire://… or an address"));
    m_address->setMaxLength(maxPastedLetters);
    m_address->setText(UserSettings().value(addressSetting).toString());
    m_address->selectAll();
    connect(m_address, &QLineEdit::textChanged, this, [this] {
        m_host.clear();
        if (!m_trouble->isHidden()) {
            tell({}, News::Plain);
        }
    });
    m_news->setObjectName("news");
    m_trouble->setObjectName("trouble");
    m_enter->setMinimumSize(150, 54);
    QPushButton* watch = makeButton("spectate", tr("Only watch"), [this] { join(false); });
    QFrame* panel = makePanel();
    makeColumn({makeLabel(tr("Got an invitation?"), "heading"),
                makeRow({{m_address, 1}, makeButton("paste", tr("Paste"), [this] { paste(); })}),
                makeRow({{makeColumn({stretch(), m_news, m_trouble, makeProgress(), stretch()}, {.spacing = 2}), 1},
                         watch,
                         m_enter},
                        {.spacing = 10})},
               {panel, QMargins(14, 10, 14, 12), 8});
    return panel;
}

QWidget* JoinPage::makeProgress() {
    auto* bar = new QProgressBar;
    bar->setProperty("role", "thin");
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    m_cancel = makeButton(
        "stopWaiting", tr("Cancel"),
        [this] {
            m_client.leave();
            tell({}, News::Plain);
        },
        "small");
    m_progress = new QWidget;
    makeRow({{bar, 1}, m_cancel}, {m_progress, QMargins()});
    return m_progress;
}

// The first visit begins in the field for the name, which is remembered and shown to others.
void JoinPage::catchPastedInvitations() {
    new QShortcut(QKeySequence::Paste, this, this, &JoinPage::paste);
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        // A field that is not asked leaves the keys to the shortcut.
        filterEvents(*field, [](QObject* /*field*/, QEvent* event) {
            return event->type() == QEvent::ShortcutOverride &&
                   static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
                   net::Invitation::isMeant(pastedText());
        });
    }
}

void JoinPage::goTo(const Destination& destination) {
    if (!destination.name.isEmpty()) {
        m_name->setName(destination.name);
    } else if (destination.makesUpName && m_name->name().empty()) {
        m_name->makeUpName();
    }
    m_address->setText(destination.text.simplified());
    m_address->setCursorPosition(0);
    m_host = destination.host;
    if (!readAddress()) {
        focusFirst(m_address);
    } else if (m_name->name().empty()) {
        tell(tr("Type your name, and press Enter."), News::Plain);
    } else if (destination.isLink) {
        focusFirst(m_enter);
        tell(tr("Join if you trust whoever sent this link. The host will see your name and address."), News::Plain);
    } else {
        focusFirst(m_enter);
        join(true);
    }
}

void JoinPage::paste() {
    const QString text = pastedText();
    if (text.isEmpty()) {
        tell(tr("There is nothing to paste. Copy the invitation first."), News::Trouble);
        return;
    }
    m_address->setText(text);
    m_address->setCursorPosition(0);
    if (const std::optional<net::JoinRequest> request = readAddress()) {
        tell(request->invitation ? tr("The invitation is complete.") : QString(), News::Plain);
        m_name->name().empty() ? m_name->setFocus() : m_enter->setFocus();
    }
}

std::optional<net::JoinRequest> JoinPage::readAddress() {
    Result<net::JoinRequest> request = requestFor(m_address->text(), m_host);
    if (request) {
        return std::move(*request);
    }
    constexpr int maxLetters = 240;
    tell(m_address->text().trimmed().isEmpty() ? tr("Paste an invitation, or search for a game.")
                                               : shortened(translateSentence(request.error()), maxLetters),
         News::Trouble);
    return std::nullopt;
}

void JoinPage::join(bool plays) {
    m_watchesIfLate = false;
    m_client.leave();
    std::optional<net::JoinRequest> request = readAddress();
    if (!request) {
        return;
    }
    if (plays && m_name->name().empty()) {
        tell(translate(phrase("Network", "Type your name first.")), News::Trouble);
        m_name->setFocus();
        return;
    }
    // An invitation has its own secret, and a password that is left over from another try would only be in its way.
    request->password = request->invitation ? std::string() : m_password->text().toStdString();
    request->spectatorName = m_name->name();
    request->computerKey = net::ownComputerKey();
    request->mayWait = true;
    if (plays) {
        request->people = {{m_name->name(), m_team->text().trimmed().toStdString(), seatAt(0), characterAt(seatAt(0))}};
    }
    m_destination = {.text = m_address->text(), .host = m_host, .name = toQString(m_name->name())};
    m_addressToKeep = request->invitation ? QString() : m_address->text().trimmed();
    tell(request->invitation ? tr("Looking for the host…") : tr("Connecting…"), News::Busy);
    m_client.join(std::move(*request));
}

void JoinPage::rememberAddress() const {
    if (!m_addressToKeep.isEmpty()) {
        UserSettings().setValue(addressSetting, m_addressToKeep);
    }
}

void JoinPage::noteEnd(net::Reason reason) {
    if (m_watchesIfLate && (reason == net::Reason::TooLate || reason == net::Reason::GameFull)) {
        join(false);
        return;
    }
    tell(translateSentence(describe(reason)), News::Trouble);
    if (reason == net::Reason::WrongPassword || reason == net::Reason::NeedsPassword) {
        m_more->setChecked(true);
        m_password->setFocus(Qt::TabFocusReason);
    } else if (reason == net::Reason::NameTaken) {
        m_name->setFocus(Qt::TabFocusReason);
    }
}

void JoinPage::tell(const QString& text, News kind) {
    if (m_cancel->hasFocus()) {
        m_enter->setFocus();
    }
    m_news->setText(text);
    m_trouble->setText(text);
    m_news->setVisible(kind != News::Trouble);
    m_trouble->setVisible(kind == News::Trouble);
    m_progress->setVisible(kind == News::Busy);
}

} // namespace gridfire
