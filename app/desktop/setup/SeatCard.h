#pragma once

#include "app/desktop/setup/SeatButton.h"
#include "ui/input/Devices.h"

namespace gridfire {

/// Who sits in a seat. Settings store these numbers: append only.
enum class Occupant : std::uint8_t { Nobody, Person, EasyBot, NormalBot, HardBot };

constexpr std::optional<Skill> skillOf(Occupant occupant) {
    return occupant < Occupant::EasyBot
               ? std::nullopt
               : std::optional(allSkills[static_cast<int>(occupant) - static_cast<int>(Occupant::EasyBot)]);
}

/// Returns what to press to take the seat: its first action, or its second where the first is Space or Enter.
QString joinLabelOf(Seat seat, const Devices& devices);

/// One seat of the match set-up. A click passes it on to the next kind of occupant.
class SeatCard final : public SeatButton {
    Q_OBJECT

public:
    SeatCard(Seat seat, int team, const Game& game, const Devices& devices);

    Occupant occupant() const { return m_occupant; }
    /// A person needs controls, and a bot a game that has them; else the seat stays empty.
    void setOccupant(Occupant occupant);

    QString joinLabel() const { return joinLabelOf(seat(), m_devices); }

Q_SIGNALS:
    void occupantChanged();

protected:
    SeatFace face() const override;

private:
    bool admits(Occupant occupant) const;
    QString title() const;
    QStringList notes() const;

    int m_team;
    const Game& m_game;
    const Devices& m_devices;
    Occupant m_occupant = Occupant::Nobody;
};

} // namespace gridfire
