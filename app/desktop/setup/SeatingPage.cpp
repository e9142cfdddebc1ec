#include "app/desktop/setup/SeatingPage.h"

#include "app/desktop/setup/MatchForm.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Style.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridfire {
namespace {

constexpr int seatsInARow = 4;

/// These defaults let one person alone start at once.
Occupant usualOccupant(Seat seat, const Game& game, const Level& level) {
    if (numberOf(seat) == 1 || (game.bots() == nullptr && numberOf(seat) <= game.info().seats.min)) {
        return Occupant::Person;
    }
    if (!termsOn(game, level).hasRivals) {
        return Occupant::Nobody;
    }
    // Where seats share teams, the teams are full.
    return indexOf(seat) < seatsInARow || hasMoreSeatsThanTeams(game.info()) ? Occupant::EasyBot : Occupant::Nobody;
}

} // namespace

SeatingPage::SeatingPage(const Game& game, const Level& level, int seatCount, const PlayContext& context)
    : m_game(game), m_isForMissions(missionOf(game, level).has_value()), m_context(context),
      m_hint(makeWrappedLabel({}, "dim")) {
    const auto rememberAndStart = [this] {
        remember();
        Q_EMIT startRequested(matchSetup());
    };
    m_start = makeButton("start", tr("Start the match"), rememberAndStart, "primary");
    m_start->setMinimumHeight(62);
    m_hint->setAlignment(Qt::AlignCenter);
    const UserSettings settings;
    for (const Seat seat : firstSeats(seatCount)) {
        const int team = teamNamesOf(game.info()).empty() ? numberOf(seat) : game.teamOf(level, seat);
        SeatCard* card = m_cards.emplace_back(new SeatCard(seat, team, game, context.devices));
        const int number = settings.value(settingOf(*card), static_cast<int>(usualOccupant(seat, game, level))).toInt();
        card->setOccupant(static_cast<Occupant>(std::clamp(number, 0, static_cast<int>(Occupant::HardBot))));
    }
    connect(this, &Page::closed, this, &SeatingPage::remember);
}

void SeatingPage::arrange(const QString& title, QWidget* aside, QWidget* rules) {
    const auto count = static_cast<int>(m_cards.size());
    const int columns = count <= seatsInARow ? count : std::min((count + 1) / 2, seatsInARow);
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (SeatCard* card : m_cards) {
        const int index = indexOf(card->seat());
        grid->addWidget(card, index / columns, 1 + (index % columns));
        grid->setColumnStretch(1 + (index % columns), 100);
        connect(card, &SeatCard::occupantChanged, this, &SeatingPage::refresh);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(columns + 1, 1);
    std::vector<BoxItem> middle{{makeColumn({stretch(1), {grid, 100}, m_hint, stretch(1)}, {.spacing = 10}), 1}};
    if (aside != nullptr) {
        middle.emplace_back(aside);
    }
    layOut(title, {{makeRow(middle, {.spacing = 10}), 1}, rules}, 10);
    // A click must not take the focus from Start, or Space and Enter would work that button instead.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    setFocusProxy(m_start);
    refresh();
}

/// The rivals of the last battle are not to turn up as partners in a mission.
QString SeatingPage::settingOf(const SeatCard& card) const {
    return setupSettingOf(m_game, m_isForMissions ? "missions." + card.objectName() : card.objectName());
}

void SeatingPage::remember() const {
    UserSettings settings;
    for (const SeatCard* card : m_cards) {
        settings.setValue(settingOf(*card), static_cast<int>(card->occupant()));
    }
}

MatchSetup SeatingPage::seated(MatchSetup setup) const {
    for (const SeatCard* card : m_cards) {
        if (card->occupant() != Occupant::Nobody) {
            setup.seats.insert(card->seat());
        }
        setup.bots[card->seat()] = skillOf(card->occupant());
    }
    return setup;
}

void SeatingPage::seatEasyBots(SeatSet seats) {
    for (const Seat seat : seats) {
        m_cards[indexOf(seat)]->setOccupant(Occupant::EasyBot);
    }
}

void SeatingPage::showHint(const QString& obstacle) {
    QString hint = tr("Press the key on a seat to join it. Click a seat for a bot, or to empty it.");
    if (m_isForMissions) {
        hint += ' ' + tr("All play together, and a bot is a partner.");
    }
    if (!m_context.devices.gamepads().seats().empty()) {
        hint += ' ' + tr("LB and RB move a gamepad to another seat.");
    }
    m_hint->setText(obstacle.isEmpty() ? hint : obstacle);
}

QString SeatingPage::seatsMissing(int count) {
    return tr("%n more seat(s) must be taken: press a seat's key, or click a seat.", nullptr, count);
}

SeatCard* SeatingPage::cardOf(std::optional<Slot> slot) const {
    return slot && indexOf(slot->seat) < std::ssize(m_cards) ? m_cards[indexOf(slot->seat)] : nullptr;
}

void SeatingPage::keyPressEvent(QKeyEvent* event) {
    const bool isTyping = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    // Space and Enter are bomb keys too, but here they belong to whatever has the focus.
    if (worksButtons(event->key())) {
        if (isTyping || qobject_cast<QAbstractItemView*>(focusWidget()) != nullptr) {
            m_start->setFocus();
        } else if (auto* card = qobject_cast<SeatCard*>(focusWidget())) {
            card->click();
        }
        return;
    }
    const std::optional<Slot> slot = m_context.devices.bindings().slotOf(PhysicalKey::of(*event));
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

bool SeatingPage::event(QEvent* event) {
    PadEvent* pad = PadEvent::from(event);
    if (pad == nullptr) {
        return QWidget::event(event);
    }
    const std::optional<Slot> slot = m_context.devices.slotOf(*pad);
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
        m_context.devices.gamepads().move(pad->seat, pad->control == PadControl::LeftShoulder ? -1 : 1,
                                          static_cast<int>(m_cards.size()));
    }
    return true;
}

} // namespace gridfire
