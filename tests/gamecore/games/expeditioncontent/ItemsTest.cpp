#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {
namespace {

/// The knight picks the item up, or both parts of a combination.
int measureWith(const Trial& test, std::span<const char* const> items) {
    Keep keep = trial::keepFor(test.room);
    keep.wield(test.weapon);
    for (const char* item : items) {
        if (item != nullptr) {
            std::erase_if(keep.find(item).state().things,
                          [](const Thing& thing) { return thing.kind == Thing::Kind::Item; });
        }
    }
    return test.measure(keep);
}

void expectEffects(const std::vector<Trial>& trials) {
    for (const Trial& test : trials) {
        const ItemKind& kind = kindOf(itemNamed(test.id));
        if (kind.sort != Sort::Combination) {
            EXPECT_GT(measureWith(test, {&test.id, 1}), measureWith(test, {&test.control, 1})) << test.id;
            continue;
        }
        for (const char* const& part : kind.parts) {
            EXPECT_GT(measureWith(test, kind.parts), measureWith(test, {&part, 1})) << test.id << " against " << part;
        }
    }
}

TEST(ExpeditionContent, EachWeaponDoesInPlayWhatSetsItApart) {
    expectEffects(weaponTrials());
}

TEST(ExpeditionContent, EachRunePotionScrollGarmentMountAndCombinationShowsItsEffectInPlay) {
    expectEffects(itemTrials());
}

TEST(ExpeditionContent, EachPetShowsItsEffectInPlay) {
    expectEffects(petTrials());
}

TEST(ExpeditionContent, EachPetIsSeenToAct) {
    for (const Trial& test : petTrials()) {
        Keep keep = trial::keepFor(test.room);
        test.measure(keep.find(test.id));
        ASSERT_NE(keep.hero().pet.actedAt, longAgo) << test.id;
        keep.state().tick = keep.hero().pet.actedAt;
        EXPECT_THAT(keep.scene().entities, Contains(testing::AllOf(testing::Field(&Entity::look, test.id),
                                                                   testing::Field(&Entity::pose, "act"))));
    }
}

TEST(ExpeditionContent, NoItemIsWithoutATrial) {
    // The tests below have these, which need a whole run or a seed of their own.
    std::set<std::string> tried{"scroll-map", "shop-coin"};
    for (const auto* trials : {&weaponTrials(), &itemTrials(), &petTrials()}) {
        std::ranges::transform(*trials, std::inserter(tried, tried.end()), &Trial::id);
    }
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_TRUE(tried.contains(kind.id) || kind.sort == Sort::Flask) << kind.id;
    }
}

TEST(ExpeditionContent, TheScrollOfMapsShowsTheWholeFloor) {
    Keep keep(RunMode::Roguelike, 1);
    keep.state().things.clear();
    const auto shown = [&] { return keep.scene().parts.get<part::Chart>().rooms.size(); };
    EXPECT_LT(shown(), keep.state().plan.size());
    keep.findAndUse("scroll-map");
    EXPECT_EQ(shown(), keep.state().plan.size());
}

TEST(ExpeditionContent, TheMerchantsCoinLeadsToAShop) {
    Keep keep(RunMode::Roguelike, 1);
    keep.state().things.clear();
    EXPECT_EQ(keep.findAndUse("shop-coin").state().chamber().role, Role::Shop);
    EXPECT_GT(keep.count(Thing::Kind::Stall), 0);
}

TEST(ExpeditionContent, EachFlaskCanBeEachBrewAndDoesWhatThatSays) {
    using namespace trial; // NOLINT(google-build-using-namespace)
    const std::map<std::string, int (*)(Keep&)> measures{
        {"brew-life", health},
        {"brew-growth", [](Keep& keep) { return keep.hero().maxHealth; }},
        {"brew-skill", oneAttack},
        {"brew-frenzy", [](Keep& keep) { return blessed<Condition::Hasted>(keep) > 0 ? oneAttack(keep) / 24 : 0; }},
        {"brew-winter", ailing<Condition::Frozen>},
        {"brew-hiccup", [](Keep& keep) { return keep.damageTo() * (50 - health(keep)); }},
        {"brew-coins", gold},
        {"brew-swill", [](Keep& keep) { return ailing<Condition::Scared>(keep) > 0 ? 50 - health(keep) : 0; }}};
    for (const ItemKind& kind : itemKinds()) {
        for (const Feat& brew : kind.sort == Sort::Flask ? brews() : std::vector<Feat>()) {
            Seed seed = 0;
            while (std::string_view(brewOf(itemOf(kind), seed).id) != brew.id) {
                ++seed;
            }
            Keep drunk = keepFor(beside, seed);
            Keep sober = keepFor(beside, seed);
            EXPECT_GT(measures.at(brew.id)(hurt(drunk, 50).findAndUse(kind.id)), measures.at(brew.id)(hurt(sober, 50)))
                << kind.id << ' ' << brew.id;
        }
    }
}

TEST(ExpeditionContent, AQuakeBreaksOneRockOrThreeForAMageAndEachHidesLoot) {
    for (const Calling calling : {Calling::Knight, Calling::Mage}) {
        Keep keep = trial::keepFor({{{2, 2}, '*'}, {{4, 2}, '*'}, {{6, 2}, '*'}, {{8, 2}, '*'}});
        keep.hero().become(calling);
        const int broken = 4 - trial::terrainCount(keep.wield("quake").attackOnce(), symbol::rock);
        EXPECT_EQ(broken, calling == Calling::Mage ? 3 : 1);
        EXPECT_GE(trial::gold(keep), 5 * broken);
    }
}

TEST(ExpeditionContent, RunesStackTheirAmountOrTheirChance) {
    const auto withRunes = [](const char* rune, int count, int (*measure)(Keep&)) {
        Keep keep = trial::keepFor(trial::pair);
        for (; count > 0; --count) {
            keep.find(rune);
        }
        return measure(keep);
    };
    EXPECT_EQ(withRunes("rune-damage", 4, trial::oneAttack), 24);
    const auto blast = [](Keep& keep) { return trial::kill(keep).damageTo(1); };
    EXPECT_EQ(withRunes("rune-blast", 3, blast), 3 * withRunes("rune-blast", 1, blast));
    EXPECT_GT(withRunes("rune-storm", 3, trial::manyAttacks<1>),
              3 * withRunes("rune-storm", 1, trial::manyAttacks<1>) / 2);
}

} // namespace
} // namespace gridfire::expedition
