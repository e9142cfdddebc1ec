#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/ComposedPack.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/support/Computer.h"
#include "tests/support/TanksLevels.h"
#include "tests/support/Zips.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class PackLibraries : public testing::Test {
protected:
    QString make(const std::string& name, const std::vector<Level>& levels) {
        return must(createPack(mine.library, {name, "Ada"}, levels));
    }

    static Level painted(const std::string& name, int shade) {
        Level level = levelVersion(name, "painted");
        level.theme = "own";
        level.packTheme = wallTheme("own", shade);
        return level;
    }

    Home home;
    Computer mine{userDataFolder()};
    Computer other{home.path("other")};
};

TEST_F(PackLibraries, EveryBuiltInLevelIsInItsGamesBuiltInPack) {
    mine.library.refresh();
    ASSERT_EQ(mine.library.packs().size(), 7);
    for (const PackEntry& pack : mine.library.packs()) {
        EXPECT_TRUE(pack.isBuiltIn && !pack.damage && pack.warnings.empty()) << pack.info.name;
        EXPECT_EQ(std::ssize(pack.levels), QDir(pack.path).entryList(QDir::Files).size() - 1);
    }
    EXPECT_EQ(mine.pathOf("Arena Classics/Pillar Garden"), mine.pathOf("Pillar Garden"));
    EXPECT_THAT(errorOf(deletePack(mine.library, ":/levels/arena")), HasSubstr("a built-in pack cannot be changed"));
    EXPECT_FALSE(other.import(mine.send("Arena Classics")).writes());
}

TEST_F(PackLibraries, APackIsAFolderAndItsExportIsThatFolderZipped) {
    const QString path = make("My Trip", {levelVersion("A", "1"), painted("B", 1)});
    EXPECT_EQ(path, userDataFolder() + "/packs/my-trip");
    const Findings zipped = must(readLevels(mine.send("My Trip"), catalog()));
    const Findings folder = must(readLevels(path, catalog()));
    EXPECT_EQ(zipped.packs.at(0).manifest, folder.packs.at(0).manifest);
    EXPECT_THAT(zipped.packs.at(0).manifest.levels, ElementsAre("levels/a.json", "levels/b.json"));
    EXPECT_EQ(must(zipped.levels.at(1).content).level, painted("B", 1));
    EXPECT_THAT(must(zipped.levels.at(1).content).warnings, IsEmpty());
    EXPECT_EQ(must(readLevel(path + "/levels/b.json", catalog())).level, painted("B", 1));
}

TEST_F(PackLibraries, APackThatIsCopiedInAppearsZippedOrNotAndABadOneHidesNothing) {
    must(savePack(home.write("data/gridfire/packs/z.gfpack", ""), PackInfo{"Zipped"},
                  {levelVersion("B", "1"), painted("A", 1)}, catalog()));
    home.write("data/gridfire/packs/deep/inner/PACK.JSON",
               R"({"format": 1, "name": "Deep", "levels": ["Levels/2.json", "gone.json"]})");
    home.write("data/gridfire/packs/deep/inner/levels/1.json", bytesOf(levelVersion("Dropped in", "1")));
    home.write("data/gridfire/packs/deep/inner/levels/2.json", bytesOf(levelVersion("Listed", "1")));
    home.write("data/gridfire/packs/bare/10.json", bytesOf(levelVersion("X", "10")));
    home.write("data/gridfire/packs/bare/2.json", bytesOf(levelVersion("X", "2")));
    home.write("data/gridfire/packs/bad/pack.json", R"({"format": 1, "revision": 0})");
    home.write("data/gridfire/packs/cut.zip", "PK\3\4");
    EXPECT_THAT(mine.packs(), ElementsAre("bad", "bare", "cut.zip", "Deep", "Zipped"));
    EXPECT_THAT(mine.levelsOf("Deep"), ElementsAre("Listed: 1", "Dropped in: 1"));
    EXPECT_THAT(textOf(mine.pack("Deep").warnings.at(0)), HasSubstr("gone.json"));
    EXPECT_THAT(mine.levelsOf("bare"), ElementsAre("X: 2", "X (2): 10"));
    EXPECT_EQ(must(findLevel("Zipped/A", mine.library)).loaded.level, painted("A", 1));
    EXPECT_THAT(errorOf(findPackCalled("bad", mine.library)),
                AllOf(HasSubstr("bad: pack.json"), HasSubstr("revision")));

    mine.rename("Zipped/A", "Ay");
    must(addToPack(mine.library, mine.pack("Deep").path, levelVersion("New", "1")));
    EXPECT_THAT(mine.levelsOf("Zipped"), ElementsAre("B: 1", "Ay: painted"));
    EXPECT_THAT(mine.levelsOf("Deep"), ElementsAre("Listed: 1", "Dropped in: 1", "New: 1"));
}

