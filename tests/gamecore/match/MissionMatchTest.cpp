#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/Corridor.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

LocalFeed feedOfMissions(std::vector<Level> levels, int people = 1) {
    return LocalFeed(must(
        Match::create(arenaGame(), {.levels = std::move(levels), .seats = firstSeats(people), .rules = firstTo(3)})));
}

void passMissionTicks(Feed& feed, int count, const Input& input = {}) {
    Inputs inputs;
    inputs[seat1] = input;
    while (count-- > 0) {
        feed.advance(inputs);
    }
}

std::vector<std::string> missionWords(const std::vector<Phrase>& phrases) {
    std::vector<std::string> texts;
    std::ranges::transform(phrases, std::back_inserter(texts), [](const Phrase& each) { return textOf(each); });
    return texts;
}

Level battleBesideMissions() {
    return arenaLevel({"#######", "#1...2#", "#######"}, "Duel");
}

TEST(MissionMatch, TheLevelsChooseTheFormat) {
    const std::vector missions{corridorMission()};
    const std::vector<const MatchFormat*> offered = formatsFor(arenaGame(), missions);
    ASSERT_EQ(offered.size(), 1);
    EXPECT_TRUE(offered.front()->options(3).empty());
    EXPECT_THAT(formatsFor(arenaGame(), std::vector{battleBesideMissions()}),
                testing::Not(testing::Contains(offered.front())));

    const MatchTerms terms = feedOfMissions(missions).terms();
    EXPECT_FALSE(terms.hasRivals);
    EXPECT_EQ(terms.absence, MatchTerms::Absence::BotStandsIn);
    const MatchSetup battle{
        .levels = {battleBesideMissions()}, .seats = firstSeats(2), .rules = {offered.front()->id()}};
    EXPECT_TRUE(must(Match::create(arenaGame(), battle)).terms().hasRivals);
}

TEST(MissionMatch, AListOfBothKindsIsRefusedByName) {
    EXPECT_THAT(errorOf(Match::create(arenaGame(),
                                      {.levels = {battleBesideMissions(), corridorMission()}, .seats = firstSeats(2)})),
                HasSubstr(R"("Corridor" is a mission and "Duel" is a battle)"));
}

TEST(MissionMatch, ALossIsTriedAgainAtOnceAndAClearGoesOn) {
    LocalFeed feed = feedOfMissions({corridorMission("One"), corridorMission("Two")});
    playTry(feed, {});
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::RoundOver);
    feed.proceed();
    EXPECT_EQ(feed.level().name, "One");
    EXPECT_EQ(feed.status().attempt, 2);
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::Playing);

    playTry(feed, walkingEast);
    feed.proceed();
    EXPECT_EQ(feed.level().name, "Two");
    EXPECT_EQ(feed.status().attempt, 1);
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::Countdown);

    playTry(feed, {});
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::RoundOver);
    EXPECT_FALSE(feed.canSkip());
    feed.retry();
    playTry(feed, walkingEast);
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::MatchOver);
}

TEST(MissionMatch, OnlyALostLevelCanBeSkipped) {
    LocalFeed feed = feedOfMissions({corridorMission("One"), corridorMission("Two")});
    feed.skip();
    EXPECT_EQ(feed.level().name, "One");
    playTry(feed, {});
    feed.skip();
    EXPECT_EQ(feed.level().name, "Two");
}

TEST(MissionMatch, ABattlesRoundCanBeRestartedOnlyUntilItHasCounted) {
    LocalFeed feed = feedOfMissions({battleBesideMissions()}, 2);
    passMissionTicks(feed, usualCountdownTicks + 10);
    feed.retry();
    EXPECT_EQ(feed.scene().tick, 0);
    EXPECT_EQ(feed.status().phase, MatchStatus::Phase::Countdown);
    playTry(feed, {.quits = true});
    EXPECT_FALSE(feed.canRetry());
}

