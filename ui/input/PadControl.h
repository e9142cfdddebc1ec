#pragma once

#include "gamecore/model/Seat.h"

#include <QEvent>
#include <QString>

#include <optional>

namespace gridfire {

/// A button of a gamepad, or one way of a stick. Settings store these numbers: append only.
enum class PadControl : std::uint8_t {
    None,
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStickClick,
    RightStickClick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight
};

inline constexpr PadControl lastPadControl = PadControl::RightStickRight;

QString labelOf(PadControl control);

/// The left stick does what the direction pad does, unless it is given a use of its own.
constexpr PadControl asDirectionPad(PadControl control) {
    const int way = static_cast<int>(control) - static_cast<int>(PadControl::StickUp);
    return way >= 0 && way < 4 ? static_cast<PadControl>(static_cast<int>(PadControl::Up) + way) : control;
}

/// Goes to the widget with the focus and up through its parents, as a key does. If none accepts it, it works the menus.
class PadEvent final : public QEvent {
public:
    static Type eventType();

    PadEvent(Seat padSeat, PadControl padControl, bool down)
        : QEvent(eventType()), seat(padSeat), control(padControl), isDown(down) {}

    static PadEvent* from(QEvent* event) {
        return event->type() == eventType() ? static_cast<PadEvent*>(event) : nullptr;
    }

    Seat seat;
    PadControl control;
    bool isDown;
};

} // namespace gridfire
