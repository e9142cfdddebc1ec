#include "gamecore/games/arena/bot/Forecast.h"
#include "gamecore/match/playtest/Playtest.h"
#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using enum Skill;

/// A round in which seat 1 is a bot, and the other seats do as `others` says.
struct BotRound {
    BotRound(const Level& level, Skill skill, Seed seed = 1)
        : round(arena::dealRound({level, firstSeats(arenaGame().seatsOn(level)), seed})),
          bot(arenaGame().bots()->makeBot(round, seat1, skill, seed)) {}

    BotRound& run(int ticks, Inputs others = {}) {
        for (; ticks > 0; --ticks) {
            others[seat1] = bot->decide();
            round.step(others);
        }
        return *this;
    }
    const arena::Player& player(Seat seat = seat1) const { return *round.state().playerAt(seat); }

    arena::Round round;
    std::unique_ptr<Bot> bot;
};

class ArenaBots : public testing::TestWithParam<Skill> {};

TEST_P(ArenaBots, PutNoBombThatTheyCannotGetAwayFrom) {
    BotRound game(arenaLevel({"1.+2"}), GetParam());
    EXPECT_EQ(game.run(1200).round.state().nextId, 0);
}

TEST_P(ArenaBots, OpenBoxesAndCollectWhatTheyHid) {
    const Level level = withOptions(arenaLevel({"1.+.+.+", ".#+#+#+", "+++++++"}),
                                    {{"dropChance", 100}, {"drops", Weights{{"range", 1}}}});
    BotRound game(level, GetParam());
    EXPECT_GE(game.run(2400).player().range, 8);
    EXPECT_TRUE(game.player().isAlive());
}

TEST_P(ArenaBots, WalkRoundACurse) {
    Level level = arenaLevel({"1....", ".###.", "....."});
    level.objects.push_back({"pickup", {2, 0}, {{"item", "curse"}}});
    level.objects.push_back({"pickup", {4, 0}, {{"item", "kick"}}});
    BotRound game(level, GetParam());
    EXPECT_TRUE(game.run(300).player().canKick);
    EXPECT_EQ(game.player().curse, Item::None);
}

TEST_P(ArenaBots, LeaveTheClosingRingInTime) {
    Level level = withOptions(blankLevel(arenaGame(), "Field", {11, 11}), {{"shrinkSeconds", 4}});
    level.objects = {{"start", {1, 1}, {{"seat", 1}}}};
    BotRound game(level, GetParam());
    EXPECT_EQ(game.run(240 + (2 * 180)).round.state().ring.closed, 3);
    EXPECT_TRUE(game.player().isAlive());
}

TEST_P(ArenaBots, DodgeAndKillAMonster) {
    int wins = 0;
    for (int seed = 0; seed < 20; ++seed) {
        BotRound game(arenaLevel({"1......", ".#.#.#.", ".......", ".#.#.#.", "......W"}), GetParam(), seed);
        wins += game.run(7200).round.outcome().winners.size();
    }
    EXPECT_GE(wins, 16);
}

TEST_P(ArenaBots, DoNotKnowWhatBoxesHide) {
    const Level level = builtInLevel("Pillar Garden");
    BotRound rich(withOptions(level, {{"dropChance", 100}}), GetParam());
    BotRound poor(withOptions(level, {{"dropChance", 0}}), GetParam());
    while (std::ranges::none_of(rich.round.scene({}).entities,
                                [](const Entity& entity) { return entity.look == "pickup"; })) {
        ASSERT_EQ(rich.run(1).player().position, poor.run(1).player().position);
    }
}

Level withPickup(Level level, Cell cell) {
    level.objects.push_back({"pickup", cell, {{"item", "kick"}}});
    return level;
}

TEST_P(ArenaBots, WalkRoundAPit) {
    EXPECT_TRUE(BotRound(withPickup(arenaLevel({"1o.", ".o.", "..."}), {2, 0}), GetParam()).run(200).player().canKick);
}

TEST_P(ArenaBots, TakeNoSlideThatEndsInAPitEvenPastAnItem) {
    BotRound game(withPickup(arenaLevel({"1~~~o", "##.##"}), {2, 0}), GetParam());
    EXPECT_EQ(game.run(600).player().cell(), (Cell{0, 0}));
}

TEST_P(ArenaBots, FindTheWayAcrossIceByWhatStopsTheirSlides) {
    const Level level = withPickup(arenaLevel({"1~~~#", "o~~~o", "o~~~.", "ooo#o"}), {4, 2});
    EXPECT_TRUE(BotRound(level, GetParam()).run(200).player().canKick);
}

TEST_P(ArenaBots, SteerRoundABendOfSteerableIceAndDoNotDriftOffIt) {
    const Level level = withPickup(arenaLevel({"1~~~o", "oo~oo", "oo~~o", "ooooo"}), {3, 2});
    Level icy = withOptions(level, {{"ice", "steerable"}});
    icy.terrain[{3, 2}] = '~';
    BotRound game(icy, GetParam());
    EXPECT_TRUE(game.run(1200).player().canKick);
    EXPECT_TRUE(game.player().isAlive());
}

TEST_P(ArenaBots, NeverFallIntoAPitFromSteerableIce) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Level level = withOptions(withClassicItems(randomArenaLevel(random)), {{"ice", "steerable"}});
        std::ranges::replace(level.terrain.values(), '.', '~');
        const std::vector skills(arenaGame().seatsOn(level), GetParam());
        for (const auto& seat : must(playtest(arenaGame(), level, {skills, 1, seed})).seats) {
            EXPECT_FALSE(seat.deaths.contains("pit")) << seed;
        }
    }
}

