#include "tests/gamecore/games/arena/battles/Battle.h"

namespace gridfire::test {
namespace {

bool canBeSavedAndLoaded(const arena::State& state) {
    arena::Round round(state);
    arena::Round copy(state);
    return restoreSnapshot(copy, takeSnapshot(round)).has_value();
}

arena::State playedOn(arena::State state, int ticks) {
    arena::Round round(std::move(state));
    for (; ticks > 0; --ticks) {
        round.step({});
    }
    return round.state();
}

TEST(ArenaTies, RivalsWhoTakeAGrailInOneTickHitEachOther) {
    Board board = battle({"1.2"});
    board.lay(Item::Grail, {0, 0}).lay(Item::Grail, {2, 0}).run(1);
    EXPECT_EQ(whoGot(board, seat1), seat2);
    EXPECT_EQ(whoGot(board, seat2), seat1);
}

TEST(ArenaTies, AHeartThatIsTakenInTheTickOfAGrailSavesEitherSeat) {
    for (const auto& [grail, heart] : {std::pair{0, 2}, {2, 0}}) {
        Board board = battle({"1.2"});
        board.lay(Item::Grail, {grail, 0}).lay(Item::Heart, {heart, 0}).run(1);
        EXPECT_EQ(board.state().livingSeats(), firstSeats(2));
        EXPECT_EQ(board.player(seat1).hearts + board.player(seat2).hearts, 0);
    }
}

TEST(ArenaTies, ChanceDecidesWhoPaintsACellThatTwoBlastsReachTogether) {
    const auto isFirstSeats = [](Board& board) {
        return board.tap(Action::Primary, seat2).bomb().run(160).state().paint[Cell{2, 0}] == 1;
    };
    EXPECT_THAT(countOver(100, withOptions(arenaLevel({"1...2"}), {{"mode", "paint"}}), isFirstSeats),
                isBetween(35, 65));
}

TEST(ArenaTies, ChanceDecidesWhoGetsAPlayerThatTwoBlastsReachTogether) {
    const auto isFirstSeats = [](Board& board) {
        return whoGot(board.tap(Action::Primary, seat2).bomb().run(160), seat3) == seat1;
    };
    EXPECT_THAT(countOver(100, withOptions(arenaLevel({"1.3.2"}), {{"mode", "deathmatch"}}), isFirstSeats),
                isBetween(35, 65));
}

TEST(ArenaMount, ARoundCanBeSavedAfterARamHasButtedAtTheEdgeOfTheGrid) {
    Board board = armed({"12"}, {{"ram", 1}});
    secondKey(board.walk(West, 1, seat2), seat2);
    EXPECT_TRUE(board.player(seat1).isHelpless(board.state().tick));
    EXPECT_TRUE(canBeSavedAndLoaded(board.state()));
}

TEST(ArenaMount, AHareReachesTheCheckpointThatItLandsOn) {
    Level level = withOptions(arenaLevel({"1#..#W"}), {{"goal", "monsters"}, {"startItems", Weights{{"hare", 1}}}});
    level.objects.push_back({"checkpoint", {2, 0}});
    Board board(level, {seat1}, 1);
    EXPECT_EQ(secondKey(face(board, East)).run(20).state().parties.front().checkpoint, (Cell{2, 0}));
}

TEST(ArenaTimedWalls, OneThatComesCrushesANest) {
    Level level = withOptions(arenaLevel({"1#."}), {{"goal", "monsters"}});
    level.objects.push_back({"nest", {2, 0}, {{"monster", "walker"}, {"count", 9}}});
    level.objects.push_back({"timedWall", {2, 0}, {{"comeSeconds", 1}}});
    Board board(level, {seat1}, 1);
    EXPECT_FALSE(board.run(59).outcome().isOver());
    EXPECT_EQ(board.run(2).outcome().state, Outcome::State::Won);
}

TEST(ArenaDamagedSaves, ASeatThatDoesNotPlayGetsNoKnockOut) {
    arena::State state = battle({"1#2#3"}).bomb().state();
    state.bombs.front().owner = seat4;
    state = playedOn(state, 160);
    EXPECT_FALSE(state.players.front().isAlive());
    EXPECT_TRUE(canBeSavedAndLoaded(state));
}

TEST(ArenaDamagedSaves, APlayerWhoComesBackDoesNotRideTheRimToo) {
    arena::State state = battle({"1#2"}, {{"revenge", 1}, {"lives", 2}}).give(Item::Poison).state();
    state.players.front().ridesAt = 0;
    state = playedOn(state, 130);
    EXPECT_TRUE(state.players.front().isAlive());
    EXPECT_TRUE(canBeSavedAndLoaded(state));
}

} // namespace
} // namespace gridfire::test
