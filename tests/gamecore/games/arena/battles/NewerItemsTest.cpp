#include "tests/gamecore/games/arena/battles/Battle.h"

namespace gridfire::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

TEST(ArenaHeart, TakesOneHitAndLeavesThePlayerSafeFor120Ticks) {
    Board board = armed({"1.#2"}, {{"heart", 1}}, {{"fuseTicks", 10}});
    EXPECT_TRUE(board.bomb().run(10).player().isAlive());
    EXPECT_EQ(statOf(board, seat1, "hearts"), 0);
    EXPECT_TRUE(board.runUntil(100).bomb().runUntil(130).player().isAlive());
    EXPECT_EQ(board.run(1).player().fate, Fate::OwnBomb);
}

TEST(ArenaHeart, HeartsAddUpAndAMonsterTakesOne) {
    Board board = armed({"W.1"}, {{"heart", 2}});
    EXPECT_EQ(statOf(board, seat1, "hearts"), 2);
    EXPECT_EQ(statOf(board.run(60), seat1, "hearts"), 1);
}

TEST(ArenaHeart, IsNotSpentWhileAShieldLasts) {
    Board board = armed({"1.#2"}, {{"heart", 1}, {"invincible", 1}});
    EXPECT_EQ(statOf(board.bomb().run(200), seat1, "hearts"), 1);
}

TEST(ArenaHeart, SavesNobodyFromAPitOrTheRing) {
    EXPECT_EQ(armed({"1o"}, {{"heart", 3}, {"hare", 1}}).walk(East, 1).player().fate, Fate::Pit);
    EXPECT_EQ(armed({"1"}, {{"heart", 3}}, {{"shrinkSeconds", 1}}).run(60).player().fate, Fate::Shrink);
}

TEST(ArenaMount, TakesAHitBeforeAHeartDoes) {
    Board board = armed({"1.#2"}, {{"heart", 1}, {"ram", 1}});
    EXPECT_TRUE(board.bomb().run(200).player().isAlive());
    EXPECT_EQ(statOf(board, seat1, "ram"), 0);
    EXPECT_EQ(statOf(board, seat1, "hearts"), 1);
}

TEST(ArenaMount, IsEachOfTheThreeAnimalsByChance) {
    for (const Item animal : {Item::Hare, Item::Ram, Item::Toad}) {
        const auto hatches = [&](Board& board) { return board.give(Item::Mount).player().mount == animal; };
        EXPECT_THAT(countOver(90, arenaLevel({"1"}), hatches), isBetween(15, 45));
    }
}

TEST(ArenaMount, AHareJumpsOverWhateverIsAhead) {
    for (const std::string between : {"#", "+", "o", "_", "."}) {
        Board board = armed({"1", between, "."}, {{"hare", 1}});
        EXPECT_EQ(secondKey(board).player().cell(), (Cell{0, 2})) << between;
        EXPECT_TRUE(board.player().isAlive());
    }
}

TEST(ArenaMount, AHareJumpsOnlyWhereItCanStand) {
    for (const std::string beyond : {"#", "+", "o", "_", " "}) {
        Board board = armed({"1", ".", beyond}, {{"hare", 1}});
        EXPECT_EQ(secondKey(board).player().cell(), (Cell{0, 0})) << beyond;
    }
}

TEST(ArenaMount, AHareRestsBetweenJumpsAndCannotSteerInTheAir) {
    Board board = armed({"1.", "..", "..", "..", ".."}, {{"hare", 1}});
    EXPECT_EQ(secondKey(board).hold({East}).run(15).hold({}).player().position, centreOf({0, 2}));
    EXPECT_EQ(secondKey(board.runUntil(29)).player().cell(), (Cell{0, 2}));
    EXPECT_EQ(secondKey(board).player().cell(), (Cell{0, 4}));
}

TEST(ArenaMount, AHareBreaksTheCrackedFloorThatItLeaves) {
    Board board = armed({"1", ":", "#", "."}, {{"hare", 1}});
    EXPECT_EQ(secondKey(board.walk(South, 1)).rows()[1], "o");
}

TEST(ArenaMount, ARamSmashesTheBoxAheadAndBringsOutItsItem) {
    Board board = armed({"1", "+"}, {{"ram", 1}});
    EXPECT_EQ(secondKey(board.lay(Item::Kick, {0, 1})).cellsWith("pickup"), (Cells{{0, 1}}));
}

