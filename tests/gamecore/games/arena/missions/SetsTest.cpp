#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

Area spot(int x, int y = 1) {
    return {{x, y}, {1, 1}};
}

/// The species "own" stands still, unless the level has it already.
Level withSets(Level level, std::vector<MonsterSet> sets) {
    level.monsters = std::move(sets);
    return level.species.empty() ? withSpecies(std::move(level), {{"speed", 0}}) : level;
}

/// Whether a set of this species is placed if its zone is the last cell of the first row.
bool isInReach(Level level, Properties species = {{"speed", 0}}) {
    const Area zone = spot(level.terrain.width() - 2);
    const Board board =
        boardOf(withSets(withSpecies(std::move(level), std::move(species), "set"), {{"set", 1, {{"zone", zone}}}}));
    return std::ranges::count(board.state().monsters, 0, &arena::Monster::set) == 1;
}

bool isInReach(std::initializer_list<std::string> rows, const Legend& legend = {}) {
    return isInReach(missionLevel(rows, {}, legend));
}

TEST(Waves, ASetIsPlacedInItsZoneAndSharesCellsOnlyIfItMust) {
    const Level level = missionLevel({"1.....", "......"});
    for (Seed seed = 1; seed <= 10; ++seed) {
        EXPECT_EQ(boardOf(withSets(level, {{"own", 4, {{"zone", Area{{2, 1}, {2, 2}}}}}}), seed).cellsWith("walker"),
                  (Cells{{2, 1}, {2, 2}, {3, 1}, {3, 2}}));
    }
    EXPECT_EQ(boardOf(withSets(level, {{"own", 2, {{"zone", spot(4)}}}})).cellsWith("walker"), (Cells{{4, 1}, {4, 1}}));
}

TEST(Waves, ASetAppearsOnceWhenItsChannelFirstComesOn) {
    Board board = boardOf(withSets(missionLevel({"1p......"}, {{"goal", "monsters"}}), {{"own", 2, {{"channel", 1}}}}));
    EXPECT_FALSE(board.run(100).outcome().isOver());
    EXPECT_EQ(firstTickWhen(board.hold({East}), monsterCount), 108);
    EXPECT_GE(board.cellsWith("walker").front().x, 6);
    EXPECT_EQ(monsterCount(board.walk(West, 1).walk(East, 1)), 2);
}

TEST(Waves, EachCallsTheNextWhenAllOfItIsDeadAndTheLastOpensAGate) {
    Board board = boardOf(withSets(missionLevel({"1...G"}, fireproofKit()),
                                   {{"own", 1, {{"zone", spot(2)}, {"whenGone", 2}}},
                                    {"own", 2, {{"zone", Area{{3, 1}, {2, 1}}}, {"channel", 2}, {"whenGone", 1}}}}));
    const auto isOpen = [&] { return board.state().devices.gates.front().isOn; };
    EXPECT_EQ(board.run(50).cellsWith("walker"), (Cells{{2, 1}}));
    EXPECT_FALSE(isOpen());
    EXPECT_EQ(board.bomb().run(4).cellsWith("walker"), (Cells{{3, 1}, {4, 1}}));
    EXPECT_EQ(detonate(board.run(60)).cellsWith("walker"), (Cells{{4, 1}}));
    EXPECT_FALSE(isOpen());
    detonate(board.walk(East, 1));
    EXPECT_TRUE(isOpen());
}

TEST(Waves, TheNextOneKeepsOutOfTheFireThatKilledTheLast) {
    Board board = boardOf(
        withSets(missionLevel({"1.."}, fireproofKit(2, {{"goal", "monsters"}})),
                 {{"own", 1, {{"zone", spot(3)}, {"whenGone", 1}}}, {"own", 1, {{"zone", spot(3)}, {"channel", 1}}}}));
    EXPECT_EQ(monsterCount(detonate(board)), 1);
    EXPECT_TRUE(isWon(detonate(board)));
}

