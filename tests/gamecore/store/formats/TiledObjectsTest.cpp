// Tiles and objects are read as Tiled shows them, and whatever cannot be is named.
#include "gamecore/store/formats/sketch/Sketch.h"
#include "tests/gamecore/store/formats/Foreign.h"

#include <QImage>

namespace gridfire::test {
namespace {

using testing::Contains;

/// Tiles 1 to 4 have types, and 5 to 8 have none.
QByteArray tilesetWith(const QByteArray& attributes = {}, const QByteArray& children = {}) {
    return "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='8' " + attributes + '>' + children +
           "<tile id='0' type='floor'/><tile id='1' type='wall'/><tile id='2' type='arrowUp'/>"
           "<tile id='3' type='start'/></tileset>";
}

/// Five by five cells of 16 pixels.
QByteArray mapWith(const QByteArray& layers, const QByteArray& tileset = tilesetWith()) {
    return "<map width='5' height='5' tilewidth='16' tileheight='16'>" + tileset + layers + "</map>";
}

QByteArray things(const QByteArray& objects) {
    return "<objectgroup name='Things'>" + objects + "</objectgroup>";
}

/// The top row has these five tiles, and the rest are empty.
QByteArray topRow(const QByteArray& name, const QByteArray& tiles) {
    return "<layer name='" + name + "'><data encoding='csv'>" + tiles + QByteArray(",0").repeated(20) +
           "</data></layer>";
}

class TiledObjects : public Foreign {
protected:
    /// Each cell that is not floor, as in ">3,3".
    std::string marksOf(const QByteArray& map, const QString& legend = {}) const {
        const std::vector<std::string> rows = pictureOf(read(map, legend));
        std::string marks;
        for (const Cell cell : cellsOf({5, 5})) {
            if (const char symbol = rows[cell.y][cell.x]; symbol != '.' && symbol != ' ') {
                marks += (marks.empty() ? "" : " ") + (symbol + std::to_string(cell.x)) + ',' + std::to_string(cell.y);
            }
        }
        return marks;
    }
};

using TiledTiles = TiledObjects;

TEST_F(TiledObjects, ATileIsMirroredAndThenTurnedAboutItsAnchor) {
    for (const auto& [attributes, shown] :
         std::vector<std::pair<QByteArray, const char*>>{{"gid='3'", "^3,2"},
                                                         {"gid='3' rotation='90'", ">3,3"},
                                                         {"gid='3' rotation='180'", "v2,3"},
                                                         {"gid='3' rotation='-90'", "<2,2"},
                                                         {"gid='3' rotation='630'", "<2,2"},
                                                         {"gid='1073741827'", "v3,2"},
                                                         {"gid='1073741827' rotation='90'", "<3,3"},
                                                         {"gid='2147483651' rotation='90'", ">3,3"}}) {
        const QByteArray map = mapWith(things("<object x='48' y='48' " + attributes + "/>"));
        EXPECT_EQ(marksOf(map), shown) << attributes.constData();
        EXPECT_THAT(warningsOf(read(map)), IsEmpty());
    }
}

TEST_F(TiledObjects, TheTilesetsAlignmentOffsetAndSizesPlaceATile) {
    const QByteArray wall = things("<object gid='2' x='32' y='32'/>");
    EXPECT_EQ(marksOf(mapWith(wall, tilesetWith("objectalignment='topright'"))), "#1,2");
    EXPECT_EQ(marksOf(mapWith(wall, tilesetWith({}, "<tileoffset x='16' y='-16'/>"))), "#3,0");
    EXPECT_EQ(marksOf(mapWith(wall, tilesetWith().replace("tileheight='16'", "tileheight='32'"))), "#2,0 #2,1");
    EXPECT_EQ(marksOf(mapWith(things("<object gid='2' x='0' y='16' width='32' height='16'/>"),
                              tilesetWith({}, "<tileoffset x='16'/>"))),
              "#2,0 #3,0")
        << "the offset grows with the object";
    EXPECT_EQ(marksOf(mapWith("<group offsetx='16'><group offsety='32'>" + wall + "</group></group>")), "#3,3");
}

TEST_F(TiledObjects, ATurnedRectangleCoversOnlyTheCellsUnderIt) {
    const QByteArray map =
        mapWith(things("<object type='wall' x='5.7' y='-5.7' width='113' height='16' rotation='45'/>"));
    EXPECT_EQ(marksOf(map), "#0,0 #1,1 #2,2 #3,3 #4,4");
    EXPECT_THAT(warningsOf(read(map)), Contains(HasSubstr("fitted to the cells, first at [2, 2]")));
}

TEST_F(TiledObjects, EachShapeCoversWhatItShows) {
    const auto wall = [](const QByteArray& rest) {
        return mapWith(things("<object type='wall' " + rest + "</object>"));
    };
    EXPECT_THAT(pictureOf(read(wall("width='80' height='80'><ellipse/>"))),
                ElementsAre(".###.", "#####", "#####", "#####", ".###."));
    EXPECT_EQ(marksOf(wall("x='20' y='20' width='48' height='48'><point/>")), "#1,1");
    EXPECT_EQ(marksOf(wall("x='16' y='17' width='48' height='2'>")), "#1,1 #2,1 #3,1");
    EXPECT_THAT(warningsOf(read(wall("x='64' width='48' height='16'>"))), ElementsAre(HasSubstr("beyond the edge")));
    EXPECT_THAT(warningsOf(read(wall("visible='0'>"))), ElementsAre(HasSubstr("hidden objects")));
}

TEST_F(TiledObjects, TheLowerOfTwoIsDrawnOnTopUnlessTheLayerGoesByIndex) {
    QByteArray map = mapWith(things("<object type='box' y='16' width='16' height='16'/>"
                                    "<object type='wall' width='16' height='32'/>"));
    EXPECT_EQ(marksOf(map), "#0,0 +0,1");
    EXPECT_EQ(marksOf(map.replace("name='Things'", "draworder='index'")), "#0,0 #0,1");
}

TEST_F(TiledObjects, ATemplateGivesItsShapeTileAndTurnUnlessTheInstanceHasItsOwn) {
    home.write("line.tx", "<template><object type='wall'><polyline points='0,0 32,0'/></object></template>");
    home.write("line.tj", R"({"type": "template", "object": {"type": "wall", "polygon": [{"x": 0, "y": 0}]}})");
    home.write("arrow.tx", "<template>" + tilesetWith() + "<object gid='1073741827' rotation='90'/></template>");
    for (const QByteArray line : {"line.tx", "line.tj"}) {
        const QByteArray map = mapWith(things("<object template='" + line + "' x='48' y='48'/>"));
        EXPECT_EQ(marksOf(map), "");
        EXPECT_THAT(warningsOf(read(map)), ElementsAre(HasSubstr("lines are left out, on the layers \"Things\"")));
    }
    EXPECT_EQ(marksOf(mapWith(things("<object template='arrow.tx' x='48' y='48'/>"))), "<3,3");
    EXPECT_EQ(marksOf(mapWith(things("<object template='arrow.tx' gid='2' rotation='0' x='48' y='48'/>"))), "#3,2");
}

TEST_F(TiledObjects, JsonHasTheSameShapesAndOffsets) {
    const QByteArray map = R"({"width": 5, "height": 5, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tileoffset": {"x": 0, "y": 32},
                      "tiles": [{"id": 0, "type": "arrowUp"}]}],
        "layers": [{"type": "objectgroup", "objects": [
          {"type": "wall", "x": 0, "y": 0, "width": 80, "height": 80, "ellipse": true},
          {"type": "box", "x": 0, "y": 1, "width": 32, "height": 16, "point": false},
          {"gid": 1, "x": 64, "y": 32, "rotation": 90}]}]})";
    EXPECT_THAT(pictureOf(read(map)), ElementsAre("++##.", "#####", "##>##", "#####", ".###."));
}

