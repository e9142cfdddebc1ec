#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

using Doing = arena::Monster::Doing;

Board withOwn(const Rows& rows, Properties species, const Properties& options = {}, const Legend& legend = {}) {
    return boardOf(withSpecies(missionLevel(rows, options, legend), std::move(species)));
}

/// A species that stands still, unless `more` gives it a speed.
Properties ableTo(KeywordList abilities, Properties more = {}) {
    more.insert({{"abilities", std::move(abilities)}, {"speed", 0}});
    return more;
}

auto isDoing(Doing doing) {
    return [doing](const Board& board) { return board.monster().doing == doing; };
}

TEST(OwnMonsters, ASpeciesWithOnlyABasePlaysAsThatDoes) {
    for (const char* base : {"walker", "phaser", "hunter", "stalker"}) {
        const Rows rows{"m.....", ".#.#..", "......", ".#.#.1"};
        Board own = withOwn(rows, {{"base", base}}, fireproofKit());
        Board usual = boardOf(missionLevel(rows, fireproofKit(), {{'m', {base, {{"facing", "e"}}}}}));
        EXPECT_EQ(own.run(400).monster().position, usual.run(400).monster().position) << base;
    }
}

TEST(OwnMonsters, SpeedIsInUnitsATickAndMayBeNone) {
    for (const int speed : {0, 1, 6, 20}) {
        EXPECT_EQ(withOwn({"m...#1"}, {{"speed", speed}}).run(10).monster().position,
                  centreOf({1, 1}).moved(East, 10 * speed));
    }
}

TEST(OwnMonsters, AnIdIsAKindInSetsAndNests) {
    Level level =
        missionLevel({"1....n"}, {}, {{'n', {"nest", {{"monster", "own"}, {"everyTicks", 5}, {"count", 1}}}}});
    level.monsters = {{"own", 2}};
    Board board = boardOf(withSpecies(level, {{"health", 7}}));
    EXPECT_THAT(board.run(5).state().monsters,
                testing::AllOf(testing::SizeIs(3), testing::Each(testing::Field(&arena::Monster::health, 7))));
}

TEST(OwnMonsters, ABlastTakesOneHealthAndTheMonsterIsThenSafeFor60Ticks) {
    Board board = withOwn({"1m"}, ableTo({}, {{"health", 3}}), fireproofKit());
    EXPECT_EQ(board.bomb().runUntil(5).monster().health, 2);
    EXPECT_EQ(board.runUntil(50).bomb().runUntil(64).monster().health, 2);
    EXPECT_EQ(board.run(1).monster().health, 1);
    EXPECT_EQ(monsterCount(detonate(board.run(60))), 0);
}

TEST(OwnMonsters, WhatOneDropsOutlastsTheBlastThatKilledIt) {
    for (const auto& [drop, look] :
         std::map<std::string, std::string>{{"key", "key"}, {"gem", "gem"}, {"kick", "pickup"}}) {
        Board board = withOwn({"1m."}, ableTo({}, {{"drops", drop}}), fireproofKit());
        EXPECT_EQ(detonate(board).cellsWith(look), (Cells{{2, 1}})) << drop;
        board = withOwn({".....", "1..m.", "....."}, ableTo({}, {{"drops", drop}, {"boss", 1}}), fireproofKit(4));
        EXPECT_EQ(detonate(board).cellsWith(look).size(), 1) << drop;
    }
}

TEST(OwnMonsters, ADroppedKeyFitsTheDoorThatLacksOneUnlessItHasAColour) {
    const Legend blueDoor{{'b', {"door", {{"colour", "blue"}}}}};
    Board board = withOwn({"1mbDk"}, ableTo({}, {{"drops", "key"}}), fireproofKit(), blueDoor);
    EXPECT_EQ(detonate(board).state().tileAt({2, 1}).item, Item::BlueKey);
    board = withOwn({"1mbDk"}, ableTo({}, {{"drops", "key"}, {"colour", "green"}}), fireproofKit(), blueDoor);
    EXPECT_EQ(detonate(board).state().tileAt({2, 1}).item, Item::GreenKey);
}

TEST(OwnMonsters, AGemThatOneCarriesCountsForTheGoal) {
    Board board = withOwn({"1*m"}, ableTo({}, {{"drops", "gem"}}), fireproofKit(2, {{"goal", "gems"}}));
    EXPECT_FALSE(detonate(board.walk(East, 1)).outcome().isOver());
    EXPECT_TRUE(isWon(board.walk(East, 1)));
}