TEST(Waves, TheHalvesOfASplitterBelongToItsSet) {
    const Level level =
        withSpecies(missionLevel({"1.G"}, fireproofKit()), {{"speed", 0}, {"abilities", KeywordList{"splits"}}});
    Board board = boardOf(withSets(level, {{"own", 1, {{"whenGone", 1}}}}));
    EXPECT_FALSE(detonate(board).state().devices.gates.front().isOn);
    EXPECT_TRUE(detonate(board).state().devices.gates.front().isOn);
}

TEST(Waves, AMonsterThatAppearsOnAPlayerGivesTimeToStepAside) {
    const Level level = withSets(missionLevel({"1.t"}, {}, {{'t', {"timer", {{"channel", 1}, {"offTicks", 50}}}}}),
                                 {{"own", 1, {{"channel", 1}, {"zone", spot(2)}}}});
    Board board = boardOf(level);
    EXPECT_EQ(firstTickWhen(board.walk(East, 1), isLost), 80);
}

TEST(SetsInReach, NoSeedPlacesAMonsterInASealedRoom) {
    Level level = missionLevel({"1.+..#....", ".....#...."});
    level.monsters = {{"walker", 3}, {"hunter", 2}};
    for (Seed seed = 1; seed <= 30; ++seed) {
        const Board board = boardOf(level, seed);
        EXPECT_EQ(std::ranges::count_if(board.state().monsters, [](const auto& each) { return each.cell().x < 6; }), 5);
    }
}

TEST(SetsInReach, ADoorNeedsAKeyOfItsColourOnThisSide) {
    EXPECT_TRUE(isInReach({"1kD."}));
    EXPECT_TRUE(isInReach({"1hD."}, {{'h', {"key", {}, '+'}}}));
    EXPECT_FALSE(isInReach({"1Dk."}));
    EXPECT_FALSE(isInReach({"1bD."}, {{'b', {"key", {{"colour", "blue"}}}}}));
}

TEST(SetsInReach, DoorsOneBehindAnotherNeedAKeyEach) {
    EXPECT_FALSE(isInReach({"1kD.D."}));
    EXPECT_TRUE(isInReach({"1kDkD."}));
    EXPECT_TRUE(isInReach({"1kD.D.", "p.G.##"})) << "a gate is a way round the first";
}

TEST(SetsInReach, ADroppedKeyCountsIfItsMonsterCanDieOnThisSide) {
    const auto withCarrier = [](const Rows& rows, const Legend& legend = {}) {
        return isInReach(withSpecies(missionLevel(rows, {}, legend), {{"drops", "key"}}));
    };
    EXPECT_TRUE(withCarrier({"m.1D."}));
    EXPECT_TRUE(withCarrier({"n.1D."}, {{'n', {"nest", {{"monster", "own"}}}}}));
    EXPECT_FALSE(withCarrier({"m_1D."}));
}

TEST(SetsInReach, AGateNeedsASourceThatCanBeWorked) {
    const Legend legend{{'t', {"timer", {{"channel", 2}}}},
                        {'r', {"relay", {{"from", 2}, {"channel", 1}}}},
                        {'A', {"gate", {{"channel", 1}, {"needs", "all"}}}},
                        {'I', {"gate", {{"channel", 1}, {"inverted", 1}}}},
                        {'b', {"block", {}, 'E'}}};
    for (const char* row : {"1pG.", "s_1G.", "tr#1G.", "pp1A.", "1I.", "wp#1G.", "bp#1G.", "s_K_1G."}) {
        EXPECT_TRUE(isInReach({row}, legend)) << row;
    }
    for (const char* row : {"1G.", "1Gp.", "s__1G.", "r1G.", "p#p1A.", "Bp#1G."}) {
        EXPECT_FALSE(isInReach({row}, legend)) << row;
    }
}

TEST(SetsInReach, AMonstersFireCanStrikeASwitch) {
    const Level level = missionLevel({"m.s#1G."});
    EXPECT_TRUE(isInReach(withSpecies(level, {{"abilities", KeywordList{"putsBombs"}}})));
    EXPECT_FALSE(isInReach(withSpecies(level, {})));
}