TEST(ArenaMount, ARamStunsARivalButNoTeammate) {
    for (const int team : {1, 2}) {
        Board board = inTeams({"1#3", "2#."}, {1, team, 3}, {{"startItems", Weights{{"ram", 1}}}});
        EXPECT_EQ(secondKey(board).player(seat2).isHelpless(2), team == 2);
    }
}

TEST(ArenaMount, AToadSwallowsABombWithinTwoCellsButNotThroughAWall) {
    const auto bombsLeft = [](const Rows& rows) {
        Board board = armed(rows, {{"toad", 1}});
        return secondKey(board.bomb(seat2)).cellsWith("bomb").size();
    };
    EXPECT_EQ(bombsLeft({"1", ".", "2"}), 0);
    EXPECT_EQ(bombsLeft({"1", ".", ".", "2"}), 1);
    EXPECT_EQ(bombsLeft({"1", "#", "2"}), 1);
}

TEST(ArenaPierce, TheBlastGoesOnThroughBoxesUpToItsRangeOrAWall) {
    Board board = armed({"+#1++++"}, {{"pierce", 1}, {"invincible", 1}, {"range", 1}});
    EXPECT_EQ(board.bomb().run(200).rows(), (Rows{"+#....+"}));
}

TEST(ArenaPierce, ABoxIsNoCoverEvenWhileItBurns) {
    Board board = armed({"1+2", "3##"}, {{"pierce", 1}});
    EXPECT_EQ(board.bomb().run(160).player(seat2).fate, Fate::OtherBomb);
    Board twice = armed({"1.+2", "####"}, {{"bomb", 1}});
    twice.bomb().give(Item::Pierce).give(Item::Invincible).walk(East, 1).bomb().runUntil(165);
    EXPECT_EQ(twice.player(seat2).fate, Fate::OtherBomb);
}

