#include "editor/canvas/ObjectLabels.h"
#include "editor/tools/PointerTool.h"
#include "editor/tools/SelectSameTool.h"
#include "tests/editor/Desk.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

LevelObject comesAt(int seconds, Cell at = {}) {
    return {"timedWall", at, {{"comeSeconds", seconds}}};
}

Level overlaid(const Rows& rows, const std::vector<LevelObject>& more) {
    Level level = arenaLevel(rows);
    level.objects.insert(level.objects.end(), more.begin(), more.end());
    return level;
}

TEST(Overlays, AStrokeCoversTerrainAndObjectsWithoutChangingThemAndSkipsTheOutside) {
    Desk desk(arenaLevel({"1#_ +"}));
    desk.use<BrushTool>(comesAt(9)).draw({{0, 0}, {4, 0}});
    EXPECT_EQ(desk.rows(), Rows{".#_ +"});
    EXPECT_THAT(desk.objects(),
                UnorderedElementsAre(start(1), comesAt(9), comesAt(9, {1, 0}), comesAt(9, {2, 0}), comesAt(9, {4, 0})));
    EXPECT_EQ(desk.document.history().count(), 1);
}

TEST(Overlays, ShapesAndSymmetryPaintThemOverObjectsAndANewOneReplacesTheOld) {
    Desk desk(overlaid({"1...."}, {comesAt(5)}));
    desk.mirror(Symmetry::LeftRight).use<RectangleTool>(comesAt(9)).draw({{0, 0}, {1, 0}});
    EXPECT_THAT(desk.objects(),
                UnorderedElementsAre(start(1), comesAt(9), comesAt(9, {1, 0}), comesAt(9, {3, 0}), comesAt(9, {4, 0})));
}

TEST(Overlays, TerrainAndObjectsArePaintedUnderThemAndOnlyTheOutsideTakesThemAway) {
    Desk desk(overlaid({"..."}, {comesAt(5), comesAt(5, {1, 0}), comesAt(5, {2, 0})}));
    desk.use<FillTool>('#').draw({{0, 0}});
    desk.use<BrushTool>(start(1)).draw({{0, 0}});
    desk.use<BrushTool>(' ').draw({{2, 0}});
    EXPECT_EQ(desk.rows(), Rows{".# "});
    EXPECT_THAT(desk.objects(), ElementsAre(comesAt(5), comesAt(5, {1, 0}), start(1)));
}

TEST(Overlays, AnEraserThatBeginsOnOneTakesOnlyOverlaysAndOneThatBeginsElsewhereTakesAll) {
    Desk desk(overlaid({"#+1"}, {comesAt(5), comesAt(5, {2, 0})}));
    desk.use<EraserTool>().draw({{0, 0}, {1, 0}, {2, 0}});
    EXPECT_EQ(desk.level(), arenaLevel({"#+1"}));
    desk.document.undo();
    desk.draw({{1, 0}, {2, 0}});
    EXPECT_EQ(desk.rows(), Rows{"#.."});
    EXPECT_THAT(desk.objects(), ElementsAre(comesAt(5)));
}

TEST(Overlays, SelectedAloneTheyAreMovedTurnedRetimedCopiedAndErasedWithoutWhatLiesUnderThem) {
    const Rows rows{"#+.", "1..", "..."};
    Desk desk(overlaid(rows, {comesAt(5), comesAt(5, {1, 0}), comesAt(7, {2, 2})}));
    const auto expectWalls = [&](int seconds, Cell one, Cell other) {
        EXPECT_EQ(desk.rows(), rowsOf(arenaLevel(rows).terrain));
        EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(1, {0, 1}), comesAt(7, {2, 2}), comesAt(seconds, one),
                                                         comesAt(seconds, other)));
    };
    desk.use<SelectSameTool>().draw({{0, 0}});
    desk.use<SelectTool>().draw({{0, 0}, {0, 1}});
    expectWalls(5, {0, 1}, {1, 1});
    desk.toolbox.flip(flip::clockwise);
    expectWalls(5, {0, 1}, {0, 2});
    desk.toolbox.editCells().copyToOverlays(comesAt(20), "comeSeconds", {});
    expectWalls(20, {0, 1}, {0, 2});
    const Stamp copy = desk.toolbox.selectedStamp();
    desk.toolbox.eraseSelection("Cut");
    EXPECT_EQ(desk.objects().size(), 2);
    desk.toolbox.takeStamp(copy);
    desk.draw({{1, 1}});
    expectWalls(20, {1, 0}, {1, 1});
}

