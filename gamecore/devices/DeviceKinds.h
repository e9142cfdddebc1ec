#pragma once

#include "gamecore/model/Game.h"

/// What a game that has devices puts into its schema and its guide.
namespace gridfire::devices {

/// A nest makes `usualMonster` unless the designer chooses another.
std::vector<ObjectKind> deviceKinds(const std::string& usualMonster);
/// For Schema::setProperties.
std::vector<PropertySpec> setProperties();
std::vector<GuideEntry> deviceGuide();

} // namespace gridfire::devices
