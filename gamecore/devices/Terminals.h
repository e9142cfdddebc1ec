#pragma once

#include "gamecore/devices/Circuit.h"
#include "gamecore/model/Level.h"

namespace gridfire::devices {

/// A device or a monster set, as one end of the level's wires.
struct Terminal {
    /// It is null for a monster set.
    const LevelObject* device = nullptr;
    /// A set's place among the level's, from 1.
    int setNumber = 0;
    Receiver receiver;
    Channel sends = Channel::None;

    bool is(std::string_view kind) const { return device != nullptr && device->kind == kind; }
};

/// Lists the devices that are on the grid, and then the monster sets. The level must outlive the list.
std::vector<Terminal> terminalsOf(const Level& level);

} // namespace gridfire::devices
