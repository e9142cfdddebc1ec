#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/battle/Scores.h"
#include "tests/gamecore/games/arena/battles/BotBattle.h"

namespace gridfire::test {
namespace {

const Rows trickYard{"1.......2", ".#.#.#.#.", ".........", ".#.#.#.#.", ".........", ".#.#.#.#.", "3.......4"};

class BotTricks : public testing::TestWithParam<Skill> {};

TEST_P(BotTricks, ABotThatIsShutInWithABombGetsOutByWhateverItHas) {
    const Rows deadEnd{"1.......#2", "##########", "..........", "##########"};
    EXPECT_FALSE(BotBattle(withKit(deadEnd, {}), {GetParam()}).threaten({1, 0}, 2).run(200).player().isAlive());
    for (const std::string item : {"punch", "toad", "hare", "pump", "teleport"}) {
        BotBattle game(withKit(deadEnd, {{item, 1}}, {{"startBombs", 0}}), {GetParam()});
        const Item mount = game.player().mount;
        EXPECT_TRUE(game.threaten({1, 0}, 2).run(200).player().isAlive()) << item;
        EXPECT_EQ(game.player().mount, mount) << item;
    }
}

TEST_P(BotTricks, AGhostEscapesThroughAWall) {
    BotBattle game(
        withKit({"#######", "#1.#.2#", "#######", "#.....#", "#######"}, {{"ghost", 1}}, {{"startBombs", 0}}),
        {GetParam()});
    EXPECT_TRUE(game.threaten({2, 1}).run(600).player().isAlive());
}

TEST_P(BotTricks, NoGhostOrHareTakesAShortCutIntoARoomThatItCannotLeave) {
    for (const std::string item : {"ghost", "hare"}) {
        const Rows rows{"##########", "#1...#.##2", "#....#####", "#....#####", "#....#####", "##########"};
        EXPECT_LT(BotBattle(withKit(rows, {{item, 1}}), {GetParam()}).run(600).player().cell().x, 5) << item;
    }
}

TEST_P(BotTricks, ABotThrowsABombOverAWallAtARival) {
    EXPECT_FALSE(BotBattle(withKit({"1#.2"}, {{"throw", 1}}), {GetParam()}).run(600).player(seat2).isAlive());
}

TEST_P(BotTricks, ABotLaysALineTowardsARival) {
    BotBattle game(withKit({"..1....2", ".#######"}, {{"line", 1}, {"bomb", 4}}), {GetParam()});
    int mostAtOnce = 0;
    for (int tick = 0; tick < 200; ++tick) {
        const int before = game.state().bombsOut(seat1);
        mostAtOnce = std::max(mostAtOnce, game.run(1).state().bombsOut(seat1) - before);
    }
    EXPECT_GT(mostAtOnce, 1);
}

TEST_P(BotTricks, ARamSmashesItsWayOutOfBoxes) {
    BotBattle game(withKit({"1++.2"}, {{"ram", 1}}, {{"startBombs", 0}}), {GetParam()});
    EXPECT_EQ(game.run(900).player().record.boxes, 2);
}

TEST_P(BotTricks, ABotHidesFromARivalWhoIsNear) {
    EXPECT_EQ(BotBattle(withKit({"1..2"}, {{"cloak", 1}}), {GetParam()}).run(120).count("cloak"), 1);
    EXPECT_EQ(BotBattle(withKit({"1#......2"}, {{"cloak", 1}}), {GetParam()}).run(120).count("cloak"), 0);
}

TEST(HardBotTricks, AnObstacleShieldsABotThatCannotGetAway) {
    BotBattle game(withKit({".1..#2"}, {{"obstacle", 1}}, {{"startBombs", 0}}), {Skill::Hard});
    EXPECT_TRUE(game.threaten({3, 0}).run(200).player().isAlive());
}

TEST_P(BotTricks, NoTrickIsTurnedOnATeammate) {
    BotBattle game(withKit({"1#.2#....#3"}, {{"throw", 1}, {"ram", 1}}), {GetParam()}, 1, {1, 1, 2});
    EXPECT_EQ(game.run(900).player().record.bombsPut, 0);
}

TEST_P(BotTricks, AFallenBotRidesToARivalAndTakesTheirPlace) {
    BotBattle game(withOptions(arenaLevel(trickYard), {{"revenge", 1}}), {GetParam()});
    arena::kill(game.state(), game.player(), {Fate::Poison});
    EXPECT_EQ(game.run(700).player().record.revenges, 1);
}

TEST_P(BotTricks, ABotFetchesTheCrownAndHuntsWhoeverWearsIt) {
    BotBattle game(withOptions(arenaLevel(trickYard), {{"mode", "crown"}}), {GetParam()});
    EXPECT_EQ(game.run(300).state().crown.wearer, seat1);
    game.state().crown.wearer = seat4;
    EXPECT_EQ(game.run(1200).state().crown.wearer, seat1);
}

TEST_P(BotTricks, ABotPaintsMostOfAFloor) {
    BotBattle game(withOptions(arenaLevel(trickYard), {{"mode", "paint"}}), {GetParam()});
    EXPECT_GT(arena::scoresOf(game.run(4000).state())[seat1], 40);
}

/// Whether a bot gets through the one gap in the wall between it and its rival.
bool getsThrough(Skill skill, const LevelObject& inTheGap, const std::optional<LevelObject>& atHome) {
    Level level = arenaLevel({"1....#...", ".#.#.#.#.", ".........", ".#.#.#.#.", ".....#..2"});
    level.objects.push_back(inTheGap);
    if (atHome) {
        level.objects.push_back(*atHome);
    }
    BotBattle game(level, {skill});
    while (game.state().tick < 1500 && game.player().isAlive() && game.player().cell().x <= 5) {
        game.run(1);
    }
    return game.player().cell().x > 5;
}

TEST_P(BotTricks, ABotWorksASwitchAPlateOrADoorToGetAtItsRival) {
    const LevelObject gate{"gate", {5, 2}, {{"channel", 1}}};
    EXPECT_FALSE(getsThrough(GetParam(), gate, std::nullopt));
    EXPECT_TRUE(getsThrough(GetParam(), gate, LevelObject{"switch", {0, 4}, {{"channel", 1}}}));
    EXPECT_TRUE(getsThrough(GetParam(), gate, LevelObject{"plate", {2, 4}, {{"channel", 1}}}));
    EXPECT_TRUE(getsThrough(GetParam(), {"door", {5, 2}}, LevelObject{"key", {0, 4}}));
}

INSTANTIATE_TEST_SUITE_P(Skills, BotTricks, testing::Values(Skill::Normal, Skill::Hard));

TEST(BotModes, AHardBotBeatsThreeEasyOnesInEveryTimedMode) {
    for (const std::string mode : {"deathmatch", "crown", "paint"}) {
        const Level level = withOptions(builtInLevel("Pillar Garden"), {{"mode", mode}});
        int wins = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            BotBattle game(level, {Skill::Hard, Skill::Easy, Skill::Easy, Skill::Easy}, seed);
            wins += game.run(7200).state().outcome.winners.contains(seat1) ? 1 : 0;
        }
        EXPECT_GE(wins, 5) << mode;
    }
}

TEST(BotModes, BotsWithEveryItemUseEachTrickInPlay) {
    const Level level = withOptions(builtInLevel("Pillar Garden"),
                                    {{"mode", "deathmatch"}, {"dropChance", 100}, {"drops", arena::partyDrops()}});
    std::map<std::string, int> uses;
    for (int seed = 1; seed <= 6; ++seed) {
        BotBattle game(level, {Skill::Hard, Skill::Hard, Skill::Normal, Skill::Normal}, seed);
        for (const char* pose : {"punch", "jump", "smash", "gulp", "cloak", "pump", "warp", "stop", "stun"}) {
            uses[pose] += game.run(7200).count(pose);
        }
    }
    EXPECT_THAT(uses, testing::Each(testing::Pair(testing::_, testing::Gt(0))));
}

} // namespace
} // namespace gridfire::test
