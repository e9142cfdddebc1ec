#include "gamecore/store/formats/Formats.h"
#include "tests/gamecore/store/formats/Foreign.h"
#include "tests/support/Zips.h"

#include <QStringEncoder>

namespace gridfire::test {
namespace {

constexpr const char* arena = R"(<?xml version="1.0"?>
<Arena arenaFileVersion="1" rowCount="4" colCount="6">
  <Row> =p+x </Row>
  <Row>      </Row>
  <Row>-ourdl</Row>
  <Row>p___p=</Row>
</Arena>
)";
constexpr const char* desktop = "[Arena]\nName=Moat, dry\nName[de]=Graben\nAuthor=Zoë\nDescription=One\\nTwo\n"
                                "FileName=moat.xml\n[Other]\nName=No\n";
constexpr const char* cloneMap = "% by Andr\xe9\n#########\n#@@@@@@@#\n#@#@#@#@#\n#@@@@@@@#\n#@#@#@#@#\n#@@@@@@@#\n"
                                 "#@#@#@#@#\n#@@@@@@@#\n#########\nbombs=5\nfire = 3 % most\nsp_row=2\ndeath=1\n";

using Granatier = Foreign;
using BomberClone = Foreign;
using ForeignArchives = Foreign;

TEST_F(Granatier, EveryCellIsCarriedOverAndStartsAreNumberedInReadingOrder) {
    const Result<LoadedLevel> loaded = read(arena);
    EXPECT_THAT(pictureOf(loaded), ElementsAre("o#1+?o", "oooooo", "~M^>v<", "2...3#"));
    EXPECT_TRUE(loaded->isForeign);
    EXPECT_EQ(loaded->level.name, "yard");
}

TEST_F(Granatier, EitherFileGivesTheLevelWithItsTexts) {
    const QString texts = home.write("other.desktop", desktop);
    const Level level = must(read(arena, {}, "moat.xml")).level;
    EXPECT_EQ(level.name + '|' + level.author + '|' + level.description, "Moat, dry|Zoë|One\nTwo");
    EXPECT_EQ(must(readLevel(texts, catalog())).level, level);
}

TEST_F(Granatier, Utf16AndWindowsLineEndsReadLikeACleanFile) {
    QStringEncoder encoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
    EXPECT_EQ(pictureOf(read(encoder("\n" + QString(arena).replace("\n", "\r\n")))), pictureOf(read(arena)));
}

TEST_F(Granatier, AFaultIsNamedWithItsPlace) {
    EXPECT_THAT(errorOf(read(QByteArray(arena).replace("\"4\"", "\"four\""))),
                AllOf(HasSubstr("line 2"), HasSubstr("\"rowCount\": expected a whole number")));
    EXPECT_THAT(errorOf(read(QByteArray(arena).chopped(9))), HasSubstr("the file ends too early"));
    EXPECT_THAT(errorOf(read(desktop)), HasSubstr("moat.xml: there is no such file"));
}

TEST_F(Granatier, WhatIsMissingIsWallAndWhatIsTooMuchIsLeftOut) {
    const Result<LoadedLevel> loaded = read("<Arena rowCount='3' colCount='4'><Row>p_+</Row><Row>_Z_px</Row></Arena>");
    EXPECT_THAT(pictureOf(loaded), ElementsAre("1.+#", "...2", "####"));
    EXPECT_THAT(warningsOf(loaded),
                ElementsAre(HasSubstr("shorter rows are wall, as in Granatier: row 0"),
                            HasSubstr("longer rows are left out, as in Granatier: row 1"),
                            HasSubstr("rowCount is 3, but there are 2 rows"), HasSubstr("for floor: \"Z\"")));
    const Result<LoadedLevel> cut = read("<Arena rowCount='1' colCount='2'><Row>p_</Row><Row>_p</Row></Arena>");
    EXPECT_THAT(pictureOf(cut), ElementsAre("1."));
    EXPECT_THAT(warningsOf(cut), ElementsAre(HasSubstr("the further ones are left out")));
}

TEST_F(Granatier, ItsIceCanBeSteeredOnAlsoAfterATripThroughTiled) {
    const Level level = must(read(arena)).level;
    EXPECT_EQ(level.options, (Properties{{"ice", "steerable"}}));
    for (const char* name : {"out.tmx", "out.tmj", "out.json"}) {
        must(saveLevel(home.path(name), level, catalog()));
        EXPECT_EQ(must(readLevel(home.path(name), catalog())).level, level);
    }
}

TEST_F(Granatier, StartsBeyondTheLastSeatAreNamedInAWarning) {
    EXPECT_THAT(warningsOf(read("<Arena><Row>pppppppppp</Row></Arena>")),
                ElementsAre(HasSubstr("left out: 2, from [8, 0]")));
}

TEST_F(Granatier, XmlThatWouldGrowWithoutBoundsIsRefused) {
    EXPECT_THAT(errorOf(read(QByteArray(arena).replace("\"6\"", "\"99999\""))), HasSubstr("the limit is 256×256"));
    EXPECT_THAT(errorOf(read("<!DOCTYPE Arena [<!ENTITY a 'b'>]><Arena><Row>&a;</Row></Arena>")),
                HasSubstr("entities"));
    EXPECT_THAT(errorOf(read("<Arena>" + QByteArray("<a>").repeated(99))), HasSubstr("64 levels of nesting"));
    EXPECT_THAT(errorOf(read("<Arena" + QByteArray(" a=''").repeated(999))), HasSubstr("too many attributes"));
}

TEST_F(Granatier, DamageIsSurvived) {
    expectDamageIsSurvived(arena);
}

TEST_F(BomberClone, StartsGoInTheCornersWithJustEnoughRoom) {
    EXPECT_THAT(pictureOf(read(cloneMap)), ElementsAre("#########", "#1+++++3#", "#.#+#+#.#", "#..+++..#", "#+#+#+#+#",
                                                       "#..+++..#", "#.#+#+#.#", "#4+++++2#", "#########"));
}

Weights dropsOf(const Result<LoadedLevel>& loaded) {
    return propertyOr(must(loaded).level.options, "drops", Weights());
}

TEST_F(BomberClone, ASettingChangesOnlyItsOwnItemAndOthersAreNamed) {
    const Result<LoadedLevel> loaded = read(cloneMap);
    EXPECT_EQ(dropsOf(loaded),
              (Weights{{"bomb", 5}, {"range", 3}, {"skates", 20}, {"curse", 1}, {"detonator", 3}, {"kick", 3}}));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("\"sp_row\"")));
    EXPECT_EQ(dropsOf(read("#####\n# @ #\n#####\n")),
              (Weights{{"bomb", 20}, {"range", 20}, {"skates", 20}, {"curse", 40}, {"detonator", 3}, {"kick", 3}}));
}

