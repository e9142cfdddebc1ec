#include "gamecore/games/expedition/rules/rooms/Arrival.h"
#include "gamecore/games/expedition/rules/rooms/Layouts.h"
#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

struct DealtRun {
    std::multiset<int> rooms;
    std::set<std::string> bosses;
};

DealtRun dealRun(Seed seed) {
    DealtRun run;
    for (int floor = 0; floor < floorCount; ++floor) {
        for (const Chamber& chamber : planFloor(expeditionDeck(), RunMode::Roguelike, floor, seed)) {
            if (chamber.role == Role::Camp) {
                continue;
            }
            run.rooms.insert(chamber.level);
            for (const LevelObject& object : expeditionDeck().at(chamber.level).objects) {
                if (const SpeciesKind* kind = speciesNamed(object.kind); kind != nullptr && kind->isBoss()) {
                    run.bosses.insert(object.kind);
                }
            }
        }
    }
    return run;
}

template <typename Set>
double shareOf(const Set& first, const Set& second) {
    return static_cast<double>(std::ranges::count_if(first, [&](const auto& each) { return second.contains(each); })) /
           static_cast<double>(first.size());
}

std::string themeOf(const Keep& keep) {
    return keep.scene().parts.get<part::Place>().theme;
}

TEST(ExpeditionDealing, TwoRunsShareUnderHalfOfTheirRoomsAndUnderAThirdOfTheirBosses) {
    constexpr int pairs = 100;
    double rooms = 0;
    double bosses = 0;
    for (Seed pair = 0; pair < pairs; ++pair) {
        const DealtRun first = dealRun(2 * pair);
        const DealtRun second = dealRun((2 * pair) + 1);
        ASSERT_EQ(first.bosses.size(), floorCount);
        ASSERT_EQ(std::set(first.rooms.begin(), first.rooms.end()).size(), first.rooms.size()) << "no room comes twice";
        rooms += shareOf(first.rooms, second.rooms) / pairs;
        bosses += shareOf(first.bosses, second.bosses) / pairs;
    }
    RecordProperty("rooms", std::to_string(rooms));
    RecordProperty("bosses", std::to_string(bosses));
    EXPECT_LT(rooms, 0.46);
    EXPECT_LT(bosses, 0.28);
}

TEST(ExpeditionDealing, EachFloorHasAnotherSettingWithItsOwnLookCampEnemiesAndBoss) {
    std::set<Setting> everSeen;
    for (Seed seed = 0; seed < 6; ++seed) {
        Keep keep(RunMode::Roguelike, 1, seed);
        for (int floor = 0; floor < floorCount; ++floor) {
            const Setting setting = keep.state().setting();
            everSeen.insert(setting);
            EXPECT_EQ(keep.scene().terrain.size(), campOf(setting).terrain.size());
            EXPECT_EQ(themeOf(keep), kindOf(setting).theme);
            for (const Role role : {Role::Fight, Role::Boss}) {
                EXPECT_EQ(themeOf(keep.enter(role)), kindOf(setting).theme);
                for (const Creature& enemy : keep.state().enemies) {
                    EXPECT_EQ(enemy.kind().setting.value_or(setting), setting) << enemy.kind().id;
                }
            }
            EXPECT_TRUE(keep.state().hasBoss());
            descend(keep.state());
        }
        EXPECT_EQ(keep.state().record.settings.size(), floorCount);
        EXPECT_EQ(keep.outcome(), Outcome::State::Won);
    }
    EXPECT_EQ(everSeen.size(), allSettings.size());
}

TEST(ExpeditionDealing, ARunHasOneOrTwoQuestsAndEachOtherKindOfSpecialRoom) {
    std::set<int> quests;
    for (Seed seed = 0; seed < 50; ++seed) {
        const Itinerary itinerary({}, seed);
        quests.insert(itinerary.countOf(Role::Quest));
        EXPECT_EQ(itinerary.countOf(Role::Challenge), 3);
        EXPECT_EQ(itinerary.countOf(Role::Vault), 2);
        for (const Role role : {Role::Smithy, Role::Gallery, Role::Tavern}) {
            EXPECT_EQ(itinerary.countOf(role), 1);
        }
        for (const Itinerary::Floor& floor : itinerary.floors) {
            EXPECT_THAT(floor.specials.size(), testing::AllOf(testing::Ge(3), testing::Le(5)));
        }
    }
    EXPECT_THAT(quests, ElementsAre(1, 2));
}

