#include "app/desktop/setup/SeatCard.h"

#include "gamecore/present/Heroes.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

QString joinLabelOf(Seat controls, const Devices& devices) {
    const bool isForButtons = !devices.gamepads().seats().contains(controls) &&
                              worksButtons(devices.bindings().key({controls, Action::Primary}).symbol);
    return devices.controlLabel({controls, isForButtons ? Action::Secondary : Action::Primary});
}

Occupant SeatCard::nextOccupant() const {
    constexpr int kinds = static_cast<int>(Occupant::HardBot) + 1;
    Occupant next = occupant();
    do {
        next = static_cast<Occupant>((static_cast<int>(next) + 1) % kinds);
    } while (!m_table.admits(seat(), next));
    return next;
}

QString SeatCard::joinLabel() const {
    const std::optional<Seat> controls = m_table.joinerOf(seat());
    return controls ? joinLabelOf(*controls, m_table.devices()) : QString();
}

QStringList SeatCard::notes() const {
    if (occupant() == Occupant::Person) {
        const QStringList keys = m_table.devices().describe(m_table.at(seat()).controls, m_table.game().info());
        return heroesOf(m_table.game().info()).empty() ? keys : QStringList(keys.mid(0, 2).join(" · "));
    }
    if (const QString control = joinLabel(); !control.isEmpty()) {
        return {tr("To join, press"), control};
    }
    return occupant() == Occupant::Nobody && m_table.game().bots() != nullptr ? QStringList(tr("Click to fill it"))
                                                                              : QStringList();
}

void SeatCard::refresh(const MatchSetup& players) {
    const Devices& devices = m_table.devices();
    SeatFace shown{.game = &m_table.game(),
                   .character = players.characters[seat()],
                   .team = m_table.sheet().teams[seat()],
                   .handicap = m_table.at(seat()).handicap,
                   .title = tr("Empty"),
                   .notes = notes(),
                   .key = joinLabel(),
                   // Every card leaves room for a person's keys.
                   .roomForNotes = static_cast<int>(devices.describe(seatAt(0), m_table.game().info()).size())};
    if (!heroesOf(m_table.game().info()).empty()) {
        shown.roomForNotes = 2;
        // A hero's card has room for one note.
        if (occupant() != Occupant::Nobody && !shown.key.isEmpty()) {
            shown.notes = {shown.notes.join(' ')};
            shown.key.clear();
        }
    }
    if (const std::optional<Skill> skill = skillOf(occupant())) {
        shown.kind = SeatFace::Kind::Bot;
        shown.title = tr("Bot · %1").arg(translate(labelOf(*skill)));
        shown.badge = "bot";
    } else if (occupant() == Occupant::Person) {
        shown.kind = SeatFace::Kind::Person;
        shown.title = translate(nameOfSeat(seat(), players));
        shown.badge = devices.gamepads().seats().contains(m_table.at(seat()).controls) ? "gamepad" : "keyboard";
    } else if (const std::optional<Seat> joiner = m_table.joinerOf(seat());
               joiner && devices.gamepads().seats().contains(*joiner)) {
        shown.badge = "gamepad";
    }
    showFace(std::move(shown));
}

} // namespace gridfire
