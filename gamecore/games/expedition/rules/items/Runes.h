#pragma once

#include "gamecore/games/expedition/rules/items/Ware.h"

namespace gridfire::expedition {

/// Puts a rune into a weapon, and returns what it has become: one that would add nothing there is a rune of might.
Item engrave(Ware& weapon, Item rune);

} // namespace gridfire::expedition
