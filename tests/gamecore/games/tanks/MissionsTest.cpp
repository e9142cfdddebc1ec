#include "gamecore/codec/Snapshot.h"
#include "gamecore/match/clears/ClearPlayer.h"
#include "gamecore/model/parts/Designing.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/proofs/Proofs.h"
#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

using Ending = part::MissionEnd::Ending;

Level missionFor(const char* goal, const Rows& rows, Properties options = {}) {
    options["goal"] = goal;
    return tanksLevel(rows, std::move(options));
}

Range alone(const Level& level) {
    return Range(RoundSetup{level, {seat1}, 1});
}

part::MissionEnd playOut(Range& range) {
    range.runUntil([&] { return range.outcome().isOver(); });
    return range.scene().parts.get<part::MissionEnd>();
}

std::string problemsOn(const Level& level) {
    std::string all;
    for (const Problem& problem : tanksGame().validate(level)) {
        all += (problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message) + '\n';
    }
    return all;
}

Solution solved(const Level& level, int players = 1) {
    return tanksGame().missions()->solve(level,
                                         {.players = players, .goesOn = [](std::int64_t, bool) { return true; }});
}

TEST(TanksGoals, ALevelIsAMissionOnlyWithAGoalAndThenSeatsFourOnOneStart) {
    EXPECT_FALSE(missionOf(tanksGame(), tanksLevel({"1..B"})));
    const Level level = missionFor("bases", {"1...BE"}, {{"timeLimit", 90}, {"parSeconds", 20}, {"seed", 7}});
    const Mission mission = missionOf(tanksGame(), level).value();
    EXPECT_EQ(textOf(mission.goal), "Destroy every base, then reach the exit.");
    EXPECT_THAT(translateAll(mission.limits), ElementsAre("Time limit: 1:30", "Lives: 4"));
    EXPECT_EQ(std::tuple(mission.seed, mission.parSeconds, mission.countsBombs), std::tuple(7U, 20, false));
    EXPECT_EQ(Range(level).at(seatNumbered(4)), (Cell{0, 0}));
}

TEST(TanksGoals, AnExitWinsOnlyOnceTheGoalIsMet) {
    Range range = alone(missionFor("gems", {"1.E.*"}));
    range.hold({Right}).runUntil([&] { return range.at().x == 3; });
    EXPECT_EQ(range.all("exit").at(0).pose, "shut");
    EXPECT_EQ(range.run(30).all("exit").at(0).pose, "open");
    EXPECT_EQ(range.score(), 20);
    EXPECT_FALSE(range.outcome().isOver());
    EXPECT_EQ(playOut(range.hold({Left})).stars(), 3);
}

TEST(TanksGoals, TheParAndTheGemsEachGiveAStar) {
    Range slow = alone(missionFor("exit", {"1.*E"}, {{"parSeconds", 1}}));
    EXPECT_EQ(playOut(slow.run(60).hold({Right})), (part::MissionEnd{Ending::Cleared, false, true}));
    Range hasty = alone(missionFor("exit", {"1.E.*"}, {{"parSeconds", 1}}));
    EXPECT_EQ(playOut(hasty.hold({Right})), (part::MissionEnd{Ending::Cleared, true, false}));
}

TEST(TanksGoals, TheTimeLimitLosesUnlessTheGoalIsToSurviveIt) {
    for (const auto& [goal, ending] : {std::pair{"gems", Ending::OutOfTime}, {"survive", Ending::Cleared}}) {
        Range range = alone(missionFor(goal, {"1..*"}, {{"timeLimit", 2}}));
        EXPECT_THAT(range.scene().stats, Contains(Stat{"timeLeft", 2}));
        EXPECT_EQ(playOut(range).ending, ending);
        EXPECT_EQ(range.state().tick, seconds(2));
    }
}

TEST(TanksGoals, AMissionIsLostWithTheLastOfItsLives) {
    Range range = alone(missionFor("exit", {"E1...C"}, {{"lives", 2}}));
    EXPECT_EQ(range.lives(), 2);
    EXPECT_EQ(playOut(range).ending, Ending::NobodyLeft);
}