TEST_F(TiledObjects, AnotherGamesPropertyCostsAWarningAtMost) {
    const auto object = [](const QByteArray& type, const QByteArray& key, const QByteArray& value, int x) {
        return "<object type='" + type + "' x='" + QByteArray::number(x) + "'><properties><property name='" + key +
               "' value='" + value + "'/></properties></object>";
    };
    QByteArray map = mapWith(things(object("enemy", "facing", "left", 0) + object("start", "seat", "0", 16) +
                                    object("wall", "health", "3", 32)));
    EXPECT_EQ(marksOf(map), "W0,0 11,0 #2,0");
    EXPECT_THAT(warningsOf(read(map)),
                ElementsAre(HasSubstr("\"left\""), HasSubstr("\"seat\""), HasSubstr("\"health\"")));
    map.replace("<tileset", "<properties><property name='gridfire' value='1'/><property name='game' value='arena'/>"
                            "</properties><tileset");
    EXPECT_THAT(errorOf(read(map)), HasSubstr("\"left\" is unknown")) << "in our own map it is a mistake";
}

TEST_F(TiledObjects, AFacingTurnsWithTheTileThatGivesIt) {
    const QByteArray tileset = tilesetWith(
        {}, "<tile id='4' type='walker'><properties><property name='facing' value='n'/></properties></tile>");
    const Level level = must(read(mapWith(things("<object gid='5' x='16' y='16' rotation='90'/>"), tileset))).level;
    EXPECT_EQ(level.objects.at(0).properties, (Properties{{"facing", "e"}}));
}

