#pragma once

#include "gamecore/model/parts/Designing.h"

/// How the editor arranges Arena's many options and items, and which options it hides.
namespace gridfire::arena {

std::span<const Grouping> groupsOfOptions();
std::span<const Grouping> groupsOfItems();

FieldAdvice adviceOnOption(std::string_view key, const Properties& options);

} // namespace gridfire::arena
