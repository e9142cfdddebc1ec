#pragma once

#include "gamecore/games/arena/bot/Timeline.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/model/Bot.h"

namespace gridfire::arena {

/// Nobody can get further than this within a forecast.
inline constexpr int horizonSteps = horizonTicks * skateUnitsPerTick / unitsPerCell;

/// All that a bot's skill changes.
struct SkillProfile {
    /// How long another's new bomb goes unnoticed.
    int reactionTicks = 0;
    /// How near its end another's bomb must be for the bot to mind it.
    int foresightTicks = 0;
    /// How many steps off fire must stay for the bot to ignore it.
    int sightSteps = 0;
    /// How far ahead it allows for any turn that a monster may take.
    int monsterForesightTicks = 0;
    /// How soon it looks again while it waits.
    int pauseTicks = 0;
    /// How late it may look again when it is safe and alone, and waits for its bombs.
    int dozeTicks = 0;
    /// How soon after one press of the bomb key it thinks of the next.
    int reloadTicks = 0;
    /// Whether it thinks of what opponents could do, to trap them and not be trapped.
    bool readsOpponents = false;
};

/// These are in the order of Skill.
inline constexpr auto skillProfiles = std::to_array<SkillProfile>({
    // reaction, foresight, sight, monster foresight, pause, doze, reload, reads opponents
    {45, 24, 5, 36, 24, 48, 150, false},
    {14, 70, 4, 48, 10, 48, 36, false},
    {0, horizonTicks, horizonSteps, 56, 4, 4, 12, true},
});

} // namespace gridfire::arena
