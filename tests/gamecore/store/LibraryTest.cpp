#include "gamecore/store/import/Import.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/Versions.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"

#include <QDateTime>
#include <QDir>

#include <gmock/gmock.h>

#include <thread>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Kind = ImportStep::Kind;

Level version(const std::string& name, const std::string& description) {
    Level level = arenaLevel({"1..."}, name);
    level.description = description;
    return level;
}

struct Incoming {
    Level level;
    OnConflict onConflict = OnConflict::KeepBoth;
};

Result<ImportPlan> importLevels(Library& library, const std::vector<Incoming>& levels, const Progress& progress = {}) {
    Delivery delivery(catalog());
    for (const Incoming& incoming : levels) {
        delivery.add("test", {incoming.level});
        delivery.levels.back().onConflict = incoming.onConflict;
    }
    return importDelivery(library, delivery, progress);
}

class Libraries : public testing::Test {
protected:
    /// "name: description" for each of the user's levels, as another program would find them.
    static std::vector<std::string> own() {
        Library fresh(catalog());
        fresh.refresh();
        std::vector<std::string> lines;
        for (const LibraryEntry& entry : fresh.entries()) {
            if (!entry.isBuiltIn) {
                lines.push_back(
                    (entry.name + ": " + (entry.damage ? QString("broken") : entry.description)).toStdString());
            }
        }
        return lines;
    }

    Kind bringIn(const Level& level, OnConflict onConflict = OnConflict::KeepBoth) {
        return must(importLevels(library, {{level, onConflict}})).steps.at(0).value().kind;
    }

    Home home;
    Library library{catalog()};
};

TEST_F(Libraries, NoNameMakesAnUnsafePathAndNamesCompareExactly) {
    const std::vector<std::string> names{
        "../x", "CON", "yard", "Yard", "yard ", "é", "e\u0301", "地図", "🎉", ".", std::string(300, 'a')};
    for (const std::string& name : names) {
        const QFileInfo file(must(storeLevel(library, version(name, ""))));
        EXPECT_EQ(file.path(), library.levelsFolder());
        EXPECT_THAT(file.fileName().toStdString(), testing::MatchesRegex("[a-z0-9-]{1,45}\\.json"));
        EXPECT_NE(file.fileName(), "con.json");
    }
    for (const std::string& name : names) {
        EXPECT_EQ(must(findLevel(toQString(name), library)).loaded.level.name, name);
    }
}

TEST_F(Libraries, ANameIsTakenOnceBuiltInOnesIncluded) {
    const QString path = must(storeLevel(library, version("Yard", "1")));
    EXPECT_EQ(errorOf(storeLevel(library, version("Yard", "2"))), "the library already has a level named \"Yard\"");
    EXPECT_FALSE(storeLevel(library, version("Pillar Garden", "")));
    must(storeLevel(library, version("Yard", "3"), path));
    EXPECT_THAT(own(), ElementsAre("Yard: 3"));
}

TEST_F(Libraries, ABrokenFileIsShownAsBrokenAndHidesNothing) {
    must(storeLevel(library, version("Yard", "1")));
    home.write("data/gridfire/levels/bad.json", "{");
    home.write("data/gridfire/levels/yard2.JSON", bytesOf(version("Yard", "copied in")));
    home.write("data/gridfire/levels/z.json", bytesOf(version("Pillar Garden", "mine")));
    EXPECT_THAT(own(), ElementsAre("bad.json: broken", "Pillar Garden (2): mine", "Yard: 1", "Yard (2): copied in"));
    EXPECT_EQ(must(findLevel("Yard (2)", library)).loaded.level, version("Yard (2)", "copied in"));
}

TEST_F(Libraries, AnImportSkipsWhatIsThereAndKeepsBothOfAClashOnlyOnce) {
    EXPECT_EQ(bringIn(version("Yard", "mine")), Kind::Added);
    EXPECT_EQ(bringIn(version("Yard", "mine")), Kind::Unchanged);
    EXPECT_EQ(bringIn(version("Yard", "theirs")), Kind::KeptBoth);
    EXPECT_EQ(bringIn(version("Yard", "theirs")), Kind::Unchanged);
    EXPECT_EQ(bringIn(version("Other", "mine")), Kind::Added);
    EXPECT_EQ(bringIn(builtInLevel("Pillar Garden")), Kind::Unchanged);
    EXPECT_THAT(own(), ElementsAre("Other: mine", "Yard: mine", "Yard (2): theirs"));
}

TEST_F(Libraries, AClashCanReplaceOrBeSkippedButNeverReplacesABuiltInLevel) {
    bringIn(version("Yard", "1"));
    EXPECT_EQ(bringIn(version("Yard", "2"), OnConflict::Replace), Kind::Replaced);
    EXPECT_EQ(bringIn(version("Yard", "3"), OnConflict::Skip), Kind::Skipped);
    EXPECT_EQ(bringIn(version("Pillar Garden", "4"), OnConflict::Replace), Kind::KeptBoth);
    EXPECT_THAT(own(), ElementsAre("Pillar Garden (2): 4", "Yard: 2"));
}

TEST_F(Libraries, TwoLevelsOfOneImportWithOneNameAreBothKept) {
    for (int time = 0; time < 2; ++time) {
        must(importLevels(library, {{version("Yard", "1"), OnConflict::Replace},
                                    {version("Yard", "2"), OnConflict::Replace},
                                    {version("Yard", "1")}}));
        EXPECT_THAT(own(), ElementsAre("Yard: 1", "Yard (2): 2"));
    }
}

