#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

Level questRoom(const std::string& id) {
    return roomHolding({{"giver", {10, 6}, {{"quest", id}}}}, "quest");
}

Keep accepted(const std::string& id, int heroes = 1) {
    Keep keep = runInto(questRoom(id), heroes);
    useThe(keep, Fixture::Kind::Giver).tap(Action::Use);
    return keep;
}

void expectThanks(Keep& keep, Quest quest) {
    EXPECT_TRUE(keep.state().record.quests == EnumSet{quest});
    EXPECT_THAT(keep.sayings(), Contains(std::string(kindOf(quest).id) + ".thanks"));
    EXPECT_EQ(objectivesIn(keep).at(0).state, Objective::State::Met);
    EXPECT_GT(keep.count(Thing::Kind::Gold), 0);
}

void expectRegret(Keep& keep, Quest quest) {
    EXPECT_TRUE(keep.state().record.quests.empty());
    EXPECT_THAT(keep.sayings(), Contains(std::string(kindOf(quest).id) + ".regret"));
    EXPECT_EQ(keep.outcome(), Outcome::State::Running);
}

Keep& followMap(Keep& keep) {
    enterChamber(keep.state(), keep.state().journey.targets.nth(0), Direction::West);
    return keep.withHeroesSafe();
}

Creature& extraIn(Keep& keep, Extra extra) {
    return keep.enemy(static_cast<int>(std::ranges::find(keep.state().enemies, &kindOf(extra), &Creature::species) -
                                       keep.state().enemies.begin()));
}

TEST(ExpeditionQuests, EachGiverGreetsPleadsAndThenSetsAGoalOnTheScreen) {
    for (const Quest quest : allQuests) {
        const std::string id = kindOf(quest).id;
        Keep keep = runInto(questRoom(id));
        EXPECT_THAT(keep.sayings(), Contains(id + ".greeting"));
        EXPECT_THAT(useThe(keep, Fixture::Kind::Giver).sayings(), Contains(id + ".plea"));
        EXPECT_THAT(objectivesIn(keep), IsEmpty());
        EXPECT_THAT(objectivesIn(keep.tap(Action::Use)), ElementsAre(testing::Field(&Objective::emblem, "quest")));
    }
}

TEST(ExpeditionQuests, SixOfThemEachUnlockOneOfTheLaterHeroes) {
    std::set<Quest> quests;
    for (const Calling calling : allCallings) {
        const std::optional<Quest> quest = questThatUnlocks(kindOf(calling).id);
        EXPECT_EQ(quest.has_value(), calling > Calling::Healer);
        quests.insert(quest.value_or(Quest::Escort));
    }
    EXPECT_EQ(quests.size(), 6);
}

TEST(ExpeditionQuests, ThePilgrimFollowsThroughThreeFightsOrPastTheBoss) {
    Keep keep = accepted("escort");
    for (int fight = 0; fight < 3; ++fight) {
        EXPECT_EQ(keep.enter(Role::Fight).state().allies.size(), 1);
        keep.slayAll().run(1);
    }
    expectThanks(keep, Quest::Escort);
    EXPECT_THAT(keep.state().allies, IsEmpty());
    Keep bold = accepted("escort");
    expectThanks(bold.enter(Role::Boss).slayAll().run(1), Quest::Escort);
}

TEST(ExpeditionQuests, EnemiesGoForThePilgrimAndTheEscortFailsIfHeFalls) {
    Keep keep = accepted("escort");
    keep.enter(Role::Fight).hero().conditions.begin(Condition::Unseen, {seconds(100)});
    keep.withHeroesSafe().runUntil([&] { return !keep.state().journey.isRunning(); });
    expectRegret(keep, Quest::Escort);
}