TEST(ExpeditionDealing, ARoomWithoutASettingTakesTheFloorsLookUnlessItHasATheme) {
    Level level = roomWith({{{9, 6}, 'g'}});
    Keep plain = runInto(level);
    EXPECT_EQ(themeOf(plain), kindOf(plain.state().setting()).theme);
    level.theme = plain.state().setting() == Setting::Ice ? "desert" : "ice";
    EXPECT_EQ(themeOf(runInto(level)), level.theme);
    level.objects.push_back({"start", {2, 2}, {{"seat", 1}}});
    EXPECT_EQ(themeOf(Keep(level)), "") << "alone, it has its level's";
}

TEST(ExpeditionDealing, ASettingThatADeckHasRoomsForIsNeverTheOneLeftOut) {
    Level level = roomWith({{{9, 6}, 'g'}});
    level.options["setting"] = std::string("desert");
    for (Seed seed = 0; seed < 30; ++seed) {
        EXPECT_NE(Itinerary(std::vector{level}, seed).settings.back(), Setting::Desert);
    }
}

TEST(ExpeditionDealing, ASmallDeckGetsLocalEnemiesInRoomsThatComeAgainAndFourDifferentBosses) {
    const std::vector deck{roomWith({{{9, 6}, 'g'}}), roomWith({{{9, 6}, 'O'}}, "boss")};
    for (Seed seed = 0; seed < 5; ++seed) {
        Keep keep(RunMode::Party, 1, seed, deck);
        EXPECT_EQ(keep.enter(Role::Fight).enemy().kind().id, "goblin");
        std::set<std::string> bosses;
        for (int floor = 0; floor < floorCount; ++floor) {
            EXPECT_EQ(keep.slayAll().enter(Role::Fight).enemy().kind().setting, keep.state().setting());
            bosses.insert(keep.slayAll().enter(Role::Boss).enemy().kind().id);
            descend(keep.slayAll().state());
        }
        EXPECT_EQ(bosses.size(), floorCount);
    }
}

TEST(ExpeditionDealing, AMirrorTakesTheTerrainTheObjectsAndTheZonesAlong) {
    Level level = roomWith({{{1, 2}, '+'}, {{3, 4}, 'g'}});
    level.monsters = {{"bat", 1, {{"zone", gridfire::Area{{-5, 1}, {8, 2}}}}}};
    const Level image = mirrored(level, flip::halfTurn);
    EXPECT_EQ(image.terrain[(Cell{19, 10})], '+');
    EXPECT_EQ(image.objects.front().at, (Cell{17, 8}));
    EXPECT_EQ(zoneOf(image.monsters.front(), image.terrain.size()), (gridfire::Area{{18, 10}, {3, 2}}));
}

TEST(ExpeditionDealing, FightsComeInAllFourMirrorImagesAndSomeHaveRocks) {
    const std::vector deck{roomWith({{{1, 2}, '+'}, {{9, 6}, 'g'}})};
    std::set<Cell> barrels;
    std::set<bool> rocks;
    for (Seed seed = 0; seed < 30; ++seed) {
        const Grid<char> terrain = Keep(RunMode::Party, 1, seed, deck).enter(Role::Fight).scene().terrain;
        bool hasRock = false;
        for (const Cell cell : terrain.cells()) {
            hasRock = hasRock || terrain[cell] == symbol::rock;
            if (terrain[cell] == symbol::barrel) {
                barrels.insert(cell);
            }
        }
        rocks.insert(hasRock);
    }
    EXPECT_EQ(barrels, (std::set<Cell>{{1, 2}, {19, 2}, {1, 10}, {19, 10}}));
    EXPECT_EQ(rocks.size(), 2);
}

