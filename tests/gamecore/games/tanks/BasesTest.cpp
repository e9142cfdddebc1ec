#include "gamecore/codec/Snapshot.h"
#include "gamecore/model/parts/Radar.h"
#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

/// The enemies that bases make are taken away, so that they catch no shell.
void shootAtArmour(Range& range, int shots) {
    for (int tick = 0; tick < (shots * tanks::reloadTicks) + 30; ++tick) {
        range.hold(tick < shots * tanks::reloadTicks ? ActionSet{fire} : ActionSet()).run(1);
        range.state().enemies.clear();
    }
}

/// What a base that nobody can reach has made after a minute.
std::map<std::string, int> broodOf(const char* version, int difficulty) {
    Range range(hall({14, 9}, {{{0, 0}, '1'}, {{7, 4}, 'B'}}), {{"version", version}, {"difficulty", difficulty}});
    std::map<std::string, int> brood;
    for (const tanks::Enemy& enemy : range.run(seconds(60)).state().enemies) {
        ++brood[nameOf(enemy.species)];
    }
    return brood;
}

TEST(TanksBases, ArmourTakesTheFreeCellsRoundTheCore) {
    EXPECT_EQ((Range{"1....", "..B..", "....."}.count("armour")), 8);
    EXPECT_EQ((Range{".1#..", ".FB..", ".M..."}.count("armour")), 4);
    EXPECT_EQ((Range{"1.B.B."}.count("armour")), 3);
}

TEST(TanksBases, ShellsChipTheArmourAwayAndThenHitTheCore) {
    Range range{"1....B"};
    for (const char* strength : {"3", "2", "1"}) {
        EXPECT_EQ(range.all("armour").at(0).pose, strength);
        shootAtArmour(range, 2);
    }
    EXPECT_EQ(range.count("armour"), 0);
    EXPECT_EQ(range.events("spark/armour"), 6);
    EXPECT_EQ(range.count("base"), 1);
    shootAtArmour(range, 1);
    EXPECT_EQ(range.count("base"), 0);
}

TEST(TanksBases, ArmourSlowlyHeals) {
    Range range{"1....B"};
    shootAtArmour(range, 6);
    EXPECT_EQ(range.calm().run(seconds(2)).count("armour"), 0);
    EXPECT_EQ(range.run(seconds(1)).all("armour").at(0).pose, "1");
    EXPECT_EQ(range.run(seconds(8)).all("armour").at(0).pose, "3");
    shootAtArmour(range, 6);
    EXPECT_EQ(range.count("base"), 1);
}

TEST(TanksBases, ArmourDoesNotGrowOverATank) {
    Range range{"1....B"};
    shootAtArmour(range, 6);
    range.calm().tank().position = centreOf({4, 0});
    EXPECT_EQ(range.run(seconds(10)).count("armour"), 0);
}

TEST(TanksBases, ABaseKeepsMakingEnemiesUpToACap) {
    Range range(hall({14, 9}, {{{0, 0}, '1'}, {{7, 4}, 'B'}}));
    EXPECT_EQ(range.run(seconds(90)).state().enemies.size(), 4);
    EXPECT_EQ(range.events("hatch/hatch"), 4);
    range.state().enemies.pop_back();
    EXPECT_EQ(range.run(seconds(30)).events("hatch/hatch"), 5);
}

TEST(TanksBases, DestroyingOneRefuelsEverybodyAndEndsItsBrood) {
    Range range{"1....B#2", "########", "B#######"};
    range.tank().fuel = range.tank(seat2).fuel = 50;
    shootAtArmour(range, 7);
    EXPECT_EQ(range.fuel(), 1000);
    EXPECT_EQ(range.fuel(seat2), 1000);
    EXPECT_THAT(range.run(seconds(20)).state().enemies, IsEmpty());
    EXPECT_THAT(range.scene().stats, ElementsAre(Stat{"bases", 1}));
    EXPECT_FALSE(range.outcome().isOver());
}

TEST(TanksBases, WithEveryBaseGoneAllSeatsWinThoughEnemiesLive) {
    Range range{"1....B#2#G#3"};
    range.give({.quits = true}, seat3).hold({fire}).runUntil([&] { return range.outcome().isOver(); });
    EXPECT_EQ(range.outcome(), (Outcome{Outcome::State::Won, firstSeats(3)}));
    EXPECT_GE(range.count("gunner"), 1);
}

TEST(TanksScore, AnEnemyScoresTheDifficultyAndABaseAHundredTimesThat) {
    for (const int difficulty : {1, 4, 9}) {
        Range range(Rows{"1...C....B#2"}, {{"difficulty", difficulty}});
        EXPECT_EQ(range.calm().shoot().run(20).score(), difficulty);
        shootAtArmour(range, 8);
        EXPECT_EQ(range.score(), 101 * difficulty);
        EXPECT_EQ(range.score(seat2), 0);
    }
}

TEST(TanksScore, ThePanelHasLivesFuelScoreMissilesAndARadar) {
    EXPECT_THAT(Range{"1."}.seat().stats,
                ElementsAre(Stat{"lives", 4}, Stat{"fuel", 1000}, Stat{"score", 0}, Stat{"missiles", 2}));
    EXPECT_GT(tanksGame().info().parts.get<part::Radar>().cells, 10);
}

