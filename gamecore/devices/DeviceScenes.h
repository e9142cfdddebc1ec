#pragma once

#include "gamecore/devices/Devices.h"

namespace gridfire::devices {

/// Adds an entity for each device on a cell that `isShown`. Its look is its kind, and its pose is "on" or "off".
/// `idOf` makes its id from its number.
void addDeviceEntities(std::vector<Entity>& entities, const Devices& devices, EntityId (*idOf)(int number),
                       const std::function<bool(Cell)>& isShown);

} // namespace gridfire::devices
