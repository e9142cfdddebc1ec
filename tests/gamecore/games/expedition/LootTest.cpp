#include "gamecore/games/expedition/rules/items/Loot.h"

#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

/// Opens chests for a party of these, and compares what they held with the table's weights times these skills.
void expectDrops(const std::vector<Calling>& party, Skills best) {
    Keep keep(RunMode::Party, static_cast<int>(party.size()));
    for (Hero& hero : keep.state().heroes) {
        hero.become(party[indexOf(hero.seat)]);
    }
    std::map<Item, int> counts;
    int drops = 0;
    while (drops < 20'000) {
        keep.state().things.clear();
        Thing chest{.position = keep.hero().position};
        openChest(keep.state(), chest);
        for (const Thing& thing : keep.state().things) {
            counts[thing.ware.item] += thing.kind == Thing::Kind::Item ? 1 : 0;
            drops += thing.kind == Thing::Kind::Item ? 1 : 0;
        }
    }
    double total = 0;
    for (const ItemKind& kind : itemKinds()) {
        total += kind.weight * best[kind.rating];
    }
    for (const ItemKind& kind : itemKinds()) {
        const double expected = drops * kind.weight * best[kind.rating] / total;
        EXPECT_GT(counts[itemNamed(kind.id)], 0) << kind.id;
        EXPECT_NEAR(counts[itemNamed(kind.id)], expected, 4 * std::sqrt(expected)) << kind.id;
    }
}

TEST(ExpeditionLoot, DropsForALoneMageMatchTheWeightsTimesTheMagesSkills) {
    expectDrops({Calling::Mage}, {{1, 2, 5}});
}

TEST(ExpeditionLoot, DropsForAMixedPartyMatchTheWeightsTimesItsBestSkills) {
    expectDrops({Calling::Knight, Calling::Archer, Calling::Healer}, {{5, 5, 3}});
}

TEST(ExpeditionLoot, TheLifeStaffIsTheCommonestWeaponButNotOnEveryFloor) {
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_TRUE(!kind.isWeapon() || kind.weight <= kindOf(itemNamed("life")).weight) << kind.id;
    }
    std::set<bool> wasSold;
    for (Seed seed = 0; seed < 20; ++seed) {
        Keep keep(RunMode::Party, 4, seed);
        keep.enter(Role::Shop).enter(Role::Shop);
        wasSold.insert(std::ranges::any_of(keep.state().things,
                                           [](const Thing& thing) { return thing.ware.item == itemNamed("life"); }));
    }
    EXPECT_EQ(wasSold.size(), 2);
}

TEST(ExpeditionLoot, WhateverIsPickedUpSaysWhatItDoes) {
    for (const ItemKind& kind : itemKinds()) {
        Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
        const std::string saying = std::string(kind.id) + ".does";
        EXPECT_THAT(keep.withDummies().find(kind.id).run(seconds(1)).sayings(), Contains(saying));
        EXPECT_EQ(textOf(findById(expeditionGame().info().parts.get<part::Sayings>().all, saying)->label),
                  textOf(kind.hint));
    }
}

TEST(ExpeditionLoot, EnemiesAndChestsLeaveGoldForTheWholeParty) {
    Keep keep(RunMode::Party, 2);
    const int fromEnemies = keep.enter(Role::Fight).slayAll().run(seconds(4)).state().gold;
    EXPECT_GT(fromEnemies, 0);
    keep.enter(Role::Treasure).slayAll().run(seconds(4));
    const int before = keep.state().gold;
    keep.hero(seat2).position = std::ranges::find_if(keep.state().things, [&](const Thing& thing) {
                                    return thing.kind == Thing::Kind::Chest && thing.chamber == keep.state().here;
                                })->position;
    EXPECT_GT(keep.run(seconds(1)).stat("purse"), before);
}

TEST(ExpeditionLoot, AStallSellsOnceAndOnlyForEnoughGold) {
    Keep keep(roomWith({{{5, 6}, '1'}, {{9, 6}, 'S'}}, "shop"));
    Thing& stall = keep.state().things.front();
    stall.ware = {itemNamed("potion-vigour")};
    keep.hero().position = stall.position;
    keep.state().gold = stall.amount - 1;
    EXPECT_THAT(keep.tap(Action::Use).sayings(), Contains("tooDear"));
    EXPECT_EQ(keep.hero().vigour, 0);
    keep.state().gold = 3 * stall.amount;
    keep.tap(Action::Use).tap(Action::Use);
    EXPECT_EQ(keep.hero().vigour, 1);
    EXPECT_EQ(keep.state().gold, 2 * stall.amount);
}

