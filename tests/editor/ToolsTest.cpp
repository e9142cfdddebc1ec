#include "editor/tools/Clipboard.h"
#include "tests/editor/Desk.h"
#include "tests/support/ToyGame.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire::test {
namespace {

using testing::UnorderedElementsAre;

Level floorOf(int width, int height) {
    return arenaLevel(Rows(height, std::string(width, '.')));
}

Stamp stampWith(const Rows& rows) {
    const Level level = arenaLevel(rows);
    return stampOf(level, rectOf(level.terrain.size()), catalog().gameOf(level).info().schema);
}

const Schema& schema() {
    return arenaGame().info().schema;
}

TEST(Symmetry, EachKindPaintsItsImagesOnOddAndEvenSizes) {
    const auto painted = [](Symmetry symmetry, int width, int height) {
        return Desk(floorOf(width, height)).mirror(symmetry).use<BrushTool>('#').draw({{1, 0}}).rows();
    };
    EXPECT_EQ(painted(Symmetry::LeftRight, 4, 2), (Rows{".##.", "...."}));
    EXPECT_EQ(painted(Symmetry::LeftRight, 3, 2), (Rows{".#.", "..."}));
    EXPECT_EQ(painted(Symmetry::TopBottom, 4, 3), (Rows{".#..", "....", ".#.."}));
    EXPECT_EQ(painted(Symmetry::Both, 5, 2), (Rows{".#.#.", ".#.#."}));
    EXPECT_EQ(painted(Symmetry::HalfTurn, 4, 3), (Rows{".#..", "....", "..#."}));
}

TEST(Symmetry, FacingsAndArrowsAreTurnedButNotOnTheAxisItself) {
    Desk desk(floorOf(5, 4));
    desk.mirror(Symmetry::Both).use<BrushTool>(walker("e")).draw({{0, 0}}).use<BrushTool>('^').draw({{1, 1}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(walker("e", {0, 0}), walker("w", {4, 0}), walker("e", {0, 3}),
                                                     walker("w", {4, 3})));
    EXPECT_EQ(desk.use<BrushTool>('>').draw({{2, 0}}).rows()[0], "..>..");
    EXPECT_EQ(desk.rows()[1] + desk.rows()[2], ".^.^..v.v.");
}

TEST(Symmetry, MirroredStartsAreNumberedWithOneAndTwoOpposite) {
    Desk desk(floorOf(7, 5));
    desk.mirror(Symmetry::Both).use<BrushTool>(start(1)).draw({{0, 0}});
    EXPECT_EQ(desk.objects(), (std::vector{start(1, {0, 0}), start(2, {6, 4}), start(3, {6, 0}), start(4, {0, 4})}));
    desk.use<BrushTool>(start(5)).draw({{3, 1}});
    EXPECT_THAT(std::span(desk.objects()).subspan(4), testing::ElementsAre(start(5, {3, 1}), start(6, {3, 3})));
    desk.use<BrushTool>(start(7)).draw({{1, 1}});
    EXPECT_EQ(desk.objects().size(), 8) << "there are no numbers left for the last two";
}

TEST(Symmetry, MovingAStartTakesItsImagesAlongWithTheirNumbers) {
    Desk desk(arenaLevel({"3...1", ".....", "2...4"}));
    desk.mirror(Symmetry::Both).use<BrushTool>(start(1)).draw({{0, 1}, {3, 0}});
    EXPECT_THAT(desk.objects(),
                UnorderedElementsAre(start(1, {3, 0}), start(3, {1, 0}), start(2, {1, 2}), start(4, {3, 2})));
    desk.draw({{2, 0}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(1, {2, 0}), start(2, {2, 2}))) << "on the axis, two are one";
}

TEST(Symmetry, WhateverIsDrawnASymmetricLevelStaysSoAndNoTwoObjectsClash) {
    const std::vector<Paint> paints{'#',
                                    '+',
                                    '.',
                                    'o',
                                    ' ',
                                    LevelObject{"hunter"},
                                    start(1),
                                    start(4),
                                    stampWith({"#+", ".~"}),
                                    stampWith({"+.#"})};
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Desk desk(floorOf(random.between(1, 9), random.between(1, 8)));
        const Size size = desk.level().terrain.size();
        desk.mirror(allSymmetries[random.between(1, 5)]);
        std::vector<Tool*> painters = desk.toolbox.tools();
        std::erase_if(painters, [](Tool* tool) { return dynamic_cast<PaintTool*>(tool) == nullptr; });
        const auto anyCell = [&] { return Cell{random.between(-1, size.width), random.between(-1, size.height)}; };
        for (int stroke = 0; stroke < 12; ++stroke) {
            desk.toolbox.setScatter(random.chance(1, 4) ? std::optional(50) : std::nullopt);
            desk.toolbox.setShiftHeld(random.chance(1, 4));
            desk.use(*painters[random.below(static_cast<int>(painters.size()))],
                     paints[random.below(static_cast<int>(paints.size()))])
                .draw({anyCell(), anyCell()});
        }
        for (const Flip flip : flipsOf(desk.toolbox.symmetry())) {
            ASSERT_EQ(flipped(stampOf(desk.level(), rectOf(size), schema()), flip, schema()).terrain,
                      desk.level().terrain)
                << seed;
        }
        for (const Problem& problem : arenaGame().validate(desk.level())) {
            ASSERT_TRUE(problem.severity == Severity::Warning || textOf(problem.message).contains("no start"))
                << seed << textOf(problem.message);
        }
    }
}

TEST(Lines, AreStraightWhereverTheDragWentAndGoOnFromTheLastClick) {
    Desk desk(floorOf(4, 3));
    desk.use<BrushTool>('#').toolbox.setShiftHeld(true);
    EXPECT_EQ(desk.draw({{0, 0}, {1, 2}, {3, 0}}).rows(), (Rows{"####", "....", "...."}));
    EXPECT_EQ(desk.draw({{3, 2}}).rows(), (Rows{"####", "...#", "...#"}));
    desk.toolbox.setShiftHeld(false);
    desk.toolbox.setShiftHeld(true);
    EXPECT_EQ(desk.draw({{0, 2}}).rows().back(), "#..#");
}

TEST(Stamps, TheBrushPutsOneAboutThePointerWithItsObjectsOverWhatIsThere) {
    Desk desk(arenaLevel({"#W+...", "......", "....H."}));
    desk.toolbox.pickUp(QRect{0, 0, 3, 1});
    EXPECT_EQ(desk.draw({{5, 2}}).rows().back(), "....#.");
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(walker("e", {1, 0}), walker("e", {5, 2})));
}

