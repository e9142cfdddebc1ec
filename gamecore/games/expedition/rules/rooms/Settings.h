#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/model/Level.h"

namespace gridfire::expedition {

inline constexpr std::array allSettings{Setting::Castle, Setting::Forest, Setting::Desert, Setting::Ice,
                                        Setting::Catacombs};

struct SettingKind {
    const char* id;
    const char* theme;
    Phrase label;
    /// Its enemies and its bosses, in the order of the bestiary.
    std::vector<const SpeciesKind*> enemies;
    std::vector<const SpeciesKind*> bosses;
};

const SettingKind& kindOf(Setting setting);

/// None for a room that is dealt anywhere.
std::optional<Setting> settingOf(const Level& level);

/// For a room that is played by itself: its own, or else that of its theme.
Setting nativeSettingOf(const Level& level);

} // namespace gridfire::expedition
