#include "gamecore/store/history/Thinning.h"
#include "tests/support/Computer.h"

#include <QDirIterator>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Histories : public testing::Test {
protected:
    Histories() {
        must(storeLevel(mine.library, levelVersion("Yard", "1")));
        must(createPack(mine.library, {"Trip"}, {levelVersion("A", "1"), levelVersion("B", "1")}));
    }

    void restore(const QString& name, std::size_t age = 0) {
        must(restoreVersion(mine.library, mine.versionsOf(name).at(age)));
    }

    Home home;
    Computer mine{home.path("mine")};
};

TEST_F(Histories, EachSaveKeepsTheVersionThatItReplacesAndSoDoesARestore) {
    for (const char* content : {"2", "2", "3"}) {
        mine.edit("Yard", content);
    }
    EXPECT_THAT(mine.historyOf("Yard"), ElementsAre("Yard: 2", "Yard: 1"));
    restore("Yard", 1);
    EXPECT_THAT(mine.looseLevels(), ElementsAre("Yard: 1"));
    EXPECT_THAT(mine.historyOf("Yard"), ElementsAre("Yard: 3", "Yard: 2", "Yard: 1"));
    EXPECT_EQ(mine.versionsOf("Yard").at(0).number, 3);
}

TEST_F(Histories, AHistoryFollowsALevelThroughARename) {
    mine.edit("Trip/A", "2");
    mine.rename("Trip/A", "Ay");
    EXPECT_THAT(mine.historyOf("Trip/Ay"), ElementsAre("A: 2", "A: 1"));
}

TEST_F(Histories, ALevelThatHasVersionsGoesBeforeAPackOfItsName) {
    mine.rename("Trip/A", "Trip");
    EXPECT_FALSE(mine.versionsOf("Trip").at(0).subject.isPack());
    EXPECT_TRUE(must(findSubject("Trip", SubjectKind::Pack, mine.library, historyOf(mine.library))).isPack());
}

TEST_F(Histories, ADeletedLevelOrPackIsListedAndComesBack) {
    must(deleteLevels(mine.library, {mine.pathOf("Yard"), mine.pathOf("Trip/A")}));
    EXPECT_EQ(deletedFrom(mine.library, historyOf(mine.library)).size(), 2);
    must(deletePack(mine.library, mine.pack("Trip").path));
    EXPECT_THAT(mine.packs(), IsEmpty());
    EXPECT_THAT(errorOf(restoreVersion(mine.library, mine.versionsOf("Trip/A").at(0))),
                HasSubstr("restore that first"));
    for (const char* name : {"Yard", "Trip", "Trip/A"}) {
        restore(name);
    }
    EXPECT_THAT(mine.looseLevels(), ElementsAre("Yard: 1"));
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("B: 1", "A: 1"));
    EXPECT_THAT(deletedFrom(mine.library, historyOf(mine.library)), IsEmpty());
}

TEST_F(Histories, APackComesBackWithItsOrderAndItsThemes) {
    must(saveTheme(mine.library, mine.pack("Trip").path, wallTheme("own", 1)));
    must(reorderPack(mine.library, mine.pack("Trip").path, {mine.pathOf("B")}));
    must(saveTheme(mine.library, mine.pack("Trip").path, wallTheme("own", 2)));
    must(addToPack(mine.library, mine.pack("Trip").path, levelVersion("C", "1")));
    restore("Trip", 2);
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("A: 1", "B: 1"));
    EXPECT_THAT(Library::themesOf(mine.pack("Trip")), ElementsAre(wallTheme("own", 1)));
    EXPECT_THAT(mine.historyOf("Trip/C"), ElementsAre("C: 1"));
}

TEST_F(Histories, ARestoredPackOfOnesOwnIsExportedAsALaterRevisionAndAFriendsGoesBack) {
    Computer pal(home.path("friend"));
    pal.import(mine.send("Trip"));
    mine.edit("Trip/A", "2");
    pal.import(mine.send("Trip"));
    must(restoreVersion(pal.library, pal.versionsOf("Trip").at(0)));
    EXPECT_EQ(pal.pack("Trip").info.revision, 1);
    restore("Trip");
    pal.import(mine.send("Trip"));
    EXPECT_EQ(pal.pack("Trip").info.revision, 3);
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1"));
}

