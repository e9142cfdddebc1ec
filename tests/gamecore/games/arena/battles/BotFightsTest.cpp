#include "gamecore/match/playtest/Playtest.h"
#include "tests/gamecore/games/arena/battles/BotBattle.h"

namespace gridfire::test {
namespace {

const Rows fightYard{"1.......2", ".#.#.#.#.", ".........", ".#.#.#.#.", ".........", ".#.#.#.#.", "3.......4"};
const Rows duelYard{"1......", ".#.#.#.", ".......", ".#.#.#.", "......2"};

Level withItemOn(Level level, Cell cell, const std::string& item) {
    level.objects.push_back({"pickup", cell, {{"item", item}}});
    return level;
}

/// Where seat 1 is in each tick.
std::vector<Point> trackOf(BotBattle& game, int ticks) {
    std::vector<Point> track;
    for (; ticks > 0; --ticks) {
        track.push_back(game.run(1).player().position);
    }
    return track;
}

class BotFights : public testing::TestWithParam<Skill> {};

TEST_P(BotFights, ABotNeverBlastsATeammateWhoStandsStill) {
    const Level level = arenaLevel({"1.+.+.+#3", ".2+.+.+##", "..+...+##", "+++++++##"});
    for (Seed seed = 1; seed <= 4; ++seed) {
        BotBattle game(level, {GetParam()}, seed, {1, 1, 2});
        EXPECT_TRUE(game.run(1800).player(seat2).isAlive()) << seed;
        EXPECT_GT(game.player().record.boxes, 0) << seed;
    }
}

TEST_P(BotFights, ABotDoesNotHuntATeammate) {
    BotBattle game(arenaLevel({"1....#3", ".#.#.##", "##2####"}), {GetParam()}, 1, {1, 1, 2});
    EXPECT_TRUE(game.run(1200).player(seat2).isAlive());
}

TEST_P(BotFights, WithoutFriendlyFireABotWalksThroughItsTeammatesBlasts) {
    const auto takesItem = [](int friendlyFire) {
        const Level level = withOptions(arenaLevel({"1......#2#3", "###.#######"}), {{"friendlyFire", friendlyFire}});
        BotBattle game(withItemOn(level, {6, 0}, "kick"), {GetParam()}, 1, {1, 1, 2});
        for (int tick = 0; tick < 300; ++tick) {
            if (!game.state().tiles[{3, 1}].hasBomb) {
                arena::addBomb(game.state(), {3, 1}, seat2, 1, game.state().tick + 12);
            }
            game.run(1);
        }
        return game.player().isAlive() && game.player().canKick;
    };
    EXPECT_TRUE(takesItem(0));
    EXPECT_FALSE(takesItem(1));
}

TEST_P(BotFights, ABotDoesNotHideBehindABoxFromAPiercingBlast) {
    BotBattle game(withOptions(arenaLevel({"2#.+1#", "####.#"}), {{"startBombs", 0}}), {GetParam()});
    game.threaten({2, 0}).state().bombs.back().pierces = true;
    EXPECT_TRUE(game.run(170).player().isAlive());
}

TEST_P(BotFights, ABotKeepsClearOfWhereABombWillTurnOrExplode) {
    for (const std::string bump : {"right", "explode"}) {
        const Level level = withOptions(arenaLevel({"2#.........#", "##########.#", "##########1.", "##########.#"}),
                                        {{"startBombs", 0}, {"slideHitsWall", bump}});
        BotBattle game(level, {GetParam()});
        arena::sendSliding(game.threaten({2, 0}, 3).state().bombs.back(), East, seat2);
        EXPECT_TRUE(game.run(200).player().isAlive()) << bump;
    }
}

TEST_P(BotFights, ABotStepsOffACellBeforeAWallComes) {
    Level level = withOptions(arenaLevel({"..1#2"}), {{"startBombs", 0}});
    level.objects.push_back({"timedWall", {2, 0}, {{"comeSeconds", 4}}});
    level.objects.push_back({"timedWall", {1, 0}, {{"comeSeconds", 4}}});
    BotBattle game(level, {GetParam()});
    EXPECT_TRUE(game.run(300).player().isAlive());
    EXPECT_EQ(game.player().cell(), (Cell{0, 0}));
}

TEST_P(BotFights, ABotBurnsPoisonThatIsInItsWay) {
    const Level level = withItemOn(withItemOn(arenaLevel({"1.......", ".#######"}), {3, 0}, "poison"), {7, 0}, "kick");
    BotBattle game(level, {GetParam()});
    EXPECT_TRUE(game.run(1200).player().isAlive());
    EXPECT_TRUE(game.player().canKick);
}

TEST_P(BotFights, ABotTakesAWarpAndPushesABlock) {
    Level level = withItemOn(withOptions(arenaLevel({"1.#....", "####.##"}), {{"startBombs", 0}}), {4, 1}, "kick");
    level.objects.push_back({"warp", {1, 0}, {{"pair", 1}}});
    level.objects.push_back({"warp", {3, 0}, {{"pair", 1}}});
    level.objects.push_back({"block", {4, 0}});
    EXPECT_TRUE(BotBattle(level, {GetParam()}).run(300).player().canKick);
}

TEST_P(BotFights, ABotPlaysAlikeWithItsKeysReversed) {
    BotBattle plain(arenaLevel(duelYard), {GetParam(), GetParam()});
    BotBattle cursed(withOptions(arenaLevel(duelYard), {{"lastingCurse", "reversed"}}), {GetParam(), GetParam()});
    EXPECT_EQ(trackOf(plain, 600), trackOf(cursed, 600));
    EXPECT_GT(cursed.player().record.bombsPut, 0);
}

TEST_P(BotFights, APartnerWalksWithReversedKeysAndRoundPoison) {
    Level level = withItemOn(arenaLevel({"1....", ".###.", "....."}), {2, 0}, "poison");
    level.options["goal"] = "gems";
    level.objects.push_back({"gem", {4, 0}});
    for (const Item curse : {Item::Reversed, Item::Hasty}) {
        BotBattle game(level, {GetParam()});
        game.state().bots = {seat1};
        game.player().lastingCurse = curse;
        EXPECT_EQ(game.run(400).state().outcome.state, Outcome::State::Won) << arena::nameOf(curse);
    }
}

TEST_P(BotFights, ABotDoesNotKnowWhereACloakedRivalIs) {
    const auto trackWithRivalOn = [](Cell cell) {
        BotBattle game(withKit(duelYard, {{"cloak", 1}}), {GetParam()});
        game.player(seat2).position = centreOf(cell);
        game.player(seat2).cloakedUntil = 300;
        return trackOf(game, 290);
    };
    EXPECT_EQ(trackWithRivalOn({6, 0}), trackWithRivalOn({0, 4}));
}

TEST_P(BotFights, ABotDoesNotKnowTheOrderOfTheLastCells) {
    const Level level = withOptions(arenaLevel({"1..#2", "...##", "...##"}), {{"shrinkSeconds", 8}, {"startBombs", 0}});
    BotBattle usual(level, {GetParam()});
    BotBattle other(level, {GetParam()});
    auto plan = std::make_shared<arena::Plan>(*other.state().plan);
    ASSERT_GT(plan->wallChanges.size(), 4U);
    std::swap(plan->wallChanges.front().cell, plan->wallChanges.back().cell);
    other.state().plan = plan;
    const int ticks = plan->wallChanges.front().warnsAt;
    EXPECT_EQ(trackOf(usual, ticks), trackOf(other, ticks));
}

TEST_P(BotFights, BotsWithoutBombsSeldomShareTheRingsLastCell) {
    for (const std::string shape : {"rings", "spiral"}) {
        const Level level = withOptions(arenaLevel({"1...2", ".....", ".....", ".....", "3...4"}),
                                        {{"shrinkSeconds", 3}, {"startBombs", 0}, {"ringShape", shape}});
        EXPECT_LE(must(playtest(arenaGame(), level, {std::vector(4, GetParam()), 30, 1})).draws, 6) << shape;
    }
}

TEST_P(BotFights, BotsFinishWithoutARingWhateverTheirKit) {
    for (const Properties& options : std::vector<Properties>{{},
                                                             {{"fuseTicks", 64}},
                                                             {{"fuseTicks", 256}},
                                                             {{"startRange", 30}},
                                                             {{"lastingCurse", "hasty"}},
                                                             {{"lastingCurse", "slow"}}}) {
        BotBattle game(withOptions(arenaLevel(duelYard), options), {GetParam(), GetParam()});
        EXPECT_TRUE(game.run(300 * ticksPerSecond).state().outcome.isOver()) << testing::PrintToString(options);
    }
}

TEST_P(BotFights, ABotPutsNoBombInADeadEndHoweverLongItsFuse) {
    BotBattle game(withOptions(arenaLevel({"1.+2"}), {{"fuseTicks", 600}}), {GetParam()});
    EXPECT_EQ(game.run(900).player().record.bombsPut, 0);
}

TEST_P(BotFights, ABotWithNoBombsKicksAKegAtItsRival) {
    Level level = withKit({"1........2", ".#########"}, {{"kick", 1}}, {{"startBombs", 0}});
    level.objects.push_back({"keg", {3, 0}, {{"range", 2}, {"fuseTicks", 170}}});
    BotBattle game(level, {GetParam()});
    EXPECT_EQ(game.run(240).player(seat2).record.felledBy, seat1);
    EXPECT_TRUE(game.player().isAlive());
}

INSTANTIATE_TEST_SUITE_P(Skills, BotFights, testing::ValuesIn(allSkills),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

TEST(NormalBotFights, ABotLeavesTheLineOfAKegWithAFuse) {
    Level level = withOptions(arenaLevel({"1...#2", ".#####"}), {{"startBombs", 0}});
    level.objects.push_back({"keg", {3, 0}, {{"range", 4}, {"fuseTicks", 100}}});
    BotBattle game(level, {Skill::Normal});
    EXPECT_TRUE(game.run(160).player().isAlive());
    EXPECT_TRUE(game.state().bombs.empty());
}

TEST(HardBotFights, ABotShutsTheMouthOfADeadEndAtOnce) {
    BotBattle game(arenaLevel({"1....", ".#.#.", "##2##"}), {Skill::Hard});
    EXPECT_EQ(game.run(240).player(seat2).record.felledBy, seat1);
}

TEST(HardBotFights, ABotKeepsOutOfADeadEndThatARivalCouldShut) {
    BotBattle game(withItemOn(arenaLevel({"..1.2", ".#.#.", "##.##", "##.##"}), {2, 3}, "kick"), {Skill::Hard});
    game.player().bombCount = 0;
    game.player(seat2).range = 4;
    EXPECT_FALSE(game.run(600).player().canKick);
}

TEST(HardBotFights, ABotCrossesFireWhileItIsSafeAfterAHit) {
    BotBattle game(withItemOn(arenaLevel({"1....#2", "##.####"}), {4, 0}, "kick"), {Skill::Hard});
    game.player().invincibleUntil = arena::safeAfterHitTicks;
    arena::addBomb(game.state(), {2, 1}, seat2, 1, 20);
    EXPECT_TRUE(game.run(64).player().canKick);
}

TEST(HardBotFights, ABotLeavesAWingBeforeTheRingCutsItOff) {
    const Level level = withOptions(
        arenaLevel({"#####################", "#.....#####.........#", "#.....#####.........#", "#..1................#",
                    "#.....#####.........#", "#.....#####....2....#", "###########.........#", "###########.........#",
                    "###########.........#", "#####################"}),
        {{"shrinkSeconds", 15}, {"startBombs", 0}});
    BotBattle game(level, {Skill::Hard});
    game.player(seat2).cloakedUntil = arena::never;
    EXPECT_GT(game.run(16 * ticksPerSecond).player().cell().x, 10);
}

TEST(HardBotFights, TeamsOfBotsSeldomFellTheirOwn) {
    int ofRivals = 0;
    int ofTeammates = 0;
    for (Seed seed = 1; seed <= 6; ++seed) {
        BotBattle game(withOptions(arenaLevel(fightYard), {{"startBombs", 3}, {"shrinkSeconds", 30}}),
                       std::vector(4, Skill::Hard), seed, {1, 2, 2, 1});
        for (const arena::Player& player : game.run(120 * ticksPerSecond).state().players) {
            ofRivals += player.record.knockOuts;
            ofTeammates += player.record.teamKnockOuts;
        }
    }
    EXPECT_GT(ofRivals, 4 * ofTeammates);
}

/// Plays so many rounds on every built-in battle level, with these bots or as many of them as it seats.
PlaytestResult playEveryLevel(const std::vector<Skill>& skills, int rounds) {
    PlaytestResult sum;
    sum.seats.resize(1);
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        const auto seats = std::min<std::size_t>(skills.size(), arenaGame().seatsOn(level));
        PlaytestResult result = must(playtest(
            arenaGame(), level, {{skills.begin(), skills.begin() + static_cast<std::ptrdiff_t>(seats)}, rounds, 1, 2}));
        sum.rounds += result.rounds;
        sum.draws += result.draws;
        sum.seats[0].wins += result.seats[0].wins;
        sum.seats[0].deaths["ownBomb"] += result.seats[0].deaths["ownBomb"];
    }
    return sum;
}

// These take few rounds, so their limits leave room for chance. scripts/bench checks the targets themselves.
TEST(BotTargets, FourHardBotsSeldomDraw) {
    const PlaytestResult result = playEveryLevel(std::vector(4, Skill::Hard), 1);
    EXPECT_LE(5 * result.draws, result.rounds);
}

TEST(BotTargets, ANormalBotSeldomDiesByItsOwnBomb) {
    PlaytestResult result = playEveryLevel(std::vector(4, Skill::Normal), 5);
    EXPECT_LE(10 * result.seats[0].deaths["ownBomb"], result.rounds);
}

TEST(BotTargets, AHardBotMostlyBeatsThreeNormalOnes) {
    const PlaytestResult result = playEveryLevel({Skill::Hard, Skill::Normal, Skill::Normal, Skill::Normal}, 2);
    EXPECT_GE(2 * result.seats[0].wins, result.rounds);
}

} // namespace
} // namespace gridfire::test