TEST_P(ArenaBots, GetOutOfTheWayOfABombThatArrowsBringRoundACorner) {
    Level level = arenaLevel({"2.v####", "##.####", "##.1.##", "####.##"});
    level.terrain[{0, 0}] = '>';
    Inputs bomb;
    bomb[seat2].pressed = {Action::Primary};
    EXPECT_TRUE(BotRound(level, GetParam()).run(1, bomb).run(190).player().isAlive());
}

TEST_P(ArenaBots, DodgeABombThatAMortarFiresAtThem) {
    Level level = arenaLevel({"2####1..", "#####.#.", "#####..."});
    level.terrain[{0, 0}] = 'M';
    Inputs bomb;
    bomb[seat2].pressed = {Action::Primary};
    for (int seed = 0; seed < 10; ++seed) {
        EXPECT_TRUE(BotRound(level, GetParam(), seed).run(1, bomb).run(190).player().isAlive()) << seed;
    }
}

TEST_P(ArenaBots, LeaveAWallThatIceCarriedThemIntoAsAGhost) {
    Level level = withPickup(arenaLevel({"#######", "1.~~#.#", "#######"}), {3, 1});
    level.objects.push_back({"pickup", {2, 1}, {{"item", "ghost"}}});
    BotRound game(level, GetParam());
    EXPECT_TRUE(game.run(600).player().canKick);
    EXPECT_TRUE(game.player().isAlive());
}

TEST_P(ArenaBots, OpenABoxFromAfarWithAnArrow) {
    BotRound game(arenaLevel({"1.>~~~~~+o"}), GetParam());
    EXPECT_EQ((game.run(600).round.state().tiles[{8, 0}].ground), arena::Ground::Floor);
    EXPECT_TRUE(game.player().isAlive());
}

TEST_P(ArenaBots, NeverFallIntoAPitOnRandomLevels) {
    for (Seed seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const Level level = randomArenaLevel(random);
        const std::vector skills(arenaGame().seatsOn(level), GetParam());
        for (const auto& seat : must(playtest(arenaGame(), level, {skills, 1, seed})).seats) {
            EXPECT_FALSE(seat.deaths.contains("pit")) << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Skills, ArenaBots, testing::ValuesIn(allSkills),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

TEST(ArenaForecast, FollowsAChainToItsEarlierMoment) {
    Board board{"1.2...", "##.###"};
    board.bomb().run(99).bomb(seat2);
    arena::Forecast forecast(board.state());
    for (const arena::Bomb& bomb : board.state().bombs) {
        forecast.addBomb({bomb.cell(), bomb.range, bomb.explodesAt - board.state().tick});
    }
    forecast.solve(arena::walkUnitsPerTick, 0);
    // The first bomb goes in 50 ticks, reaches the second 6 later, and that reaches [2, 1] after 3 more.
    EXPECT_TRUE(arena::holdsAt(forecast.deadly({2, 1}), 59 / arena::ticksPerSlot));
    EXPECT_FALSE(arena::holdsAt(forecast.deadly({2, 1}), 150 / arena::ticksPerSlot));
    EXPECT_FALSE(arena::holdsAt(forecast.survivable({2, 1}), 0));
    EXPECT_TRUE(arena::holdsAt(forecast.survivable({3, 0}), 0));
}

TEST(ArenaHardBot, TrapsAnOpponentInADeadEnd) {
    BotRound game(arenaLevel({"1....", ".#.#.", "##2##"}), Hard);
    EXPECT_EQ(game.run(700).player(seat2).fate, Fate::OtherBomb);
    EXPECT_TRUE(game.player().isAlive());
}

TEST(ArenaHardBot, BeatsThreeEasyOnesAndSeldomDiesByItsOwnBomb) {
    PlaytestResult result =
        must(playtest(arenaGame(), builtInLevel("Pillar Garden"), {{Hard, Easy, Easy, Easy}, 200, 1, 2}));
    EXPECT_GE(result.seats[0].wins, 140);
    EXPECT_LE(result.seats[0].deaths["ownBomb"], 10);
}

TEST(ArenaNormalBots, SeldomDrawAndNoSeatIsFavoured) {
    const PlaytestResult result =
        must(playtest(arenaGame(), builtInLevel("Pillar Garden"), {{Normal, Normal, Normal, Normal}, 400, 1, 2}));
    EXPECT_LE(result.draws, 100);
    const double expected = (result.rounds - result.draws) / 4.0;
    double chiSquare = 0;
    for (const auto& seat : result.seats) {
        chiSquare += (seat.wins - expected) * (seat.wins - expected) / expected;
    }
    EXPECT_LT(chiSquare, 11.34) << "the 1% point for three degrees of freedom";
}

TEST(ArenaNormalBots, DoNotShutEachOtherInOnASymmetricLevel) {
    const Level level = withOptions(arenaLevel({"1#+#+#", ".+#+#+", "......", ".#+#+#", "......", ".+#+#+", "2#+#+#"}),
                                    {{"shrinkSeconds", 60}});
    const PlaytestResult result = must(playtest(arenaGame(), level, {{Normal, Normal}, 40, 1}));
    EXPECT_LE(result.draws, 20);
}

TEST(ArenaNormalBots, PlayEveryBuiltInLevelToAWinnerMostOfTheTime) {
    for (const Level& level : builtInLevelsOf(arenaGame())) {
        const PlaytestResult result =
            must(playtest(arenaGame(), level, {std::vector(arenaGame().seatsOn(level), Normal), 20, 1, 2}));
        EXPECT_LE(result.draws, 10) << level.name;
        EXPECT_GT(result.ticks / result.rounds, 15 * ticksPerSecond) << level.name;
    }
}

} // namespace
} // namespace gridfire::test
