// The real gridfire-cli is killed, runs out of room, may not write, and meets a second copy of itself.
#include "gamecore/store/io/ReplacedFiles.h"
#include "tests/app/SteppedProgram.h"
#include "tests/support/Computer.h"
#include "tests/support/Zips.h"

#include <QDir>
#include <QDirIterator>

#include <gmock/gmock.h>

#ifdef Q_OS_LINUX

namespace gridfire::test {
namespace {

using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::IsSupersetOf;

/// The padding makes its file so many bytes longer.
Level version(const std::string& name, const std::string& author, int padding = 0) {
    Level level = arenaLevel({"1..."}, name);
    level.author = author;
    level.description = std::string(padding, 'x');
    return level;
}

class LoseNothing : public testing::Test {
protected:
    LoseNothing() {
        home.write("in.gfpack", must(buildZip({{"1.json", bytesOf(version("Yard", "new"))},
                                               {"2.json", bytesOf(version("Small", "new"))},
                                               {"3.json", bytesOf(version("Large", "new", 20'000))}})));
        reset();
    }

    void reset() const {
        QDir(userDataFolder()).removeRecursively();
        home.write("data/gridfire/levels/kept.json", bytesOf(version("Kept", "old")));
        home.write("data/gridfire/levels/yard.json", bytesOf(version("Yard", "old")));
    }

    /// "name: author" for each level, as the next program finds them.
    static Lines levels() {
        Library library(catalog());
        library.refresh();
        Lines lines;
        for (const LibraryEntry& entry : library.entries()) {
            if (!entry.isBuiltIn) {
                lines.push_back((entry.name + ": " + (entry.damage ? QString("broken") : entry.author)).toStdString());
            }
        }
        return lines;
    }

    /// All that is below this folder and is no level's file.
    static Lines litterIn(const QString& folder, QDir::Filters more = QDir::Hidden) {
        Lines names;
        for (QDirIterator all(folder, QDir::AllEntries | QDir::NoDotAndDotDot | more, QDirIterator::Subdirectories);
             all.hasNext();) {
            if (const QString path = all.next(); path != levelFolder() && path != replacedFolder() &&
                                                 !path.contains("/.history") && !path.endsWith(".json")) {
                names.push_back(path.toStdString());
            }
        }
        return names;
    }

    static QString levelFolder() { return userDataFolder() + "/levels"; }

    Home home;
    const QString pack = home.path("in.gfpack");
    const QStringList importing{"import", pack, "--on-conflict", "replace"};
    const Lines before{"Kept: old", "Yard: old"};
    const Lines after{"Kept: old", "Large: new", "Small: new", "Yard: new"};
};

TEST_F(LoseNothing, AnImportKilledAtAnyWriteLeavesWholeLevelsAndCanBeRepeated) {
    std::set<Lines> states;
    for (int write = 1; SteppedProgram(importing).runToWrite(write); ++write) {
        SCOPED_TRACE(write);
        Lines found = levels();
        states.insert(found);
        std::ranges::replace(found, std::string("Yard: old"), std::string("Yard: new"));
        EXPECT_THAT(found, IsSupersetOf({"Kept: old", "Yard: new"}));
        EXPECT_THAT(found, IsSubsetOf(after));
        EXPECT_THAT(litterIn(levelFolder(), {}), IsEmpty());

        EXPECT_EQ(SteppedProgram(importing).finish().status, 0);
        EXPECT_EQ(levels(), after);
        EXPECT_THAT(litterIn(userDataFolder()), IsEmpty());
        reset();
    }
    // Before, between and after the three renames.
    EXPECT_EQ(states.size(), 4);
}

TEST_F(LoseNothing, AnUpdateKilledAtAnyWriteLeavesTheOldPackOrTheNewAndCanBeRepeated) {
    Computer author(home.path("author"));
    Computer pal(userDataFolder());
    must(
        createPack(author.library, {"Trip"}, {levelVersion("A", "1"), levelVersion("B", "1"), levelVersion("C", "1")}));
    const QString first = author.send("Trip");
    author.edit("Trip/A", "2");
    author.edit("Trip/B", "2");
    must(deleteLevels(author.library, {author.pathOf("Trip/C")}));
    const QStringList updating{"import", author.send("Trip")};
    const std::pair<int, Lines> oldPack{1, {"A: 1", "B: 1", "C: 1"}};
    const std::pair<int, Lines> newPack{2, {"A: 2", "B: 2"}};
    const auto state = [&] { return std::pair(pal.pack("Trip").info.revision, pal.levelsOf("Trip")); };

    // The pack is first a folder, and then a zip that was copied in.
    for (const bool isZipped : {false, true}) {
        std::set<std::pair<int, Lines>> states;
        for (int write = 1;; ++write) {
            SCOPED_TRACE(write);
            reset();
            isZipped ? void(home.write("data/gridfire/packs/trip.gfpack", contentOf(first))) : void(pal.import(first));
            if (!SteppedProgram(updating).runToWrite(write)) {
                break;
            }
            states.insert(state());
            pal.import(updating.back());
            EXPECT_EQ(state(), newPack);
            EXPECT_THAT(pal.historyOf("Trip/C"), ElementsAre("C: 1"));
            EXPECT_THAT(
                QDir(pal.library.packsFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                ElementsAre("trip"));
        }
        EXPECT_THAT(states, ElementsAre(oldPack, newPack));
    }
}

TEST_F(LoseNothing, ASaveKilledAtAnyWriteLeavesTheOldFileOrTheNew) {
    const QString source = home.write("new.json", bytesOf(version("Yard", "new", 20'000)));
    for (const QString& target : {levelFolder() + "/yard.json", pack}) {
        const QStringList saving{"convert", source, "-o", target};
        const QByteArray old = contentOf(target);
        std::set<QByteArray> contents;
        for (int write = 1; SteppedProgram(saving).runToWrite(write); ++write) {
            contents.insert(contentOf(target));
            EXPECT_THAT(levels(), ElementsAre("Kept: old", AnyOf("Yard: old", "Yard: new"))) << write;
            must(saveFile(target, old));
        }
        EXPECT_TRUE(contents == std::set({old, contentOf(target)}));
        EXPECT_NE(old, contentOf(target));
    }
}

TEST_F(LoseNothing, OnAFullDiskAnImportSaysSoAndChangesNothing) {
    // No room for the lock, for the first level, and for the last, early and late.
    for (const int room : {0, 100, 4096, 20'000}) {
        SCOPED_TRACE(room);
        auto full = std::make_optional<FullDisk>(room);
        SteppedProgram program(importing);
        full.reset();
        const auto [status, output] = program.finish();
        EXPECT_EQ(status, 1);
        EXPECT_THAT(output, HasSubstr(".json: it cannot be saved: File too large"));
        EXPECT_EQ(levels(), before);
        EXPECT_THAT(litterIn(userDataFolder()), IsEmpty());
    }
}

TEST_F(LoseNothing, AReadOnlyLibraryIsNamedAsSuchAndCanStillBeRead) {
    const QFile::Permissions usual = QFile::permissions(levelFolder());
    const QStringList saving{"convert", "Pillar Garden", "-o", levelFolder() + "/yard.json"};
    for (const QString& folder : {levelFolder(), userDataFolder()}) {
        ASSERT_TRUE(QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner));
        for (const QStringList& arguments : {importing, saving}) {
            const auto [status, output] = SteppedProgram(arguments).finish();
            EXPECT_EQ(status, 1);
            EXPECT_THAT(output, HasSubstr("yard.json: it cannot be saved"));
            EXPECT_THAT(output, HasSubstr("Permission denied"));
        }
        EXPECT_EQ(SteppedProgram({"export", "--all", "-o", home.path("out.zip")}).finish().status, 0);
        EXPECT_EQ(levels(), before);
        EXPECT_THAT(litterIn(userDataFolder()), IsEmpty());
    }
    EXPECT_TRUE(QFile::setPermissions(levelFolder(), usual) && QFile::setPermissions(userDataFolder(), usual));
}

TEST_F(LoseNothing, ASecondImportThatBeginsAtAnyWriteOfTheFirstLosesNothing) {
    const QString mine = home.write("mine.json", bytesOf(version("Small", "mine")));
    const QString theirs = home.write("theirs.json", bytesOf(version("Small", "theirs")));
    std::set<Lines> results;
    for (int write = 1;; ++write) {
        SCOPED_TRACE(write);
        reset();
        SteppedProgram first({"import", mine});
        if (!first.runToWrite(write)) {
            break;
        }
        SteppedProgram second({"import", theirs});
        second.runUntilItWaits();
        EXPECT_EQ(first.finish().status, 0);
        EXPECT_EQ(second.finish().status, 0);
        results.insert(levels());
        EXPECT_THAT(litterIn(userDataFolder()), IsEmpty());
    }
    EXPECT_THAT(results, IsSubsetOf({Lines{"Kept: old", "Small: mine", "Small (2): theirs", "Yard: old"},
                                     Lines{"Kept: old", "Small: theirs", "Small (2): mine", "Yard: old"}}));
    EXPECT_THAT(results, testing::Not(IsEmpty()));
}

} // namespace
} // namespace gridfire::test

#endif
