#include "app/desktop/setup/SetupPage.h"

#include "app/desktop/setup/RunForm.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridfire {
namespace {

constexpr int seatsInARow = 4;

/// So that one person alone can start at once.
Occupant usualOccupant(Seat seat, const Game& game) {
    if (numberOf(seat) == 1 || (game.bots() == nullptr && numberOf(seat) <= game.info().seats.min)) {
        return Occupant::Person;
    }
    if (game.info().isCooperative) {
        return Occupant::Nobody;
    }
    // Where seats share teams, the teams are full.
    return indexOf(seat) < seatsInARow || game.info().hasMoreSeatsThanTeams() ? Occupant::EasyBot : Occupant::Nobody;
}

} // namespace

SetupPage::SetupPage(const Game& game, std::vector<Level> levels, const Library& library, Devices& devices,
                     QWidget* parent)
    : QWidget(parent), m_game(game), m_levels(std::move(levels)), m_devices(devices),
      m_run(game.info().modes.empty() ? nullptr : new RunForm(game, m_levels, library)),
      m_wins(new Stepper(1, maxWinsNeeded)), m_start(makeButton(
                                                 "start", tr("Start the match"), [this] { start(); }, "primary")),
      m_hint(makeWrappedLabel({}, "dim")) {
    const QString name = shortened(toQString(m_levels.front().name), 32);
    const QString title =
        m_levels.size() == 1 ? name : tr("%1 and %n more", nullptr, static_cast<int>(m_levels.size()) - 1).arg(name);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(10);
    layout->addLayout(
        makePageHeader(this, makeLabel(m_run != nullptr ? translate(game.info().title) : title, "title"), [this] {
            remember();
            Q_EMIT closed();
        }));
    layout->addStretch(1);
    layout->addLayout(makeSeats(), 100);
    layout->addWidget(m_hint);
    layout->addStretch(1);
    layout->addWidget(makeRules());
    // A click must not take the focus from Start, or Space and Enter would work that button instead.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    setFocusProxy(m_start);
    recall();
}

