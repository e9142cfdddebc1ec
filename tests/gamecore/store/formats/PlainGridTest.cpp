#include "tests/gamecore/store/formats/Foreign.h"

namespace gridfire::test {
namespace {

using PlainGrids = Foreign;

constexpr const char* amidProse = "1 4 7\n#######\n#p *x #\n# #* p#\n#######\n\nThe symbols:\n# - wall\n* - brick\n"
                                  "x - portal\np - player\n";

TEST_F(PlainGrids, TheSameLevelIsFoundHoweverItIsWritten) {
    for (
        const char* text : {
            "#####\n#S.X#\n#X.S#\n#####",
            "#####\n#S.X#\n\uFEFF#X.S#\n#####",
            "\n\n  #####  \r\n  #S.X#\r\n  #X.S#\r\n  #####\r\n\r\n",
            "1 4 5\n#####\n#S X#\n#X S#\n#####\nhello\nThe end of the file.\n",
            "Level one\n#####\n#S.X#\n#X.S#\n#####\n\n#####\n#XXX#\n#####\n",
            "# # # # #\n# S . X #\n# X . S #\n# # # # #\n",
            "\"#####\",\n\"#S.X#\",\n\"#X.S#\",\n\"#####\"\n",
            "4,5\n9,9,9,9,9,\n9,S,0,X,9,\n9,X,0,S,9,\n9,9,9,9,9\n",
            "{9,9,9,9,9},\n{9,S,0,X,9},\n{9,X,0,S,9},\n{9,9,9,9,9}\n",
            "Yard;;;;\n#;#;Wall;#;#\n#; player1 ;;crate;#\n#;\"brick\";grass;Spawn;#\n#;#;wall;#;#\n;;;;\n",
            "#####\n\n#S X#\n\n#X S#\n\n#####\n",
            "# My level\n#####\n#S.X#\n#X.S#\n#####\n# - wall\nX - crate\n",
            "4 5\n99999\n9S0X9\n9X0S9\n99999\n",
            "#####\n#S.X#\n#X.S#\n#####\n\n1 1 2\n2 1 1\n1 2 2\n2 2 1\n1 1 1\n",
            "name: Yard\nrow0=#####\nrow2=#X.S#\nrow1=#S.X#\nrow3=#####\nfog = true\nice = true\n",
            "row = \"#####\"\nrow = \"#S.X#\"\nrow = \"#X.S#\"\nrow = \"#####\"\n",
            R"({"cols": 5, "tiles": [9,9,9,9,9, 9,"S",0,"X",9, 9,"X",0,"S",9, 9,9,9,9,9]})",
            R"({"height": 4, "map": {"data": [9,9,9,9,9, 9,"S",0,"X",9, 9,"X",0,"S",9, 9,9,9,9,9]}})",
            "0=#####\n1=#S.X#\n2=#X.S#\n3=#####\n",
            "r1: #####\nr2: #S.X#\nr3: #X.S#\nr4: #####\n",
            "name=Yard\nrow=#####\nrow=#S.X#\nrow=#X.S#\nrow=#####\n",
            "map:\n  - \"#####\"\n  - \"#S.X#\"\n  - \"#X.S#\"\n  - \"#####\"\n",
            "int[][] map = {{9,9,9,9,9},\n  {9,S,0,X,9},\n  {9,X,0,S,9},\n  {9,9,9,9,9}};\n",
            "0,1,2,3,4\n9,9,9,9,9\n9,S,0,X,9\n9,X,0,S,9\n9,9,9,9,9\n",
            "5\n4\n99999\n9S0X9\n9X0S9\n99999\n9 9\n",
            "bombs=3\n#####\n#S.X#\n#X.S#\n#####\n",
            R"({"width": "5", "tiles": ["#","#","#","#","#", "#","S",".","X","#", "#","X",".","S","#", "#","#","#","#","#"]})",
            R"({"game": "mine", "tileWidth": 32, "map": ["9 9 9 9 9", "9 S 0 X 9", "9 X 0 S 9", "9 9 9 9 9"]})",
            R"({"textures": ["pictures/of/a/wall.png", "pictures/of/a/crate.png"], "map": ["#####", "#S.X#", "#X.S#", "#####"]})",
            "🧱🧱🧱🧱🧱\n🧱S.X🧱\n🧱X.S🧱\n🧱🧱🧱🧱🧱\n",
            R"(["#####", "#S.X#", "#X.S#", "#####"])",
            R"({"map": {"cells": [[9,9,9,9,9.0], [9,"S",0,"X",9], [9,"X",null,"S",9], [9,9,9,9,9]]}})",
        }) {
        EXPECT_THAT(pictureOf(read(text, "X=box,S=start,9=wall,0=floor,🧱=wall")),
                    ElementsAre("#####", "#1.+#", "#+.2#", "#####"))
            << text;
    }
}

TEST_F(PlainGrids, WithoutAWallTheFloorAtTheRimIsKept) {
    for (const char* text : {"     \n #S# \n     \n", " , , , , \n ,#,S,#, \n , , , , \n", ",,,,\n,#,S,#,\n,,,,\n"}) {
        gridLines = LineRange{1, 3};
        EXPECT_THAT(pictureOf(read(text, "S=start")), ElementsAre(".....", ".#1#.", ".....")) << text;
    }
    gridLines.reset();
    EXPECT_THAT(pictureOf(read("S  X  S\n # # # \nX  X  X\n", "X=box,S=start")),
                ElementsAre("1..+..2", ".#.#.#.", "+..+..+"));
    EXPECT_EQ(must(read("       \n # # # \n       \n # # # \n       \n")).level.terrain.size(), (Size{7, 5}));
}

TEST_F(PlainGrids, JsonWithoutAGridIsToldWhatOneLooksLike) {
    EXPECT_THAT(errorOf(read(R"({"tiles": [1, 1, 0, 1]})")), HasSubstr("a list of cells beside a \"width\""));
}

TEST_F(PlainGrids, AnUnsureSymbolIsAnErrorThatProposesALegend) {
    EXPECT_THAT(errorOf(read(amidProse)), HasSubstr("the meaning of \"p\", \"*\", \"x\" is unsure"));
    EXPECT_EQ(proposal, "#=wall,p=start,space=floor,*=box,x=ignore");
    const Result<LoadedLevel> loaded = read(amidProse, "p=start,*=box,x=ignore");
    EXPECT_THAT(pictureOf(loaded), ElementsAre("#######", "#1.+..#", "#.#+.2#", "#######"));
    EXPECT_THAT(warningsOf(loaded),
                ElementsAre(HasSubstr("the grid is on lines 2 to 5; the other lines are left out: 1, 7-11")));
}

TEST_F(PlainGrids, ALineOfSizesDoesNotTurnSpacesIntoSeparators) {
    const Result<LoadedLevel> loaded =
        read("2 5 9\n#########\n#p  * 2 #\n# #*# # #\n#  *  5 #\n#########\n", "p=start,*=box,2=walker,5=walker");
    EXPECT_THAT(pictureOf(loaded), ElementsAre("#########", "#1..+.W.#", "#.#+#.#.#", "#..+..W.#", "#########"));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(AllOf(HasSubstr("lines 2 to 6"), HasSubstr("\"2 5 9\""))));
}

TEST_F(PlainGrids, RowsBehindKeysAreTheGridAndOptionsAreNot) {
    QByteArray text =
        "[Layout]\nRow.0 = *******\nRow.1 = *1 - 2*\nRow.2 = * *-* *\nRow.3 = * --- *\nRow.4 = *******\n\n"
        "[Options]\n";
    for (const char* item : {"Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta", "Eta"}) {
        text += "Item." + QByteArray(item) + " = 1\n";
    }
    EXPECT_FALSE(read(text));
    const Result<LoadedLevel> loaded = read(text, proposal);
    EXPECT_THAT(pictureOf(loaded), ElementsAre("#######", "#1.+.2#", "#.#+#.#", "#.+++.#", "#######"));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("keys before the rows"), HasSubstr("lines 2 to 6")));
}

