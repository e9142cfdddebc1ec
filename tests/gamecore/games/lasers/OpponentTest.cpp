#include "gamecore/games/lasers/bot/Evaluation.h"
#include "gamecore/games/lasers/bot/Search.h"
#include "gamecore/games/lasers/rules/Round.h"
#include "gamecore/match/BotThread.h"
#include "gamecore/match/LocalFeed.h"
#include "tests/gamecore/games/lasers/Table.h"
#include "tests/support/LasersDuel.h"

#include <thread>

namespace gridfire::test {
namespace {

using namespace lasers;

/// Every move to the full depth, with no pruning and no table.
int minimax(Position& position, int depth, int ply = 0) {
    if (position.isOver()) {
        return position.hasLost(position.mover()) ? ply - Search::winScore : Search::winScore - ply;
    }
    if (depth == 0) {
        return evaluate(position);
    }
    int best = -Search::winScore;
    MoveBuffer buffer;
    for (const Move move : position.moves(buffer)) {
        const Turn turn = position.play(move);
        best = std::max(best, -minimax(position, depth - 1, ply + 1));
        position.undo(turn);
    }
    return best;
}

/// Whether the mover can force a win within so many moves of both sides. It knows nothing of the search.
bool winsWithin(const Position& position, int depth, Side side) {
    if (position.isOver() || depth == 0) {
        return position.hasLost(other(side));
    }
    MoveBuffer buffer;
    const auto wins = [&](Move move) {
        Position after = position;
        after.play(move);
        return winsWithin(after, depth - 1, side);
    };
    return position.mover() == side ? std::ranges::any_of(position.moves(buffer), wins)
                                    : std::ranges::all_of(position.moves(buffer), wins);
}

/// Calls `visit` before each move of a game between a normal and an easy bot.
void watchGame(Seed seed, const std::function<void(const Round&)>& visit) {
    Random random(seed);
    const Level level = randomLasersLevel(random);
    Round round(positionOf(level));
    PerSeat<std::optional<Skill>> skills;
    skills[seatAt(random.below(2))] = Skill::Normal;
    skills[skills[seat1] ? seat2 : seat1] = Skill::Easy;
    BotTeam bots(catalog().gameOf(level), round, skills, seed);
    for (Inputs inputs; !round.outcome().isOver(); round.step(inputs)) {
        visit(round);
        bots.decide(inputs);
    }
}

TEST(LasersSearch, ItScoresAsPlainMinimaxDoes) {
    for (Seed seed = 0; seed < 6; ++seed) {
        int moves = 0;
        watchGame(seed, [&](const Round& round) {
            ++moves;
            if (moves % 9 == 1 && moves < 30) {
                Position position = round.position();
                const std::array keys{position.key()};
                EXPECT_EQ(Search(12).run(position, keys, {.depth = 3}).score, minimax(position, 3))
                    << seed << ", " << moves;
            }
        });
    }
}

TEST(LasersSearch, ClassicToDepthFiveTakesAtMostTwoMillionNodes) {
    const Position classic = positionOf(builtInLevel("Classic"));
    const std::array keys{classic.key()};
    const Verdict verdict = Search(18).run(classic, keys, {.depth = 5});
    EXPECT_EQ(verdict.depth, 5);
    EXPECT_LE(verdict.nodes, 2'000'000);
}

TEST(LasersSearch, HurriedItStopsAfterOnePassWithALegalMove) {
    const Position classic = positionOf(builtInLevel("Classic"));
    const std::array keys{classic.key()};
    Search search(10);
    search.hurry();
    const Verdict verdict = search.run(classic, keys, {.depth = Search::maxDepth});
    EXPECT_EQ(verdict.depth, 1);
    EXPECT_TRUE(classic.isLegal(verdict.move));
}

TEST(LasersBots, HardNeverMissesAWinInTwo) {
    int chances = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        watchGame(seed, [&](const Round& round) {
            const Side side = round.position().mover();
            if (!winsWithin(round.position(), 3, side) || winsWithin(round.position(), 1, side)) {
                return;
            }
            ++chances;
            const Input input =
                catalog().find("lasers")->bots()->makeBot(round, seatOf(side), Skill::Hard, seed)->decide();
            Position after = round.position();
            after.play(Move::numbered(static_cast<int>(*input.choice)));
            EXPECT_TRUE(winsWithin(after, 2, side)) << seed;
        });
    }
    EXPECT_GE(chances, 20);
}

TEST(LasersBots, NormalBeatsEasyInFourGamesOfFive) {
    EXPECT_GE(duel(Skill::Normal, Skill::Easy, 0, 40).wins, 32);
}

/// A person plays silver.
class LasersMatch : public testing::Test {
protected:
    static Match matchOn(const Level& level, std::optional<Skill> skill) {
        MatchSetup chosen{.levels = {level}, .seats = firstSeats(2), .rules = firstTo(1)};
        chosen.bots[seat2] = skill;
        return must(Match::create(catalog().gameOf(level), chosen));
    }