TEST(ExpeditionGrowing, FightingGivesLevelsAndEachRaisesTheSkillOrHealthThatIsChosen) {
    Keep keep(RunMode::Party, 1);
    while (keep.hero().level < 3) {
        keep.enter(Role::Fight).slayAll();
    }
    keep.state().things.clear();
    EXPECT_THAT(keep.run(seconds(4)).sayings(), Contains("levelUp"));
    keep.tap(Action::Use).tap(Action::Down).tap(Action::Down).tap(Action::Use);
    EXPECT_THAT(keep.hero().skills.values, ElementsAre(5, 2, 2));
    EXPECT_EQ(keep.tap(Action::Down).tap(Action::Use).hero().maxHealth, 140);
    EXPECT_FALSE(keep.tap(Action::Use).hero().cursor) << "none is left to choose";
}

TEST(ExpeditionGrowing, AKnightCanGrowIntoAMage) {
    Keep keep(RunMode::Party, 3);
    keep.hero().gainsOwed = 4;
    keep.tap(Action::Use).tap(Action::Down).tap(Action::Down);
    while (keep.hero().cursor) {
        keep.tap(Action::Use);
    }
    const Ware staff{itemNamed("lightning")};
    EXPECT_EQ(keep.hero().damageWith(staff), keep.hero(seat3).damageWith(staff));
}

TEST(ExpeditionGrowing, RunestonesGiveAWeaponDamageASpreadOrAMirroredAttack) {
    const auto damagesWith = [](const char* rune) {
        Keep keep{{{9, 6}, '1'}, {{13, 5}, 'g'}, {{5, 6}, 'g'}, {{13, 6}, 'g'}};
        keep.withDummies().hero().become(Calling::Archer);
        keep.find(rune).attackOnce();
        return std::array{keep.damageTo(0), keep.damageTo(1), keep.damageTo(2)};
    };
    EXPECT_THAT(damagesWith("potion-mana"), ElementsAre(0, 0, 10));
    EXPECT_THAT(damagesWith("rune-damage"), ElementsAre(0, 0, 13));
    EXPECT_THAT(damagesWith("rune-spread"), ElementsAre(10, 0, 10));
    EXPECT_THAT(damagesWith("rune-mirror"), ElementsAre(0, 10, 10));
}

TEST(ExpeditionGrowing, PotionsGiveHealthOrManaAndAreKeptUntilThatIsLacking) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    EXPECT_TRUE(keep.withDummies().findAndUse("potion-health").hero().pocket);
    keep.hero().health = keep.hero().mana = 10;
    EXPECT_EQ(keep.tap(Action::Use).hero().health, 70);
    EXPECT_EQ(keep.findAndUse("potion-mana").hero().mana, fullMana);
    EXPECT_FALSE(keep.hero().pocket);
}

TEST(ExpeditionGrowing, VigourGivesHealthFromKillsAndStacks) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.hero().health = 10;
    EXPECT_EQ(keep.find("potion-vigour").find("potion-vigour").slayAll().hero().health, 14);
}

TEST(ExpeditionGrowing, PrideGivesExtraDamageWhenUnhurtAndStacks) {
    Keep keep{{{5, 6}, '1'}, {{6, 6}, 'g'}};
    EXPECT_EQ(keep.withDummies().find("potion-pride").find("potion-pride").tap(attackAction).damageTo(), 18);
    --keep.hero().health;
    EXPECT_EQ(keep.run(30).tap(attackAction).damageTo(), 18 + 12);
}

TEST(ExpeditionGrowing, GreedGivesExtraGoldUntilHitAndStacks) {
    const auto goldWith = [](int potions, bool isHit) {
        Keep keep{{{5, 6}, '1'}, {{19, 1}, 'B'}};
        for (; potions > 0; --potions) {
            keep.find("potion-greed");
        }
        if (isHit) {
            hit(keep.state(), keep.hero(), 1, Blow::Shot);
        }
        return keep.slayAll().state().gold;
    };
    EXPECT_EQ(goldWith(2, false), 2 * goldWith(0, false));
    EXPECT_EQ(goldWith(4, false), 3 * goldWith(0, false));
    EXPECT_EQ(goldWith(4, true), goldWith(0, false));
}

TEST(ExpeditionItems, AHeroAlwaysKeepsOneWeaponThatDoesHarm) {
    Keep keep{{{2, 2}, '1'}, {{15, 6}, 'g'}};
    keep.withDummies().find("life").tap(Action::Swap).find("teleport");
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("bow"));
    EXPECT_EQ(keep.hero().weapons.back().item, itemNamed("teleport"));
}

} // namespace
} // namespace gridfire::expedition
