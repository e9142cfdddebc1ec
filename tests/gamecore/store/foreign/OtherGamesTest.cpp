#include "gamecore/store/zip/ZipWriter.h"
#include "tests/gamecore/store/foreign/Foreign.h"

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
constexpr const char* map = "% by Andr\xe9\n#########\n#@@@@@@@#\n#@#@#@#@#\n#@@@@@@@#\n#@#@#@#@#\n#@@@@@@@#\n"
                            "#@#@#@#@#\n#@@@@@@@#\n#########\nbombs=5\n fire = 3 % most\nsp_row=2\ndeath=1\n";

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
    EXPECT_THAT(errorOf(read(QByteArray(arena).replace("-our", "-ou"))),
                AllOf(HasSubstr("line 5"), HasSubstr("row 2 has 5 cells, but colCount is 6")));
    EXPECT_THAT(errorOf(read(QByteArray(arena).replace("\"4\"", "\"5\""))),
                HasSubstr("rowCount is 5, but there are 4"));
    EXPECT_THAT(errorOf(read(QByteArray(arena).replace("-our", "-oZr"))),
                HasSubstr("\"Z\" is unsure (first at cell [2, 2]"));
    EXPECT_THAT(errorOf(read(QByteArray(arena).chopped(9))), HasSubstr("the file ends too early"));
    EXPECT_THAT(errorOf(read(desktop)), HasSubstr("moat.xml: there is no such file"));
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
    EXPECT_THAT(pictureOf(read(map)), ElementsAre("#########", "#1+++++3#", "#.#+#+#.#", "#..+++..#", "#+#+#+#+#",
                                                  "#..+++..#", "#.#+#+#.#", "#4+++++2#", "#########"));
}

TEST_F(BomberClone, SettingsWeightTheDropsAndOthersAreNamed) {
    const Result<LoadedLevel> loaded = read(map);
    EXPECT_EQ(propertyOr(must(loaded).level.options, "drops", Weights()),
              (Weights{{"bomb", 5}, {"range", 3}, {"curse", 1}}));
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("\"sp_row\"")));
    EXPECT_THAT(errorOf(read(QByteArray(map).replace("=5", "=many"))),
                HasSubstr("line 11, \"bombs\": expected a whole"));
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
    expectDamageIsSurvived(map);
}

TEST_F(ForeignArchives, LevelsOfEveryFormatAreFoundAndNothingElse) {
    const QByteArray grid = "#####\n#.X.#\n#####\n";
    const QByteArray zip =
        must(buildZip({{"all/README", grid},
                       {"all/notes.txt", "A level looks like this:\n" + grid},
                       {"all/scores.csv", "1,1,2\n2,1,1\n1,2,2\n"},
                       {"all/a.txt", grid},
                       {"all/b", map},
                       {"all/moat.desktop", desktop},
                       {"all/moat.xml", arena},
                       {"all/set.json", R"({"tilewidth": 8, "tilecount": 1, "tiles": [{"id": 0, "type": "wall"}]})"},
                       {"all/z/t.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1"
             source="../set.json"/><layer><data encoding="csv">1</data></layer></map>)"}}));
    const Pack pack = must(readLevels(home.write("all.zip", zip), catalog(), {}, {{"X", "box"}}));
    std::vector<std::string> names;
    names.reserve(pack.levels.size());
    for (const FoundLevel& found : pack.levels) {
        names.push_back(must(found.content).level.name);
    }
    EXPECT_THAT(names, ElementsAre("a", "b", "Moat, dry", "t"));
    EXPECT_THAT(pictureOf(pack.levels.back().content), ElementsAre("#"));
}

TEST_F(ForeignArchives, TheLibraryDoesNotTakeAForeignFileForItsOwn) {
    home.write("copied.json", R"(["####", "#..#", "####"])");
    Library library(catalog(), home.path("."));
    library.refresh();
    EXPECT_THAT(textOf(library.entries().front().damage.value()), HasSubstr("import it"));
}

} // namespace
} // namespace gridfire::test
