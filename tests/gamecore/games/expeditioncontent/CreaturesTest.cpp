#include "gamecore/codec/Snapshot.h"
#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"
#include "gamecore/match/replay/SceneStream.h"
#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {
namespace {

/// A knight at [5, 6] against one enemy, with a post in a corner to keep the fight going.
Keep against(const std::string& kind, Cell at = {11, 6}, Seed seed = 1) {
    Keep keep(roomOf({5, 6}, {{kind, at}, {"goblin", {19, 11}}}), seed);
    const Creature enemy = keep.enemy();
    keep.withPosts().enemy() = enemy;
    return keep;
}

void awaitMode(Keep& keep, Creature::Mode mode) {
    keep.runUntil([&] { return keep.enemy().mode == mode; }, seconds(30));
}

bool isWarned(Keep& keep) {
    return std::ranges::any_of(keep.scene().marks, [&](const Entity& mark) {
        return mark.look == "warning" && (mark.position - keep.hero().position).reach() <= 3 * halfCell / 2;
    });
}

TEST(ExpeditionBestiary, EachSettingHasSixEnemiesAndFourBosses) {
    std::map<std::pair<std::optional<Setting>, bool>, int> counts;
    for (const SpeciesKind& kind : bestiary()) {
        EXPECT_EQ(speciesNamed(kind.id), &kind);
        EXPECT_TRUE(kind.minion.empty() || speciesNamed(kind.minion) != nullptr) << kind.id;
        ++counts[{kind.setting, kind.isBoss()}];
    }
    for (const Setting setting :
         {Setting::Castle, Setting::Forest, Setting::Desert, Setting::Ice, Setting::Catacombs}) {
        EXPECT_EQ((counts[{setting, false}]), 6);
        EXPECT_EQ((counts[{setting, true}]), 4);
    }
}

TEST(ExpeditionBestiary, EveryEnemyHurtsAHeroWhoStandsStill) {
    for (const SpeciesKind& kind : bestiary()) {
        if (kind.setting) {
            SCOPED_TRACE(kind.id);
            Keep keep = against(kind.id);
            keep.runUntil([&] { return keep.healthLost() > 0; }, seconds(25));
        }
    }
}

TEST(ExpeditionBestiary, EveryAllyHurtsAnEnemyAndFollowsItsHeroThroughADoor) {
    for (const char* id : {"risen", "wolf", "wisp", "sprout", "golem", "sellsword", "marksman", "medic"}) {
        Keep keep = trial::keepFor(trial::twoOff);
        addAlly(keep.state(), *speciesNamed(id), centreOf({10, 6}), seat1);
        EXPECT_GT(trial::waiting(keep), 0) << id;
        EXPECT_EQ(keep.healthLost(), 0) << id;
    }
    Keep keep(RunMode::Party, 1);
    addAlly(keep.state(), *speciesNamed("medic"), keep.hero().position, seat1);
    trial::hurt(keep).enter(Role::Fight).withPosts().withHeroesSafe();
    EXPECT_LE((keep.state().allies.at(0).position - keep.hero().position).length(), cells(1));
    EXPECT_GT(keep.run(seconds(2)).hero().health, 20);
}

TEST(ExpeditionNatures, AGuardBlocksFromTheFrontUntilItHasSwung) {
    Keep keep = against("guard");
    EXPECT_EQ(keep.wield("bow").attackOnce().damageTo(), 1);
    awaitMode(keep.withHeroesSafe(), Creature::Mode::Attacking);
    EXPECT_EQ(keep.wield("sword").tap(attackAction).damageTo(), 1 + 12);
}

TEST(ExpeditionNatures, AMimicIsAChestUntilSomebodyComesNear) {
    Keep keep = against("mimic");
    EXPECT_THAT(keep.run(seconds(5)).scene().entities, Contains(testing::Field(&Entity::pose, "hidden")));
    keep.hero().position = centreOf({10, 6});
    EXPECT_GT(keep.run(seconds(1)).healthLost(), 0);
}

TEST(ExpeditionNatures, ShotsGoThroughAGhostUntilItAttacks) {
    Keep keep = against("ghost");
    EXPECT_EQ(keep.wield("bow").attackOnce().damageTo(), 0);
    awaitMode(keep, Creature::Mode::WindingUp);
    EXPECT_GT(keep.tap(attackAction).run(9).damageTo(), 0);
}

TEST(ExpeditionNatures, AScorpionCannotBeHitUnderTheSand) {
    Keep keep = against("scorpion", {16, 6});
    EXPECT_EQ(keep.run(wakingTicks + 1).wield("crossbow").attackOnce().damageTo(), 0);
    awaitMode(keep, Creature::Mode::WindingUp);
    EXPECT_GT(keep.wield("sword").tap(attackAction).damageTo(), 0);
}

TEST(ExpeditionNatures, AZombieGetsUpOnceUnlessItBurns) {
    for (const bool burns : {false, true}) {
        Keep keep = against("zombie");
        afflict(keep.state(), keep.enemy(), burns ? Condition::Burning : Condition::Chilled, seconds(1));
        wound(keep.state(), keep.enemy(), 999, seat1);
        EXPECT_EQ(keep.run(seconds(4)).state().enemies.size(), burns ? 1 : 2);
        wound(keep.state(), keep.enemy(), 999, seat1);
        EXPECT_TRUE(burns || !keep.enemy().isFighting());
    }
}

TEST(ExpeditionNatures, ASlimeSplitsOnceAndAShardlingBursts) {
    Keep slime = against("slime");
    slay(slime.state(), slime.enemy());
    EXPECT_EQ(slime.run(seconds(1)).state().enemies.size(), 3);
    EXPECT_EQ(slime.slayAll().outcome(), Outcome::State::Won);
    Keep shardling = against("shardling", {6, 7});
    slay(shardling.state(), shardling.enemy());
    EXPECT_GT(shardling.run(seconds(1)).healthLost(), 0);
}

TEST(ExpeditionNatures, ABanditRunsWithYourGoldAndDropsTwiceAsMuch) {
    Keep keep = against("bandit");
    keep.state().gold = 50;
    keep.runUntil([&] { return keep.state().gold == 44; });
    EXPECT_GT(keep.run(seconds(2)).enemy().position.cell().x, 9);
    slay(keep.state(), keep.enemy());
    EXPECT_GT(trial::gold(keep), 56);
}

TEST(ExpeditionNatures, ATreantIsNotStunnedAndHealsUnlessItAils) {
    for (const bool isPoisoned : {false, true}) {
        Keep keep = against("treant", {6, 6});
        EXPECT_EQ(keep.withHeroesSafe().tap(attackAction).enemy().mode, Creature::Mode::Waking);
        afflict(keep.state(), keep.enemy(), Condition::Poisoned, isPoisoned ? seconds(9) : 0, 1);
        EXPECT_EQ(keep.run(seconds(6)).damageTo() == 0, !isPoisoned);
    }
}

TEST(ExpeditionNatures, ACactusPricksBlowsAScarabMirrorsAShotAndADjinnFlickers) {
    Keep cactus = against("cactus", {6, 6});
    EXPECT_EQ(cactus.tap(attackAction).healthLost(), 2);
    Keep scarab = against("scarab", {8, 6});
    EXPECT_EQ(scarab.withDummies().wield("bow").attackOnce().damageTo(), 0);
    EXPECT_GT(scarab.healthLost(), 0);
    EXPECT_GT(scarab.attackOnce().damageTo(), 0);
    Keep djinn = against("djinn", {6, 6});
    EXPECT_EQ(std::abs(djinn.tap(attackAction).enemy().position.cell().y - 6), 3);
}

TEST(ExpeditionMoves, AMummyHaulsASpiderRootsAndASapperHurtsItsFriends) {
    Keep mummy = against("mummy", {9, 6});
    mummy.runUntil([&] { return mummy.healthLost() > 0; });
    EXPECT_LT((mummy.enemy().position - mummy.hero().position).length(), cells(1));
    Keep spider = against("spider");
    spider.runUntil([&] { return spider.healthLost() > 0; });
    EXPECT_EQ(spider.hold({Action::Up}).run(30).hero().position, centreOf({5, 6}));
    Keep sapper = against("sapper");
    sapper.enemy(1).position = centreOf({6, 7});
    sapper.runUntil([&] { return sapper.healthLost() > 0; });
    EXPECT_GT(sapper.damageTo(1), 0);
    EXPECT_FALSE(sapper.enemy().isFighting());
}

TEST(ExpeditionMoves, AFrostWolfHastensItsPackAndANecromancerRaisesFourAtMost) {
    Keep wolf = against("frostwolf");
    wolf.withHeroesSafe().enemy(1).position = centreOf({7, 9});
    wolf.runUntil([&] { return wolf.enemy(1).conditions.has(Condition::Hasted); });
    EXPECT_EQ(against("necromancer").withHeroesSafe().run(seconds(60)).state().enemies.size(), 6);
}

TEST(ExpeditionStates, TheFrozenPetrifiedAndSleepingDoNothing) {
    for (const Condition condition : paralyses) {
        Keep keep = against("goblin", {6, 6});
        afflict(keep.state(), keep.enemy(), condition, seconds(5));
        EXPECT_EQ(keep.run(seconds(5)).healthLost(), 0) << nameOf(condition);
        EXPECT_GT(keep.run(seconds(2)).healthLost(), 0) << nameOf(condition);
    }
}

TEST(ExpeditionStates, ABlowShattersIceWakesASleeperAndOnlyChipsStoneWhichAKnockDownSmashes) {
    const auto afterBlow = [](Condition condition) {
        Keep keep = trial::keepFor(trial::beside);
        afflict(keep.state(), keep.enemy(), condition, seconds(5));
        keep.tap(attackAction);
        return std::pair(keep.damageTo(), keep.enemy().conditions.has(condition));
    };
    EXPECT_EQ(afterBlow(Condition::Frozen), std::pair(24, false));
    EXPECT_EQ(afterBlow(Condition::Asleep), std::pair(12, false));
    EXPECT_EQ(afterBlow(Condition::Petrified), std::pair(6, true));
    EXPECT_EQ(afterBlow(Condition::Marked), std::pair(18, true));
    Keep keep = trial::keepFor(trial::beside);
    afflict(keep.state(), keep.enemy(), Condition::Petrified, seconds(5));
    keep.hero().rage = fullRage;
    EXPECT_FALSE(keep.tap(specialAction).enemy().isFighting());
}

TEST(ExpeditionStates, FireSpreadsToWhoeverTouchesItAndGoesOut) {
    Keep keep = trial::keepFor({{{12, 6}, 'g'}, {{13, 6}, 'g'}, {{16, 6}, 'g'}});
    keep.enemy(1).position.x -= 40;
    afflict(keep.state(), keep.enemy(), Condition::Burning, seconds(3), 4);
    const int burnt = keep.run(seconds(4)).damageTo(1);
    EXPECT_GT(burnt, 0);
    EXPECT_EQ(keep.run(seconds(4)).damageTo(1), burnt);
    EXPECT_EQ(keep.damageTo(2), 0);
}

TEST(ExpeditionStates, AWeakenedEnemyDoesHalfDamageAndTheBaneTakesDouble) {
    Keep keep = against("brute", {6, 6});
    keep.hero().become(Calling::Healer);
    afflict(keep.state(), keep.enemy(), Condition::Weakened, seconds(9));
    keep.runUntil([&] { return keep.healthLost() > 0; });
    EXPECT_EQ(keep.healthLost(), 11);
    keep.state().banes.push_back(keep.enemy().species);
    wound(keep.state(), keep.enemy(), 10, seat1);
    EXPECT_EQ(keep.damageTo(), 20);
}

/// Lets the boss make one move, and checks that a hero whom it hurts was warned in time. Returns the move's number.
int watchOneMove(Keep& keep) {
    keep.state().enemies.resize(2);
    keep.state().patches.clear();
    keep.hero().conditions = {};
    awaitMode(keep, Creature::Mode::WindingUp);
    const int move = keep.enemy().move;
    const bool wasWarned = isWarned(keep);
    const bool isSlanting =
        keep.enemy().nextMove().kind == Move::Kind::Ring || keep.enemy().nextMove().kind == Move::Kind::Fan;
    const int before = keep.hero().health;
    EXPECT_GE(keep.runUntil([&] { return keep.enemy().mode == Creature::Mode::Attacking; }), 40);
    keep.runUntil([&] { return keep.enemy().mode != Creature::Mode::Attacking; });
    // The next move waits until this one's shots have landed.
    keep.state().enemies.resize(2);
    keep.enemy().readyAt += seconds(60);
    keep.runUntil([&] { return keep.state().shots.empty(); });
    keep.enemy().readyAt = keep.state().tick;
    EXPECT_TRUE(wasWarned || isSlanting || keep.hero().health == before) << "move " << move;
    return move;
}

TEST(ExpeditionBosses, EachLearnsAMoveInEachPhaseAndHurtsOnlyWhereTheFloorWarnedInTime) {
    for (const SpeciesKind& kind : bestiary()) {
        if (!kind.isBoss()) {
            continue;
        }
        SCOPED_TRACE(kind.id);
        Keep keep = against(kind.id);
        keep.hero().health = keep.hero().maxHealth = maxAmount;
        std::set<int> made;
        for (int phase = 0; phase < bossPhases; ++phase) {
            const std::size_t known = made.size();
            for (std::size_t count = 0; count < kind.moves.size(); ++count) {
                made.insert(watchOneMove(keep));
            }
            EXPECT_EQ(keep.enemy().phase, phase);
            EXPECT_GT(made.size(), known) << "phase " << phase;
            keep.enemy().conditions = {};
            keep.enemy().isMoving = false;
            wound(keep.state(), keep.enemy(),
                  phase + 1 < bossPhases ? keep.enemy().health - (keep.enemy().maxHealth * (2 - phase) / 3) + 5 : 0,
                  seat1);
        }
        EXPECT_EQ(made.size(), kind.moves.size());
    }
}

TEST(ExpeditionBosses, InItsLastPhaseABossRestsLess) {
    const auto restIn = [](int phase) {
        Keep keep = against("ogre", {7, 6});
        keep.withHeroesSafe().enemy().phase = phase;
        awaitMode(keep, Creature::Mode::Attacking);
        awaitMode(keep, Creature::Mode::Walking);
        return keep.runUntil([&] { return keep.enemy().mode == Creature::Mode::WindingUp; });
    };
    EXPECT_EQ(restIn(1), 44);
    EXPECT_EQ(restIn(2), 14);
}

TEST(ExpeditionBosses, FourHeroesWhoAlwaysHaveRageStunABossForUnderASeventhOfTheFight) {
    Keep keep{{{8, 6}, '1'}, {{8, 5}, '2'}, {{8, 7}, '3'}, {{12, 6}, '4'}, {{10, 6}, 'O'}};
    keep.withHeroesSafe().enemy().health = keep.enemy().maxHealth = maxAmount;
    int stunned = 0;
    for (int tick = 0; tick < seconds(115); ++tick) {
        Hero& hero = keep.state().heroInTurn(0);
        hero.rage = fullRage;
        hero.position = keep.enemy().position;
        stunned += keep.tap(specialAction, hero.seat).enemy().mode == Creature::Mode::Stunned ? 1 : 0;
    }
    EXPECT_EQ(stunned, seconds(15));
}

TEST(ExpeditionBosses, WhatWouldTakeABossOutOfTheFightOnlyChillsIt) {
    for (const Condition condition :
         paralyses | ConditionSet{Condition::Confused, Condition::Scared, Condition::Rooted}) {
        Keep keep = against("ogre");
        afflict(keep.state(), keep.enemy(), condition, seconds(5));
        EXPECT_EQ(keep.enemy().conditions.active(), ConditionSet{Condition::Chilled});
    }
}

TEST(ExpeditionBosses, ThePharaohCannotBeHurtUntilHisScarabsAreDead) {
    Keep keep = against("pharaoh");
    wound(keep.withHeroesSafe().state(), keep.enemy(), 250, seat1);
    keep.runUntil([&] { return keep.state().enemies.size() == 4; });
    wound(keep.state(), keep.enemy(), 10, seat1);
    EXPECT_EQ(keep.damageTo(), 250);
    slay(keep.state(), keep.enemy(2));
    slay(keep.state(), keep.enemy(3));
    wound(keep.run(1).state(), keep.enemy(), 10, seat1);
    EXPECT_EQ(keep.damageTo(), 260);
}

TEST(ExpeditionBosses, TheVampireHealsByWhatItsBiteTakes) {
    Keep keep = against("vampire");
    keep.enemy().health -= 100;
    keep.runUntil([&] { return keep.healthLost() > 0; });
    EXPECT_EQ(keep.damageTo(), 100 - (2 * keep.healthLost()));
}

TEST(ExpeditionBosses, WhatALichRaisesLeavesNothingAndFallsWithIt) {
    Keep keep(roomWith({{{4, 6}, '1'}, {{15, 6}, 'L'}}, "boss"));
    keep.withHeroesSafe().runUntil([&] { return keep.state().enemies.size() == 3; });
    slay(keep.state(), keep.enemy(1));
    EXPECT_THAT(keep.state().things, IsEmpty());
    slay(keep.state(), keep.enemy(0));
    EXPECT_EQ(keep.run(1).outcome(), Outcome::State::Won);
}

/// Four heroes of any calling, with any items, against any enemies.
void throwTogether(State& state, Random& random) {
    for (Hero& hero : state.heroes) {
        hero.become(allCallings[random.below(allCallings.size())]);
        for (int count = 0; count < 25; ++count) {
            if (const ItemKind& kind = itemKinds()[random.below(static_cast<int>(itemKinds().size()))];
                kind.sort != Sort::Combination) {
                take(state, hero, {itemOf(kind)});
            }
        }
    }
    while (state.enemies.size() < 12) {
        if (const SpeciesKind& kind = bestiary()[random.below(static_cast<int>(bestiary().size()))]; kind.setting) {
            addEnemy(state, kind, state.freeCellNear({random.between(1, 19), random.between(1, 11)}));
        }
    }
}

/// The network and replays refuse a scene that has any value out of bounds.
bool canBeSent(const Scene& scene) {
    std::string bytes;
    SceneEncoder().append(scene, bytes);
    ByteReader reader(bytes);
    SceneDecoder decoder;
    decoder.read(reader);
    return decoder.scene() == scene;
}

TEST(ExpeditionMelee, TheSceneOfEveryRoomOfARunCanBeSent) {
    for (Seed seed = 0; seed < 3; ++seed) {
        Keep keep(RunMode::Roguelike, 2, seed);
        for (int chamber = 0; chamber < std::ssize(keep.state().plan); ++chamber) {
            enterChamber(keep.state(), chamber, keep.state().plan[chamber].doors.nth(0));
            EXPECT_TRUE(canBeSent(keep.run(1).scene())) << "seed " << seed << ", " << keep.state().level.name;
        }
    }
}

TEST(ExpeditionMelee, AnyBuildsAgainstAnyEnemiesCanBeSavedAtAnyTimeAndGoOnTheSame) {
    const Level level = roomWith(
        {{{3, 3}, '*'}, {{9, 4}, 'o'}, {{12, 8}, '_'}, {{6, 8}, '^'}, {{14, 3}, '+'}, {{10, 9}, '%'}, {{15, 6}, 'g'}});
    for (Seed seed = 0; seed < 25; ++seed) {
        Random random(seed);
        Round round({level, firstSeats(4), seed});
        throwTogether(round.state(), random);
        Inputs inputs;
        for (int stretch = 0; stretch < 12; ++stretch) {
            Round loaded({level, firstSeats(4), seed});
            ASSERT_EQ(errorOf(restoreSnapshot(loaded, takeSnapshot(round))), "(no error)") << seed;
            for (int tick = 0; tick < 101; ++tick) {
                Input& input = inputs[seatAt(tick % 4)];
                input = Input::holding(
                    random.chance(1, 4) ? ActionSet::fromBits(random.below(1 << actionCount)) : input.held, input.held);
                round.step(inputs);
                loaded.step(inputs);
            }
            ASSERT_EQ(hashOf(loaded), hashOf(round)) << seed;
            ASSERT_TRUE(loaded.scene({}) == round.scene({})) << seed;
            ASSERT_TRUE(canBeSent(round.scene({}))) << seed;
        }
    }
}

} // namespace
} // namespace gridfire::expedition