TEST(SetsInReach, AZoneBehindTheGateOfAnEarlierWaveWorks) {
    const Level level = withSets(missionLevel({"1.G."}),
                                 {{"own", 1, {{"zone", spot(4)}}}, {"own", 1, {{"zone", spot(2)}, {"whenGone", 1}}}});
    EXPECT_EQ(boardOf(level).cellsWith("walker"), (Cells{{2, 1}, {4, 1}}));
}

TEST(SetsInReach, ABlockMustBeMovableAndFillsOnePit) {
    EXPECT_TRUE(isInReach({"1B.."}));
    EXPECT_FALSE(isInReach({"1BB."}));
    EXPECT_TRUE(isInReach({"1Bo...."}));
    EXPECT_FALSE(isInReach({"1Boo...."}));
    EXPECT_FALSE(isInReach({"B1o...."}));
    EXPECT_TRUE(isInReach({"1.B.oo....", "..B.######", "....######"}));
}

TEST(SetsInReach, BlastsCrossWaterAsFarAsTheKitAndKegsTakeThem) {
    EXPECT_TRUE(isInReach({"1_."}));
    EXPECT_FALSE(isInReach({"1__."}));
    EXPECT_TRUE(isInReach(missionLevel({"1__."}, {{"startRange", 3}})));
    EXPECT_TRUE(isInReach({"1_K_K_."}));
    EXPECT_FALSE(isInReach({"1_K__."}));
}

TEST(SetsInReach, WithoutBombsOnlyFeetReach) {
    const Properties unarmed{{"startBombs", 0}};
    EXPECT_TRUE(isInReach(missionLevel({"1.."}, unarmed)));
    EXPECT_FALSE(isInReach(missionLevel({"1+."}, unarmed)));
    EXPECT_TRUE(isInReach(missionLevel({"1b+."}, unarmed, {{'b', {"pickup", {{"item", "bomb"}}}}})));
}

TEST(SetsInReach, AWarpLeadsOnOnlyWithItsPair) {
    EXPECT_TRUE(isInReach({"1@#@."}));
    EXPECT_FALSE(isInReach({"1@#a."}, {{'a', {"warp", {{"pair", 2}}}}}));
}

TEST(SetsInReach, ItDependsOnHowTheMonsterMoves) {
    EXPECT_TRUE(isInReach(missionLevel({"1_..."}), {}));
    EXPECT_FALSE(isInReach({"1_..."}));
    EXPECT_TRUE(isInReach({"1_.WW"}));
    EXPECT_FALSE(isInReach({"1_.EE"}));
    EXPECT_FALSE(isInReach(missionLevel({"1_o_."}), {}));
    EXPECT_TRUE(isInReach(missionLevel({"1_o_."}), {{"abilities", KeywordList{"flies"}}}));
    EXPECT_TRUE(isInReach(missionLevel({"1##."}), {{"base", "phaser"}}));
}

TEST(SetsInReach, ABossIsPlacedWhereAllOfItFitsAndFireCanTouchIt) {
    const auto placesOf = [](const Rows& rows) {
        return boardOf(withSets(withSpecies(missionLevel(rows), {{"boss", 1}}), {{"own", 1}})).cellsWith("walker");
    };
    EXPECT_EQ(placesOf({"1_...B", "#_....", "#_...."}), (Cells{{4, 2}}));
    EXPECT_EQ(placesOf({"1__...", "#__...", "#__..."}), Cells());
}

TEST(SetsInReach, AThousandWavesOnTheLargestLevelKeepFewPlaces) {
    Rows rows(maxLevelSide - 2, std::string(maxLevelSide - 2, '.'));
    rows.front().replace(0, 2, "1p");
    const Level level = withSets(missionLevel(rows), std::vector<MonsterSet>(1000, {"own", 1, {{"channel", 1}}}));
    EXPECT_THAT(problemsOf(level), testing::IsEmpty());
    Board board = boardOf(level);
    EXPECT_LT(board.state().plan->sets.back().places.size(), 1000);
    EXPECT_EQ(monsterCount(board.walk(East, 1)), 500);
}

} // namespace
} // namespace gridfire::test
