#include "editor/panels/PaletteEntries.h"
#include "editor/tools/EllipseTool.h"
#include "editor/tools/GridLineTools.h"
#include "editor/tools/SelectSameTool.h"
#include "editor/tools/StampShelf.h"
#include "tests/editor/Desk.h"
#include "tests/support/SquadsLevels.h"

namespace gridfire::test {
namespace {

using testing::UnorderedElementsAre;

Level bareLevel(int width, int height) {
    return arenaLevel(Rows(height, std::string(width, '.')));
}

Desk& useToolNamed(Desk& desk, const QString& id) {
    desk.toolbox.setTool(**std::ranges::find(desk.toolbox.tools(), id, [](Tool* tool) { return tool->info().id; }));
    return desk;
}

TEST(Shapes, AHollowRectangleIsOnlyItsOutlineAndHasNoneWhereItLeavesTheGrid) {
    EXPECT_EQ(Desk(bareLevel(5, 3)).use<HollowRectangleTool>('#').draw({{0, 0}, {3, 2}}).rows(),
              (Rows{"####.", "#..#.", "####."}));
    EXPECT_EQ(Desk(bareLevel(3, 3)).use<HollowRectangleTool>('#').draw({{0, 0}, {9, 2}}).rows(),
              (Rows{"###", "#..", "###"}));
}

TEST(Shapes, AnEllipseIsRoundAndItsOutlineHasNoDiagonalGaps) {
    EXPECT_EQ(Desk(bareLevel(7, 5)).use<EllipseTool>('#').draw({{6, 4}, {0, 0}}).rows(),
              (Rows{"..###..", ".#####.", "#######", ".#####.", "..###.."}));
    EXPECT_EQ(Desk(bareLevel(5, 5)).use<HollowEllipseTool>('#').drawWithShift({{0, 0}, {4, 1}}).rows(),
              (Rows{".###.", "##.##", "#...#", "##.##", ".###."}));
}

TEST(Shapes, AnEllipseOfAnySizeTouchesAllFourSides) {
    for (const Cell corner : cellsOf({24, 6})) {
        Desk desk(bareLevel(corner.x + 1, corner.y + 1));
        const Grid<char>& terrain = desk.use<EllipseTool>('#').draw({{0, 0}, corner}).level().terrain;
        for (const Cell cell : {Cell{0, corner.y / 2}, Cell{corner.x, corner.y / 2}, Cell{corner.x / 2, 0},
                                Cell{corner.x / 2, corner.y}}) {
            EXPECT_EQ(terrain[cell], '#') << corner.x << ' ' << corner.y;
        }
    }
}

TEST(SelectSame, TakesLikeCellsWhereverTheyAreAndWithShiftAddsMore) {
    Desk desk(arenaLevel({"+.W+", "H+.W"}));
    EXPECT_THAT(desk.use<SelectSameTool>().draw({{1, 0}}).toolbox.selection().cells(),
                UnorderedElementsAre(Cell{1, 0}, Cell{2, 1}));
    desk.draw({{0, 0}}).drawWithShift({{2, 0}}).toolbox.eraseSelection("Delete");
    EXPECT_EQ(desk.rows(), (Rows{"....", "...."}));
    EXPECT_EQ(desk.objects().size(), 1);
}

TEST(SelectSame, ItsCellsAloneAreFilledPaintedAndMoved) {
    Desk desk(arenaLevel({"+#+.", "#+#."}));
    desk.use<SelectSameTool>('?').draw({{0, 0}}).toolbox.fillSelection();
    EXPECT_EQ(desk.rows(), (Rows{"?#?.", "#?#."}));
    EXPECT_EQ(desk.use<RectangleTool>('~').draw({{0, 0}, {3, 0}}).rows(), (Rows{"~#~.", "#?#."}));
    EXPECT_EQ(desk.use<SelectTool>().draw({{0, 0}, {1, 0}}).rows(), (Rows{".~.~", "#.?."}));
    EXPECT_THAT(desk.toolbox.selection().cells(), UnorderedElementsAre(Cell{1, 0}, Cell{3, 0}, Cell{2, 1}));
}

TEST(KeptStamps, AreThereLaterWithTheirHolesOnceEachAndOnlyForTheirGame) {
    const Home home;
    Desk desk(arenaLevel({"W#W"}));
    const Stamp stamp = desk.use<SelectSameTool>().draw({{0, 0}}).toolbox.selectedStamp();
    must(StampShelf(arenaGame(), catalog()).keep(stamp));
    const StampShelf shelf(arenaGame(), catalog());
    const QString path = must(shelf.keep(stamp));
    EXPECT_EQ(shelf.paths(), QStringList{path});
    EXPECT_EQ(must(shelf.read(path)), stamp);
    EXPECT_EQ(Desk(arenaLevel({"+++"})).use<BrushTool>(stamp).draw({{1, 0}}).rows(), Rows{".+."});
    EXPECT_TRUE(StampShelf(squadsGame(), catalog()).paths().isEmpty());
    EXPECT_THAT(errorOf(StampShelf(squadsGame(), catalog()).read(path)),
                testing::HasSubstr(".json: this stamp is for Arena"));
}

TEST(RowsAndColumns, ANewOneKeepsWallsClosedAndStaysInsideTheBorder) {
    Desk desk(arenaLevel({"#####", "#1+.#", "#.+2#", "#####"}));
    EXPECT_EQ(useToolNamed(desk, "insertRow").draw({{1, 2}}).rows(),
              (Rows{"#####", "#.+.#", "#.+.#", "#.+.#", "#####"}));
    EXPECT_EQ(useToolNamed(desk, "insertColumn").draw({{0, 0}}).rows()[1], "#..+.#");
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(1, {2, 1}), start(2, {4, 3})));
    EXPECT_EQ(useToolNamed(desk, "removeRow").draw({{0, 1}}).objects(), std::vector{start(2, {4, 2})});
    EXPECT_EQ(desk.document.history().count(), 3);
}

