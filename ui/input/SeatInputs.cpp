#include "ui/input/SeatInputs.h"

#include <QKeyEvent>

namespace gridfire {
namespace {

constexpr ActionSet directions{Action::Up, Action::Down, Action::Left, Action::Right};

/// When a direction has come up, one that is still held takes over; with none, the stop is tapped.
void followReleases(Input& input, ActionSet& steered, Action stopAction) {
    const ActionSet held = input.held & directions;
    const ActionSet pressed = input.pressed & directions;
    if ((std::exchange(steered, held) | pressed).without(held).empty()) {
        return;
    }
    if (held.empty()) {
        input.pressed.insert(stopAction);
    } else if (pressed.empty()) {
        input.pressed = input.pressed | held;
    } else {
        // A tap gets its tick first.
        steered = held | pressed;
    }
}

} // namespace

SeatInputs::SeatInputs(const Devices& devices) : m_devices(devices) {
    // A match may have been saved with its players going.
    for (const Seat seat : firstSeats(localSeats)) {
        m_steered[seat] = directions;
    }
}

bool SeatInputs::note(const QKeyEvent& event) {
    const bool isRepeat = m_repeats.isRepeat(event);
    const auto slot = m_devices.bindings().slotOf(PhysicalKey::of(event));
    if (!slot) {
        return false;
    }
    ActionSet& held = m_keys[slot->seat];
    if (event.type() == QEvent::KeyPress) {
        // A direction whose press went to another program shows only by its repeats.
        if ((!isRepeat || directions.contains(slot->action)) && !held.contains(slot->action)) {
            m_pressed[slot->seat].insert(slot->action);
        }
        held.insert(slot->action);
    } else if (!isRepeat) {
        held.erase(slot->action);
    }
    return true;
}

void SeatInputs::note(const PadEvent& event) {
    if (!event.isDown) {
        m_pads[event.seat].erase(event.control);
    } else if (const auto slot = m_devices.slotOf(event)) {
        m_pads[event.seat].insert(event.control);
        m_pressed[event.seat].insert(slot->action);
    }
}

ActionSet SeatInputs::heldBy(Seat seat) const {
    ActionSet held = m_keys[seat];
    for (const PadControl control : m_pads[seat]) {
        if (const auto slot = m_devices.slotOf(PadEvent(seat, control, true))) {
            held.insert(slot->action);
        }
    }
    return held;
}

Inputs SeatInputs::take(std::optional<Action> stopAction) {
    Inputs inputs;
    for (const Seat seat : firstSeats(localSeats)) {
        inputs[seat] = {heldBy(seat), std::exchange(m_pressed[seat], {})};
        if (stopAction) {
            followReleases(inputs[seat], m_steered[seat], *stopAction);
        }
    }
    return inputs;
}

void SeatInputs::clear() {
    m_keys = {};
    m_pads = {};
    m_pressed = {};
}

void SeatInputs::pickUpHeld() {
    clear();
    for (const PhysicalKey key : m_devices.heldKeys()) {
        if (const auto slot = m_devices.bindings().slotOf(key)) {
            m_keys[slot->seat].insert(slot->action);
        }
    }
    for (const Seat seat : firstSeats(localSeats)) {
        m_pads[seat] = m_devices.gamepads().heldAt(seat);
        m_pressed[seat] = heldBy(seat) & directions;
        // The stop for a key that came up meanwhile may never have reached the match.
        m_steered[seat] = directions;
    }
}

} // namespace gridfire
