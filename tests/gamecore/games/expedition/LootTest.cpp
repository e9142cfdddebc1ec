#include "gamecore/games/expedition/rules/items/Loot.h"

#include "gamecore/games/expedition/rules/items/Pool.h"
#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

ItemSet poolOfRun(Seed seed, const std::vector<std::string>& locked = {}) {
    return poolOf(RunMode::Roguelike, seed, locked);
}

TEST(ExpeditionLoot, DropsMatchTheWeightsTimesThePartysBestSkills) {
    for (const Calling calling : {Calling::Mage, Calling::Knight}) {
        Keep keep{{{2, 2}, '1'}, {{2, 4}, '2'}, {{19, 1}, 'g'}};
        keep.hero().become(calling);
        keep.hero(seat2).become(calling);
        constexpr int drops = 40'000;
        std::map<Item, int> counts;
        for (int drop = 0; drop < drops; ++drop) {
            ++counts[rollItem(keep.state(), keep.state().random)];
        }
        const auto weightOf = [&](const ItemKind& kind) {
            const int weight = keep.state().pool[rowOf(itemOf(kind))] ? kind.weight : 0;
            return weight * (kind.rating ? keep.hero().skills[*kind.rating] : 5);
        };
        double total = 0;
        for (const ItemKind& kind : itemKinds()) {
            total += weightOf(kind);
        }
        for (const ItemKind& kind : itemKinds()) {
            const double expected = drops * weightOf(kind) / total;
            EXPECT_NEAR(counts[itemOf(kind)], expected, 4 * std::sqrt(expected)) << kind.id;
        }
    }
}

TEST(ExpeditionLoot, ThereAreMoreThan120ItemsBesidesThirtyPetsAndFourMounts) {
    const auto countOf = [](Sort sort) { return std::ranges::count(itemKinds(), sort, &ItemKind::sort); };
    EXPECT_EQ(countOf(Sort::Pet), 30);
    EXPECT_EQ(countOf(Sort::Mount), 4);
    EXPECT_GE(std::ssize(itemKinds()) - 34 - countOf(Sort::Combination), 120);
    EXPECT_LE(std::ssize(itemKinds()), maxItems);
    EXPECT_LE(std::max(countOf(Sort::Rune), countOf(Sort::Elixir)), maxStackedKinds);
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_EQ(&kindOf(itemNamed(kind.id)), &kind) << "two rows have the id " << kind.id;
        EXPECT_TRUE(!kind.isWeapon() || kindOf(itemNamed(kind.smeltsInto)).sort == Sort::Rune) << kind.id;
    }
}

TEST(ExpeditionLoot, ARunDrawsAFifthOfTheItemsAndTwoRunsShareUnderAThirdOfTheirs) {
    ItemSet everDrawn;
    std::size_t drawn = 0;
    std::size_t shared = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const ItemSet pool = poolOfRun(seed);
        EXPECT_LT(4 * pool.count(), itemKinds().size());
        everDrawn |= pool;
        drawn += pool.count();
        shared += (pool & poolOfRun(seed + 1)).count();
    }
    EXPECT_LT(3 * shared, drawn);
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_EQ(everDrawn[rowOf(itemOf(kind))], kind.sort != Sort::Combination) << kind.id;
    }
}

TEST(ExpeditionLoot, EveryRunHasTheMakingsOfACombination) {
    for (Seed seed = 0; seed < 50; ++seed) {
        const auto isDrawn = [pool = poolOfRun(seed)](const char* id) { return pool[rowOf(itemNamed(id))]; };
        EXPECT_TRUE(std::ranges::any_of(itemKinds(), [&](const ItemKind& kind) {
            return kind.sort == Sort::Combination && std::ranges::all_of(kind.parts, isDrawn);
        }));
    }
}

TEST(ExpeditionLoot, WhatIsLockedIsNeverDrawn) {
    for (Seed seed = 0; seed < 100; ++seed) {
        const ItemSet pool = poolOfRun(seed, {"rune-fire", "bear", "no such thing"});
        EXPECT_FALSE(pool[rowOf(itemNamed("rune-fire"))] || pool[rowOf(itemNamed("bear"))]);
    }
}

