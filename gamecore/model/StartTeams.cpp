#include "gamecore/model/StartTeams.h"

#include <ranges>

namespace gridfire {
namespace {

bool takesFreeTeam(const LevelObject& object, const Schema& schema) {
    return std::ranges::any_of(schema.kindOf(object).properties, isFreeTeam);
}

} // namespace

int freeTeamOf(const LevelObject& object, const Schema& schema) {
    const int team = propertyOr(object.properties, startTeamKey, 0);
    return team != 0 && takesFreeTeam(object, schema) ? team : 0;
}

void setFreeTeam(LevelObject& object, int team, const Schema& schema) {
    if (freeTeamOf(object, schema) == team || !takesFreeTeam(object, schema)) {
        return;
    }
    if (team == 0) {
        object.properties.erase(startTeamKey);
    } else {
        object.properties[startTeamKey] = team;
    }
}

bool hasFreeTeams(const Level& level, const Schema& schema) {
    return std::ranges::any_of(level.objects,
                               [&](const LevelObject& object) { return freeTeamOf(object, schema) > 0; });
}

int mirroredTeam(int team, Flip flip, Symmetry symmetry) {
    bool changesSides = symmetry == Symmetry::TopBottom ? flip.reversesY : flip.reversesX;
    if (symmetry == Symmetry::QuarterTurn) {
        changesSides = flip.swapsAxes;
    }
    if (team == 0 || !changesSides) {
        return team;
    }
    return team % 2 == 1 ? team + 1 : team - 1;
}

void dealTwoTeams(Level& level, const Schema& schema) {
    std::vector<LevelObject*> starts;
    for (LevelObject& object : level.objects) {
        if (takesFreeTeam(object, schema)) {
            starts.push_back(&object);
        }
    }
    if (starts.size() < 2) {
        return;
    }
    const std::size_t half = starts.size() / 2;
    std::ranges::stable_sort(starts, {}, [](const LevelObject* start) { return std::pair(start->at.x, start->at.y); });
    if (starts[half - 1]->at.x == starts[half]->at.x) {
        std::ranges::stable_sort(starts, {}, [](const LevelObject* start) { return start->at.y; });
    }
    for (std::size_t index = 0; index < starts.size(); ++index) {
        setFreeTeam(*starts[index], index < half ? 1 : 2, schema);
    }
}

} // namespace gridfire
