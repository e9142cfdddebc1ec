#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Input.h"
#include "ui/input/PadControl.h"
#include "ui/input/PhysicalKey.h"

namespace gridfire {

/// How many people can have controls on one computer.
inline constexpr int localSeats = 8;

/// One action of one player. Here and in all of ui/input, a seat stands for the controls of the person with that
/// number, whichever seat of a match that person takes: see Feed::controlsOf.
struct Slot {
    Seat seat{};
    Action action{};

    bool operator==(const Slot&) const = default;
};

/// Which key, and which control of its gamepad, does what for each seat. No key has two uses, nor has a control two for
/// one seat.
class Bindings {
public:
    /// Makes the defaults: keys for four seats, and gamepads for all.
    Bindings();

    /// Returns the user's settings, with the defaults for whatever they lack.
    static Bindings load();
    Result<> save() const;

    /// A reserved key or control means the same on every screen, and cannot be bound.
    static bool isReserved(PhysicalKey key);
    static bool isReserved(PadControl control);

    PhysicalKey key(Slot slot) const { return at(slot).key; }
    PadControl padControl(Slot slot) const { return at(slot).pad; }

    std::optional<Slot> slotOf(PhysicalKey key) const;
    std::optional<Slot> slotOf(Seat seat, PadControl control) const;

    /// If another slot has it already, the two swap.
    void bind(Slot slot, PhysicalKey key);
    void bind(Slot slot, PadControl control);

    /// Whether the seat has keys to move and to act.
    bool hasKeys(Seat seat) const;

private:
    struct Binding {
        PhysicalKey key;
        PadControl pad = PadControl::None;
    };

    Binding& at(Slot slot) { return m_bindings[slot.seat][static_cast<std::size_t>(slot.action)]; }
    const Binding& at(Slot slot) const { return m_bindings[slot.seat][static_cast<std::size_t>(slot.action)]; }

    PerSeat<std::array<Binding, actionCount>> m_bindings;
};

inline constexpr ActionSet allActions = ActionSet::fromBits((1U << static_cast<unsigned>(actionCount)) - 1);

/// Returns what the action is called when no game is meant.
Phrase labelOf(Action action);

} // namespace gridfire