TEST(TanksGoals, EveryEnemyCountsAlsoThoseThatANestHasYetToMakeAndSoDoBases) {
    Range range = alone(missionFor("monsters", {"1....N......B"}));
    EXPECT_THAT(range.calm().scene().stats, Contains(Stat{"enemies", 5}));
    EXPECT_THAT(range.shoot().run(30).scene().stats, Contains(Stat{"enemies", 0}));
    EXPECT_EQ(range.score(), 10);
    EXPECT_FALSE(range.outcome().isOver());
    EXPECT_EQ(playOut(range.hold({fire})).ending, Ending::Cleared);
}

TEST(TanksThings, ADoorTakesTheKeyOfItsColourAndStopsShells) {
    Level level = missionFor("exit", {"1K.|.|.E"});
    Range range = alone(level);
    EXPECT_EQ(range.shoot().run(20).events("spark/wall"), 1);
    EXPECT_THAT(range.hold({Right}).run(15).scene().stats, Contains(Stat{"redKey", 1}));
    EXPECT_EQ(range.run(seconds(3)).at(), (Cell{4, 0}));
    EXPECT_EQ(range.count("door"), 1);
    std::ranges::find(level.objects, "key", &LevelObject::kind)->properties["colour"] = "blue";
    EXPECT_EQ(alone(level).hold({Right}).run(seconds(3)).at(), (Cell{2, 0}));
}

TEST(TanksThings, EverybodyReturnsAtTheLastCheckpoint) {
    Range range{"1..@...", "#######", "2...M.."};
    EXPECT_EQ(range.hold({Right}).run(seconds(2)).all("checkpoint").at(0).pose, "reached");
    range.hold({Right}, seat2).runUntilWrecked(seat2);
    range.hold({}, seat2).runUntil([&] { return range.tank(seat2).isInPlay(); });
    EXPECT_EQ(range.at(seat2), (Cell{3, 0}));
}

TEST(TanksThings, ASignShowsItsTextToTheTankOnIt) {
    Level level = missionFor("exit", {"1.#E"});
    level.objects.push_back({"sign", {1, 0}, {{"text", "Dead end"}}});
    Range range = alone(level);
    EXPECT_THAT(range.scene().parts.get<part::Signs>().all, IsEmpty());
    EXPECT_THAT(range.hold({Right}).run(30).scene().parts.get<part::Signs>().all,
                ElementsAre(SignText{centreOf({1, 0}), seat1, "Dead end"}));
}

TEST(TanksDevices, AGateIsOpenWhileATankIsOnItsPlateAndWaitsToShutUntilItIsClear) {
    Range range{"1=#...", "######", "2./..."};
    EXPECT_EQ(range.hold({Right}, seat2).run(60).at(seat2), (Cell{1, 2}));
    range.hold({Right}).runUntil([&] { return range.at(seat2).x == 2; });
    EXPECT_EQ(range.hold({Left}).hold({}, seat2).run(60).all("gate").at(0).pose, "on");
    EXPECT_EQ(range.all("plate").at(0).pose, "off");
    EXPECT_EQ(range.hold({Right}, seat2).run(60).all("gate").at(0).pose, "off");
}

TEST(TanksDevices, AnEnemyPressesAPlateToo) {
    Range range{"1...=..C#/"};
    range.runUntil([&] { return range.all("gate").at(0).pose == "on"; });
    EXPECT_EQ(range.all("chaser").at(0).position.cell(), (Cell{4, 0}));
}

TEST(TanksDevices, EachBurstOfShellsTurnsASwitchOverOnceEvenAcrossWater) {
    Range range{"1..__!#/"};
    range.hold({fire}).run(25);
    for (int tick = 0; tick < 100; ++tick) {
        ASSERT_EQ(range.run(1).all("gate").at(0).pose, "on") << tick;
    }
    EXPECT_EQ(range.hold({}).run(60).shoot().run(20).all("gate").at(0).pose, "off");
}

TEST(TanksDevices, ATimerWorksAGateThroughARelayAndAChaserWaitsForIt) {
    Level level = Range::withBase({"1.../...C", "#########", "........."});
    level.objects.push_back({"timer", {0, 2}, {{"channel", 2}, {"offTicks", 100}, {"onTicks", 1}}});
    level.objects.push_back({"relay", {1, 2}, {{"from", 2}, {"channel", 1}, {"delayTicks", 50}, {"latch", 1}}});
    Range range(level);
    EXPECT_EQ(range.runUntil([&] { return range.all("gate").at(0).pose == "on"; }), 150);
    EXPECT_EQ(range.all("chaser").at(0).position.cell(), (Cell{8, 0}));
    EXPECT_EQ(range.runUntilWrecked(), tanks::Fate::Rammed);
}

