#include "ui/input/Bindings.h"

#include "gamecore/store/io/Settings.h"

#include <span>

namespace gridfire {
namespace {

// Both are in the order of Action. No key is a Shift, since five presses of one open Sticky Keys on Windows.
constexpr auto defaultKeys = std::to_array<std::array<int, actionCount>>({
    {Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D, Qt::Key_Space, Qt::Key_Q, Qt::Key_E, Qt::Key_R, Qt::Key_X, Qt::Key_F},
    {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Slash, Qt::Key_Control,
     Qt::Key_Backspace, Qt::Key_BracketRight, Qt::Key_Apostrophe},
    {Qt::Key_I, Qt::Key_K, Qt::Key_J, Qt::Key_L, Qt::Key_O, Qt::Key_U, Qt::Key_P, Qt::Key_M, Qt::Key_N, Qt::Key_Y},
    {onKeypad(Qt::Key_8), onKeypad(Qt::Key_5), onKeypad(Qt::Key_4), onKeypad(Qt::Key_6), onKeypad(Qt::Key_0),
     onKeypad(Qt::Key_Plus), onKeypad(Qt::Key_9), onKeypad(Qt::Key_7), onKeypad(Qt::Key_1), onKeypad(Qt::Key_3)},
});
constexpr std::array usualPad{
    PadControl::Up, PadControl::Down, PadControl::Left, PadControl::Right,        PadControl::A,
    PadControl::B,  PadControl::X,    PadControl::Y,    PadControl::LeftShoulder, PadControl::RightShoulder};

/// Settings that were stored before these actions existed may have given their defaults to others.
constexpr ActionSet laterActions{Action::Pocket, Action::Ability};
/// Such an action gets the first of these that is free. Each seat's keys lie near its others.
constexpr auto spareKeys = std::to_array<std::array<int, 4>>({
    {Qt::Key_C, Qt::Key_Z, Qt::Key_G, Qt::Key_T},
    {Qt::Key_BracketLeft, Qt::Key_Semicolon, Qt::Key_Backslash, Qt::Key_End},
    {Qt::Key_Semicolon, Qt::Key_BracketLeft, Qt::Key_G, Qt::Key_T},
    {onKeypad(Qt::Key_2), onKeypad(Qt::Key_Asterisk), Qt::Key_BracketLeft, Qt::Key_Semicolon},
});
constexpr std::array sparePad{PadControl::A,
                              PadControl::B,
                              PadControl::X,
                              PadControl::Y,
                              PadControl::LeftTrigger,
                              PadControl::RightTrigger,
                              PadControl::LeftStickClick,
                              PadControl::RightStickClick,
                              PadControl::Back};

std::vector<Slot> allSlots() {
    std::vector<Slot> slots;
    for (const Seat seat : firstSeats(localSeats)) {
        for (const Action action : allActions) {
            slots.push_back({seat, action});
        }
    }
    return slots;
}

QString settingOf(const char* device, Slot slot) {
    constexpr std::array names{"up",        "down", "left", "right",  "primary",
                               "secondary", "use",  "swap", "pocket", "ability"};
    return QString(device) + "/seat" + QString::number(numberOf(slot.seat)) + '.' +
           names[static_cast<std::size_t>(slot.action)];
}

/// Returns the slots of the later actions that the settings lack for this device.
std::vector<Slot> slotsMissingFrom(const UserSettings& settings, const char* device) {
    std::vector<Slot> slots = allSlots();
    std::erase_if(slots, [&](Slot slot) {
        return !laterActions.contains(slot.action) || settings.value(settingOf(device, slot)).isValid();
    });
    return slots;
}

void giveFreeKeys(Bindings& bindings, std::span<const Slot> slots) {
    const auto offer = [&](Slot slot, PhysicalKey key) {
        if (bindings.key(slot).isNull() && !bindings.slotOf(key)) {
            bindings.bind(slot, key);
        }
    };
    const Bindings defaults;
    for (const Slot slot : slots) {
        offer(slot, defaults.key(slot));
    }
    for (const Slot slot : slots) {
        if (indexOf(slot.seat) < std::ssize(spareKeys)) {
            std::ranges::for_each(spareKeys[indexOf(slot.seat)],
                                  [&](int key) { offer(slot, PhysicalKey::usual(key)); });
        }
    }
}

void giveFreeButtons(Bindings& bindings, std::span<const Slot> slots) {
    const auto offer = [&](Slot slot, PadControl control) {
        if (bindings.padControl(slot) == PadControl::None && !bindings.slotOf(slot.seat, control)) {
            bindings.bind(slot, control);
        }
    };
    for (const Slot slot : slots) {
        offer(slot, usualPad[static_cast<std::size_t>(slot.action)]);
    }
    for (const Slot slot : slots) {
        std::ranges::for_each(sparePad, [&](PadControl control) { offer(slot, control); });
    }
}

} // namespace

Phrase labelOf(Action action) {
    const std::array labels{phrase("Controls", "Up"),         phrase("Controls", "Down"),
                            phrase("Controls", "Left"),       phrase("Controls", "Right"),
                            phrase("Controls", "Bomb, fire"), phrase("Controls", "Second action"),
                            phrase("Controls", "Use"),        phrase("Controls", "Swap"),
                            phrase("Controls", "Pocket"),     phrase("Controls", "Ability")};
    return labels[static_cast<std::size_t>(action)];
}

Bindings::Bindings() {
    for (const Slot slot : allSlots()) {
        const auto action = static_cast<std::size_t>(slot.action);
        at(slot).pad = usualPad[action];
        if (indexOf(slot.seat) < std::ssize(defaultKeys)) {
            at(slot).key = PhysicalKey::usual(defaultKeys[indexOf(slot.seat)][action]);
        }
    }
}

// Through bind(), so that not even a file edited by hand can give a key two uses.
Bindings Bindings::load() {
    const UserSettings settings;
    Bindings bindings;
    const std::vector<Slot> withoutKeys = slotsMissingFrom(settings, "keys");
    const std::vector<Slot> withoutButtons = slotsMissingFrom(settings, "pads");
    for (const Slot slot : withoutKeys) {
        bindings.at(slot).key = {};
    }
    for (const Slot slot : withoutButtons) {
        bindings.at(slot).pad = PadControl::None;
    }
    for (const Slot slot : allSlots()) {
        const QString text = settings.value(settingOf("keys", slot)).toString();
        if (const PhysicalKey key = PhysicalKey::fromSetting(text);
            (!key.isNull() || text == PhysicalKey().toSetting()) && !isReserved(key)) {
            bindings.bind(slot, key);
        }
        const int number = settings.value(settingOf("pads", slot)).toInt();
        if (number > 0 && number <= static_cast<int>(lastPadControl) && !isReserved(static_cast<PadControl>(number))) {
            bindings.bind(slot, static_cast<PadControl>(number));
        }
    }
    giveFreeKeys(bindings, withoutKeys);
    giveFreeButtons(bindings, withoutButtons);
    return bindings;
}

Result<> Bindings::save() const {
    UserSettings settings;
    for (const Slot slot : allSlots()) {
        settings.setValue(settingOf("keys", slot), key(slot).toSetting());
        settings.setValue(settingOf("pads", slot), static_cast<int>(padControl(slot)));
    }
    return settings.store();
}

bool Bindings::isReserved(PhysicalKey key) {
    return key.symbol == Qt::Key_Escape || key.symbol == Qt::Key_Tab || key.symbol == Qt::Key_F5 ||
           key.symbol == Qt::Key_F11;
}

bool Bindings::isReserved(PadControl control) {
    return control == PadControl::Start;
}

std::optional<Slot> Bindings::slotOf(PhysicalKey key) const {
    for (const Slot slot : allSlots()) {
        if (at(slot).key.isSameAs(key)) {
            return slot;
        }
    }
    return std::nullopt;
}

std::optional<Slot> Bindings::slotOf(Seat seat, PadControl control) const {
    for (const Action action : allActions) {
        if (at({seat, action}).pad == control) {
            return Slot{seat, action};
        }
    }
    return std::nullopt;
}

void Bindings::bind(Slot slot, PhysicalKey key) {
    if (const auto holder = slotOf(key)) {
        at(*holder).key = at(slot).key;
    }
    at(slot).key = key;
}

void Bindings::bind(Slot slot, PadControl control) {
    if (const auto holder = slotOf(slot.seat, control)) {
        at(*holder).pad = at(slot).pad;
    }
    at(slot).pad = control;
}

bool Bindings::hasKeys(Seat seat) const {
    return std::ranges::none_of(std::array{Action::Up, Action::Down, Action::Left, Action::Right, Action::Primary},
                                [&](Action action) { return key({seat, action}).isNull(); });
}

} // namespace gridfire
