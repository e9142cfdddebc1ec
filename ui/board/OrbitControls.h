#pragma once

#include "ui/input/Devices.h"
#include "ui/view3d/Orbit.h"

namespace gridfire {

/// The orbit after a key, or a gamepad's control, has been pressed; none if that is not one of the camera's.
std::optional<Orbit> steered(const Orbit& orbit, int key);
std::optional<Orbit> steered(const Orbit& orbit, PadControl control);

/// One line that names the keys.
QString orbitHint(const Devices& devices);

} // namespace gridfire