TEST(TanksDevices, AChaserNeverDrivesIntoAGateThatShutsOnItsPath) {
    for (int open = 5; open < 200; open += 13) {
        Level level = Range::withBase({"1" + std::string(70, '.') + "/....C.", std::string(78, '#')});
        level.terrain[{0, 1}] = '.';
        level.objects.push_back({"timer", {0, 1}, {{"channel", 1}, {"offTicks", 0}, {"onTicks", 0}}});
        Range range(level);
        range.run(open).state().maze.devices.timers.front().offTicks = seconds(60);
        EXPECT_EQ(range.run(seconds(5)).count("chaser"), 1) << open;
    }
}

TEST(TanksDevices, ANestMakesItsCountOfItsKind) {
    Level level = Range::withBase({"1#.......", "##.......", "##......."});
    level.objects.push_back({"nest", {5, 1}, {{"monster", "gunner"}, {"everyTicks", 60}, {"count", 3}}});
    Range range(level);
    EXPECT_EQ(range.run(59).count("gunner"), 0);
    EXPECT_EQ(range.run(1).count("gunner"), 1);
    EXPECT_EQ(range.run(seconds(20)).count("gunner"), 3);
}

TEST(TanksDevices, AWiredSetComesInItsZoneWhenCalledAndOpensAGateWhenGone) {
    Level level = Range::withBase({"1=.............#/"});
    level.objects.at(2).properties["channel"] = 2;
    level.monsters = {{"chaser", 2, {{"channel", 1}, {"whenGone", 2}, {"zone", Area{{12, 0}, {3, 1}}}}}};
    Range range(level);
    EXPECT_EQ(range.run(60).count("chaser"), 0);
    range.hold({Right}).run(15).hold({});
    ASSERT_EQ(range.count("chaser"), 2);
    EXPECT_GE(std::min(range.all("chaser")[0].position.cell().x, range.all("chaser")[1].position.cell().x), 12);
    EXPECT_EQ(range.all("gate").at(0).pose, "off");
    range.hold({fire}).runUntil([&] { return range.count("chaser") == 0; });
    EXPECT_EQ(range.all("gate").at(0).pose, "on");
}

TEST(TanksMissionChecks, AGoalNeedsWhatItIsAboutAndOnlyTheGoalsOfBasesNeedABase) {
    EXPECT_EQ(problemsOn(missionFor("exit", {"1..E"})), "");
    EXPECT_THAT(problemsOn(missionFor("exit", {"1..."})), HasSubstr("error: the goal is to reach the exit, but"));
    EXPECT_THAT(problemsOn(missionFor("gems", {"1..."})), HasSubstr("error: the goal is to collect every gem, but"));
    EXPECT_THAT(problemsOn(missionFor("monsters", {"1..."})), HasSubstr("there is no monster"));
    EXPECT_THAT(problemsOn(missionFor("survive", {"1..."})), HasSubstr("there is no time limit"));
    EXPECT_THAT(problemsOn(missionFor("bases", {"1..."})), HasSubstr("error: there is no base"));
    EXPECT_THAT(problemsOn(tanksLevel({"1.E.B"})), HasSubstr("warning: the exit at [2, 0] never opens"));
}

TEST(TanksMissionChecks, ReachAllowsForWallsPontoonsKeysAndSwitchesAcrossWater) {
    for (const char* row : {"1+%E", "1p__E", "1K|E", "!__1/E", "1=/E"}) {
        EXPECT_EQ(problemsOn(missionFor("exit", {row})), "") << row;
    }
    for (const char* row : {"1#E", "1__pE", "1|KE", "!#1/E", "1/=E"}) {
        EXPECT_THAT(problemsOn(missionFor("exit", {row})), HasSubstr("no player can reach the exit")) << row;
    }
    EXPECT_THAT(problemsOn(missionFor("exit", {"E1|"})), HasSubstr("the door at [2, 0] has no key"));
    EXPECT_THAT(problemsOn(missionFor("exit", {"E1/"})), HasSubstr("no source"));
    EXPECT_THAT(problemsOn(missionFor("monsters", {"1#..D"})), HasSubstr("no shell can reach the enemy"));
}