TEST(ExpeditionQuests, ThePilgrimIsTougherWithALargerPartyAndRecoversHalfAfterEachFight) {
    Keep keep = accepted("escort", 4);
    const int full = keep.enter(Role::Fight).state().allies.at(0).maxHealth;
    EXPECT_GT(full, accepted("escort").state().allies.at(0).maxHealth);
    keep.state().allies.at(0).health = 1;
    EXPECT_EQ(keep.slayAll().state().allies.at(0).health, 1 + (full / 2));
}

TEST(ExpeditionQuests, OnAFloorThatIsClearedThePilgrimIsAmbushed) {
    Keep keep = runInto(questRoom("escort"));
    std::ranges::for_each(keep.state().plan, [](Chamber& chamber) { chamber.isCleared = true; });
    enterChamber(useThe(keep, Fixture::Kind::Giver).tap(Action::Use).state(), 1, Direction::West);
    EXPECT_TRUE(keep.state().room.isShut);
    EXPECT_EQ(keep.slayAll().state().journey.done, 1);
}

TEST(ExpeditionQuests, ARescueNeedsTheJailersKeyAtTheCageInTime) {
    Keep keep = accepted("rescue");
    EXPECT_TRUE(keep.withHeroesSafe().run(5).state().bout.isRunning());
    slay(keep.state(), extraIn(keep, Extra::Jailer));
    EXPECT_EQ(objectivesIn(keep.run(1)).at(0).saying, "goal.key");
    EXPECT_EQ(countShown(standAt(keep, Fixture::Kind::CageKey).run(1), "cage", "idle"), 1);
    expectThanks(standAt(keep, Fixture::Kind::Giver).run(1), Quest::Rescue);
    EXPECT_EQ(countShown(keep, "cage", "idle"), 0);
    Keep slow = accepted("rescue");
    expectRegret(slow.withHeroesSafe().run(seconds(45)), Quest::Rescue);
}

TEST(ExpeditionQuests, TheBeastIsMarkedOnTheMapFleesOnceWithItsWoundsAndIsWorthAMount) {
    Keep keep = accepted("hunt");
    EXPECT_THAT(keep.scene().parts.get<part::Chart>().rooms, Contains(testing::Field(&ChartRoom::emblem, "goal")));
    EXPECT_EQ(countShown(keep, "sign", "goal"), 1);
    Creature& beast = extraIn(followMap(keep), Extra::Beast);
    wound(keep.state(), beast, beast.maxHealth - 50, seat1);
    EXPECT_FALSE(keep.run(1).state().journey.targets.contains(static_cast<std::uint8_t>(keep.state().here)));
    EXPECT_EQ(extraIn(followMap(keep), Extra::Beast).health, 50);
    expectThanks(keep.run(5).slayAll(), Quest::Hunt);
    EXPECT_TRUE(hasItemOf(keep, Sort::Mount));
}

TEST(ExpeditionQuests, ADuelIsOneAgainstOneAndTheFriendsAreFreeAfterIt) {
    Keep keep = accepted("duel", 2);
    const Point onlooker = keep.hero(seat2).position;
    EXPECT_EQ(keep.enemy().maxHealth, accepted("duel").enemy().maxHealth);
    keep.hold({Action::Right, attackAction}, seat2).runUntil([&] { return !keep.state().bout.isRunning(); });
    EXPECT_EQ(keep.hero(seat2).position, onlooker);
    EXPECT_EQ(keep.healthLost(seat2), 0);
    EXPECT_TRUE(keep.hero().isUp());
    expectRegret(keep, Quest::Duel);
    EXPECT_NE(keep.run(5).hero(seat2).position, onlooker);
    Keep won = accepted("duel");
    expectThanks(won.slayAll(), Quest::Duel);
    EXPECT_TRUE(hasItemOf(won, Sort::Weapon));
}

