#include "app/desktop/setup/SetupPage.h"

#include "gamecore/match/Winnable.h"
#include "gamecore/model/parts/Teams.h"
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

/// These defaults let one person alone start at once.
Occupant usualOccupant(Seat seat, const Game& game) {
    if (numberOf(seat) == 1 || (game.bots() == nullptr && numberOf(seat) <= game.info().seats.min)) {
        return Occupant::Person;
    }
    if (!termsOf(game.info()).hasRivals) {
        return Occupant::Nobody;
    }
    // Where seats share teams, the teams are full.
    return indexOf(seat) < seatsInARow || hasMoreSeatsThanTeams(game.info()) ? Occupant::EasyBot : Occupant::Nobody;
}

} // namespace

SetupPage::SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context)
    : m_game(game), m_levels(std::move(levels)), m_context(context),
      m_start(makeButton(
          "start", tr("Start the match"), [this] { start(); }, "primary")),
      m_hint(makeWrappedLabel({}, "dim")) {
    const QString name = shortened(toQString(m_levels.front().name), 32);
    const QString title =
        m_levels.size() == 1 ? name : tr("%1 and %n more", nullptr, static_cast<int>(m_levels.size()) - 1).arg(name);
    m_hint->setAlignment(Qt::AlignCenter);
    QWidget* rules = makeRules(library);
    layOut(m_form->choosesLevels() ? translate(game.info().title) : title,
           {stretch(1), {makeSeats(), 100}, m_hint, stretch(1), rules}, 10);
    connect(this, &Page::closed, this, &SetupPage::remember);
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
        m_cards.push_back(new SeatCard(seat, m_game.teamOf(m_levels.front(), seat), m_game, m_context.devices));
        grid->addWidget(m_cards.back(), indexOf(seat) / columns, 1 + (indexOf(seat) % columns));
        grid->setColumnStretch(1 + (indexOf(seat) % columns), 100);
        connect(m_cards.back(), &SeatCard::occupantChanged, this, &SetupPage::showReadiness);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(columns + 1, 1);
    return grid;
}

QWidget* SetupPage::makeRules(const Library& library) {
    QFrame* panel = makePanel();
    QLabel* picture = makeLabel();
    picture->setPixmap(thumbnailOf(m_levels.front(), m_game, {170, 116}, devicePixelRatio(), Slant::Tilted));
    QHBoxLayout* row = makeRow({picture}, {panel, QMargins(12, 10, 20, 10), 12});
    m_form = new MatchForm(m_game, m_levels, library, *row);
    row->addStretch();
    m_start->setMinimumHeight(62);
    row->addWidget(m_start);
    return panel;
}

void SetupPage::recall() {
    const UserSettings settings;
    for (SeatCard* card : m_cards) {
        const int number = settings
                               .value(setupSettingOf(m_game, card->objectName()),
                                      static_cast<int>(usualOccupant(card->seat(), m_game)))
                               .toInt();
        card->setOccupant(static_cast<Occupant>(std::clamp(number, 0, static_cast<int>(Occupant::HardBot))));
    }
    fillSeatsThatAreNeeded();
    showReadiness();
}

/// The seats that were left empty last time, on a level with monsters, may leave nobody to beat on this one.
void SetupPage::fillSeatsThatAreNeeded() {
    MatchSetup setup{.levels = m_levels, .seats = takenSeats()};
    if (m_form->choosesLevels() || setup.seats.size() < m_game.info().seats.min) {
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
        settings.setValue(setupSettingOf(m_game, card->objectName()), static_cast<int>(card->occupant()));
    }
    m_form->remember();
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
    if (!m_context.devices.gamepads().seats().empty()) {
        hint += ' ' + tr("LB and RB move a gamepad to another seat.");
    }
    hint += m_seatNote;
    // A run can be won whatever its rooms, and a room that is played by itself is checked when it starts.
    if (!m_form->choosesLevels() && missing <= 0) {
        if (const Result<> winnable = checkWinnable(m_game, {.levels = m_levels, .seats = takenSeats()}); !winnable) {
            hint = translateSentence(winnable.error());
        }
    }
    m_hint->setText(missing > 0
                        ? tr("%n more seat(s) must be taken: press a seat's key, or click a seat.", nullptr, missing)
                        : hint);
}

void SetupPage::start() {
    MatchSetup setup = m_form->setup(m_context.newSeed());
    setup.seats = takenSeats();
    for (const SeatCard* card : m_cards) {
        setup.bots[card->seat()] = skillOf(card->occupant());
    }
    remember();
    Q_EMIT startRequested(setup);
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

bool SetupPage::event(QEvent* event) {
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