QLayout* SetupPage::makeSeats() {
    const auto [tightest, roomiest] =
        std::ranges::minmax_element(m_levels, {}, [this](const Level& level) { return m_game.seatsOn(level); });
    const int count = m_game.seatsOn(*tightest);
    if (count < m_game.seatsOn(*roomiest)) {
        m_seatNote =
            '\n' +
            tr("There are no more seats because \"%1\" has no more starts.").arg(shortened(toQString(tightest->name)));
    }
    const int columns = count <= seatsInARow ? count : std::min((count + 1) / 2, seatsInARow);
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (const Seat seat : firstSeats(count)) {
        m_cards.push_back(new SeatCard(seat, m_game.teamOf(m_levels.front(), seat), m_game, m_devices));
        grid->addWidget(m_cards.back(), indexOf(seat) / columns, 1 + (indexOf(seat) % columns));
        grid->setColumnStretch(1 + (indexOf(seat) % columns), 100);
        connect(m_cards.back(), &SeatCard::occupantChanged, this, &SetupPage::showReadiness);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(columns + 1, 1);
    return grid;
}

QPushButton* SetupPage::makeToggle(const QString& name, const QString& label) {
    QPushButton* button = makeButton(name, {}, {});
    button->setCheckable(true);
    const auto showState = [button, label](bool isOn) {
        button->setText((isOn ? tr("%1: on") : tr("%1: off")).arg(label));
        button->setIcon(icon(isOn ? "check" : "close"));
    };
    connect(button, &QPushButton::toggled, button, showState);
    showState(false);
    return button;
}

QWidget* SetupPage::makeRules() {
    QFrame* panel = makePanel();
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(12, 10, 20, 10);
    row->setSpacing(12);
    QLabel* picture = makeLabel();
    picture->setPixmap(thumbnailOf(m_levels.front(), m_game, {170, 116}, devicePixelRatio(), Slant::Tilted));
    row->addWidget(picture);

    const bool isCooperative = m_game.info().isCooperative;
    auto* winsBox = new QWidget;
    auto* wins = new QVBoxLayout(winsBox);
    wins->setContentsMargins({});
    wins->addStretch();
    wins->addWidget(makeLabel(tr("Wins needed"), "dim"), 0, Qt::AlignHCenter);
    wins->addWidget(m_wins);
    wins->addStretch();
    row->addWidget(winsBox);
    if (isCooperative || m_run != nullptr) {
        winsBox->hide();
        row->addWidget(m_run != nullptr ? static_cast<QWidget*>(m_run)
                                        : makeWrappedLabel(translate(m_game.info().goal), "heading"),
                       100);
    }

    auto* toggles = new QVBoxLayout;
    toggles->setSpacing(4);
    toggles->addStretch();
    for (const Keyword& part : m_game.info().switches) {
        toggles->addWidget(m_switches[part.id] = makeToggle("switch." + toQString(part.id), translate(part.label)));
    }
    toggles->addStretch();
    row->addLayout(toggles);
    if (m_levels.size() > 1 && m_run == nullptr) {
        auto* order = new QVBoxLayout;
        order->setSpacing(4);
        order->addStretch();
        order->addWidget(m_through = makeToggle("through", tr("Each level once")));
        order->addWidget(m_shuffle = makeToggle("shuffle", tr("Shuffle levels")));
        order->addStretch();
        row->addLayout(order);
        m_through->setToolTip(tr("The match ends after the last level, and the most wins take it"));
        m_through->setHidden(isCooperative);
        connect(m_through, &QPushButton::toggled, m_wins, &QWidget::setDisabled);
    }
    row->addStretch();
    m_start->setMinimumHeight(62);
    row->addWidget(m_start);
    return panel;
}

void SetupPage::offerPlayingThrough() {
    if (m_through != nullptr) {
        m_through->setChecked(true);
        m_shuffle->setChecked(false);
    }
}

void SetupPage::offerRun() {
    if (m_run != nullptr) {
        m_run->offerRun();
    }
}

QString SetupPage::settingOf(const QString& name) const {
    return "setup/" + toQString(m_game.info().id) + '.' + name;
}

void SetupPage::recall() {
    const UserSettings settings;
    for (SeatCard* card : m_cards) {
        const int number =
            settings.value(settingOf(card->objectName()), static_cast<int>(usualOccupant(card->seat(), m_game)))
                .toInt();
        card->setOccupant(static_cast<Occupant>(std::clamp(number, 0, static_cast<int>(Occupant::HardBot))));
    }
    m_wins->setValue(settings.value(settingOf("wins"), usualWinsOf(m_game.info())).toInt());
    for (const auto& [id, button] : m_switches) {
        button->setChecked(settings.value(settingOf(button->objectName()), true).toBool());
    }
    if (m_shuffle != nullptr) {
        m_shuffle->setChecked(settings.value(settingOf("shuffle")).toBool());
        m_through->setChecked(settings.value(settingOf("through")).toBool());
    }
    fillSeatsThatAreNeeded();
    showReadiness();
}

/// The seats that were left empty last time, on a level with monsters, may leave nobody to beat on this one.
void SetupPage::fillSeatsThatAreNeeded() {
    MatchSetup setup{.levels = m_levels, .seats = takenSeats()};
    if (m_run != nullptr || setup.seats.size() < m_game.info().seats.min) {
        return;
    }
    seatBotsUntilWinnable(m_game, setup, Skill::Easy);
    for (SeatCard* card : m_cards) {
        if (setup.bots[card->seat()]) {
            card->setOccupant(Occupant::EasyBot);
        }
    }
}

void SetupPage::remember() const {
    UserSettings settings;
    for (const SeatCard* card : m_cards) {
        settings.setValue(settingOf(card->objectName()), static_cast<int>(card->occupant()));
    }
    if (m_run != nullptr) {
        m_run->remember();
    }
    settings.setValue(settingOf("wins"), m_wins->value());
    for (const QPushButton* button : findChildren<QPushButton*>()) {
        if (button->isCheckable()) {
            settings.setValue(settingOf(button->objectName()), button->isChecked());
        }
    }
}

SeatSet SetupPage::takenSeats() const {
    SeatSet seats;
    for (const SeatCard* card : m_cards) {
        if (card->occupant() != Occupant::Nobody) {
            seats.insert(card->seat());
        }
    }
    return seats;
}

void SetupPage::showReadiness() {
    const int missing = m_game.info().seats.min - takenSeats().size();
    QString hint = tr("Press the key on a seat to join it. Click a seat for a bot, or to empty it.");
    if (!m_devices.gamepads().seats().empty()) {
        hint += ' ' + tr("LB and RB move a gamepad to another seat.");
    }
    hint += m_seatNote;
    // A run can be won whatever its rooms, and a room that is played by itself is checked when it starts.
    if (m_run == nullptr && missing <= 0) {
        if (const Result<> winnable = checkWinnable(m_game, {.levels = m_levels, .seats = takenSeats()}); !winnable) {
            hint = translateSentence(winnable.error());
        }
    }
    m_hint->setText(missing > 0
                        ? tr("%n more seat(s) must be taken: press a seat's key, or click a seat.", nullptr, missing)
                        : hint);
}

void SetupPage::start() {
    MatchSetup setup{.levels = m_levels,
                     .seats = takenSeats(),
                     .winsNeeded = m_wins->value(),
                     .shuffled = m_shuffle != nullptr && m_shuffle->isChecked()};
    if (m_through != nullptr && m_through->isChecked()) {
        setup.lastRound = static_cast<int>(m_levels.size());
        setup.winsNeeded = std::min(setup.lastRound, maxWinsNeeded);
    }
    for (const SeatCard* card : m_cards) {
        setup.bots[card->seat()] = skillOf(card->occupant());
    }
    for (const auto& [id, button] : m_switches) {
        if (!button->isChecked()) {
            setup.switchedOff.insert(id);
        }
    }
    if (m_run != nullptr) {
        m_run->applyTo(setup);
    }
    remember();
    Q_EMIT startRequested(setup, m_run != nullptr ? m_run->seed() : std::nullopt);
}

SeatCard* SetupPage::cardOf(std::optional<Slot> slot) const {
    return slot && indexOf(slot->seat) < std::ssize(m_cards) ? m_cards[indexOf(slot->seat)] : nullptr;
}

void SetupPage::keyPressEvent(QKeyEvent* event) {
    const bool isTyping = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    // Space and Enter are bomb keys too, but here they belong to whatever has the focus.
    if (worksButtons(event->key())) {
        if (isTyping) {
            m_start->setFocus();
        } else if (auto* card = qobject_cast<SeatCard*>(focusWidget())) {
            card->click();
        }
        return;
    }
    const std::optional<Slot> slot = m_devices.bindings().slotOf(PhysicalKey::of(*event));
    SeatCard* card = isTyping || event->isAutoRepeat() ? nullptr : cardOf(slot);
    if (card == nullptr) {
        QWidget::keyPressEvent(event);
    } else if (slot->action == Action::Secondary) {
        card->setOccupant(card->occupant() == Occupant::Person ? Occupant::Nobody : Occupant::Person);
    } else if (slot->action == Action::Primary && card->occupant() == Occupant::Person) {
        m_start->animateClick();
    } else if (slot->action == Action::Primary) {
        card->setOccupant(Occupant::Person);
    }
}

bool SetupPage::event(QEvent* event) {
    PadEvent* pad = PadEvent::from(event);
    if (pad == nullptr) {
        return QWidget::event(event);
    }
    const std::optional<Slot> slot = m_devices.slotOf(*pad);
    SeatCard* card = cardOf(slot);
    const bool hasJoined = card != nullptr && card->occupant() == Occupant::Person;
    const bool changesHands = card != nullptr && slot->action == (hasJoined ? Action::Secondary : Action::Primary);
    const bool moves = pad->control == PadControl::LeftShoulder || pad->control == PadControl::RightShoulder;
    // What is left over works the menus, so that A starts the match once its seat is taken, and B goes back.
    pad->setAccepted(pad->isDown && (changesHands || moves));
    if (pad->isDown && changesHands) {
        card->setOccupant(hasJoined ? Occupant::Nobody : Occupant::Person);
    }
    if (pad->isDown && moves && !m_cards.empty()) {
        m_devices.gamepads().move(pad->seat, pad->control == PadControl::LeftShoulder ? -1 : 1,
                                  static_cast<int>(m_cards.size()));
    }
    return true;
}

} // namespace gridfire
