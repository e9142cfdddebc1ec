#pragma once

#include "ui/input/PadControl.h"

#include <QObject>
#include <QTimer>

union SDL_Event;

namespace gridfire {

/// The gamepads that SDL knows, each of which belongs to a seat. They can come and go at any time.
class Gamepads final : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Slow, so call it after the first frame. If SDL cannot start, there are simply no gamepads.
    void start();

    /// Reports what has happened. A timer does this too; a match asks before each tick, so that nothing is late.
    void poll();

    SeatSet seats() const;
    /// Of the seat's gamepad; empty if it has none.
    QString nameAt(Seat seat) const;
    /// What is down on the seat's gamepad.
    EnumSet<PadControl> heldAt(Seat seat) const;
    /// To the next seat before (-1) or after (1), of the first `seatCount`, that has no gamepad.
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

    void handle(const SDL_Event& event);
    void plugIn(int deviceIndex);
    void unplug(int id);
    void moveAxis(int id, int axis, int value);
    void set(int id, PadControl control, bool isDown);
    Pad* find(int id);

    bool m_isStarted = false;
    QTimer m_timer;
    std::vector<Pad> m_pads;
    /// Seats whose gamepad went, latest last. One that comes back has its seat again.
    std::vector<Seat> m_vacated;
};

} // namespace gridfire