TEST_F(BomberClone, OddValuesAndLinesCountAsTheyDoThereAndAreNamed) {
    const Result<LoadedLevel> loaded = read("#####\n# @ #\n #@@@#\n#####\nbombs=many\nfire=7x\nShoes=1\nsp_kick=9\n");
    EXPECT_EQ(must(loaded).level.terrain.height(), 3);
    EXPECT_EQ(dropsOf(loaded),
              (Weights{{"bomb", 0}, {"range", 7}, {"skates", 20}, {"curse", 40}, {"detonator", 3}, {"kick", 3}}));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("line 5: \"bombs=many\" is taken for 0"),
                                                HasSubstr("line 6: \"fire=7x\" is taken for 7"),
                                                HasSubstr("skipped, as in BomberClone: 3, 7, 8")));
}

TEST_F(BomberClone, TheLongestRowGivesTheWidthAndTheRimIsWall) {
    const auto terrainOf = [&](const char* text) { return rowsOf(must(read(text)).level.terrain); };
    for (const char* text : {"#     #\n#  @  @\n# # # #\n#     #\n#@@@@@#\n",
                             "#######\n#  @   \n# # # #\n#     #\n#######", "###\n#  @\n# # # #\n#\n#######\n"}) {
        EXPECT_THAT(terrainOf(text), ElementsAre("#######", "#..+..#", "#.#.#.#", "#.....#", "#######")) << text;
        EXPECT_THAT(warningsOf(read(text)), testing::Contains(HasSubstr("the whole rim is made wall"))) << text;
    }
}

TEST_F(BomberClone, AMazeThatOnlyLooksLikeAMapKeepsItsWayOut) {
    EXPECT_EQ(rowsOf(must(read("#####\n#   #\n#   #\n## ##\n")).level.terrain).back(), "##.##");
}

TEST_F(BomberClone, AGridWithNoOtherSignThanItsBoxesIsSaidToBeTakenForAMap) {
    constexpr const char* rows = "#######\n#  @  #\n# # # #\n#     #\n#######\n";
    EXPECT_THAT(warningsOf(read(rows, {}, "yard.txt")), ElementsAre(HasSubstr("taken for a BomberClone map")));
    EXPECT_THAT(warningsOf(read(rows, {}, "yard.map")), IsEmpty());
}

TEST_F(BomberClone, AnyMapWithPillarsPassesTheGamesChecks) {
    Random random(5);
    for (int round = 0; round < 50; ++round) {
        const Size size{(2 * random.between(3, 10)) + 1, (2 * random.between(3, 10)) + 1};
        QByteArray text;
        for (const Cell cell : cellsOf(size)) {
            const bool isWall = size.hasOnEdge(cell) || (cell.x % 2 == 0 && cell.y % 2 == 0);
            text += isWall ? '#' : (random.chance(round, 49) ? '@' : ' ');
            text += cell.x == size.width - 1 ? "\n" : "";
        }
        const Level level = must(read(text)).level;
        EXPECT_EQ(level.objects.size(), 4);
        EXPECT_THAT(arenaGame().validate(level), IsEmpty()) << text.constData();
    }
}

