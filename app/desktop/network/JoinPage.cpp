#include "app/desktop/network/JoinPage.h"

#include "app/desktop/network/Identity.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QFormLayout>
#include <QListWidget>

namespace gridfire {
namespace {

constexpr int searchMilliseconds = 1200;
constexpr int maxAddressLength = 260;
constexpr int formWidth = 400;

} // namespace

JoinPage::JoinPage(net::Client& client, const Catalog& catalog, const PlayContext& context)
    : m_client(client), m_catalog(catalog), m_context(context), m_servers(new QListWidget),
      m_searchNews(makeWrappedLabel(tr("Nothing is sent until you search."), "dim")), m_name(makeNameField()),
      m_team(makeRememberedField("team", net::maxTitleLength)),
      m_address(makeRememberedField("address", maxAddressLength)),
      m_password(makePasswordField(tr("Without one, the host is asked"))), m_news(makeWrappedLabel({}, "dim")),
      m_trouble(makeWrappedLabel({}, "alert")) {
    layOut(tr("Join a game"), {BoxItem(makeRow({{makeSearch(), 1}, makeForm()}, {.spacing = 14}), 1)}, 10);
    connect(&client, &net::Client::awaitingHost, this, [this] {
        tell(tr("Waiting for the host to let you in…"), false);
        m_stopWaiting->show();
    });
    connect(&client, &net::Client::ended, this, [this](net::Reason reason) {
        if (m_watchesIfLate && (reason == net::Reason::TooLate || reason == net::Reason::GameFull)) {
            join(false);
            return;
        }
        tell(translateSentence(describe(reason)), true);
        if (reason == net::Reason::WrongPassword || reason == net::Reason::NeedsPassword ||
            reason == net::Reason::NameTaken) {
            (reason == net::Reason::NameTaken ? m_name : m_password)->setFocus(Qt::TabFocusReason);
        }
    });
}

QWidget* JoinPage::makeSearch() {
    m_servers->setObjectName("servers");
    m_servers->setAccessibleName(tr("Games that were found"));
    m_servers->setProperty("role", "roomy");
    m_servers->setIconSize({28, 28});
    m_servers->setFont(fontOf(14, QFont::Normal));
    connect(m_servers, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            m_address->setText(item->data(Qt::UserRole).toString());
        }
    });
    connect(m_servers, &QListWidget::itemActivated, this, [this] {
        join(true);
        m_watchesIfLate = m_search.servers()[m_servers->currentRow()].isPlaying;
    });
    connect(&m_search, &net::Search::found, this, &JoinPage::list);
    m_searchTime.setSingleShot(true);
    connect(&m_searchTime, &QTimer::timeout, this, [this] {
        m_searchNews->setText(
            tr("No game was found. Has the host opened the lobby? A firewall may hide it: then ask for its address."));
    });
    QPushButton* button = makeButton("search", tr("Search the local network"), [this] { search(); });
    setFocusProxy(button);

    QFrame* panel = makePanel();
    makeColumn({{button, 0, Qt::AlignLeft}, m_searchNews, {m_servers, 1}}, {panel, QMargins() + 14});
    return panel;
}

QWidget* JoinPage::makeForm() {
    m_news->setObjectName("news");
    m_trouble->setObjectName("trouble");
    m_stopWaiting = makeButton("stopWaiting", tr("Stop waiting"), [this] {
        m_client.leave();
        tell({}, false);
    });
    m_address->setPlaceholderText(tr("Such as 192.168.1.7 or yard:7777"));
    m_team->setPlaceholderText(tr("For a game of teams; any if empty"));
    auto* form = new QFormLayout;
    form->setVerticalSpacing(10);
    for (const auto& [label, field] : {std::pair{tr("Your name"), m_name}, std::pair{tr("Team"), m_team},
                                       std::pair{tr("Address"), m_address}, std::pair{tr("Password"), m_password}}) {
        form->addRow(label, field);
        connect(field, &QLineEdit::returnPressed, this, [this] { join(true); });
    }
    QFrame* panel = makePanel();
    panel->setFixedWidth(formWidth);
    QPushButton* enter = makeButton("enter", tr("Join"), [this] { join(true); }, "primary");
    QPushButton* watch = makeButton("spectate", tr("Only watch"), [this] { join(false); });
    makeColumn({form, enter, watch, m_news, m_trouble, m_stopWaiting, stretch()}, {panel, QMargins() + 14, 10});
    m_stopWaiting->hide();
    return panel;
}

void JoinPage::search() {
    m_servers->clear();
    const std::optional<std::uint16_t> port = m_context.loopbackSearchPort;
    if (port ? m_search.ask({QHostAddress::LocalHost}, *port) : m_search.ask(net::Search::localNetworks())) {
        m_searchNews->setText(tr("Searching…"));
        m_searchTime.start(searchMilliseconds);
    } else {
        m_searchNews->setText(tr("This computer is on no network."));
    }
}

void JoinPage::list(const net::FoundServer& server) {
    m_searchTime.stop();
    const QString address = QString(server.address.protocol() == QAbstractSocket::IPv6Protocol ? "[%1]:%2" : "%1:%2")
                                .arg(server.address.toString())
                                .arg(server.port);
    const Game* game = m_catalog.find(server.game);
    QString text = tr("%1\nAnother version of Gridfire").arg(address);
    if (server.isSameVersion) {
        const QStringList facts{
            game != nullptr ? translate(game->info().title) : toQString(server.game), toQString(server.level),
            server.isPlaying ? tr("playing") : tr("%1 of %2 seats").arg(server.players).arg(server.capacity), address};
        text = toQString(server.title) + '\n' + facts.join(" · ");
    }
    auto* item = new QListWidgetItem(icon(server.needsPassword ? "lock" : "host"), text, m_servers);
    item->setData(Qt::UserRole, address);
    m_searchNews->setText(tr("%n game(s) found.", nullptr, m_servers->count()));
    if (m_servers->count() == 1) {
        m_servers->setCurrentItem(item);
        m_servers->setFocus();
    }
}

void JoinPage::join(bool plays) {
    m_watchesIfLate = false;
    m_client.leave();
    Result<net::JoinRequest> request = net::parseAddress(m_address->text());
    if (!request) {
        tell(m_address->text().trimmed().isEmpty() ? tr("Search for a game, or type its address.")
                                                   : translateSentence(request.error()),
             true);
        return;
    }
    if (plays && net::cleanText(m_name->text().toStdString(), net::maxNameLength).empty()) {
        tell(tr("Type your name first."), true);
        m_name->setFocus();
        return;
    }
    request->password = m_password->text().toStdString();
    request->spectatorName = m_name->text().toStdString();
    if (plays) {
        request->people = {{m_name->text().toStdString(), m_team->text().trimmed().toStdString()}};
    }
    tell(tr("Connecting…"), false);
    m_client.join(std::move(*request));
}

void JoinPage::tell(const QString& text, bool isTrouble) {
    m_news->setText(text);
    m_trouble->setText(text);
    m_news->setVisible(!isTrouble);
    m_trouble->setVisible(isTrouble);
    m_stopWaiting->hide();
}

} // namespace gridfire
