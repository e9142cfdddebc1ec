#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/present/BoardSight.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gamecore/games/puzzles/Puzzles.h"

#include <thread>

namespace gridfire::test {
namespace {

constexpr int minute = 60 * ticksPerSecond;

Match classicMatch(int wins = 1) {
    return matchOn(builtInLevel("Classic"), 2, 0, firstTo(wins));
}

Match timedMatch(int people = 2) {
    return matchOn(builtInLevel("Classic"), people, 2 - people,
                   {.options = {{"clockMinutes", 1}, {"incrementSeconds", 2}}});
}

Seat moverOf(const Feed& feed) {
    return turnsOf(feed.scene()).choices.at(0).seat;
}

void resignFor(Feed& feed, Seat seat) {
    Inputs inputs;
    inputs[seat].quits = true;
    feed.advance(inputs);
}

std::vector<int> secondsOnClocks(const Feed& feed) {
    std::vector<int> seconds;
    std::ranges::transform(clocksOf(feed), std::back_inserter(seconds), &SideClock::seconds);
    return seconds;
}

void thinkFor(Feed& feed, int seconds) {
    feed.aids()->skipShow();
    letTicksPass(feed, seconds * ticksPerSecond);
}

Match savedAndLoaded(Match& match) {
    const Home home;
    must(saveMatch(home.path("save"), match, {}, catalog()));
    return must(loadMatch(home.path("save"), catalog()));
}

TEST(Sides, AlternateBetweenRoundsAndWinsFollowThePerson) {
    LocalFeed feed(classicMatch(3));
    for (const Seat silver : {seat1, seat2, seat1}) {
        EXPECT_EQ(moverOf(feed), silver);
        const HudModel::Card first = HudModel::of(feed).cards.at(0);
        EXPECT_EQ(std::pair(first.seat, first.team), std::pair(silver, 1));
        EXPECT_EQ(feed.scene().entities, classicMatch().simulation().scene({}).entities);
        makeMoves(feed, "j4j3");
        resignFor(feed, seat1);
        feed.proceed();
    }
    EXPECT_EQ(feed.terms().format->champions(feed.terms(), feed.status()), SeatSet{seat2});
    EXPECT_EQ(errorOf(verifyReplay(feed.replay(), lasersGame())), "(no error)");
}

TEST(Sides, StayThroughASaveARestartAndTakingBack) {
    LocalFeed first(classicMatch(2));
    resignFor(first, seat1);
    first.proceed();
    makeMoves(first, "j4j3");
    LocalFeed feed(savedAndLoaded(first.match()));
    EXPECT_EQ(moverOf(feed), seat1);
    feed.aids()->takeBack();
    EXPECT_EQ(moverOf(feed), seat2);
    feed.retry();
    EXPECT_EQ(moverOf(feed), seat2);
}

TEST(Sides, AReleasedSaveKeepsItsSidesAndHasNoClock) {
    const LocalFeed feed(must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-2-lasers.gfsave", catalog())));
    EXPECT_TRUE(feed.status().lineup.isPlain());
    EXPECT_TRUE(clocksOf(feed).empty());
}

TEST(Clock, IsOffUnlessItIsAskedFor) {
    LocalFeed feed(matchOn(builtInLevel("Classic"), 2, 0, {.options = {{"incrementSeconds", 5}}}));
    thinkFor(feed, 100);
    EXPECT_TRUE(clocksOf(feed).empty());
    EXPECT_FALSE(feed.status().isRoundOver());
}

TEST(Clock, RunsForTheMoverAloneStandsWhileABeamIsShownAndGetsItsIncrement) {
    LocalFeed feed(timedMatch());
    thinkFor(feed, 10);
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{50, 60}));
    makeMoves(feed, "j4j3");
    letTicksPass(feed, turnsOf(feed.scene()).showTicks);
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{52, 60}));
    letTicksPass(feed, ticksPerSecond);
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{52, 59}));
}

TEST(Clock, AFlagFallsInTheLastTickLosesAndIsInTheReplay) {
    LocalFeed feed(timedMatch());
    thinkFor(feed, 5);
    makeMoves(feed, "j4j3");
    feed.aids()->skipShow();
    letTicksPass(feed, minute - 1);
    EXPECT_FALSE(feed.status().isRoundOver());
    letTicksPass(feed, 1);
    EXPECT_EQ(feed.status().outcome.winners, SeatSet{seat1});
    EXPECT_EQ(feed.scene().seats.at(1).fate, "outOfTime");
    EXPECT_EQ(savedAndLoaded(feed.match()).status().outcome, feed.status().outcome);
    EXPECT_EQ(errorOf(verifyReplay(feed.replay(), lasersGame())), "(no error)");
    const auto replay = must(ReplayFeed::open(feed.replay(), lasersGame()));
    replay->seek(replay->lastPosition());
    EXPECT_EQ(secondsOnClocks(*replay), (std::vector{57, 0}));
}

