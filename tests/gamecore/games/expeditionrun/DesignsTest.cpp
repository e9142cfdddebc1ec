#include "gamecore/model/parts/Designing.h"
#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

const Properties onOne{{"channel", 1}};

std::vector<std::string> faultsOf(const Level& level) {
    std::vector<std::string> texts;
    for (const Problem& problem : expeditionGame().validate(level)) {
        texts.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message));
    }
    return texts;
}

/// A wall down column 7 has a gate at (7, 6).
Level gatedRoom(std::vector<LevelObject> objects, const std::string& role = "treasure") {
    std::map<Cell, char> wall;
    for (int y = 1; y < 12; ++y) {
        wall[{7, y}] = y == 6 ? '.' : '#';
    }
    objects.push_back({"gate", {7, 6}, onOne});
    return roomHolding(std::move(objects), role, wall);
}

bool isGateOpen(Keep& keep) {
    return keep.state().room.admits({7, 6}, Gait::Walking);
}

TEST(ExpeditionDesigns, EveryItemCanLieOnTheGroundOrBeInAChestOrOnAStall) {
    for (const Keyword& item :
         std::get<KeywordType>(expeditionGame().info().schema.findObject("item")->properties.front().type).keywords) {
        const Properties holds{{"item", item.id}};
        Keep keep(roomHolding(
            {{"item", {9, 2}, holds}, {"chest", {2, 6}, holds}, {"stall", {9, 9}, {{"item", item.id}, {"price", 7}}}}));
        EXPECT_THAT(itemsIn(keep.run(1)), ElementsAre(item.id, item.id));
        const Thing& stall = *std::ranges::find(keep.state().things, Thing::Kind::Stall, &Thing::kind);
        EXPECT_EQ(std::pair(stall.ware.item, stall.amount), std::pair(itemNamed(item.id), 7));
    }
}

TEST(ExpeditionDesigns, EveryEnemyAndBossCanBePlacedAndEveryItemHasAHeading) {
    for (const SpeciesKind& kind : bestiary()) {
        EXPECT_EQ(expeditionGame().info().schema.findObject(kind.id) != nullptr, !kind.isAlly()) << kind.id;
    }
    std::ptrdiff_t grouped = 0;
    for (const Grouping& group : designAidOf(expeditionGame()).itemGroups()) {
        grouped += std::ssize(group.ids);
    }
    EXPECT_EQ(grouped + std::ranges::count(itemKinds(), Sort::Combination, &ItemKind::sort), std::ssize(itemKinds()));
}

TEST(ExpeditionDesigns, LocalEnemiesAndBossesAreThoseOfTheSetting) {
    Level level = roomHolding({{"local-boss", {15, 6}}}, "boss");
    level.monsters = {{"local-enemy", 8}};
    level.theme = "ice";
    EXPECT_THAT(faultsOf(level), IsEmpty());
    Keep keep(level);
    EXPECT_TRUE(keep.enemy().kind().isBoss());
    EXPECT_THAT(keep.state().enemies,
                testing::AllOf(testing::SizeIs(9), testing::Each(testing::Truly([](const Creature& enemy) {
                                   return enemy.kind().setting == Setting::Ice;
                               }))));
}

TEST(ExpeditionDesigns, AnOwnMonsterHasItsHealthSpeedLookTraitsAndDropAndCanBeTheBoss) {
    Level level = roomHolding({{"wolf", {15, 6}}}, "boss");
    level.species = {{"wolf",
                      {{"base", "goblin"},
                       {"health", 77},
                       {"speed", 4},
                       {"size", 150},
                       {"tint", "#102030"},
                       {"traits", KeywordList{"spiky"}},
                       {"drops", "halo"},
                       {"boss", 1}}}};
    EXPECT_THAT(faultsOf(level), IsEmpty());
    const auto isStyled = testing::AllOf(testing::Field(&Entity::look, "goblin"),
                                         testing::Field(&Entity::styling, Styling{.tint = 0x102030, .percent = 150}));
    EXPECT_THAT(expeditionGame().preview(level).entities, Contains(isStyled));
    Keep keep = runInto(level);
    EXPECT_THAT(keep.scene().entities, Contains(isStyled));
    EXPECT_EQ(keep.enemy().kind().health, 77);
    EXPECT_EQ(keep.enemy().kind().pace.straight, 4);
    EXPECT_TRUE(keep.enemy().kind().is(Nature::Spiky) && keep.state().hasBoss());
    EXPECT_THAT(itemsIn(keep.slayAll()), Contains("halo"));
}

TEST(ExpeditionDevices, APlateHoldsAGateOpenAndTheGateWaitsForWhoeverIsInIt) {
    Keep keep(gatedRoom({{"plate", {6, 6}, onOne}, {"plate", {4, 2}}}));
    EXPECT_FALSE(isGateOpen(keep));
    EXPECT_EQ(keep.scene().terrain[(Cell{7, 6})], symbol::floor) << "the gate is an entity";
    keep.hold({Action::Right}).runUntil([&] { return keep.hero().position.cell().x == 7; });
    EXPECT_TRUE(isGateOpen(keep.hold({}).run(seconds(1))));
    keep.hold({Action::Right}).runUntil([&] { return !isGateOpen(keep); });
    EXPECT_EQ(keep.hold({Action::Left}).run(seconds(1)).hero().position.cell().x, 8);
}

