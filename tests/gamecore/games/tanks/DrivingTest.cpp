#include "tests/gamecore/games/tanks/Range.h"

#include <cmath>

namespace gridfire::test {
namespace {

using tanks::Fate;

Range openGround() {
    return Range(hall({21, 21}, {{{10, 10}, '1'}}));
}

TEST(TanksDriving, ATankDrivesInEightDirectionsAtOneSpeed) {
    for (const Heading way : allHeadings) {
        Range range = openGround();
        range.hold(keysFor(way)).run(15);
        const Point before = range.tank().position;
        range.run(seconds(1));
        const Offset moved = range.tank().position - before;
        EXPECT_EQ(moved, tanks::tankPace.along(way) * seconds(1));
        EXPECT_NEAR(std::hypot(moved.x, moved.y) / unitsPerCell, 4.25, 0.02);
        const Entity hull = range.all("player").at(0);
        EXPECT_EQ(turned(headingOf(*hull.facing), hull.veers ? 1 : 0), way);
        EXPECT_EQ(hull.pose, "drive");
    }
}

TEST(TanksDriving, ItTurnsBy45DegreesTheShorterWayRound) {
    using enum Heading;
    Range range = openGround();
    ASSERT_EQ(range.tank().hull, North);
    range.hold({Down, Left});
    std::vector<Heading> seen;
    while (seen.size() < 8) {
        seen.push_back(range.run(1).tank().hull);
    }
    EXPECT_THAT(seen, ElementsAre(NorthWest, NorthWest, NorthWest, West, West, West, SouthWest, SouthWest));
}

TEST(TanksDriving, ATapIsEnoughToFaceAboutOnTheSpot) {
    Range range = openGround();
    const Point before = range.tank().position;
    range.hold({Down}).run(2).hold({}).run(20);
    EXPECT_EQ(range.tank().hull, Heading::South);
    EXPECT_EQ(range.tank().position, before);
}

TEST(TanksDriving, ItStartsAndStopsAtOnceAndOppositeKeysCancel) {
    Range range = openGround();
    const Point moved = range.hold({Up}).run(1).tank().position;
    EXPECT_NE(moved, centreOf({10, 10}));
    EXPECT_EQ(range.hold({}).run(5).hold({Left, Right}).run(5).tank().position, moved);
}

TEST(TanksDriving, ItStartsFacingTheLongestView) {
    EXPECT_EQ((Range{"....1.."}.tank().hull), Heading::West);
}

TEST(TanksDriving, KeysThatComeUpOneAfterTheOtherKeepADiagonalAim) {
    Range range = openGround();
    range.hold({Up, Right}).run(20).hold({Right}).run(2).hold({}).run(10);
    EXPECT_EQ(range.tank().turret, Heading::NorthEast);
}

TEST(TanksDriving, WhileAltIsHeldTheTurretKeepsItsAim) {
    Range range = openGround();
    range.hold({Right}).run(10).hold({Left, alt, fire}).run(30);
    EXPECT_EQ(range.tank().hull, Heading::West);
    EXPECT_EQ(range.all("turret").at(0).facing, Direction::East);
    EXPECT_GT(range.all("shell").at(0).position.x, centreOf({12, 10}).x);
    EXPECT_EQ(range.hold({}).run(1).tank().turret, Heading::West);
}

TEST(TanksDriving, WallsAndTheEdgeOfTheGridStopTanksAndShells) {
    Range range{"1...#.G"};
    range.hold({Right, fire}).run(seconds(3));
    EXPECT_EQ(range.at(), (Cell{3, 0}));
    EXPECT_EQ(range.count("gunner"), 1);
    EXPECT_GT(range.events("spark/wall"), 10);
    range.hold({Left, Up, fire}).run(seconds(3)).hold({}).run(seconds(1));
    EXPECT_EQ(range.at(), (Cell{0, 0}));
    EXPECT_EQ(range.count("shell"), 0);
}

TEST(TanksDriving, NothingSlipsBetweenWallsThatMeetAtACorner) {
    Range range{"1#", "#D"};
    range.tank().hull = Heading::SouthEast;
    range.shoot().hold({Down, Right, fire}).run(seconds(2));
    EXPECT_EQ(range.at(), (Cell{0, 0}));
    EXPECT_EQ(range.count("drone"), 1);
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksDriving, ItSlidesAlongAWallAtFullSpeedAndIntoAGap) {
    Range range{"########.###", "########.###", "1..........."};
    const int before = range.hold({Up, Right}).run(10).tank().position.x;
    EXPECT_EQ(range.run(10).tank().position.x - before, 10 * tanks::tankPace.straight);
    EXPECT_EQ(range.run(seconds(3)).at(), (Cell{8, 0}));
}

TEST(TanksDriving, ItNeverSnagsOnTheCornersOfAGap) {
    for (int offset = -170; offset <= 170; offset += 10) {
        Range range{"...#...", "1......", "...#..."};
        range.tank().position.y += offset;
        EXPECT_EQ(range.hold({Right}).run(seconds(2)).at().x, 6) << offset;
    }
}

TEST(TanksGun, HoldingFireShootsSteadilyAndShellsNeverRunOut) {
    Range range{"1.."};
    range.hold({fire}).run(seconds(100)).hold({}).run(seconds(1));
    EXPECT_EQ(range.events("spark/wall"), 500);
}

TEST(TanksGun, ATapWhileReloadingIsNotLost) {
    Range range{"1.."};
    range.give({.pressed = {fire}}).run(3).give({.pressed = {fire}}).run(seconds(1));
    EXPECT_EQ(range.events("spark/wall"), 2);
}

TEST(TanksGun, FriendsNeitherHitNorBlockEachOther) {
    Range range{"1..2..."};
    range.hold({Right, fire}).run(seconds(2));
    EXPECT_EQ(range.at(), (Cell{6, 0}));
    EXPECT_EQ(range.lives(seat2), 4);
}

TEST(TanksLives, AnEnemyItsShellABaseAndAMineEachCostALife) {
    const std::map<std::string, Fate> cases{{"1....D", Fate::Rammed}, {"1....C", Fate::Rammed},
                                            {"1......G", Fate::Shot}, {"1....B", Fate::Base},
                                            {"1B", Fate::Base},       {"1....M", Fate::Mine}};
    for (const auto& [row, fate] : cases) {
        Range range{row};
        EXPECT_EQ(range.calm().lives(), 4);
        EXPECT_EQ(range.hold({Right}).runUntilWrecked(), fate) << row;
        EXPECT_EQ(range.all("player").at(0).pose, "death");
        range.run(tanks::wreckTicks);
        EXPECT_EQ(range.lives(), 3) << row;
        EXPECT_EQ(range.at(), (Cell{0, 0})) << row;
    }
}

TEST(TanksLives, ATankComesBackBrieflySafe) {
    Range range{"1....C"};
    range.runUntil([&] { return range.lives() == 3; });
    EXPECT_EQ(range.all("player").at(0).statuses.at(0).look, "safe");
    EXPECT_EQ(range.runUntil([&] { return !range.tank().isInPlay(); }), tanks::safeTicks);
}

TEST(TanksLives, TheLevelIsLostWhenNobodyHasALifeLeft) {
    Range range{"1.C#2"};
    range.runUntil([&] { return range.lives() == 0; });
    EXPECT_FALSE(range.seat().alive);
    EXPECT_EQ(range.seat().fate, "rammed");
    EXPECT_FALSE(range.run(seconds(1)).outcome().isOver());
    range.give({.quits = true}, seat2).run(1);
    EXPECT_EQ(range.outcome(), Outcome{Outcome::State::Lost});
    EXPECT_EQ(range.count("player"), 0);
}

TEST(TanksFuel, OnlyDrivingBurnsIt) {
    Range range = openGround();
    const int full = range.fuel();
    EXPECT_EQ(range.hold({fire, alt}).run(seconds(5)).fuel(), full);
    EXPECT_LT(range.hold({Up}).run(1).fuel(), full);
}

TEST(TanksFuel, ItLastsTwoMinutesWarnsWhenLowAndRunningDryCostsALife) {
    Range range = openGround();
    range.hold({Left}).run(seconds(96) - 1);
    EXPECT_EQ(range.events("warning/fuel"), 0);
    EXPECT_EQ(range.run(1).fuel(), tanksGame().info().stats.at(1).low);
    EXPECT_EQ(range.events("warning/fuel"), 1);
    EXPECT_EQ(range.runUntilWrecked(), Fate::Fuel);
    EXPECT_EQ(range.state().tick, seconds(120));
    EXPECT_EQ(range.events("warning/fuel"), 6);
    range.run(tanks::wreckTicks);
    EXPECT_EQ(range.lives(), 3);
    EXPECT_EQ(range.fuel(), tanksGame().info().stats.at(1).max);
}

TEST(TanksFuel, ACanFillsTheTankOnce) {
    Range range{"1...F."};
    range.tank().fuel = 100;
    range.hold({Right}).runUntil([&] { return range.count("fuel") == 0; });
    EXPECT_GT(range.fuel(), 990);
    EXPECT_EQ(range.run(seconds(1)).events("refuel/refuel"), 1);
}

TEST(TanksMines, AMinePullsInATankThatIsNearAndInTheOpen) {
    Range range{"1..M#2...", "#########", "3....M..."};
    EXPECT_EQ(range.runUntilWrecked(), Fate::Mine);
    EXPECT_EQ(range.count("mine"), 1);
    EXPECT_EQ(range.tank(seat2).position, centreOf({5, 0}));
    EXPECT_EQ(range.tank(seat3).position, centreOf({0, 2}));
}

TEST(TanksMines, ATankCanDriveOutOfThePullOfSeveral) {
    Range range{".......M", "......1M", ".......M"};
    EXPECT_EQ(range.hold({Left}).run(seconds(3)).at().x, 0);
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksMines, AShellSetsOneOffForNoScore) {
    Range range{"1.....M"};
    EXPECT_EQ(range.shoot().run(seconds(1)).count("mine"), 0);
    EXPECT_EQ(range.score(), 0);
}

} // namespace
} // namespace gridfire::test
