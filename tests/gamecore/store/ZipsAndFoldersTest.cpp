// Zips and folders as people really make them: nothing in one that could be a level goes unmentioned.
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/support/Support.h"
#include "tests/support/Zips.h"

#include <QDir>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Lines = std::vector<std::string>;
using Items = std::vector<ZipItem>;

QByteArray level(const std::string& name) {
    return bytesOf(arenaLevel({"#####", "#1..#", "#####"}, name));
}

QByteArray manifest(const QByteArray& levels) {
    return R"({"format": 1, "name": "Trip", "levels": [)" + levels + "]}";
}

QByteArray zip(const Items& items) {
    return must(buildZip(items));
}

/// The name of each level, or its error.
Lines levelsOf(const Findings& pack) {
    Lines lines;
    for (const FoundLevel& found : pack.levels) {
        lines.push_back(found.content ? found.content->level.name : errorOf(found.content));
    }
    return lines;
}

Lines skippedOf(const Findings& pack) {
    Lines lines;
    for (const SkippedFile& file : pack.skipped) {
        lines.push_back(textOf(file.message()));
    }
    return lines;
}

Findings readCase(const QString& name) {
    return must(readLevels(GRIDFIRE_SOURCE "/tests/cases/zip/" + name, catalog()));
}

enum class Container : std::uint8_t { Zip, Folder };

class ZipsAndFolders : public testing::TestWithParam<Container> {
protected:
    Result<Findings> read(const Items& items) const {
        QDir(home.path("in")).removeRecursively();
        if (GetParam() == Container::Zip) {
            return readLevels(home.write("in.zip", zip(items)), catalog());
        }
        for (const ZipItem& item : items) {
            home.write("in/" + item.name, item.bytes);
        }
        return readLevels(home.path("in"), catalog());
    }

    Home home;
};

TEST_P(ZipsAndFolders, NamesSortNaturally) {
    EXPECT_THAT(levelsOf(must(read({{"level10.json", level("10")},
                                    {"Level2.json", level("2")},
                                    {"world 10/a.json", level("w10")},
                                    {"world 9/a.json", level("w9")},
                                    {"level1.json", level("1")}}))),
                ElementsAre("1", "2", "10", "w9", "w10"));
}

TEST_P(ZipsAndFolders, ANameComesBeforeThoseThatItBegins) {
    EXPECT_THAT(levelsOf(must(read({{"Yard 2.json", level("2")}, {"Yard.json", level("1")}}))), ElementsAre("1", "2"));
}

TEST_P(ZipsAndFolders, AListedLevelIsFoundBesideABackupAndOutsideTheManifestsFolder) {
    const QByteArray order = manifest(R"("levels/b.json", "levels/a.json")");
    for (const char* place : {"pack.json", "meta/pack.json"}) {
        EXPECT_THAT(levelsOf(must(read({{place, order},
                                        {"x/levels/a.json", level("a")},
                                        {"x/levels/b.json", level("b")},
                                        {"x/old/b.json", level("old")}}))),
                    ElementsAre("b", "a", "old"));
    }
}

TEST_P(ZipsAndFolders, AnotherProgramsPackJsonOrABrokenPackBesideASoundOneIsNamedAndCostsNoLevel) {
    const Findings pack = must(read({{"assets/pack.json", R"({"sprites": 3})"}, {"a.json", level("a")}}));
    EXPECT_THAT(levelsOf(pack), ElementsAre("a"));
    EXPECT_THAT(skippedOf(pack), ElementsAre(HasSubstr("assets/pack.json")));
    EXPECT_THAT(
        levelsOf(must(
            read({{"bad/pack.json", "{"}, {"good/pack.json", manifest(R"("a.json")")}, {"good/a.json", level("a")}}))),
        ElementsAre(HasSubstr("bad/pack.json"), "a"));
}

TEST_P(ZipsAndFolders, AGridThatIsNamedLikePaperworkIsStillMentioned) {
    EXPECT_THAT(skippedOf(must(read({{"a.json", level("a")}, {"credits.txt", "#####\n#...#\n#####\n"}}))),
                ElementsAre(HasSubstr("credits.txt")));
}

TEST_P(ZipsAndFolders, APackKeepsItsOrderWhateverTheLetterCaseOrNesting) {
    const QByteArray order = manifest(R"("levels/c.json", "levels/a.json", "levels/b.json")");
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        const auto recased = [&](const QString& name) { return random.chance(1, 2) ? name.toUpper() : name; };
        const QString wrapper = QStringList{"", "Trip/", ".hidden/deep/er/"}[random.below(3)];
        const QString folder = wrapper + recased(QStringList{"levels/", "", "levels/levels/"}[random.below(3)]);
        Items items{{wrapper + recased("pack.json"), order}};
        for (const char* name : {"a", "b", "c"}) {
            items.push_back({folder + recased(QString(name) + ".json"), level(name)});
        }
        random.shuffle(std::span(items));
        for (int nesting = random.below(3); nesting > 0; --nesting) {
            items = {{recased(random.chance(1, 2) ? "sent/trip.gfpack" : "trip.zip"), zip(items)}};
        }
        const Findings pack = must(read(items));
        EXPECT_THAT(levelsOf(pack), ElementsAre("c", "a", "b")) << trial;
        EXPECT_EQ(pack.packs.at(0).manifest.info.name, "Trip") << trial;
        EXPECT_THAT(skippedOf(pack), IsEmpty()) << trial;
    }
}

TEST_P(ZipsAndFolders, OfTwoNamesThatDifferOnlyInCaseAManifestMeansTheExactOne) {
    EXPECT_THAT(levelsOf(must(read(
                    {{"pack.json", manifest(R"("A.json")")}, {"a.json", level("small")}, {"A.json", level("big")}}))),
                ElementsAre("big", "small"));
}

