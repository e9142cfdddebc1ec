#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

using enum Severity;

/// The level has this one problem, and it points at these cells.
void expectProblem(const Level& level, Severity severity, const std::string& words, const Cells& cells = {}) {
    const Problems problems = tanksGame().validate(level);
    ASSERT_EQ(problems.size(), 1) << words;
    EXPECT_EQ(problems[0].severity, severity) << words;
    EXPECT_THAT(textOf(problems[0].message), HasSubstr(words));
    EXPECT_EQ(problems[0].cells, cells) << words;
}

/// One corridor of 800 cells or so, with a start at one end and a base at the other.
Rows snake(char halfway) {
    Rows rows;
    for (int bend = 0; bend < 4; ++bend) {
        rows.emplace_back(200, '.');
        rows.emplace_back(200, '#').at(bend % 2 == 0 ? 199 : 0) = '.';
    }
    rows[0][0] = '1';
    rows[3][0] = halfway;
    rows[7][0] = 'B';
    return rows;
}

int countOf(const Level& level, const std::string& kind) {
    const auto set = std::ranges::find(level.monsters, kind, &MonsterSet::kind);
    return static_cast<int>(std::ranges::count(level.objects, kind, &LevelObject::kind)) +
           (set == level.monsters.end() ? 0 : set->count);
}

TEST(TanksChecks, AnyObjectFitsOneCellOfACorridor) {
    EXPECT_THAT(tanksGame().validate(tanksLevel({"12..FMBBDGC"})), IsEmpty());
}

TEST(TanksChecks, ALevelNeedsAStartAndABase) {
    expectProblem(tanksLevel({"..B"}), Error, "no start");
    expectProblem(tanksLevel({"1.."}), Error, "no base");
    expectProblem(tanksLevel({"1.1.B"}), Error, "two starts have seat 1", {{2, 0}, {0, 0}});
}

TEST(TanksChecks, ThingsMustBeOnTheFloorAndOneToACell) {
    for (const auto& [cell, words] :
         std::map<Cell, std::string>{{{5, 0}, "in a wall"}, {{9, 9}, "outside"}, {{4, 0}, "on another object"}}) {
        Level level = tanksLevel({"1...B#"});
        level.objects.push_back({"fuel", cell});
        expectProblem(level, Error, words, {cell});
        EXPECT_EQ(std::ranges::count(tanksGame().preview(level).entities, "fuel", &Entity::look), cell.y == 0 ? 1 : 0);
    }
    Level crowded = tanksLevel({"1...B"});
    crowded.monsters = {{"drone", 2}, {"chaser", 2}};
    expectProblem(crowded, Error, "more enemies (4) than there are free cells (3)");
}

TEST(TanksChecks, WhatIsOutOfReachIsPointedAt) {
    expectProblem(tanksLevel({"1.#", "##B"}), Error, "base at [2, 1] is out of reach", {{2, 1}});
    expectProblem(tanksLevel({"1.B#F"}), Warning, "nobody can reach the fuel", {{4, 0}});
    expectProblem(tanksLevel({"1.B#2"}), Warning, "cannot reach the start", {{4, 0}, {0, 0}});
}

TEST(TanksChecks, ABaseIsTooFarForTheFuelUnlessSomethingOnTheWayRefuels) {
    expectProblem(tanksLevel(snake('.')), Warning, "too far for the fuel", {{0, 7}});
    EXPECT_THAT(tanksGame().validate(tanksLevel(snake('F'))), IsEmpty());
    EXPECT_THAT(tanksGame().validate(tanksLevel(snake('B'))), IsEmpty());
}

TEST(TanksChecks, AStartInDangerGetsAWarning) {
    expectProblem(tanksLevel({"1.....G.B"}), Warning, "under fire", {{0, 0}, {6, 0}});
    expectProblem(tanksLevel({"1..M.B"}), Warning, "in the pull", {{0, 0}, {3, 0}});
    expectProblem(tanksLevel({"1.C..B"}), Warning, "right beside", {{0, 0}, {2, 0}});
    EXPECT_THAT(tanksGame().validate(tanksLevel({"1#G.B", "....."})), IsEmpty());
}

