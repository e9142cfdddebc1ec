#include "gamecore/games/expedition/rules/rooms/Layouts.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

/// `s` is a spot for a statue, and `f` that for the fire.
Level drawnAs(std::initializer_list<std::string_view> rows) {
    Level level{.theme = word::theme,
                .terrain =
                    Grid<char>({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}, symbol::floor)};
    const auto symbolAt = [&](Cell cell) { return std::span(rows)[cell.y][cell.x]; };
    for (const Cell cell : level.terrain.cells()) {
        level.terrain[cell] = symbolAt(cell) == 's' || symbolAt(cell) == 'f' ? symbol::floor : symbolAt(cell);
    }
    for (const char mark : {'s', 'f'}) {
        for (const Cell cell : level.terrain.cells()) {
            if (symbolAt(cell) == mark) {
                level.objects.push_back({word::spot, cell});
            }
        }
    }
    return level;
}

bool isNearDoor(Size size, Cell cell, int steps) {
    return std::ranges::any_of(allDirections,
                               [&](Direction wall) { return manhattanDistance(doorstep(size, wall), cell) <= steps; });
}

bool isOpenAllRound(const Level& level, Cell middle) {
    const gridfire::Area around{{middle.x - 1, middle.y - 1}, {3, 3}};
    for (const Cell step : cellsOf(around.size)) {
        if (level.terrain.valueOr({around.corner.x + step.x, around.corner.y + step.y}, symbol::wall) !=
            symbol::floor) {
            return false;
        }
    }
    return std::ranges::none_of(level.objects, [&](const LevelObject& object) { return around.contains(object.at); });
}

} // namespace

const Level& plainRoom() {
    static const Level level = drawnAs({"###############", //
                                        "#+...........+#", //
                                        "#.............#", //
                                        "#.............#", //
                                        "#.............#", //
                                        "#.............#", //
                                        "#.............#", //
                                        "#+...........+#", //
                                        "###############"});
    return level;
}

const Level& plainHall() {
    static const Level level = drawnAs({"###################", //
                                        "#++.............++#", //
                                        "#+...............+#", //
                                        "#.................#", //
                                        "#.................#", //
                                        "#.................#", //
                                        "#.................#", //
                                        "#.................#", //
                                        "#+...............+#", //
                                        "#++.............++#", //
                                        "###################"});
    return level;
}

const Level& campOf(Setting setting) {
    // Each shows its setting's hazard out of the way, where a newcomer can try it.
    static const Level forest = drawnAs({"###################",    //
                                         R"(##""...........""##)", //
                                         "#...s.s.....s.s...#",    //
                                         "#..s...........s..#",    //
                                         "#........f........#",    //
                                         "#.................#",    //
                                         "#.................#",    //
                                         "#.................#",    //
                                         "#+..s.s.....s.s..o#",    //
                                         R"(##"............ooo#)", //
                                         "###################"});
    static const Level desert = drawnAs({"###################", //
                                         "#::.............++#", //
                                         "#:..s.s.....s.s..+#", //
                                         "#........f........#", //
                                         "#..s...........s..#", //
                                         "#.................#", //
                                         "#.................#", //
                                         "#.................#", //
                                         "#=..s.s.....s.s..:#", //
                                         "#+=............:::#", //
                                         "###################"});
    static const Level ice = drawnAs({"###################", //
                                      "###__.........__###", //
                                      "##_.s.s.....s.s._##", //
                                      "#........f........#", //
                                      "#..s...........s..#", //
                                      "#.................#", //
                                      "#.................#", //
                                      "#__...............#", //
                                      "#o__s.s.....s.s..+#", //
                                      "#oo__...........+##", //
                                      "###################"});
    static const Level castle = drawnAs({"###################", //
                                         "#++....#...#....++#", //
                                         "#+..s.s.....s.s..+#", //
                                         "#........f........#", //
                                         "#..s...........s..#", //
                                         "#.................#", //
                                         "#.................#", //
                                         "#.................#", //
                                         "#^..s.s.....s.s..^#", //
                                         "#+^....#...#....^+#", //
                                         "###################"});
    static const Level catacombs = drawnAs({"###################", //
                                            "#%#.#.#.....#.#.#%#", //
                                            "#...s.s.....s.s...#", //
                                            "#........f........#", //
                                            "#..s...........s..#", //
                                            "#.................#", //
                                            "#.................#", //
                                            "##...............##", //
                                            "#...s.s.....s.s...#", //
                                            "#+#.#.#.....#.#.#%#", //
                                            "###################"});
    switch (setting) {
    case Setting::Forest:
        return forest;
    case Setting::Desert:
        return desert;
    case Setting::Ice:
        return ice;
    case Setting::Catacombs:
        return catacombs;
    default:
        return castle;
    }
}

Level mirrored(Level level, Flip flip) {
    const Grid<char> drawn = level.terrain;
    const Size size = drawn.size();
    for (const Cell cell : drawn.cells()) {
        level.terrain[flip.of(cell, size)] = drawn[cell];
    }
    for (LevelObject& object : level.objects) {
        object.at = size.contains(object.at) ? flip.of(object.at, size) : object.at;
    }
    for (MonsterSet& set : level.monsters) {
        if (const gridfire::Area zone = zoneOf(set, size);
            set.properties.contains(devices::word::zone) && zone.size.area() > 0) {
            const Cell first = flip.of(zone.corner, size);
            const Cell last =
                flip.of({zone.corner.x + zone.size.width - 1, zone.corner.y + zone.size.height - 1}, size);
            set.properties[devices::word::zone] =
                gridfire::Area{{std::min(first.x, last.x), std::min(first.y, last.y)}, zone.size};
        }
    }
    return level;
}

bool keepsDoorsJoined(const Level& level, Flip flip) {
    const Size size = level.terrain.size();
    if (size.width % 2 == 1 && size.height % 2 == 1) {
        return true;
    }
    const Room room{mirrored({.terrain = level.terrain}, flip).terrain, allDoors, true};
    DistanceField ground(size);
    DistanceField air(size);
    room.explore(Direction::West, ground, air);
    // Nor may a door open onto a gate, or whatever else stood beside it as the room was drawn.
    return std::ranges::all_of(allDirections, [&](Direction wall) {
        const Cell inside = doorstep(size, wall);
        return ground.reaches(inside) && std::ranges::none_of(level.objects, [&](const LevelObject& object) {
                   return object.at == flip.of(inside, size) && object.kind == devices::word::gate;
               });
    });
}

void clearDoorsteps(Level& level) {
    for (const Cell cell : level.terrain.cells()) {
        if (isHazard(level.terrain[cell]) && isNearDoor(level.terrain.size(), cell, 1)) {
            level.terrain[cell] = symbol::floor;
        }
    }
}

void scatterRocks(Level& level, Random& random) {
    constexpr int attempts = 30;
    const Size size = level.terrain.size();
    for (int attempt = 0, left = random.between(1, 2); attempt < attempts && left > 0; ++attempt) {
        const Cell cell{random.below(size.width), random.below(size.height)};
        if (!isNearDoor(size, cell, 2) && isOpenAllRound(level, cell)) {
            level.terrain[cell] = symbol::rock;
            --left;
        }
    }
}

} // namespace gridfire::expedition
