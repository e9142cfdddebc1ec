#include "gamecore/match/Fairness.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using enum Skill;

PlaytestResult withWins(const std::vector<int>& wins) {
    PlaytestResult result;
    for (const int count : wins) {
        result.seats.push_back({.start = {static_cast<int>(result.seats.size()), 0}, .wins = count});
        result.rounds += count;
    }
    return result;
}

TEST(Playtest, RotationGivesEachBotEachSeatOnceInEveryRun) {
    const PlaytestSetup setup{.skills = {Easy, Normal, Hard}, .seed = 9, .rotates = true};
    std::set<std::vector<Skill>> orders;
    for (int run = 0; run < 20; ++run) {
        std::set<std::pair<int, Skill>> seated;
        for (int round = (3 * run) + 1; round <= (3 * run) + 3; ++round) {
            const std::vector<Skill> skills = *orders.insert(skillsInRound(setup, round)).first;
            seated.insert({{0, skills[0]}, {1, skills[1]}, {2, skills[2]}});
        }
        EXPECT_EQ(seated.size(), 9);
    }
    EXPECT_EQ(orders.size(), 6);
}

TEST(Playtest, AStrongBotLooksLikeAnUnfairStartUnlessTheBotsRotate) {
    PlaytestSetup setup{.skills = {Hard, Easy, Easy, Easy}, .rounds = 80, .seed = 1, .threads = 2};
    const Level level = builtInLevel("Pillar Garden");
    EXPECT_EQ(fairnessOf(must(playtest(arenaGame(), level, setup))), Fairness::Unfair);
    setup.rotates = true;
    EXPECT_EQ(fairnessOf(must(playtest(arenaGame(), level, setup))), Fairness::Fair);
}

TEST(Playtest, AStartThatIsShutInWithAHunterIsNamedAndItsDeathsArePlaced) {
    const Level level = arenaLevel({"....#..", ".2..#5H", "....#.."});
    const PlaytestResult result =
        must(playtest(arenaGame(), level, {.skills = {Normal, Normal}, .rounds = 40, .rotates = true}));
    EXPECT_THAT(textOf(describeFairness(result, level, arenaGame().info().schema)),
                testing::ContainsRegex("is unfair: start 2 won [0-9]+ times, and start 5 only"));
    int inThePen = 0;
    for (const auto& [cell, deaths] : result.deathsByCell) {
        inThePen += cell.x > 4 ? deaths : 0;
    }
    EXPECT_GT(inThePen, 30);
    EXPECT_LE(result.secondsAtPercentile(10), result.ticks / result.rounds / ticksPerSecond);
    EXPECT_EQ(result.secondsAtPercentile(100), result.roundsBySeconds.rbegin()->first);
}

TEST(Playtest, StopsWhenAskedWithTheRoundsThatAreDone) {
    const PlaytestSetup setup{.skills = {Easy, Easy}, .rounds = 1'000'000, .goesOn = [](int done) { return done < 3; }};
    EXPECT_EQ(must(playtest(arenaGame(), builtInLevel("Pillar Garden"), setup)).rounds, 3);
}

TEST(Fairness, EvenChancesAreCalledUnfairAboutOneTimeInTwoHundredAndDoubtfulOneInTwenty) {
    Random random(1);
    for (const int starts : {2, 4, 8, 16}) {
        std::map<Fairness, int> verdicts;
        for (int trial = 0; trial < 4000; ++trial) {
            std::vector<int> wins(starts);
            for (int round = 0; round < 400; ++round) {
                ++wins[random.below(starts)];
            }
            ++verdicts[fairnessOf(withWins(wins))];
        }
        EXPECT_NEAR(verdicts[Fairness::Unfair], 20, 15) << starts;
        EXPECT_NEAR(verdicts[Fairness::Doubtful], 180, 50) << starts;
    }
}

TEST(Fairness, TheSameSharesAreChanceInFewRoundsAndUnfairInMany) {
    EXPECT_EQ(fairnessOf(withWins({9, 6})), Fairness::TooFewWins);
    EXPECT_EQ(fairnessOf(withWins({30, 20})), Fairness::Fair);
    EXPECT_EQ(fairnessOf(withWins({90, 60})), Fairness::Doubtful);
    EXPECT_EQ(fairnessOf(withWins({300, 200})), Fairness::Unfair);
    EXPECT_EQ(fairnessOf(withWins({300})), Fairness::Alone);
    EXPECT_THAT(textOf(describeFairness(withWins({50, 50}), arenaLevel({"12"}), arenaGame().info().schema)),
                testing::HasSubstr("under 10 wins in 100"));
}

TEST(PlayingThrough, EndsWithTheLastLevelAlsoAfterASaveAndTheMostWinsTakeIt) {
    const Home home;
    MatchSetup setup{.levels = {arenaLevel({"1#2W"}, "a"), arenaLevel({"2#1W"}, "b"), arenaLevel({"W1#2W"}, "c")},
                     .winsNeeded = 3,
                     .countdownTicks = 0,
                     .lastRound = 3};
    setup.seat(2, 0);
    Match match = must(Match::create(arenaGame(), setup));
    std::string played;
    while (match.status().phase != MatchStatus::Phase::MatchOver) {
        EXPECT_TRUE(championsOf(match.setup(), match.status()).empty());
        match.startNextRound();
        played += match.level().name;
        must(saveMatch(home.path("a.gfsave"), match, summaryOf(match, "a", {}), catalog()));
        match = must(loadMatch(home.path("a.gfsave"), catalog()));
        while (match.step({})) {
        }
    }
    EXPECT_EQ(played, "abc");
    EXPECT_EQ(championsOf(match.setup(), match.status()), (SeatSet{seat1, seat2}));
}

} // namespace
} // namespace gridfire::test
