#include "tests/portability/Scenarios.h"

#include "tests/support/ExpeditionRooms.h"
#include "tests/support/SquadsLevels.h"
#include "tests/support/TanksLevels.h"

namespace gridfire::test {
namespace {

/// Lays a pickup on every cell of plain floor that is free, with each of the items in turn.
Level withPickups(Level level, const std::vector<std::string>& items) {
    for (const Cell cell : level.terrain.cells()) {
        if (level.terrain[cell] == '.' && std::ranges::count(level.objects, cell, &LevelObject::at) == 0) {
            level.objects.push_back({"pickup", cell, {{"item", items[level.objects.size() % items.size()]}}});
        }
    }
    return level;
}

std::vector<Scenario> arenaScenarios() {
    Level boxes = arenaLevel({"###########", //
                              "#1..?+?..2#", //
                              "#.#+#?#+#.#", //
                              "#..?+++?..#", //
                              "#.#+#?#+#.#", //
                              "#3..?+?..4#", //
                              "###########"});
    boxes.options = {};
    Level items = withPickups(arenaLevel({"1.......2", //
                                          ".#.#+#.#.", //
                                          ".........", //
                                          ".#+#.#+#.", //
                                          "3.......4"}),
                              {"bomb", "range", "kick", "throw", "skates", "invincible", "ghost", "obstacle", "curse",
                               "detonator", "invincible"});
    items.options = {{"dropChance", 100}, {"shrinkSeconds", 12}};
    Level floors = withPickups(arenaLevel({"oo#########  ", //
                                           "o..>>v.~~~.# ", //
                                           "#1.^.v.~~~2.#", //
                                           "#..^<<.~#~..#", //
                                           "#.M...o..M.+#", //
                                           "#3..>>o.~~4.#", //
                                           "#############"}),
                               {"bomb", "kick", "invincible", "throw"});
    floors.options = {{"shrinkSeconds", 10}};
    Level steerable = floors;
    steerable.options["ice"] = "steerable";
    Level monsters = arenaLevel({"#############", //
                                 "#1...+...+.W#", //
                                 "#.#.#.#+#.#.#", //
                                 "#...+..P..+H#", //
                                 "#.#.#+#.#.#.#", //
                                 "#2.........S#", //
                                 "#############"});
    monsters.monsters = {{"walker", 1}, {"stalker", 1}};
    return {{{boxes}, 4, 10, 4000, 3},     {{items}, 4, 30, 1500, 25},    {{floors}, 4, 20, 1500, 25},
            {{steerable}, 4, 10, 900, 15}, {{monsters}, 2, 15, 1500, 10}, {{monsters}, 1, 5, 1500, 10}};
}

std::vector<Scenario> lasersScenarios() {
    Level level = blankLevel(*catalog().find("lasers"), "Test", {10, 8});
    const auto add = [&](const char* kind, Cell cell, const char* silverFacing, const char* redFacing) {
        level.objects.push_back({kind, cell, {{"side", "silver"}, {"facing", silverFacing}}});
        level.objects.push_back({kind, {9 - cell.x, 7 - cell.y}, {{"side", "red"}, {"facing", redFacing}}});
    };
    level.objects = {{"pharaoh", {4, 7}, {{"side", "silver"}}}, {"pharaoh", {5, 0}, {{"side", "red"}}}};
    add("sphinx", {9, 7}, "n", "s");
    add("anubis", {5, 7}, "n", "s");
    add("anubis", {5, 5}, "n", "s");
    add("scarab", {4, 4}, "nw", "nw");
    add("scarab", {5, 4}, "ne", "ne");
    add("pyramid", {2, 4}, "nw", "se");
    add("pyramid", {7, 6}, "ne", "sw");
    add("pyramid", {9, 4}, "sw", "ne");
    add("pyramid", {9, 3}, "nw", "se");
    return {{{level}, 2, 20, 400}};
}

std::vector<Scenario> squadsScenarios() {
    Level level = squadsLevel({"1.B.k.C.b.2", //
                               ".C#M.K.m#B.", //
                               "kB..S#c..Ck", //
                               ".C#m.s.M#B.", //
                               "2.b.C.k.B.1"});
    level.objects.push_back(squadsSpawn({{"B", 2}, {"M", 1}, {"K", 1}}, {1, 3}, {3, 2}));
    Level crowd = squadsLevel({"1BkC2", //
                               "CK.Mk", //
                               "3kBC4"});
    return {{{level}, 4, 20, 2000, 25}, {{crowd}, 4, 20, 1000, 40}};
}

std::vector<Scenario> tanksScenarios() {
    const std::vector<std::string> maze{"###################", //
                                        "#1.....#.....F...B#", //
                                        "#......#..M.......#", //
                                        "#..F.......###....#", //
                                        "#....M..........G.#", //
                                        "#2.....##..D......#", //
                                        "#..........C....B.#", //
                                        "###################"};
    const std::vector<std::string> yard{"#########", //
                                        "#.......#", //
                                        "#1....B.#", //
                                        "#2......#", //
                                        "#########"};
    std::vector<Scenario> scenarios;
    for (const char* version : {"classic", "modern", "swarm"}) {
        for (const int difficulty : {1, 6}) {
            const Level level = tanksLevel(maze, {{"version", version}, {"difficulty", difficulty}});
            scenarios.push_back({{level}, 2, 3, 3000, difficulty == 1 ? 70 : 20});
        }
        scenarios.push_back({{tanksLevel(yard, {{"version", version}, {"mazes", 2}})}, 2, 2, 3000, 80});
    }
    scenarios.push_back({{tanksLevel(yard)}, 2, 4, 1000, 80});
    scenarios.push_back(
        {{tanksLevel({"MM.MM#B", "M.1.M##", "MM.MM#2"}, {{"lives", 1}, {"goal", "survive"}, {"timeLimit", 9}})},
         1,
         4,
         600,
         0});
    const std::vector<std::string> course{"#################", //
                                          "#1w+.=.%%./..H..#", //
                                          "#m.+K.___.#..*.E#", //
                                          "#2rp.._!_.|...N.#", //
                                          "#.@*s.l...#.S..B#", //
                                          "#################"};
    scenarios.push_back({{tanksLevel(course, {{"goal", "gems"}, {"timeLimit", 45}})}, 2, 8, 3000, 40});
    return scenarios;
}

/// A room with this row in its upper half and that one in its lower, and a clear way between its doors.
Level roomWith(const std::string& upper, const std::string& lower, const std::string& role = "fight") {
    const std::string wall(13, '#');
    const std::string clear = "#...........#";
    return expeditionRoom({wall, clear, "#." + upper + ".#", clear, "#." + lower + ".#", clear, wall}, role);
}

std::vector<Scenario> expeditionScenarios() {
    const auto deckWith = [](const Level& bossRoom) {
        return std::vector{roomWith("..g...b..", "+.......+"),
                           roomWith(".s.....=.", ".o....k.."),
                           roomWith("..C...C..", ".........", "treasure"),
                           roomWith("..S...S..", "......+..", "shop"),
                           roomWith("......g..", "..h......", "challenge"),
                           bossRoom};
    };
    // A boss that is walled in leaves the stairs free, so that even these players see every floor.
    const std::vector<Level> deck = deckWith(expeditionRoom({"#############", //
                                                             "#O#.........#", //
                                                             "###.........#", //
                                                             "#...........#", //
                                                             "#...........#", //
                                                             "#...........#", //
                                                             "#############"},
                                                            "boss"));
    // A room that is dealt twice gets enemies, so there are enough empty ones for a whole run.
    std::vector<Level> easyDeck{deck[2], deck[3]};
    for (int copy = 0; copy < 30; ++copy) {
        easyDeck.push_back(copy < 4 ? deck.back() : roomWith(copy % 5 == 0 ? "..C....=." : ".........", "+.......+"));
        easyDeck.back().name += std::to_string(copy);
    }
    std::vector<Level> hardDeck = deckWith(roomWith("......D..", ".........", "boss"));
    hardDeck.front() = roomWith("B.k.s.B.k", "h.B.b.g.B");

    std::vector<Scenario> scenarios{{easyDeck, 4, 1, 60'000, 80, "roguelike"},
                                    {deck, 3, 1, 10'000, 80, "party"},
                                    {hardDeck, 2, 2, 5000, 50, "roguelike"},
                                    {hardDeck, 1, 1, 5000, 50, "adventure"},
                                    {deck, 4, 1, 10'000, 80, "endless"}};
    // Each room has a few of the enemies and bosses, among pits and hazards, and some of the items lie about.
    std::vector<std::string> enemies;
    std::ranges::transform(expeditionGame().info().schema.setKinds(), std::back_inserter(enemies), &ObjectKind::id);
    const std::vector<Keyword>& items =
        std::get<KeywordType>(expeditionGame().info().schema.findObject("item")->properties.front().type).keywords;
    constexpr std::size_t roomCount = 18;
    for (std::size_t number = 0; number < roomCount; ++number) {
        Level room = roomWith("o_:^....o", "o%\"*....o");
        for (std::size_t row = number; row < enemies.size(); row += roomCount) {
            room.monsters.push_back({enemies[row]});
        }
        for (std::size_t row = number; row < items.size(); row += roomCount) {
            room.objects.push_back({"item", {1 + static_cast<int>(row / roomCount), 3}, {{"item", items[row].id}}});
        }
        scenarios.push_back({{room}, 4, 1, 1200, 80});
    }
    for (const char* boss : {"..C...O..", "..C...L..", "..C...D.."}) {
        scenarios.push_back({{roomWith(boss, ".+.o...=.", "boss")}, 4, 1, 2000, 80});
    }
    return scenarios;
}

} // namespace

std::vector<Scenario> scenariosOf(std::string_view gameId) {
    const std::map<std::string_view, std::vector<Scenario> (*)()> makers{{"arena", arenaScenarios},
                                                                         {"expedition", expeditionScenarios},
                                                                         {"lasers", lasersScenarios},
                                                                         {"squads", squadsScenarios},
                                                                         {"tanks", tanksScenarios}};
    return makers.contains(gameId) ? makers.at(gameId)() : std::vector<Scenario>();
}

} // namespace gridfire::test