TEST_P(ZipsAndFolders, EveryFileThatCouldBeALevelIsImportedOrNamed) {
    const Findings pack = must(read({{"a.json", level("a")},
                                     {"new.json.txt", level("renamed")},
                                     {"notes.txt", "Try the second one first."},
                                     {"more.7z", QByteArray("7z\0\0", 4)},
                                     {"README.md", "Have fun."},
                                     {"cover.png", "x"},
                                     {"__MACOSX/._a.json", "x"},
                                     {".git/config", "x"}}));
    EXPECT_THAT(levelsOf(pack), ElementsAre("a", "renamed"));
    EXPECT_THAT(skippedOf(pack), ElementsAre(HasSubstr("more.7z: left out"), HasSubstr("notes.txt: left out")));
}

TEST_P(ZipsAndFolders, AGridWithAShortRowIsNeverDroppedInSilence) {
    const Findings pack = must(read({{"a.json", level("a")}, {"grid.txt", "#####\n#...#\n#..#\n#####\n"}}));
    ASSERT_EQ(pack.levels.size() + pack.skipped.size(), 2);
    EXPECT_TRUE((pack.skipped.empty() ? pack.levels.back().source : pack.skipped.back().source).endsWith("grid.txt"));
}

TEST_P(ZipsAndFolders, WithNoLevelTheErrorNamesWhatWasThere) {
    EXPECT_THAT(errorOf(read({{"levels.rar", QByteArray("Rar\0", 4)}})),
                AllOf(HasSubstr("there are no levels"), HasSubstr("levels.rar: it is not a level")));
}

TEST_P(ZipsAndFolders, ADamagedPackInsideFailsAlone) {
    EXPECT_THAT(levelsOf(must(read({{"a.json", level("a")}, {"b.gfpack", zip({{"b.json", level("b")}}).chopped(9)}}))),
                ElementsAre("a", HasSubstr("b.gfpack: it is not a zip archive, or it is damaged")));
}

TEST_P(ZipsAndFolders, NestingHasALimitAndSharesThatOfLevels) {
    Items deep{{"a.json", level("a")}};
    for (int nesting = 0; nesting < 5; ++nesting) {
        deep = {{"in.zip", zip(deep)}};
    }
    EXPECT_THAT(levelsOf(must(read(deep))), ElementsAre(HasSubstr("too many other archives: the limit is 4")));
    const QByteArray many = zip(Items(2600, {"a.json", level("a")}));
    EXPECT_THAT(errorOf(read({{"1.zip", many}, {"2.zip", many}})), HasSubstr("too many levels (5200)"));
}

INSTANTIATE_TEST_SUITE_P(Both, ZipsAndFolders, testing::Values(Container::Zip, Container::Folder),
                         [](const auto& each) { return each.param == Container::Zip ? "Zip" : "Folder"; });

TEST(Zips, ZipsWithinEachOtherShareTheLimitOfSize) {
    const Home home;
    const QByteArray large = zip({{"cover.png", QByteArray(90 * bytesPerMiB, ' ')}, {"a.json", level("a")}});
    EXPECT_THAT(errorOf(readLevels(home.write("in.zip", zip(Items(3, {"a.zip", large}))), catalog())),
                HasSubstr("the limit is 256 MiB unpacked"));
}

TEST(Zips, ABackupOfTheLibraryIsReadFromBelowItsHiddenFolder) {
    EXPECT_THAT(levelsOf(readCase("library-backup.zip")), ElementsAre("Yard"));
}

TEST(Zips, APackBesideALevelIsReadToo) {
    EXPECT_THAT(levelsOf(readCase("pack-beside-level.zip")), ElementsAre("B", "A"));
}

TEST(Zips, TheUnicodePathFieldNamesAnEntry) {
    const Level forest = must(readCase("unicode-path-field.zip").levels.at(0).content).level;
    EXPECT_EQ(forest.name, "Erdő");
    EXPECT_THAT(rowsOf(forest.terrain).front(), testing::MatchesRegex("#+"));
}

TEST(Zips, AnEntryThatIsNotNeededNeedNotBeReadableAndOneThatIsSaysWhy) {
    EXPECT_THAT(levelsOf(readCase("lzma-readme.zip")), ElementsAre("A"));
    const Home home;
    QByteArray bytes = contentOf(GRIDFIRE_SOURCE "/tests/cases/zip/lzma-readme.zip");
    EXPECT_THAT(levelsOf(must(readLevels(home.write("in.zip", bytes.replace("photo.bmp", "more.json")), catalog()))),
                ElementsAre("A", HasSubstr("more.json: it is packed by an unusual method")));
}

TEST(Folders, ALinkBackUpIsNamedAndNotFollowed) {
    const Home home;
    home.write("in/a.json", level("a"));
    ASSERT_TRUE(QFile::link(home.path("in"), home.path("in/again")));
    const Findings pack = must(readLevels(home.path("in"), catalog()));
    EXPECT_THAT(levelsOf(pack), ElementsAre("a"));
    EXPECT_THAT(skippedOf(pack), ElementsAre(HasSubstr("again: left out: it is a link")));
}

TEST(Folders, ImportingAManifestImportsItsFolder) {
    const Home home;
    home.write("in/levels/a.json", level("a"));
    home.write("in/levels/b.json", level("b"));
    const QString path = home.write("in/pack.json", manifest(R"("levels/b.json", "levels/a.json")"));
    EXPECT_THAT(levelsOf(must(readLevels(path, catalog()))), ElementsAre("b", "a"));
}

} // namespace
} // namespace gridfire::test