TEST_F(TiledObjects, TheOfferedLegendKeepsWhatWasSureAndNamesTheUnsureObject) {
    const QByteArray map =
        mapWith(things("<object name='Player'/><object name='Crate' x='16'/><object name='Bollard' x='32'/>"));
    EXPECT_THAT(errorOf(read(map)), HasSubstr("the meaning of \"Bollard\" is unsure"));
    EXPECT_EQ(marksOf(map, proposal), "10,0 +1,0");
    EXPECT_EQ(marksOf(map, "Bollard=wall"), "10,0 +1,0 #2,0");
    EXPECT_EQ(marksOf(map, "Things=ice"), "10,0 +1,0 ~2,0");
}

TEST_F(TiledObjects, TheOfferedLegendAlwaysGivesTheLevelThatAWindowProposes) {
    const std::array<QByteArray, 11> words{"x=1,y", "",     "",      "Player", "Rock",         "rock",
                                           "a=b",   "x, y", "Stuff", "Walls",  "&quot;q&quot;"};
    Random random(3);
    const auto word = [&] { return words[random.below(words.size())]; };
    for (int round = 0; round < 200; ++round) {
        QByteArray layers;
        for (int layer = 0; layer < 3; ++layer) {
            layers +=
                topRow(word(), QByteArray::number(random.below(9)) + ",0,5,0," + QByteArray::number(random.below(9)));
            layers += "<objectgroup name='" + word() + "'>";
            for (int x = 0; x < 80; x += 32) {
                layers += "<object name='" + word() + "' type='" + word() + "' x='" + QByteArray::number(x) + "' y='" +
                          QByteArray::number(16 * (layer + 1)) + "'/>";
            }
            layers += "</objectgroup>";
        }
        if (const QByteArray map = mapWith(layers); !read(map)) {
            const FoundLevel found = findOnlyLevel(home.path("yard"), catalog());
            const Level proposed = must(finishSketch(*found.sketch, proposeMeanings(*found.sketch, {}))).level;
            ASSERT_EQ(bytesOf(must(read(map, proposal)).level), bytesOf(proposed))
                << map.constData() << proposal.toStdString();
        }
    }
}

TEST_F(TiledTiles, ALegendNamesATileOnAnyLayerWhateverItsType) {
    const QByteArray map = mapWith(topRow("Ground", "5,6,5,2,7") + topRow("Walls", "0,0,8,0,0"));
    EXPECT_EQ(marksOf(map, "tile 6=wall,tile 2=ice,tile 8=box,7=pit"), "#1,0 +2,0 ~3,0 o4,0");
    const QByteArray twice = mapWith(topRow("Ground", "5,6,5,5,5") + topRow("Top", "0,0,6,7,0"));
    EXPECT_EQ(marksOf(twice, "tile 6=ice,tile 6 (Top)=wall,tile 7=box"), "~1,0 #2,0 +3,0");
}

TEST_F(TiledTiles, SeveralTilesNeverBecomeOneTerrainWithoutAWord) {
    for (const char* layer : {"Ground", "Walls", "Tile Layer 1"}) {
        const QByteArray map = mapWith(topRow(layer, "5,6,7,5,5"));
        EXPECT_THAT(warningsOf(read(map)), ElementsAre(HasSubstr("\"tile 5\", \"tile 6\", \"tile 7\""))) << layer;
        EXPECT_THAT(warningsOf(read(map, "tile 6=box")), ElementsAre(HasSubstr("\"tile 5\", \"tile 7\""))) << layer;
        EXPECT_THAT(warningsOf(read(map, "5=floor,6=box,7=wall")), IsEmpty()) << layer;
    }
}

