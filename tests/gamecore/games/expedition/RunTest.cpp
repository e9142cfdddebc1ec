#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

using enum Outcome::State;

int countOf(const FloorPlan& plan, Role role) {
    return static_cast<int>(std::ranges::count(plan, role, &Chamber::role));
}

/// Through doors that are open from both sides, and never through the boss's room.
std::set<int> reachedFromCamp(const FloorPlan& plan) {
    std::set<int> reached{0};
    for (std::vector<int> open{0}; !open.empty();) {
        const int chamber = open.back();
        open.pop_back();
        for (const Direction wall : plan[chamber].role == Role::Boss ? Doors() : plan[chamber].doors) {
            const int beyond = chamberBeyond(plan, chamber, wall).value();
            if (plan[beyond].doors.contains(opposite(wall)) && reached.insert(beyond).second) {
                open.push_back(beyond);
            }
        }
    }
    return reached;
}

void expectSpecialRooms(const FloorPlan& plan) {
    EXPECT_EQ(countOf(plan, Role::Treasure), 1);
    EXPECT_EQ(countOf(plan, Role::Shop), 1);
    EXPECT_LE(countOf(plan, Role::Challenge), 1);
    EXPECT_EQ(countOf(plan, Role::Boss), 1);
    for (const Chamber& chamber : std::span(plan).subspan(1)) {
        EXPECT_EQ(roleOf(expeditionDeck().at(chamber.level)), chamber.role);
    }
}

TEST(ExpeditionRun, FiveHundredFloorsAreConnectedHaveTheirSpecialRoomsBranchAndSometimesLoop) {
    int challenges = 0;
    int branching = 0;
    int looping = 0;
    for (int trial = 0; trial < 500; ++trial) {
        SCOPED_TRACE(trial);
        const FloorPlan plan = planFloor(expeditionDeck(), RunMode::Roguelike, trial % floorCount, trial);
        ASSERT_EQ(reachedFromCamp(plan).size(), plan.size());
        expectSpecialRooms(plan);
        int doors = 0;
        for (const Chamber& chamber : plan) {
            doors += chamber.doors.size();
        }
        challenges += countOf(plan, Role::Challenge);
        branching += std::ranges::any_of(plan, [](const Chamber& each) { return each.doors.size() > 2; }) ? 1 : 0;
        looping += doors / 2 >= std::ssize(plan) ? 1 : 0;
    }
    EXPECT_NEAR(challenges, 375, 50);
    EXPECT_GT(branching, 490);
    EXPECT_NEAR(looping, 250, 175);
}

TEST(ExpeditionRun, FourFloorsEachEndWithABossBeforeTheStairs) {
    Keep keep(RunMode::Roguelike, 1);
    for (int floor = 1; floor <= 4; ++floor) {
        EXPECT_EQ(keep.outcome(), Running);
        EXPECT_EQ(keep.stat("floor"), floor);
        EXPECT_TRUE(keep.enter(Role::Boss).state().hasBoss());
        EXPECT_EQ(keep.count(Thing::Kind::Stairs), 0);
        keep.slayAll();
        keep.hero().position = std::ranges::find(keep.state().things, Thing::Kind::Stairs, &Thing::kind)->position;
        keep.tap(Action::Use);
    }
    EXPECT_EQ(keep.outcome(), Won);
}

TEST(ExpeditionRun, DoorsAreShutDuringAFightAndLeadOnAfterIt) {
    Keep keep(RunMode::Party, 1);
    keep.hold({Action::Right}).runUntil([&] { return keep.state().here == 1; });
    keep.withDummies().hold({Action::Left}).run(seconds(2));
    EXPECT_EQ(keep.state().here, 1);
    keep.slayAll().runUntil([&] { return keep.state().here == 0; });
    keep.hold({Action::Right}).runUntil([&] { return keep.state().here == 1; });
    EXPECT_FALSE(keep.state().hasFoes());
}

TEST(ExpeditionRun, WhoeverIsFirstAtADoorWaitsAMomentForFriendsWhoAreFarOff) {
    Keep keep(RunMode::Party, 2);
    keep.hold({Action::Right}).runUntil([&] { return keep.hero().ticksInDoor > 0; });
    EXPECT_THAT(keep.sayings(), Contains("leaving"));
    EXPECT_NEAR(keep.runUntil([&] { return keep.state().here == 1; }), 90, 2);
    EXPECT_LE((keep.hero(seat2).position - keep.hero().position).length(), cells(2));
}

