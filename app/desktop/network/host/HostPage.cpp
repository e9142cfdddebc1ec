#include "app/desktop/network/host/HostPage.h"

#include "app/desktop/home/Tile.h"
#include "app/desktop/network/Identity.h"
#include "app/desktop/network/host/RulesRow.h"
#include "app/desktop/network/lobby/ProgrammeWords.h"
#include "app/desktop/setup/FootPanel.h"
#include "app/desktop/setup/rules/Switches.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QLineEdit>
#include <QLocale>
#include <QSpinBox>

namespace gridfire {
namespace {

QString noteOn(const HostChoice& choice) {
    QStringList names;
    for (const Seat seat : choice.setup.people()) {
        names.push_back(toQString(choice.setup.names[seat]));
    }
    if (!choice.isSave() || names.isEmpty()) {
        return HostPage::tr("You can change the game and its rules in the lobby.");
    }
    return HostPage::tr("The saved seats belong to %1. Under another name, you begin as a spectator.")
        .arg(shortened(QLocale().createSeparatedList(names), 120));
}

} // namespace

HostPage::HostPage(HostChoice choice, const Library& library, const PlayContext& context, Opened onOpened)
    : m_choice(std::move(choice)), m_library(library), m_context(context), m_onOpened(std::move(onOpened)),
      m_name(new NameCard(*library.catalog().games().front(), 1)), m_nearby(makeReachTile("nearby", "nearby", false)),
      m_anywhere(makeReachTile("anywhere", "online", true)), m_hint(makeWrappedLabel({}, "dim")),
      m_complaint(makeWrappedLabel({}, "alert")), m_password(makePasswordField(tr("None"))),
      m_port(makeSpinBox("port", 0, std::numeric_limits<std::uint16_t>::max())),
      m_isListed(makeSwitch("listed", tr("Found by a search"))),
      m_open(makeButton("accept", tr("Open the lobby"), [this] { open(); }, "primary")) {
    m_hint->setAlignment(Qt::AlignCenter);
    m_complaint->setObjectName("complaint");
    m_complaint->setAlignment(Qt::AlignCenter);
    connect(m_name, &NameCard::entered, m_open, &QPushButton::click);
    QLayout* cards =
        makeRow({stretch(1), {m_name, 80}, {m_nearby, 100}, {m_anywhere, 100}, stretch(1)}, {.spacing = 10});
    QWidget* options = makeOptions();
    QPushButton* more = makeButton("more", tr("More options"), {});
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, options, &QWidget::setVisible);
    QWidget* foot = makeFoot();
    QLayout* header =
        layOut(tr("Host a game"), {stretch(1), {cards, 100}, m_hint, m_complaint, stretch(1), options, foot}, 6);
    if (foot->findChild<RulesRow*>() != nullptr) {
        header->addWidget(makeLabel(titleOfLevels(m_choice.setup.levels), "dim"));
    }
    header->addWidget(more);
    options->hide();
    chooseReach(false);
    focusFirst(m_name->name().empty() ? static_cast<QWidget*>(m_name) : m_open);
}

Tile* HostPage::makeReachTile(const QString& name, const QString& poster, bool isOverInternet) {
    auto* tile = new Tile(name, Tile::Size::Large, [this, isOverInternet] { chooseReach(isOverInternet); });
    tile->setPoster(poster, m_library.catalog());
    tile->setCheckable(true);
    tile->setMaximumSize(560, 520);
    // A click leaves the focus where Enter opens the lobby.
    tile->setFocusPolicy(Qt::TabFocus);
    return tile;
}

void HostPage::chooseReach(bool isOverInternet) {
    m_nearby->setChecked(!isOverInternet);
    m_anywhere->setChecked(isOverInternet);
    const auto ticked = [](const Tile* tile, const QString& text) { return tile->isChecked() ? "✓ " + text : text; };
    m_nearby->setCaption(ticked(m_nearby, tr("This network")), tr("Friends in the same home"));
    m_anywhere->setCaption(ticked(m_anywhere, tr("Over the internet")), tr("Friends anywhere"));
    m_hint->setText(isOverInternet
                        ? tr("Over the internet: Gridfire asks your router to open a port until you stop hosting.")
                        : tr("This network: your router is not asked for anything."));
    m_hint->show();
    m_complaint->hide();
}

QWidget* HostPage::makeOptions() {
    m_password->setToolTip(tr("It lets in a guest who has no invitation. Without it, you are asked about each."));
    m_port->setSpecialValueText(tr("Automatic"));
    m_isListed->setChecked(true);
    connect(m_password, &QLineEdit::returnPressed, m_open, &QPushButton::click);
    QFrame* panel = makePanel();
    makeRow({{makeCaptioned(tr("Password, for guests without an invitation"), m_password), 2},
             {makeCaptioned(tr("Port"), m_port), 1},
             {m_isListed, 0, Qt::AlignBottom}},
            {panel, QMargins(14, 8, 14, 10), 14});
    return panel;
}

QWidget* HostPage::makeFoot() {
    const std::vector<Level>& levels = m_choice.setup.levels;
    const Game& game = m_library.catalog().gameOf(levels.front());
    m_open->setMinimumHeight(62);
    auto* foot = new FootPanel(m_open);
    foot->showLevel(levels.front(), game);
    const bool isDealt = game.info().parts.find<part::Deck>() != nullptr && !m_choice.isCampaign();
    // The lobby's own row begins with what this one remembers, which a seed is not part of.
    if (auto rules = isDealt ? nullptr : std::make_unique<RulesRow>(m_choice, m_library); rules && !rules->isEmpty()) {
        const bool isTall = rules->isTall();
        if (auto* seed = rules->findChild<QLineEdit*>("seed")) {
            seed->hide();
        }
        foot->setMiddle(rules.release(), isTall);
        return foot;
    }
    QLabel* title = makeWrappedLabel(isDealt ? translate(game.info().title) : titleOfLevels(levels), "heading");
    auto* words = new QWidget;
    makeColumn({stretch(), title, makeWrappedLabel(noteOn(m_choice), "dim"), stretch()}, {words, QMargins(), 3});
    foot->setMiddle(words, false);
    return foot;
}

net::ServerOptions HostPage::serverOptions() const {
    const std::uint16_t searchPort = m_context.loopbackSearchPort.value_or(net::usualSearchPort);
    return {.title = tr("%1's game").arg(toQString(m_name->name())).toStdString(),
            .address = m_context.loopbackSearchPort ? QHostAddress::LocalHost : QHostAddress::Any,
            .password = m_password->text().toStdString(),
            .searchPort = m_isListed->isChecked() ? std::optional(searchPort) : std::nullopt};
}

void HostPage::open() {
    if (m_name->name().empty()) {
        complain(phrase("Network", "Type your name first."));
        m_name->setFocus();
        return;
    }
    const auto port = m_port->value() > 0 ? std::optional(static_cast<std::uint16_t>(m_port->value())) : std::nullopt;
    Result<std::unique_ptr<Hosting>> hosting =
        Hosting::open(m_choice, [this] { return serverOptions(); }, port, m_library, m_context);
    if (!hosting) {
        complain(hosting.error());
        return;
    }
    m_open->setEnabled(false);
    (*hosting)->setOverInternet(m_anywhere->isChecked());
    m_onOpened(std::move(*hosting), m_name->name());
}

void HostPage::complain(const Phrase& cause) {
    constexpr int maxLetters = 260;
    m_complaint->setText(shortened(translateSentence(cause), maxLetters));
    m_complaint->show();
    m_hint->hide();
}

} // namespace gridfire