TEST(ExpeditionLoot, ALoneHeroFindsNoLifeStaff) {
    const ItemKind& staff = kindOf(itemNamed("life"));
    EXPECT_EQ(dropWeightOf(Keep(RunMode::Party, 1).state(), staff), 0);
    EXPECT_GT(dropWeightOf(Keep(RunMode::Party, 2).state(), staff), 0);
}

TEST(ExpeditionKeys, TheUseKeyOnlyTakesAndThePocketKeyOnlyDrinks) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.withPosts().find("potion-health").hero().health = 10;
    EXPECT_EQ(keep.tap(Action::Use).hero().health, 10);
    place(keep.state(), {.kind = Thing::Kind::Item, .ware = {itemNamed("frost")}}, {5, 6});
    EXPECT_EQ(keep.tap(Action::Pocket).hero().health, 70);
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("sword"));
}

TEST(ExpeditionKeys, AStunnedHeroCanStillDrink) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.withPosts().find("potion-health");
    hit(keep.state(), keep.hero(), {115, Blow::Melee});
    EXPECT_EQ(keep.tap(Action::Pocket).hero().health, 80);
}

TEST(ExpeditionKeys, APocketItemThatWouldDoNothingIsKeptAndSaysSo) {
    for (const char* item : {"potion-health", "scroll-storm", "potion-fury"}) {
        Keep keep(RunMode::Party, 1);
        keep.state().things.clear();
        EXPECT_THAT(keep.findAndUse(item).sayings(), Contains("noUse")) << item;
        EXPECT_EQ(keep.hero().pocket, itemNamed(item));
    }
}

TEST(ExpeditionKeys, AFlaskIsUnknownUntilItIsTastedAndDiffersFromRunToRun) {
    std::set<std::string> found;
    for (Seed seed = 0; seed < 60; ++seed) {
        Keep keep(roomWith({{{5, 6}, '1'}, {{19, 1}, 'g'}}), seed);
        EXPECT_THAT(keep.withPosts().find("flask-murky").sayings(), Contains("flask-murky.does"));
        const std::string brew = brewOf(itemNamed("flask-murky"), seed).id;
        EXPECT_THAT(keep.tap(Action::Pocket).find("flask-murky").sayings(), Contains(brew + ".does"));
        EXPECT_THAT(keep.find("flask-rosy").sayings(), Contains("flask-rosy.does"));
        EXPECT_NE(brewOf(itemNamed("flask-rosy"), seed).id, brew);
        found.insert(brew);
    }
    EXPECT_EQ(found.size(), brews().size());
}

TEST(ExpeditionItems, AHeroWearsOneThingInEachPlaceAndDropsTheOneBefore) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.withPosts().find("helmet").find("mail").find("halo");
    EXPECT_EQ(keep.hero().wearing(Sort::Head), itemNamed("halo"));
    EXPECT_EQ(keep.hero().wearing(Sort::Body), itemNamed("mail"));
    EXPECT_EQ(keep.state().things.at(0).ware.item, itemNamed("helmet"));
}

TEST(ExpeditionItems, RunesStayWithTheirWeaponAndSoDoesACombination) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    const auto steam = [&] { return keep.hero().builds.front().items.countOf(itemNamed("combo-steam")); };
    EXPECT_THAT(keep.withPosts().find("rune-fire").find("rune-frost").sayings(), Contains("combo-steam.does"));
    EXPECT_EQ(steam(), 1);
    keep.tap(Action::Swap);
    EXPECT_EQ(steam(), 0);
    keep.tap(Action::Swap).find("axe");
    EXPECT_EQ(keep.state().things.at(0).ware.runes.countOf(itemNamed("rune-fire")), 1);
}

TEST(ExpeditionItems, AMountTakesThreeHitsInAFightAndThenRunsAway) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.withPosts().find("strider");
    for (int blow = 0; blow < 4; ++blow) {
        EXPECT_EQ(keep.hero().wearing(Sort::Mount).has_value(), blow < 3);
        EXPECT_EQ(keep.healthLost(), 0);
        hit(keep.run(seconds(1)).state(), keep.hero(), {23, Blow::Melee});
    }
    EXPECT_EQ(keep.healthLost(), 20);
}

