#pragma once

#include "ui/input/Devices.h"

namespace gridfire {

/// Turns the events of keys and gamepads into what each seat does in the next tick.
class SeatInputs {
public:
    explicit SeatInputs(const Devices& devices);

    /// Returns whether the key belongs to a seat.
    bool note(const QKeyEvent& event);
    void note(const PadEvent& event);

    /// Each press is in exactly one result, however short it was. With a game's GameInfo::stopAction, a direction lasts
    /// only as long as its key is down.
    Inputs take(std::optional<Action> stopAction = {});

    /// Lets go of everything. Call this when releases may go elsewhere.
    void clear();
    /// Call this when presses may have gone elsewhere. What is down now is held, and a held direction is also pressed,
    /// since some games set off only on a press. All other presses are forgotten.
    void pickUpHeld();

private:
    ActionSet heldBy(Seat seat) const;

    const Devices& m_devices;
    RepeatSpotter m_repeats;
    PerSeat<ActionSet> m_keys;
    PerSeat<EnumSet<PadControl>> m_pads;
    PerSeat<ActionSet> m_pressed;
    /// The directions that were held at the last take. It outlasts clear(), which must stop the players too.
    PerSeat<ActionSet> m_steered;
};

} // namespace gridfire
