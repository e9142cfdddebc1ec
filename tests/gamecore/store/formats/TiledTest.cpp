#include "tests/gamecore/store/formats/Foreign.h"

#include <QDir>
#include <QtEndian>

namespace gridfire::test {
namespace {

constexpr const char* tileset = R"(<tileset firstgid="1" tilecount="9"><tile id="1" type="Wall"/>
    <tile id="2" class="crate"/><tile id="3" type="arrowRight"/><tile id="4" type="start"/><tile id="5" type="lava"/>
    </tileset>)";

/// Three by two cells of 16 pixels.
QByteArray tiledMapOf(const QByteArray& layers, const QByteArray& tiles = tileset, const QByteArray& more = {}) {
    return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" )" + more + '>' +
           tiles + layers + "</map>";
}

QByteArray layerOf(const QByteArray& name, const QByteArray& data, const QByteArray& how = R"(encoding="csv")") {
    return "<layer name='" + name + "'><data " + how + '>' + data + "</data></layer>";
}

QByteArray packed(const std::vector<quint32>& gids) {
    QByteArray bytes(std::ssize(gids) * 4, '\0');
    qToLittleEndian<quint32>(gids.data(), std::ssize(gids), bytes.data());
    return bytes;
}

class Tiled : public Foreign {
protected:
    QByteArray exported(const Level& level, const QString& name = "out.tmx") const {
        must(saveLevel(home.path(name), level, catalog()));
        return contentOf(home.path(name));
    }
};

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    const QByteArray bytes = packed({2, 1, 3, 0x80000002, 5, 4});
    for (const QByteArray& layer : {
             layerOf("a", "\n2,1,3,\n2147483650,5,4\n"),
             layerOf(
                 "a",
                 "<tile gid='2'/><tile gid='1'/><tile gid='3'/><tile gid='2147483650'/><tile gid='5'/><tile gid='4'/>",
                 ""),
             layerOf("a", "\n " + bytes.toBase64() + '\n', "encoding='base64'"),
             layerOf("a", qCompress(bytes).mid(4).toBase64(), "encoding='base64' compression='zlib'"),
             layerOf("a",
                     "H4sIAAAAAAACA2NiYGBgBGJmIGZiYGhgBdIsQAwAeI65exgAAAA=", "encoding='base64' compression='gzip'"),
         }) {
        EXPECT_THAT(pictureOf(read(tiledMapOf(layer))), ElementsAre("#.+", "#1>")) << layer.constData();
    }
}

TEST_F(Tiled, JsonReadsLikeXmlWithChunksGroupsAndATilesetBeside) {
    home.write("set.tsx", tileset);
    EXPECT_THAT(pictureOf(read(R"({"infinite": true, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "set.tsx"}], "layers": [{"type": "group", "layers": [
          {"type": "tilelayer", "chunks": [{"x": -2, "y": -9, "width": 2, "height": 2, "data": [0, 0, 2, 1.0]},
                                           {"x": 0, "y": -8, "width": 2, "height": 1, "data": [3, 0]}]},
          {"type": "objectgroup", "objects": [{"class": "hunter", "x": -8, "y": -120, "point": true}]}]}]})")),
                ElementsAre("#H+"));
}

TEST_F(Tiled, ATurnedArrowPointsTheNewWay) {
    EXPECT_THAT(pictureOf(read(tiledMapOf(layerOf("a", "4,2147483652,1073741828,2684354564,1610612740,268435460")))),
                ElementsAre("><>", "v^>"));
}

TEST_F(Tiled, WithoutATypeTheLayersNameTellsAndTheBottomLayerIsFloor) {
    const QByteArray map = tiledMapOf(layerOf("Tile Layer 1", "1,1,1,1,1,0") + layerOf("Walls", "1,0,0,0,0,0") +
                                      "<group name='Soft blocks'>" + layerOf("left", "0,1,0,0,0,0") + "</group>" +
                                      layerOf("Monster spawn", "0,0,1,0,0,0") + layerOf("Stuff", "0,0,0,1,0,0") +
                                      "<objectgroup name='PlayerSpawns'><object x='17' y='20'/></objectgroup>");
    EXPECT_THAT(errorOf(read(map)), HasSubstr("\"Stuff\" is unsure"));
    EXPECT_EQ(proposal, "Stuff=wall");
    EXPECT_THAT(pictureOf(read(map, "stuff=ice")), ElementsAre("#+W", "~1 "));
}

