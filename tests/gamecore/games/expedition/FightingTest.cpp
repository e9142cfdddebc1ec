#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

using Mode = Creature::Mode;

TEST(ExpeditionFighting, HeroesMoveFreelyAndAsFastOnADiagonal) {
    Keep keep{{{5, 5}, '1'}, {{5, 5 + 1}, '2'}, {{19, 1}, 'g'}};
    keep.withDummies().hold({Action::Right}).hold({Action::Right, Action::Down}, seat2).run(10);
    EXPECT_EQ(keep.hero().position - centreOf({5, 5}), (Offset{170, 0}));
    EXPECT_EQ(keep.hero(seat2).position - centreOf({5, 6}), (Offset{120, 120}));
}

TEST(ExpeditionFighting, FencesAndPitsStopFeetButNotShotsAndWallsAndBarrelsStopBoth) {
    for (const char between : std::string("=o#+")) {
        Keep keep{{{3, 5}, '1'}, {{5, 5}, between}, {{7, 5}, 'g'}};
        keep.withDummies().hold({Action::Right}).run(seconds(1)).hold({});
        EXPECT_EQ(keep.hero().position.cell(), (Cell{4, 5})) << between;
        EXPECT_EQ(keep.wield("bow").attackOnce().damageTo() > 0, between == '=' || between == 'o') << between;
        EXPECT_EQ(keep.scene().terrain[(Cell{5, 5})], between == '+' ? '.' : between);
    }
}

TEST(ExpeditionFighting, EveryAttackGoesLeftOrRightEvenWhileWalkingUp) {
    for (const ItemKind& kind : itemKinds()) {
        if ((kind.strikes() || kind.shoots()) && kind.gifts.bonuses.empty() && kind.gifts.perks.empty() &&
            (!kind.attack.missile || kindOf(*kind.attack.missile).flight <= MissileKind::Flight::Pierces)) {
            Keep keep{{{9, 6}, '1'}, {{9, 3}, 'g'}, {{8, 6}, 'g'}, {{13, 6}, 'g'}};
            keep.withPosts().wield(kind.id).tap(Action::Left).tap(Action::Up).attackOnce();
            EXPECT_EQ(keep.damageTo(0), 0) << kind.id;
            EXPECT_GT(keep.damageTo(1), 0) << kind.id;
            EXPECT_EQ(keep.damageTo(2), 0) << kind.id;
        }
    }
}

TEST(ExpeditionFighting, MeleeReachesALittleAboveAndBelow) {
    for (const int down : {-240, -180, 180, 240}) {
        Keep keep{{{9, 6}, '1'}, {{10, 6}, 'g'}};
        keep.withDummies().enemy().position.y += down;
        EXPECT_EQ(keep.attackOnce().damageTo() > 0, std::abs(down) == 180) << down;
    }
}

TEST(ExpeditionFighting, SteppingUpDodgesEachEnemysAttack) {
    for (const char enemy : std::string("gBshbk")) {
        for (const bool dodges : {false, true}) {
            Keep keep{{{5, 9}, '1'}, {{9, 9}, enemy}};
            keep.runUntil([&] { return keep.enemy().mode == Mode::WindingUp; });
            keep.run(8).hold(dodges ? ActionSet{Action::Up} : ActionSet());
            keep.runUntil([&] { return keep.enemy().mode == Mode::Walking && keep.state().shots.empty(); });
            EXPECT_EQ(keep.hero().health == keep.hero().maxHealth, dodges) << enemy;
        }
    }
}

TEST(ExpeditionFighting, EachCallingIsBestAtItsOwnArtAndIsPickedAtAStatue) {
    Keep keep(RunMode::Roguelike, 4);
    EXPECT_EQ(keep.hero().skills.best(), Art::Melee);
    EXPECT_EQ(keep.hero(seat2).skills.best(), Art::Ranged);
    EXPECT_EQ(keep.hero(seat3).skills.best(), Art::Magic);
    EXPECT_EQ(std::ranges::max(keep.state().heroes, {}, &Hero::maxHealth).calling, Calling::Healer);
    keep.hero().position =
        std::ranges::find_if(keep.state().things, [](const Thing& thing) {
            return thing.kind == Thing::Kind::Statue && thing.amount == static_cast<int>(Calling::Mage);
        })->position;
    EXPECT_THAT(keep.sayings(), testing::IsSupersetOf({"mage", "mage.does", "become"}));
    EXPECT_EQ(keep.tap(Action::Use).hero().calling, Calling::Mage);
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("fire"));
}