TEST(Stamps, RectangleAndFillRepeatOneButNotItsStarts) {
    Desk desk(floorOf(5, 3));
    EXPECT_EQ(desk.use<RectangleTool>(stampWith({"#1", "+?"})).draw({{4, 2}, {1, 0}}).rows(),
              (Rows{".#.#.", ".+?+?", ".#.#."}));
    EXPECT_TRUE(desk.objects().empty());
    EXPECT_EQ(Desk(arenaLevel({"#....", "#.#.."})).use<FillTool>(stampWith({"+?"})).draw({{4, 1}}).rows(),
              (Rows{"#+?+?", "#+#+?"}));
}

TEST(Stamps, AStartInOneTakesAFreeNumber) {
    Desk desk(arenaLevel({"1#2...."}));
    desk.toolbox.pickUp(QRect{0, 0, 2, 1});
    desk.draw({{4, 0}, {6, 0}});
    EXPECT_EQ(desk.objects().back(), start(3, {5, 0}));
    EXPECT_EQ(desk.objects().size(), 3);
}

TEST(Stamps, FlipAndTurnWithTheirArrowsAndFacings) {
    const Stamp stamp = stampWith({"#>W", "+.."});
    const Stamp turned = flipped(stamp, flip::clockwise, schema());
    EXPECT_EQ(rowsOf(turned.terrain), (Rows{"+#", ".v", ".."}));
    EXPECT_EQ(turned.objects, std::vector{walker("s", {1, 2})});
    EXPECT_EQ(flipped(turned, flip::anticlockwise, schema()), stamp);
    EXPECT_EQ(rowsOf(flipped(stamp, flip::leftRight, schema()).terrain), (Rows{".<#", "..+"}));
    EXPECT_EQ(rowsOf(flipped(stamp, flip::topBottom, schema()).terrain), (Rows{"+..", "#>."}));
}

TEST(Scatter, PaintsItsShareOfTheCellsAsThePreviewShowedThemOrAStampsCellsAtRandom) {
    Desk desk(floorOf(100, 100));
    desk.use<FillTool>('+').toolbox.setScatter(30);
    const CellEdits previewed = desk.toolbox.tool().preview({5, 5});
    const auto count = [&](char symbol) {
        return static_cast<double>(std::ranges::count(desk.level().terrain.values(), symbol));
    };
    desk.draw({{5, 5}});
    EXPECT_NEAR(count('+'), 3000, 300);
    EXPECT_EQ(count('+'), previewed.size());
    EXPECT_TRUE(
        std::ranges::all_of(previewed, [&](const auto& edit) { return desk.level().terrain[edit.first] == '+'; }));
    desk.use<RectangleTool>(stampWith({"#??", "???"})).draw({{0, 0}, {99, 99}});
    EXPECT_NEAR(count('#'), 1667, 250);
    EXPECT_EQ(count('#') + count('?'), 10'000);
}

TEST(Selection, ADragInsideMovesItWithItsNumbersAndLeavesFloorInOneStep) {
    const Level level = arenaLevel({"2#...", "+...1"});
    Desk desk(level);
    desk.use<SelectTool>().draw({{0, 0}, {1, 1}}).draw({{1, 0}, {9, 9}, {2, 0}});
    EXPECT_EQ(desk.rows(), (Rows{"..#..", ".+..."}));
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(start(2, {1, 0}), start(1, {4, 1})));
    EXPECT_EQ(desk.toolbox.selection().bounds(), QRect(1, 0, 2, 2));
    desk.document.undo();
    EXPECT_EQ(desk.level(), level);
}

