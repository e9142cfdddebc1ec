#pragma once

#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>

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
class SeatCard final : public QAbstractButton {
    Q_OBJECT

public:
    SeatCard(Seat seat, int team, const Game& game, const Devices& devices);

    Seat seat() const { return m_seat; }
    Occupant occupant() const { return m_occupant; }
    /// A person needs controls, and a bot a game that has them; else the seat stays empty.
    void setOccupant(Occupant occupant);

    QString joinLabel() const { return joinLabelOf(m_seat, m_devices); }

    QSize sizeHint() const override { return {200, 210}; }
    QSize minimumSizeHint() const override { return {130, 58}; }

Q_SIGNALS:
    void occupantChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool admits(Occupant occupant) const;
    QString title() const;
    QStringList notes() const;
    void paintNotes(QPainter& painter, const QStringList& lines, QRect line) const;

    Seat m_seat;
    int m_team;
    const Game& m_game;
    const Devices& m_devices;
    Occupant m_occupant = Occupant::Nobody;
};

} // namespace gridfire