TEST(Clock, StopsWhereItIsWhenSomebodyResigns) {
    LocalFeed feed(timedMatch());
    thinkFor(feed, 10);
    resignFor(feed, seat2);
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{50, 60}));
    EXPECT_EQ(savedAndLoaded(feed.match()).simulation().scene({}), feed.scene());
    EXPECT_EQ(errorOf(verifyReplay(feed.replay(), lasersGame())), "(no error)");
}

TEST(Clock, ASaveKeepsTheTimeOfATurnThatIsUnderWay) {
    LocalFeed feed(timedMatch());
    thinkFor(feed, 10);
    makeMoves(feed, "j4j3");
    thinkFor(feed, 20);
    LocalFeed loaded(savedAndLoaded(feed.match()));
    EXPECT_EQ(secondsOnClocks(loaded), (std::vector{52, 40}));
    thinkFor(loaded, 1);
    EXPECT_EQ(secondsOnClocks(loaded), (std::vector{52, 39}));
}

TEST(Clock, TakingBackGivesTheTimeBackEvenAfterTheFlag) {
    LocalFeed feed(timedMatch());
    thinkFor(feed, 10);
    makeMoves(feed, "j4j3");
    thinkFor(feed, 60);
    feed.aids()->takeBack();
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{52, 60}));
    feed.aids()->takeBack();
    EXPECT_EQ(secondsOnClocks(feed), (std::vector{60, 60}));
}

TEST(Clock, ABotSpendsAtMostATwentiethOfItsTimeHoweverSlowTheComputerIs) {
    MatchSetup setup = timedMatch(1).setup();
    setup.bots[seat2] = Skill::Hard;
    LocalFeed feed(must(Match::create(lasersGame(), setup)));
    makeMoves(feed, "j4j3");
    thinkFor(feed, 120);
    while (turnsOf(feed.scene()).moves.size() < 2) {
        std::this_thread::yield();
        feed.advance({});
    }
    EXPECT_LE(turnsOf(feed.scene()).moves.back().ticksTaken, minute / 20);
}

TEST(BoardSight, TurnsPiecesBeamsAndChoicesAndKeepsTheLabelsAtTheNearEdges) {
    LocalFeed feed(classicMatch());
    makeMoves(feed, "j4j3");
    const Scene turned = turnedRound(feed.scene());
    EXPECT_EQ(turnedRound(turned), feed.scene());
    const Choice choice = *std::ranges::find(turnsOf(turned).choices, "a5a6", &Choice::text);
    EXPECT_EQ(std::pair(choice.from, choice.to), std::pair(square("j4"), square("j3")));
    EXPECT_EQ(std::pair(choice.beam->from, choice.beam->ways.front()), std::pair(square("j1"), Direction::North));
    EXPECT_EQ(turned.terrain[square("j4")], 'r');
    EXPECT_EQ(std::ranges::find(turned.marks, "a", &Entity::pose)->position.cell(), square("j1"));
    EXPECT_EQ(std::ranges::find(turned.marks, "8", &Entity::pose)->position.cell(), square("a1"));
}

TEST(BoardSight, FacesALonePersonOnEitherSideAndSilverOtherwise) {
    LocalFeed alone(matchOn(builtInLevel("Classic"), 1, 1, firstTo(2)));
    LocalFeed together(classicMatch(2));
    for (LocalFeed* feed : {&alone, &together}) {
        EXPECT_FALSE(BoardSight(*feed).isTurned());
        resignFor(*feed, seat1);
        feed->proceed();
        EXPECT_EQ(BoardSight(*feed).isTurned(), feed == &alone);
    }
}

TEST(BoardSight, ShowsEachEarlierPositionWithoutChoicesUntilTheRoundEnds) {
    LocalFeed feed(classicMatch());
    std::vector<Scene> scenes;
    for (const char* move : {"j4j3", "e5d4", "c4-"}) {
        scenes.push_back(feed.scene());
        makeMoves(feed, move);
    }
    BoardSight sight(feed);
    for (int moves = 0; const Scene& scene : scenes) {
        sight.lookAt(moves++);
        EXPECT_EQ(sight.scene().entities, scene.entities);
        EXPECT_TRUE(turnsOf(sight.scene()).choices.empty());
    }
    makeMoves(feed, "a5a6");
    sight.follow();
    EXPECT_EQ(textOf(sight.caption()), "Looking back at move 1, e5d4");
    resignFor(feed, seat1);
    sight.follow();
    EXPECT_FALSE(sight.isLookingBack());
}

} // namespace
} // namespace gridfire::test
