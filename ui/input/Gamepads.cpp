#include "ui/input/Gamepads.h"

#include "ui/input/Bindings.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridfire {
namespace {

constexpr int pollMilliseconds = 20;
/// With no gamepad there is only its arrival to wait for, and an idle program should be idle.
constexpr int lookoutMilliseconds = 500;

/// A stick counts as pushed beyond the first, and as let go within the second, so that it cannot flutter.
constexpr int pushedBeyond = 16'000;
constexpr int releasedWithin = 11'000;

using enum PadControl;

/// In the order of SDL_GameControllerButton.
constexpr std::array buttons{
    A, B, X, Y, Back, None, Start, LeftStickClick, RightStickClick, LeftShoulder, RightShoulder, Up, Down, Left, Right};

/// In the order of SDL_GameControllerAxis: the negative way, and the positive.
constexpr auto axes = std::to_array<std::pair<PadControl, PadControl>>({{StickLeft, StickRight},
                                                                        {StickUp, StickDown},
                                                                        {RightStickLeft, RightStickRight},
                                                                        {RightStickUp, RightStickDown},
                                                                        {None, LeftTrigger},
                                                                        {None, RightTrigger}});

} // namespace

Gamepads::Gamepads() {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    if (m_isStarted) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::start() {
    if (m_isStarted) {
        return;
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The windows are Qt's, so to SDL the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetMainReady();
    m_isStarted = SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
    if (m_isStarted) {
        m_timer.start(lookoutMilliseconds);
        poll();
    }
}

void Gamepads::poll() {
    for (SDL_Event event; m_isStarted && SDL_PollEvent(&event) != 0;) {
        const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            plugIn(event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            unplug(event.cdevice.which);
        } else if (isButton && event.cbutton.button < buttons.size()) {
            set(event.cbutton.which, buttons[event.cbutton.button], event.type == SDL_CONTROLLERBUTTONDOWN);
        } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axes.size()) {
            moveAxis(event.caxis.which, event.caxis.axis, event.caxis.value);
        }
    }
}

Gamepads::Pad* Gamepads::find(int id) {
    const auto found = std::ranges::find(m_pads, id, &Pad::id);
    return found == m_pads.end() ? nullptr : &*found;
}

void Gamepads::plugIn(int deviceIndex) {
    const SeatSet free = firstSeats(localSeats).without(seats());
    const int id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    SDL_GameController* controller =
        free.empty() || find(id) != nullptr ? nullptr : SDL_GameControllerOpen(deviceIndex);
    if (controller == nullptr) {
        return;
    }
    std::erase_if(m_vacated, [free](Seat seat) { return !free.contains(seat); });
    const QString name = QString::fromUtf8(SDL_GameControllerName(controller));
    m_pads.push_back({id, m_vacated.empty() ? free.nth(0) : m_vacated.back(), name.isEmpty() ? tr("Gamepad") : name});
    m_timer.start(pollMilliseconds);
    Q_EMIT seatsChanged();
}

void Gamepads::unplug(int id) {
    const Pad* pad = find(id);
    if (pad == nullptr) {
        return;
    }
    const Seat seat = pad->seat;
    for (const PadControl control : EnumSet(pad->held)) {
        set(id, control, false);
    }
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    std::erase_if(m_pads, [id](const Pad& each) { return each.id == id; });
    m_vacated.push_back(seat);
    m_timer.start(m_pads.empty() ? lookoutMilliseconds : pollMilliseconds);
    Q_EMIT seatsChanged();
    Q_EMIT unplugged(seat);
}

void Gamepads::moveAxis(int id, int axis, int value) {
    for (const auto& [control, push] : {std::pair{axes[axis].first, -value}, std::pair{axes[axis].second, value}}) {
        if (push > pushedBeyond || push < releasedWithin) {
            set(id, control, push > pushedBeyond);
        }
    }
}

void Gamepads::set(int id, PadControl control, bool isDown) {
    Pad* pad = find(id);
    if (pad == nullptr || control == None || pad->held.contains(control) == isDown) {
        return;
    }
    pad->held = isDown ? pad->held | EnumSet{control} : pad->held.without({control});
    Q_EMIT controlChanged(pad->seat, control, isDown);
}

SeatSet Gamepads::seats() const {
    SeatSet taken;
    for (const Pad& pad : m_pads) {
        taken.insert(pad.seat);
    }
    return taken;
}

Gamepads::Pad Gamepads::padAt(Seat seat) const {
    const auto found = std::ranges::find(m_pads, seat, &Pad::seat);
    return found == m_pads.end() ? Pad() : *found;
}

void Gamepads::move(Seat from, int step, int seatCount) {
    const auto pad = std::ranges::find(m_pads, from, &Pad::seat);
    for (int tried = 1; pad != m_pads.end() && tried <= seatCount; ++tried) {
        const Seat to = seatAt((indexOf(from) + (tried * (seatCount + step))) % seatCount);
        if (!seats().contains(to)) {
            pad->seat = to;
            Q_EMIT seatsChanged();
            return;
        }
    }
}

} // namespace gridfire
