#pragma once

#include "ui/input/Devices.h"
#include "ui/view3d/Orbit.h"

namespace gridfire {

/// These return the orbit after a press of a key or a gamepad's control, or nothing if that is not the camera's.
std::optional<Orbit> steered(const Orbit& orbit, int key);
std::optional<Orbit> steered(const Orbit& orbit, PadControl control);

/// Returns one line that names the camera's keys.
QString orbitHint(const Devices& devices);

} // namespace gridfire
