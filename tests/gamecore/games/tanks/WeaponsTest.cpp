#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

Range& launch(Range& range) {
    return range.give({.pressed = {tanks::missileAction}}).run(1);
}

/// It neither moves nor fires for a minute.
tanks::Enemy& parked(tanks::Enemy& enemy, Heading hull = Heading::West) {
    enemy.wakesAt = seconds(60);
    enemy.face(hull);
    return enemy;
}

TEST(TanksMissiles, TheUseKeyFiresOneOfTwoAndThenNoMore) {
    Range range{"1" + std::string(40, '.')};
    EXPECT_EQ(launch(range).count("missile"), 1);
    EXPECT_EQ(range.stat("missiles"), 1);
    EXPECT_EQ(launch(range).count("missile"), 1) << "it must reload first";
    EXPECT_EQ(launch(range.run(tanks::relaunchTicks)).count("missile"), 2);
    EXPECT_EQ(launch(range.run(tanks::relaunchTicks)).count("missile"), 2);
    EXPECT_EQ(range.stat("missiles"), 0);
    EXPECT_EQ(range.run(tanks::missileTicks).events("blast/missile"), 2);
}

TEST(TanksMissiles, HoldingTheKeyFiresOnlyOneAndALevelSaysHowManyThereAre) {
    Range range(Rows{"1......"}, {{"missiles", 7}});
    EXPECT_EQ(range.hold({tanks::missileAction}).run(seconds(3)).stat("missiles"), 6);
}

TEST(TanksMissiles, OneHomesInOnAnEnemyThatNoShellWouldHit) {
    for (const Cell place : {Cell{8, 4}, Cell{9, 9}, Cell{5, 2}}) {
        Range range(hall({20, 13}, {{{2, 6}, '1'}, {place, 'G'}}));
        parked(range.state().enemies.front());
        EXPECT_EQ(range.shoot().run(seconds(2)).count("gunner"), 1);
        EXPECT_EQ(launch(range).run(seconds(2)).count("gunner"), 0) << place.x;
        EXPECT_EQ(range.score(), 1);
    }
}

TEST(TanksMissiles, OneIgnoresWhatIsBehindItOrBehindAWall) {
    Range range{"......G.......", //
                "##############", //
                "G..1..........", //
                ".............."};
    std::ranges::for_each(range.state().enemies, [](tanks::Enemy& enemy) { parked(enemy); });
    launch(range).run(50);
    EXPECT_EQ(range.all("missile").at(0).position.y, centreOf({3, 2}).y);
    EXPECT_EQ(range.run(seconds(3)).count("gunner"), 2);
}

TEST(TanksMissiles, TheFirstStripsThreePlatesOfABaseAndTheSecondDestroysIt) {
    Range range(hall({14, 7}, {{{2, 3}, '1'}, {{9, 3}, 'B'}}));
    EXPECT_EQ(launch(range.calm()).run(45).count("armour"), 5);
    EXPECT_EQ(range.count("base"), 1);
    EXPECT_EQ(launch(range).run(60).outcome().state, Outcome::State::Won);
}

TEST(TanksMissiles, ItsBurstBreaksThreeWallsAndHarmsNoPlayer) {
    Range range(Rows{"..+.", "1.+.", "2.+."}, {{"dropChance", 0}});
    range.tank().turret = range.tank().hull = Heading::East;
    EXPECT_EQ(launch(range).run(30).events("debris/burst"), 3);
    EXPECT_TRUE(range.tank().isInPlay() && range.tank(seat2).isInPlay());
}

TEST(TanksHeavies, OneTakesSixHitsFromTheFrontButTwoFromTheSideOrBehind) {
    for (const auto& [hull, hits] : {std::pair{Heading::West, 6}, {Heading::North, 2}, {Heading::East, 2}}) {
        Range range{"1....H."};
        parked(range.state().enemies.front(), hull);
        for (int shot = 1; shot < hits; ++shot) {
            range.shoot();
        }
        EXPECT_EQ(range.run(30).all("heavy").at(0).styling->health, 6 / hits);
        EXPECT_EQ(range.shoot().run(30).count("heavy"), 0);
        EXPECT_EQ(range.score(), 5);
    }
}

