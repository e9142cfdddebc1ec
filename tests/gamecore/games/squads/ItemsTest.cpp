#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

/// Seat 1 has walked east over the whole row.
Yard after(const std::string& items) {
    Yard yard{'1' + items + "..#2"};
    yard.walk(East, static_cast<int>(items.size()));
    return yard;
}

Level withSpawn(Weights items, Interval delay) {
    Level level = squadsLevel({"1..#2"});
    level.objects.push_back(squadsSpawn(std::move(items), delay, {1, 0}));
    return level;
}

int ticksToItem(Yard& yard) {
    int ticks = 0;
    for (; yard.cellsWith("item").empty() && ticks < 1000; ++ticks) {
        yard.run(1);
    }
    return ticks;
}

TEST(SquadsItems, APlayerStartsWithCapacity1And3ShieldsAndNoSkillOrBomb) {
    EXPECT_EQ(after("").seat().stats,
              (std::vector<Stat>{{"capacity", 1}, {"shields", 3}, {"skill", 0}, {"carried", 0}}));
    EXPECT_THAT(after("").bomb().run(1).cellsWith("bomb"), IsEmpty());
}

TEST(SquadsItems, CapitalsAddOneAndSmallLettersTakeOneAway) {
    EXPECT_EQ(after("CCKS").stats(), (Stats{3, 4, 1, 0}));
    EXPECT_EQ(after("ckks").stats(), (Stats{0, 2, -2, 0}));
}

TEST(SquadsItems, ShieldsStopAt0AndLosingOneMoreDoesNotKill) {
    const Yard yard = after("sssss");
    EXPECT_EQ(yard.shields(), 0);
    EXPECT_TRUE(yard.seat().alive);
}

TEST(SquadsItems, AtCapacity0ALossOfCapacityCostsASkillAndAShield) {
    EXPECT_EQ(after("cc").stats(), (Stats{0, 2, -1, 0}));
    EXPECT_EQ(after("cccccc").stats(), (Stats{0, 0, -5, 0}));
}

TEST(SquadsItems, WithTooLittleRoomLeftTheOldestBombDropsLitWhereTheItemWas) {
    EXPECT_THAT(after("Cbc").cellsWith("bomb"), IsEmpty());
    Yard yard = after("CbMc");
    EXPECT_EQ(yard.stats(), (Stats{1, 3, 0, 1}));
    EXPECT_THAT(yard.cellsWith("bomb"), ElementsAre(Cell{4, 0}));
    EXPECT_THAT(yard.run(fuseTicks - stepTicks + 9).flames(), ElementsAre("....*..#."));
}

TEST(SquadsItems, AnUnlitBombIsTakenWithRoomAndIsAWallWithout) {
    const Yard yard = after("bB");
    EXPECT_EQ(yard.at(), (Cell{1, 0}));
    EXPECT_EQ(yard.stats(), (Stats{1, 3, 0, 1}));
    EXPECT_THAT(yard.cellsWith("unlit"), ElementsAre(Cell{2, 0}));
}

TEST(SquadsItems, NegativeSkillLightsAnUnlitBombAndRisesEvenWithoutRoom) {
    for (const char* items : {"Ckb", "ckb"}) {
        Yard yard = after(items);
        EXPECT_EQ(yard.at(), (Cell{2, 0}));
        EXPECT_EQ(yard.stats()[2], 0);
        EXPECT_THAT(yard.cellsWith("bomb"), ElementsAre(Cell{3, 0}));
        EXPECT_THAT(yard.run(fuseTicks - stepTicks).cellsWith("flame"), IsEmpty());
        EXPECT_THAT(yard.run(1).cellsWith("flame"), ElementsAre(Cell{3, 0}));
    }
}

TEST(SquadsItems, ALitBombIsAWallWithoutSkill) {
    Yard yard = after("b");
    EXPECT_EQ(yard.bomb().walk(East).walk(West).at(), (Cell{2, 0}));
    EXPECT_THAT(yard.cellsWith("bomb"), ElementsAre(Cell{1, 0}));
}

TEST(SquadsItems, PositiveSkillDefusesALitBombWhereItLiesAndItKeepsItsSize) {
    Yard yard = after("KB");
    yard.bomb().walk(East).go(West).run(300);
    EXPECT_EQ(yard.at(), (Cell{3, 0}));
    EXPECT_EQ(yard.stats(), (Stats{1, 3, 0, 0}));
    EXPECT_THAT(yard.cellsWith("unlit"), ElementsAre(Cell{2, 0}));
    EXPECT_THAT(yard.walk(West).bomb().run(fuseTicks + 13).flames(), ElementsAre("*****#."));
}

TEST(SquadsItems, ATouchCountsThoughAPlayerStandsOnTheBomb) {
    Yard yard{"1K.b2"};
    yard.walk(West, 1, seat2).walk(East, 2).bomb(seat2).run(1).walk(East);
    EXPECT_THAT(yard.cellsWith("unlit"), ElementsAre(Cell{3, 0}));
    EXPECT_EQ(yard.walk(East).stats(), (Stats{1, 3, 0, 0})) << "it cannot be taken from under someone";
}

