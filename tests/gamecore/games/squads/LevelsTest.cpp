#include "gamecore/match/playtest/Fairness.h"
#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

using testing::Contains;

/// But for the one about its size.
std::vector<std::string> problemsOf(const Level& level) {
    std::vector<std::string> texts;
    for (const Problem& problem : squadsGame().validate(level)) {
        texts.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message));
    }
    std::erase_if(texts, [](const std::string& text) { return text.contains("20×20"); });
    return texts;
}

std::vector<std::string> problemsWith(const LevelObject& object) {
    Level level = squadsLevel({"1b.#2", "....."});
    level.objects.push_back(object);
    return problemsOf(level);
}

Result<LoadedLevel> readSpawn(const QByteArray& members) {
    return readLevelJson(R"({"format": 1, "game": "squads", "name": "A", "rows": ["."],
                             "objects": [{"kind": "spawn", "at": [0, 0], )" +
                             members + "}]}",
                         catalog());
}

TEST(SquadsSeats, TakeTheFirstStartOfEachTeamAndThenTheSecond) {
    const Level level = squadsLevel({"44211"});
    std::vector<std::pair<int, int>> columnsAndTeams;
    for (const SeatState& seat : Yard(level).scene().seats) {
        columnsAndTeams.emplace_back(seat.cell().x, seat.team);
        EXPECT_EQ(squadsGame().teamOf(level, seat.seat), seat.team);
    }
    EXPECT_EQ(columnsAndTeams, (std::vector<std::pair<int, int>>{{3, 1}, {2, 2}, {0, 4}, {4, 1}, {1, 4}}));
}

TEST(SquadsSeats, KeepTheirStartsWhenOthersAreEmpty) {
    const Level level = squadsLevel({"12341234"});
    const SeatSet seats{seat1, seat2, seatNumbered(5)};
    must(checkPlayable(squadsGame(), level, seats));
    const auto round = squadsGame().start({level, seats});
    EXPECT_EQ(round->scene({}).seats.back().cell(), (Cell{4, 0}));
    Inputs inputs;
    inputs[seat2].quits = true;
    round->step(inputs);
    EXPECT_EQ(round->outcome().winners, (SeatSet{seat1, seatNumbered(5)}));
}

TEST(SquadsSeats, OfOneTeamOrWithoutAStartAreRefused) {
    const Level level = squadsLevel({"1212"});
    EXPECT_THAT(errorOf(checkPlayable(squadsGame(), level, {seat1})), HasSubstr("2 to 16 players"));
    EXPECT_THAT(errorOf(checkPlayable(squadsGame(), level, {seat1, seat3})), HasSubstr("all of one team"));
    EXPECT_THAT(errorOf(checkPlayable(squadsGame(), level, {seat1, seatNumbered(6)})),
                HasSubstr("no start for seat 6"));
}

TEST(SquadsChecks, ALevelNeedsStartsForTwoTeams) {
    EXPECT_THAT(problemsOf(squadsLevel({"b."})), ElementsAre(HasSubstr("error: there is no start")));
    EXPECT_THAT(problemsOf(squadsLevel({"1b1"})), ElementsAre(HasSubstr("error: all starts are of one team")));
}

TEST(SquadsChecks, ObjectsThatClashOrAreOffTheFloorOrMakeNothingAreErrors) {
    EXPECT_THAT(problemsWith(squadsStart(2, 1, {0, 1})),
                Contains("error: two starts have team 2 and slot 1: at [0, 1] and at [4, 0]"));
    EXPECT_THAT(problemsWith(squadsStart(3, 1, {3, 0})),
                ElementsAre(HasSubstr("error: the start at [3, 0] is not on")));
    EXPECT_THAT(problemsWith(squadsStart(3, 1, {-1, 9})), ElementsAre(HasSubstr("outside the grid")));
    EXPECT_THAT(problemsWith(squadsStart(3, 1, {1, 0})), ElementsAre(HasSubstr("on another object, a spawn")));
    EXPECT_THAT(problemsWith(squadsSpawn({{"b", 0}, {"x", 1}}, {}, {2, 0})),
                ElementsAre(HasSubstr("error: the spawn at [2, 0] makes nothing")));
}

TEST(SquadsChecks, WhatSpoilsARoundIsAWarning) {
    EXPECT_THAT(problemsOf(squadsLevel({"1S2"})), ElementsAre(HasSubstr("warning: no spawn makes bombs")));
    EXPECT_THAT(problemsOf(squadsLevel({"1b21"})), ElementsAre(HasSubstr("warning: the teams are uneven")));
    EXPECT_THAT(problemsOf(squadsLevel({"1b#2"})), ElementsAre(HasSubstr("warning: the start at [3, 0] cannot reach")));
    EXPECT_THAT(problemsOf(squadsLevel({"12#b"})), ElementsAre("warning: nobody can reach the spawn at [3, 0]"));
    Level level = squadsLevel({"bB12"});
    level.objects[0].properties["symbol"] = level.objects[1].properties["symbol"] = "7";
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("share the symbol \"7\"")));
}

