#include "app/desktop/setup/SeatCard.h"

#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

SeatCard::SeatCard(Seat seat, int team, const Game& game, const Devices& devices)
    : SeatButton(seat), m_team(team), m_game(game), m_devices(devices) {
    connect(this, &QAbstractButton::clicked, this, [this] {
        constexpr int kinds = static_cast<int>(Occupant::HardBot) + 1;
        Occupant next = m_occupant;
        do {
            next = static_cast<Occupant>((static_cast<int>(next) + 1) % kinds);
        } while (!admits(next));
        setOccupant(next);
    });
    connect(&devices, &Devices::changed, this, [this] { setOccupant(m_occupant); });
}

bool SeatCard::admits(Occupant occupant) const {
    if (const SeatRange range = m_game.info().seats; occupant == Occupant::Nobody) {
        // Where every seat is needed, a click passes from the last bot to the person.
        return range.min < range.max || m_game.bots() == nullptr;
    }
    return occupant == Occupant::Person ? m_devices.canControl(seat()) : !skillOf(occupant) || m_game.bots() != nullptr;
}

void SeatCard::setOccupant(Occupant occupant) {
    m_occupant = admits(occupant) ? occupant : Occupant::Nobody;
    setText(title());
    update();
    Q_EMIT occupantChanged();
}

QString SeatCard::title() const {
    if (const auto skill = skillOf(m_occupant)) {
        return tr("Bot · %1").arg(translate(labelOf(*skill)));
    }
    return m_occupant == Occupant::Person ? tr("Player %1").arg(numberOf(seat())) : tr("Empty");
}

QStringList SeatCard::notes() const {
    if (m_occupant == Occupant::Person) {
        return m_devices.describe(seat(), m_game.info());
    }
    if (indexOf(seat()) >= localSeats) {
        return {};
    }
    if (!m_devices.canControl(seat())) {
        return {tr("Plug in a gamepad"), tr("to play this seat")};
    }
    const QString control = joinLabel();
    return control.isEmpty() ? QStringList() : QStringList{tr("To join, press"), control};
}

QString joinLabelOf(Seat seat, const Devices& devices) {
    const bool isForButtons = !devices.gamepads().seats().contains(seat) &&
                              worksButtons(devices.bindings().key({seat, Action::Primary}).symbol);
    return devices.controlLabel({seat, isForButtons ? Action::Secondary : Action::Primary});
}

SeatFace SeatCard::face() const {
    SeatFace shown{.theme = &Theme::of(m_game),
                   .team = m_team,
                   .title = title(),
                   .notes = notes(),
                   .key = m_occupant != Occupant::Person ? joinLabel() : QString(),
                   // Every card leaves room for a person's keys.
                   .roomForNotes = std::max(static_cast<int>(m_devices.describe(seatAt(0), m_game.info()).size()), 3)};
    if (!teamNamesOf(m_game.info()).empty()) {
        shown.teamName = translate(teamNamesOf(m_game.info()).at(m_team - 1));
    }
    const bool hasPad = m_devices.gamepads().seats().contains(seat());
    if (skillOf(m_occupant)) {
        shown.kind = SeatFace::Kind::Bot;
        shown.badge = "bot";
    } else if (m_occupant == Occupant::Person) {
        shown.kind = SeatFace::Kind::Person;
        shown.badge = hasPad ? "gamepad" : "keyboard";
    } else if (hasPad) {
        shown.badge = "gamepad";
    }
    return shown;
}

} // namespace gridfire