TEST(Selection, AMoveThatIsTakenBackLeavesAllAsItWas) {
    const Level level = arenaLevel({"#1.."});
    Desk desk(level);
    desk.use<SelectTool>().draw({{0, 0}, {1, 0}}).toolbox.press({0, 0});
    desk.toolbox.drag({2, 0});
    desk.document.cancelStroke();
    desk.toolbox.release();
    EXPECT_EQ(desk.level(), level);
    EXPECT_EQ(desk.toolbox.selection().bounds(), QRect(0, 0, 2, 1));
}

TEST(Selection, GoesWhenAMoveIsUndoneSoThatNoKeyHitsOtherCells) {
    Desk desk(arenaLevel({"#..1"}));
    desk.use<SelectTool>().draw({{0, 0}}).draw({{0, 0}, {3, 0}}).document.undo();
    EXPECT_TRUE(desk.toolbox.selection().isEmpty());
}

TEST(Tools, AKeyInTheMiddleOfADragEndsTheStrokeAndKeepsIt) {
    Desk desk(floorOf(3, 1));
    desk.use<BrushTool>('+').toolbox.press({0, 0});
    desk.toolbox.drag({1, 0});
    desk.toolbox.flip(flip::leftRight);
    desk.toolbox.drag({2, 0});
    EXPECT_EQ(desk.rows(), Rows{"++."});
    EXPECT_EQ(desk.document.history().undoText(), "Paint: Box");
}

TEST(Tools, EachHasItsOwnIdAndKeyAndAnIconThatExists) {
    const Desk desk(floorOf(1, 1));
    std::set<QString> ids;
    std::set<int> keys;
    for (const Tool* tool : desk.toolbox.tools()) {
        const Tool::Info info = tool->info();
        EXPECT_TRUE(ids.insert(info.id).second) << info.id.toStdString();
        EXPECT_TRUE(keys.insert(info.shortcut.toCombined()).second) << info.id.toStdString();
        EXPECT_FALSE(iconIfAny(info.icon).isNull()) << info.id.toStdString();
    }
}

TEST(Tools, EscapeDropsTheStrokeThenTheSelectionThenTheStamp) {
    Desk desk(floorOf(3, 1));
    desk.use<SelectTool>().draw({{0, 0}, {1, 0}}).use<BrushTool>(stampWith({"++"})).toolbox.press({1, 0});
    desk.toolbox.escape();
    EXPECT_EQ(desk.rows(), Rows{"..."});
    EXPECT_FALSE(desk.toolbox.selection().isEmpty());
    desk.toolbox.escape();
    EXPECT_TRUE(desk.toolbox.selection().isEmpty() && std::holds_alternative<Stamp>(desk.toolbox.paint()));
    desk.toolbox.escape();
    EXPECT_EQ(desk.toolbox.paint(), Paint('#'));
}

TEST(Selection, TurnsInPlaceAndKeepsThePaintingInsideIt) {
    Desk desk(arenaLevel({"...", "#+>", "..."}));
    desk.use<SelectTool>().draw({{0, 1}, {2, 1}}).toolbox.flip(flip::clockwise);
    EXPECT_EQ(desk.rows(), (Rows{".#.", ".+.", ".v."}));
    EXPECT_EQ(desk.use<BrushTool>('?').draw({{0, 0}, {2, 0}}).rows().front(), ".?.");
}

TEST(Selection, ATurnThatWouldNotFitIsRefusedRatherThanCutOff) {
    const Level level = arenaLevel({"#+?#1", "....."});
    Desk desk(level);
    desk.use<SelectTool>().draw({{0, 0}, {4, 1}}).toolbox.flip(flip::clockwise);
    EXPECT_EQ(desk.level(), level);
}

TEST(Clipboard, CarriesAStampWholeAndRefusesWhatIsNotOneOfThisGame) {
    const Stamp stamp = stampWith({" #1", "W~ "});
    must(copyToClipboard(stamp, arenaGame(), catalog()));
    EXPECT_EQ(must(stampOnClipboard(arenaGame(), catalog())), stamp);
    EXPECT_THAT(errorOf(stampOnClipboard(catalog().gameOf(toyLevel()), catalog())),
                testing::HasSubstr("a level of Arena"));
    QGuiApplication::clipboard()->setText("milk, eggs");
    EXPECT_EQ(errorOf(stampOnClipboard(arenaGame(), catalog())), "the clipboard holds no part of a level");
}

} // namespace
} // namespace gridfire::test
