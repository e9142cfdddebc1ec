#pragma once

#include "gamecore/model/parts/HouseRules.h"

/// The options that shape a battle, as a level and a match offer them.
namespace gridfire::arena {

inline constexpr int secondsPerDay = 24 * 60 * 60;

std::vector<PropertySpec> withHeading(std::vector<PropertySpec> specs, const Phrase& heading);

PropertySpec ringShapeSpec(Phrase unsetLabel);
std::vector<PropertySpec> battleOptionSpecs();
part::HouseRules houseRules();

} // namespace gridfire::arena