    static void play(LocalFeed& feed, const std::string& text) {
        const Choice choice = *std::ranges::find(turnsOf(feed.scene()).choices, text, &Choice::text);
        Inputs inputs;
        inputs[choice.seat].choice = choice.id;
        ASSERT_TRUE(feed.advance(inputs));
    }

    static void waitWhile(const std::function<bool()>& holds) {
        while (holds()) {
            std::this_thread::yield();
        }
    }
};

TEST_F(LasersMatch, ABotOnAnotherThreadMovesAsItWouldOnThisOneOnceTheBeamHasBeenSeen) {
    LocalFeed aside(matchOn(builtInLevel("Classic"), Skill::Normal));
    LocalFeed atOnce(matchOn(builtInLevel("Classic"), Skill::Normal), LocalFeed::Bots::MoveAtOnce);
    play(aside, "j4j3");
    play(atOnce, "j4j3");
    atOnce.advance({});
    waitWhile([&] { return aside.aids()->isBotThinking(); });
    for (int ticks = turnsOf(aside.scene()).showTicks; ticks > 0; --ticks) {
        ASSERT_FALSE(aside.advance({}));
    }
    EXPECT_TRUE(aside.advance({}));
    EXPECT_EQ(aside.scene(), atOnce.scene());
}

TEST_F(LasersMatch, TakingBackUndoesThePersonsMoveAndTheBotsAnswerInTheReplayToo) {
    LocalFeed feed(matchOn(builtInLevel("Classic"), Skill::Easy), LocalFeed::Bots::MoveAtOnce);
    EXPECT_FALSE(feed.aids()->canTakeBack());
    play(feed, "j4j3");
    feed.advance({});
    const Scene before = feed.scene();
    play(feed, "e1e2");
    feed.advance({});
    feed.aids()->takeBack();
    EXPECT_EQ(feed.scene(), before);
    EXPECT_EQ(feed.replay().rounds.front().steps, 2);
    must(verifyReplay(feed.replay(), feed.game()));
}

TEST_F(LasersMatch, TakingBackALostGameTakesBackTheWin) {
    LocalFeed feed(matchOn(setup({}), std::nullopt));
    play(feed, "j1-");
    EXPECT_EQ(feed.status().wins[seat2], 1);
    feed.aids()->takeBack();
    EXPECT_EQ(feed.status(), (MatchStatus{.phase = MatchStatus::Phase::Playing, .hasTakenBack = true}));
}

TEST_F(LasersMatch, AResignationIsInTheReplayAndTakingItBackKeepsEveryMove) {
    LocalFeed feed(matchOn(builtInLevel("Classic"), Skill::Hard));
    play(feed, "j4j3");
    Inputs inputs;
    inputs[seat1].quits = true;
    ASSERT_TRUE(feed.advance(inputs));
    EXPECT_EQ(feed.replay().rounds.front().outcome, (Outcome{Outcome::State::Won, {seat2}}));
    must(verifyReplay(feed.replay(), feed.game()));
    feed.aids()->takeBack();
    EXPECT_EQ(turnsOf(feed.scene()).moves.size(), 1);
    EXPECT_FALSE(feed.status().isRoundOver());
}

TEST_F(LasersMatch, AHintIsTheWinningMoveAndGoesWithTheScene) {
    LocalFeed feed(matchOn(setup({"silver pyramid j7 sw"}), std::nullopt));
    feed.aids()->askForHint();
    waitWhile([&] { return feed.aids()->isHintComing(); });
    EXPECT_EQ(feed.aids()->hint(), std::ranges::find(turnsOf(feed.scene()).choices, "j7j8", &Choice::text)->id);
    play(feed, "e1e2");
    EXPECT_EQ(feed.aids()->hint(), std::nullopt);
}

} // namespace
} // namespace gridfire::test
