#include "gamecore/match/playtest/Fairness.h"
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
    EXPECT_EQ(fairnessOf(must(playtest(arenaGame(), level, setup))), Fairness::Undecided);
    setup.roundsWanted = roundsForVerdict;
    EXPECT_EQ(fairnessOf(must(playtest(arenaGame(), level, setup))), Fairness::Fair);
}

TEST(Playtest, AStartThatIsShutInWithAHunterIsNamedAndItsDeathsArePlaced) {
    const Level level = arenaLevel({"....#..", ".2..#5H", "....#.."});
    const PlaytestResult result =
        must(playtest(arenaGame(), level, {.skills = {Normal, Normal}, .rounds = 40, .rotates = true}));
    EXPECT_THAT(textOf(describeFairness(result, level, arenaGame().info().schema)),
                testing::ContainsRegex("is unfair: start 2 won [0-9]+ times, and start 5 only"));
    int inThePen = 0;
    for (const auto& [death, tally] : result.deaths) {
        inThePen += death.cell.x > 4 ? tally.count : 0;
    }
    EXPECT_GT(inThePen, 30);
    EXPECT_LE(result.secondsAtPercentile(10), result.ticks / result.rounds / ticksPerSecond);
    EXPECT_EQ(result.secondsAtPercentile(100), result.roundsBySeconds.rbegin()->first);
}

TEST(Playtest, StopsWhenAskedWithTheRoundsThatAreDone) {
    const PlaytestSetup setup{.skills = {Easy, Easy}, .rounds = 1'000'000, .goesOn = [](int done) { return done < 3; }};
    EXPECT_EQ(must(playtest(arenaGame(), builtInLevel("Pillar Garden"), setup)).rounds, 3);
}

TEST(Playtest, PlayingOnGivesWhatSoManyRoundsWouldHaveGivenAtOnce) {
    const Level level = builtInLevel("Pillar Garden");
    const PlaytestSetup inSteps{
        .skills = {Easy, Easy}, .rounds = 2, .threads = 2, .roundsWanted = [](const PlaytestResult& sofar) {
            return std::min(sofar.rounds + 3, 9);
        }};
    EXPECT_EQ(must(playtest(arenaGame(), level, inSteps)), must(playtest(arenaGame(), level, {{Easy, Easy}, 9})));
}

/// The verdicts of many playtests that go on until they are sure, on a level whose starts win with these weights.
std::map<Fairness, int> verdictsOn(const std::vector<int>& weights, int trials) {
    Random random(1);
    std::vector<int> winners;
    for (std::size_t start = 0; start < weights.size(); ++start) {
        winners.insert(winners.end(), weights[start], static_cast<int>(start));
    }
    std::map<Fairness, int> verdicts;
    for (int trial = 0; trial < trials; ++trial) {
        PlaytestResult result = withWins(std::vector(weights.size(), 0));
        for (int wanted = 400; wanted > result.rounds; wanted = roundsForVerdict(result)) {
            for (; result.rounds < wanted; ++result.rounds) {
                ++result.seats[winners[random.below(static_cast<int>(winners.size()))]].wins;
            }
        }
        ++verdicts[fairnessOf(result)];
    }
    return verdicts;
}

TEST(Fairness, AStartThatWinsHalfAgainAsOftenIsFoundOutAndEvenStartsAreCleared) {
    for (const std::vector<int>& weights : {std::vector{3, 2}, {6, 5, 5, 4}, {6, 5, 5, 5, 5, 5, 5, 4}}) {
        EXPECT_EQ(verdictsOn(weights, 500)[Fairness::Unfair], 500) << weights.size();
        EXPECT_GE(verdictsOn(std::vector(weights.size(), 1), 500)[Fairness::Fair], 480) << weights.size();
    }
}

TEST(Fairness, ALevelOfDrawsIsNotPlayedOnAndNoLevelIsForEver) {
    PlaytestResult draws = withWins({1, 2});
    EXPECT_EQ(roundsForVerdict(draws), 400);
    draws.rounds = 400;
    EXPECT_EQ(roundsForVerdict(draws), 400);
    PlaytestResult close = withWins({30, 20});
    close.rounds = 30'000;
    EXPECT_EQ(roundsForVerdict(close), 30'000);
}

TEST(Fairness, ChiSquaredIsNotRoundedDownPastItsLimit) {
    // They are 7.40 and 7.88, and the limit is 7.815.
    EXPECT_EQ(fairnessOf(withWins({63, 37, 54, 46})), Fairness::Undecided);
    EXPECT_EQ(fairnessOf(withWins({64, 36, 51, 49})), Fairness::Doubtful);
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
    EXPECT_EQ(fairnessOf(withWins({30, 20})), Fairness::Undecided);
    EXPECT_EQ(fairnessOf(withWins({90, 60})), Fairness::Doubtful);
    EXPECT_EQ(fairnessOf(withWins({300, 200})), Fairness::Unfair);
    EXPECT_EQ(fairnessOf(withWins({300})), Fairness::Alone);
}

TEST(Fairness, FairMeansThatAnEdgeThatMattersIsRuledOut) {
    EXPECT_EQ(fairnessOf(withWins({100, 100, 100, 100})), Fairness::Undecided);
    EXPECT_EQ(fairnessOf(withWins({11'000, 10'000})), Fairness::Fair);
    EXPECT_THAT(textOf(describeFairness(withWins({200, 200}), arenaLevel({"12"}), arenaGame().info().schema)),
                testing::HasSubstr("400 rounds show that no start wins 25% more often than another"));
}

TEST(PlayingThrough, EndsWithTheLastLevelAlsoAfterASaveAndTheMostWinsTakeIt) {
    const Home home;
    MatchSetup setup{.levels = {arenaLevel({"1#2W"}, "a"), arenaLevel({"2#1W"}, "b"), arenaLevel({"W1#2W"}, "c")},
                     .rules = {"through"},
                     .countdownTicks = 0};
    setup.seat(2, 0);
    Match match = must(Match::create(arenaGame(), setup));
    std::string played;
    while (match.status().phase != MatchStatus::Phase::MatchOver) {
        EXPECT_TRUE(match.terms().format->champions(match.terms(), match.status()).empty());
        match.startNextRound();
        played += match.level().name;
        must(saveMatch(home.path("a.gfsave"), match, summaryOf(match, "a", {}), catalog()));
        match = must(loadMatch(home.path("a.gfsave"), catalog()));
        while (match.step({})) {
        }
    }
    EXPECT_EQ(played, "abc");
    EXPECT_EQ(match.terms().format->champions(match.terms(), match.status()), (SeatSet{seat1, seat2}));
}

} // namespace
} // namespace gridfire::test