TEST(TanksGenerator, FiveHundredMazesHaveSixBasesAndPassTheChecks) {
    for (Seed seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const int seats = random.between(1, 4);
        const Recipe recipe{seed % 5 == 0 ? Size{random.between(25, 256), random.between(19, 256)} : tanks::usualSize,
                            {{"density", random.between(1, 5)},
                             {"difficulty", random.between(1, 9)},
                             {"variant", nameOf(tanks::allVersions[random.below(3)])},
                             {"seats", seats}},
                            seed};
        const Level level = must(tanksGame().generator()->generate(recipe));
        ASSERT_THAT(tanksGame().validate(level), IsEmpty()) << seed;
        ASSERT_EQ(std::tuple(countOf(level, "base"), countOf(level, "start"), level.terrain.size()),
                  std::tuple(6, seats, recipe.size));
        ASSERT_EQ(std::ranges::count(tanksGame().preview(level).marks, "armour", &Entity::look), 48) << seed;
    }
}

TEST(TanksGenerator, TheSmallestMazesAndAllTemplatesPassTooAndASmallerOneIsRefused) {
    const Generator& generator = *tanksGame().generator();
    std::vector<LevelTemplate> templates = generator.templates();
    templates.push_back({{}, {25, 19}, {{"variant", "swarm"}, {"difficulty", 9}, {"density", 5}}});
    for (const LevelTemplate& each : templates) {
        for (Seed seed = 0; seed < 20; ++seed) {
            EXPECT_THAT(tanksGame().validate(must(generator.generate({each.size, each.settings, seed}))), IsEmpty());
        }
    }
    EXPECT_THAT(errorOf(generator.generate({{24, 19}})), HasSubstr("25 by 19 at least"));
}

TEST(TanksGenerator, TheSeedDecidesTheMazeAndTheDensityItsWalls) {
    EXPECT_EQ(generatedMaze(1), generatedMaze(1));
    EXPECT_NE(generatedMaze(1).terrain, generatedMaze(2).terrain);
    std::ptrdiff_t last = 0;
    for (int density = 1; density <= 5; ++density) {
        const auto walls = std::ranges::count(generatedMaze(1, {{"density", density}}).terrain.values(), '#');
        EXPECT_GT(walls, std::exchange(last, walls));
    }
}

TEST(TanksGenerator, TheVersionDecidesWhatItPlaces) {
    for (const auto& [version, difficulty, hasChasers, hasCansAndMines] : {std::tuple{"classic", 2, false, false},
                                                                           {"classic", 3, true, false},
                                                                           {"modern", 1, true, true},
                                                                           {"swarm", 1, true, true}}) {
        const Level level = generatedMaze(3, {{"variant", version}, {"difficulty", difficulty}});
        EXPECT_GT(countOf(level, "drone") * countOf(level, "gunner"), 0);
        EXPECT_EQ(countOf(level, "chaser") > 0, hasChasers) << version;
        EXPECT_EQ(countOf(level, "fuel") > 0, hasCansAndMines) << version;
        EXPECT_EQ(countOf(level, "mine") > 0, hasCansAndMines) << version;
    }
}

TEST(TanksLevels, TheyShowAllVersionsAndEachVersionHasACampaign) {
    std::map<int, std::multiset<std::string>> versionsByMazes;
    for (const Level& level : builtInLevelsOf(tanksGame())) {
        EXPECT_EQ(tanksGame().seatsOn(level), 4) << level.name;
        versionsByMazes[propertyOr(level.options, "mazes", 1)].insert(
            nameOf(tanks::challengeOf(level.options).version));
    }
    EXPECT_THAT(versionsByMazes[1], testing::IsSupersetOf({"classic", "modern", "swarm"}));
    EXPECT_THAT(versionsByMazes[9], ElementsAre("classic", "modern", "swarm"));
}

} // namespace
} // namespace gridfire::test