TEST(MissionMatch, FourShareOneStartAndAFifthSitsOutOfAPack) {
    EXPECT_EQ(feedOfMissions({corridorMission()}, 4).scene().seats.size(), 4);
    MatchSetup setup{.levels = {corridorMission()}, .seats = firstSeats(5)};
    EXPECT_THAT(errorOf(Match::create(arenaGame(), setup)), HasSubstr("a mission for up to 4"));
    setup.playthrough.emplace();
    LocalFeed feed(must(Match::create(arenaGame(), setup)));
    EXPECT_EQ(feed.status().lineup.sittingOut, SeatSet{seatNumbered(5)});
    playTry(feed, walkingEast);
    EXPECT_EQ(feed.status().outcome.winners, firstSeats(5));
}

TEST(MissionMatch, APartnerFillsAPartyThatIsTooSmallAndTheAbsentPlayOnlyIfNeeded) {
    MatchSetup setup{.levels = {corridorMission()}, .seats = firstSeats(1)};
    setup.levels.front().options["minPlayers"] = 2;
    setup.rules = rulesOn(arenaGame(), setup.levels.front());
    EXPECT_FALSE(checkWinnable(arenaGame(), setup));
    seatBotsUntilWinnable(arenaGame(), setup, Skill::Normal);
    EXPECT_EQ(setup.seats, firstSeats(2));

    setup.seat(3, 0);
    EXPECT_EQ(Seating(arenaGame(), setup).lineupOn(setup.levels.front(), {}, {seat2, seat3}).sittingOut.size(), 1);
}

TEST(MissionMatch, APlaytestGivesNoVerdictOnFairness) {
    const PlaytestSetup setup{.skills = {Skill::Easy, Skill::Easy}, .rounds = 2};
    EXPECT_EQ(fairnessOf(must(playtest(arenaGame(), corridorMission(), setup))), Fairness::Alone);
}

TEST(MissionMatch, SavesAndReplaysKeepUpWithRandomRetriesSkipsAndLatecomers) {
    for (Seed seed = 1; seed <= 6; ++seed) {
        const Home home;
        Random random(seed);
        LocalFeed feed = feedOfMissions({corridorMission("One"), corridorMission("Two"), corridorMission("Three")});
        passMissionTicks(feed, usualCountdownTicks + 1);
        for (int turn = 0; turn < 14; ++turn) {
            const std::array<std::function<void()>, 6> deeds{
                [&] { feed.retry(); },      [&] { feed.proceed(); },
                [&] { feed.skip(); },       [&] { playTry(feed, walkingEast); },
                [&] { playTry(feed, {}); }, [&] { passMissionTicks(feed, random.below(70), walkingEast); }};
            deeds[random.below(6)]();
            if (turn == 7) {
                feed.admit(seat2, "Late");
            }
        }
        must(saveMatch(home.path("save"), feed.match(), summaryOf(feed.match(), "Save", {}), catalog()));
        const Match loaded = must(loadMatch(home.path("save"), catalog()));
        EXPECT_EQ(loaded.status(), feed.status()) << seed;
        EXPECT_EQ(loaded.hash(), feed.match().hash()) << seed;
        must(saveReplay(home.path("replay"), feed.replay(), summaryOf(feed.match(), "Replay", {}), catalog()));
        EXPECT_EQ(errorOf(verifyReplay(must(loadReplay(home.path("replay"), catalog())), arenaGame())), "(no error)")
            << seed;
    }
}

TEST(MissionMatch, AReplayShowsEveryTry) {
    LocalFeed feed = feedOfMissions({corridorMission()});
    passMissionTicks(feed, usualCountdownTicks + 10);
    feed.retry();
    playTry(feed, walkingEast);
    const auto replay = must(ReplayFeed::open(feed.replay(), arenaGame()));
    playTry(*replay, {});
    EXPECT_EQ(replay->scene().tick, 10);
    replay->proceed();
    EXPECT_EQ(replay->status().attempt, 2);
    playTry(*replay, {});
    EXPECT_EQ(replay->scene(), feed.scene());
}

