#include "gamecore/games/AllGames.h"
#include "tests/net/support/Party.h"
#include "tests/support/SquadsLevels.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace terminal;
using testing::HasSubstr;
using testing::Not;

Level yard() {
    return squadsLevel({"#########", "#1b.....#", "#.......#", "#......2#", "#########"});
}

Level corridor(int length) {
    const std::string wall(length, '#');
    return arenaLevel(
        {wall, "#1" + std::string(length - 4, '.') + "2#", "#" + std::string(length - 2, '.') + "#", wall});
}

/// Ann has dropped a bomb at [2, 1], and stands at [7, 1].
void dropAndRun(Desk& desk) {
    desk.run(5).press(key::right).run(1).press(U' ').run(70);
}

TEST(MatchPage, SixteenPlayersTheBoardTheStatusTheLegendAndTheKeysFit80By24) {
    Desk desk(builtInLevel("Container Yard"), {.seats = 16});
    const std::string text = desk.text();
    EXPECT_EQ(desk.display.canvas().size(), (Size{80, 24}));
    EXPECT_THAT(rowOf(desk.display.canvas(), 1), testing::StartsWith(std::string(60, '#') + ' '));
    EXPECT_THAT(rowOf(desk.display.canvas(), 20), testing::StartsWith(std::string(60, '#') + ' '));
    for (const net::Player& player : desk.lobby.players) {
        EXPECT_THAT(text, HasSubstr(player.name));
    }
    for (const char* part :
         {"moles", "Bombs 0  Capacity 1  Shields 3  Skill 0", "YOU Your player", "(o) Unlit bomb", "Lit bomb",
          "*** Blast", "[?] Mystery", "Spawn point", "### Wall", "Arrows Move", "S Stop", "Space Bomb", "Q Quit"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
}

TEST(MatchPage, TheStatusTellsTheRadiusOfEachBombThatIsCarried) {
    Desk desk(squadsLevel({"1CMb#2"}));
    EXPECT_THAT(desk.run(5).text(), Not(HasSubstr("Radius")));
    EXPECT_THAT(desk.press(key::right).run(120).text(), HasSubstr("Skill 0  Radius 7  then 1"));
}

TEST(MatchPage, ARunShowsItsSeed) {
    Desk desk(levelFor(*catalog().find("expedition")), {.mode = "party", .seed = 4711});
    EXPECT_THAT(desk.text(), HasSubstr("Seed 4711"));
    EXPECT_THAT(Desk(yard()).text(), Not(HasSubstr("Seed")));
}

TEST(MatchPage, TheOwnPlayerLooksLikeNoOther) {
    Desk desk(yard());
    EXPECT_EQ(desk.at({1, 1}), "YOU");
    EXPECT_EQ(desk.at({7, 3}), "<2>");
}

TEST(MatchPage, AStepShowsInTheTickThatMakesItAndChangesTwoCells) {
    for (const Size screen : {Size{80, 24}, Size{200, 60}}) {
        Desk desk(yard(), {.screen = screen});
        desk.run(60).changes();
        desk.press(key::down).run(1);
        EXPECT_EQ(desk.at({1, 2}), "YOU");
        EXPECT_EQ(desk.changes(), 2 * columnsPerCell);
        EXPECT_EQ(desk.run(5).changes(), 0);
    }
}

TEST(MatchPage, ADirectionHoldsUntilTheStopKeyInSquadsAndInArena) {
    for (const Level& level : {squadsLevel({"1...............", "...............2"}), corridor(16)}) {
        Desk desk(level);
        const auto column = [&] { return desk.feed.scene().seats.front().cell().x; };
        desk.press(key::right).run(70);
        EXPECT_GE(column(), 4);
        desk.press(key::right).press(U'S').run(2);
        const int stoppedAt = column();
        desk.run(60);
        EXPECT_EQ(column(), stoppedAt);
    }
}

TEST(MatchPage, ItCountsDownAndADirectionFromThenCounts) {
    Desk desk(yard(), {.countdownTicks = 180});
    EXPECT_THAT(desk.text(), HasSubstr("Get ready: 3"));
    EXPECT_THAT(desk.press(key::down).run(125).text(), HasSubstr("Get ready: 1"));
    EXPECT_THAT(desk.run(90).text(), Not(HasSubstr("Get ready")));
    EXPECT_EQ(desk.at({1, 3}), "YOU");
}

TEST(MatchPage, AFuseBurnsEvenWhileNoSceneComes) {
    Desk desk(yard());
    dropAndRun(desk);
    std::set<std::string> frames;
    for (int frame = 0; frame < 4; ++frame) {
        frames.insert(desk.wait(desk.nextWake().value()).at({2, 1}));
    }
    EXPECT_GE(frames.size(), 2U);
    EXPECT_THAT(frames, testing::Each(testing::StartsWith("O")));
}

TEST(MatchPage, NothingWakesItWhileAllIsStillOrPausedOrOver) {
    Desk desk(yard());
    EXPECT_EQ(desk.run(60).nextWake(), std::nullopt);
    dropAndRun(desk);
    EXPECT_NE(desk.nextWake(), std::nullopt);
    desk.lobby.isPaused = true;
    desk.showLobby();
    EXPECT_EQ(desk.nextWake(), std::nullopt);
    EXPECT_THAT(desk.text(), HasSubstr("Paused by the host"));
    desk.lobby.isPaused = false;
    desk.showLobby();
    EXPECT_EQ(desk.run(1, {.quits = true}).wait(200).nextWake(), std::nullopt);
}

TEST(MatchPage, ItTellsWhoIsOutAndWhoHasWon) {
    Desk desk(yard());
    const std::string text = desk.run(2, {.quits = true}).text();
    EXPECT_THAT(text, testing::ContainsRegex("xBob +Quit"));
    EXPECT_THAT(text, testing::ContainsRegex("foxes +0/1"));
    EXPECT_THAT(text, HasSubstr("Team owls wins the match"));
    EXPECT_THAT(text, HasSubstr("You have won!"));
}

TEST(MatchPage, ALargerLevelScrollsWithThePlayerAndFitsALargerScreen) {
    Desk desk(corridor(50));
    EXPECT_THAT(desk.text(), HasSubstr(">>"));
    desk.press(key::right);
    while (desk.feed.scene().seats.front().cell().x < 46) {
        ASSERT_THAT(rowOf(desk.run(1).display.canvas(), 3).substr(0, 54), HasSubstr("YOU"));
    }
    EXPECT_THAT(desk.text(), Not(HasSubstr(">>")));
    desk.display.resize({200, 60});
    EXPECT_THAT(desk.text(), HasSubstr(std::string(150, '#')));
}

TEST(MatchPage, TheLegendListsWhatIsOnTheBoard) {
    EXPECT_THAT(Desk(corridor(9)).text(), Not(HasSubstr("Hunter")));
    EXPECT_THAT(Desk(arenaLevel({"1.#..", "..#H.", "2.#~."})).text(), AllOf(HasSubstr("{H} Hunter"), HasSubstr("Ice")));
}

TEST(MatchPage, ANewRoundLetsGoOfTheDirection) {
    Desk desk(corridor(16), {.winsNeeded = 2});
    desk.press(key::right).run(5).run(200, {.quits = true});
    EXPECT_THAT(desk.text(), HasSubstr("Ann wins the round"));
    desk.feed.proceed();
    desk.display.match()->takeIn(true, desk.now);
    EXPECT_THAT(desk.run(60).text(), HasSubstr("Round 2"));
    EXPECT_EQ(desk.at({1, 1}), "YOU");
}

TEST(MatchPage, DrawingOnlyTheChangesGivesWhatDrawingAllWould) {
    const std::u32string keys{key::up, key::right, key::down, key::left, U' ', U' ', U'x', U'c', U's'};
    for (const Game* game : allGames().games()) {
        const Level level = builtInLevelsOf(*game).front();
        Desk desk(level, {.seats = game->seatsOn(level),
                          .charset = Charset::Unicode,
                          .hasBots = game->info().pacing == Pacing::RealTime});
        Random random(7);
        for (int look = 0; look < 40; ++look) {
            for (int press = 0; press < 6; ++press) {
                desk.press(keys[random.below(static_cast<int>(keys.size()))]).run(4);
            }
            const Canvas kept = desk.display.canvas();
            desk.display.resize(usualScreen);
            ASSERT_EQ(desk.text(), textOn(kept));
            ASSERT_TRUE(std::ranges::all_of(
                cellsOf(kept.size()), [&](Cell place) { return kept.at(place) == desk.display.canvas().at(place); }));
        }
    }
}

TEST(MatchPage, EveryPageKeepsWithinAnyScreenAndAlwaysTellsHowToQuit) {
    Random random(3);
    for (const Game* game : allGames().games()) {
        const Level level = builtInLevelsOf(*game).back();
        for (const bool isLobby : {true, false}) {
            Desk desk(level, {.seats = game->seatsOn(level), .staysInLobby = isLobby});
            for (int trial = 0; trial < 40; ++trial) {
                const Size screen{1 + random.below(130), 1 + random.below(45)};
                desk.display.resize(screen);
                const std::string text = desk.press(U'?').text();
                EXPECT_LE(desk.display.canvas().size().width, screen.width);
                EXPECT_LE(desk.display.canvas().size().height, screen.height);
                EXPECT_TRUE(text.contains("Q ") || screen.width < 30 || screen.height < 3) << text;
            }
        }
    }
}

} // namespace
} // namespace gridfire::test