TEST(RowsAndColumns, TheLastOneIsNotRemovedAndTheLimitIsNotPassed) {
    Desk desk(bareLevel(maxLevelSide, 1));
    useToolNamed(desk, "removeRow").draw({{0, 0}});
    useToolNamed(desk, "insertColumn").draw({{0, 0}});
    EXPECT_EQ(desk.document.history().count(), 0);
}

TEST(Symmetry, IsAStepOfTheHistoryAndIsLeftOutWhereItIsTheGamesUsualOne) {
    Desk desk(bareLevel(3, 3));
    EXPECT_EQ(desk.mirror(Symmetry::Both).level().symmetry, Symmetry::Both);
    desk.document.undo();
    EXPECT_EQ(desk.toolbox.symmetry(), Symmetry::None);
    EXPECT_FALSE(desk.mirror(Symmetry::Both).mirror(Symmetry::None).document.isModified());
    EXPECT_EQ(Desk(builtInLevel("Classic")).mirror(Symmetry::None).level().symmetry, Symmetry::None);
}

TEST(Symmetry, AQuarterTurnPaintsAPinwheelAndOnAnOblongAHalfTurn) {
    EXPECT_EQ(Desk(bareLevel(4, 4)).mirror(Symmetry::QuarterTurn).use<BrushTool>('>').draw({{1, 0}}).rows(),
              (Rows{".>..", "...v", "^...", "..<."}));
    EXPECT_EQ(Desk(bareLevel(4, 2)).mirror(Symmetry::QuarterTurn).use<BrushTool>('>').draw({{1, 0}}).rows(),
              (Rows{".>..", "..<."}));
}

TEST(Symmetry, AppliedItKeepsTheChosenPartAndTheNumbersOfStartsThatAreInPlace) {
    Level level = arenaLevel({"1>..3", "2#..W"});
    level.symmetry = Symmetry::LeftRight;
    const Level result = madeSymmetric(level, arenaGame().info().schema, sourcePartsOf(Symmetry::LeftRight).front());
    EXPECT_EQ(rowsOf(result.terrain), (Rows{".>.<.", ".#.#."}));
    EXPECT_THAT(result.objects,
                UnorderedElementsAre(start(1, {0, 0}), start(3, {4, 0}), start(2, {0, 1}), start(4, {4, 1})));
}

TEST(Symmetry, AppliedItGivesTheImagesOfATeamToAnotherTeam) {
    Level level = squadsLevel({"1...", "1..."});
    level.symmetry = Symmetry::LeftRight;
    EXPECT_THAT(madeSymmetric(level, squadsGame().info().schema, sourcePartsOf(Symmetry::LeftRight).front()).objects,
                testing::IsSupersetOf({squadsStart(2, 1, {3, 0}), squadsStart(2, 2, {3, 1})}));
}

template <typename Range>
auto anyOf(Random& random, const Range& range) {
    return range[random.below(static_cast<int>(std::size(range)))];
}

Cell anyCellOf(Random& random, const Level& level) {
    return {random.below(level.terrain.width()), random.below(level.terrain.height())};
}

/// A level of any game, with any symmetry chosen and none kept to. Half of those that can be are square.
Level scribbledLevel(Random& random) {
    const Game& game = *anyOf(random, catalog().games());
    const Schema& schema = game.info().schema;
    const int width = random.between(3, 9);
    const Size size{
        std::clamp(width, schema.minSize.width, schema.maxSize.width),
        std::clamp(random.chance(1, 2) ? width : random.between(3, 9), schema.minSize.height, schema.maxSize.height)};
    Desk desk(blankLevel(game, "Scribble", size));
    const std::vector<PaletteEntry> entries = paletteEntriesOf(game);
    desk.mirror(Symmetry::None);
    for (int stroke = 0; stroke < 20; ++stroke) {
        desk.use<BrushTool>(anyOf(random, entries).paint).drawWithShift({anyCellOf(random, desk.level())});
    }
    return desk.mirror(anyOf(random, allSymmetries)).level();
}