TEST_F(Libraries, NumberingSeesPastGapsAndLeavesIncomingNamesFree) {
    bringIn(version("A", "1"));
    bringIn(version("A (4)", "4"));
    must(importLevels(library, {{version("A", "4")}, {version("A", "3")}, {version("A (2)", "2")}}));
    EXPECT_THAT(own(), ElementsAre("A: 1", "A (2): 2", "A (3): 3", "A (4): 4"));
}

TEST_F(Libraries, ALevelThatCouldNotBeStoredFailsAlone) {
    const QByteArray head = R"({"format":1,"game":"arena","rows":["."],"name":")";
    const QString path = home.write("big.json", head + QByteArray((4 * bytesPerMiB) - head.size() - 2, 'x') + "\"}");
    Delivery delivery(catalog());
    delivery.read(path);
    EXPECT_THAT(errorOf(delivery.levels.at(0).text), HasSubstr("the limit is 4 MiB"));
}

TEST_F(Libraries, ALinkedFileIsWrittenThroughAndAForgottenLockIsPassedOver) {
    const QString target = home.write("elsewhere.json", bytesOf(version("Yard", "old")));
    QFile lock(home.write("data/gridfire/levels.lock", ""));
    ASSERT_TRUE(lock.open(QIODevice::Append) &&
                lock.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
    must(makeFolder(library.levelsFolder()));
    ASSERT_TRUE(QFile::link(target, library.levelsFolder() + "/yard.json"));
    bringIn(version("Yard", "new"), OnConflict::Replace);
    EXPECT_EQ(contentOf(target), bytesOf(version("Yard", "new")));
}

TEST_F(Libraries, ALockSomeSecondsOldHoldsOnlyIfItsHolderLives) {
    const auto age = [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::Append) &&
               file.setFileTime(QDateTime::currentDateTime().addSecs(-5), QFile::FileModificationTime);
    };
    ASSERT_TRUE(age(home.write("data/gridfire/levels.lock", "")));
    const WritersLock first(library.levelsFolder(), 0);
    EXPECT_FALSE(first.isAnothers());
    ASSERT_TRUE(age(first.fileName()));
    EXPECT_TRUE(WritersLock(library.levelsFolder(), 0).isAnothers());
}

TEST_F(Libraries, AnImportThatFailsOrIsCancelledPartWayChangesNothing) {
    bringIn(version("Yard", "old"));
    const std::vector<Incoming> levels{{version("Yard", "new"), OnConflict::Replace},
                                       {version("Small", "")},
                                       {version("Large", std::string(5000, 'x'))}};
    EXPECT_THAT(errorOf(importLevels(library, levels, [](int done, int) { return done < 2; })), HasSubstr("cancelled"));
    const FullDisk full(2000);
    EXPECT_THAT(errorOf(importLevels(library, levels)), HasSubstr("large.json: it cannot be saved: File too large"));
    EXPECT_THAT(own(), ElementsAre("Yard: old"));
    EXPECT_THAT(QDir(library.levelsFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                ElementsAre("yard.json"));
}

TEST_F(Libraries, TwoWritersAtOnceLoseNothing) {
    const auto importTen = [](const std::string& writer) {
        Library mine(catalog());
        for (int number = 0; number < 10; ++number) {
            must(importLevels(mine, {{version("Yard", writer + std::to_string(number))}}));
        }
    };
    std::jthread other(importTen, "a");
    importTen("b");
    other.join();
    EXPECT_EQ(own().size(), 20);
}

TEST_F(Libraries, ReplacingKeepsEachVersionInTheHistory) {
    for (const char* description : {"first", "second", "third"}) {
        bringIn(version("Yard", description), OnConflict::Replace);
    }
    EXPECT_THAT(own(), ElementsAre("Yard: third"));
    const History history = historyOf(library);
    ASSERT_EQ(history.versions().size(), 2);
    EXPECT_EQ(must(loadLevelVersion(history.versions()[0], library, history)), version("Yard", "first"));
    EXPECT_EQ(must(loadLevelVersion(history.versions()[1], library, history)), version("Yard", "second"));
}

TEST_F(Libraries, NothingIsReplacedUnlessTheHistoryCanKeepIt) {
    bringIn(version("Yard", "mine"));
    home.write("data/gridfire/.history", "a file where the folder should be");
    EXPECT_THAT(errorOf(importLevels(library, {{version("Yard", "theirs"), OnConflict::Replace}})),
                HasSubstr("it cannot be saved"));
    EXPECT_THAT(own(), ElementsAre("Yard: mine"));
}

TEST_F(Libraries, ALevelOfAnotherGameIsNeverReplaced) {
    bringIn(version("Yard", "arena"));
    Level maze = tanksLevel({"1...B"});
    maze.name = "Yard";
    maze.description = "tanks";
    EXPECT_EQ(bringIn(maze, OnConflict::Replace), Kind::KeptBoth);
    EXPECT_THAT(own(), ElementsAre("Yard: arena", "Yard (2): tanks"));
}

TEST_F(Libraries, NamesSortNaturally) {
    for (const char* name : {"Level 10", "level 2", "Zoo", "Level 1", "Éden"}) {
        bringIn(version(name, ""));
    }
    EXPECT_THAT(own(), ElementsAre("Éden: ", "Level 1: ", "level 2: ", "Level 10: ", "Zoo: "));
}

} // namespace
} // namespace gridfire::test