TEST(SquadsItems, TheBombKeyDropsTheOldestUnderThePlayerAndACellNeverHoldsTwo) {
    Yard yard = after("CMb");
    yard.bomb().run(1).bomb().run(1);
    EXPECT_THAT(yard.cellsWith("bomb"), ElementsAre(Cell{3, 0}));
    EXPECT_EQ(yard.stats()[3], 1);
    EXPECT_THAT(yard.run(fuseTicks + 12).flames(), ElementsAre("******#."));
}

TEST(SquadsSpawns, TheWaitIsRandomWithinTheDelay) {
    std::set<int> waits;
    for (Seed seed = 0; seed < 60; ++seed) {
        Yard yard(withSpawn({{"S", 1}}, {1, 2}), seed);
        waits.insert(ticksToItem(yard));
    }
    EXPECT_THAT(*waits.begin(), testing::AllOf(testing::Ge(60), testing::Lt(70)));
    EXPECT_THAT(*waits.rbegin(), testing::AllOf(testing::Gt(110), testing::Le(120)));
}

TEST(SquadsSpawns, ItemsAreDrawnByWeight) {
    std::map<std::string, int> counts;
    for (Seed seed = 0; seed < 1000; ++seed) {
        ++counts[Yard(withSpawn({{"b", 3}, {"B", 0}, {"K", 1}}, {}), seed).run(1).scene().entities.front().look];
    }
    EXPECT_NEAR(counts["unlit"], 750, 45);
    EXPECT_EQ(counts["unlit"] + counts["item"], 1000);
}

TEST(SquadsSpawns, AnItemStaysUntilItIsTakenAndThenTheWaitStartsAgain) {
    Yard yard(withSpawn({{"S", 1}}, {1, 1}));
    EXPECT_EQ(ticksToItem(yard), 60);
    EXPECT_EQ(yard.run(500).go(East).run(1).shields(), 4);
    EXPECT_EQ(ticksToItem(yard), 60);
}

TEST(SquadsSpawns, NothingIsMadeUnderAPlayerABombOrAFlame) {
    Yard yard(withSpawn({{"b", 1}}, {}));
    EXPECT_THAT(yard.walk(East).run(100).cellsWith("unlit"), IsEmpty());
    yard.bomb().walk(East).run(fuseTicks);
    EXPECT_THAT(yard.cellsWith("flame"), ElementsAre(Cell{1, 0}));
    EXPECT_THAT(yard.cellsWith("unlit"), IsEmpty());
    EXPECT_THAT(yard.run(1).cellsWith("unlit"), ElementsAre(Cell{1, 0}));
}

TEST(SquadsSpawns, TheWaitStartsAgainWhenABlastDestroysTheItem) {
    Level level = squadsLevel({"1b..#2"});
    level.objects.push_back(squadsSpawn({{"S", 1}}, {1, 1}, {2, 0}));
    Yard yard(level);
    EXPECT_THAT(yard.walk(East).bomb().run(fuseTicks + 4).cellsWith("item"), ElementsAre(Cell{2, 0}));
    EXPECT_EQ(ticksToItem(yard.run(1)), 60);
}

TEST(SquadsSecrets, OnlyItsCarrierIsToldTheRadiusOfEachBombInTheOrderOfDropping) {
    Yard yard = after("CCMbm");
    const auto toldTo = [&](SeatSet viewer) {
        const std::vector<Stat> stats = yard.scene({viewer}).seats.front().stats;
        return std::vector(stats.begin() + 4, stats.end());
    };
    EXPECT_THAT(toldTo({seat1}), ElementsAre(Stat{"radius", 7}, Stat{"radius2", 1}, Stat{"radius3", 5}));
    EXPECT_EQ(yard.scene({{seat2}}), yard.scene());
    EXPECT_THAT(toldTo({}), IsEmpty());
    yard.bomb().run(1);
    EXPECT_THAT(toldTo({seat1}), ElementsAre(Stat{"radius", 1}, Stat{"radius2", 5}));
}

TEST(SquadsSecrets, NoSpectatorsSceneTellsOneMysteryOrOneBombFromAnother) {
    const auto scenes = [](const std::string& row) {
        Yard yard{row};
        // On the floor, carried, lit and defused.
        return std::vector{yard.run(1).scene(), yard.walk(East, 2).scene(), yard.bomb().walk(East).scene(),
                           yard.walk(West).scene()};
    };
    for (const char* row : {"1KB..mK2", "1Km..MS2", "1KM..Bc2", "1Kb..bk2", "1Kb..bs2"}) {
        EXPECT_EQ(scenes(row), scenes("1Kb..bC2")) << row;
    }
}

TEST(SquadsSecrets, AMysteryThatIsTakenShowsWhatItWas) {
    for (const auto& [letter, pose] : std::map<std::string, std::string>{{"C", "capacity-up"},
                                                                         {"c", "capacity-down"},
                                                                         {"K", "skill-up"},
                                                                         {"k", "skill-down"},
                                                                         {"S", "shields-up"},
                                                                         {"s", "shields-down"}}) {
        EXPECT_THAT(Yard({'1' + letter + '2'}).run(1).go(East).run(1).scene().events,
                    ElementsAre(Event{"gain", pose, centreOf({1, 0})}));
    }
}

} // namespace
} // namespace gridfire::test
