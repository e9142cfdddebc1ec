#include "editor/document/Resize.h"
#include "tests/editor/Desk.h"
#include "tests/support/ToyGame.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(Shapes, ALineHasNoGapsNotEvenDiagonalOnes) {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const Cell from{random.below(30), random.below(30)};
        const Cell to{random.below(30), random.below(30)};
        const std::vector<Cell> line = cellsOnLine(from, to, {30, 30});
        ASSERT_EQ(std::ssize(line), manhattanDistance(from, to) + 1);
        EXPECT_TRUE(line.front() == from && line.back() == to);
        EXPECT_EQ(std::ranges::adjacent_find(line, [](Cell a, Cell b) { return manhattanDistance(a, b) != 1; }),
                  line.end());
    }
}

TEST(Tools, TheBrushReplacesObjectsAndAStrokeMayLeaveTheGrid) {
    Desk desk(arenaLevel({"1.2."}));
    EXPECT_EQ(desk.use<BrushTool>('#').draw({{1, 0}, {9, 0}}).rows(), Rows{".###"});
    EXPECT_EQ(desk.objects(), std::vector{start(1)});
    EXPECT_EQ(desk.document.history().count(), 1);
}

TEST(Tools, TheEraserLeavesBareFloor) {
    Desk desk(arenaLevel({"1#+ "}));
    EXPECT_EQ(desk.use<EraserTool>('#').draw({{0, 0}, {3, 0}}).rows(), Rows{"...."});
    EXPECT_TRUE(desk.objects().empty());
}

TEST(Tools, ARectangleIsWhereTheDragEndsAndGoesRoundObjects) {
    Desk desk(arenaLevel({"....", ".1..", "...."}));
    EXPECT_EQ(desk.use<RectangleTool>('+').draw({{2, 1}, {3, 2}, {-5, -5}}).rows(), (Rows{"+++.", "+.+.", "...."}));
}

TEST(Tools, FillStopsAtOtherTerrainAndAtCorners) {
    Desk desk(arenaLevel({"..#.", "1#..", "#..."}));
    EXPECT_EQ(desk.use<FillTool>('?').draw({{0, 0}}).rows(), (Rows{"??#.", ".#..", "#..."}));
}

TEST(Tools, AStartMovesRatherThanMultipliesAndClearsItsCell) {
    Desk desk(arenaLevel({"1.##"}));
    EXPECT_EQ(desk.use<FillTool>(start(1)).draw({{2, 0}, {3, 0}}).rows(), Rows{"..#."});
    EXPECT_EQ(desk.objects(), std::vector{start(1, {3, 0})});
}

TEST(Document, AStrokeThatChangesNothingIsNoStep) {
    Desk desk(arenaLevel({"1#W"}));
    desk.use<BrushTool>('#').draw({{1, 0}}).use<BrushTool>(start(1)).draw({{0, 0}});
    desk.document.edit("Nothing", [](Level&) {});
    EXPECT_EQ(desk.document.history().count(), 0);
}

TEST(Document, TypingIsOneStepButNeverMergesAcrossASave) {
    Desk desk(arenaLevel({"."}, "a"));
    const auto type = [&](const char* name) {
        desk.document.edit("Name", [name](Level& level) { level.name = name; }, "name");
    };
    type("ab");
    type("abc");
    desk.document.markSaved();
    type("abcd");
    EXPECT_TRUE(desk.document.isModified());
    type("abc");
    EXPECT_FALSE(desk.document.isModified());
    desk.document.undo();
    EXPECT_EQ(desk.document.level().name, "a");
    EXPECT_TRUE(desk.document.isModified());
}

TEST(Resize, TheBorderMovesAndObjectsKeepTheirPlace) {
    const Level level = arenaLevel({"####", "#1+#", "####"});
    const Schema& schema = arenaGame().info().schema;
    const Level wider = resized(level, schema, {{6, 3}, Resize::Anchor::End});
    EXPECT_EQ(rowsOf(wider.terrain), (Rows{"######", "#...+#", "######"}));
    EXPECT_EQ(wider.objects, std::vector{start(1, {3, 1})});
    EXPECT_EQ(rowsOf(resized(level, schema, {{6, 3}, Resize::Anchor::Middle, {}, false}).terrain)[1], ".#.+#.");
    EXPECT_TRUE(resized(level, schema, {{3, 3}, Resize::Anchor::End}).objects.empty());
}

void editAtRandom(Desk& desk, Random& random) {
    const Schema& schema = desk.document.schema();
    const auto anyCell = [&] { return Cell{random.between(-1, 15), random.between(-1, 13)}; };
    const auto anyAnchor = [&] { return static_cast<Resize::Anchor>(random.below(3)); };
    if (random.chance(1, 8)) {
        const Resize resize{
            {random.between(1, 15), random.between(1, 13)}, anyAnchor(), anyAnchor(), random.chance(1, 2)};
        desk.document.edit("Resize", [&](Level& level) { level = resized(level, schema, resize); });
    } else if (random.chance(1, 8)) {
        desk.document.edit("Author", [&](Level& level) { level.author = std::to_string(random.below(3)); }, "author");
    } else if (random.chance(1, 8)) {
        desk.toolbox.press(anyCell());
        desk.document.undo();
    } else if (random.chance(1, 4)) {
        desk.mirror(allSymmetries[random.below(allSymmetries.size())]);
    } else {
        const ObjectKind& kind = schema.objects[random.below(static_cast<int>(schema.objects.size()))];
        Paint paint = schema.terrain[random.below(static_cast<int>(schema.terrain.size()))].symbol;
        if (const PropertySpec* identifier = kind.identifier();
            (identifier != nullptr || kind.comesInSets) && random.chance(1, 2)) {
            paint =
                LevelObject{kind.id,
                            {},
                            identifier != nullptr ? Properties{{identifier->key, random.between(1, 2)}} : Properties{}};
        }
        const std::vector<Tool*>& tools = desk.toolbox.tools();
        if (Tool& tool = *tools[random.below(static_cast<int>(tools.size()))]; tool.isAvailable()) {
            desk.use(tool, paint);
        }
        if (random.chance(1, 4)) {
            desk.toolbox.pickUp(rectBetween(anyCell(), anyCell()));
        }
        desk.draw({anyCell(), anyCell(), anyCell()});
    }
}

TEST(Document, RandomEditsUndoAndRedoToIdenticalBytesInAnyGame) {
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Desk desk(seed % 4 == 0 ? toyLevel() : randomArenaLevel(random));
        const QUndoStack& history = desk.document.history();
        std::vector<QByteArray> states{bytesOf(desk.document.level())};
        for (int count = 0; count < 40; ++count) {
            if (random.chance(1, 6)) {
                desk.document.undo();
            }
            editAtRandom(desk, random);
            states.resize(history.count() + 1);
            states[history.index()] = bytesOf(desk.document.level());
        }
        while (history.canUndo()) {
            desk.document.undo();
            ASSERT_EQ(bytesOf(desk.document.level()), states[history.index()]) << "seed " << seed;
        }
        EXPECT_FALSE(desk.document.isModified());
        while (history.canRedo()) {
            desk.document.redo();
            ASSERT_EQ(bytesOf(desk.document.level()), states[history.index()]) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace gridfire::test