TEST(ExpeditionDealing, ARoomOfEvenWidthIsNotMirroredIfThatWouldBlockADoor) {
    const Level level = roomWith({{{5, 1}, '#'}}, "fight", {12, 7});
    EXPECT_FALSE(keepsDoorsJoined(level, flip::leftRight));
    EXPECT_TRUE(keepsDoorsJoined(level, flip::topBottom));
}

void expectSafeEntry(Keep& keep, int minCells) {
    for (const Hero& hero : keep.state().heroes) {
        EXPECT_EQ(keep.state().room.at(hero.position), symbol::floor);
    }
    for (const Creature& enemy : keep.state().enemies) {
        EXPECT_GE(cellsFromHeroes(keep.state(), enemy.position.cell()), minCells) << enemy.kind().id;
        EXPECT_NE(keep.state().room.at(enemy.position), symbol::wall);
    }
}

/// By each door, and in each mirror image that a run could deal.
void expectSafeEntries(const Level& level, int minCells) {
    SCOPED_TRACE(level.name);
    Keep keep = runInto(level, maxSeats);
    for (const Flip flip : flipsOf(Symmetry::Both)) {
        for (const Direction door : keepsDoorsJoined(level, flip) ? allDoors : Doors()) {
            keep.state().barrelChanges.clear();
            keep.state().chamber().flip = flip;
            keep.state().chamber().isCleared = false;
            enterChamber(keep.state(), keep.state().here, door);
            expectSafeEntry(keep, minCells);
        }
    }
}

TEST(ExpeditionEntry, NoBuiltInRoomBeginsWithinFourCellsOfAnEnemyOrOnAHazard) {
    for (const Level& level : expeditionDeck()) {
        if (roleOf(level) == Role::Fight || roleOf(level) == Role::Boss) {
            expectSafeEntries(level, 5);
        }
    }
}

TEST(ExpeditionEntry, NoRoomOfADesignersBeginsWithinThreeCellsOfAnEnemyOrOnAHazard) {
    Random random(7);
    for (int trial = 0; trial < 60; ++trial) {
        Level level = randomExpeditionRoom(random);
        level.options.clear();
        for (const Cell cell : level.terrain.cells()) {
            char& terrain = level.terrain[cell];
            terrain = terrain == symbol::floor && random.chance(trial % 4, 3) ? "\":_^%"[random.below(5)] : terrain;
        }
        expectSafeEntries(level, 4);
    }
}

TEST(ExpeditionEntry, InTheMostCrampedRoomTheHeroesCloseRanks) {
    expectSafeEntries(expeditionRoom({"###########", //
                                      "####...####", //
                                      "#####.#####", //
                                      "#+ggggggg+#", //
                                      "#####.#####", //
                                      "####...####", //
                                      "###########"}),
                      4);
}

TEST(ExpeditionEntry, ASingleRoomPlaysAsItWasDrawn) {
    Level level = roomWith({{{2, 6}, '1'}, {{3, 6}, 'g'}});
    level.terrain[{1, 6}] = symbol::spikes;
    Keep keep(level);
    EXPECT_EQ(keep.enemy().position.cell(), (Cell{3, 6}));
    EXPECT_EQ(keep.scene().terrain, level.terrain);
}

TEST(ExpeditionModes, EndlessPassesToTheNextSettingAfterEachBossAndSendsVisitors) {
    Keep keep(RunMode::Endless, 1);
    keep.enter(Role::Fight);
    std::set<std::string> themes;
    for (const Fixture::Kind visitor : {Fixture::Kind::Mercenary, Fixture::Kind::Portrait, Fixture::Kind::Anvil}) {
        for (int wave = 0; wave < wavesPerBoss; ++wave) {
            keep.runUntil([&] { return keep.state().hasFoes(); });
            EXPECT_EQ(keep.enemy(static_cast<int>(keep.state().enemies.size()) - 1).kind().setting,
                      keep.state().setting());
            themes.insert(themeOf(keep));
            keep.slayAll();
        }
        EXPECT_TRUE(isUsable(keep.state(), fixturesIn(keep, visitor).at(0)));
    }
    EXPECT_EQ(themes.size(), 3);
}

} // namespace
} // namespace gridfire::expedition
