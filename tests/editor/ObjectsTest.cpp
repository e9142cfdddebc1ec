#include "editor/panels/PaletteEntries.h"
#include "editor/tools/PointerTool.h"
#include "tests/editor/Desk.h"
#include "tests/support/SquadsLevels.h"

namespace gridfire::test {
namespace {

using testing::UnorderedElementsAre;

TEST(Objects, AClickWithTheBrushSelectsOneAndOnlyShiftPaintsOverIt) {
    Desk desk(arenaLevel({".W."}));
    desk.use<BrushTool>('#').draw({{1, 0}});
    EXPECT_EQ(desk.toolbox.objectSelection().object(), walker("e", {1, 0}));
    EXPECT_EQ(desk.document.history().count(), 0);
    EXPECT_EQ(desk.drawWithShift({{1, 0}}).rows(), Rows{".#."});
    EXPECT_FALSE(desk.toolbox.hasSelection());
}

TEST(Objects, ADragMovesOneWithoutItsFloorInOneStep) {
    Level level = arenaLevel({"~.#>"});
    level.objects = {walker("n")};
    Desk desk(level);
    EXPECT_EQ(desk.use<PointerTool>().draw({{0, 0}, {1, 0}, {2, 0}, {3, 0}}).rows(), Rows{"~.#>"});
    EXPECT_EQ(desk.objects(), std::vector{walker("n", {3, 0})});
    desk.document.undo();
    EXPECT_EQ(desk.level(), level);
    EXPECT_EQ(desk.toolbox.objectSelection().object(), walker("n"));
}

TEST(Objects, ADragEndsInTheLastCellThatCanTakeTheObject) {
    for (const Cell blocked : {Cell{2, 0}, Cell{3, 0}, Cell{4, 0}}) {
        Desk desk(arenaLevel({"1.#W"}));
        EXPECT_THAT(desk.draw({{0, 0}, {1, 0}, blocked}).objects(),
                    UnorderedElementsAre(start(1, {1, 0}), walker("e", {3, 0})));
    }
}

TEST(Objects, ACancelledDragPutsTheObjectBackAndGoesNoFurther) {
    const Level level = arenaLevel({"W.."});
    Desk desk(level);
    desk.toolbox.press({0, 0});
    desk.toolbox.drag({1, 0});
    desk.toolbox.escape();
    desk.toolbox.drag({2, 0});
    desk.toolbox.release();
    EXPECT_EQ(desk.level(), level);
}

TEST(Objects, MirrorImagesMoveChangeAndGoWithTheObject) {
    Desk desk(arenaLevel({".....", "....."}));
    desk.mirror(Symmetry::LeftRight).use<BrushTool>(walker("n")).draw({{0, 0}}).draw({{0, 0}, {1, 1}, {2, 1}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(walker("n", {1, 1}), walker("n", {3, 1})));
    desk.toolbox.flip(flip::clockwise);
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(walker("e", {1, 1}), walker("w", {3, 1})));
    desk.toolbox.eraseSelection("Delete");
    EXPECT_TRUE(desk.objects().empty());
}

TEST(Objects, OneThatDiffersFromAMirrorImageIsLeftAlone) {
    Desk desk(arenaLevel({"W...W"}));
    desk.mirror(Symmetry::LeftRight).draw({{0, 0}, {1, 0}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(walker("e", {1, 0}), walker("e", {4, 0})));
}

TEST(Objects, AStartThatTakesAnothersNumberSwapsWithIt) {
    Desk desk(arenaLevel({"1.2"}));
    desk.draw({{0, 0}}).toolbox.editObject().setProperties({{"seat", 2}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(2, {0, 0}), start(1, {2, 0})));
}

TEST(Objects, TypingInOneFieldIsOneStepAndEachChoiceIsAnother) {
    const Level level = arenaLevel({"1.2"});
    Desk desk(level);
    ObjectSelection& selection = desk.draw({{0, 0}}).toolbox.editObject();
    for (const int seat : {2, 3, 4}) {
        selection.setProperties({{"seat", seat}}, "seat");
    }
    EXPECT_EQ(desk.document.history().count(), 1);
    const Level typed = desk.level();
    selection.setProperties({{"seat", 5}});
    selection.setProperties({{"seat", 6}});
    EXPECT_EQ(desk.document.history().count(), 3);
    desk.document.history().setIndex(0);
    EXPECT_EQ(desk.level(), level);
    desk.document.redo();
    EXPECT_EQ(desk.level(), typed);
}

TEST(Objects, TheSelectionOutlastsOtherObjectsButNotItsOwn) {
    Desk desk(arenaLevel({"1..."}));
    desk.use<BrushTool>(walker("n")).draw({{2, 0}}).use<EraserTool>().draw({{0, 0}}).use<PointerTool>().draw({{2, 0}});
    desk.document.undo();
    EXPECT_EQ(desk.toolbox.objectSelection().object(), walker("n", {2, 0}));
    desk.document.undo();
    EXPECT_FALSE(desk.toolbox.hasSelection());
}

TEST(Objects, TheNextOneIsTheNextInReadingOrder) {
    Desk desk(arenaLevel({"2.1", "3.."}));
    std::vector<int> seats;
    for (const int by : {1, 1, 1, 1, -1}) {
        desk.toolbox.selectNextObject(by);
        seats.push_back(propertyOr(desk.toolbox.objectSelection().object()->properties, "seat", 0));
    }
    EXPECT_EQ(seats, (std::vector{2, 1, 3, 2, 3}));
}

TEST(Objects, ACopyOfOneIsPutDownWithoutItsFloor) {
    Desk desk(arenaLevel({"W~"}));
    desk.toolbox.takeStamp(desk.draw({{0, 0}}).toolbox.selectedStamp());
    EXPECT_EQ(desk.draw({{1, 0}}).rows(), Rows{".~"});
    EXPECT_EQ(desk.objects().back(), walker("e", {1, 0}));
}

TEST(Palette, EveryItemOfEveryGameHasOnePlaceAndAPicture) {
    for (const Game* game : catalog().games()) {
        const Schema& schema = game->info().schema;
        const std::vector<PaletteEntry> entries = paletteEntriesOf(*game);
        for (const PaletteEntry& entry : entries) {
            const auto isAlike = [&](const PaletteEntry& other) { return areAlike(entry.paint, other.paint, schema); };
            EXPECT_EQ(std::ranges::count_if(entries, isAlike), 1) << textOf(entry.label);
            const auto* object = std::get_if<LevelObject>(&entry.paint);
            if (const Keyword* item = object != nullptr ? itemOf(*object, schema) : nullptr) {
                EXPECT_GT(Theme::of(*game).clip(item->look, item->pose).frameCount(), 0) << item->id;
            }
        }
    }
    const PropertySpec& item = arenaGame().info().schema.findObject("pickup")->properties.front();
    EXPECT_EQ(paletteEntriesOf(arenaGame()).size(), 18 + 5 + 17 + 6 + std::get<KeywordType>(item.type).keywords.size());
    EXPECT_EQ(paletteEntriesOf(squadsGame()).size(), 2 + 2 + 10);
}

} // namespace
} // namespace gridfire::test