TEST(ExpeditionQuests, TheStrayRunsFromAHeroAndIsWorthAPetOnceItIsBroughtBack) {
    Keep keep = accepted("stray");
    const Point first = fixturesIn(followMap(keep).slayAll(), Fixture::Kind::Stray).at(0).position;
    keep.hero().position =
        first + Offset{first.x < cells(10) ? -halfCell : halfCell, first.y < cells(6) ? unitsPerCell : -unitsPerCell};
    EXPECT_NE(fixturesIn(keep.run(10), Fixture::Kind::Stray).at(0).position, first);
    EXPECT_EQ(objectivesIn(standAt(keep, Fixture::Kind::Stray).run(1)).at(0).saying, "goal.home");
    expectThanks(standAt(followMap(keep), Fixture::Kind::Giver).run(1), Quest::Stray);
    EXPECT_TRUE(hasItemOf(keep, Sort::Pet));
}

TEST(ExpeditionQuests, ThreeRelicsLieInBarrelsOfThreeRooms) {
    Keep keep = accepted("relics");
    for (int relic = 0; relic < 3; ++relic) {
        const Cell cell = fixturesIn(followMap(keep).slayAll(), Fixture::Kind::Relic).at(0).position.cell();
        EXPECT_EQ(countShown(keep, "item", "relic"), 0);
        keep.state().toggleBarrel(cell);
        EXPECT_EQ(countShown(keep, "item", "relic"), 1);
        EXPECT_EQ(standAt(keep, Fixture::Kind::Relic).run(1).state().journey.done, relic + 1);
    }
    expectThanks(standAt(followMap(keep), Fixture::Kind::Giver).run(1), Quest::Relics);
}

/// Returns the places of the candles, in the order in which they are shown.
std::vector<Point> watchCandles(Keep& keep) {
    std::vector<Point> order;
    while (bout::isShowingCandles(keep.state(), keep.state().bout)) {
        for (const Entity& entity : keep.run(1).scene().entities) {
            if (entity.look == "candle" && entity.pose == "on" && std::ranges::count(order, entity.position) == 0) {
                order.push_back(entity.position);
            }
        }
    }
    return order;
}

TEST(ExpeditionQuests, TheCandlesMustBeLitInTheOrderShownAndOneMistakeIsForgiven) {
    for (const int mistakes : {1, 2}) {
        Keep keep = accepted("vigil");
        const auto light = [&](Point place) { keep.hero().position = place, keep.tap(Action::Use); };
        for (int mistake = 0; mistake < mistakes; ++mistake) {
            light(watchCandles(keep).at(4));
        }
        std::ranges::for_each(watchCandles(keep), light);
        mistakes == 1 ? expectThanks(keep, Quest::Vigil) : expectRegret(keep, Quest::Vigil);
    }
}

TEST(ExpeditionQuests, TheFarmerMustOutlastThirtySecondsOfRaiders) {
    Keep left = accepted("defence");
    left.hero().conditions.begin(Condition::Unseen, {seconds(100)});
    EXPECT_LT(left.withHeroesSafe().runUntil([&] { return !left.state().bout.isRunning(); }), seconds(30));
    expectRegret(left, Quest::Defence);
    Keep kept = accepted("defence");
    while (kept.state().bout.isRunning()) {
        kept.slayAll();
    }
    expectThanks(kept, Quest::Defence);
}

TEST(ExpeditionQuests, AJourneyEndsAtTheStairsAndKeepsAnotherFromBeginning) {
    Keep keep = runInto(
        roomHolding({{"giver", {5, 6}, {{"quest", "escort"}}}, {"giver", {15, 6}, {{"quest", "hunt"}}}}, "quest"));
    useThe(useThe(keep, Fixture::Kind::Giver).tap(Action::Use), Fixture::Kind::Giver, 1).tap(Action::Use);
    EXPECT_THAT(keep.sayings(), Contains("busy"));
    descend(keep.state());
    EXPECT_EQ(objectivesIn(keep).at(0).state, Objective::State::Failed);
    EXPECT_THAT(keep.state().allies, IsEmpty());
}

} // namespace
} // namespace gridfire::expedition