TEST(TanksHeavies, OneMissileIsEnough) {
    Range range{"1....H."};
    parked(range.state().enemies.front());
    EXPECT_EQ(launch(range).run(60).count("heavy"), 0);
}

TEST(TanksHeavies, OneFiresAFanOfThree) {
    Range range(hall({12, 9}, {{{2, 4}, '1'}, {{8, 4}, 'H'}}));
    range.runUntil([&] { return range.count("shell") > 0; });
    std::set<int> rows;
    for (const Entity& shell : range.run(20).all("shell")) {
        rows.insert(shell.position.y);
    }
    EXPECT_EQ(rows.size(), 3);
}

TEST(TanksTurrets, AnEnemysTurretTurnsToItsPreyWhileItsHullStays) {
    Range range(hall({12, 9}, {{{2, 4}, '1'}, {{8, 4}, 'G'}}));
    range.state().enemies.front().face(Heading::North);
    EXPECT_THAT(range.all("gunnerTurret"), IsEmpty());
    range.run(15);
    EXPECT_EQ(range.all("gunner").at(0).facing, Direction::North);
    EXPECT_EQ(range.all("gunner").at(0).pose, "hull");
    EXPECT_EQ(range.all("gunnerTurret").at(0).facing, Direction::West);
    EXPECT_EQ(range.all("gunnerTurret").at(0).pose, "aim");
}

TEST(TanksPickups, MissilesAndLivesAreAddedUpToTheirLimits) {
    Range range{"1lmmm.."};
    range.hold({Right}).runUntil([&] { return range.count("pickup") == 2; });
    EXPECT_EQ(range.lives(), 5);
    EXPECT_EQ(range.stat("missiles"), 5);
    EXPECT_EQ(range.run(seconds(1)).stat("missiles"), tanks::maxMissiles);
}

TEST(TanksPickups, TheSpreadFiresThreeWaysForTwentySeconds) {
    Range range(hall({20, 13}, {{{2, 6}, '1'}, {{3, 6}, 'w'}}));
    range.hold({Right}).run(10).hold({}).shoot();
    std::set<Heading> ways;
    for (const tanks::Shell& shell : range.state().shells) {
        ways.insert(shell.velocity.heading());
    }
    EXPECT_THAT(ways, ElementsAre(Heading::NorthEast, Heading::East, Heading::SouthEast));
    EXPECT_EQ(range.run(seconds(20)).shoot().count("shell"), 1);
}

TEST(TanksPickups, ARicochetHitsRoundACornerAndAPlainShellDoesNot) {
    for (const char pickup : {'r', '.'}) {
        Range range{"#########", //
                    ".........", //
                    ".........", //
                    std::string("1") + pickup + ".#.G..."};
        parked(range.state().enemies.front());
        range.hold({Right}).run(10).hold({});
        range.tank().position = centreOf({0, 3});
        range.tank().hull = range.tank().turret = Heading::NorthEast;
        EXPECT_EQ(range.shoot().run(seconds(2)).count("gunner"), pickup == 'r' ? 0 : 1);
    }
}

TEST(TanksPickups, ARicochetDoesNotBounceForEver) {
    Range range{"1r.."};
    range.hold({Right}).run(10).hold({}).shoot();
    EXPECT_EQ(range.run(30).count("shell"), 1);
    EXPECT_EQ(range.run(40).count("shell"), 0);
}

TEST(TanksPickups, AShieldLetsATankDriveIntoArmourForEightSeconds) {
    Range range{"1s...B"};
    range.calm().hold({Right}).run(seconds(8));
    EXPECT_TRUE(range.tank().isInPlay());
    EXPECT_EQ(range.runUntilWrecked(), tanks::Fate::Base);
}

TEST(TanksPickups, AWreckLosesItsSpecialGun) {
    Range range{"1w...B"};
    range.calm().hold({Right}).runUntilWrecked();
    range.hold({}).runUntil([&] { return range.tank().isInPlay(); });
    EXPECT_EQ(range.tank().gunAt(range.state().tick), tanks::Gun::Plain);
}

TEST(TanksPickups, ABaseLeavesOneUnlessTheLevelHasNoDrops) {
    for (const int chance : {15, 0}) {
        Range range(Rows{"1....B#B"}, {{"dropChance", chance}});
        range.calm().hold({fire}).runUntil([&] { return range.count("base") == 1; });
        EXPECT_EQ(range.count("pickup"), chance > 0 ? 1 : 0);
    }
}

