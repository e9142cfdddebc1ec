#pragma once

#include "ui/input/Gamepads.h"

#include <QCoreApplication>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridfire::test {

/// A gamepad that SDL takes for a real one.
class VirtualPad {
public:
    explicit VirtualPad(Gamepads& gamepads) : m_gamepads(gamepads) {
        // No gamepad of the computer's own may take a seat.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        gamepads.start();
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        push(SDL_CONTROLLER_AXIS_LEFTX, 0);
    }

    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(m_joystick);
        SDL_JoystickClose(m_joystick);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        m_gamepads.poll();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void tap(SDL_GameControllerButton button) {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(m_joystick, button, state);
            m_gamepads.poll();
        }
        QCoreApplication::processEvents();
    }

    void push(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
        m_gamepads.poll();
    }

private:
    Gamepads& m_gamepads;
    SDL_Joystick* m_joystick;
};

} // namespace gridfire::test