TEST(Overlays, RetimingChangesOneTimeOfAllAndKeepsTheOther) {
    LevelObject both = comesAt(7, {1, 0});
    both.properties["goSeconds"] = 9;
    Desk desk(overlaid({".."}, {comesAt(5), both}));
    desk.toolbox.selectAll();
    desk.toolbox.editCells().copyToOverlays(comesAt(3), "comeSeconds", {});
    both.properties["comeSeconds"] = 3;
    EXPECT_THAT(desk.objects(), ElementsAre(comesAt(3), both));
}

TEST(Overlays, ARectangleMovesEveryLayerAndStartsThatShareACell) {
    Desk desk(overlaid({"1#.."}, {start(2), comesAt(5), comesAt(5, {1, 0})}));
    desk.use<SelectTool>().draw({{0, 0}, {1, 0}}).draw({{0, 0}, {2, 0}});
    EXPECT_EQ(desk.rows(), Rows{"...#"});
    EXPECT_THAT(desk.objects(),
                UnorderedElementsAre(start(1, {2, 0}), start(2, {2, 0}), comesAt(5, {2, 0}), comesAt(5, {3, 0})));
}

TEST(Overlays, ApplyingTheSymmetryMirrorsEveryLayer) {
    Level level = overlaid({"1.."}, {start(2), comesAt(5)});
    level.symmetry = Symmetry::LeftRight;
    EXPECT_THAT(
        madeSymmetric(level, arenaGame().info().schema, sourcePartsOf(Symmetry::LeftRight).front()).objects,
        UnorderedElementsAre(start(1), start(2), comesAt(5), start(3, {2, 0}), start(4, {2, 0}), comesAt(5, {2, 0})));
}

TEST(Overlays, EachClickSelectsTheNextObjectInACellAndADragMovesThatOne) {
    Desk desk(overlaid({"1.3"}, {comesAt(5), start(2)}));
    desk.use<PointerTool>();
    for (const LevelObject& expected : {start(1), start(2), comesAt(5), start(1), start(2)}) {
        EXPECT_EQ(desk.draw({{0, 0}}).toolbox.objectSelection().object(), expected);
    }
    desk.draw({{0, 0}, {2, 0}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(1), comesAt(5), start(2, {2, 0}), start(3, {2, 0})));
}

TEST(Overlays, TheKeyForTheNextObjectStopsAtOneOfEachTime) {
    Desk desk(overlaid({"...1"}, {comesAt(5), comesAt(5, {1, 0}), comesAt(7, {2, 0})}));
    for (const LevelObject& expected : {comesAt(5), comesAt(7, {2, 0}), start(1, {3, 0}), comesAt(5)}) {
        desk.toolbox.selectNextObject(1);
        EXPECT_EQ(desk.toolbox.objectSelection().object(), expected);
    }
}

TEST(Overlays, NeighboursWithOneTimeHaveOneCaptionWhichKeepsOffStarts) {
    const Desk desk(overlaid({"1...."}, {comesAt(5), comesAt(5, {1, 0}), comesAt(7, {2, 0}), comesAt(7, {4, 0})}));
    using Caption = ObjectLabels::Caption;
    EXPECT_THAT(ObjectLabels(desk.document).captions(),
                ElementsAre(Caption{{1, 0}, {5, 0}}, Caption{{2, 0}, {7, 0}}, Caption{{4, 0}, {7, 0}}));
    EXPECT_THAT(ObjectLabels(Desk(arenaLevel({"1."})).document).captions(), IsEmpty());
}

} // namespace
} // namespace gridfire::test