TEST(MissionModel, ABriefingHasTheGoalItsLimitsAndWhatTheStarsTake) {
    const Briefing briefing = Briefing::of(feedOfMissions({corridorMission()}));
    EXPECT_EQ(textOf(briefing.description), "Walk east.");
    EXPECT_EQ(textOf(briefing.goal), "Reach the exit.");
    EXPECT_THAT(missionWords(briefing.limits), ElementsAre("Time limit: 0:05"));
    EXPECT_THAT(missionWords(briefing.stars), ElementsAre("Clear it", "Within 0:03", "No gems to find"));
    EXPECT_EQ(Briefing::of(feedOfMissions({battleBesideMissions()}, 2)).goal, arenaGame().info().goal);
}

TEST(MissionModel, AResultSaysWhyEachStarWasEarnedOrNot) {
    Level level = corridorMission();
    level.objects.push_back({"gem", {4, 2}});
    LocalFeed feed = feedOfMissions({level});
    EXPECT_FALSE(MissionResult::of(feed));
    playTry(feed, walkingEast);
    const MissionResult result = MissionResult::of(feed).value();
    ASSERT_EQ(result.stars.size(), 3);
    EXPECT_THAT(textOf(result.summary), testing::MatchesRegex("0:0[0-2]\\.[0-9]"));
    EXPECT_TRUE(result.stars[1].isEarned);
    EXPECT_EQ(textOf(result.stars[1].reason), "Within the par of 0:03");
    EXPECT_FALSE(result.stars[2].isEarned);
    EXPECT_EQ(textOf(result.stars[2].reason), "Not every gem collected");
}

TEST(MissionModel, ALossSaysWhy) {
    LocalFeed feed = feedOfMissions({corridorMission()});
    playTry(feed, {});
    EXPECT_EQ(textOf(MissionResult::of(feed).value().summary), "The time ran out.");
    EXPECT_FALSE(HudModel::of(feed).mission.value().isWithinPar);
    feed.retry();
    playTry(feed, {.held = {Action::Primary}, .pressed = {Action::Primary}});
    EXPECT_EQ(textOf(MissionResult::of(feed).value().summary), "No life left: Own bomb");
}

TEST(MissionModel, TheOpeningOfTheExitIsNewsOnceAndChangesTheGoal) {
    Level level = corridorMission();
    level.options["goal"] = "gems";
    level.objects.push_back({"gem", {3, 1}});
    LocalFeed feed = feedOfMissions({level});
    EXPECT_FALSE(HudModel::of(feed).mission.value().isExitOpen);
    std::vector<Phrase> news;
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
        const Scene before = feed.scene();
        passMissionTicks(feed, 1, walkingEast);
        std::ranges::move(newsBetween(before, feed.scene(), arenaGame().info()), std::back_inserter(news));
    }
    EXPECT_THAT(missionWords(news), ElementsAre("The exit is open!"));
    EXPECT_EQ(textOf(HudModel::of(feed).mission.value().goal), "Reach the exit.");
}

TEST(MissionModel, TheHudCountsDownToAComebackAndNamesABoss) {
    Level level = arenaLevel({"#############", "#1..........#", "#...........#", "#...........#", "#############"});
    level.options = {{"goal", "monsters"}, {"lives", 2}};
    level.species.push_back(
        {"king", {{"name", "Old King"}, {"base", "walker"}, {"speed", 0}, {"health", 4}, {"boss", 1}}});
    level.objects.push_back({"king", {10, 2}});
    LocalFeed feed = feedOfMissions({level});
    passMissionTicks(feed, usualCountdownTicks);
    passMissionTicks(feed, 1, {.held = {Action::Primary}, .pressed = {Action::Primary}});
    passMissionTicks(feed, 160);
    const HudModel hud = HudModel::of(feed);
    EXPECT_EQ(hud.cards.front().secondsToComeback, 2);
    EXPECT_THAT(hud.bosses, ElementsAre(Boss{Phrase::literal("Old King"), 4, 4}));
    passMissionTicks(feed, 120);
    EXPECT_FALSE(HudModel::of(feed).cards.front().secondsToComeback);
}

TEST(MissionModel, OnlyTheTextsOfABuiltInLevelAreTranslated) {
    EXPECT_STREQ(textOfLevel(builtInLevel("Pillar Garden"), "Hello").context(), "Levels");
    EXPECT_EQ(textOfLevel(corridorMission(), "Hello").context(), nullptr);
}

} // namespace
} // namespace gridfire::test