TEST(ExpeditionRun, TheMapShowsOnlyWhatHasBeenSeen) {
    using enum ChartRoom::State;
    const auto shown = [](ChartRoom::State state) { return testing::Field(&ChartRoom::state, state); };
    Keep keep(RunMode::Party, 1);
    EXPECT_THAT(keep.scene().parts.get<part::Chart>().rooms, ElementsAre(shown(Here), shown(Glimpsed)));
    EXPECT_THAT(keep.enter(Role::Fight).scene().parts.get<part::Chart>().rooms,
                ElementsAre(shown(Visited), shown(Here), shown(Glimpsed)));
}

TEST(ExpeditionRun, ASeedGivesTheSameFloorsInWhateverOrderTheRoomsWerePicked) {
    const auto roomsOf = [](Seed seed, const std::vector<Level>& deck) {
        Keep keep(RunMode::Roguelike, 1, seed, deck);
        std::vector<std::pair<Cell, std::string>> rooms;
        for (const Chamber& chamber : keep.state().plan) {
            rooms.emplace_back(chamber.at, keep.state().levelOf(chamber).name);
        }
        return rooms;
    };
    EXPECT_EQ(roomsOf(7, expeditionDeck()), roomsOf(7, {expeditionDeck().rbegin(), expeditionDeck().rend()}));
    EXPECT_NE(roomsOf(7, expeditionDeck()), roomsOf(8, expeditionDeck()));
}

TEST(ExpeditionRun, OneRoomAloneIsThatOneFight) {
    Keep keep{{{2, 2}, '1'}, {{2, 4}, '2'}, {{9, 6}, 'g'}};
    EXPECT_EQ(keep.hero(seat2).position.cell(), (Cell{2, 4}));
    EXPECT_EQ(keep.state().enemies.size(), 1);
    EXPECT_EQ(keep.slayAll().outcome(), Won);
    EXPECT_GT(keep.state().gold, 0);
}

TEST(ExpeditionRun, AnEnemyThatIsWalledInDoesNotKeepTheDoorsShut) {
    const std::vector deck{roomWith({{{1, 1}, 'g'}, {{2, 1}, '#'}, {{1, 2}, '#'}})};
    EXPECT_FALSE(Keep(RunMode::Party, 1, 1, deck).enter(Role::Fight).state().room.isShut);
}

TEST(ExpeditionRun, EnemiesBeyondAPitFightAndGiveUpOnceNobodyHasHurtThemForTwentySeconds) {
    const std::vector deck{roomWith({{{1, 1}, 's'}, {{2, 1}, 'o'}, {{1, 2}, 'o'}})};
    Keep keep(RunMode::Party, 1, 1, deck);
    keep.enter(Role::Fight).withHeroesSafe().run(seconds(10));
    wound(keep.state(), keep.enemy(), 1, seat1);
    EXPECT_EQ(keep.runUntil([&] { return !keep.state().room.isShut; }), seconds(20));
}

TEST(ExpeditionRun, TheStatuesAreGoneOnceThePartyHasLeftTheCamp) {
    Keep keep(RunMode::Party, 1);
    EXPECT_EQ(keep.count(Thing::Kind::Statue), 10);
    enterChamber(keep.enter(Role::Fight).slayAll().state(), 0, Direction::East);
    EXPECT_EQ(keep.count(Thing::Kind::Statue), 0);
}

TEST(ExpeditionRun, AChallengeAloneIsOneFight) {
    EXPECT_EQ(Keep(roomWith({{{2, 2}, '1'}, {{9, 6}, 'g'}}, "challenge")).slayAll().outcome(), Won);
}

TEST(ExpeditionRun, AHeroWithoutAStartStandsBesideOneWhoHasAndNoBarrelIsBrokenForIt) {
    const Level level = roomWith({{{8, 2}, '2'}, {{1, 6}, '+'}, {{15, 6}, 'g'}});
    const Round round({level, firstSeats(3)});
    std::set<Cell> cells;
    for (const Hero& hero : round.state().heroes) {
        EXPECT_EQ(manhattanDistance(hero.position.cell(), {8, 2}), hero.seat == seat2 ? 0 : 1);
        cells.insert(hero.position.cell());
    }
    EXPECT_EQ(cells.size(), 3);
    EXPECT_EQ(round.state().room.terrain, level.terrain);
}

