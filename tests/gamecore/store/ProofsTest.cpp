#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/clears/ClearViews.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/matches/Script.h"
#include "gamecore/store/proofs/Solving.h"
#include "tests/support/Computer.h"
#include "tests/support/ProvedMissions.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using ProofVerdict = Judgement::Verdict;

Judgement judged(const Level& level) {
    return judgeProof(arenaGame(), level);
}

std::string storyOfProof(const Level& level) {
    return textOf(describeJudgement(judged(level), level));
}

Match missionMatch(const Level& level, int people = 1, int bots = 0, Seed seed = 1) {
    MatchSetup setup{.levels = {level}, .rules = MatchRules::singleRound(), .seed = seed, .countdownTicks = 0};
    setup.seat(people, bots);
    return must(Match::create(arenaGame(), setup));
}

Inputs onlyFor(Seat seat, Input input) {
    Inputs inputs;
    inputs[seat] = input;
    return inputs;
}

void walkRightToTheEnd(Match& match, Seat seat = seat1) {
    for (int tick = 0; tick < 600 && !match.status().isRoundOver(); ++tick) {
        match.step(onlyFor(seat, {.held = {Action::Right}}));
    }
}

/// It is won by staying alive for six seconds, among boxes, ice and a monster, with lives to spare.
Level scuffleMission() {
    Level level = arenaLevel({"#########", "#1..+..2#", "#.#~#+#.#", "#..~~..W#", "#3+...+.#", "#########"});
    level.options = {{"goal", "survive"}, {"timeLimit", 6}, {"lives", 3}, {"startBombs", 3}, {"fuseTicks", 60}};
    return level;
}

/// Holds and presses have nothing to do with each other, as with taps, two devices on one seat, or a bot.
Inputs unrulyInputs(Random& random, Inputs inputs) {
    const auto some = [&](int oneIn) {
        ActionSet actions;
        for (int action = 0; action < actionCount; ++action) {
            actions = random.chance(1, oneIn) ? actions | ActionSet{static_cast<Action>(action)} : actions;
        }
        return actions;
    };
    for (const Seat seat : firstSeats(3)) {
        inputs[seat] = {.held = random.chance(1, 10) ? some(3) : inputs[seat].held, .pressed = some(12)};
    }
    return inputs;
}

/// Plays a proof as the command `simulate` does.
Match simulated(const Level& level, const Proof& proof, int ticks) {
    Match match = missionMatch(level, proof.players, 0, proof.seed);
    QByteArray text;
    for (const std::string& line : proof.script) {
        text += QByteArray::fromStdString(line + '\n');
    }
    Script script = must(Script::read(text, arenaGame().info(), match.setup().seats));
    for (int tick = 0; tick < ticks; ++tick) {
        match.step(must(script.inputsAt(tick, match)));
    }
    return match;
}

TEST(Proofs, AWinningProofGivesItsTimeStarsAndBombs) {
    const Level level = withProof(shortMission(), {"120 1 right bomb"});
    const Judgement judgement = judged(level);
    ASSERT_TRUE(judgement.wins());
    EXPECT_EQ(judgement.stars, 3);
    EXPECT_EQ(judgement.bombs, 1);
    EXPECT_FALSE(simulated(level, *level.proof, judgement.ticks - 1).status().isRoundOver());
    EXPECT_TRUE(simulated(level, *level.proof, judgement.ticks).status().isRoundOver());
    EXPECT_THAT(textOf(proofHeadline(judgement, level)), testing::StartsWith("Cleared by its author in 0:0"));
    EXPECT_THAT(storyOfProof(withProof(level, {"0 1 right"}, bySolver)), HasSubstr("cleared by the solver"));
}