TEST_F(PlainGrids, AnUnbrokenRimIsTheWallSoAHashIsProposedAsTheBox) {
    EXPECT_THAT(errorOf(read("XXXXXXX\nXP # PX\nX#X#X#X\nX  #  X\nXXXXXXX\n")), HasSubstr("\"#\" is unsure"));
    EXPECT_EQ(proposal, "X=wall,P=start,space=floor,#=box");
    EXPECT_FALSE(read("XXXXXXX\nXP # PX\nX#X#X#.\nX  #  X\nXXXXXXX\n"));
    EXPECT_THAT(proposal.toStdString(), AllOf(HasSubstr("X=wall"), HasSubstr("#=box"))) << "a door does not break it";
    EXPECT_EQ(must(read("....\n.##.\n....\n")).level.terrain.valueOr({1, 1}, ' '), '#') << "a rim of floor is no wall";
}

TEST_F(PlainGrids, OneListOfCellsIsCutByItsWidth) {
    QByteArray json =
        R"({"name": "Flat", "width": 5, "height": 4, "cells": [1,1,1,1,1, 1,0,2,0,1, 1,0,0,0,1, 1,1,1,1,1]})";
    const Result<LoadedLevel> loaded = read(json, "1=wall,0=floor,2=box");
    EXPECT_THAT(rowsOf(must(loaded).level.terrain), ElementsAre("#####", "#.+.#", "#...#", "#####"));
    EXPECT_EQ(loaded->level.name, "Flat");
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("no starts")));
    EXPECT_THAT(errorOf(read(json.replace("1,0,2", "0,2"))), HasSubstr("the list has 19 cells, but 5×4 asks for 20"));
}

TEST_F(PlainGrids, TheLinesThatTheUserPointsAtAreTheGrid) {
    const QByteArray text = "#####\n#.+.#\n#...#\n#####\n\n###\n#+#\n###\n";
    EXPECT_THAT(warningsOf(read(text)),
                testing::Contains(HasSubstr("lines 1 to 4; the other lines are left out: 6-8")));
    gridLines = {6, 8};
    EXPECT_THAT(pictureOf(read(text, "+=box")), ElementsAre("###", "#+#", "###"));
    gridLines = {3, 7};
    EXPECT_THAT(errorOf(read(text)), HasSubstr("row 2 has 3 cells, the others have 5 (line 6"));
    gridLines = {20, 30};
    EXPECT_THAT(errorOf(read(text)), HasSubstr("there is nothing on lines 20 to 30"));
}