TEST_F(TiledTiles, ALoneTileOnTheBottomLayerIsNotTakenForFloorWithoutAWord) {
    EXPECT_THAT(warningsOf(read(mapWith(topRow("Tile Layer 1", "5,5,0,5,5")))), ElementsAre(HasSubstr("\"tile 5\"")));
    EXPECT_THAT(warningsOf(read(mapWith(topRow("Ground", "5,5,0,5,5")))), IsEmpty());
    EXPECT_FALSE(read(mapWith(topRow("Obstacles", "5,5,0,5,5"))));
    EXPECT_EQ(proposal, "Obstacles=wall");
}

TEST_F(TiledTiles, AWordThatTurnsTheSenseOfANameIsHeeded) {
    const QByteArray map = mapWith(topRow("Below Player", "5,5,5,5,5") + topRow("Above Player", "6,0,0,0,0") +
                                   topRow("NoCollision", "0,7,0,0,0") + topRow("PlayerBlocker", "0,0,8,0,0"));
    EXPECT_FALSE(read(map));
    EXPECT_EQ(marksOf(map, proposal), "#2,0");
}

TEST_F(TiledTiles, WhatLiesBetweenCellsIsNamedAndOffsetsAddUp) {
    QByteArray map = mapWith(topRow("Walls", "0,5,0,0,0"), tilesetWith({}, "<tileoffset x='6' y='0'/>"));
    map.replace("name='Walls'", "name='Walls' offsetx='6'");
    EXPECT_EQ(marksOf(map), "#2,0");
    map.replace("offsetx='6'", "offsetx='1'");
    EXPECT_THAT(warningsOf(read(map)), ElementsAre(HasSubstr("drawn between cells")));
    EXPECT_THAT(warningsOf(read(mapWith(things("<object type='wall' x='8' y='0' width='16' height='16'/>")))),
                ElementsAre(HasSubstr("off the grid")));
}

TEST_F(TiledTiles, OfVeryManyTilesEachCanStillBeNamed) {
    QByteArrayList tiles;
    for (int tile = 1; tile <= 400; ++tile) {
        tiles.push_back(QByteArray::number(tile));
    }
    const QByteArray map = "<map width='20' height='20' tilewidth='8' tileheight='8'><layer name='Ground'>"
                           "<data encoding='csv'>" +
                           tiles.join(',') + "</data></layer></map>";
    const Result<LoadedLevel> loaded = read(map, "tile 400=wall");
    EXPECT_EQ(pictureOf(loaded).back(), "...................#");
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("have no type")));
}

TEST_F(TiledTiles, ATileThatIsMarkedAsCollidingIsAWallAmongFloor) {
    const QByteArray map = mapWith(
        topRow("Ground", "5,6,5,5,5"),
        tilesetWith({}, "<tile id='5'><properties><property name='collides' value='true'/></properties></tile>"));
    EXPECT_EQ(marksOf(map), "#1,0");
    EXPECT_THAT(warningsOf(read(map)), Contains(HasSubstr("taken for wall: \"tile 6\"")));
}

TEST_F(TiledTiles, TheImageTellsHowManyTilesThereAre) {
    QImage image(64, 48, QImage::Format_RGB32);
    image.fill(Qt::gray);
    ASSERT_TRUE(image.save(home.path("grown.png")));
    const QByteArray tileset = tilesetWith({}, "<image source='grown.png' width='64' height='32'/>");
    EXPECT_EQ(marksOf(mapWith(topRow("Ground", "2,12,1,1,1"), tileset), "tile 12=box"), "#0,0 +1,0");
    EXPECT_THAT(errorOf(read(mapWith(topRow("Ground", "2,13,1,1,1"), tileset))),
                HasSubstr("no tileset has the tile 13"));
}

TEST_F(TiledTiles, ATileCountsWhereItIsDrawn) {
    const QByteArray layer = topRow("Ground", "2,0,0,0,2");
    const QByteArray moved = mapWith(layer, tilesetWith({}, "<tileoffset x='16' y='32'/>"));
    EXPECT_EQ(marksOf(moved), "#1,2");
    EXPECT_THAT(warningsOf(read(moved)),
                ElementsAre(HasSubstr("beyond the edge of the map is left out, first at [5, 2]")));
    const QByteArray tall = mapWith(layer, tilesetWith().replace("tileheight='16'", "tileheight='32'"));
    EXPECT_EQ(marksOf(tall), "#0,0 #4,0");
    EXPECT_THAT(warningsOf(read(tall)), ElementsAre(HasSubstr("larger than a cell")));
}

} // namespace
} // namespace gridfire::test
