#include "gamecore/devices/Devices.h"
#include "gamecore/devices/WireChecks.h"
#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/games/expedition/rules/rooms/Room.h"
#include "gamecore/games/expedition/rules/rooms/Roster.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"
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

bool isLocal(std::string_view kind) {
    return kind == word::localEnemy || kind == word::localBoss;
}

void checkEnemies(const Level& level, const Roster& roster, Problems& problems) {
    bool hasBoss = false;
    long long count = 0;
    const auto add = [&](std::string_view kind, int more, bool comesLater) {
        if (const SpeciesKind* species = roster.findEnemy(kind); (species != nullptr || isLocal(kind)) && more > 0) {
            hasBoss = hasBoss || (species != nullptr ? species->isBoss() : kind == word::localBoss);
            count += comesLater ? 0 : more;
        }
    };
    for (const LevelObject& object : level.objects) {
        add(object.kind, 1, false);
    }
    for (const MonsterSet& set : level.monsters) {
        add(set.kind, set.count, devices::receiverIn(set.properties).isWired());
    }
    if (roleOf(level) == Role::Boss && !hasBoss) {
        problems.push_back(
            {Severity::Error,
             phrase(
                 "Expedition",
                 "a boss room needs a boss: one of the game's, a local boss, or a monster of your own that is one")});
    }
    if (count > maxEnemies) {
        problems.push_back(
            {Severity::Warning,
             phrase("Expedition", "of the room's %1 enemies, only %2 will come").arg(count).arg(maxEnemies)});
    }
}

void checkDevice(const Level& level, const Roster& roster, const LevelObject& object, Problems& problems) {
    const Size size = level.terrain.size();
    const auto isInside = [&](Direction wall) { return doorstep(size, wall) == object.at; };
    if (object.kind == devices::word::gate &&
        (size.hasOnEdge(object.at) || std::ranges::any_of(allDirections, isInside))) {
        problems.push_back(
            {Severity::Error,
             phrase("Expedition", "the gate at %1 is in the outer wall or just inside a door, where heroes arrive")
                 .arg(object.at),
             {object.at}});
    }
    const auto* made = findProperty<std::string>(object.properties, devices::word::monster);
    if (object.kind == devices::word::nest && made != nullptr && !isLocal(*made) &&
        roster.findEnemy(*made) == nullptr) {
        problems.push_back(
            {Severity::Error,
             phrase("Expedition", "the nest at %1 makes an unknown enemy, \"%2\"").arg(object.at).arg(*made),
             {object.at}});
    }
}

void checkPlace(const Level& level, const Roster& roster, const LevelObject& object, const DistanceField& ground,
                const DistanceField& air, Problems& problems) {
    constexpr auto mustBeMet =
        std::to_array<std::string_view>({word::shopkeeper, word::smith, word::innkeeper, word::curator, word::mercenary,
                                         word::portrait, word::giver, word::gong, word::spot});
    const SpeciesKind* species = roster.findEnemy(object.kind);
    if ((species != nullptr && species->flies() ? air : ground).reaches(object.at)) {
        return;
    }
    const auto warn = [&](const Phrase& message) { problems.push_back({Severity::Warning, message, {object.at}}); };
    const Phrase label = labelOfKind(level, game().info().schema, object.kind);
    if (species != nullptr || isLocal(object.kind)) {
        warn(phrase("Expedition", "the enemy at %1 (%2) is walled in, and cannot come out").arg(object.at).arg(label));
    } else if (object.kind == word::start) {
        warn(phrase("Expedition", "the start at %1 is walled in").arg(object.at));
    } else if (std::ranges::count(mustBeMet, object.kind) > 0) {
        warn(phrase("Expedition", "nobody can walk to %1 (%2), so the game will choose another place")
                 .arg(object.at)
                 .arg(label));
    }
}

void checkZones(const Level& level, const DistanceField& ground, Problems& problems) {
    for (int number = 0; const MonsterSet& set : level.monsters) {
        ++number;
        const gridfire::Area zone = zoneOf(set, level.terrain.size());
        if (set.properties.contains(devices::word::zone) &&
            std::ranges::none_of(ground.reached(), [&](Cell cell) { return zone.contains(cell); })) {
            problems.push_back(
                {Severity::Warning,
                 phrase("Expedition", "the zone of %1 has no ground that can be walked to, so it is ignored")
                     .arg(devices::describeSet(level, number))});
        }
    }
}

void checkSpots(const Level& level, Problems& problems) {
    const auto count = std::ranges::count(level.objects, word::spot, &LevelObject::kind);
    const auto check = [&](const auto& kind) {
        if (count > 0 && kind.maxSpots > 0 && (count < kind.minSpots || count > kind.maxSpots)) {
            problems.push_back(
                {Severity::Warning, phrase("Expedition", "\"%1\" takes from %2 to %3 spots, but the room has %4")
                                        .arg(kind.label)
                                        .arg(kind.minSpots)
                                        .arg(kind.maxSpots)
                                        .arg(count)});
        }
    };
    if (const auto challenge = challengeNamed(propertyOr<std::string>(level.options, word::challenge, {}))) {
        check(kindOf(*challenge));
    }
    for (const LevelObject& object : level.objects) {
        if (const auto quest = questNamed(propertyOr<std::string>(object.properties, word::quest, {}))) {
            check(kindOf(*quest));
        }
    }
}

} // namespace

Problems checkLevel(const Level& level) {
    const Size size = level.terrain.size();
    const Roster roster(level);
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
        checkEnemies(level, roster, problems);
        return problems;
    }
    // Shut, since no way may lead through a doorway.
    const Room room{level.terrain, allDoors, true};
    DistanceField ground(size);
    DistanceField air(size);
    exploreFromDoors(room, ground, air);
    checkDoors(room, ground, problems);
    checkEnemies(level, roster, problems);
    for (const LevelObject& object : level.objects) {
        checkDevice(level, roster, object, problems);
        checkPlace(level, roster, object, ground, air, problems);
    }
    checkZones(level, ground, problems);
    checkSpots(level, problems);
    std::ranges::move(devices::checkWires(level), std::back_inserter(problems));
    return problems;
}

Result<> checkEnemiesAreInReach(const Level& level) {
    const Room room{level.terrain, allDoors, true};
    const Roster roster(level);
    std::vector<Cell> entrances = cellsOfKind(level, word::start);
    entrances.push_back(doorstep(room.size(), Direction::West));
    const auto reach = distancesFrom(level, entrances, [&](Cell cell) { return room.at(cell) != symbol::wall; });
    for (const LevelObject& object : level.objects) {
        if ((roster.findEnemy(object.kind) != nullptr || isLocal(object.kind)) && room.at(object.at) != symbol::wall &&
            !reach.reaches(object.at)) {
            return failure(phrase("Expedition", "the enemy at %1 is walled in").arg(object.at));
        }
    }
    return {};
}

} // namespace gridfire::expedition
