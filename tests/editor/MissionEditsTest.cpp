#include "editor/document/Resize.h"
#include "editor/monsters/ZoneTool.h"
#include "editor/monsters/Zones.h"
#include "editor/tools/StampJson.h"
#include "editor/wiring/WireTool.h"
#include "gamecore/model/parts/Designing.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "tests/editor/Desk.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Ends = std::pair<Cell, Cell>;

const Schema& missionSchema() {
    return arenaGame().info().schema;
}

Level roomWith(std::vector<LevelObject> objects = {}, Size size = {15, 13}) {
    Level level = blankLevel(arenaGame(), "Room", size);
    level.objects = std::move(objects);
    return level;
}

LevelObject onChannel(const char* kind, Cell at, int channel) {
    return {kind, at, {{"channel", channel}}};
}

MonsterSet setIn(const QRect& zone, const char* kind = "walker") {
    return {kind, 2, {{"zone", areaOfCells(zone)}}};
}

OwnSpecies speciesOf(const char* id, Properties properties = {}) {
    properties["base"] = "walker";
    return {id, std::move(properties)};
}

std::vector<Ends> wiresOn(const Level& level) {
    const auto cellOfEnd = [&](const Terminal& end) {
        return end.owner.kind == WireOwner::Kind::Object ? level.objects[end.owner.index].at
                                                         : markerCellsOf(level)[end.owner.index];
    };
    std::vector<Ends> ends;
    for (const Wire& wire : wiresOf(level, missionSchema())) {
        ends.emplace_back(cellOfEnd(wire.from), cellOfEnd(wire.to));
    }
    return ends;
}

/// It also keeps the last thing that the tools said.
struct MissionDesk : Desk {
    explicit MissionDesk(const Level& level) : Desk(level) {
        QObject::connect(&toolbox, &Toolbox::noticed, &toolbox,
                         [this](const QString& text) { notice = text.toStdString(); });
    }

    void wire(Cell from, Cell to) { use<WireTool>().draw({from, to}); }
    /// Takes the way through the clipboard's text.
    Stamp copy(Cell from, Cell to) {
        toolbox.selectNone();
        use<SelectTool>().draw({from, to});
        const QByteArray text = must(writeStampJson(toolbox.selectedStamp(), arenaGame(), catalog()));
        return stampOfLevel(must(readLevelJson(text, catalog())).level, missionSchema());
    }
    void paste(const Stamp& stamp, Cell middle) {
        toolbox.takeStamp(stamp);
        draw({middle});
    }

    std::string notice;
};

TEST(DrawnWires, ADragEitherWayLeadsFromTheSourceAndSeparateWiresStayApart) {
    MissionDesk desk(roomWith({{"plate", {1, 1}}, {"gate", {5, 1}}, {"timer", {1, 5}}, {"nest", {5, 5}}}));
    desk.wire({1, 1}, {5, 1});
    desk.wire({5, 5}, {1, 5});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 1}, {5, 1}}, Ends{{1, 5}, {5, 5}}));
    EXPECT_EQ(desk.document.history().count(), 2);
}

TEST(DrawnWires, TwoSourcesCannotBeJoined) {
    MissionDesk desk(roomWith({{"plate", {1, 1}}, {"switch", {5, 1}}}));
    desk.wire({1, 1}, {5, 1});
    EXPECT_EQ(desk.document.history().count(), 0);
    EXPECT_THAT(desk.notice, HasSubstr("something that can be worked"));
}

TEST(DrawnWires, JoiningTwoCircuitsSaysHowManyWiresComeWithIt) {
    MissionDesk desk(roomWith({onChannel("plate", {1, 1}, 1), onChannel("gate", {5, 1}, 1),
                               onChannel("plate", {1, 5}, 2), onChannel("gate", {5, 5}, 2)}));
    desk.wire({1, 1}, {5, 5});
    EXPECT_EQ(wiresOn(desk.level()).size(), 4);
    EXPECT_THAT(desk.notice, HasSubstr("1 more wire"));
}

TEST(DrawnWires, ARelayKeepsItsTwoSidesApart) {
    MissionDesk desk(roomWith({{"plate", {1, 1}}, {"relay", {3, 1}}, {"gate", {5, 1}}}));
    desk.wire({1, 1}, {3, 1});
    desk.wire({3, 1}, {5, 1});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 1}, {3, 1}}, Ends{{3, 1}, {5, 1}}));
}

