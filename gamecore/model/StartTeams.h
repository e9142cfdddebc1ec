#pragma once

#include "gamecore/model/Schema.h"

/// In some games a designer may put each start into any team, and an option says whether those teams count.
namespace gridfire {

/// The key of a start's team, which is a number from 1, or 0 for none.
inline constexpr const char* startTeamKey = "team";
/// The key of that option.
inline constexpr const char* ownTeamsKey = "teams";

/// A team that is part of a start's number is no free choice, and does not count here.
inline bool isFreeTeam(const PropertySpec& spec) {
    return spec.key == startTeamKey && !spec.identifies && std::holds_alternative<NumberType>(spec.type);
}

/// It is 0 for an object that has none.
int freeTeamOf(const LevelObject& object, const Schema& schema);
/// Does nothing to an object that cannot have a team.
void setFreeTeam(LevelObject& object, int team, const Schema& schema);
bool hasFreeTeams(const Level& level, const Schema& schema);
inline bool playsInOwnTeams(const Level& level) {
    return propertyOr(level.options, ownTeamsKey, 0) != 0;
}

/// The team of a start's image. Teams 1 and 2 face each other, as do 3 and 4 and so on: across the one axis, or left
/// against right if there are two, or in turns if the level has a quarter turn.
int mirroredTeam(int team, Flip flip, Symmetry symmetry);

/// Puts the left half of the starts into team 1 and the others into team 2, or else goes by top and bottom if that
/// parts them better.
void dealTwoTeams(Level& level, const Schema& schema);

/// Makes a change, and switches the level's teams on if that has given the first start a team.
void changeStarts(Level& level, const Schema& schema, const std::invocable auto& change) {
    const bool hadTeams = hasFreeTeams(level, schema);
    change();
    if (!hadTeams && hasFreeTeams(level, schema)) {
        level.options[ownTeamsKey] = 1;
    }
}

} // namespace gridfire
