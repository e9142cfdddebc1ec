#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/playtest/Playtest.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/matches/Script.h"
#include "tests/support/Support.h"
#include "tests/support/ToyFormat.h"
#include "tests/support/ToyGame.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using Phase = MatchStatus::Phase;
using testing::HasSubstr;

MatchSetup duel(int winsNeeded) {
    return {.levels = {arenaLevel({"1#2"})}, .seats = firstSeats(2), .rules = firstTo(winsNeeded), .seed = 1};
}

/// These seats blow themselves up.
void playRound(Feed& feed, SeatSet losers) {
    feed.proceed();
    Inputs inputs;
    for (const Seat seat : losers) {
        inputs[seat].pressed = {Action::Primary};
    }
    while (!feed.status().isRoundOver()) {
        feed.advance(inputs);
    }
}

TEST(Match, NothingMovesDuringTheThreeSecondsBeforeARound) {
    Match match = must(Match::create(arenaGame(), duel(1)));
    for (int tick = 0; tick < 180; ++tick) {
        EXPECT_EQ(match.status().phase, Phase::Countdown);
        EXPECT_FALSE(match.step({}));
    }
    EXPECT_TRUE(match.step({}));
}

TEST(Match, GoesToTheChosenNumberOfWinsAndADrawScoresForNobody) {
    LocalFeed feed(must(Match::create(arenaGame(), duel(2))));
    for (const SeatSet losers : {SeatSet{seat1}, firstSeats(2), SeatSet{seat2}}) {
        playRound(feed, losers);
        EXPECT_EQ(feed.status().phase, Phase::RoundOver);
    }
    playRound(feed, {seat1});
    feed.proceed();
    EXPECT_EQ(feed.status().phase, Phase::MatchOver);
    EXPECT_EQ(feed.status().round, 4);
    EXPECT_EQ(feed.status().wins[seat1], 1);
    EXPECT_EQ(feed.status().wins[seat2], 2);
}

LocalFeed streakOn(std::vector<Level> levels, Properties options) {
    MatchSetup setup{.levels = std::move(levels), .seats = firstSeats(2), .rules = {toyFormat, std::move(options)}};
    return LocalFeed(must(Match::create(*catalogWithToyFormat().find("arena"), std::move(setup))));
}

TEST(MatchFormat, ChoosesTheLevelsAndKeepsTheStandingsAlsoInAReplay) {
    const Home home;
    const Catalog& games = catalogWithToyFormat();
    LocalFeed feed =
        streakOn({arenaLevel({"1#2"}, "a"), arenaLevel({"1#2"}, "b")}, {{"length", 2}, {"order", "backwards"}});
    std::string played;
    for (const Seat loser : {seat2, seat1, seat2, seat2}) {
        EXPECT_NE(feed.status().phase, Phase::MatchOver);
        playRound(feed, {loser});
        played += feed.level().name;
    }
    EXPECT_EQ(played, "baba");
    EXPECT_EQ(feed.status().phase, Phase::MatchOver);
    EXPECT_EQ(feed.status().wins[seat2], 0);

    must(saveReplay(home.path("a"), feed.replay(), summaryOf(feed.match(), "a", {}), games));
    const auto replay = must(ReplayFeed::open(must(loadReplay(home.path("a"), games)), feed.game()));
    replay->seek(replay->lastPosition());
    EXPECT_EQ(replay->status(), feed.status());
    EXPECT_THAT(errorOf(loadReplay(home.path("a"), catalog())), testing::HasSubstr("Arena has no mode \"streak\""));
}

TEST(MatchFormat, RestartingARoundBringsBackTheStandingsBeforeItAlsoAfterALoad) {
    LocalFeed feed = streakOn({arenaLevel({"1#2"})}, {});
    playRound(feed, {seat2});
    playRound(feed, {seat1});
    Match loaded = must(Match::create(feed.game(), feed.setup()));
    must(restoreSnapshot(loaded, takeSnapshot(feed.match())));
    loaded.restartRound();
    EXPECT_EQ(loaded.status().wins[seat1], 1);
    EXPECT_EQ(loaded.status().wins[seat2], 0);
}

TEST(MatchFormat, AValueThatItsOptionCannotTakeIsRefused) {
    for (const Value& wins : {Value(0), Value(100), Value("three")}) {
        MatchSetup setup = duel(1);
        setup.rules.options["wins"] = wins;
        EXPECT_THAT(errorOf(Match::create(arenaGame(), setup)), testing::HasSubstr("\"Wins needed\" has a value"));
    }
}

TEST(MatchFormat, AReplayOfEachLevelOnceKnowsOfTheLevelsThatItLeavesOut) {
    MatchSetup setup = duel(1);
    setup.levels.resize(3, setup.levels.front());
    setup.rules = {"through"};
    LocalFeed feed(must(Match::create(arenaGame(), setup)));
    playRound(feed, {seat1});
    EXPECT_EQ(feed.replay().setup.levels.size(), 1);
    EXPECT_EQ(feed.replay().setup.terms(arenaGame().info()).lastRound, 3);
}

std::string orderOfLevels(bool shuffled) {
    MatchSetup setup = duel(1);
    setup.levels = {arenaLevel({"1#2"}, "a"), arenaLevel({"1#2"}, "b"), arenaLevel({"1#2"}, "c"),
                    arenaLevel({"1#2"}, "d")};
    setup.rules.options["shuffle"] = shuffled ? 1 : 0;
    LocalFeed feed(must(Match::create(arenaGame(), setup)));
    std::string order;
    while (order.size() < 8) {
        playRound(feed, firstSeats(2));
        order += feed.level().name;
    }
    return order;
}