TEST(Proofs, EachFailureNamesItsCause) {
    Level level = shortMission();
    EXPECT_EQ(storyOfProof(level), "it has no proof");
    EXPECT_THAT(storyOfProof(withProof(level, {"0 1 right", "5 1 jump"})), HasSubstr("line 2: the action \"jump\""));
    EXPECT_THAT(storyOfProof(withProof(level, {"0 2 right"})), HasSubstr("there is no seat 2"));
    EXPECT_THAT(storyOfProof(withProof(level, {"0 1 bomb"})), HasSubstr("nobody is left after 0:02"));
    EXPECT_THAT(storyOfProof(withProof(level, {"0 1 left"})), HasSubstr("ends without a win"));

    Level crowded = withProof(level);
    crowded.proof->players = 5;
    EXPECT_EQ(judged(crowded).verdict, ProofVerdict::WrongParty);
    EXPECT_THAT(storyOfProof(crowded), HasSubstr("too many"));

    level.options["timeLimit"] = 3;
    EXPECT_THAT(storyOfProof(withProof(level, {})), HasSubstr("the time runs out after 0:03"));
    std::erase_if(level.objects, [](const LevelObject& object) { return object.kind == "start"; });
    EXPECT_EQ(judged(withProof(level)).verdict, ProofVerdict::LevelHasErrors);
    EXPECT_EQ(textOf(proofHeadline(judged(withProof(level)), level)), "Not proved");
}

TEST(Proofs, LinesMayComeInAnyOrderWithCommentsAndAfterTheWin) {
    EXPECT_TRUE(judged(withProof(shortMission(), {"50000000 1 bomb", "9 1 RIGHT # go", "", "0 1 left"})).wins());
}

TEST(Proofs, AWinMayComeLongAfterTheLastLine) {
    Level level = shortMission();
    level.objects.pop_back();
    level.options = {{"goal", "survive"}, {"timeLimit", 90}};
    EXPECT_EQ(judged(withProof(level, {})).ticks, 90 * ticksPerSecond);
    EXPECT_TRUE(judged(withProof(level, {})).wins());
}

TEST(Proofs, AProofIsPlayedForAnHourAtMost) {
    const Judgement judgement = judged(withProof(shortMission(), {"50000000 1 right"}));
    EXPECT_EQ(judgement.verdict, ProofVerdict::NeverWins);
    EXPECT_EQ(judgement.ticks, maxClearTicks);
}

TEST(Proofs, AFullLevelIsPlayedForLess) {
    Level level = blankLevel(arenaGame(), "Hoard", {256, 256});
    level.options = {{"goal", "gems"}};
    level.objects.push_back({"start", {1, 1}, {{"seat", 1}}});
    for (int index = 0; index < 4000; ++index) {
        level.objects.push_back({"gem", {2 + (index % 250), 2 + (index / 250)}});
    }
    const Judgement judgement = judged(withProof(level, {}));
    EXPECT_EQ(judgement.verdict, ProofVerdict::TooMuchWork);
    EXPECT_LT(judgement.ticks, maxClearTicks / 10);
}

TEST(Proofs, JudgingCanBeStopped) {
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ can request a stop through a constant one
    stop.request_stop();
    EXPECT_EQ(judgeProof(arenaGame(), withProof(shortMission()), stop.get_token()).verdict, ProofVerdict::Stopped);
}

TEST(Proofs, ABattleNeedsNone) {
    EXPECT_FALSE(whyUnproved(arenaGame(), builtInLevel("Pillar Garden")));
    EXPECT_TRUE(whyUnproved(arenaGame(), shortMission()));
}

TEST(Proofs, FewerPlayersThenTheAuthorThenStarsThenTimeDecideWhichIsKept) {
    const auto win = [](int stars, int ticks) { return Judgement{ProofVerdict::Wins, ticks, stars}; };
    const Level authors = withProof(shortMission());
    EXPECT_TRUE(beatsProof({}, win(2, 99), authors, win(2, 100)));
    EXPECT_FALSE(beatsProof({}, win(2, 100), authors, win(2, 100)));
    EXPECT_TRUE(beatsProof({}, win(3, 500), authors, win(2, 100)));
    EXPECT_TRUE(beatsProof({}, win(1, 500), withProof(authors, {}, bySolver), win(3, 100)));
    EXPECT_FALSE(beatsProof({.players = 2}, win(3, 50), authors, win(1, 100)));
    EXPECT_TRUE(beatsProof({.players = 2}, win(1, 500), authors, {ProofVerdict::Dies}));
    EXPECT_FALSE(beatsProof({}, {ProofVerdict::Dies}, shortMission(), {}));
}

