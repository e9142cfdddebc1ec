#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

bool isGateOpen(const Board& board) {
    return board.state().devices.gates.at(0).isOn;
}

/// The first gate from now on, a letter a tick: '#' while it is shut, and '.' while it is open.
std::string gateTrace(Board board, int ticks) {
    std::string trace;
    for (; ticks > 0; --ticks, board.run(1)) {
        trace += isGateOpen(board) ? '.' : '#';
    }
    return trace;
}

Drawn timerOn(int channel, int offTicks, int onTicks) {
    return {"timer", {{"channel", channel}, {"offTicks", offTicks}, {"onTicks", onTicks}}};
}

Drawn relayOn(int from, int channel, Properties more = {}) {
    more.insert({{"from", from}, {"channel", channel}});
    return {"relay", std::move(more)};
}

TEST(Wiring, APlateIsOnWhileAPlayerIsOnIt) {
    Board board = boardOf(missionLevel({"1p.G"}));
    EXPECT_EQ(firstTickWhen(board.hold({East}), isGateOpen), 8);
    EXPECT_EQ(firstTickWhen(board, std::not_fn(isGateOpen)), 24);
    EXPECT_EQ(board.run(60).player().cell(), (Cell{3, 1}));
}

TEST(Wiring, AMonsterABombAndABlockHoldAPlateDown) {
    Board board = boardOf(missionLevel({"1G#wp"}));
    EXPECT_EQ(firstTickWhen(board, isGateOpen), 15);
    board = boardOf(missionLevel({"1p.G."}));
    EXPECT_EQ(board.walk(East, 1).bomb().walk(East, 3).player().cell(), (Cell{5, 1}));
    EXPECT_FALSE(isGateOpen(board.run(150)));
    board = boardOf(missionLevel({"1Bp#G"}));
    EXPECT_TRUE(isGateOpen(board.walk(East, 1).walk(West, 1).run(100)));
}

TEST(Wiring, EachBlastTurnsASwitchOverOnce) {
    Board board = boardOf(missionLevel({"1.s+G"}, fireproofKit(4)));
    EXPECT_EQ(gateTrace(board.bomb(), 60), std::string(7, '#') + std::string(53, '.'));
    EXPECT_FALSE(isGateOpen(detonate(board.run(60))));
    EXPECT_EQ(board.rows()[1][4], '+');
    EXPECT_EQ(board.walk(East, 3).player().cell(), (Cell{2, 1}));
}

TEST(Wiring, ABlastThatFallsShortLeavesASwitchAloneAndTwoTurnItBack) {
    Board board = boardOf(missionLevel({"1..s#G"}, fireproofKit()));
    EXPECT_FALSE(isGateOpen(detonate(board)));
    board = boardOf(missionLevel({"1s2#G"}, fireproofKit()));
    EXPECT_FALSE(isGateOpen(detonate(board.tap(Action::Primary, seat2))));
}

TEST(Wiring, ATimerIsOffAndThenOnAgainAndAgainOrForGood) {
    const auto traceOf = [](int offTicks, int onTicks) {
        return gateTrace(boardOf(missionLevel({"1tG"}, {}, {{'t', timerOn(1, offTicks, onTicks)}})), 12);
    };
    EXPECT_EQ(traceOf(3, 2), "###..###..##");
    EXPECT_EQ(traceOf(3, 0), "###.........");
    EXPECT_EQ(traceOf(0, 0), "............");
    EXPECT_EQ(traceOf(0, 4), "............");
}

TEST(Wiring, AReceiverNeedsAnySourceOrAllAndMayBeInverted) {
    const auto traceOf = [](const char* needs, int inverted) {
        const Drawn gate{"gate", {{"channel", 1}, {"needs", needs}, {"inverted", inverted}}};
        const Legend legend{{'a', timerOn(1, 1, 1)}, {'b', timerOn(1, 2, 2)}, {'c', timerOn(2, 0, 0)}, {'G', gate}};
        return gateTrace(boardOf(missionLevel({"1abcG"}, {}, legend)), 4);
    };
    EXPECT_EQ(traceOf("any", 0), "#...");
    EXPECT_EQ(traceOf("all", 0), "###.");
    EXPECT_EQ(traceOf("any", 1), ".###");
    EXPECT_EQ(traceOf("all", 1), "...#");
}

TEST(Wiring, AChannelWithoutSourcesIsOffAndUnwiredDevicesShareNone) {
    const Legend needsAll{{'G', {"gate", {{"channel", 1}, {"needs", "all"}}}}};
    EXPECT_EQ(gateTrace(boardOf(missionLevel({"1G"}, {}, needsAll)), 3), "###");
    const Legend unwired{{'t', {"timer", {{"offTicks", 0}}}}, {'G', {"gate"}}};
    EXPECT_EQ(gateTrace(boardOf(missionLevel({"1tG"}, {}, unwired)), 3), "###");
}

