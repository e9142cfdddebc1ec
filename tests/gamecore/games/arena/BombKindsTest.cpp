#include "gamecore/codec/Snapshot.h"
#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test::bomb_kinds {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int fuse = 100;

/// Nobody is harmed in it, so that a bomb can be watched from on top of it.
Level yard(const Rows& rows, const Properties& options) {
    return withOptions(withOptions(arenaLevel(rows), {{"fuseTicks", fuse}, {"safeTicks", 3600}}), options);
}

/// The first player stands at [4, 4], in the middle of a field of 9 by 9 cells.
Level field(const Properties& options) {
    Rows rows(9, ".........");
    rows[4] = "....1....";
    rows[8] = "........2";
    return yard(rows, options);
}

/// Shows the fire as "*" this long after the first player's bomb has exploded.
Rows fireOf(const Level& level, int ticksLater = 20, Seed seed = 1) {
    Board board(level, seed);
    board.bomb().run(fuse + ticksLater);
    Grid<char> terrain = board.scene().terrain;
    for (const Cell cell : board.cellsWith("flame")) {
        terrain[cell] = '*';
    }
    return rowsOf(terrain);
}

TEST(BombKinds, NapalmBurstsFromTwoCellsOnEachSideEvenBehindAWall) {
    EXPECT_THAT(fireOf(yard({".......", ".......", "...1#..", ".......", "2......"},
                            {{"bombKind", "napalm"}, {"startRange", 3}})),
                ElementsAre("..***..", ".*****.", "****#**", ".*****.", "..***.."));
}

TEST(BombKinds, AGrenadeHasHalfTheRangeAndFillsASquare) {
    const Rows rows{".......", ".......", "...1...", ".......", "2......"};
    EXPECT_THAT(fireOf(yard(rows, {{"bombKind", "grenade"}})),
                ElementsAre(".......", "..***..", "..***..", "..***..", "......."));
    EXPECT_THAT(fireOf(yard(rows, {{"bombKind", "grenade"}, {"startRange", 4}})),
                ElementsAre("..***..", ".*****.", ".*****.", ".*****.", "..***.."));
}

TEST(BombKinds, AFirecrackerAlwaysSpreadsTwoCellsAndFurtherByChance) {
    std::set<Rows> shapes;
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Rows fire = fireOf(field({{"bombKind", "firecracker"}}), 20, seed);
        EXPECT_EQ(fire[4].substr(1, 7), "*******");
        shapes.insert(fire);
    }
    EXPECT_GT(shapes.size(), 5);
}

TEST(BombKinds, APyroHopsAboutAndDiesOut) {
    Board board(field({{"bombKind", "pyro"}}));
    EXPECT_GT(board.bomb().run(fuse + 20).cellsWith("flame").size(), 5);
    EXPECT_THAT(board.run(300).cellsWith("flame"), IsEmpty());
}

TEST(BombKinds, ABuilderBecomesABoxUnlessSomebodyStandsOnIt) {
    const Level level = yard({"1...2"}, {{"bombKind", "builder"}, {"safeTicks", 0}});
    Board leaves(level);
    leaves.bomb().walk(East, 1).runUntil(fuse + 1);
    EXPECT_THAT(leaves.cellsWith("flame"), IsEmpty());
    EXPECT_THAT(leaves.run(60).rows(), ElementsAre("+...."));
    Board stays(level);
    EXPECT_EQ(stays.bomb().run(fuse).player().fate, Fate::OwnBomb);
    EXPECT_THAT(stays.rows(), ElementsAre("....."));
}

TEST(BombKinds, AWreckerTakesTheWallsBesideItButNotTheRim) {
    EXPECT_THAT(fireOf(yard({"######", "##1#.#", "#.#.2#", "######"}, {{"bombKind", "wrecker"}}), 60),
                ElementsAre("######", "#....#", "#....#", "######"));
}

TEST(BombKinds, AShoverPushesAWallOnAndCrushesWhoIsThere) {
    Board board(yard({"#######", "#+#1#2#", "#######"}, {{"bombKind", "shover"}}));
    EXPECT_EQ(board.bomb().run(fuse + 10).rows()[1], "#+#..##");
    EXPECT_EQ(board.player(seat2).fate, Fate::Shrink);
}

TEST(BombKinds, TheRingAlsoTakesTheCellOfAWreckedWall) {
    const Board board(
        yard({"#####", "#1#2#", "#####"}, {{"bombKind", "wrecker"}, {"shrinkSeconds", 5}, {"ringShape", "spiral"}}));
    const auto& changes = board.state().plan->wallChanges;
    EXPECT_EQ(std::ranges::count(changes, Cell{2, 1}, &arena::WallChange::cell), 1);
}