TEST_F(PackLibraries, NamesNeedBeUniqueOnlyWithinAPackWhichMayMixGames) {
    Level maze = tanksLevel({"1...B"});
    maze.name = "Pillar Garden";
    make("One", {levelVersion("Yard", "1"), maze});
    const QString two = make("Two", {levelVersion("Yard", "2")});
    must(storeLevel(mine.library, levelVersion("Yard", "loose")));
    EXPECT_THAT(mine.levelsOf("One"), ElementsAre("Yard: 1", "Pillar Garden: "));
    EXPECT_EQ(errorOf(addToPack(mine.library, two, levelVersion("Yard", "3"))),
              "the pack already has a level named \"Yard\"");
    must(duplicateLevel(mine.library, mine.pathOf("One/Yard")));
    EXPECT_THAT(mine.levelsOf("One"), ElementsAre("Yard: 1", "Yard (2): 1", "Pillar Garden: "));
}

TEST_F(PackLibraries, ABareNameMeansTheLooseLevelOrElseTheOnlyOneAndSeveralAreListed) {
    make("A/B", {levelVersion("Yard", "1"), levelVersion("Up/Down", "only")});
    make("Two", {levelVersion("Yard", "2")});
    const auto contentCalled = [&](const char* name) {
        return must(findLevel(name, mine.library)).loaded.level.description;
    };
    EXPECT_EQ(contentCalled("Up/Down"), "only");
    EXPECT_EQ(contentCalled("A/B/Up/Down"), "only");
    EXPECT_EQ(errorOf(findLevel("Yard", mine.library)), R"("Yard" could mean any of these: "A/B/Yard", "Two/Yard")");
    must(storeLevel(mine.library, levelVersion("Yard", "loose")));
    EXPECT_EQ(contentCalled("Yard"), "loose");
    EXPECT_EQ(contentCalled("Two/Yard"), "2");
}

TEST_F(PackLibraries, TwoPacksOfOneNameAreToldApartByTheirIds) {
    must(createPack(mine.library, {.name = "Trip", .id = "one"}, {levelVersion("A", "1")}));
    must(createPack(mine.library, {.name = "Trip", .id = "two"}, {levelVersion("A", "2")}));
    EXPECT_EQ(errorOf(findPackCalled("Trip", mine.library)), R"("Trip" could mean any of these: "one", "two")");
    EXPECT_THAT(mine.levelsOf("two"), ElementsAre("A: 2"));
}

TEST_F(PackLibraries, NoPathOrNameInAPackLeadsOutOfItsFolder) {
    const QStringList paths{"../../up.json", "levels/CON.json", "levels/a:b.json", "levels/.hidden.json",
                            "LEVELS/A.json", "levels/a.json",   "pack/x.json"};
    std::vector<ZipItem> items;
    for (const QString& path : paths) {
        items.push_back({path, bytesOf(levelVersion(path.toStdString(), "1"))});
    }
    items.push_back(
        {"pack.json", R"({"format": 1, "name": "../..", "levels": [")" + paths.join(R"(", ")").toUtf8() + "\"]}"});
    mine.import(home.write("in.zip", must(buildZip(items))));
    const PackEntry pack = mine.pack("../..");
    EXPECT_EQ(pack.path, userDataFolder() + "/packs/untitled");
    ASSERT_EQ(pack.levels.size(), paths.size());
    for (const LibraryEntry& level : pack.levels) {
        EXPECT_EQ(QFileInfo(level.path).path(), pack.path + "/levels");
        EXPECT_TRUE(isPortableName(QFileInfo(level.path).fileName()));
    }
}