TEST(ExpeditionFighting, ASingleRoomIsPlayedWithTheHeroesThatWereChosen) {
    const Level level = roomWith({{{2, 2}, '1'}, {{2, 4}, '2'}, {{9, 6}, 'g'}});
    RoundSetup setup{level, firstSeats(3)};
    setup.characters[seat1] = "rogue";
    setup.characters[seat3] = "nobody";
    const Round round(setup);
    EXPECT_THAT(round.state().heroes, ElementsAre(testing::Field(&Hero::calling, Calling::Rogue),
                                                  testing::Field(&Hero::calling, Calling::Archer),
                                                  testing::Field(&Hero::calling, Calling::Mage)));
}

TEST(ExpeditionFighting, TheHealerMakesFoodForEveryone) {
    for (const Calling calling : {Calling::Healer, Calling::Mage}) {
        Keep keep{{{2, 2}, '1'}, {{9, 9}, '2'}, {{19, 1}, 'g'}};
        keep.withDummies().hero().become(calling);
        keep.hero().health = keep.hero(seat2).health = 50;
        keep.run(bakingTicks + seconds(1));
        EXPECT_EQ(keep.hero().health, calling == Calling::Healer ? 62 : 50);
        EXPECT_EQ(keep.hero(seat2).health, keep.hero().health);
    }
}

TEST(ExpeditionFighting, AMeleeHitStunsForASecondAndInterruptsWhereAShotDoesNot) {
    for (const bool isMelee : {true, false}) {
        Keep keep{{{5, 6}, '1'}, {{6, 6}, 'B'}};
        keep.wield(isMelee ? "spear" : "bow").runUntil([&] { return keep.enemy().mode == Mode::WindingUp; });
        keep.tap(attackAction).run(10);
        ASSERT_GT(keep.damageTo(), 0);
        EXPECT_EQ(keep.enemy().mode, isMelee ? Mode::Stunned : Mode::WindingUp);
        EXPECT_EQ(keep.run(49).hero().health == keep.hero().maxHealth, isMelee);
        EXPECT_EQ(keep.enemy().mode == Mode::Stunned, isMelee);
        EXPECT_NE(keep.run(1).enemy().mode, Mode::Stunned);
    }
}

TEST(ExpeditionFighting, AnEnemysMeleeHitStunsAHeroWhoIsSafeUntilAWhileAfter) {
    Keep keep{{{5, 6}, '1'}, {{6, 6}, 'g'}, {{4, 6}, 'g'}};
    keep.runUntil([&] { return keep.hero().health < keep.hero().maxHealth; });
    keep.hold({Action::Up});
    EXPECT_EQ(keep.runUntil([&] { return keep.hero().isWalking; }), seconds(1));
    EXPECT_EQ(keep.hold({}).run(graceTicks - 1).hero().health, keep.hero().maxHealth - 8)
        << "one blow of 10, less the knight's armour";
}

TEST(ExpeditionFighting, HitsBuildRageForASpecialThatKnocksEnemiesDownAndStunsBosses) {
    Keep keep{{{9, 6}, '1'}, {{7, 5}, 'g'}, {{10, 6}, 'O'}, {{17, 6}, 'g'}};
    keep.withDummies().attackOnce();
    EXPECT_EQ(keep.enemy(1).mode, Mode::Waking) << "a plain blow does not stun a boss";
    EXPECT_EQ(keep.tap(specialAction).damageTo(0), 0);
    keep.hold({attackAction}).runUntil([&] { return keep.hero().rage == fullRage; });
    keep.hold({}).tap(specialAction);
    EXPECT_EQ(keep.enemy(0).mode, Mode::Down);
    EXPECT_EQ(keep.enemy(1).mode, Mode::Stunned);
    EXPECT_EQ(keep.damageTo(2), 0);
    EXPECT_EQ(keep.hero().rage, 0);
}

TEST(ExpeditionFighting, TheSpecialThrowsAnEnemyIntoAPit) {
    Keep keep{{{9, 6}, '1'}, {{10, 6}, 'B'}, {{11, 6}, 'o'}};
    keep.withDummies().hero().rage = fullRage;
    EXPECT_EQ(keep.tap(specialAction).run(20).outcome(), Outcome::State::Won);
}

TEST(ExpeditionWeapons, AHeroCarriesTwoAndLeavesTheOneInHandForAThird) {
    Keep keep{{{5, 6}, '1'}, {{19, 1}, 'g'}};
    keep.withDummies().tap(Action::Swap).find("frost");
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("frost"));
    EXPECT_EQ(keep.hero().weapons.back().item, itemNamed("sword"));
    EXPECT_EQ(keep.state().things.at(0).ware.item, itemNamed("bow"));
}

