#pragma once

#include "gamecore/games/expedition/rules/Rules.h"

namespace gridfire::expedition {

/// Something that the last step did, for the scene's events.
struct Happening {
    /// Stored by number: append only. scene/Scenes.cpp has the look and the pose of each.
    enum class Kind : std::uint8_t {
        Hit,
        Prick,
        Hurt,
        Thud,
        Fire,
        Keg,
        Special,
        Slam,
        Splinters,
        Fall,
        Coin,
        Take,
        Buy,
        Refused,
        Heal,
        Drink,
        Level,
        Rise,
        Blink,
        Summon,
        Scroll,
        Cleared,
        Swap,
        Crit,
        Block,
        Shatter,
        Quake,
        Zap,
        Meteor,
        Nova,
        Blast,
        Roar,
        Beam,
        Gust,
        Rubble,
        Slash,
        Thrust,
        Rain,
        Dodge,
        Ability,
        Song,
        Mana,
        Key,
        Gulp,
        Combo,
        Unlock,
        Steal,
        Mount
    };
    static constexpr Kind lastKind = Kind::Mount;

    Kind kind{};
    Point position;
};

} // namespace gridfire::expedition
