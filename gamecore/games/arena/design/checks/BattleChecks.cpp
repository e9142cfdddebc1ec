#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/reach/Repertoire.h"
#include "gamecore/model/LevelObjects.h"

#include <set>

namespace gridfire::arena {
namespace {

/// It is false only if that is certain.
bool canBombsSlide(const Level& level) {
    const ItemSet still = Repertoire::ofChecks().items.without({Item::Kick, Item::Mayhem, Item::Pump});
    return !itemsIn(level).without(still).empty() || Repertoire::ofChecks().strangerIn(level) ||
           std::ranges::any_of(level.terrain.values(),
                               [](char terrain) { return arrowOn(surfaceOf(terrain)).has_value(); });
}

} // namespace

void checkCrowns(Inspection& inspection) {
    std::vector<Cell> crowns = cellsOfKind(inspection.level, word::crown);
    if (crowns.size() > 1) {
        inspection.warn(phrase("Arena", "there are %1 crowns, and a round has only one").arg(std::ssize(crowns)),
                        crowns);
    }
    if (inspection.plan.terms.isMission()) {
        inspection.warnOfCells(phrase("Arena", "the crown at %1 never appears, since the level is a mission"), crowns);
    } else if (const Reach* reach = crowns.empty() ? nullptr : inspection.certainReach()) {
        std::erase_if(crowns, [&](Cell cell) { return !inspection.isFloor(cell) || reach->at(cell).isStoodOn(); });
        inspection.warnOfCells(phrase("Arena", "no player can reach the crown at %1"), crowns);
    }
}

void checkTeams(Inspection& inspection) {
    const Level& level = inspection.level;
    if (propertyOr(level.options, word::teams, 0) == 0 || inspection.plan.terms.isMission()) {
        return;
    }
    std::set<int> teams;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::start) {
            teams.insert(propertyOr(object.properties, word::team, 0));
        }
    }
    if (teams.size() == 1) {
        inspection.warn(teams.contains(0)
                            ? phrase("Arena", "teams are on, but no start has a team")
                            : phrase("Arena", "teams are on, but all starts are in one team, so each plays alone"),
                        cellsOfKind(level, word::start));
    }
}

void checkIdleOptions(Inspection& inspection) {
    const Properties& options = inspection.level.options;
    const bool isMission = inspection.plan.terms.isMission();
    const bool hasMode = keywordIn<Mode>(options, word::mode) != Mode::LastStanding;
    if (isMission && hasMode) {
        inspection.warn(phrase("Arena", "the mode has no effect, since the level is a mission"));
    }
    if (isMission && propertyOr(options, word::teams, 0) != 0) {
        inspection.warn(phrase("Arena", "teams have no effect, since a mission's players are one party"));
    }
    if ((isMission || hasMode) && propertyOr(options, word::revenge, 0) != 0) {
        inspection.warn(isMission ? phrase("Arena", "revenge has no effect, since the level is a mission")
                                  : phrase("Arena", "revenge has no effect in this mode, since the fallen come back"));
    }
    const auto isSet = [&](const char* key) { return keywordIn<Bump>(options, key) != Bump::Stop; };
    if (std::ranges::any_of(std::array{word::slideHitsWall, word::slideHitsBomb, word::slideHitsPlayer}, isSet) &&
        !canBombsSlide(inspection.level)) {
        inspection.warn(phrase(
            "Arena",
            "the rules for sliding bombs have no effect: the level has no kick, air pump or arrow to make one slide"));
    }
}

} // namespace gridfire::arena