TEST(ExpeditionLoot, GoldAndFoodAreAnnouncedOnlyBetweenFights) {
    for (const auto& [kind, saying] :
         {std::pair(Thing::Kind::Gold, "gotGold"), std::pair(Thing::Kind::Food, "gotHealth")}) {
        for (const bool isFight : {true, false}) {
            Keep keep(RunMode::Party, 1);
            if (isFight) {
                keep.enter(Role::Fight).withDummies();
            }
            State& state = keep.state();
            keep.hero().health = 50;
            state.things = {{.id = state.newId(),
                             .kind = kind,
                             .chamber = state.here,
                             .position = keep.hero().position,
                             .amount = 5}};
            keep.runUntil([&] { return state.things.empty(); });
            EXPECT_EQ(std::ranges::count(keep.sayings(), saying), isFight ? 0 : 1) << saying;
        }
    }
}

TEST(ExpeditionLoot, ABotTellsWhatItHasFoundOnlyBetweenFights) {
    Keep keep(RunMode::Party, 2);
    keep.state().bots = {seat2};
    keep.state().things.clear();
    EXPECT_THAT(keep.find("helmet", seat2).sayings(), Contains("helmet"));
    EXPECT_THAT(keep.enter(Role::Fight).withDummies().find("mail", seat2).sayings(), IsEmpty());
    EXPECT_EQ(keep.hero(seat2).wearing(Sort::Body), itemNamed("mail"));
}

TEST(ExpeditionLoot, WhateverIsPickedUpSaysWhatItDoes) {
    for (const ItemKind& kind : itemKinds()) {
        if (kind.sort == Sort::Combination) {
            continue;
        }
        Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
        const std::string saying = std::string(kind.id) + ".does";
        EXPECT_THAT(keep.withDummies().wield("bow").find(kind.id).run(seconds(1)).sayings(), Contains(saying));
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
    EXPECT_EQ(keep.hero().elixirs.countOf(itemNamed("potion-vigour")), 0);
    keep.state().gold = 3 * stall.amount;
    keep.tap(Action::Use).tap(Action::Use);
    EXPECT_EQ(keep.hero().elixirs.countOf(itemNamed("potion-vigour")), 1);
    EXPECT_EQ(keep.state().gold, 2 * stall.amount);
}

TEST(ExpeditionGrowing, FightingGivesLevelsAndEachRaisesTheSkillOrHealthThatIsChosen) {
    Keep keep(RunMode::Party, 1);
    keep.enter(Role::Fight).slayAll();
    EXPECT_GT(keep.hero().experience + keep.hero().level, 1);
    keep.runUntil([&] { return !keep.slayAll().state().hasFoes(); });
    while (keep.hero().level < 3) {
        learn(keep.state(), keep.hero(), 1);
    }
    keep.state().things.clear();
    EXPECT_THAT(keep.run(seconds(4)).sayings(), Contains("levelUp"));
    keep.tap(specialAction).tap(Action::Down).tap(Action::Down).tap(Action::Use);
    EXPECT_THAT(keep.hero().skills.values, ElementsAre(5, 2, 2));
    EXPECT_EQ(keep.tap(Action::Down).tap(Action::Use).hero().maxHealth, 140);
    EXPECT_FALSE(keep.tap(specialAction).hero().cursor) << "none is left to choose";
}

TEST(ExpeditionGrowing, AKnightCanGrowIntoAMage) {
    Keep keep(RunMode::Party, 3);
    keep.hero().gainsOwed = 4;
    keep.tap(specialAction).tap(Action::Down).tap(Action::Down);
    while (keep.hero().cursor) {
        keep.tap(Action::Use);
    }
    const Ware staff{itemNamed("lightning")};
    EXPECT_EQ(keep.hero().damageWith(staff), keep.hero(seat3).damageWith(staff));
}

TEST(ExpeditionGrowing, RunestonesGiveAWeaponDamageASpreadOrAMirroredAttack) {
    const auto damagesWith = [](const char* rune) {
        Keep keep{{{9, 6}, '1'}, {{13, 5}, 'g'}, {{5, 6}, 'g'}, {{13, 6}, 'g'}};
        keep.withPosts().wield("bow").hero().skills[Art::Ranged] = 5;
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
    EXPECT_EQ(keep.tap(Action::Pocket).hero().health, 70);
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
            hit(keep.state(), keep.hero(), {1});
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
