#include "gamecore/devices/WireChecks.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/games/arena/rules/Deal.h"

namespace gridfire::arena {

Problems checkLevel(const Level& level) {
    Inspection inspection(level);
    if (std::ssize(level.monsters) > maxMonsterSets) {
        inspection.error(phrase("Arena", "there are %1 monster sets, and a level can have %2 at most")
                             .arg(std::ssize(level.monsters))
                             .arg(maxMonsterSets));
        return std::move(inspection.problems);
    }
    checkSeats(inspection);
    checkObjectPlaces(inspection);
    checkMonsterKinds(inspection);
    checkStarts(inspection);
    checkGoal(inspection);
    checkMonsterPlaces(inspection);
    checkDoors(inspection);
    checkWarps(inspection);
    checkSigns(inspection);
    std::ranges::move(devices::checkWires(level), std::back_inserter(inspection.problems));
    checkRim(inspection);
    checkTimedWalls(inspection);
    checkCrowns(inspection);
    checkTeams(inspection);
    checkIdleOptions(inspection);
    return std::move(inspection.problems);
}

Result<> checkWinnableAlone(const Level& level, Seat seat) {
    Inspection inspection(level, {seat});
    if (!inspection.hasMonsters() || !dealRound({level, {seat}}).hadMonsters) {
        return failure(phrase("Arena", "there is no opponent and no monster to beat"));
    }
    checkMonstersCanDie(inspection);
    return inspection.problems.empty() ? Result<>() : failure(inspection.problems.front().message);
}

} // namespace gridfire::arena