TEST(ExpeditionRun, ABotTakesTheLeadOnceTheLastPersonHasQuit) {
    const std::vector<Level>& deck = expeditionDeck();
    Round round({deck.front(), firstSeats(2), 1, {}, {seat2}, "party", deck});
    EXPECT_FALSE(round.state().mayDecide(round.state().heroOf(seat2)));
    Inputs inputs;
    inputs[seat1].quits = true;
    round.step(inputs);
    EXPECT_TRUE(round.state().mayDecide(round.state().heroOf(seat2)));
    EXPECT_EQ(round.state().rescueLeft, 0);
}

TEST(ExpeditionModes, EndlessPutsUpAStallAfterABoss) {
    Keep keep(RunMode::Endless, 1);
    keep.enter(Role::Fight);
    for (int wave = 1; wave <= 5; ++wave) {
        keep.runUntil([&] { return keep.state().hasFoes(); });
        EXPECT_EQ(keep.slayAll().count(Thing::Kind::Stall), wave / 5);
    }
}

TEST(ExpeditionModes, DefeatEndsARoguelikeOrPartyRun) {
    for (const RunMode mode : {RunMode::Roguelike, RunMode::Party}) {
        EXPECT_EQ(Keep(mode, 1).enter(Role::Fight).fell(seat1).outcome(), Lost);
    }
}

TEST(ExpeditionModes, APartyRunHasTheSameRoomsInALine) {
    for (Seed seed = 0; seed < 50; ++seed) {
        const FloorPlan plan = planFloor(expeditionDeck(), RunMode::Party, 1, seed);
        expectSpecialRooms(plan);
        EXPECT_EQ(reachedFromCamp(plan).size(), plan.size());
        EXPECT_TRUE(std::ranges::all_of(plan, [](const Chamber& chamber) { return chamber.at.y == 0; }));
    }
}

TEST(ExpeditionModes, DefeatInAnAdventureRestartsTheFloorWithTheGearKept) {
    Keep keep(RunMode::Adventure, 1);
    descend(keep.state());
    keep.enter(Role::Fight).slayAll().wield("axe").enter(Role::Boss).fell(seat1);
    keep.runUntil([&] { return keep.hero().isUp(); });
    EXPECT_EQ(keep.outcome(), Running);
    EXPECT_EQ(keep.stat("floor"), 2);
    EXPECT_EQ(std::ranges::count(keep.state().plan, true, &Chamber::isCleared), 1);
    EXPECT_EQ(keep.hero().weapons.front().item, itemNamed("axe"));
    EXPECT_EQ(keep.hero().health, keep.hero().maxHealth);
}

TEST(ExpeditionModes, AnAdventureSaysWhyItStandsStillAfterADefeat) {
    Keep keep(RunMode::Adventure, 2);
    keep.enter(Role::Fight).withDummies().fell(seat1).runUntil([&] { return keep.state().setbackLeft > 0; });
    EXPECT_THAT(keep.sayings(), ElementsAre("defeated"));
    keep.runUntil([&] { return keep.hero().isUp(); });
    EXPECT_THAT(keep.sayings(), testing::Not(Contains("defeated")));
}

TEST(ExpeditionModes, EndlessSendsGrowingWavesInOneRoomWithABossInEachFifthAndSweepsUpOldLoot) {
    Keep keep(RunMode::Endless, 1);
    keep.enter(Role::Fight);
    std::vector<int> healths;
    for (int wave = 1; wave <= 40; ++wave) {
        keep.runUntil([&] { return keep.state().hasFoes(); });
        EXPECT_EQ(keep.stat("wave"), wave);
        EXPECT_EQ(keep.state().hasBoss(), wave % 5 == 0);
        EXPECT_EQ(keep.state().here, 1);
        healths.push_back(0);
        for (const Creature& enemy : keep.state().enemies) {
            healths.back() += enemy.health;
        }
        for (const Thing& thing : keep.state().things) {
            EXPECT_TRUE(thing.kind != Thing::Kind::Item || thing.since >= keep.state().tick - seconds(90));
        }
        keep.slayAll();
    }
    EXPECT_GT(healths[20], 10 * healths[0]);
}

TEST(ExpeditionFalling, AFallenHeroRisesAtFortyPercentWhenTheRoomIsClear) {
    Keep keep(RunMode::Party, 2);
    keep.enter(Role::Fight).withDummies().fell(seat2).run(seconds(5));
    EXPECT_FALSE(keep.scene().seats[1].alive);
    keep.slayAll();
    EXPECT_TRUE(keep.scene().seats[1].alive);
    EXPECT_EQ(keep.hero(seat2).health, 40) << "of an archer's 100";
    EXPECT_EQ(keep.stat("rescue"), -1);
}