TEST(OwnMonsters, AnObstacleDoesNotDestroyAGemThatWasJustDropped) {
    const Properties kit{{"fuseTicks", 1}, {"startItems", Weights{{"invincible", 1}, {"obstacle", 1}}}};
    Board board = withOwn({"1m"}, ableTo({}, {{"drops", "gem"}}), kit);
    board.walk(East, 1).bomb().run(1).tap(Action::Secondary).run(60);
    EXPECT_EQ(board.state().gemsTaken, 1);
}

TEST(Abilities, AFlierCrossesPitsAndWaterAndDropsOnLand) {
    const Properties flier{{"abilities", KeywordList{"flies"}}, {"base", "hunter"}};
    EXPECT_EQ(withOwn({"mo_1"}, flier).run(600).player().fate, Fate::Monster);
    EXPECT_TRUE(withOwn({"mo_1"}, {{"base", "hunter"}}).run(600).player().isAlive());
    Board board = withOwn({"1.m_"}, ableTo({"flies"}, {{"drops", "key"}}), fireproofKit(), {{'m', {"own", {}, 'o'}}});
    EXPECT_EQ(monsterCount(board.run(10)), 1);
    EXPECT_EQ(detonate(board).cellsWith("key"), (Cells{{2, 1}}));
}

TEST(Abilities, AnEaterSwallowsABombAndItsOwnerGetsItBack) {
    Board board = withOwn({"m1....."}, ableTo({"eatsBombs"}, {{"speed", 4}}));
    EXPECT_TRUE(board.bomb().walk(East, 3).state().bombs.empty());
    EXPECT_EQ(board.bomb().state().bombs.size(), 1);
    EXPECT_EQ(monsterCount(board.runUntil(170)), 1);
}

TEST(Abilities, ABomberLeavesBombsThatHarmPlayersAndNoMonster) {
    Board board = withOwn({"m_1"}, ableTo({"putsBombs"}));
    EXPECT_EQ(firstTickWhen(board, [](const Board& now) { return !now.state().bombs.empty(); }), 120);
    EXPECT_EQ(firstTickWhen(board, isLost), 276);
    EXPECT_EQ(board.player().fate, Fate::Monster);
    EXPECT_EQ(monsterCount(board), 1);
}

TEST(Abilities, ASpitterWarnsAndThenBurnsItsLine) {
    Board board = withOwn({"1.._m", "....#"}, ableTo({"spits"}));
    EXPECT_EQ(board.run(1).scene().marks.size(), 4);
    EXPECT_THAT(board.runUntil(45).cellsWith("flame"), testing::IsEmpty());
    Board dodger = board;
    EXPECT_EQ(firstTickWhen(board, isLost), 55);
    EXPECT_TRUE(dodger.walk(South, 1).run(60).player().isAlive());
    EXPECT_EQ(firstTickWhen(dodger.walk(North, 1), isDoing(Doing::Aiming)), 46 + 180);
}

TEST(Abilities, ASpitterSeesNobodyBehindCoverOrFarOff) {
    for (const char* row : {"1+m", "1Bm", "1......m"}) {
        EXPECT_EQ(withOwn({row}, ableTo({"spits"})).run(10).monster().doing, Doing::Roaming) << row;
    }
}

TEST(Abilities, AChargerWindsUpRushesAndIsDazedByTheWall) {
    Board board = withOwn({"m....1..", "#####.##"}, ableTo({"charges"}));
    EXPECT_EQ(firstTickWhen(board, isDoing(Doing::Charging)), 31);
    EXPECT_EQ(board.walk(South, 1).monster().position, centreOf({1, 1}).moved(East, 16 * 24));
    const int dazedAt = firstTickWhen(board, isDoing(Doing::Dazed));
    EXPECT_EQ(board.monster().position, centreOf({8, 1}));
    EXPECT_EQ(firstTickWhen(board, isDoing(Doing::Roaming)), dazedAt + 60);
}

TEST(Abilities, ASplitterBecomesTwoThatOutlastTheBlastAndDoNotSplit) {
    Board board = withOwn({"1m"}, ableTo({"splits"}, {{"drops", "gem"}}), fireproofKit(2, {{"goal", "monsters"}}));
    EXPECT_EQ(monsterCount(detonate(board)), 2);
    EXPECT_TRUE(isWon(detonate(board)));
    EXPECT_EQ(board.cellsWith("gem").size(), 1);
}