TEST(Proofs, AProofTravelsThroughExportImportTheLineAndTheHistory) {
    const Home home;
    const Level level = withProof(shortMission());
    EXPECT_EQ(must(readLevelLine(must(writeLevelLine(level, catalog())), catalog())).level.proof, level.proof);

    Computer author(home.path("author"));
    const QString path = must(storeLevel(author.library, level));
    must(exportLibrary(author.library, home.path("all.gfpack")));
    Computer guest(home.path("guest"));
    guest.import(home.path("all.gfpack"));
    EXPECT_EQ(must(findLevel("Corridor", guest.library)).loaded.level.proof, level.proof);

    must(storeLevel(author.library, shortMission(), path));
    must(restoreVersion(author.library, author.versionsOf("Corridor").front()));
    EXPECT_EQ(must(findLevel("Corridor", author.library)).loaded.level.proof, level.proof);
}

TEST(ClearRecording, EveryRecordedWinEndsInTheSameStateWhenItsScriptIsSimulated) {
    const Level level = scuffleMission();
    int wins = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        const int people = random.between(1, 2);
        Match match = missionMatch(level, people, random.between(0, 1), seed);
        int ticks = 0;
        for (Inputs inputs; !match.status().isRoundOver(); ++ticks) {
            inputs = unrulyInputs(random, inputs);
            match.step(inputs);
        }
        const std::optional<Clear> clear = clearOf(match);
        ASSERT_EQ(clear.has_value(), match.status().outcome.state == Outcome::State::Won) << seed;
        if (clear) {
            ++wins;
            Level proved = level;
            proved.proof = proofOf(*clear, arenaGame().info(), byAuthor);
            EXPECT_EQ(simulated(level, *proved.proof, ticks).hash(), match.hash()) << seed;
            EXPECT_TRUE(judged(proved).wins()) << seed;
        }
    }
    EXPECT_GT(wins, 20);
}

TEST(ClearRecording, ATapActsAndAPressWhileHeldActsATickLater) {
    ClearRecorder recorder({seat1});
    const auto pass = [&](Input input) {
        const Inputs filtered = recorder.scriptable(onlyFor(seat1, input));
        recorder.add(filtered);
        return filtered[seat1];
    };
    const ActionSet bomb{Action::Primary};
    EXPECT_EQ(pass({.pressed = bomb}), (Input{bomb, bomb}));
    EXPECT_EQ(pass({.pressed = bomb}), Input());
    EXPECT_EQ(pass({}), (Input{bomb, bomb}));
    EXPECT_EQ(pass({}), Input());
}

TEST(ClearRecording, AButtonThatIsDownFromTheStartPutsNoBomb) {
    Match match = missionMatch(shortMission());
    EXPECT_EQ(match.step(onlyFor(seat1, {.held = {Action::Primary, Action::Right}})).value()[seat1].pressed,
              ActionSet{Action::Right});
}

TEST(ClearRecording, ItSurvivesASaveAndIsDroppedByOneThatLacksIt) {
    const Home home;
    Match match = missionMatch(shortMission());
    for (int tick = 0; tick < 20; ++tick) {
        match.step(onlyFor(seat1, {.held = {Action::Right}}));
    }
    must(saveMatch(home.path("half.gfsave"), match, {}, catalog()));
    Match resumed = must(loadMatch(home.path("half.gfsave"), catalog()));
    walkRightToTheEnd(resumed);
    EXPECT_EQ(scriptLines(clearOf(resumed).value().script, arenaGame().info()), Lines{"0 1 right"});

    Snapshot snapshot = takeSnapshot(match);
    std::erase_if(snapshot, [](const auto& field) {
        return field.first.starts_with("clear.") || field.first.starts_with("change.");
    });
    must(restoreSnapshot(resumed, snapshot));
    walkRightToTheEnd(resumed);
    EXPECT_EQ(resumed.status().outcome.state, Outcome::State::Won);
    EXPECT_FALSE(clearOf(resumed));
}