TEST(ExpeditionFalling, TheOthersHaveTwentySecondsFromTheFirstFallOrSixtyAgainstABoss) {
    for (const auto& [enemy, time] : {std::pair{'g', 20}, std::pair{'O', 60}}) {
        Keep keep{{{2, 2}, '1'}, {{2, 4}, '2'}, {{2, 6}, '3'}, {{15, 6}, enemy}};
        keep.withDummies().fell(seat2);
        EXPECT_EQ(keep.stat("rescue"), time);
        keep.run(seconds(5) - 1).fell(seat3);
        EXPECT_EQ(keep.runUntil([&] { return keep.outcome() == Lost; }), seconds(time - 5));
    }
}

TEST(ExpeditionFalling, TheLifeStaffRevivesEveryoneAtOnceAndIsReadyAgainAfterFiveRooms) {
    Keep keep(RunMode::Party, 3, 1, {roomWith({{{10, 3}, 'g'}})});
    // An archer might dodge the blow that is to fell her.
    keep.hero(seat2).become(Calling::Knight);
    descend(keep.state());
    keep.enter(Role::Fight).withDummies().wield("life").fell(seat2).fell(seat3).attackOnce();
    EXPECT_TRUE(keep.hero(seat2).isUp() && keep.hero(seat3).isUp());
    EXPECT_EQ(keep.stat("rescue"), -1);
    for (int room = 0; room < 5; ++room) {
        EXPECT_FALSE(keep.fell(seat2).attackOnce().hero(seat2).isUp()) << room;
        keep.slayAll().enter(Role::Fight).withDummies();
    }
    EXPECT_TRUE(keep.fell(seat2).attackOnce().hero(seat2).isUp());
}

TEST(ExpeditionFalling, AManaPotionReadiesTheLifeStaffWhichIsNotWastedWhenNobodyIsDown) {
    Keep keep{{{2, 2}, '1'}, {{2, 4}, '2'}, {{15, 6}, 'g'}};
    keep.withDummies().wield("life").attackOnce();
    EXPECT_TRUE(keep.fell(seat2).attackOnce().hero(seat2).isUp());
    EXPECT_FALSE(keep.fell(seat2).attackOnce().hero(seat2).isUp());
    EXPECT_TRUE(keep.findAndUse("potion-mana").attackOnce().hero(seat2).isUp());
}

TEST(ExpeditionScrolls, BarrelsTurnsEnemiesIntoBarrelsAndABossIntoOneThatExplodes) {
    Keep keep{{{2, 2}, '1'}, {{14, 6}, '2'}, {{9, 9}, 'g'}, {{15, 6}, 'O'}};
    keep.withDummies().findAndUse("scroll-barrels").run(1);
    EXPECT_EQ(keep.scene().terrain[(Cell{9, 9})], symbol::barrel);
    EXPECT_THAT(keep.scene().entities, Contains(testing::Field(&Entity::look, "keg")));
    keep.runUntil([&] { return keep.outcome() == Won; }, seconds(3));
    EXPECT_EQ(keep.hero().health, keep.hero().maxHealth);
    EXPECT_LT(keep.hero(seat2).health, keep.hero(seat2).maxHealth);
}

TEST(ExpeditionScrolls, PeaceCalmsAllButBosses) {
    EXPECT_EQ((Keep{{{2, 2}, '1'}, {{9, 9}, 'B'}}.findAndUse("scroll-peace").outcome()), Won);
    Keep keep{{{2, 2}, '1'}, {{9, 3}, 'B'}, {{15, 6}, 'O'}};
    keep.findAndUse("scroll-peace");
    EXPECT_FALSE(keep.enemy(0).isFighting());
    EXPECT_TRUE(keep.enemy(1).isFighting());
}

TEST(ExpeditionScrolls, TeleportMovesThePartyAndResetsTheCountdownOrStopsItInAnEmptyRoom) {
    std::set<bool> sawFoes;
    for (Seed seed = 0; seed < 20; ++seed) {
        Keep keep(RunMode::Roguelike, 2, seed);
        const int before =
            keep.enter(Role::Fight).withDummies().withHeroesSafe().fell(seat2).run(seconds(10)).state().here;
        keep.findAndUse("scroll-teleport");
        EXPECT_NE(keep.state().here, before);
        EXPECT_EQ(keep.stat("rescue"), keep.state().hasFoes() ? 20 : -1);
        EXPECT_EQ(keep.hero(seat2).isUp(), !keep.state().hasFoes());
        sawFoes.insert(keep.state().hasFoes());
    }
    EXPECT_EQ(sawFoes.size(), 2);
}

} // namespace
} // namespace gridfire::expedition