TEST(Match, LevelsComeInTurnOrShuffledSoThatEachComesOnceBeforeAnyAgain) {
    EXPECT_EQ(orderOfLevels(false), "abcdabcd");
    const std::string shuffled = orderOfLevels(true);
    EXPECT_NE(shuffled, "abcdabcd");
    EXPECT_TRUE(std::ranges::is_permutation(shuffled.substr(0, 4), std::string("abcd")) &&
                std::ranges::is_permutation(shuffled.substr(4), std::string("abcd")));
}

TEST(Match, EachRoundIsDealtAnew) {
    MatchSetup setup = duel(3);
    setup.levels = {arenaLevel({"1#2#????????????????????????"})};
    LocalFeed feed(must(Match::create(arenaGame(), setup)));
    const Grid<char> first = feed.scene().terrain;
    playRound(feed, {seat1});
    feed.proceed();
    EXPECT_NE(feed.scene().terrain, first);
}

TEST(Match, SaysWhyItCannotStart) {
    MatchSetup setup = duel(1);
    setup.seat(3, 0);
    EXPECT_EQ(errorOf(Match::create(arenaGame(), setup)), "3 players are too many: \"Test\" has starts for 2");
    setup.seat(8, 16);
    EXPECT_EQ(errorOf(Match::create(arenaGame(), setup)), "Arena is for 1 to 8 players");
    setup = {.levels = {toyLevel()}};
    setup.seat(1, 1);
    EXPECT_EQ(errorOf(Match::create(toyGame(), setup)), "Coins has no bots");
}

TEST(Script, InATurnBasedGameAnActionIsAMoveAndAnIllegalOneIsAnError) {
    Match match = must(Match::create(toyGame(), {.levels = {toyLevel()}, .seats = firstSeats(2)}));
    Script script = must(Script::read("0 1 E\n2 2 s\n", toyGame().info(), firstSeats(2)));
    EXPECT_TRUE(match.step(must(script.inputsAt(0, match))));
    EXPECT_FALSE(match.step(must(script.inputsAt(1, match))));
    EXPECT_THAT(stateReport(2, match), HasSubstr(R"({"seat": 1, "alive": true, "at": [2, 1])"));
    EXPECT_EQ(errorOf(script.inputsAt(2, match)),
              "line 2: \"s\" is an illegal move for seat 2 at tick 2: the rules do not allow it");
}

Replay recordedDuel() {
    LocalFeed feed(must(Match::create(arenaGame(), duel(1))));
    playRound(feed, {seat1});
    return feed.replay();
}

TEST(Replay, AChangedInputHashOrOutcomeFailsTheVerification) {
    const std::vector<std::function<void(RecordedRound&)>> forgeries{
        [](RecordedRound& round) { round.inputs[2] = 0; }, [](RecordedRound& round) { ++round.hashes[2]; },
        [](RecordedRound& round) { round.hashes.pop_back(); }, [](RecordedRound& round) { ++round.seed; },
        [](RecordedRound& round) { round.outcome.winners = {seat1}; }};
    for (const auto& forge : forgeries) {
        Replay replay = recordedDuel();
        forge(replay.rounds.front());
        EXPECT_THAT(errorOf(verifyReplay(replay, arenaGame())), HasSubstr("round 1 does not follow from its inputs"));
    }
}

TEST(Replay, OneFromOtherRulesCanBeWatchedButNotVerified) {
    Replay replay = recordedDuel();
    ++replay.rulesVersion;
    EXPECT_THAT(errorOf(verifyReplay(replay, arenaGame())), HasSubstr("it can be watched, but not verified"));
    EXPECT_EQ(must(ReplayFeed::open(replay, arenaGame()))->lastPosition(), 301);
}

TEST(Replay, DamagedScenesAreRefusedOrShownWithoutHarm) {
    const Replay sound = recordedDuel();
    int refused = 0;
    for (int seed = 0; seed < 500; ++seed) {
        Random random(seed);
        Replay replay = sound;
        std::string& scenes = replay.rounds.front().scenes;
        scenes[random.below(static_cast<int>(scenes.size()))] = static_cast<char>(random.below(256));
        if (const auto feed = ReplayFeed::open(replay, arenaGame())) {
            (*feed)->seek(random.below(300));
        } else {
            ++refused;
        }
    }
    EXPECT_GT(refused, 250);
}

TEST(SceneStream, EvenMotionCostsNoMoreThanStandingStill) {
    const auto bytesFor = [](int unitsPerTick) {
        SceneEncoder encoder;
        std::string bytes;
        for (int tick = 0; tick < 100; ++tick) {
            bytes.clear();
            encoder.append(
                {.tick = tick, .terrain = Grid<char>({9, 9}), .entities = {{.position = {tick * unitsPerTick, 0}}}},
                bytes);
        }
        return bytes.size();
    };
    EXPECT_EQ(bytesFor(15), bytesFor(0));
    EXPECT_EQ(bytesFor(15), 3);
}

TEST(Playtest, ItsResultDependsOnTheSeedAndNotOnTheThreads) {
    const auto run = [](Seed seed, int threads) {
        return must(
            playtest(arenaGame(), builtInLevel("Pillar Garden"), {{Skill::Easy, Skill::Normal}, 9, seed, threads}));
    };
    EXPECT_EQ(run(1, 1), run(1, 4));
    EXPECT_NE(run(1, 1), run(2, 1));
}

TEST(Playtest, ARoundStillRunningAfterTenMinutesIsADraw) {
    const PlaytestResult result = must(playtest(arenaGame(), arenaLevel({"1#2"}), {{Skill::Easy, Skill::Easy}, 2}));
    EXPECT_EQ(result.draws, 2);
    EXPECT_EQ(result.ticks, 2 * 36'000);
}

} // namespace
} // namespace gridfire::test