TEST(ExpeditionWeapons, AnyoneCanUseAnyAndItsDamageFollowsTheSkillOfItsKind) {
    for (const ItemKind& kind : itemKinds()) {
        std::vector<int> damages;
        for (const Calling calling : {Calling::Knight, Calling::Archer, Calling::Mage}) {
            Keep keep{{{5, 6}, '1'}, {{6, 6}, 'g'}};
            keep.withPosts().hero().become(calling);
            damages.push_back(kind.attack.damage > 0 ? keep.wield(kind.id).attackOnce().run(9).damageTo() : 0);
        }
        if (kind.attack.damage > 0) {
            EXPECT_GT(std::ranges::min(damages), 0) << kind.id;
            EXPECT_EQ(std::ranges::max_element(damages) - damages.begin(), static_cast<int>(kind.rating.value()))
                << kind.id;
        }
    }
}

TEST(ExpeditionWeapons, EveryStaffCostsManaAndDoesNothingWithout) {
    for (const ItemKind& kind : itemKinds()) {
        if (kind.rating != Art::Magic) {
            continue;
        }
        const char* staff = kind.id;
        Keep keep{{{5, 6}, '1'}, {{5, 9}, '2'}, {{19, 1}, 'g'}};
        keep.withDummies().fell(seat2).wield(staff).hero().mana = 0;
        EXPECT_EQ(keep.tap(attackAction).hero().swungAt, longAgo) << staff;
        EXPECT_THAT(keep.sayings(), Contains("noMana")) << staff;
        keep.run(seconds(15)).tap(attackAction);
        EXPECT_EQ(keep.hero().mana, fullMana - kindOf(itemNamed(staff)).attack.mana) << staff;
        EXPECT_LT(keep.hero().mana, fullMana) << staff;
    }
}

TEST(ExpeditionWeapons, TeleportAndLifeAreAsGoodWithoutMagicSkill) {
    for (const int skill : {1, 20}) {
        Keep keep{{{5, 6}, '1'}, {{7, 6}, '#'}, {{5, 9}, '2'}, {{19, 1}, 'g'}};
        keep.withDummies().hero().skills[Art::Magic] = skill;
        EXPECT_EQ(keep.wield("teleport").attackOnce().hero().position, centreOf({9, 6}));
        EXPECT_EQ(keep.fell(seat2).wield("life").attackOnce().hero(seat2).health, 48);
    }
}

/// One shot at two enemies in a line, and one beside the first.
std::vector<bool> hurtBy(const char* weapon) {
    Keep keep{{{5, 6}, '1'}, {{7, 6}, 'g'}, {{9, 6}, 'g'}, {{7, 7}, 'g'}};
    keep.withDummies().wield(weapon).attackOnce();
    return {keep.damageTo(0) > 0, keep.damageTo(1) > 0, keep.damageTo(2) > 0};
}

TEST(ExpeditionWeapons, FireBurstsLightningPiercesAndAQuakeHitsAll) {
    EXPECT_THAT(hurtBy("bow"), ElementsAre(true, false, false));
    EXPECT_THAT(hurtBy("fire"), ElementsAre(true, false, true));
    EXPECT_THAT(hurtBy("lightning"), ElementsAre(true, true, false));
    EXPECT_THAT(hurtBy("quake"), ElementsAre(true, true, true));
}

TEST(ExpeditionWeapons, PoisonAndATurretGoOnHurtingForAWhile) {
    for (const char* staff : {"poison", "turret"}) {
        Keep keep{{{5, 6}, '1'}, {{8, 6}, 'g'}};
        const int atFirst = keep.withDummies().wield(staff).attackOnce().damageTo();
        const int later = keep.run(seconds(10)).damageTo();
        EXPECT_GT(later, atFirst) << staff;
        EXPECT_EQ(keep.run(seconds(5)).damageTo(), later) << staff;
    }
}

TEST(ExpeditionWeapons, ASeekingArrowThatWouldHitAnywayIsNotLuredIntoAWall) {
    Keep keep{{{7, 5}, '#'}, {{8, 5}, '#'}, {{9, 5}, '#'}, {{8, 4}, 'g'}, {{5, 6}, '1'}, {{15, 6}, 'g'}};
    EXPECT_GT(keep.withPosts().wield("seeker-bow").attackOnce().damageTo(1), 0);
}

TEST(ExpeditionWeapons, FrostHalvesAnEnemysPace) {
    const auto wayAfter = [](const char* weapon) {
        Keep keep{{{2, 6}, '1'}, {{11, 6}, 'B'}};
        const int before = keep.wield(weapon).attackOnce().enemy().position.x;
        return before - keep.run(20).enemy().position.x;
    };
    EXPECT_EQ(wayAfter("bow"), 180);
    EXPECT_EQ(wayAfter("frost"), 90);
}

} // namespace
} // namespace gridfire::expedition