TEST_F(Histories, ARestoredLevelWhoseNameIsTakenGetsANumberAndTwoLevelsNeverShareAHistory) {
    must(deleteLevels(mine.library, {mine.pathOf("Yard")}));
    const Version deleted = mine.versionsOf("Yard").at(0);
    must(storeLevel(mine.library, levelVersion("yard!", "other")));
    EXPECT_THAT(mine.historyOf("yard!"), IsEmpty());
    mine.rename("yard!", "Yard");
    must(restoreVersion(mine.library, deleted));
    EXPECT_THAT(mine.looseLevels(), ElementsAre("Yard: other", "Yard (2): 1"));
}

TEST_F(Histories, APackWithABrokenManifestIsMendedFromItsHistory) {
    mine.edit("Trip/A", "2");
    home.write("mine/packs/trip/pack.json", "{");
    restore("trip");
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("A: 1", "B: 1"));
}

TEST_F(Histories, DamageCostsOnlyTheVersionThatItHitsAndIsNeverRestored) {
    mine.edit("Yard", "2");
    mine.edit("Yard", "3");
    const QString index = "mine/.history/index.jsonl";
    home.write(index, contentOf(home.path(index)) + "{\"half a line\n");
    home.write("mine/.history/objects/" + mine.versionsOf("Yard").at(0).object, "rot");
    EXPECT_THAT(errorOf(restoreVersion(mine.library, mine.versionsOf("Yard").at(0))), HasSubstr("is damaged"));
    restore("Yard", 1);
    EXPECT_THAT(mine.looseLevels(), ElementsAre("Yard: 1"));
    EXPECT_TRUE(contentOf(home.path(index)).contains("half a line"));
}

TEST_F(Histories, AHistoryOfFormat1ReadsWhole) {
    Computer old(home.path("old"));
    const QDir fixture(GRIDFIRE_SOURCE "/tests/fixtures/history-1");
    for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        home.write("old/.history/" + fixture.relativeFilePath(path), contentOf(path));
    }
    must(restoreVersion(old.library, old.versionsOf("First pack").at(0)));
    EXPECT_EQ(contentOf(old.pathOf("First pack/Back Yard")), contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json"));
    EXPECT_EQ(old.historyOf("First pack/Back Yard").size(), 1);
}

TEST_F(Histories, ItStaysUnderItsLimitAndKeepsTheLatestOfEverything) {
    Computer small(mine.library.root(), {.bytes = 20'000});
    small.edit("Trip/A", "2");
    for (int number = 0; number < 30; ++number) {
        small.edit("Yard", std::string(2000 + number, 'x'));
        qint64 bytes = 0;
        for (const QFileInfo& object : QDir(small.library.historyFolder() + "/objects").entryInfoList(QDir::Files)) {
            bytes += object.size();
        }
        EXPECT_LE(bytes, 20'000);
    }
    EXPECT_GE(small.historyOf("Yard").size(), 6);
    EXPECT_EQ(small.versionsOf("Yard").at(0).number, 30);
    EXPECT_THAT(small.historyOf("Trip/A"), ElementsAre("A: 1"));
    restore("Trip");
    EXPECT_THAT(small.levelsOf("Trip"), ElementsAre("A: 1", "B: 1"));
}

TEST(Thinning, CloseVersionsGoBeforeSparseOnesAndThoseOfTheLastDayGoLast) {
    std::vector<Version> versions;
    for (const char* date : {"2025-01-05T12:00", "2025-06-01T12:00", "2025-06-20T09:00", "2025-06-20T15:10",
                             "2025-06-20T15:40", "2025-09-01T11:00", "2025-09-01T11:05"}) {
        versions.emplace_back().date = QDateTime::fromString(date, Qt::ISODate);
    }
    EXPECT_THAT(thinningOrder(versions, versions.back().date), ElementsAre(3, 2, 1, 0, 4, 5));
}

} // namespace
} // namespace gridfire::test