TEST(TanksMissionChecks, ABaseAcrossWaterMustHaveALineOfFire) {
    EXPECT_EQ(problemsOn(tanksLevel({"1__B"})), "");
    EXPECT_THAT(problemsOn(tanksLevel({"1___", "###B"})), HasSubstr("warning: the base at [3, 1] is cut off by water"));
}

TEST(TanksMissionChecks, OnlyPrizesLieUnderWallsAndOnlySkimmersOnWater) {
    const auto with = [](const char* kind, Cell cell, const Properties& properties = {}) {
        Level level = tanksLevel({"1...+_..B"});
        level.objects.push_back({kind, cell, properties});
        return problemsOn(level);
    };
    EXPECT_EQ(with("gem", {4, 0}) + with("skimmer", {5, 0}), "");
    EXPECT_THAT(with("fuel", {4, 0}), HasSubstr("error: the fuel at [4, 0] is not on the floor: it is in a breakable"));
    EXPECT_THAT(with("gem", {5, 0}), HasSubstr("error: the gem at [5, 0] is not on the floor: it is in the water"));
    EXPECT_THAT(with("nest", {3, 0}, {{"monster", "walker"}}), HasSubstr("error: the nest at [3, 0] makes \"walker\""));
}

TEST(TanksSolver, ItsScriptWinsWhenItIsPlayedAgain) {
    const std::vector<Level> levels{designAidOf(tanksGame()).firstMission().value(), missionFor("gems", {"*+%1.p__*"}),
                                    missionFor("monsters", {"1..__..N"})};
    for (const Level& level : levels) {
        EXPECT_EQ(problemsOn(level), "");
        for (const int players : {1, 2}) {
            const Solution solution = solved(level, players);
            ASSERT_EQ(solution.verdict, Solution::Verdict::Solved) << rowsOf(level.terrain).front();
            EXPECT_EQ(judgeClear(tanksGame(), level, solution.clear).stars, 3);
        }
    }
}

TEST(TanksSolver, ItSaysImpossibleOnlyOfWhatTheGroundRulesOutAndElseGivesUp) {
    EXPECT_EQ(solved(missionFor("exit", {"1._.E"})).verdict, Solution::Verdict::Impossible);
    const Solution late = solved(missionFor("exit", {"1..........E"}, {{"timeLimit", 1}}));
    EXPECT_EQ(late.verdict, Solution::Verdict::GaveUp);
    EXPECT_THAT(textOf(late.cause), HasSubstr("hard bots did not clear it"));
    const SolveRequest stopped{.goesOn = [](std::int64_t, bool) { return false; }};
    EXPECT_EQ(tanksGame().missions()->solve(missionFor("exit", {"1.E"}), stopped).verdict, Solution::Verdict::GaveUp);
}

TEST(TanksMissionBots, OneLeavesTheExitAndTheGemsToThePersonThatItPlaysWith) {
    const Level level = missionFor("exit", {"1.2..*..E"});
    Range range(RoundSetup{.level = level, .seats = firstSeats(2), .bots = {seat2}});
    const auto bot = tanksGame().bots()->makeBot(range.round(), seat2, Skill::Hard, 1);
    for (int tick = 0; tick < seconds(10); ++tick) {
        range.give(bot->decide(), seat2).run(1);
    }
    EXPECT_FALSE(range.outcome().isOver());
    EXPECT_EQ(range.count("gem"), 1);
}

TEST(TanksLevels, EveryBuiltInOnePassesTheChecksAndEveryMissionsProofWinsThreeStars) {
    std::set<std::string> goals;
    for (const Level& level : builtInLevelsOf(tanksGame())) {
        EXPECT_EQ(problemsOn(level), "") << level.name;
        if (missionOf(tanksGame(), level)) {
            goals.insert(std::get<std::string>(level.options.at("goal")));
            EXPECT_EQ(judgeProof(tanksGame(), level).stars, 3) << level.name;
        }
    }
    EXPECT_THAT(goals, ElementsAre("bases", "exit", "gems", "monsters", "survive"));
}

