#pragma once

#include "gamecore/model/Game.h"
#include "ui/input/Bindings.h"
#include "ui/input/Gamepads.h"
#include "ui/input/KeyboardLayout.h"
#include "ui/input/MenuNavigation.h"

namespace gridfire {

/// The keyboard and gamepads of this computer. There is one for the whole program.
class Devices final : public QObject {
    Q_OBJECT

public:
    Devices();

    const Bindings& bindings() const { return m_bindings; }
    /// They hold for this run even if they cannot be stored.
    Result<> setBindings(const Bindings& bindings);

    Gamepads& gamepads() { return m_gamepads; }
    const Gamepads& gamepads() const { return m_gamepads; }

    /// Returns the keys that are down, whichever widget had the focus when they went down.
    const std::vector<PhysicalKey>& heldKeys() const { return m_heldKeys; }

    bool canControl(Seat seat) const { return m_bindings.hasKeys(seat) || m_gamepads.seats().contains(seat); }
    std::optional<Slot> slotOf(const PadEvent& event) const;

    /// Names a key as the user's layout prints it.
    QString keyLabel(PhysicalKey key) const { return m_layout.labelOf(key); }
    /// Names what to press: on the seat's gamepad if it has one, else on the keyboard.
    QString controlLabel(Slot slot) const;
    /// The first line is how to move; then comes one for each other action of the game.
    QStringList describe(Seat seat, const GameInfo& game, ActionSet leftOut = {}) const;

Q_SIGNALS:
    /// The bindings, the keyboard's layout or the seats that have gamepads have changed.
    void changed();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void deliver(Seat seat, PadControl control, bool isDown);

    Bindings m_bindings = Bindings::load();
    Gamepads m_gamepads;
    KeyboardLayout m_layout;
    MenuNavigation m_menus;
    std::vector<PhysicalKey> m_heldKeys;
};

} // namespace gridfire