TEST(BombKinds, AFungusGrowsWithoutUsingUpItsOwnersBombs) {
    Board board(field({{"bombKind", "fungus"}}));
    EXPECT_EQ(board.bomb().run(39).state().bombs.size(), 1);
    EXPECT_EQ(board.run(1).state().bombs.size(), 5);
    EXPECT_EQ(board.run(40).state().bombs.size(), 13);
    EXPECT_EQ(board.state().bombsOut(seat1), 1);
    EXPECT_THAT(board.run(60).state().bombs, IsEmpty());
}

TEST(BombKinds, ATripleAndATriangleBringTwoMore) {
    Board triple(field({{"specialBombKind", "triple"}, {"specialBombs", 1}}));
    EXPECT_THAT(triple.tap(Action::Secondary).run(9).cellsWith("bomb"),
                ElementsAre(Cell{2, 4}, Cell{4, 4}, Cell{6, 4}));
    Board triangle(field({{"bombKind", "triangle"}}));
    const Cells cells = triangle.bomb().run(9).cellsWith("bomb");
    EXPECT_EQ(cells.size(), 3);
    EXPECT_EQ(std::ranges::count(cells, 4, &Cell::x), 2);
    EXPECT_EQ(std::ranges::count(cells, 4, &Cell::y), 2);
}

TEST(BombKinds, ItsOwnerIsToBlameForWhatABombBreeds) {
    Board board(yard({"1#.2", "...."}, {{"specialBombKind", "triple"}, {"specialBombs", 1}, {"safeTicks", 0}}));
    board.tap(Action::Secondary).run(1).walk(South, 1).walk(East, 1).run(fuse);
    EXPECT_EQ(board.player(seat2).record.felledBy, seat1);
}

TEST(BombKinds, ASurpriseIsOneOfFiveAndShowsWhich) {
    std::set<std::string> kinds;
    for (Seed seed = 1; seed <= 40; ++seed) {
        for (const Entity& entity : Board(field({{"bombKind", "surprise"}}), seed).bomb().scene().entities) {
            if (entity.look == "bomb" && entity.styling) {
                kinds.insert(entity.styling->decorations.at(0).pose);
            }
        }
    }
    EXPECT_THAT(kinds, ElementsAre("firecracker", "fungus", "grenade", "napalm", "pyro"));
}

TEST(BombKinds, KegsHaveTheirOwnKind) {
    Level level = field({{"kegKind", "builder"}});
    level.objects.push_back({"keg", {0, 0}, {{"fuseTicks", 10}}});
    EXPECT_EQ(Board(level).run(10).rows()[0], "+........");
}

TEST(SpecialBombs, TheSecondKeyPutsOneWhileTheStockAndTheBombsLast) {
    Board board(field({{"specialBombKind", "napalm"}, {"startBombs", 9}}));
    EXPECT_THAT(board.tap(Action::Secondary).run(1).state().bombs, IsEmpty());
    board.give(Item::SpecialBomb);
    for (int tried = 0; tried < 4; ++tried) {
        board.tap(Action::Secondary).run(1).walk(West, 1);
    }
    EXPECT_EQ(std::ranges::count(board.state().bombs, arena::BombKind::Napalm, &arena::Bomb::kind), 3);
    EXPECT_EQ(board.state().bombs.size(), 3);

    Board one(field({{"specialBombs", 5}}));
    EXPECT_EQ(one.bomb().walk(West, 1).tap(Action::Secondary).run(1).player().specialBombs, 5);
}

TEST(FinerPoints, TheSecondKeyDetonatesOnlyWhereTheLevelSaysSo) {
    for (const int isOn : {0, 1}) {
        Board board(
            field({{"secondKeyDetonates", isOn}, {"startBombs", 3}, {"startItems", Weights{{"detonator", 1}}}}));
        EXPECT_EQ(board.bomb().tap(Action::Secondary).run(1).state().bombs.size(), 1 - isOn);
    }
}

TEST(FinerPoints, PlayersAreSafeForTheLevelsFirstTicks) {
    EXPECT_TRUE(Board(field({{"safeTicks", fuse + 31}})).bomb().run(fuse + 40).player().isAlive());
    EXPECT_FALSE(Board(field({{"safeTicks", fuse}})).bomb().run(fuse + 40).player().isAlive());
}

TEST(FinerPoints, ALevelSaysHowOftenAMaybeBoxAppears) {
    const auto hasBox = [](const Board& board) { return board.rows()[0][1] == '+'; };
    EXPECT_THAT(countOver(400, yard({"1?2"}, {{"maybeChance", 20}}), hasBox), isBetween(55, 105));
}

TEST(FinerPoints, AReturningItemComesBackWhenItIsTakenOrBurnt) {
    Board board(field({{"returningItem", "kick"}}));
    EXPECT_EQ(board.give(Item::Kick).cellsWith("pickup").size(), 1);
    EXPECT_EQ(board.give(Item::Skates).cellsWith("pickup").size(), 1);
    Board burnt(field({{"returningItem", "kick"}}));
    EXPECT_THAT(burnt.lay(Item::Kick, {5, 4}).bomb().run(fuse + 40).cellsWith("pickup"),
                ElementsAre(testing::Ne(Cell{5, 4})));
}