TEST_F(BomberClone, DamageIsSurvived) {
    expectDamageIsSurvived(cloneMap);
}

TEST_F(ForeignArchives, LevelsOfEveryFormatAreFoundAndNothingElse) {
    const QByteArray grid = "#####\n#.X.#\n#####\n";
    const QByteArray zip =
        must(buildZip({{"all/README", grid},
                       {"all/notes.txt", "A level looks like this:\n" + grid},
                       {"all/scores.csv", "1,1,2\n2,1,1\n1,2,2\n"},
                       {"all/a.txt", grid},
                       {"all/b", cloneMap},
                       {"all/moat.desktop", desktop},
                       {"all/moat.xml", arena},
                       {"all/set.json", R"({"tilewidth": 8, "tilecount": 1, "tiles": [{"id": 0, "type": "wall"}]})"},
                       {"all/z/t.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1"
             source="../set.json"/><layer><data encoding="csv">1</data></layer></map>)"}}));
    const Findings pack = must(readLevels(home.write("all.zip", zip), catalog(), {.legend = {{"X", "box"}}}));
    std::vector<std::string> names;
    names.reserve(pack.levels.size());
    for (const FoundLevel& found : pack.levels) {
        names.push_back(must(found.content).level.name);
    }
    EXPECT_THAT(names, ElementsAre("a", "b", "Moat, dry", "t"));
    EXPECT_THAT(pictureOf(pack.levels.back().content), ElementsAre("#"));
}

TEST_F(ForeignArchives, ALevelIsKnownByItsContentUnderAnyName) {
    const QByteArray level = bytesOf(arenaLevel({"#1.2#"}));
    const QByteArray tiled = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": []})";
    for (const QByteArray& bytes :
         {level, level.chopped(9), tiled, tiled.chopped(2), QByteArray(arena), QByteArray(cloneMap),
          QByteArray("<map width='1' height='1' tilewidth='8'><layer>"), QByteArray(R"(["####", "#..#", "####"])"),
          QByteArray("#####\n#.X#\n#...#\n#####\n"), QByteArray("1 3 5\n#####\n#.X.#\n#####\n")}) {
        for (const char* name : {"new.json.txt", "yard", "readme-level.json", "credits-room.txt"}) {
            EXPECT_EQ(likenessOf({name, bytes}, catalog()), Likeness::Level) << name << bytes.constData();
        }
    }
    for (const char* other :
         {R"({"name": "tool", "version": "1.0"})", R"({"format": 1, "levels": ["a.json", "b.json"]})",
          R"({"tilewidth": 8, "tilecount": 1})", R"({"type": "template", "object": {}})"}) {
        EXPECT_EQ(likenessOf({"other.json", other}, catalog()), Likeness::None) << other;
    }
    EXPECT_EQ(likenessOf({"scores.csv", "1,1,2\n2,1,1\n1,2,2\n"}, catalog()), Likeness::Maybe);
}

TEST_F(ForeignArchives, Utf16WithoutAMarkIsRefusedAsSuchWhereverItIs) {
    const auto namesTheCause = HasSubstr("this is not UTF-8 text; save the file as UTF-8");
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const auto unmarked = [&](const QByteArray& text) -> QByteArray {
            return QStringEncoder(encoding)(QString(text));
        };
        for (const QByteArray& text :
             {bytesOf(arenaLevel({"#1.2#"})), QByteArray(arena), QByteArray("###\n#.#\n###\n")}) {
            EXPECT_THAT(errorOf(read(unmarked(text))), namesTheCause);
            EXPECT_THAT(errorOf(read(unmarked(text), {}, "yard.json")), namesTheCause);
            home.write("folder/yard", unmarked(text));
            EXPECT_THAT(errorOf(readLevels(home.path("folder"), catalog())), namesTheCause);
        }
        home.write("pit.desktop", unmarked("[Arena]\nName=The Pit\n"));
        EXPECT_THAT(errorOf(read(arena, {}, "pit.xml")), AllOf(HasSubstr("pit.desktop: "), namesTheCause));
        home.write("set.tsx", unmarked("<tileset/>"));
        EXPECT_THAT(
            errorOf(read("<map width='1' height='1' tilewidth='8' tileheight='8'><tileset source='set.tsx'/></map>")),
            namesTheCause);
    }
}

TEST_F(ForeignArchives, TheLibraryDoesNotTakeAForeignFileForItsOwn) {
    home.write("levels/copied.json", R"(["####", "#..#", "####"])");
    Library library(catalog(), home.path("."));
    library.refresh();
    EXPECT_THAT(textOf(library.entries().front().damage.value()), HasSubstr("import it"));
}

} // namespace
} // namespace gridfire::test
