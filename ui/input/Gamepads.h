#pragma once

#include "ui/input/PadControl.h"

#include <QObject>
#include <QTimer>

namespace gridfire {

/// The gamepads that SDL knows, each of which belongs to a seat. They can come and go at any time.
class Gamepads final : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// This is slow, so call it after the first frame. If SDL cannot start, there are simply no gamepads.
    void start();

    /// Reports what has happened. A timer does this too; a match asks before each tick, so that nothing is late.
    void poll();

    SeatSet seats() const;
    /// Returns the name of the seat's gamepad, which is empty if it has none.
    QString nameAt(Seat seat) const { return padAt(seat).name; }
    /// Returns what is down on the seat's gamepad.
    EnumSet<PadControl> heldAt(Seat seat) const { return padAt(seat).held; }
    /// Moves a gamepad to the next free seat before (-1) or after (1) its own, among the first `seatCount`.
    void move(Seat from, int step, int seatCount);

Q_SIGNALS:
    void controlChanged(gridfire::Seat seat, gridfire::PadControl control, bool isDown);
    void seatsChanged();
    void unplugged(gridfire::Seat seat);

private:
    struct Pad {
        int id = 0;
        Seat seat{};
        QString name;
        EnumSet<PadControl> held;
    };

    void plugIn(int deviceIndex);
    void unplug(int id);
    void moveAxis(int id, int axis, int value);
    void set(int id, PadControl control, bool isDown);
    Pad* find(int id);
    Pad padAt(Seat seat) const;

    bool m_isStarted = false;
    QTimer m_timer;
    std::vector<Pad> m_pads;
    /// These seats have lost their gamepads, the latest last. A gamepad that comes back has its seat again.
    std::vector<Seat> m_vacated;
};

} // namespace gridfire