TEST(Abilities, ASummonerKeepsUpToThreeMinionsWhichSummonNone) {
    Board board = withOwn({"1#.m."}, ableTo({"summons"}, {{"minion", "own"}}));
    EXPECT_EQ(firstTickWhen(board, [](const Board& now) { return monsterCount(now) == 2; }), 120);
    EXPECT_EQ(firstTickWhen(board, [](const Board& now) { return monsterCount(now) == 3; }), 360);
    EXPECT_EQ(monsterCount(board.run(2000)), 4);
}

TEST(Abilities, OneThatFleesRunsFromAPlayerUntilItIsCornered) {
    Board board = withOwn({"...m.1"}, ableTo({"flees"}, {{"base", "hunter"}, {"speed", 12}}));
    EXPECT_EQ(board.run(600).monster().position, centreOf({1, 1}));
}

TEST(Abilities, AShieldStopsFireOnlyFromTheFront) {
    for (const auto& [facing, left] : std::map<std::string, int>{{"w", 1}, {"e", 0}, {"n", 0}, {"s", 0}}) {
        Board board = withOwn({"1.m"}, ableTo({"shielded"}), fireproofKit(), {{'m', {"own", {{"facing", facing}}}}});
        EXPECT_EQ(monsterCount(detonate(board)), left) << facing;
    }
}

TEST(Abilities, AFlyingChargerRushesOverWater) {
    EXPECT_EQ(withOwn({"m__1"}, ableTo({"charges", "flies"})).run(100).player().fate, Fate::Monster);
    EXPECT_TRUE(withOwn({"m__1"}, ableTo({"charges"})).run(100).player().isAlive());
}

TEST(Abilities, OneThatEatsAndPutsBombsSparesItsOwn) {
    EXPECT_EQ(withOwn({"m#1"}, ableTo({"eatsBombs", "putsBombs"})).run(200).state().bombs.size(), 1);
}

TEST(Abilities, TheHalvesOfASplitterKeepItsOtherAbilities) {
    Board board = withOwn({"1m"}, ableTo({"splits", "flies"}), fireproofKit(), {{'m', {"own", {}, 'o'}}});
    EXPECT_EQ(monsterCount(detonate(board)), 2);
}

TEST(Bosses, ABossKillsBurnsAndPressesOnAllItsNineCells) {
    const Rows rows{"1....G", "...m.#", "....p#"};
    const Properties boss = ableTo({}, {{"boss", 1}, {"health", 4}});
    Board board = withOwn(rows, boss);
    EXPECT_TRUE(board.state().devices.gates.front().isOn);
    EXPECT_EQ(firstTickWhen(board.hold({East}), isLost), 24);
    board = withOwn(rows, boss, fireproofKit(4));
    EXPECT_EQ(detonate(board).monster().health, 3);
    const Scene scene = board.scene();
    const Styling styling = std::ranges::find(scene.entities, "walker", &Entity::look)->styling.value_or(Styling());
    EXPECT_EQ(std::pair(styling.health, styling.maxHealth), std::pair(3, 4));
}

TEST(Bosses, ABossWalksOnlyWhereAllOfItFits) {
    Board board = withOwn({".....##", ".m....1", ".....##"}, {{"boss", 1}, {"base", "hunter"}});
    std::set<Cell> visited;
    for (int tick = 0; tick < 600; ++tick) {
        visited.insert(board.run(1).monster().cell());
    }
    EXPECT_EQ(visited, (std::set<Cell>{{2, 2}, {3, 2}, {4, 2}}));
}

TEST(Bosses, ABossWithoutRoomNeverWalksItsMiddleIntoAWall) {
    Board board = withOwn({"....#1", ".m#.##", "....##"}, {{"boss", 1}});
    EXPECT_EQ(board.run(30).monster().cell(), (Cell{2, 2}));
}

TEST(Bosses, AtHalfHealthABossTakesOnItsEnragedAbilitiesAndSpitsThreeCellsWide) {
    const Properties boss = ableTo({}, {{"boss", 1}, {"health", 4}, {"enraged", KeywordList{"spits"}}});
    Board board = withOwn({".....", "1..m.", "....."}, boss, fireproofKit());
    EXPECT_EQ(detonate(board).monster().doing, Doing::Roaming);
    EXPECT_EQ(board.bomb().run(10).monster().doing, Doing::Aiming);
    EXPECT_EQ(board.run(50).cellsWith("flame"), (Cells{{1, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2}, {2, 3}}));
}

} // namespace
} // namespace gridfire::test
