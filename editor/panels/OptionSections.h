#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// Some of a level's options, which the Level panel shows under one heading. The specs have no headings of their own.
struct OptionSection {
    Phrase heading;
    std::vector<PropertySpec> specs;
};

/// Each of the game's options is in one section: in that of its DesignAid's group, or else under its own heading.
std::vector<OptionSection> optionSectionsOf(const Game& game);

} // namespace gridfire
