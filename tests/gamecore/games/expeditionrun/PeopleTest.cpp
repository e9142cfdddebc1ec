#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

using enum Fixture::Kind;

TEST(ExpeditionPeople, AShopkeeperGreetsThePartyAndHasSomethingNewToSayEachTime) {
    Keep keep(roomHolding({}, "shop"));
    EXPECT_THAT(keep.sayings(), Contains("shopkeeper.says0"));
    std::set<std::string> lines;
    for (int talk = 0; talk < 5; ++talk) {
        lines.insert(useThe(keep, Shopkeeper).sayings().at(1));
    }
    EXPECT_EQ(lines.size(), 5);
    EXPECT_TRUE(keep.state().record.people.contains(Shopkeeper));
}

TEST(ExpeditionPeople, TheSmithMakesARunestoneOfOneWeaponAndSavesHalfOfItsRunes) {
    Keep keep(roomHolding({}, "smithy"));
    keep.wield("flame-blade").hero().weapons.front().runes.add(itemNamed("rune-haste"), 3);
    EXPECT_THAT(standAt(keep, Anvil).sayings(), Contains("rune-fire"));
    EXPECT_THAT(itemsIn(keep.tap(Action::Use)), ElementsAre("rune-fire", "rune-haste"));
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("dagger"));
    EXPECT_EQ(itemsIn(keep.wield("axe").tap(Action::Use)).size(), 2);
    EXPECT_THAT(keep.sayings(), Contains("smelted"));
}

TEST(ExpeditionPeople, OnePortraitCanBePickedAndItsEnemyTakesDoubleDamage) {
    Keep keep = runInto(roomHolding({}, "gallery"));
    std::set<const SpeciesKind*> shown;
    for (const Fixture& portrait : fixturesIn(keep, Portrait)) {
        shown.insert(portrait.species);
        EXPECT_NE(portrait.species->setting, keep.state().setting()) << "it is still to come";
    }
    EXPECT_EQ(shown.size(), 3);
    const SpeciesKind* picked = fixturesIn(keep, Portrait)[1].species;
    useThe(useThe(keep, Portrait, 1), Portrait, 0);
    EXPECT_THAT(keep.state().banes, ElementsAre(picked));
    keep.enter(Role::Fight).withDummies().enemy().species = picked;
    wound(keep.state(), keep.enemy(), 10, seat1);
    EXPECT_EQ(keep.damageTo(), 20);
}

TEST(ExpeditionPeople, AMercenaryCostsGoldAndFollowsThePartyDownTheStairs) {
    Keep keep = runInto(roomHolding({}, "tavern"));
    EXPECT_THAT(useThe(keep, Mercenary).state().allies, IsEmpty());
    EXPECT_THAT(keep.sayings(), Contains("tooDear"));
    keep.state().gold = 40;
    EXPECT_EQ(useThe(keep, Mercenary, 1).state().gold, 4);
    EXPECT_EQ(fixturesIn(keep, Mercenary).size(), 2);
    keep.state().allies.at(0).health = 1;
    descend(keep.state());
    const Creature& hired = keep.state().allies.at(0);
    EXPECT_EQ(hired.kind().id, "marksman");
    EXPECT_GT(hired.health, hired.kind().health);
}

TEST(ExpeditionPeople, TheInnkeeperSellsOneMealThatHealsEverybody) {
    Keep keep = runInto(roomHolding({}, "tavern"), 2);
    keep.state().gold = 100;
    keep.hero().health = keep.hero(seat2).health = 5;
    EXPECT_EQ(useThe(keep, Innkeeper).state().gold, 76);
    EXPECT_EQ(keep.healthLost() + keep.healthLost(seat2), 0);
    EXPECT_EQ(useThe(keep, Innkeeper).state().gold, 76);
}

TEST(ExpeditionPeople, NobodyTradesDuringAFight) {
    Keep keep(roomHolding({{"innkeeper", {5, 5}}, {"goblin", {15, 5}}}));
    keep.withDummies().state().gold = 100;
    EXPECT_EQ(useThe(keep, Innkeeper).state().gold, 100);
}

TEST(ExpeditionPeople, TheShopCoinLeadsToTheFloorsShopAndInTheEndlessModeBringsAStall) {
    Keep keep(RunMode::Roguelike, 1);
    EXPECT_EQ(keep.enter(Role::Fight).findAndUse("shop-coin").state().chamber().role, Role::Shop);
    Keep endless(RunMode::Endless, 1);
    EXPECT_EQ(endless.enter(Role::Fight).findAndUse("shop-coin").count(Thing::Kind::Stall), 1);
}

/// In the room before a locked vault, with its fight over.
Keep beforeVault() {
    Keep keep = runInto(roomHolding({}, "vault"));
    State& state = keep.state();
    state.fixtures.clear();
    enterChamber(state, chamberBeyond(state.plan, state.here, state.chamber().doors.nth(0)).value(), Direction::West);
    keep.slayAll().state().keys = 0;
    return keep;
}

