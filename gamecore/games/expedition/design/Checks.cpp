#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/rooms/Room.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::expedition {
namespace {

/// From the doorstep from which most doors can be reached, so that the one that is cut off is named.
void exploreFromDoors(const Room& room, DistanceField& ground, DistanceField& air) {
    const auto doorsReachedFrom = [&](Direction wall) {
        room.explore(wall, ground, air);
        return std::ranges::count_if(allDirections,
                                     [&](Direction other) { return ground.reaches(doorstep(room.size(), other)); });
    };
    doorsReachedFrom(*std::ranges::max_element(allDirections, {}, doorsReachedFrom));
}

void checkDoors(const Room& room, const DistanceField& ground, Problems& problems) {
    const std::array messages{phrase("Expedition", "the top door, at %1, cannot be reached from the other doors"),
                              phrase("Expedition", "the right door, at %1, cannot be reached from the other doors"),
                              phrase("Expedition", "the bottom door, at %1, cannot be reached from the other doors"),
                              phrase("Expedition", "the left door, at %1, cannot be reached from the other doors")};
    for (const Direction wall : allDirections) {
        if (const Cell inside = doorstep(room.size(), wall); !ground.reaches(inside)) {
            const Cell door = doorCell(room.size(), wall);
            problems.push_back({Severity::Error, messages[static_cast<std::size_t>(wall)].arg(door), {inside, door}});
        }
    }
}

void checkEnemies(const Level& level, Problems& problems) {
    bool hasBoss = false;
    long long count = 0;
    const auto add = [&](std::string_view kind, int more) {
        if (const SpeciesKind* species = speciesNamed(kind); species != nullptr && more > 0) {
            hasBoss = hasBoss || species->isBoss();
            count += more;
        }
    };
    for (const LevelObject& object : level.objects) {
        add(object.kind, 1);
    }
    for (const MonsterSet& set : level.monsters) {
        add(set.kind, set.count);
    }
    if (roleOf(level) == Role::Boss && !hasBoss) {
        problems.push_back(
            {Severity::Error, phrase("Expedition", "a boss room needs a boss: an ogre, a lich or a dragon")});
    }
    if (count > maxEnemies) {
        problems.push_back(
            {Severity::Warning,
             phrase("Expedition", "of the room's %1 enemies, only %2 will come").arg(count).arg(maxEnemies)});
    }
}

} // namespace

Problems checkLevel(const Level& level) {
    const Size size = level.terrain.size();
    Problems problems;
    if (size.width < minRoom.width || size.height < minRoom.height || size.width > maxRoom.width ||
        size.height > maxRoom.height) {
        problems.push_back(
            {Severity::Error, phrase("Expedition", "the size is %1×%2, but a room must be from %3×%4 to %5×%6")
                                  .arg(size.width)
                                  .arg(size.height)
                                  .arg(minRoom.width)
                                  .arg(minRoom.height)
                                  .arg(maxRoom.width)
                                  .arg(maxRoom.height)});
        checkEnemies(level, problems);
        return problems;
    }
    // Shut, since no way may lead through a doorway.
    const Room room{level.terrain, allDoors, true};
    DistanceField ground(size);
    DistanceField air(size);
    exploreFromDoors(room, ground, air);
    checkDoors(room, ground, problems);
    checkEnemies(level, problems);
    for (const LevelObject& object : level.objects) {
        const SpeciesKind* species = speciesNamed(object.kind);
        if (species != nullptr && !(species->flies() ? air : ground).reaches(object.at)) {
            problems.push_back({Severity::Warning,
                                phrase("Expedition", "the enemy at %1 (%2) is walled in, and cannot come out")
                                    .arg(object.at)
                                    .arg(species->label),
                                {object.at}});
        } else if (object.kind == word::start && !ground.reaches(object.at)) {
            problems.push_back(
                {Severity::Warning, phrase("Expedition", "the start at %1 is walled in").arg(object.at), {object.at}});
        }
    }
    return problems;
}

Result<> checkEnemiesAreInReach(const Level& level) {
    const Room room{level.terrain, allDoors, true};
    std::vector<Cell> entrances = cellsOfKind(level, word::start);
    entrances.push_back(doorstep(room.size(), Direction::West));
    const auto reach = distancesFrom(level, entrances, [&](Cell cell) { return room.at(cell) != symbol::wall; });
    for (const LevelObject& object : level.objects) {
        if (speciesNamed(object.kind) != nullptr && room.at(object.at) != symbol::wall && !reach.reaches(object.at)) {
            return failure(phrase("Expedition", "the enemy at %1 is walled in").arg(object.at));
        }
    }
    return {};
}

} // namespace gridfire::expedition