TEST_F(PlainGrids, EmptyLinesInsideAGridAreNamed) {
    EXPECT_THAT(warningsOf(read("..#.\n.#..\n\n#...\n..#.\n")),
                testing::Contains(HasSubstr("the empty lines between lines 1 and 5 are left out")));
}

TEST_F(PlainGrids, ALegendCanNameAnySymbolAndAnyMeaning) {
    EXPECT_EQ(must(parseLegend("==wall,,=Crate, =floor, 2=start 2 ,k=kick,a=b=ice", catalog())).meanings,
              (Legend::Meanings{
                  {"a=b", "ice"}, {"=", "wall"}, {",", "Crate"}, {" ", "floor"}, {"2", "start 2"}, {"k", "kick"}}));
    EXPECT_THAT(pictureOf(read("=====\n=2k.=\n=m.1=\n=====", "==wall,2=start2,1=start,k=kick,m=monster,.=ice")),
                ElementsAre("#####", "#2P~#", "#W~1#", "#####"));
    EXPECT_THAT(errorOf(parseLegend("#=wal", catalog())), HasSubstr("\"wal\" is unknown; it can be: floor, wall"));
    EXPECT_THAT(errorOf(parseLegend("#", catalog())), HasSubstr("is not SYMBOL=MEANING"));
    EXPECT_THAT(errorOf(parseLegend("#=wall,#=box", catalog())), HasSubstr("two meanings"));
}

TEST_F(PlainGrids, SpacesAroundAShapeAreOutsideAndMissingStartsGoOnTheFloor) {
    const Result<LoadedLevel> loaded = read("  ###\n###.###\n#..+..#\n#.....#\n###.###\n  ###\n");
    EXPECT_THAT(rowsOf(must(loaded).level.terrain),
                ElementsAre("  ###  ", "###.###", "#..+..#", "#.....#", "###.###", "  ###  "));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("no starts; placed far apart: 4")));
}

TEST_F(PlainGrids, ARowOfAnotherLengthIsNamedWhereverItIs) {
    for (int y = 0; y < 5; ++y) {
        QByteArrayList rows{"#######", "#..+..#", "#.#.#.#", "#..+..#", "#######"};
        rows[y].remove(2, 1);
        EXPECT_THAT(errorOf(read(rows.join('\n'))),
                    HasSubstr("row " + std::to_string(y) + " has 6 cells, the others have 7"));
    }
}

TEST_F(PlainGrids, ProseIsNoGridAndAHugeGridIsRefused) {
    EXPECT_THAT(errorOf(read("Dear all,\nthis is not a level.\nThis is not one too.\n")),
                HasSubstr("it holds no grid"));
    EXPECT_TRUE(read((QByteArray(256, '.') + '\n').repeated(256)));
    EXPECT_THAT(errorOf(read((QByteArray(257, '.') + '\n').repeated(3))), HasSubstr("the limit is 256×256"));
    EXPECT_THAT(errorOf(read(QByteArray("#.#\n").repeated(257))), HasSubstr("the limit is 256×256"));
}

TEST_F(PlainGrids, AnyWalledGridComesBackWithAnySeparator) {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        Grid<char> terrain({random.between(4, 20), random.between(4, 20)});
        const QByteArray separator = std::array{"", ",", ";", "\t", " ", ", "}[random.below(6)];
        const QByteArray symbols = separator.isEmpty() ? std::array{"# *", "WFC", "102"}[random.below(3)] : "W0C";
        QByteArray text = random.chance(1, 2) ? "1 13 31\n" : "";
        for (const Cell cell : terrain.cells()) {
            const int kind = terrain.size().hasOnEdge(cell) ? 0 : random.below(3);
            terrain[cell] = "#.+"[kind];
            text += symbols[kind] + (cell.x == terrain.width() - 1 ? "\n" : separator);
        }
        text += random.chance(1, 2) ? "Made for the third lesson, by us.\n" : "";
        const Result<LoadedLevel> loaded =
            read(text, QString("%1=wall,%2=floor,%3=box").arg(symbols[0]).arg(symbols[1]).arg(symbols[2]));
        ASSERT_TRUE(loaded) << errorOf(loaded) << '\n' << text.constData();
        EXPECT_EQ(rowsOf(loaded->level.terrain), rowsOf(terrain)) << text.constData();
    }
}

TEST_F(PlainGrids, DamageIsSurvived) {
    expectDamageIsSurvived(amidProse, "p=start,*=box,x=ignore");
    expectDamageIsSurvived("wall,wall,wall\nwall,,wall\nwall,box,wall\n");
    expectDamageIsSurvived(R"({"name": "a", "map": ["####", "#..#", ["#", ".", ".", "#"]]})");
}

} // namespace
} // namespace gridfire::test