TEST(TanksWalls, ABreakableWallStopsATankUntilTwoShellsHaveHitIt) {
    Range range(Rows{"1..+.."}, {{"dropChance", 0}});
    EXPECT_EQ(range.hold({Right}).run(60).at(), (Cell{2, 0}));
    EXPECT_EQ(range.hold({}).shoot().scene().terrain[(Cell{3, 0})], '%');
    EXPECT_EQ(range.shoot().scene().terrain[(Cell{3, 0})], '.');
    EXPECT_EQ(range.hold({Right}).run(60).at(), (Cell{5, 0}));
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksWalls, WhatLiesUnderOneIsNeitherSeenNorTakenUntilItFalls) {
    Level level = Range::withBase({"1.%."}, {{"dropChance", 100}});
    level.objects.push_back({"pickup", {2, 0}, {{"item", "life"}}});
    Range range(level);
    EXPECT_EQ(range.hold({Right}).run(40).count("pickup"), 0);
    EXPECT_EQ(std::ranges::count(tanksGame().preview(level).entities, "pickup", &Entity::look), 1);
    EXPECT_EQ(range.hold({}).shoot().all("pickup").at(0).pose, "life");
    EXPECT_EQ(range.count("pickup"), 1);
    EXPECT_EQ(range.hold({Right}).run(40).lives(), 5);
}

TEST(TanksWalls, TheyLeavePickupsAsOftenAsTheLevelSays) {
    for (const auto& [chance, least, most] : {std::tuple{0, 0, 0}, {30, 35, 85}, {100, 200, 200}}) {
        Range range(Rows{"1." + std::string(200, '%')}, {{"dropChance", chance}});
        range.hold({fire}).runUntil([&] { return range.events("debris/burst") == 200; }, seconds(90));
        EXPECT_THAT(range.count("pickup"), testing::AllOf(testing::Ge(least), testing::Le(most)));
    }
}

TEST(TanksWalls, EnemiesNeitherPassNorSeeThroughOne) {
    Range range{"G.+1.+.C"};
    EXPECT_TRUE(range.run(seconds(10)).tank().isInPlay());
    EXPECT_EQ(range.events("spark/wall"), 0);
    range.tank().hull = range.tank().turret = Heading::East;
    range.state().maze.terrain[{5, 0}] = '%';
    range.shoot();
    EXPECT_EQ(range.runUntilWrecked(), tanks::Fate::Rammed);
}

TEST(TanksWater, ItStopsTanksOfBothSidesButNoShell) {
    Range range{"1..__.C"};
    EXPECT_EQ(range.hold({Right}).run(seconds(5)).at(), (Cell{2, 0}));
    EXPECT_TRUE(range.tank().isInPlay());
    EXPECT_EQ(range.shoot().run(30).count("chaser"), 0);
    EXPECT_EQ(Range{"1..__.G"}.runUntilWrecked(), tanks::Fate::Shot);
}

TEST(TanksWater, ASkimmerHuntsAcrossIt) {
    EXPECT_EQ(Range{"1..___.S"}.runUntilWrecked(), tanks::Fate::Rammed);
}

TEST(TanksWater, WithPontoonsEveryTankOfThePartyCrossesIt) {
    Range range{"1p#...", "2.__.."};
    EXPECT_EQ(range.hold({Right}, seat2).run(60).at(seat2), (Cell{1, 1}));
    range.hold({Right}).runUntil([&] { return range.at(seat2).x == 3; });
    EXPECT_EQ(range.all("player").at(1).pose, "float");
    EXPECT_THAT(range.scene().stats, Contains(Stat{"pontoons", 1}));
}

TEST(TanksWater, ThePathToolGoesRoundWaterAndBreakableWalls) {
    const Level level = tanksLevel({"1_.", ".+.", "..."});
    EXPECT_EQ(tanksGame().navigator()->route(level, {0, 0}, {2, 0})->cost, 60);
    EXPECT_EQ(tanksGame().navigator()->route(level, {0, 0}, {1, 0}), std::nullopt);
}

} // namespace
} // namespace gridfire::test
