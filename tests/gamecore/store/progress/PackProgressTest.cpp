#include "gamecore/store/progress/PackProgress.h"

#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/packs/PackReader.h"
#include "gamecore/store/progress/ProgressJson.h"
#include "tests/support/PackFolders.h"

#include <gmock/gmock.h>

#include <thread>

namespace gridfire::test {
namespace {

using enum LevelMark;
using testing::ElementsAre;

void markLevel(const QString& packPath, const Level& level, LevelMark mark) {
    must(PackProgress::record(progressKeyOf(must(readPlaylist(packPath)).pack()),
                              std::array{digestOf(level, catalog())}, mark));
}

std::vector<LevelMark> marksIn(const QString& packPath) {
    return must(readPlaylist(packPath)).marks(must(PackProgress::load()));
}

QString installProgress(const QByteArray& bytes) {
    const QString path = userDataFolder() + "/progress.json";
    must(makeFolder(userDataFolder()));
    must(saveFile(path, bytes));
    return path;
}

TEST(PackProgress, AWinIsNeverTakenBack) {
    const Home home;
    const std::vector levels{cellBlock(2, "A"), cellBlock(2, "B"), cellBlock(2, "C")};
    const QString pack = putPackFolder({.name = "Pack"}, levels);
    markLevel(pack, levels[0], Won);
    markLevel(pack, levels[0], Played);
    markLevel(pack, levels[1], Played);
    EXPECT_THAT(marksIn(pack), ElementsAre(Won, Played, Unplayed));
    const PackProgress::Summary summary = must(PackProgress::load()).summaryOf(must(readPlaylist(pack)).pack());
    EXPECT_THAT((std::array{summary.levels, summary.played, summary.won}), ElementsAre(3, 2, 1));
}

TEST(PackProgress, ItStaysThroughRenamingAndReorderingButNotForAChangedLevel) {
    const Home home;
    std::vector levels{cellBlock(2, "A"), cellBlock(2, "B"), cellBlock(2, "C")};
    const QString pack = putPackFolder({.name = "Old", .id = "one"}, levels);
    for (const Level& level : levels) {
        markLevel(pack, level, level.name == "A" ? Played : Won);
    }
    levels[0].name = "Renamed";
    levels[1] = cellBlock(3, "B");
    std::ranges::reverse(levels);
    EXPECT_THAT(marksIn(putPackFolder({.name = "New", .id = "one", .revision = 2}, levels, "moved")),
                ElementsAre(Won, Unplayed, Played));
    EXPECT_THAT(marksIn(putPackFolder({.name = "Old", .id = "two"}, levels, "other")), testing::Each(Unplayed));
}

TEST(PackProgress, APackWithoutAnIdIsKnownByNameAndAuthorAndElseByItsFolder) {
    const Home home;
    const std::vector levels{cellBlock(2, "A")};
    markLevel(putPackFolder({.name = "Caves", .author = "Ann"}, levels, "a"), levels[0], Won);
    EXPECT_THAT(marksIn(putPackFolder({.name = "Caves", .author = "Ann", .id = "new"}, levels, "b")), ElementsAre(Won));
    EXPECT_THAT(marksIn(putPackFolder({.name = "Caves", .author = "Bob"}, levels, "c")), ElementsAre(Unplayed));
    markLevel(putPackFolder({.name = "Caves"}, levels, "d"), levels[0], Won);
    EXPECT_THAT(marksIn(putPackFolder({.name = "Hills"}, levels, "d")), ElementsAre(Won));
    EXPECT_THAT(marksIn(putPackFolder({.name = "Caves"}, levels, "e")), ElementsAre(Unplayed));
}

TEST(PackProgress, TwoWritersAtOnceLoseNothing) {
    const Home home;
    constexpr int count = 10;
    const auto win = [](const std::string& key) {
        for (int level = 0; level < count; ++level) {
            must(PackProgress::record(key, std::array{QByteArray::number(level)}, Won));
        }
    };
    std::jthread other(win, "id:a");
    win("id:b");
    other.join();
    const PackProgress progress = must(PackProgress::load());
    for (int level = 0; level < 2 * count; ++level) {
        EXPECT_EQ(progress.markOf({.info = {.id = level < count ? "a" : "b"}}, QByteArray::number(level % count)), Won);
    }
}

TEST(PackProgress, FormatOneOpensAndLosesNothingWhenItIsWrittenAgain) {
    const Home home;
    const QByteArray fixture = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/progress-1.json");
    const QString path = installProgress(QByteArray(fixture).replace("\"fedcba9876543210\"", ""));
    must(PackProgress::record("id:zoe.garden", std::array{QByteArray("fedcba9876543210")}, Played));
    EXPECT_EQ(must(readProgressJson(contentOf(path))), must(readProgressJson(fixture)));
    const PackProgress progress = must(PackProgress::load());
    EXPECT_EQ(progress.markOf({.info = {.id = "zoe.garden"}}, "0123456789abcdef"), Won);
    EXPECT_EQ(progress.markOf({.info = {.name = "Caves", .author = "Zoë"}}, "0123456789abcdef"), Played);
}

TEST(PackProgress, AFileThatCannotBeReadIsNamedAndLeftAlone) {
    const Home home;
    for (const QByteArray bytes :
         {R"({"format": 1, "packs": [)", R"({"format": 3})", R"({"format": 1, "packs": [3]})"}) {
        const QString path = installProgress(bytes);
        EXPECT_THAT(errorOf(PackProgress::record("id:a", std::array{QByteArray("1")}, Won)),
                    testing::HasSubstr("progress.json"));
        EXPECT_EQ(contentOf(path), bytes);
    }
}

TEST(PackProgress, NoKeyFromASaveOrAHostMakesTheFileUnreadable) {
    const Home home;
    must(PackProgress::record("id:a", std::array{QByteArray("1")}, Won));
    for (const std::string key : {"id:\xff", "id:\xc2", "\xc2\"", "\xe2\x82", "\xed\xa0\x80"}) {
        must(PackProgress::record(key, std::array{QByteArray("2"), QByteArray("\xfe")}, Won));
        const PackProgress progress = must(PackProgress::load());
        EXPECT_EQ(progress.markOf({.info = {.id = "a"}}, "1"), Won);
        EXPECT_EQ(progress.markOf({.info = {.id = "a"}}, "2"), Unplayed);
    }
}

TEST(PackProgress, AnImportOfTheLibrarysFolderPassesItOverInSilence) {
    const Home home;
    putPackFolder({.name = "Pack"}, {cellBlock(2, "A")});
    installProgress(contentOf(GRIDFIRE_SOURCE "/tests/fixtures/progress-1.json"));
    EXPECT_TRUE(must(readPackFolder(userDataFolder(), catalog())).skipped.empty());
}

} // namespace
} // namespace gridfire::test