TEST(ArenaLine, TheBombKeyOnOnesOwnBombLaysAllTheOthersInARow) {
    Board board = armed({"1....."}, {{"line", 1}, {"bomb", 2}});
    EXPECT_EQ(face(board, East).bomb().cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_EQ(board.bomb().cellsWith("bomb"), (Cells{{0, 0}, {1, 0}, {2, 0}}));
}

TEST(ArenaLine, TheSecondKeyLaysThemAllAtOnce) {
    Board board = armed({"1....."}, {{"line", 1}, {"bomb", 2}});
    EXPECT_EQ(secondKey(face(board, East)).cellsWith("bomb"), (Cells{{0, 0}, {1, 0}, {2, 0}}));
}

TEST(ArenaLine, TheRowEndsAtWhateverIsInItsWay) {
    for (const std::string row : {"1.#..", "1.+..", "1.o..", "1.2.."}) {
        Board board = armed({row}, {{"line", 1}, {"bomb", 5}});
        EXPECT_EQ(face(board, East).bomb().bomb().cellsWith("bomb"), (Cells{{0, 0}, {1, 0}})) << row;
    }
}

TEST(ArenaLine, WithNoRoomAheadTheKeyThrowsInstead) {
    Board board = armed({"1#."}, {{"line", 1}, {"bomb", 2}, {"throw", 1}});
    EXPECT_EQ(face(board, East).bomb().bomb().cellsWith("bomb"), (Cells{{2, 0}}));
}

TEST(ArenaLine, ItKeepsToTheBombLimitAndToACurse) {
    Board limited = armed({"1....."}, {{"line", 1}, {"bomb", 4}}, {{"bombLimit", 2}});
    EXPECT_THAT(secondKey(face(limited, East)).cellsWith("bomb"), SizeIs(2));
    Board jammed = armed({"1....."}, {{"line", 1}, {"bomb", 4}, {"jammed", 1}});
    EXPECT_THAT(secondKey(face(jammed, East)).cellsWith("bomb"), IsEmpty());
}

TEST(ArenaBouncy, OnesSlidingBombsReboundAndOthersDoNot) {
    Board bouncy = armed({".1...#"}, {{"kick", 1}, {"bouncy", 1}});
    EXPECT_EQ(kickEast(bouncy).run(40).cellsWith("bomb"), (Cells{{2, 0}}));
    Board other = armed({".1...#"}, {{"kick", 1}});
    EXPECT_EQ(kickEast(other).give(Item::Bouncy).run(40).cellsWith("bomb"), (Cells{{4, 0}}));
}

TEST(ArenaBouncy, ALevelsOwnRuleComesFirst) {
    Board board = armed({".1...#"}, {{"kick", 1}, {"bouncy", 1}}, {{"slideHitsWall", "explode"}});
    EXPECT_THAT(kickEast(board).run(30).cellsWith("bomb"), IsEmpty());
}

TEST(ArenaMaxRange, TheBlastReachesAcrossTheLevel) {
    Board board = armed({"1" + std::string(30, '.') + "2"}, {{"maxRange", 1}});
    EXPECT_EQ(board.bomb().run(250).player(seat2).fate, Fate::OtherBomb);
}

/// Seat 1 stands in column 0 and faces their bomb in column 1.
Board facingABomb(const Rows& rows, const std::vector<int>& teams = {}, Properties options = {}) {
    options["startItems"] = Weights{{"punch", 1}};
    Board board = inTeams(rows, teams, options);
    return face(board.bomb().walk(West, 1), East);
}

TEST(ArenaPunch, KnocksTheBombAheadThreeCellsOnOverAnything) {
    Board board = facingABomb({".1#+..."});
    EXPECT_EQ(secondKey(board).cellsWith("bomb"), (Cells{{4, 0}}));
}

TEST(ArenaPunch, TheBombGoesFurtherIfThatCellIsTakenAndLessFarAtTheEdge) {
    Board further = facingABomb({".1..#+."});
    EXPECT_EQ(secondKey(further).cellsWith("bomb"), (Cells{{6, 0}}));
    Board nearer = facingABomb({".1..#"});
    EXPECT_EQ(secondKey(nearer).cellsWith("bomb"), (Cells{{3, 0}}));
}

TEST(ArenaPunch, ABombThatLandsOnAPlayerStunsForASecondAndBouncesOn) {
    Board board = facingABomb({".1..2.", "####.#"});
    EXPECT_EQ(secondKey(board).cellsWith("bomb"), (Cells{{5, 0}}));
    EXPECT_EQ(board.hold({South}, seat2).bomb(seat2).run(58).player(seat2).position, centreOf({4, 0}));
    EXPECT_THAT(board.cellsWith("bomb"), SizeIs(1));
    EXPECT_NE(board.run(1).player(seat2).position, centreOf({4, 0}));
}

TEST(ArenaPunch, WithNoRoomBeyondTheBombStaysWithTheStunnedPlayer) {
    Board board = facingABomb({".1..2#"});
    EXPECT_EQ(secondKey(board).cellsWith("bomb"), (Cells{{4, 0}}));
    EXPECT_TRUE(board.player(seat2).isHelpless(board.state().tick));
}

TEST(ArenaPunch, ItStunsNeitherTheShieldedNorASparedTeammate) {
    Board shielded = facingABomb({".1..2."});
    EXPECT_EQ(secondKey(shielded.give(Item::Invincible, seat2)).player(seat2).stunnedUntil, 0);
    Board spared = facingABomb({".1..2.#3"}, {1, 1, 2}, {{"friendlyFire", 0}});
    EXPECT_EQ(secondKey(spared).player(seat2).stunnedUntil, 0);
}

TEST(ArenaThrow, AThrownBombStunsOnlyWithTheOption) {
    for (const int isOn : {0, 1}) {
        Board board = armed({"1#2."}, {{"throw", 1}}, {{"throwStuns", isOn}});
        EXPECT_EQ(face(board, East).bomb().bomb().cellsWith("bomb"), (Cells{{3, 0}}));
        EXPECT_EQ(board.player(seat2).isHelpless(board.state().tick), isOn == 1);
    }
}

TEST(ArenaStop, TheSecondKeyStopsOnesOwnSlidingBomb) {
    Board board = armed({".1........."}, {{"kick", 1}});
    EXPECT_EQ(secondKey(kickEast(board).run(23)).run(40).cellsWith("bomb"), (Cells{{4, 0}}));
}

TEST(ArenaStop, ItStopsARivalsBombOnlyForWhoeverKickedIt) {
    Board board = armed({"12........", "#.#3######"}, {{"kick", 1}});
    board.bomb(seat2).walk(South, 1, seat2).hold({East}).run(1).hold({}).run(7);
    EXPECT_TRUE(secondKey(board, seat3).state().bombs.at(0).sliding);
    EXPECT_FALSE(secondKey(board).state().bombs.at(0).sliding);
}

TEST(ArenaStop, ItComesBeforeAMountsTrickButAfterAnObstacle) {
    Board mounted = armed({".1........."}, {{"kick", 1}, {"hare", 1}});
    EXPECT_FALSE(secondKey(kickEast(mounted).run(23)).state().bombs.at(0).sliding);
    EXPECT_EQ(mounted.player().cell(), (Cell{0, 0}));
    Board builder = armed({".1........."}, {{"kick", 1}, {"obstacle", 1}});
    EXPECT_TRUE(secondKey(kickEast(builder).run(23)).state().bombs.at(0).sliding);
}

TEST(ArenaCloak, LastsFiveSecondsAndThenNeedsFiveMore) {
    Board board = armed({"1"}, {{"cloak", 1}});
    const auto statuses = [&] { return board.scene().entities.at(0).statuses; };
    secondKey(board).run(299);
    EXPECT_EQ(statuses(), (std::vector<Status>{{"cloak", 301}}));
    secondKey(board.runUntil(599));
    EXPECT_THAT(statuses(), IsEmpty());
    secondKey(board);
    EXPECT_THAT(statuses(), SizeIs(1));
}

TEST(ArenaTeleport, LeadsToAnyCellThatIsFreeAndSafe) {
    std::set<Cell> reached;
    for (int seed = 1; seed <= 30; ++seed) {
        Board board = armed({"1#.o_+2#."}, {{"teleport", 1}}, {}, seed);
        reached.insert(secondKey(board).player().cell());
    }
    EXPECT_EQ(reached, (std::set<Cell>{{2, 0}, {8, 0}}));
}

TEST(ArenaTeleport, NeedsThreeSecondsBetweenTwoUses) {
    Board board = armed({"1#."}, {{"teleport", 1}});
    EXPECT_EQ(secondKey(secondKey(board).runUntil(179)).player().cell(), (Cell{2, 0}));
    EXPECT_EQ(secondKey(board).player().cell(), (Cell{0, 0}));
}

TEST(ArenaPump, BlowsAwayTheBombsWithinTwoCells) {
    Board board = armed({"...2.1..3..."}, {{"pump", 1}});
    EXPECT_EQ(secondKey(board.bomb(seat2).bomb(seat3)).run(40).cellsWith("bomb"), (Cells{{0, 0}, {8, 0}}));
}

TEST(ArenaGadgets, ANewOneTakesThePlaceOfTheOldAndAMountComesBeforeBoth) {
    Board board = armed({"1", ".", "."}, {{"cloak", 1}, {"obstacle", 1}});
    EXPECT_EQ(statOf(board.give(Item::Pump), seat1, "cloak"), 0);
    EXPECT_EQ(secondKey(board.give(Item::Hare)).player().cell(), (Cell{0, 2}));
    EXPECT_THAT(board.state().obstacles, IsEmpty());
}

TEST(ArenaIgniteAll, SetsOffEveryBombAndTheTakerGetsTheCredit) {
    Board board{"1#2#3"};
    board.give(Item::Detonator, seat3).bomb(seat2).bomb(seat3).give(Item::IgniteAll).run(1);
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
    EXPECT_EQ(board.player(seat2).fate, Fate::OtherBomb);
    EXPECT_EQ(whoGot(board, seat3), seat1);
}

TEST(ArenaThunder, StunsRivalsAndNoTeammate) {
    Board board = inTeams({"1#2#3"}, {1, 1, 2});
    EXPECT_TRUE(board.give(Item::Thunder).player(seat3).isHelpless(60));
    EXPECT_FALSE(board.player(seat2).isHelpless(1));
}

TEST(ArenaGrail, EveryRivalTakesAHit) {
    Board board = inTeams({"1#2#3#4"}, {1, 1, 2, 2});
    board.give(Item::Heart, seat4).give(Item::Grail);
    EXPECT_EQ(board.state().livingSeats(), (SeatSet{seat1, seat2, seat4}));
    EXPECT_EQ(board.player(seat3).fate, Fate::Struck);
    EXPECT_EQ(whoGot(board, seat3), seat1);
}

TEST(ArenaPoison, TheTakerTakesAHit) {
    Board board = armed({"1#2"}, {{"heart", 1}});
    EXPECT_TRUE(board.give(Item::Poison).player().isAlive());
    EXPECT_EQ(board.run(120).give(Item::Poison).player().fate, Fate::Poison);
}

TEST(ArenaMayhem, GivesTheKickAndTheSkates) {
    const Board board = armed({"1"}, {{"mayhem", 1}});
    EXPECT_TRUE(board.player().canKick && board.player().hasSkates);
}

TEST(ArenaKit, ItemsThatActAtOnceDoNothingInAKit) {
    Board board = armed({"1#2"}, {{"poison", 1}, {"grail", 1}, {"thunder", 1}});
    EXPECT_THAT(board.run(1).state().livingSeats(), SizeIs(2));
    EXPECT_FALSE(board.player().isHelpless(1));
}

TEST(ArenaCurses, ReversedTurnsEveryDirectionRoundForTenSeconds) {
    Board board = armed({"...", ".1.", "..."}, {{"reversed", 1}});
    EXPECT_EQ(board.walk(East, 1).walk(North, 1).player().cell(), (Cell{0, 2}));
    EXPECT_EQ(board.runUntil(600).walk(East, 1).player().cell(), (Cell{1, 2}));
}

TEST(ArenaCurses, HastyIsTwiceAsFastEvenOnSkatesAndMissesNoWarp) {
    Board board = armed({"1......"}, {{"hasty", 1}, {"skates", 1}});
    EXPECT_EQ(board.hold({East}).run(16).player().position, centreOf({2, 0}));
    Level level = arenaLevel({"1....#."});
    level.objects.push_back({"warp", {3, 0}, {{"pair", 1}}});
    level.objects.push_back({"warp", {6, 0}, {{"pair", 1}}});
    Board offBeat(level);
    EXPECT_EQ(offBeat.hold({East}).run(1).give(Item::Hasty).run(40).player().cell(), (Cell{6, 0}));
}

TEST(ArenaCurses, ARandomCurseIsReversedOrHastyOnlyWithTheOption) {
    const auto isNewer = [](Board& board) { return board.give(Item::Curse).player().curse >= Item::Reversed; };
    EXPECT_EQ(countOver(90, arenaLevel({"1"}), isNewer), 0);
    EXPECT_THAT(countOver(90, withOptions(arenaLevel({"1"}), {{"moreCurses", 1}}), isNewer), isBetween(15, 45));
}

TEST(ArenaCurses, ATouchPassesOnTheRestOfACurseOnlyWithTheOption) {
    for (const int isOn : {0, 1}) {
        Board board = battle({"1.2"}, {{"contagious", isOn}});
        EXPECT_FALSE(board.give(Item::Weak).walk(East, 1).player(seat2).suffers(Item::Weak, 20));
        EXPECT_EQ(board.walk(East, 1).player(seat2).suffers(Item::Weak, 600), isOn == 1);
        EXPECT_FALSE(board.player(seat2).suffers(Item::Weak, 601));
    }
}

/// Seat 1 picks up three items, and falls to their own bomb.
Board afterAFall(Properties options) {
    options["startBombs"] = 3;
    Board board = battle({"1#.....#2#3"}, options);
    return board.give(Item::Range).give(Item::Kick).give(Item::Punch).bomb().run(150);
}

TEST(ArenaScatter, WhatAFallenPlayerHasFoundFliesBackOntoTheField) {
    EXPECT_THAT(afterAFall({}).cellsWith("pickup"), IsEmpty());
    std::multiset<std::string> items;
    for (const Entity& entity : afterAFall({{"scatter", 1}}).scene().entities) {
        if (entity.look == "pickup" && entity.leap && entity.leap->from == centreOf({0, 0})) {
            items.insert(entity.pose);
        }
    }
    EXPECT_EQ(items, (std::multiset<std::string>{"kick", "punch", "range"}));
}

TEST(ArenaScatter, APlayerWhoComesBackHasOnlyTheKit) {
    const arena::Player player = afterAFall({{"scatter", 1}, {"lives", 2}}).run(120).player();
    EXPECT_TRUE(player.isAlive());
    EXPECT_EQ(std::tuple(player.bombCount, player.range, player.canKick), std::tuple(3, 2, false));
}

} // namespace
} // namespace gridfire::test