TEST(ClearRecording, ARetryBeginsANewRecording) {
    Match match = missionMatch(shortMission());
    match.step(onlyFor(seat1, {.held = {Action::Down}}));
    match.restartRound();
    walkRightToTheEnd(match);
    EXPECT_EQ(scriptLines(clearOf(match).value().script, arenaGame().info()), Lines{"0 1 right"});
}

TEST(ClearRecording, AWinAfterSomebodyHasQuitIsNoClear) {
    Match match = missionMatch(shortMission(), 2);
    match.step(onlyFor(seat2, {.quits = true}));
    walkRightToTheEnd(match);
    EXPECT_EQ(match.status().outcome.state, Outcome::State::Won);
    EXPECT_FALSE(clearOf(match));
}

TEST(ClearRecording, APlayerInALaterSeatBecomesTheFirst) {
    Match match = must(Match::create(arenaGame(), {.levels = {shortMission()}, .seats = {seat3}}));
    walkRightToTheEnd(match, seat3);
    EXPECT_EQ(scriptLines(clearOf(match).value().script, arenaGame().info()), Lines{"0 1 right"});
}

const Entity* ghostIn(const Scene& scene) {
    const auto found = std::ranges::find_if(
        scene.entities, [](const Entity& entity) { return entity.styling && entity.styling->isFaint; });
    return found != scene.entities.end() ? &*found : nullptr;
}

TEST(Ghosts, AGhostRunsItsClearAndLeavesTheRulesAndTheReplayAlone) {
    const Clear clear{.script = {{0, seat1, {Action::Right, Action::Primary}}}};
    LocalFeed raced(missionMatch(shortMission()));
    LocalFeed alone(missionMatch(shortMission()));
    ClearPlayer original = must(ClearPlayer::create(arenaGame(), shortMission(), clear));
    for (; !original.isOver(); original.step()) {
        // It joins late, as it does from the pause menu.
        if (original.ticks() == 10) {
            raced.setGhost(clear);
        }
        if (original.ticks() >= 10) {
            ASSERT_NE(ghostIn(raced.scene()), nullptr);
            EXPECT_EQ(ghostIn(raced.scene())->position, original.scene().seats.front().position);
            EXPECT_EQ(raced.scene().entities.size(), alone.scene().entities.size() + 1);
        }
        raced.advance({});
        alone.advance({});
    }
    EXPECT_EQ(ghostIn(raced.scene()), nullptr);
    EXPECT_EQ(takeSnapshot(raced.match()), takeSnapshot(alone.match()));
    EXPECT_EQ(raced.replay().rounds.front().scenes, alone.replay().rounds.front().scenes);
}

TEST(Ghosts, AGhostBeginsAgainWithTheRound) {
    Ghost ghost(arenaGame(), shortMission(), {.script = {{0, seat1, {Action::Right}}}});
    Scene later{.tick = 30};
    Scene first;
    ghost.haunt(later);
    ghost.haunt(first);
    EXPECT_NE(later.entities.at(0).position, centreOf({1, 1}));
    EXPECT_EQ(first.entities.at(0).position, centreOf({1, 1}));
}

TEST(ClearViews, AClearHasATraceAndAReplayThatVerifies) {
    // The second press puts nothing, since the player has one bomb.
    const Level level = withProof(shortMission(), {"0 1 right bomb", "1 1 right", "30 1 right bomb"});
    const Clear clear = must(clearOf(*level.proof, arenaGame().info()));
    const ClearTrace trace = traceOf(arenaGame(), level, clear);
    EXPECT_EQ(trace, (ClearTrace{.walks = {{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}}}, .bombs = {{1, 1}}}));

    const Replay replay = must(replayOf(arenaGame(), level, clear));
    must(verifyReplay(replay, arenaGame()));
    EXPECT_EQ(replay.rounds.front().steps, judged(level).ticks);
    EXPECT_FALSE(replayOf(arenaGame(), level, clear, [](int ticks) { return ticks < 5; }));
}

} // namespace
} // namespace gridfire::test