TEST(DrawnWires, CuttingOneWireLeavesTheOthersAndCuttingTheLastFreesTheChannel) {
    MissionDesk desk(
        roomWith({onChannel("plate", {1, 1}, 7), onChannel("gate", {5, 1}, 7), onChannel("gate", {1, 5}, 7)}));
    desk.use<WireTool>().draw({{3, 1}});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 1}, {1, 5}}));
    desk.wire({1, 1}, {1, 5});
    EXPECT_EQ(desk.level(), roomWith({{"plate", {1, 1}}, {"gate", {5, 1}}, {"gate", {1, 5}}}));
}

TEST(DrawnWires, ErasingTheOnlySourceFreesTheChannelButMovingItDoesNot) {
    MissionDesk desk(roomWith({onChannel("plate", {1, 1}, 7), onChannel("gate", {5, 1}, 7)}));
    desk.use<SelectTool>().draw({{1, 1}, {2, 2}}).draw({{1, 1}, {1, 3}, {1, 4}});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 4}, {5, 1}}));
    desk.use<EraserTool>().draw({{1, 4}});
    EXPECT_EQ(desk.level(), roomWith({{"gate", {5, 1}}}));
}

TEST(DrawnWires, RunningOutOfChannelsIsSaidAndChangesNothing) {
    Level level = roomWith({{"plate", {1, 5}}, {"gate", {3, 5}}}, {102, 8});
    for (int channel = 1; channel <= 99; ++channel) {
        level.objects.push_back(onChannel("plate", {channel, 1}, channel));
        level.objects.push_back(onChannel("gate", {channel, 2}, channel));
    }
    MissionDesk desk(level);
    desk.wire({1, 5}, {3, 5});
    EXPECT_EQ(desk.level(), level);
    EXPECT_THAT(desk.notice, HasSubstr("only 99 separate circuits"));
}

TEST(DrawnWires, ASymmetryMirrorsTheWireOnAChannelOfItsOwn) {
    MissionDesk desk(roomWith());
    desk.mirror(Symmetry::LeftRight).use<BrushTool>(LevelObject{"plate"}).draw({{1, 1}});
    desk.use<BrushTool>(LevelObject{"gate"}).draw({{3, 3}});
    desk.wire({1, 1}, {3, 3});
    const auto both = UnorderedElementsAre(Ends{{1, 1}, {3, 3}}, Ends{{13, 1}, {11, 3}});
    EXPECT_THAT(wiresOn(desk.level()), both);

    Level half = roomWith({onChannel("plate", {1, 1}, 1), onChannel("gate", {3, 3}, 1)});
    half.symmetry = Symmetry::LeftRight;
    EXPECT_THAT(wiresOn(madeSymmetric(half, missionSchema(), sourcePartsOf(Symmetry::LeftRight).front())), both);
}

TEST(PlacedWarps, EverySecondOnePairsWithTheLoneOneAndAWirePairsThemAnew) {
    MissionDesk desk(roomWith());
    desk.use<BrushTool>(LevelObject{"warp"}).draw({{1, 1}}).draw({{3, 1}}).draw({{1, 3}}).draw({{3, 3}});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 1}, {3, 1}}, Ends{{1, 3}, {3, 3}}));
    desk.wire({1, 1}, {1, 3});
    EXPECT_THAT(wiresOn(desk.level()), ElementsAre(Ends{{1, 1}, {1, 3}}));
}

TEST(PastedWires, AWholeCircuitGetsAChannelOfItsOwnAndALoneGateStaysOnItsPlate) {
    MissionDesk desk(roomWith({onChannel("plate", {1, 1}, 1), onChannel("gate", {3, 1}, 1)}));
    desk.paste(desk.copy({1, 1}, {3, 1}), {2, 4});
    desk.paste(desk.copy({3, 1}, {3, 1}), {7, 7});
    EXPECT_THAT(wiresOn(desk.level()),
                UnorderedElementsAre(Ends{{1, 1}, {3, 1}}, Ends{{1, 4}, {3, 4}}, Ends{{1, 1}, {7, 7}}));
}

TEST(PastedWires, NeverJoinTheChannelsOfAnotherLevel) {
    const Level level = roomWith({onChannel("plate", {1, 1}, 1), onChannel("gate", {3, 1}, 1)});
    MissionDesk other(level);
    other.paste(MissionDesk(level).copy({3, 1}, {3, 1}), {7, 7});
    EXPECT_EQ(other.objects().back(), (LevelObject{"gate", {7, 7}}));
}