TEST(ExpeditionDevices, ABlowOrAShotTurnsASwitch) {
    Keep keep(gatedRoom({{"switch", {3, 6}, onOne}}));
    EXPECT_TRUE(isGateOpen(keep.attackOnce()));
    EXPECT_FALSE(isGateOpen(keep.wield("triple-bow").attackOnce()));
}

TEST(ExpeditionDevices, InARunGatesThatKeepThePartyFromADoorOrFromEveryFoeGiveWay) {
    for (const Level& level : {gatedRoom({}), gatedRoom({{"cactus", {15, 6}}}, "fight")}) {
        Keep keep = runInto(level);
        keep.state().room.doors = allDoors;
        EXPECT_NEAR(keep.withDummies().runUntil([&] { return isGateOpen(keep); }), gatePatienceTicks, 2);
        EXPECT_TRUE(isGateOpen(keep.run(seconds(5))));
    }
}

TEST(ExpeditionDevices, AGateThatOnlyGuardsAChestStaysShut) {
    Keep keep = runInto(roomHolding({{"chest", {1, 1}}, {"gate", {2, 1}, onOne}}, "treasure", {{{1, 2}, '#'}}));
    EXPECT_EQ(countShown(keep.run(2 * gatePatienceTicks), "gate", "off"), 1);
}

TEST(ExpeditionDevices, OnlyAZonePutsEnemiesBehindAGate) {
    std::map<Cell, char> yard{{{9, 1}, '#'}, {{9, 2}, '#'}, {{9, 3}, '#'}};
    for (int x = 1; x <= 9; ++x) {
        yard[{x, 4}] = x == 8 ? '.' : '#';
    }
    Level level = roomHolding({{"gate", {8, 4}, onOne}}, "fight", yard);
    level.monsters = {{"goblin", 60}};
    Keep keep(level);
    for (const Creature& enemy : keep.state().enemies) {
        EXPECT_FALSE(enemy.position.x < cells(9) && enemy.position.y < cells(5));
    }
}

TEST(ExpeditionDevices, APlateCallsASetIntoItsZoneWhichShutsTheDoorsOnce) {
    Level level = roomHolding({{"plate", {5, 6}, onOne}}, "treasure");
    level.monsters = {{"goblin", 3, {{"channel", 1}, {"zone", gridfire::Area{{15, 1}, {3, 3}}}}}};
    Keep keep = runInto(level);
    keep.hold({Action::Right}).runUntil([&] { return keep.state().room.isShut; });
    EXPECT_EQ(std::ranges::count_if(
                  keep.state().enemies,
                  [](const Creature& enemy) { return enemy.position.x > cells(15) && enemy.position.y < cells(4); }),
              3);
    enterChamber(keep.hold({}).slayAll().state(), keep.state().here, Direction::West);
    EXPECT_FALSE(keep.hold({Action::Right}).run(seconds(2)).state().room.isShut);
}

TEST(ExpeditionDevices, AFightWaitsForASetThatARelayIsAboutToCall) {
    Level level = roomHolding({{"relay", {5, 2}, {{"from", 1}, {"channel", 2}, {"delayTicks", 60}}}});
    level.monsters = {{"goblin", 1, {{"whenGone", 1}}}, {"bat", 1, {{"channel", 2}}}};
    Keep keep(level);
    EXPECT_EQ(keep.slayAll().runUntil([&] { return keep.state().hasFoes(); }), 60);
    EXPECT_EQ(keep.slayAll().outcome(), Outcome::State::Won);
}

TEST(ExpeditionDevices, ANestMakesEnemiesUntilItIsBroken) {
    Keep keep(roomHolding({{"nest", {15, 6}, {{"monster", "bat"}, {"everyTicks", 60}}}}));
    EXPECT_EQ(keep.withHeroesSafe().run(130).state().enemies.size(), 3);
    slay(keep.state(), keep.enemy());
    EXPECT_EQ(keep.run(200).state().enemies.size(), 2);
}

TEST(ExpeditionChecks, TheyNameWhatIsWrongWithDevicesZonesPeopleAndSpots) {
    EXPECT_THAT(faultsOf(roomHolding({{"gate", {1, 6}, onOne}, {"plate", {5, 5}, onOne}})),
                ElementsAre(HasSubstr("error: the gate at")));
    EXPECT_THAT(faultsOf(roomHolding({{"nest", {9, 6}, {{"monster", "wisp"}}}})),
                ElementsAre(HasSubstr("unknown enemy, \"wisp\"")));
    EXPECT_THAT(faultsOf(roomHolding({{"gate", {9, 6}}})), ElementsAre(HasSubstr("warning: ")));
    EXPECT_THAT(faultsOf(roomHolding({{"smith", {1, 1}}}, "smithy", {{{2, 1}, '#'}, {{1, 2}, 'o'}})),
                ElementsAre(HasSubstr("(Smith)")));
    EXPECT_THAT(faultsOf(roomHolding({{"giver", {9, 6}, {{"quest", "vigil"}}}, {"spot", {3, 3}}})),
                ElementsAre(HasSubstr("from 4 to 6 spots, but the room has 1")));
    Level level = roomHolding({});
    level.monsters = {{"bat", 1, {{"zone", gridfire::Area{{maxInt, 1}, {maxInt, 3}}}}}};
    EXPECT_THAT(faultsOf(level), ElementsAre(HasSubstr("warning: the zone of")));
    EXPECT_EQ(Keep(level).state().enemies.size(), 1);
}

} // namespace
} // namespace gridfire::expedition