TEST(Wiring, AGateStopsBlastsOnlyWhileItIsShut) {
    Board board = boardOf(missionLevel({"t1G+"}, fireproofKit(), {{'t', timerOn(1, 80, 0)}}));
    EXPECT_EQ(detonate(board).rows()[1][4], '+');
    EXPECT_EQ(detonate(board).rows()[1][4], '.');
}

TEST(Wiring, AGateWaitsToShutUntilItsCellIsEmpty) {
    Board board = boardOf(missionLevel({"1pG..."}));
    EXPECT_TRUE(isGateOpen(board.walk(East, 2).run(100)));
    EXPECT_TRUE(isGateOpen(board.bomb().walk(East, 3).run(100)));
    EXPECT_FALSE(isGateOpen(board.run(2)));
    board = boardOf(missionLevel({"1BG#t"}, {}, {{'t', timerOn(1, 1, 20)}}));
    EXPECT_EQ(gateTrace(board.walk(East, 1), 50), std::string(50, '.'));
}

TEST(Wiring, ARelayPassesOnEvenOneTicksPulseAfterItsDelay) {
    for (const int delay : {1, 2, 63, 64, 65, 200}) {
        const Legend legend{{'t', timerOn(2, 500, 1)}, {'r', relayOn(2, 1, {{"delayTicks", delay}})}};
        EXPECT_EQ(gateTrace(boardOf(missionLevel({"1trG"}, {}, legend)).run(500), 400),
                  std::string(delay, '#') + '.' + std::string(399 - delay, '#'));
    }
}

TEST(Wiring, EachRelayOfALineTakesOneTickWhateverTheirOrder) {
    const Legend legend{{'t', timerOn(4, 2, 0)}, {'a', relayOn(4, 3)}, {'b', relayOn(3, 2)}, {'c', relayOn(2, 1)}};
    for (const char* row : {"1tabcG", "1Gcbat"}) {
        EXPECT_EQ(gateTrace(boardOf(missionLevel({row}, {}, legend)), 8), "#####...");
    }
}

TEST(Wiring, ALatchStaysOn) {
    const Legend legend{{'t', timerOn(2, 2, 1)}, {'r', relayOn(2, 1, {{"latch", 1}})}};
    EXPECT_EQ(gateTrace(boardOf(missionLevel({"1trG"}, {}, legend)), 9), "###......");
}

TEST(Wiring, ALoopOfRelaysBlinksOrHoldsASignal) {
    const Legend blinker{{'r', relayOn(1, 1, {{"inverted", 1}, {"delayTicks", 2}})}};
    EXPECT_EQ(gateTrace(boardOf(missionLevel({"1rG"}, {}, blinker)), 8), "##..##..");
    const Legend loop{{'t', timerOn(2, 20, 1)}, {'a', relayOn(2, 1)}, {'b', relayOn(1, 2, {{"delayTicks", 2}})}};
    EXPECT_EQ(gateTrace(boardOf(missionLevel({"1tabG"}, {}, loop)).run(18), 12), "###.##.##.##");
}

TEST(Nests, ANestWithoutAChannelMakesItsCountOneAfterAnother) {
    const Drawn nest{"nest", {{"monster", "hunter"}, {"everyTicks", 50}, {"count", 3}}};
    Board board = boardOf(missionLevel({"1#n..."}, {}, {{'n', nest}}));
    for (int count = 1; count <= 3; ++count) {
        EXPECT_EQ(firstTickWhen(board, [&](const Board& now) { return monsterCount(now) == count; }), 50 * count);
    }
    EXPECT_EQ(board.run(500).cellsWith("hunter").size(), 3);
}

TEST(Nests, OnlyTheTimeWhileItIsOnCounts) {
    const Legend legend{{'n', {"nest", {{"channel", 1}, {"everyTicks", 15}}}}, {'t', timerOn(1, 100, 10)}};
    Board board = boardOf(missionLevel({"1#nt"}, {}, legend));
    EXPECT_EQ(firstTickWhen(board, monsterCount), 214);
}

TEST(Nests, ABlastDestroysOneAndThatCanMeetTheGoal) {
    Board board = boardOf(missionLevel({"1.n"}, fireproofKit(2, {{"goal", "monsters"}}), {{'n', {"nest"}}}));
    EXPECT_FALSE(board.run(100).outcome().isOver());
    EXPECT_TRUE(isWon(detonate(board)));
    EXPECT_THAT(board.cellsWith("nest"), testing::IsEmpty());
}

TEST(Nests, TheyWaitWhileTheRoundIsCrowded) {
    Board board = boardOf(missionLevel({"1#n"}, {}, {{'n', {"nest", {{"everyTicks", 1}, {"count", 999}}}}}));
    EXPECT_EQ(monsterCount(board.run(600)), 500);
}

} // namespace
} // namespace gridfire::test