TEST_F(PackLibraries, AZipWithoutAManifestIsLooseLevelsOrAPackIfTheUserSaysSo) {
    const QString zip = home.write("in.zip", must(buildZip({{"10.json", bytesOf(levelVersion("A", "10"))},
                                                            {"2.json", bytesOf(levelVersion("B", "2"))}})));
    mine.import(zip);
    EXPECT_THAT(mine.looseLevels(), ElementsAre("A: 10", "B: 2"));
    Delivery delivery(catalog());
    delivery.read(zip);
    delivery.gatherLooseLevels({"Gathered"});
    must(importDelivery(other.library, delivery));
    EXPECT_THAT(other.levelsOf("Gathered"), ElementsAre("B: 2", "A: 10"));
    EXPECT_THAT(other.looseLevels(), IsEmpty());
}

TEST_F(PackLibraries, AZipMayHoldSeveralPacksAndLooseLevels) {
    make("One", {levelVersion("A", "1")});
    mine.import(mine.send("One"));
    other.import(home.write("in.zip", must(buildZip({{"one.gfpack", contentOf(mine.send("One"))},
                                                     {"two/pack.json", R"({"format": 1})"},
                                                     {"two/levels/a.json", bytesOf(levelVersion("A", "2"))},
                                                     {"a.json", bytesOf(levelVersion("A", "loose"))}}))));
    EXPECT_THAT(other.levelsOf("One"), ElementsAre("A: 1"));
    EXPECT_THAT(other.levelsOf("two"), ElementsAre("A: 2"));
    EXPECT_THAT(other.looseLevels(), ElementsAre("A: loose"));
}

TEST_F(PackLibraries, TheWholeLibraryComesBackTheSameInAnEmptyOne) {
    make("Trip", {painted("B", 1), levelVersion("A", "1")});
    make("Under way", {});
    must(createPack(other.library, {.name = "Theirs", .play = PlayStyle::Campaign}, {levelVersion("A", "1")}));
    mine.import(other.send("Theirs"));
    mine.edit("Theirs/A", "mine");
    must(storeLevel(mine.library, levelVersion("pack", "loose")));
    must(storeLevel(mine.library, levelVersion("A", "loose")));
    must(exportLibrary(mine.library, home.path("all.zip")));

    Computer restored(home.path("restored"));
    restored.import(home.path("all.zip"));
    EXPECT_FALSE(restored.import(home.path("all.zip")).writes());
    EXPECT_EQ(restored.looseLevels(), mine.looseLevels());
    ASSERT_EQ(restored.packs(), mine.packs());
    for (const std::string& name : mine.packs()) {
        EXPECT_EQ(restored.pack(toQString(name)).info, mine.pack(toQString(name)).info);
        EXPECT_EQ(restored.levelsOf(toQString(name)), mine.levelsOf(toQString(name)));
    }
    EXPECT_EQ(must(findLevel("Trip/B", restored.library)).loaded.level, painted("B", 1));
    EXPECT_TRUE(hasUnpublishedChanges(restored.pack("Theirs")));
}

TEST_F(PackLibraries, ALibraryMayHoldMoreLevelsThanAPack) {
    std::vector<ZipItem> items(maxPackLevels + 1, {"levels/a.json", R"({"format": 1})"});
    items.insert(items.begin(), {libraryMarkName, libraryMark()});
    EXPECT_EQ(must(readLevels(home.write("all.zip", must(buildZip(items))), catalog())).levels.size(),
              maxPackLevels + 1);
    items.push_back({"pack.json", R"({"format": 1})"});
    EXPECT_THAT(errorOf(readLevels(home.write("all.zip", must(buildZip(items))), catalog())),
                HasSubstr("too many levels"));
}

