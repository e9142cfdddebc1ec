#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/games/arena/rules/reach/Repertoire.h"
#include "gamecore/games/arena/solver/Refutation.h"
#include "tests/gamecore/games/arena/solver/Puzzle.h"
#include "tests/support/TwistedLevels.h"

namespace gridfire::test::puzzles {
namespace {

Level corridor(const std::string& row, const Properties& options = {}, const std::vector<LevelObject>& more = {}) {
    const std::string wall(row.size() + 2, '#');
    Level level = puzzle({wall, '#' + row + '#', wall}, options);
    level.objects.insert(level.objects.end(), more.begin(), more.end());
    return level;
}

LevelObject lying(const char* item, Cell at = {2, 1}) {
    return {"pickup", at, {{"item", item}}};
}

bool yieldsAClear(const Level& level) {
    return judged(level, solved(level, requestFor(1, 20'000, true))).wins();
}

TEST(TwistedPuzzles, AnItemThatMakesAnImpossibleLevelPossibleIsUsed) {
    const Properties unarmed{{"startBombs", 0}};
    const std::vector<std::tuple<const char*, std::string, Properties>> cases{
        {"hare", "1.._.#.X", unarmed},
        {"ram", "1..++X", unarmed},
        {"toad", "1..K.X", unarmed},
        {"teleport", "1..###..X", unarmed},
        {"punch", "1..KX#.", unarmed},
        {"heart", "1.+X", {}},
        {"pierce", "1....++X", {{"bombLimit", 1}}}};
    for (const auto& [item, row, options] : cases) {
        EXPECT_EQ(solved(corridor(row, options)).verdict, Verdict::Impossible) << item;
        EXPECT_TRUE(yieldsAClear(corridor(row, options, {lying(item)}))) << item;
    }
}

TEST(TwistedPuzzles, TheSolverWaitsForAWallToGoAndForAFuseAndOutrunsAWallThatComes) {
    for (const char* row : {"1.#.X", "1._.X", "1.o.X"}) {
        EXPECT_TRUE(yieldsAClear(corridor(row, {}, {{"timedWall", {3, 1}, {{"goSeconds", 40}}}}))) << row;
    }
    EXPECT_TRUE(yieldsAClear(corridor("1....+X", {{"startBombs", 0}}, {{"keg", {5, 1}, {{"fuseTicks", 1500}}}})));
    EXPECT_TRUE(yieldsAClear(corridor("1....X", {}, {{"timedWall", {3, 1}, {{"comeSeconds", 1}}}})));
}

TEST(TwistedPuzzles, TheSolverWalksAndBombsUnderALastingCurse) {
    for (const char* curse : {"reversed", "hasty", "slow", "weak"}) {
        EXPECT_TRUE(
            yieldsAClear(puzzle({"#######", "#1..+.#", "#.#.#.#", "#...#X#", "#######"}, {{"lastingCurse", curse}})))
            << curse;
    }
    for (const char* curse : {"jammed", "dropper"}) {
        EXPECT_TRUE(yieldsAClear(puzzle({"######", "#1...#", "####.#", "####X#", "######"}, {{"lastingCurse", curse}})))
            << curse;
    }
}

TEST(TwistedPuzzles, WhatTheProofsDoNotKnowNeverYieldsImpossible) {
    const Level sealed = corridor("1..###X");
    ASSERT_EQ(solved(sealed).verdict, Verdict::Impossible);
    for (const PropertySpec& spec : arenaGame().info().schema.options) {
        Level level = sealed;
        level.options.try_emplace(spec.key, spec.fallback());
        if (std::ranges::count(arena::Repertoire::ofProofs().options, spec.key) == 0) {
            const Solution solution = solved(level);
            EXPECT_EQ(solution.verdict, Verdict::GaveUp) << spec.key;
            EXPECT_THAT(textOf(solution.cause), testing::HasSubstr(spec.key));
        }
    }
    for (const std::string_view name : arena::namesOf<arena::Item>) {
        if (!arena::Repertoire::ofProofs().items.contains(arena::named<arena::Item>(name).value())) {
            const Level level = corridor("1..###X", {}, {lying(std::string(name).c_str())});
            EXPECT_NE(solved(level).verdict, Verdict::Impossible) << name;
        }
    }
    EXPECT_EQ(arena::solver::beyondProofs(corridor("1X", {{"ruleOfTomorrow", 1}})), "ruleOfTomorrow");
    EXPECT_EQ(arena::solver::beyondProofs(corridor("1X", {{"startRange", 0}})), "startRange");
}

TEST(TwistedPuzzles, EachClearOfARandomOneWinsAndTheChecksHadNotCalledItOutOfReach) {
    int clears = 0;
    for (Seed seed = 1; seed <= 150; ++seed) {
        Random random(seed);
        std::string cells = "1X....K###++_o..+#";
        random.shuffle(std::span(cells));
        Level level = puzzle({"########", '#' + cells.substr(0, 6) + '#', '#' + cells.substr(6, 6) + '#',
                              '#' + cells.substr(12) + '#', "########"});
        level = withRandomTwists(std::move(level), random);
        const Solution solution = solved(level, requestFor(1, 400, true));
        if (solution.verdict != Verdict::Solved) {
            continue;
        }
        ++clears;
        EXPECT_TRUE(judged(level, solution).wins()) << seed;
        for (const Problem& problem : arenaGame().validate(level)) {
            EXPECT_THAT(textOf(problem.message), testing::Not(testing::HasSubstr("cannot be met"))) << seed;
        }
    }
    EXPECT_GE(clears, 50);
}

} // namespace
} // namespace gridfire::test::puzzles