TEST_F(Tiled, TileObjectsStandOnTheirBottomLeftAndRectanglesOfTerrainCoverCells) {
    home.write("start.tx", "<template>" + QByteArray(tileset) + "<object gid='5' width='16' height='16'/></template>");
    EXPECT_THAT(pictureOf(read(tiledMapOf(R"(<objectgroup><object gid="5" x="0" y="16" width="16" height="16"/>
        <object template="start.tx" x="0" y="16" rotation="90"/>
        <object type="wall" x="17" y="0" width="30" height="16"/></objectgroup>
        <objectgroup offsetx="32"><object type="walker" x="0" y="16" width="16" height="16"/></objectgroup>)"))),
                ElementsAre("1##", "2.W"));
}

TEST_F(Tiled, WhatCannotBeCarriedOverIsNamed) {
    const QByteArray map = tiledMapOf(R"(<properties><property name="music" value="a.ogg"/></properties>
        <imagelayer name="Sky"/>)" + layerOf("Ground", "6,0,0,0,0,0") +
                                      R"(<objectgroup name="Signs">
        <object><text>Hello</text></object><object type="start"><properties><property name="hat" value="red"/>
        </properties></object></objectgroup>)");
    EXPECT_THAT(warningsOf(read(map)),
                testing::UnorderedElementsAre(HasSubstr("\"music\""), HasSubstr("\"Sky\""), HasSubstr("\"Signs\""),
                                              HasSubstr("\"hat\""), HasSubstr("\"lava\"")));
}

TEST_F(Tiled, AMissingTilesetIsAnErrorUnlessLayerNamesTellAll) {
    const QByteArray gone = "<tileset firstgid='1' source='gone.tsx'/>";
    EXPECT_THAT(errorOf(read(tiledMapOf(layerOf("a", "1,2,1,1,1,1"), gone))),
                HasSubstr("gone.tsx: there is no such file"));
    EXPECT_THAT(warningsOf(read(tiledMapOf(layerOf("Walls", "1,0,1,1,1,1"), gone))),
                ElementsAre(HasSubstr("gone.tsx")));
}

TEST_F(Tiled, AFaultOrALimitIsNamed) {
    const QByteArray zlib = "encoding='base64' compression='zlib'";
    const QByteArray far =
        "<chunk x='0' y='0' width='1' height='1'>1</chunk><chunk x='999' y='0' width='1' height='1'>1</chunk>";
    for (const auto& [map, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {tiledMapOf(layerOf("a", "1,1")), "has 2 tiles, but its size asks for 6"},
             {tiledMapOf(layerOf("a", "1,1,x,1,1,1")), "tile 3 of the layer is \"x\""},
             {tiledMapOf(layerOf("a", "1,1,77,1,1,1")), "no tileset has the tile 77"},
             {tiledMapOf(layerOf("a", "!", zlib)), "not valid base64"},
             {tiledMapOf(layerOf("a", "AAAA", zlib)), "compressed data is damaged"},
             {tiledMapOf(layerOf("a", "AAAA", "encoding='base64' compression='zstd'")), "\"zstd\" cannot be read"},
             {tiledMapOf(layerOf("a", qCompress(QByteArray(1'000'000, '\0')).mid(4).toBase64(), zlib)),
              "more than the 6 tiles"},
             {tiledMapOf(layerOf("a", far), tileset, "infinite='1'"), "1000 columns"},
             {tiledMapOf(layerOf("a", "<chunk x='0' y='0' width='99999' height='99999'/>")), "the map is too large"},
             {tiledMapOf({}).replace("orthogonal", "isometric"), "only orthogonal maps"},
             {tiledMapOf("<properties><property name='gridfire' value='2'/></properties>"),
              "a newer Gridfire is needed"},
             {tileset, "it is a Tiled tileset"}}) {
        EXPECT_THAT(errorOf(read(map)), HasSubstr(cause));
    }
}

TEST_F(Tiled, AnyLevelComesBackUnchanged) {
    const std::array<std::string, 6> texts{"",    " a <b>&\"c\" ",           "one\n\ttwo\n",
                                           " \n", "\x1b[0m\r\n\xef\xbf\xbf", "地図 %1"};
    Random random(11);
    for (int round = 0; round < 60; ++round) {
        Level level = round % 10 == 0 ? blankLevel(*catalog().games().back(), "Toy", {5, 4}) : randomArenaLevel(random);
        level.name += texts[random.below(6)];
        level.author = texts[random.below(6)];
        level.description = texts[random.below(6)];
        if (!level.objects.empty() && random.chance(1, 2)) {
            level.theme = "later";
            level.unknown = {{"music", R"({"a": [1, "\n"]})"}};
            level.unknownOptions = {{"wind", "1.5"}};
            level.options["drops"] = Weights{{"kick", 2}, {"wings", 1}};
            level.monsters.push_back({.kind = "hunter", .count = 2, .unknown = {{"mood", "null"}}});
            // Unfinished: a second of the same, off the grid.
            level.objects.push_back(level.objects.front());
            level.objects.back().at = {-3, 300};
            level.objects.back().unknown = {{"hat", "true"}};
        }
        for (const char* name : {"out.tmx", "OUT.TMJ"}) {
            const Result<LoadedLevel> loaded = read(exported(level, name));
            EXPECT_EQ(bytesOf(must(loaded).level), bytesOf(level));
            EXPECT_THAT(warningsOf(loaded), IsEmpty());
        }
    }
}

TEST_F(Tiled, AMissionComesBackWithItsWiresSpeciesSetsAndProof) {
    const Level mission =
        must(readLevelJson(contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1-mission.json"), catalog())).level;
    for (const Value& seed : {Value(7), Value("7"), Value("18446744073709551615")}) {
        for (const char* text : {"Mind the gap", "", " ", "two\nlines \x1b[0m", "\"quoted\""}) {
            Level level = mission;
            level.options["seed"] = seed;
            std::ranges::find(level.objects, "sign", &LevelObject::kind)->properties["text"] = text;
            for (const char* name : {"out.tmx", "out.tmj"}) {
                const Result<LoadedLevel> loaded = read(exported(level, name));
                EXPECT_EQ(bytesOf(must(loaded).level), bytesOf(level));
                EXPECT_THAT(warningsOf(loaded), IsEmpty());
            }
        }
    }
}

TEST_F(Tiled, ASpeciesComesBackWhateverElseItsIdCouldMean) {
    Level level = arenaLevel({"1........."});
    for (const char* id : {"ice", "Start 2", "big-slime", "big slime", "ignore", "kick", "o", "kind ice", "Kürbis"}) {
        level.species.push_back({id, {{"base", "walker"}}});
        level.objects.push_back({id, {static_cast<int>(level.species.size()), 0}});
    }
    EXPECT_EQ(bytesOf(must(read(exported(level, "out.tmx"))).level), bytesOf(level));
}

TEST_F(Tiled, AStrangersBlockIsOnlyProposedAsABoxButInAMissionItIsABlock) {
    const auto mapWith = [](const QByteArray& properties) {
        return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="10" tileheight="10"><properties>)" +
               properties +
               R"(</properties><objectgroup name="Things"><object id="1" type="start" x="0" y="0" width="10" height="10"/>
               <object id="2" type="block" x="10" y="0" width="10" height="10"/></objectgroup></map>)";
    };
    EXPECT_THAT(errorOf(read(mapWith(""))), HasSubstr("unsure"));
    EXPECT_EQ(proposal, "block=box");
    EXPECT_THAT(pictureOf(read(mapWith(R"(<property name="goal" value="exit"/>)"))), ElementsAre("1B."));
}

TEST_F(Tiled, ACopiedOrStampedStartTakesAFreeSeat) {
    QByteArray map = exported(arenaLevel({"######", "#1...#", "######"}));
    const qsizetype gid = map.indexOf("gid=", map.indexOf("<object "));
    const QByteArray first = map.mid(gid + 5, map.indexOf('"', gid + 5) - gid - 5);
    const QByteArray third = QByteArray::number(first.toInt() + 2);
    map.replace("<object ", "<object id='2' gid='" + first + "' x='96' y='96'/><object id='3' gid='" + third +
                                "' x='150' y='90'/><object ");
    map.replace("2,1,1,1,1,2", "2,1,1,1," + first + ",2");
    EXPECT_THAT(pictureOf(read(map)), ElementsAre("######", "#1432#", "######"));
}

TEST_F(Tiled, OnAFullDiskAnExportKeepsTheOldMapAndLeavesNothing) {
    const QString path = home.write("old.tmx", "old");
    const Level level = blankLevel(arenaGame(), "Large", {200, 200});
    for (const int room : {100, 50'000}) {
        const FullDisk full(room);
        EXPECT_THAT(errorOf(saveLevel(path, level, catalog())), HasSubstr("old.tmx: it cannot be saved"));
        EXPECT_EQ(contentOf(path), "old");
        EXPECT_THAT(QDir(home.path(".")).entryList(QDir::Files), ElementsAre("old.tmx"));
    }
}

TEST_F(Tiled, DamageIsSurvived) {
    const Level level = arenaLevel({"#####", "#1.W#", "#####"});
    expectDamageIsSurvived(exported(level));
    expectDamageIsSurvived(exported(level, "out.tmj"));
    expectDamageIsSurvived(
        tiledMapOf(layerOf("a", "<chunk x='-2' y='7' width='2' height='1'>2,5</chunk>"), tileset, "infinite='1'"));
}

} // namespace
} // namespace gridfire::test