TEST_F(PackLibraries, ALevelTakesItsThemeIntoAnotherPackWithoutTouchingThatPacksOwn) {
    const QString path = make("Trip", {painted("A", 1)});
    must(addToPack(mine.library, path, painted("B", 2)));
    EXPECT_EQ(must(findLevel("Trip/A", mine.library)).loaded.level.packTheme, wallTheme("own", 1));
    EXPECT_EQ(must(findLevel("Trip/B", mine.library)).loaded.level.packTheme->files, wallTheme("own", 2)->files);
}

TEST_F(PackLibraries, ChangingOrDeletingAThemeLeavesTheDesignersOtherFilesInItsFolder) {
    const QString path = make("Trip", {painted("A", 1)});
    home.write("data/gridfire/packs/trip/themes/own/draft.png", "a draft");
    must(saveTheme(mine.library, path, wallTheme("own", 2)));
    must(deleteTheme(mine.library, path, "own"));
    EXPECT_THAT(QDir(path + "/themes/own").entryList(QDir::Files), ElementsAre("draft.png"));
}

TEST_F(PackLibraries, AThemeThatCannotBeReadIsNeverWrittenOver) {
    const QString path = make("Trip", {painted("A", 1)});
    const QString file = home.write("data/gridfire/packs/trip/themes/own/theme.json", "{ a slip");
    must(storeLevel(mine.library, painted("Ay", 1), mine.pathOf("Trip/A")));
    EXPECT_THAT(errorOf(saveTheme(mine.library, path, wallTheme("own", 2))), HasSubstr("own/theme.json: line 1"));
    EXPECT_EQ(contentOf(file), "{ a slip");
}

TEST_F(PackLibraries, KeysThatALaterGridfireAddsToAManifestAreKept) {
    other.import(
        home.write("in.zip", must(buildZip({{"pack.json", R"({"format": 1, "name": "Trip", "worlds": [1, 2]})"},
                                            {"a.json", bytesOf(levelVersion("A", "1"))}}))));
    must(describePack(other.library, other.pack("Trip").path, {"Tour"}));
    EXPECT_EQ(must(readLevels(other.send("Tour"), catalog())).packs.at(0).manifest.info.unknown,
              (UnknownKeys{{"worlds", "[1, 2]"}}));
}

TEST_F(PackLibraries, ThePackThatFormat1OfTheSettingsWasComposingBecomesAPackOnce) {
    home.write("data/gridfire/levels/back-yard.json", contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json"));
    const QString settings = UserSettings().fileName();
    must(makeFolder(QFileInfo(settings).path()));
    must(saveFile(settings, contentOf(GRIDFIRE_SOURCE "/tests/fixtures/settings-1-composing.ini")));
    EXPECT_FALSE(must(adoptComposedPack(mine.library)).isEmpty());
    EXPECT_TRUE(must(adoptComposedPack(mine.library)).isEmpty());
    const PackEntry pack = mine.pack("Summer, at last");
    EXPECT_EQ(pack.info.author, "Ada");
    EXPECT_EQ(pack.info.description, "Two to begin with");
    EXPECT_TRUE(pack.isOwn);
    ASSERT_EQ(pack.levels.size(), 2);
    EXPECT_EQ(pack.levels[0].name, "Lucky Clover");
    EXPECT_EQ(contentOf(pack.levels[1].path), contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json"));
    EXPECT_EQ(mine.looseLevels().size(), 1);
}

// If the digests of the same levels ever changed, every pack in every library would count as edited.
TEST_F(PackLibraries, AStoredPackWithRevisionsReadsWholeAndStillCountsAsUnedited) {
    const QByteArray fixture = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/pack-1-revised.gfpack");
    home.write("data/gridfire/packs/kept.gfpack", fixture);
    const PackEntry pack = mine.pack("Second pack");
    EXPECT_EQ(pack.info, (PackInfo{"Second pack", "Ada", "", "second", 2, PlayStyle::Campaign}));
    EXPECT_EQ(pack.ledger.published.size(), pack.levels.size() + 2);
    EXPECT_EQ(pack.levels.size(), 6);
    EXPECT_FALSE(hasUnpublishedChanges(pack));
}

} // namespace
} // namespace gridfire::test