TEST(RestlessBombs, NewBombsSlideTheLevelsWay) {
    EXPECT_THAT(Board(field({{"bombsSlide", "s"}})).bomb().run(60).cellsWith("bomb"), ElementsAre(Cell{4, 8}));
}

TEST(RestlessBombs, ASlidingBombStunsOnlyWhereTheLevelSaysSo) {
    for (const int isOn : {0, 1}) {
        Board board(yard({"1...2"}, {{"bombsSlide", "e"}, {"slideStuns", isOn}, {"safeTicks", 0}}));
        EXPECT_EQ(board.bomb().run(40).player(seat2).isHelpless(41), isOn == 1);
        EXPECT_FALSE(board.player().isHelpless(41));
    }
}

TEST(RestlessBombs, AHauntedBombSlidesOffOnceNobodyStandsOnIt) {
    Board board(field({{"hauntTicks", 1}}));
    EXPECT_THAT(board.bomb().run(20).cellsWith("bomb"), ElementsAre(Cell{4, 4}));
    EXPECT_THAT(board.walk(West, 1).run(10).cellsWith("bomb"), ElementsAre(testing::Ne(Cell{4, 4})));
}

TEST(RestlessBombs, TheWallsRestAndLaunchByTurns) {
    Board board(field({{"wallBombChance", 100}}));
    EXPECT_EQ(board.run(479).state().nextId, 0);
    EXPECT_THAT(board.run(480).state().nextId, isBetween(10, 50));
    const int launched = board.state().nextId;
    EXPECT_EQ(board.run(480).state().nextId, launched);
}

TEST(BombKinds, BotsUseSpecialBombsAndMostlyGetAwayFromThem) {
    for (const char* kind : {"napalm", "grenade", "firecracker", "triple"}) {
        Rows rows(9, "...........");
        rows[4] = "..1.....2..";
        const Level level =
            withOptions(arenaLevel(rows), {{"specialBombKind", kind}, {"specialBombs", 1}, {"startRange", 3}});
        int used = 0;
        int ownGoals = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            const RoundSetup setup{level, firstSeats(2), seed};
            arena::Round round(arena::dealRound(setup));
            const auto bot = arenaGame().bots()->makeBot(round, seat1, Skill::Normal, seed);
            while (round.state().tick < 900 && !round.outcome().isOver()) {
                Inputs inputs;
                inputs[seat1] = bot->decide();
                round.step(inputs);
            }
            used += round.state().players[0].specialBombs == 0 ? 1 : 0;
            ownGoals += round.state().players[0].isAlive() ? 0 : 1;
        }
        EXPECT_GE(used, 4) << kind;
        EXPECT_LE(ownGoals, 2) << kind;
    }
}

TEST(BombKinds, RandomRoundsKeepTheirIndexesAndGoOnAlikeFromASave) {
    for (Seed seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        const auto kind = [&] { return std::string(arena::namesOf<arena::BombKind>.at(random.below(12))); };
        const Level level = withOptions(randomArenaLevel(random), {{"bombKind", kind()},
                                                                   {"kegKind", kind()},
                                                                   {"specialBombKind", kind()},
                                                                   {"specialBombs", 9},
                                                                   {"kegChance", 30},
                                                                   {"kegFuseTicks", 40},
                                                                   {"safeTicks", 500},
                                                                   {"startBombs", 3},
                                                                   {"startRange", random.below(9)},
                                                                   {"hauntTicks", 50 * random.below(2)},
                                                                   {"wallBombChance", 50 * random.below(2)},
                                                                   {"returningItem", "bomb"}});
        const RoundSetup setup{level, firstSeats(arenaGame().seatsOn(level)), seed};
        arena::Round round(arena::dealRound(setup));
        arena::Round restored(arena::dealRound(setup));
        Inputs inputs;
        for (int tick = 0; tick < 700 && !round.outcome().isOver(); ++tick) {
            if (tick % 50 == 0) {
                ASSERT_EQ(hashOf(restored), hashOf(round)) << "seed " << seed << ", tick " << tick;
                restored = arena::Round(arena::dealRound(setup));
                ASSERT_EQ(errorOf(restoreSnapshot(restored, takeSnapshot(round))), "(no error)") << "seed " << seed;
            }
            inputs = randomInputs(random, round, arenaGame(), setup.seats, inputs);
            round.step(inputs);
            restored.step(inputs);
            for (const arena::Bomb& bomb : round.state().bombs) {
                const arena::Tile& tile = round.state().tiles[bomb.cell()];
                ASSERT_TRUE(tile.hasBomb && tile.ground == arena::Ground::Floor)
                    << "seed " << seed << ", tick " << tick;
            }
        }
    }
}

} // namespace
} // namespace gridfire::test::bomb_kinds
