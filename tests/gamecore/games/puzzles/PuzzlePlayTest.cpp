#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/present/MissionModel.h"
#include "gamecore/present/Timeline.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/proofs/Proofs.h"
#include "tests/app/CommandLineFixture.h"
#include "tests/gamecore/games/puzzles/Puzzles.h"

namespace gridfire::test {
namespace {

using testing::HasSubstr;

/// It is a win in two, by g3f2 and whatever then hits the pharaoh.
Level threeDoors() {
    return builtInLevel("Three Doors");
}

void winThreeDoors(Feed& feed) {
    makeMoves(feed, "g3f2 f2g1");
}

TEST(PuzzlePlay, RedRepliesWithinTheStepAndTheMovesRunOutAfterItsLastReply) {
    LocalFeed feed(matchOn(threeDoors(), 1));
    EXPECT_EQ(MissionProgress::of(feed)->movesLeft, 2);
    makeMoves(feed, "b2b3");
    EXPECT_EQ(MissionProgress::of(feed)->movesLeft, 1);
    ASSERT_EQ(turnsOf(feed.scene()).moves.size(), 2);
    EXPECT_TRUE(turnsOf(feed.scene()).moves.back().isReply);
    makeMoves(feed, "b3b2");
    EXPECT_EQ(feed.status().outcome.state, Outcome::State::Lost);
    EXPECT_EQ(textOf(MissionResult::of(feed)->summary), "The defence has held.");
    feed.retry();
    EXPECT_TRUE(turnsOf(feed.scene()).moves.empty());
}

TEST(PuzzlePlay, RedHittingItsOwnPharaohAfterTheLastMoveIsAWin) {
    LocalFeed feed(matchOn(builtInLevel("Nowhere to Look"), 1));
    makeMoves(feed, "c5b6");
    EXPECT_EQ(feed.status().outcome.winners, SeatSet{seat1});
}

TEST(PuzzlePlay, RedPunishesAMoveThatLeavesSilversPharaohOpen) {
    LocalFeed feed(matchOn(builtInLevel("Parry and Thrust"), 1));
    makeMoves(feed, "h1h2");
    EXPECT_EQ(textOf(MissionResult::of(feed)->summary), "The game is lost: Hit");
}

TEST(PuzzlePlay, EveryPieceIsSeenOnceWhileAMoveAndItsReplyAreShown) {
    Random random(3);
    for (const Level& level : shippedPuzzles()) {
        Match match = matchOn(winIn(2, level), 1);
        const Scene before = match.simulation().scene({});
        Inputs inputs;
        inputs[seat1].choice =
            turnsOf(before).choices[random.below(static_cast<int>(turnsOf(before).choices.size()))].id;
        match.step(inputs);
        const Scene scene = match.simulation().scene({});
        const auto piecesAt = [&](int tick) {
            const auto isSeen = [&](const Entity& thing) { return !thing.traits.empty() && isThere(thing, tick); };
            return std::ranges::count_if(scene.entities, isSeen) + std::ranges::count_if(scene.marks, isSeen);
        };
        EXPECT_EQ(piecesAt(scene.tick), std::ssize(before.entities)) << level.name;
        for (int tick = scene.tick; tick < restTickOf(scene); ++tick) {
            ASSERT_LE(piecesAt(tick + 1), piecesAt(tick)) << level.name;
        }
        EXPECT_EQ(piecesAt(restTickOf(scene)), std::ssize(scene.entities)) << level.name;
    }
}

TEST(PuzzlePlay, AHintCostsAStarAndSoDoesASecondTryOrTakingBack) {
    const auto starsAfter = [](const std::function<void(LocalFeed&)>& help) {
        LocalFeed feed(matchOn(threeDoors(), 1));
        help(feed);
        winThreeDoors(feed);
        const auto replay = must(ReplayFeed::open(feed.replay(), lasersGame()));
        replay->seek(replay->lastPosition());
        EXPECT_EQ(missionEndOf(*replay), missionEndOf(feed));
        return missionEndOf(feed).stars();
    };
    EXPECT_EQ(starsAfter([](LocalFeed&) {}), 3);
    EXPECT_EQ(starsAfter([](LocalFeed& feed) { feed.aids()->askForHint(); }), 2);
    EXPECT_EQ(starsAfter([](LocalFeed& feed) {
                  makeMoves(feed, "b2b3");
                  feed.aids()->takeBack();
              }),
              2);
    EXPECT_EQ(starsAfter([](LocalFeed& feed) {
                  feed.aids()->askForHint();
                  feed.retry();
              }),
              1);
}

TEST(PuzzlePlay, ASaveKeepsTheMovesAndTheHintAndItsReplayVerifies) {
    const Home home;
    LocalFeed feed(matchOn(threeDoors(), 1));
    feed.aids()->askForHint();
    makeMoves(feed, "g3f2");
    must(saveMatch(home.path("save"), feed.match(), {}, catalog()));
    LocalFeed loaded(must(loadMatch(home.path("save"), catalog())));
    EXPECT_EQ(loaded.scene(), feed.scene());
    makeMoves(loaded, "f2g1");
    EXPECT_EQ(missionEndOf(loaded).stars(), 2);
    EXPECT_EQ(errorOf(verifyReplay(loaded.replay(), lasersGame())), "(no error)");
}

TEST(PuzzlePlay, ABotSolvesEveryShippedPuzzleAndItsClearProvesIt) {
    for (Level level : shippedPuzzles()) {
        EXPECT_TRUE(level.proof && judgeProof(lasersGame(), level).wins()) << level.name;
        Match match = matchOn(level, 0, 1);
        while (match.step({})) {
        }
        level.proof = proofOf(clearOf(match).value(), lasersGame().info(), byAuthor);
        EXPECT_EQ(judgeProof(lasersGame(), level).moves, lasers::puzzleMovesOf(level)) << level.name;
    }
}

TEST(PuzzlePlay, TheBotThatGivesHintsGivesUpWhereNoWinIsLeft) {
    LocalFeed feed(matchOn(threeDoors(), 1));
    makeMoves(feed, "b2b3");
    EXPECT_EQ(feed.match().simulation().makeBot(seat1, Skill::Hard)->decide(), Input{.quits = true});
}

TEST(PuzzlePlay, AFirstMoveThatRedCouldAnswerProvesNothing) {
    const Solution confirmed = lasersGame().missions()->confirm(threeDoors(), {.script = {{.move = "g3g2"}}}, {});
    EXPECT_EQ(confirmed.verdict, Solution::Verdict::Impossible);
    EXPECT_THAT(textOf(confirmed.cause), HasSubstr("Red can answer g3g2 with "));
}

TEST(PuzzlePlay, ASearchThatIsStoppedIsNeverCalledImpossible) {
    const Level deep = winIn(9, builtInLevel("Classic"));
    const SolveRequest brief{.goesOn = [](std::int64_t positions, bool) { return positions < 100'000; }};
    EXPECT_EQ(lasersGame().missions()->solve(deep, brief).verdict, Solution::Verdict::GaveUp);
    EXPECT_EQ(lasersGame().missions()->confirm(deep, {.script = {{.move = "j4j3"}}}, brief).verdict,
              Solution::Verdict::GaveUp);
    EXPECT_THAT(textOf(lasersGame().missions()->examine(deep, brief).at(0).message), HasSubstr("too deep"));
}

class PuzzleCommands : public CommandLineTest {
protected:
    void writePuzzle(int moves, const std::vector<std::string>& script = {}) const {
        Level level = winIn(moves, threeDoors());
        level.proof = script.empty() ? std::nullopt : std::optional(Proof{.by = byAuthor, .script = script});
        home.write("doors.json", bytesOf(level));
    }
};

TEST_F(PuzzleCommands, SolvePrintsAScriptThatWinsInSimulateAndWritesAProof) {
    writePuzzle(2);
    const Ran ran = cli("solve doors.json --write");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "0 1 g3f2\n1 1 f2g1\n");
    EXPECT_THAT(ran.err, HasSubstr("cleared in 2 moves; players: 1; stars: 3"));
    EXPECT_THAT(contentOf(home.path("doors.json")).toStdString(), HasSubstr("0 1 g3f2"));
    home.write("moves.txt", QByteArray::fromStdString(ran.out));
    EXPECT_THAT(cli("simulate doors.json --players 1 --seed 1 --script moves.txt --at 10").out, HasSubstr("\"won\""));
    EXPECT_EQ(cli("solve doors.json --players 2").status, 1);
}

TEST_F(PuzzleCommands, VerifyDecidesAPuzzleThatHasNoProof) {
    writePuzzle(2);
    EXPECT_THAT(cli("verify doors.json --verbose").out, HasSubstr("cleared by the solver in 2 moves"));
    writePuzzle(1);
    for (const char* command : {"verify doors.json", "solve doors.json"}) {
        const Ran ran = cli(command);
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr("impossible: Silver has no win in one move"));
    }
}

TEST_F(PuzzleCommands, VerifySaysWhatIsWrongWithAProof) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> faults{
        {{"0 1 g3g2", "1 1 g2g1"}, "do not win against the best defence"},
        {{"0 1 g3f2"}, "ends without a win"},
        {{"0 1 g3f2", "1 1 a1a2"}, "move 2 is not legal"},
        {{"0 1 g3f2", "0 1 f2g1"}, "two moves in one tick"},
        {{"0 1 g3f2", "1 1 f2g1", "2 1 b2b3"}, "a move after the end"}};
    for (const auto& [script, cause] : faults) {
        writePuzzle(2, script);
        const Ran ran = cli("verify doors.json");
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

TEST_F(PuzzleCommands, CheckWarnsOfNoSolutionAndOfAShorterOne) {
    writePuzzle(1);
    EXPECT_THAT(cli("check doors.json").out, HasSubstr("the puzzle has no solution"));
    writePuzzle(3);
    EXPECT_THAT(cli("check doors.json").out, HasSubstr("g3f2 wins in 2, and not in 3"));
    writePuzzle(2);
    EXPECT_THAT(cli("check doors.json").out, testing::Not(HasSubstr("warning")));
}

} // namespace
} // namespace gridfire::test
