#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {
namespace {

Keep keepOf(Calling calling, const std::map<Cell, char>& room) {
    Keep keep = trial::keepFor(room);
    keep.hero().become(calling);
    return keep;
}

Keep& ability(Keep& keep) {
    return keep.tap(Action::Ability);
}

TEST(ExpeditionHeroes, AnAbilityRestsAfterEachUse) {
    for (const Calling calling : allCallings) {
        Keep keep = keepOf(calling, trial::alone);
        const int first = ability(keep).hero().abilityAt;
        EXPECT_EQ(ability(keep.run(kindOf(calling).abilityRestTicks - 2)).hero().abilityAt, first);
        EXPECT_GT(ability(keep).hero().abilityAt, first) << kindOf(calling).id;
    }
}

TEST(ExpeditionHeroes, TheKnightsGuardFellsWhoeverStrikesItAndSendsShotsBack) {
    Keep keep = keepOf(Calling::Knight, trial::fourOff);
    EXPECT_GT(ability(trial::shotAt(keep).run(20)).run(55).damageTo(), 0);
    EXPECT_EQ(trial::struck(keep).enemy().mode, Creature::Mode::Down);
    EXPECT_EQ(keep.healthLost(), 0);
    EXPECT_GT(trial::struck(keep.run(10)).healthLost(), 0) << "it lasts a second";
}

TEST(ExpeditionHeroes, TheArcherShootsAndRollsBackOutOfHarm) {
    Keep keep = keepOf(Calling::Archer, trial::beside);
    EXPECT_FALSE(hit(ability(keep).run(5).state(), keep.hero(), {10}));
    EXPECT_EQ(keep.run(seconds(1)).hero().position, centreOf({7, 6}));
    EXPECT_EQ(keep.hero().side, Side::Right);
    EXPECT_EQ(keep.damageTo(), 10);
}

TEST(ExpeditionHeroes, TheMageFreezesEnemiesAndShotsThatAreNear) {
    Keep keep = keepOf(Calling::Mage, {{{8, 5}, 'g'}, {{14, 7}, 'g'}});
    ability(trial::shotAt(keep).run(25));
    EXPECT_TRUE(keep.enemy(0).conditions.has(Condition::Frozen));
    EXPECT_FALSE(keep.enemy(1).conditions.has(Condition::Frozen));
    EXPECT_THAT(keep.state().shots, IsEmpty());
}

TEST(ExpeditionHeroes, TheHealersBlessingCuresAndHealsButOnlyInAFight) {
    Keep keep = keepOf(Calling::Healer, trial::alone);
    afflict(keep.state(), trial::hurt(keep).hero(), Condition::Poisoned, seconds(9), 5);
    EXPECT_GT(ability(keep).run(seconds(4)).hero().health, 26);
    Keep camp(RunMode::Party, 1);
    camp.hero().become(Calling::Healer);
    EXPECT_EQ(ability(trial::hurt(camp)).run(seconds(4)).hero().health, 20);
}

TEST(ExpeditionHeroes, TheRogueStepsBehindAnEnemyUnseenAndStabsForTripleDamage) {
    Keep keep = keepOf(Calling::Rogue, trial::beside);
    EXPECT_EQ(keep.attackOnce().damageTo(), 8);
    keep.enemy().species = speciesNamed("goblin");
    EXPECT_EQ(ability(keep).run(30).tap(attackAction).damageTo(), 8 + 24);
    EXPECT_TRUE(keep.hero().has(Bonus::PicksLocks));
}

TEST(ExpeditionHeroes, TheRevenantRaisesTheDeadCannotEatAndLivesOnKills) {
    Keep keep = keepOf(Calling::Revenant, trial::pair);
    drop(keep.state(), {.kind = Thing::Kind::Food}, keep.hero().position);
    EXPECT_FALSE(afflict(keep.state(), keep.hero(), Condition::Poisoned, seconds(9), 5));
    EXPECT_EQ(trial::hurt(keep).run(seconds(1)).hero().health, 20);
    EXPECT_GT(trial::kill(keep).hero().health, 20);
    EXPECT_GT(ability(keep.run(seconds(1))).run(seconds(4)).damageTo(), 0);
    EXPECT_THAT(keep.run(seconds(30)).state().allies, IsEmpty());
}

TEST(ExpeditionHeroes, TheMasonsGolemJoinsEachFightDrawsBlowsAndCanBeDropped) {
    Keep keep(RunMode::Party, 1);
    keep.hero().become(Calling::Mason);
    EXPECT_EQ(keep.enter(Role::Fight).state().allies.at(0).kind().id, "golem");
    Keep drop = keepOf(Calling::Mason, {{{11, 6}, 'g'}, {{16, 6}, 'g'}});
    EXPECT_EQ(ability(drop).enemy().mode, Creature::Mode::Down);
    drop.state().enemies.erase(drop.state().enemies.begin());
    drop.enemy().species = speciesNamed("goblin");
    drop.hero().position = centreOf({2, 2});
    drop.runUntil([&] { return drop.state().allies.at(0).health < drop.state().allies.at(0).maxHealth; });
    EXPECT_EQ(drop.healthLost(), 0);
}

TEST(ExpeditionHeroes, TheBerserkerPaysHealthForRageButNeverTheLastAndHitsHarderWhenHurt) {
    Keep keep = keepOf(Calling::Berserker, trial::beside);
    const int whole = keep.hero().damageWith(keep.hero().weapons.front());
    EXPECT_EQ(ability(trial::hurt(keep, 5)).hero().health, 1);
    EXPECT_GT(keep.hero().damageWith(keep.hero().weapons.front()), 3 * whole / 2);
    EXPECT_GT(keep.tap(specialAction).run(20).damageTo(), 0);
    EXPECT_GT(keep.hero().health, 1);
}

TEST(ExpeditionHeroes, TheBardsSongHastensThePartyAndTurnsEnemiesOnEachOther) {
    Keep keep = keepOf(Calling::Bard, {{{2, 2}, '2'}, {{10, 6}, 'g'}, {{13, 6}, 'g'}});
    keep.enemy().species = speciesNamed("goblin");
    EXPECT_TRUE(ability(keep).hero(seat2).conditions.has(Condition::Hasted));
    EXPECT_GT(keep.run(seconds(3)).damageTo(1), 0);
    EXPECT_EQ(keep.healthLost(), 0);
    EXPECT_EQ(discounted(keep.state(), 100), 80);
}

TEST(ExpeditionHeroes, TheAlchemistKnowsFlasksSharesPotionsAndThrowsAcid) {
    Keep keep = keepOf(Calling::Alchemist, {{{2, 2}, '2'}, {{11, 6}, 'g'}});
    EXPECT_THAT(keep.find("flask-inky").sayings(), Contains(testing::StartsWith("brew-")));
    keep.hero(seat2).health = 10;
    EXPECT_EQ(keep.findAndUse("potion-health").hero(seat2).health, 70);
    EXPECT_GT(ability(keep).run(seconds(2)).damageTo(), 0);
    EXPECT_TRUE(keep.enemy().conditions.has(Condition::Weakened));
}

/// Says which of these a rage attack with the weapon hurts: near, far ahead, behind, and in a corner.
std::string hurtByRageWith(const char* weapon) {
    Keep keep = trial::keepFor({{{2, 2}, 'g'}, {{7, 6}, 'g'}, {{11, 6}, 'g'}, {{18, 6}, 'g'}});
    keep.wield(weapon).hero().rage = fullRage;
    keep.tap(specialAction).run(50);
    std::string hurt;
    for (const auto& [index, name] : {std::pair{2, "near "}, {3, "far "}, {1, "behind "}, {0, "corner "}}) {
        hurt += keep.damageTo(index) > 0 ? name : "";
    }
    for (const Condition condition : keep.enemy(2).conditions.active()) {
        hurt += nameOf(condition);
    }
    return keep.enemy(2).mode == Creature::Mode::Down ? hurt + "down" : hurt;
}

TEST(ExpeditionRage, EachFamilyOfWeaponsHasItsOwnAttack) {
    EXPECT_EQ(hurtByRageWith("sword"), "near behind down");
    EXPECT_EQ(hurtByRageWith("dagger"), "near marked");
    EXPECT_EQ(hurtByRageWith("axe"), "near ");
    EXPECT_EQ(hurtByRageWith("spear"), "near far rooted");
    EXPECT_EQ(hurtByRageWith("mace"), "near far behind corner down");
    EXPECT_EQ(hurtByRageWith("whip"), "near behind weakened");
    EXPECT_EQ(hurtByRageWith("bow"), "near far behind corner ");
    EXPECT_EQ(hurtByRageWith("crossbow"), "near far ");
    EXPECT_EQ(hurtByRageWith("knives"), "near behind ");
    Keep keep = trial::keepFor(trial::askew);
    keep.wield("frost").hero().rage = fullRage;
    keep.hero().mana = 0;
    EXPECT_EQ(keep.tap(specialAction).hero().mana, fullMana);
    EXPECT_GT(keep.enemy().position.cell().x, 11);
}

TEST(ExpeditionGround, QuicksandAndBramblesSlowAndBramblesPrick) {
    const auto crossing = [](char terrain) {
        Keep keep = trial::keepFor({{{9, 7}, terrain}, {{9, 8}, terrain}, {{9, 9}, terrain}});
        const int ticks = keep.hold({Action::Down}).runUntil([&] { return keep.hero().position.cell().y == 10; });
        return std::pair(ticks, keep.healthLost());
    };
    EXPECT_EQ(crossing('.'), std::pair(50, 0));
    EXPECT_EQ(crossing('"'), std::pair(72, 2));
    EXPECT_EQ(crossing(':'), std::pair(96, 0));
}

TEST(ExpeditionGround, OnIceAHeroSlidesOnAndIsSlowToTurnBack) {
    for (const char terrain : {'.', '_'}) {
        Keep keep = trial::keepFor({{{10, 6}, terrain}, {{11, 6}, terrain}, {{12, 6}, terrain}});
        const int released = keep.hold({Action::Right}).run(15).hero().position.x;
        EXPECT_EQ(keep.hold({}).run(seconds(1)).hero().position.x > released + cells(1), terrain == '_');
    }
}

TEST(ExpeditionGround, SpikesAndVentsWarnFirstAndRestBetweenFights) {
    for (const auto& [terrain, look] : {std::pair{'^', "spikes"}, {'%', "vent"}}) {
        Keep keep = trial::keepFor({{{10, 6}, terrain}});
        keep.hero().position = centreOf({10, 6});
        int warned = 0;
        keep.runUntil([&] {
            warned += static_cast<int>(std::ranges::count_if(
                keep.scene().marks, [&](const Entity& mark) { return mark.look == look && mark.pose == "warn"; }));
            return keep.healthLost() > 0;
        });
        EXPECT_EQ(warned, 40);
        keep.state().wave = 0;
        keep.state().enemies.clear();
        keep.hero().conditions = {};
        const int lost = keep.healthLost();
        EXPECT_EQ(keep.run(seconds(10)).healthLost(), lost);
    }
}

TEST(ExpeditionGround, PoisonAndFireNeverTakeTheLastHealth) {
    Keep keep = trial::keepFor(trial::alone);
    afflict(keep.state(), trial::hurt(keep).hero(), Condition::Burning, seconds(9), 7);
    EXPECT_EQ(keep.run(seconds(9)).hero().health, 1);
}

} // namespace
} // namespace gridfire::expedition
