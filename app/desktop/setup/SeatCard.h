#pragma once

#include "app/desktop/setup/SeatButton.h"
#include "app/desktop/setup/teams/Table.h"

namespace gridfire {

/// Returns what to press to join with these controls: their first action, or their second where the first is Space or
/// Enter.
QString joinLabelOf(Seat controls, const Devices& devices);

/// One seat of the match set-up.
class SeatCard final : public SeatButton {
    Q_OBJECT

public:
    SeatCard(Seat seat, const Table& table) : SeatButton(seat), m_table(table) {}

    Occupant occupant() const { return m_table.at(seat()).occupant; }
    /// A click passes the seat on to this kind of occupant.
    Occupant nextOccupant() const;
    /// It is empty if no key takes the seat.
    QString joinLabel() const;

    /// Shows the seat as the table has it, with the name and the character that it has in the set-up.
    void refresh(const MatchSetup& players);

private:
    QStringList notes() const;

    const Table& m_table;
};

} // namespace gridfire