TEST(TanksSetUp, TheDifficultyAndTheVersionTakeThePlaceOfTheLevels) {
    const Level level = tanksLevel({"1...C....B"}, {{"difficulty", 2}});
    Range range(RoundSetup{.level = level, .seats = {seat1}, .houseRules = {{"difficulty", 7}, {"variant", "swarm"}}});
    EXPECT_EQ(range.calm().shoot().run(20).score(), 7);
    EXPECT_TRUE(range.state().challenge.hasWaves());
}

TEST(TanksSetUp, ARandomMazeFollowsFromItsSeedAndSettingsWhateverTheLevel) {
    const auto sceneOf = [](const Level& level, Seed seed, const Properties& rules) {
        return tanksGame().start({.level = level, .seats = {seat1}, .seed = seed, .houseRules = rules})->scene({});
    };
    const Level one = tanksLevel({"1..B"});
    const Properties small{{"maze", "small"}, {"difficulty", 4}};
    EXPECT_EQ(sceneOf(one, 5, small), sceneOf(tanksLevel({"B...1"}, {{"mazes", 3}, {"lives", 9}}), 5, small));
    EXPECT_NE(sceneOf(one, 5, small).terrain, sceneOf(one, 6, small).terrain);
    EXPECT_EQ(sceneOf(one, 5, small).terrain.size(), (Size{49, 37}));
    const auto wallsAt = [&](const char* density) {
        const Scene scene = sceneOf(one, 5, {{"maze", "large"}, {"density", density}});
        return std::ranges::count(scene.terrain.values(), '#');
    };
    EXPECT_LT(wallsAt("1"), wallsAt("5"));
    std::set<std::string> themes;
    for (Seed seed = 0; seed < 12; ++seed) {
        themes.insert(sceneOf(one, seed, small).parts.get<part::Place>().theme);
    }
    EXPECT_THAT(themes, ElementsAre("canyon", "jungle", "tundra"));
}

TEST(TanksSetUp, ASavedRandomMazeGoesOnAsItWouldHave) {
    const Level level = tanksLevel({"1..B"});
    const RoundSetup setup{.level = level, .seats = {seat1}, .seed = 3, .houseRules = {{"maze", "small"}}};
    Range played(setup);
    played.hold({fire, Right, tanks::missileAction}).run(seconds(4));
    Range loaded(setup);
    must(restoreSnapshot(loaded.round(), takeSnapshot(played.round())));
    EXPECT_EQ(loaded.hold({fire, Down}).run(seconds(4)).scene(),
              played.hold({}).hold({fire, Down}).run(seconds(4)).scene());
}

TEST(TanksCampaign, ItsMazesGoThroughTheThemes) {
    Range range(Rows{"1....B"}, {{"mazes", 4}});
    std::vector<std::string> themes;
    for (int maze = 1; maze <= 4; ++maze) {
        range.runUntil([&] { return range.state().mazeNumber == maze; });
        themes.push_back(range.scene().parts.get<part::Place>().theme);
        range.state().maze.bases.clear();
    }
    EXPECT_THAT(themes, ElementsAre("", "tundra", "jungle", "canyon"));
}

TEST(TanksGenerator, WaterAndBreakableWallsComeOnlyWhenAskedAndCloseNoWay) {
    for (Seed seed = 0; seed < 60; ++seed) {
        const Properties settings{
            {"density", 1 + static_cast<int>(seed % 5)}, {"difficulty", 4}, {"variant", "modern"}};
        Properties rich = settings;
        rich["features"] = 1 + static_cast<int>(seed % 3);
        const Level level = generatedMaze(seed, rich);
        ASSERT_EQ(problemsOn(level), "") << seed;
        const auto has = [](const Level& maze, char terrain) {
            return std::ranges::count(maze.terrain.values(), terrain) > 0;
        };
        EXPECT_TRUE(has(level, '_') && has(level, '+')) << seed;
        EXPECT_FALSE(has(generatedMaze(seed, settings), '_') || has(generatedMaze(seed, settings), '+'));
        for (const LevelObject& object : level.objects) {
            if (object.kind == "base" || object.kind == "fuel") {
                EXPECT_TRUE(tanksGame().navigator()->route(level, level.objects.front().at,
                                                           object.at.next(Direction::North, 2)));
            }
        }
    }
}

} // namespace
} // namespace gridfire::test