TEST(ExpeditionLocks, AVaultsDoorIsAWallUntilAKeyIsSpentOnIt) {
    Keep keep = beforeVault();
    const Cell door = doorCell(keep.state().room.size(), allDirections[fixturesIn(keep, Lock).at(0).which]);
    EXPECT_THAT(useThe(keep, Lock).sayings(), Contains("noKey"));
    EXPECT_EQ(countShown(keep, "door", "locked"), 1);
    EXPECT_EQ(keep.scene().terrain[door], symbol::wall);
    keep.state().keys = 2;
    EXPECT_EQ(useThe(keep, Lock).state().keys, 1);
    keep.hero().position = centreOf(door);
    EXPECT_EQ(keep.run(1).state().chamber().role, Role::Vault);
    EXPECT_EQ(keep.count(Thing::Kind::Chest), 2);
}

TEST(ExpeditionLocks, ARogueNeedsNoKeyAndSpendsNone) {
    Keep keep = beforeVault();
    keep.hero().become(Calling::Rogue);
    keep.state().keys = 1;
    EXPECT_EQ(countShown(useThe(keep, Lock), "door", "locked"), 0);
    EXPECT_EQ(keep.state().keys, 1);
}

TEST(ExpeditionLocks, ALockedChestNeedsAKeyAndGivesMore) {
    Keep keep(roomHolding({{"chest", {9, 6}, {{"locked", 1}, {"item", "owl"}}}}));
    EXPECT_THAT(itemsIn(useThe(keep, LockedChest).run(5)), IsEmpty());
    keep.state().keys = 1;
    EXPECT_THAT(itemsIn(useThe(keep, LockedChest).run(5)), testing::AllOf(Contains("owl"), testing::SizeIs(2)));
    EXPECT_EQ(keep.state().keys, 0);
}

TEST(ExpeditionLocks, NoLockIsOnTheWayToAnythingAndEachVaultsFloorHasAKey) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const FloorPlan plan = planFloor({}, seed % 2 == 0 ? RunMode::Roguelike : RunMode::Party, 1, seed);
        for (const Chamber& chamber : plan) {
            EXPECT_TRUE(!chamber.isLocked || (chamber.role == Role::Vault && chamber.doors.size() == 1));
        }
        EXPECT_GE(std::ranges::count(plan, true, &Chamber::hasKey),
                  std::ranges::count(plan, Role::Vault, &Chamber::role));
    }
}

TEST(ExpeditionLocks, AFightThatHasAKeyLeavesItAndInALineAVaultsChestsAreLocked) {
    Keep keep = runInto(roomHolding({}, "vault"), 1, RunMode::Party);
    EXPECT_EQ(fixturesIn(keep, LockedChest).size(), 2);
    EXPECT_THAT(itemsIn(keep.enter(Role::Fight).slayAll()), Contains("key"));
}

TEST(ExpeditionLocks, AScrollOfTeleportNeverLeadsIntoALockedVault) {
    Keep keep = beforeVault();
    for (int jump = 0; jump < 60; ++jump) {
        flee(keep.state());
        EXPECT_FALSE(keep.state().chamber().isLocked);
    }
}

TEST(ExpeditionCamp, ItHasTenStatuesAndThoseOfLockedHeroesAreShrouded) {
    const std::vector<std::string> locked{"rogue", "bard"};
    Keep keep(RoundSetup{.level = expeditionDeck().front(),
                         .seats = firstSeats(1),
                         .mode = "party",
                         .deck = expeditionDeck(),
                         .locked = locked});
    EXPECT_EQ(keep.count(Thing::Kind::Statue), 10);
    EXPECT_EQ(countShown(keep, "statue", "locked"), 2);
    const auto standBy = [&](Calling calling) {
        keep.hero().position =
            std::ranges::find(keep.state().things, static_cast<int>(calling), &Thing::amount)->position;
        return keep.tap(Action::Use).hero().calling;
    };
    EXPECT_EQ(standBy(Calling::Rogue), Calling::Knight);
    EXPECT_THAT(keep.sayings(), Contains("rescue.name"));
    EXPECT_EQ(standBy(Calling::Mason), Calling::Mason);
}

TEST(ExpeditionCamp, TheGiverOfALockedHerosQuestWaitsInACampOfARunThatHasOnlyOneAndTheRoomsStayTheSame) {
    const std::vector<std::string> locked{"mason"};
    for (Seed seed = 0; seed < 8; ++seed) {
        Keep open(RunMode::Roguelike, 1, seed);
        Keep keep(RoundSetup{.level = expeditionDeck().front(),
                             .seats = firstSeats(1),
                             .seed = seed,
                             .mode = "roguelike",
                             .deck = expeditionDeck(),
                             .locked = locked});
        int givers = 0;
        for (int floor = 1; floor < floorCount; ++floor) {
            descend(keep.state());
            descend(open.state());
            givers += countShown(keep, "farmer", "idle");
            EXPECT_THAT(fixturesIn(open, Giver), IsEmpty());
            EXPECT_TRUE(std::ranges::equal(keep.state().plan, open.state().plan, {}, &Chamber::level, &Chamber::level));
        }
        EXPECT_EQ(givers + keep.state().itinerary.countOf(Role::Quest), 2);
    }
}

} // namespace
} // namespace gridfire::expedition