/// A cell on an axis is its own image, so an arrow or a facing there cannot be symmetric, and is not compared.
testing::AssertionResult isSymmetric(const Level& level, const Schema& schema) {
    const Size size = level.terrain.size();
    const Symmetry symmetry = symmetryInUse(level, schema);
    const std::span<const Flip> flips = flipsOf(symmetry);
    for (const Cell cell : level.terrain.cells()) {
        const bool isOnAxis =
            std::ranges::any_of(flips.subspan(1), [&](Flip flip) { return flip.of(cell, size) == cell; });
        for (const Flip flip : flips) {
            const Cell place = flip.of(cell, size);
            const char symbol = level.terrain[cell];
            const bool isExempt = schema.hasFixedBoard() || (isOnAxis && schema.findTerrain(symbol)->points);
            if (!isExempt && level.terrain[place] != flipped(symbol, flip, schema)) {
                return testing::AssertionFailure() << "terrain at " << testing::PrintToString(cell);
            }
            const LevelObject* overlay = overlayAt(level, schema, cell);
            const LevelObject* overlayImage = overlayAt(level, schema, place);
            if (overlay != nullptr && (overlayImage == nullptr || !areTwins(*overlay, *overlayImage))) {
                return testing::AssertionFailure() << "overlay at " << testing::PrintToString(cell);
            }
            const LevelObject* object = standingObjectAt(level, schema, cell);
            const LevelObject* image = standingObjectAt(level, schema, place);
            // The numbers for the images of a start may run out.
            if (object == nullptr || (image == nullptr && isNumbered(*object, schema))) {
                continue;
            }
            if (image == nullptr || image->kind != object->kind ||
                (!isOnAxis &&
                 image->properties !=
                     withNumberOf(*image, mirrorImageOf(*object, flip, symmetry, schema), schema).properties)) {
                return testing::AssertionFailure() << "object at " << testing::PrintToString(cell);
            }
        }
    }
    return testing::AssertionSuccess();
}

TEST(AnyLevel, IsSymmetricOnceItsSymmetryIsAppliedAndStaysSoAsRowsAndColumnsComeAndGo) {
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Level level = scribbledLevel(random);
        const Schema& schema = catalog().gameOf(level).info().schema;
        for (const SourcePart& part : sourcePartsOf(symmetryInUse(level, schema))) {
            Desk desk(madeSymmetric(level, schema, part));
            ASSERT_TRUE(isSymmetric(desk.level(), schema)) << seed;
            ASSERT_EQ(madeSymmetric(desk.level(), schema, part), desk.level()) << seed;
            if (!schema.hasFixedBoard() && level.symmetry == symmetryInUse(level, schema)) {
                const std::array ids{"insertRow", "removeRow", "insertColumn", "removeColumn"};
                useToolNamed(desk, anyOf(random, ids)).draw({anyCellOf(random, level)});
                ASSERT_TRUE(isSymmetric(desk.level(), schema)) << seed;
            }
        }
    }
}

TEST(AnyLevel, IsTheSameAfterARowOrColumnIsInsertedAndRemoved) {
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const Level level = scribbledLevel(random);
        GridLine line{random.chance(1, 2) ? GridLine::Kind::Row : GridLine::Kind::Column};
        line.index = random.between(0, line.countIn(level.terrain.size()));
        const Schema& schema = catalog().gameOf(level).info().schema;
        ASSERT_EQ(withLineRemoved(withLineInserted(level, schema, line), schema, line), level) << seed;
    }
}

void actAtRandom(Desk& desk, Random& random) {
    Toolbox& toolbox = desk.toolbox;
    const int act = random.below(10);
    if (act == 0) {
        toolbox.eraseSelection("Delete");
    } else if (act == 1) {
        toolbox.flip(flip::clockwise);
    } else if (act == 2) {
        toolbox.fillSelection();
    } else if (act == 3) {
        toolbox.selectNextObject(1);
    } else if (act == 4 && toolbox.hasSelection()) {
        toolbox.takeStamp(toolbox.selectedStamp());
        desk.draw({anyCellOf(random, desk.level())});
    } else if (Tool& tool = *anyOf(random, toolbox.tools()); tool.isAvailable()) {
        toolbox.setShiftHeld(random.chance(1, 4));
        desk.use(tool, anyOf(random, paletteEntriesOf(desk.document.game())).paint)
            .draw({anyCellOf(random, desk.level()), anyCellOf(random, desk.level())});
    }
}

TEST(AnyLevel, TakesEachActAsAtMostOneStepWhichUndoTakesBack) {
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Desk desk(scribbledLevel(random));
        std::vector<Level> states{desk.level()};
        for (int count = 0; count < 40; ++count) {
            actAtRandom(desk, random);
            if (desk.level() != states.back()) {
                states.push_back(desk.level());
            }
            ASSERT_EQ(desk.document.history().count(), std::ssize(states) - 1) << seed;
        }
        for (const Level& state : states | std::views::reverse) {
            ASSERT_EQ(desk.level(), state) << seed;
            desk.document.undo();
        }
    }
}

} // namespace
} // namespace gridfire::test