TEST(TanksVersions, ClassicBasesMakeChasersFromDifficultyThreeAndTheOthersFromTheStart) {
    using testing::Key;
    EXPECT_THAT(broodOf("classic", 2), ElementsAre(Key("drone"), Key("gunner")));
    for (const auto& brood : {broodOf("classic", 3), broodOf("modern", 1), broodOf("swarm", 1)}) {
        EXPECT_THAT(brood, ElementsAre(Key("chaser"), Key("drone"), Key("gunner")));
    }
}

TEST(TanksVersions, WhatALevelPlacesAlwaysAppears) {
    Level level = tanksLevel({"1.....F.M.C.B..."}, {{"version", "classic"}});
    level.monsters = {{"chaser", 2}, {"gunner", 1}};
    const Range range(level);
    EXPECT_EQ(range.count("fuel"), 1);
    EXPECT_EQ(range.count("mine"), 1);
    EXPECT_EQ(range.count("chaser"), 3);
    EXPECT_EQ(range.count("gunner"), 1);
}

TEST(TanksCampaign, AClearedMazeIsFollowedByARestAndAHarderOne) {
    Range range(Rows{"1....B#2#G"}, {{"mazes", 2}, {"difficulty", 3}, {"version", "modern"}});
    range.tank().lives = 2;
    range.give({.quits = true}, seat2);
    shootAtArmour(range, 7);
    EXPECT_EQ(range.events("cleared/cleared"), 1);
    EXPECT_FALSE(range.outcome().isOver());
    EXPECT_EQ(range.scene().terrain.height(), 1);
    range.run(tanks::restTicks);
    EXPECT_THAT(range.scene().stats, ElementsAre(Stat{"bases", 6}, Stat{"maze", 2}));
    EXPECT_EQ(range.scene().terrain.size(), tanks::usualSize);
    EXPECT_EQ(range.state().challenge.difficulty, 4);
    EXPECT_GT(range.count("mine"), 0);
    EXPECT_EQ(range.lives(), 2);
    EXPECT_EQ(range.score(), 300);
    EXPECT_FALSE(range.seat(seat2).alive);
    range.state().maze.bases.clear();
    EXPECT_EQ(range.run(1).outcome().state, Outcome::State::Won);
}

TEST(TanksCampaign, AFriendWhoIsOutComesBackInTheNextMazeWithOneLife) {
    Range range(Rows{"1....B#2"}, {{"mazes", 2}});
    range.state().tankOf(seat2).lives = 0;
    range.state().tankOf(seat2).fate = tanks::Fate::Shot;
    range.state().maze.bases.clear();
    range.run(tanks::restTicks + 1);
    EXPECT_EQ(range.state().tankOf(seat2).lives, 1);
    EXPECT_TRUE(range.state().tankOf(seat2).isInPlay());
}

TEST(TanksBases, APlateIsNoShelterForAnEnemyThatStandsOnIt) {
    Range range(Rows{"1...GB"});
    range.state().maze.blocks[{4, 0}] = tanks::Block::Armour;
    range.hold({tanks::fireAction}).run(30);
    EXPECT_EQ(range.score(), 1);
}

TEST(TanksCampaign, EachMazeIsNewAndTheDifficultyStopsAtNine) {
    Range range(Rows{"1....B"}, {{"mazes", 5}, {"difficulty", 7}});
    for (const int difficulty : {8, 9, 9}) {
        const Grid<char> before = range.scene().terrain;
        range.state().maze.bases.clear();
        EXPECT_NE(range.run(tanks::restTicks + 1).scene().terrain, before);
        EXPECT_EQ(range.state().challenge.difficulty, difficulty);
    }
}

TEST(TanksCampaign, ASaveWithItsBotRestoresInAnyMazeAndBetweenThem) {
    const Level level = tanksLevel({"1....B"}, {{"mazes", 3}, {"version", "swarm"}});
    struct Play {
        explicit Play(const Level& level)
            : round({level, {seat1}, 5}), bot(tanksGame().bots()->makeBot(round, seat1, Skill::Hard, 6)) {}

        void run(int ticks) {
            for (Inputs inputs; ticks > 0; --ticks) {
                inputs[seat1] = bot->decide();
                round.step(inputs);
            }
        }

        tanks::Round round;
        std::unique_ptr<Bot> bot;
    };
    Play unbroken(level);
    int rests = 0;
    while (!unbroken.round.outcome().isOver() && unbroken.round.state().tick < seconds(600)) {
        Play restored(level);
        must(restoreSnapshot(restored.round, takeSnapshot(unbroken.round)));
        must(restoreSnapshot(*restored.bot, takeSnapshot(*unbroken.bot)));
        ASSERT_EQ(restored.round.scene({}), unbroken.round.scene({}));
        rests += unbroken.round.state().restLeft > 0 ? 1 : 0;
        unbroken.run(97);
        restored.run(97);
        ASSERT_EQ(hashOf(restored.round), hashOf(unbroken.round)) << unbroken.round.state().tick;
    }
    EXPECT_EQ(unbroken.round.state().mazeNumber, 3);
    EXPECT_GE(rests, 2);
}

} // namespace
} // namespace gridfire::test