TEST(PastedMonsters, BringTheirSetsTheirSpeciesAndThoseThatTheySummon) {
    Level level = roomWith();
    level.species = {speciesOf("unused"), speciesOf("imp"), speciesOf("witch", {{"minion", "imp"}})};
    level.monsters = {setIn({1, 1, 2, 2}, "witch"), setIn({8, 8, 2, 2})};
    MissionDesk other(roomWith());
    other.paste(MissionDesk(level).copy({1, 1}, {3, 3}), {6, 6});
    EXPECT_THAT(other.level().species, UnorderedElementsAre(level.species[1], level.species[2]));
    EXPECT_THAT(other.level().monsters, ElementsAre(setIn({5, 5, 2, 2}, "witch")));
}

TEST(PastedMonsters, AreLeftOutWithAMessageIfTheLevelHasNoRoomForTheirSpecies) {
    Level full = roomWith();
    for (int number = 0; number < OwnSpecies::maxPerLevel; ++number) {
        full.species.push_back(speciesOf(("own" + std::to_string(number)).c_str()));
    }
    MissionDesk desk(full);
    desk.document.setPackStock({{speciesOf("imp")}});
    desk.use<BrushTool>(LevelObject{"imp"}).draw({{2, 2}});
    EXPECT_EQ(desk.level(), full);
    EXPECT_THAT(desk.notice, HasSubstr("only 100 own monsters"));
}

TEST(HiddenThings, AKeyLiesUnderABoxWhicheverCameFirstButAPlateDoesNot) {
    MissionDesk desk(roomWith({{"key", {1, 1}}, {"gem", {1, 3}}, {"plate", {2, 3}}}));
    desk.use<BrushTool>('+').draw({{1, 1}, {3, 1}});
    desk.use<BrushTool>(LevelObject{"exit"}).draw({{2, 1}});
    desk.use<BrushTool>(LevelObject{"plate"}).draw({{3, 1}});
    desk.use<RectangleTool>('+').draw({{1, 3}, {3, 3}});
    EXPECT_EQ(desk.rows()[1].substr(0, 5), "#++..");
    EXPECT_EQ(desk.rows()[3].substr(0, 5), "#+.+.");
    EXPECT_EQ(desk.objects().size(), 5);
}

TEST(Fliers, AloneMayStartOverWaterAsTheChecksAllow) {
    Level level = roomWith({start(1, {8, 8})});
    level.species = {speciesOf("bat", {{"abilities", KeywordList{"flies"}}}), speciesOf("imp")};
    MissionDesk desk(level);
    desk.use<BrushTool>('_').draw({{1, 1}, {2, 1}});
    desk.use<BrushTool>(LevelObject{"bat"}).draw({{1, 1}});
    desk.use<BrushTool>(LevelObject{"imp"}).draw({{2, 1}});
    EXPECT_EQ(desk.rows()[1].substr(0, 3), "#_.");
    EXPECT_EQ(firstError(arenaGame().validate(desk.level())), nullptr);
}

TEST(Fliers, KeepTheWaterUnderThemWhenPastedIntoALevelThatLacksTheirSpecies) {
    Level level = roomWith({{"bat", {2, 1}}});
    level.species = {speciesOf("bat", {{"abilities", KeywordList{"flies"}}})};
    level.terrain[Cell{2, 1}] = '_';
    MissionDesk other(roomWith());
    other.paste(MissionDesk(level).copy({1, 1}, {3, 1}), {2, 1});
    EXPECT_EQ(other.rows()[1].substr(0, 4), "#._.");
    EXPECT_EQ(other.objects(), level.objects);
}

TEST(PaintedBelts, StayBeltsWhenTheyAreTurned) {
    EXPECT_EQ(flipped('N', flip::clockwise, missionSchema()), 'E');
    EXPECT_EQ(flipped('W', flip::none, missionSchema()), 'W');
}

TEST(Zones, AreDraggedOutMovedAndResized) {
    MissionDesk desk(roomWith());
    desk.use<ZoneTool>().draw({{2, 2}});
    EXPECT_THAT(desk.level().monsters, IsEmpty());
    desk.draw({{2, 2}, {5, 5}}).draw({{3, 3}, {4, 5}});
    EXPECT_EQ(zoneOf(desk.level().monsters.at(0)), QRect(3, 4, 4, 4));
    desk.draw({{6, 7}, {30, 8}});
    EXPECT_EQ(zoneOf(desk.level().monsters.at(0)), QRect(3, 4, 12, 5));
}