TEST(SquadsChecks, AnotherSizeThan20By20IsOnlyAWarning) {
    const Problems problems = squadsGame().validate(squadsLevel({"1b2"}));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems.front().severity, Severity::Warning);
    EXPECT_THAT(textOf(problems.front().message), HasSubstr("3×1 cells, not 20×20"));
}

TEST(SquadsFiles, TheCaseOfAnItemsLetterMattersThoughThatOfAKeyDoesNot) {
    const LoadedLevel loaded = must(readSpawn(R"("ITEMS": {"B ": 2, "k": 1.0}, "Delay": [2.0, 5], "symbol": 7)"));
    EXPECT_EQ(loaded.level.objects.front().properties,
              (Properties{{"items", Weights{{"B", 2}, {"k", 1}}}, {"delay", Interval{2, 5}}, {"symbol", "7"}}));
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_THAT(bytesOf(loaded.level).toStdString(),
                HasSubstr(R"("items": {"B": 2, "k": 1}, "delay": [2, 5], "symbol": "7"})"));
}

TEST(SquadsFiles, AnUnknownLetterWarnsAndSurvivesASave) {
    const LoadedLevel loaded = must(readSpawn(R"("items": {"x": 2}, "delay": [0, 0])"));
    EXPECT_EQ(loaded.warnings.size(), 1);
    EXPECT_THAT(bytesOf(loaded.level).toStdString(), HasSubstr(R"({"x": 2})"));
}

TEST(SquadsFiles, ABadDelayOrSymbolIsRefusedWithItsPlace) {
    for (const auto& [members, cause] : std::map<QByteArray, std::string>{
             {R"("delay": [5, 2])", "delay\": the least, 5, is more than the most, 2"},
             {R"("delay": [5])", "delay\": expected two numbers"},
             {R"("delay": [-1, 2])", "delay[0]\": expected a whole number from 0"},
             {R"("symbol": "7")", "the key \"delay\" is missing"},
             {R"("delay": [1, 2], "symbol": "a")", "symbol\": expected one of the characters 0123"},
             {R"("delay": [1, 2], "symbol": "12")", "found \"12\""}}) {
        EXPECT_THAT(errorOf(readSpawn(R"("items": {"b": 1}, )" + members)), HasSubstr(cause));
    }
}

TEST(SquadsLevels, TheBuiltInOnesAreCleanDifferentAndTheSameForEveryTeam) {
    std::set<Rows> shapes;
    for (const char* name : {"Container Yard", "Lighthouse", "Fish Market", "Dry Dock"}) {
        const Level level = builtInLevel(name);
        EXPECT_THAT(squadsGame().validate(level), IsEmpty()) << name;
        EXPECT_EQ(squadsGame().seatsOn(level), 16);
        shapes.insert(rowsOf(level.terrain));
        const auto isImageOfTeam1 = [&](int team, Flip flip) {
            const auto keepsTerrain = [&](Cell cell) {
                return level.terrain[cell] == level.terrain[flip.of(cell, squads::usualSize)];
            };
            const auto hasImage = [&](LevelObject object) {
                object.at = flip.of(object.at, squads::usualSize);
                if (object.kind == "start" && std::exchange(object.properties["team"], team) != Value(1)) {
                    return true;
                }
                return std::ranges::count(level.objects, object) == 1;
            };
            return std::ranges::all_of(level.terrain.cells(), keepsTerrain) &&
                   std::ranges::all_of(level.objects, hasImage);
        };
        EXPECT_TRUE(isImageOfTeam1(2, flip::halfTurn)) << name;
        EXPECT_TRUE(isImageOfTeam1(3, flip::leftRight) || isImageOfTeam1(3, flip::clockwise)) << name;
        EXPECT_TRUE(isImageOfTeam1(4, flip::topBottom) || isImageOfTeam1(4, flip::anticlockwise)) << name;
    }
    EXPECT_EQ(shapes.size(), 4);
}

TEST(SquadsLevels, FairnessCountsATeamsWinsOnceAndNotForEachOfItsSeats) {
    PlaytestResult result{.rounds = 50};
    for (int index = 0; index < 8; ++index) {
        result.seats.push_back({.wins = index % 2 == 0 ? 31 : 19, .team = (index % 2) + 1});
    }
    EXPECT_EQ(fairnessOf(result), Fairness::Undecided);
    result.seats.resize(3);
    result.seats[0].wins = result.seats[2].wins = 60;
    EXPECT_EQ(fairnessOf(result), Fairness::Unfair);
}

} // namespace
} // namespace gridfire::test
