#include "app/desktop/network/host/InvitationPanel.h"

#include "app/desktop/network/host/Hosting.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QLineEdit>

namespace gridfire {
namespace {

QString signOf(net::Reach::Verdict verdict) {
    switch (verdict) {
    case net::Reach::Verdict::LocalOnly:
        return "home";
    case net::Reach::Verdict::Checking:
        return "search";
    case net::Reach::Verdict::Reachable:
        return "ok";
    case net::Reach::Verdict::Doubtful:
        return "warning";
    case net::Reach::Verdict::Unreachable:
        break;
    }
    return "error";
}

/// Returns what a guest on the host's network types in place of an invitation.
QString typedAddressOf(const net::Server& server) {
    const std::vector<net::Endpoint>& ways = server.reach().ways.direct;
    const auto nearby = std::ranges::find_if(
        ways, [&server](const net::Endpoint& way) { return way.isV4() && way.port == server.port(); });
    return toQString((nearby != ways.end() ? *nearby : net::Endpoint::of(server.localAddress(), server.port())).text());
}

} // namespace

InvitationPanel::InvitationPanel(Hosting& hosting)
    : m_hosting(hosting), m_nearby(makeReachButton("nearby", "home", tr("This network"), false)),
      m_anywhere(makeReachButton("anywhere", "globe", tr("Over the internet"), true)),
      m_relay(makeButton(
          "relay", {}, [this] { askForRelay(); }, "quiet")),
      m_invitation(new QLineEdit), m_copy(makeButton("copy", tr("Copy"), [this] { copy(); })), m_sign(makeLabel()),
      m_summary(makeWrappedLabel()), m_advice(makeWrappedLabel({}, "dim")),
      m_outdated(makeWrappedLabel(tr("The invitation has changed. Copy it again."), "chapter")),
      m_address(makeLabel({}, "dim")) {
    setProperty("role", "panel");
    m_invitation->setObjectName("invitation");
    m_invitation->setAccessibleName(tr("Invitation"));
    m_invitation->setPlaceholderText(tr("Making the invitation…"));
    m_invitation->setReadOnly(true);
    m_invitation->setFocusPolicy(Qt::ClickFocus);
    m_copy->setAccessibleName(tr("Copy the invitation"));
    m_summary->setObjectName("reach");
    m_advice->setObjectName("advice");
    m_outdated->setObjectName("outdated");
    m_address->setObjectName("addresses");
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_address->setToolTip(tr("A friend on this network can also type this address"));
    m_address->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_address->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    makeColumn({makeRow({makeLabel(tr("Invite friends"), "heading"), {m_address, 1}, {m_relay, 1, Qt::AlignRight}}),
                makeRow({{m_nearby, 1}, {m_anywhere, 1}}, {.spacing = 4}),
                makeRow({{m_invitation, 1}, m_copy}, {.spacing = 4}), m_outdated,
                makeRow({{m_sign, 0, Qt::AlignTop}, {makeColumn({m_summary, m_advice}, {.spacing = 2}), 1}})},
               {this, QMargins(12, 8, 12, 10), 5});
    connect(&hosting, &Hosting::reachChanged, this, &InvitationPanel::refresh);
    refresh();
}

QPushButton* InvitationPanel::makeReachButton(const QString& name, const QString& iconName, const QString& text,
                                              bool isOverInternet) {
    QPushButton* button =
        makeButton(name, text, [this, isOverInternet] { m_hosting.setOverInternet(isOverInternet); }, "choice");
    button->setIcon(icon(iconName));
    button->setCheckable(true);
    return button;
}

void InvitationPanel::copy() {
    sayOver(*window(), m_hosting.copyInvitation());
}

void InvitationPanel::askForRelay() {
    constexpr int maxLetters = 260;
    auto* field = new QLineEdit(toQString(Hosting::relay().transform(&net::HostAndPort::text).value_or("")));
    field->setObjectName("relayAddress");
    field->setAccessibleName(tr("The relay's address"));
    field->setPlaceholderText(tr("None"));
    field->setMaxLength(maxLetters);
    QLabel* text = makeWrappedLabel(tr(
        "A relay brings friends to you when your router does not. It sees only encrypted packets. Anybody with a "
        "public address can run one, with \"gridfire-server --relay 7778\". Type its address, or leave this empty."));
    auto* dialog = new FormDialog(this, tr("Relay"), makeColumn({text, field}), tr("OK"),
                                  [this, field] { return m_hosting.setRelay(field->text()); });
    field->setFocus();
    dialog->open();
}

void InvitationPanel::refresh() {
    const net::Server& server = m_hosting.server();
    const net::Reach& reach = server.reach();
    const bool isOverInternet = m_hosting.isOverInternet();
    const bool isReady = m_hosting.canCopyInvitation();
    m_nearby->setChecked(!isOverInternet);
    m_anywhere->setChecked(isOverInternet);
    const std::optional<net::HostAndPort> relay = Hosting::relay();
    m_relay->setText(relay ? tr("Relay: %1").arg(shortened(toQString(relay->host), 16)) : tr("Use a relay…"));
    m_relay->setVisible(isOverInternet);
    m_address->setText(typedAddressOf(server));
    m_address->setVisible(!isOverInternet);
    m_invitation->setText(isReady ? toQString(server.invitation().text()) : QString());
    m_invitation->setCursorPosition(0);
    m_copy->setEnabled(isReady);
    m_outdated->setVisible(isReady && m_hosting.isCopyOutdated());
    m_sign->setPixmap(icon(signOf(reach.verdict)).pixmap({20, 20}, devicePixelRatio()));
    m_summary->setText(translate(reach.summary));
    m_advice->setText(reach.advice ? translate(*reach.advice) : QString());
    m_advice->setVisible(reach.advice.has_value());
}

} // namespace gridfire
