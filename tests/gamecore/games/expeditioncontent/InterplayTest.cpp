#include "gamecore/codec/Snapshot.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/items/Pool.h"
#include "gamecore/games/expedition/rules/items/Runes.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "tests/gamecore/games/expeditioncontent/Trials.h"

// These test what two rules do when they meet.
namespace gridfire::expedition {
namespace {

static_assert(!std::is_copy_constructible_v<State>);

/// A knight at [9, 6] meets one enemy as it is, and a post in a corner keeps the fight going.
Keep meeting(const std::string& kind, Cell at = {10, 6}) {
    Keep keep(roomOf({9, 6}, {{kind, at}, {"goblin", {19, 11}}}));
    const Creature enemy = keep.enemy();
    keep.withPosts().enemy() = enemy;
    return keep;
}

std::string engravedAs(const char* rune, const char* weapon, int times = 1) {
    Ware ware{itemNamed(weapon)};
    Item last{};
    for (; times > 0; --times) {
        last = engrave(ware, itemNamed(rune));
    }
    return kindOf(last).id;
}

TEST(ExpeditionInterplay, ARingOfBladesHitsAnEnemyOnceOnItsWayOutAndOnceOnItsWayBack) {
    Keep keep = trial::keepFor(trial::beside);
    keep.enemy().position = keep.hero().position + Offset{footing, 0};
    keep.wield("knives").hero().rage = fullRage;
    const int blade = keep.tap(specialAction).damageTo();
    EXPECT_GT(blade, 0);
    EXPECT_EQ(keep.run(seconds(3)).damageTo(), 2 * blade);
}

TEST(ExpeditionInterplay, ABladeFromADamagedSaveComesBackAndEndsWheneverItWasThrown) {
    for (const int since : {longAgo, (1 << 28) + seconds(100)}) {
        Keep keep = trial::keepFor(trial::alone);
        keep.state().tick = 1 << 28;
        keep.wield("boomerang").tap(attackAction).state().shots.at(0).since = since;
        EXPECT_THAT(keep.run(seconds(5)).state().shots, IsEmpty());
    }
}

TEST(ExpeditionInterplay, ABarrelThatIsRaisedWhereOneWasBrokenHoldsNothing) {
    Keep keep = trial::keepFor({{{10, 6}, '+'}});
    keep.attackOnce();
    for (int count = 0; count < 3; ++count) {
        ASSERT_TRUE(raiseBarrel(keep.state(), {10, 6}));
        keep.state().layRoom();
        EXPECT_EQ(trial::terrainCount(keep, symbol::barrel), 1);
        keep.attackOnce().state().layRoom();
        EXPECT_EQ(trial::terrainCount(keep, symbol::barrel), 0);
    }
    EXPECT_EQ(keep.state().record[Tally::Barrels], 1);
}

TEST(ExpeditionInterplay, WhatIsLobbedBeyondAnOpenEdgeLeavesNoPatchThatASaveWouldRefuse) {
    const Level level = roomWith({{{9, 6}, '1'}, {{0, 3}, '.'}, {{19, 11}, 'g'}});
    Round round({level, firstSeats(1)});
    addPatch(round.state(), Litter::Fire, {-halfCell, centreOf({0, 3}).y}, seconds(5), 1, std::nullopt);
    Round loaded({level, firstSeats(1)});
    EXPECT_EQ(errorOf(restoreSnapshot(loaded, takeSnapshot(round))), "(no error)");
}

TEST(ExpeditionInterplay, ARuneThatWouldAddNothingBecomesARuneOfMight) {
    EXPECT_EQ(engravedAs("rune-seeking", "bow"), "rune-seeking");
    EXPECT_EQ(engravedAs("rune-seeking", "sword"), "rune-damage");
    EXPECT_EQ(engravedAs("rune-pierce", "sword"), "rune-pierce");
    EXPECT_EQ(engravedAs("rune-pierce", "pickaxe"), "rune-damage");
    EXPECT_EQ(engravedAs("rune-mirror", "flail"), "rune-damage");
    EXPECT_EQ(engravedAs("rune-spread", "trident", 2), "rune-damage");
    EXPECT_EQ(engravedAs("rune-fire", "sword", 4), "rune-fire");
    EXPECT_EQ(engravedAs("rune-fire", "sword", 5), "rune-damage");
    EXPECT_EQ(engravedAs("rune-fortune", "rapier", 5), "rune-damage");
}

TEST(ExpeditionInterplay, ASpellTakesOnlyTheRunesThatNeedNoHitAndTheHeroIsToldWhatWentIn) {
    const std::set<std::string> useful{"rune-damage", "rune-haste", "rune-dread", "rune-blast"};
    for (const ItemKind& kind : itemKinds()) {
        if (kind.sort == Sort::Rune) {
            Keep keep = trial::keepFor(trial::alone);
            const Item expected = useful.contains(kind.id) ? itemOf(kind) : itemNamed("rune-damage");
            EXPECT_EQ(keep.wield("staff-meteor").find(kind.id).hero().weapons.front().runes.countOf(expected), 1);
            EXPECT_EQ(keep.hero().news.number, static_cast<int>(expected)) << kind.id;
        }
    }
}

TEST(ExpeditionInterplay, ATurretHasTheReachOfItsStaffAndNothingOfAnotherWeapon) {
    Keep distant = trial::keepFor({{{19, 6}, 'g'}});
    distant.hero().position = centreOf({7, 6});
    EXPECT_GT(distant.wield("turret").find("rune-reach").attackOnce().run(30).damageTo(), 0);
    Keep swapped = trial::keepFor(trial::fourOff);
    swapped.wield("turret").tap(attackAction).wield("warhammer");
    EXPECT_EQ(trial::knocked(swapped), 0);
    EXPECT_GT(swapped.damageTo(), 0);
}

TEST(ExpeditionInterplay, FuryAlsoDoublesSpellsAndRageAttacks) {
    for (const Action key : {attackAction, specialAction}) {
        const auto damageWith = [&](int furyTicks) {
            Keep keep = trial::keepFor(trial::beside);
            keep.wield("staff-meteor").hero().rage = fullRage;
            afflict(keep.state(), keep.hero(), Condition::Furious, furyTicks);
            return keep.run(1).tap(key).damageTo();
        };
        EXPECT_EQ(damageWith(seconds(1)), 2 * damageWith(0));
    }
}

TEST(ExpeditionInterplay, TheScrollsThatEndAFightFindWhoeverIsUndergroundOrFeignsDeath) {
    for (const char* scroll : {"scroll-peace", "scroll-barrels"}) {
        Keep scorpion = meeting("scorpion", {18, 6});
        scorpion.runUntil([&] { return scorpion.enemy().isUnderground(); });
        EXPECT_FALSE(scorpion.findAndUse(scroll).state().hasFoes()) << scroll;
        Keep zombie = meeting("zombie");
        wound(zombie.state(), zombie.enemy(), maxAmount, seat1);
        ASSERT_EQ(zombie.enemy().mode, Creature::Mode::Feigning);
        EXPECT_FALSE(zombie.findAndUse(scroll).state().hasFoes()) << scroll;
    }
}

TEST(ExpeditionInterplay, ABanditThatIsCalmedGivesBackWhatItStole) {
    Keep keep = meeting("bandit");
    keep.state().gold = 50;
    keep.runUntil([&] { return keep.state().gold < 50; });
    keep.hero().pocket = itemNamed("scroll-peace");
    EXPECT_EQ(trial::gold(trial::pocket(keep)), 50);
}

TEST(ExpeditionInterplay, AHitOnAWardGivesNeitherRageNorHealth) {
    Keep keep = trial::keepFor(trial::pair);
    keep.enemy(1).isSummoned = true;
    afflict(keep.state(), keep.enemy(), Condition::Warded, seconds(9));
    EXPECT_EQ(trial::hurt(keep, 20).wield("vampire-sword").attackOnce().hero().health, 20);
    EXPECT_EQ(keep.hero().rage, 0);
}

TEST(ExpeditionInterplay, AWarhammerThrowsAnEnemyAwayEvenFromBehind) {
    Keep keep = trial::keepFor(trial::beside);
    keep.enemy().side = Side::Right;
    EXPECT_GT(keep.wield("warhammer").attackOnce().enemy().position.x, centreOf({11, 6}).x);
}

TEST(ExpeditionInterplay, APetsRestGoesWithThePet) {
    Keep keep = trial::keepFor(trial::beside);
    ASSERT_TRUE(keep.find("chick").fell(seat1).hero().isUp());
    EXPECT_GT(keep.find("puppy").run(seconds(2)).damageTo(), 0);
    ASSERT_EQ(keep.tap(Action::Use).hero().wearing(Sort::Pet), itemNamed("chick"));
    EXPECT_FALSE(keep.fell(seat1).hero().isUp());
}

TEST(ExpeditionInterplay, AMountRecoversBetweenTheWavesOfTheEndlessMode) {
    Keep keep(RunMode::Endless, 1);
    take(keep.enter(Role::Fight).state(), keep.hero(), {itemNamed("bear")});
    for (int wave = 0; wave < mountHits; ++wave) {
        keep.runUntil([&] { return keep.state().hasFoes(); });
        trial::struck(keep).slayAll().run(1);
    }
    EXPECT_EQ(keep.hero().wearing(Sort::Mount), itemNamed("bear"));
}

TEST(ExpeditionInterplay, NoSpellTakesThePlaceOfTheLastOneThatDoesDamage) {
    Keep keep = trial::keepFor(trial::alone);
    keep.hero().weapons = {Ware{itemNamed("teleport")}, Ware{itemNamed("quake")}};
    EXPECT_EQ(keep.find("life").hero().weapons.back().item, itemNamed("quake"));
    EXPECT_EQ(keep.tap(Action::Swap).find("staff-haste").hero().weapons.front().item, itemNamed("quake"));
}

TEST(ExpeditionInterplay, ASapperThatBlowsItselfUpCountsForTheHeroWhoLedIt) {
    Level level = roomWith({{{2, 2}, '1'}, {{15, 9}, '2'}});
    level.objects.push_back({"sapper", {18, 9}});
    Keep keep(level);
    keep.runUntil([&] { return !keep.state().hasFoes(); });
    EXPECT_EQ(keep.hero(seat1).score, 0);
    EXPECT_GT(keep.hero(seat2).score, 0);
}

TEST(ExpeditionInterplay, ABossThatSplitsLeavesTwoHalvesAndCountsOnce) {
    SpeciesKind splitting = *speciesNamed("ogre");
    splitting.natures.insert(Nature::Splits);
    Keep keep(roomOf({3, 6}, {{"ogre", {15, 6}}}));
    keep.enemy().species = &splitting;
    slay(keep.state(), keep.enemy(0));
    slay(keep.state(), keep.enemy(1));
    EXPECT_TRUE(keep.enemy(2).isFighting());
    EXPECT_EQ(keep.state().record[Tally::Bosses], 1);
}

TEST(ExpeditionInterplay, AHeroWhoChangesAtAStatueKeepsNeitherGolemNorRage) {
    Keep keep(RunMode::Roguelike, 1);
    keep.hero().become(Calling::Mason);
    ASSERT_EQ(trial::allies(keep.tap(Action::Ability)), 1);
    keep.hero().rage = fullRage;
    keep.hero().position = std::ranges::find(keep.state().things, Thing::Kind::Statue, &Thing::kind)->position;
    EXPECT_EQ(trial::allies(keep.tap(Action::Use)), 0);
    EXPECT_EQ(keep.hero().rage, 0);
}

TEST(ExpeditionInterplay, NoBarrelIsRaisedOnAPerson) {
    Keep keep = trial::keepFor(trial::alone);
    keep.state().fixtures.push_back({.chamber = keep.state().here, .position = centreOf({3, 3})});
    EXPECT_FALSE(raiseBarrel(keep.state(), {3, 3}));
}

TEST(ExpeditionInterplay, WithoutAFloorNoMapOrMerchantsCoinIsDealt) {
    for (const RunMode mode : {RunMode::Endless, RunMode::OneRoom}) {
        const ItemSet pool = poolOf(mode, 1, {});
        EXPECT_FALSE(pool[rowOf(itemNamed("scroll-map"))] || pool[rowOf(itemNamed("shop-coin"))]);
        EXPECT_TRUE(pool[rowOf(itemNamed("scroll-teleport"))]);
    }
}

} // namespace
} // namespace gridfire::expedition