TEST(Zones, FollowRowsResizesAndMovedSelections) {
    Level level = roomWith();
    level.monsters = {setIn({2, 2, 3, 3})};
    const auto zoneIn = [](const Level& changed) { return zoneOf(changed.monsters.at(0)); };
    EXPECT_EQ(zoneIn(withLineInserted(level, missionSchema(), {GridLine::Kind::Row, 3})), QRect(2, 2, 3, 4));
    EXPECT_EQ(zoneIn(withLineRemoved(level, missionSchema(), {GridLine::Kind::Column, 1})), QRect(1, 2, 3, 3));
    EXPECT_EQ(zoneIn(withLineRemoved(level, missionSchema(), {GridLine::Kind::Column, 2})), QRect(2, 2, 2, 3));
    EXPECT_EQ(zoneIn(resized(level, missionSchema(), {{12, 13}, Resize::Anchor::End})), QRect(0, 2, 2, 3));
    MissionDesk desk(level);
    desk.use<SelectTool>().draw({{1, 1}, {5, 5}}).draw({{3, 3}, {6, 4}});
    EXPECT_EQ(zoneIn(desk.level()), QRect(5, 3, 3, 3));
}

TEST(EditedSpecies, GetIdsThatNothingElseHas) {
    const std::vector others{speciesOf("Imp")};
    EXPECT_EQ(speciesIdFor(" Big  Bäd Wolf! ", missionSchema(), others), "big-bad-wolf");
    EXPECT_EQ(speciesIdFor("imp", missionSchema(), others), "imp-2");
    EXPECT_EQ(speciesIdFor("Gate", missionSchema(), others), "gate-2");
    EXPECT_EQ(speciesIdFor("鬼", missionSchema(), others), "monster");
    EXPECT_LE(speciesIdFor(std::string(60, 'a'), missionSchema(), others).size(), OwnSpecies::maxIdLength);
}

TEST(EditedSpecies, TakeTheirObjectsSetsAndMentionsWithThem) {
    Level level = roomWith({{"imp", {1, 1}}, {"nest", {2, 2}, {{"monster", "imp"}}}, onChannel("gate", {3, 3}, 4)});
    level.species = {speciesOf("imp"), speciesOf("witch", {{"minion", "imp"}})};
    level.monsters = {{"imp", 2, {{"whenGone", 4}}}};
    EXPECT_EQ(usesOfSpecies(level, missionSchema(), "imp"), 4);
    removeSpecies(level, missionSchema(), "imp");
    Level expected = roomWith({{"nest", {2, 2}}, {"gate", {3, 3}}});
    expected.species = {speciesOf("witch")};
    EXPECT_EQ(level, expected);
}

TEST(EditedSpecies, FitTheirStageEvenAsBosses) {
    const auto stage = designAidOf(arenaGame()).stageFor("imp", {speciesOf("imp", {{"boss", 1}})});
    EXPECT_EQ(firstError(arenaGame().validate(stage.value())), nullptr);
}

TEST(AnyMission, CanBeReadBackAndHasNoLooseWireWhateverTheToolsDo) {
    const std::array kinds{"plate", "gate", "relay", "warp", "nest", "witch"};
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        MissionDesk desk(roomWith({}, {7, 7}));
        desk.document.setPackStock({{speciesOf("imp"), speciesOf("witch", {{"minion", "imp"}})}});
        desk.mirror(allSymmetries[seed % allSymmetries.size()]);
        const auto anyCell = [&] { return Cell{random.below(7), random.below(7)}; };
        for (int act = 0; act < 60; ++act) {
            desk.toolbox.selectNone();
            desk.use<BrushTool>(LevelObject{kinds[random.below(std::ssize(kinds))]}).draw({anyCell()});
            desk.wire(anyCell(), anyCell());
            if (act % 10 == 9) {
                desk.paste(desk.copy({1, 1}, {random.between(1, 2), random.between(1, 2)}), anyCell());
            }
            const std::vector<Tool*>& tools = desk.toolbox.tools();
            if (Tool& tool = *tools[random.below(static_cast<int>(tools.size()))];
                !tool.info().id.startsWith("remove")) {
                desk.use(tool, desk.toolbox.paint()).draw({anyCell(), anyCell()});
            }
            Level tidied = desk.level();
            freeAllDeadChannels(tidied, missionSchema());
            ASSERT_EQ(tidied, desk.level()) << seed << ' ' << act;
        }
        ASSERT_EQ(must(readLevelJson(must(writeLevelJson(desk.level(), catalog())), catalog())).level, desk.level())
            << seed;
    }
}

} // namespace
} // namespace gridfire::test
