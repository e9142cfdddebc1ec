#include "gamecore/store/matches/HighScores.h"

#include "tests/support/Support.h"

#include <gmock/gmock.h>

#include <thread>

namespace gridfire::test {
namespace {

HighScore scoreOf(int points, const std::string& table = "classic", const std::string& name = "Ann") {
    return {"tanks", table, points, name, "Maze", QDate(2026, 1, 2)};
}

QString installScores(const QByteArray& bytes) {
    const QString path = userDataFolder() + "/high-scores.json";
    must(makeFolder(userDataFolder()));
    must(saveFile(path, bytes));
    return path;
}

TEST(HighScores, EachTableKeepsItsTenBestAndOfEqualOnesTheEarlierFirst) {
    const Home home;
    must(addHighScores({scoreOf(1, "swarm"), scoreOf(0, "swarm")}));
    for (int points = 10; points <= 120; points += 10) {
        must(addHighScores({scoreOf(points)}));
    }
    must(addHighScores({scoreOf(120, "classic", "Bob"), scoreOf(120)}));
    const std::vector<HighScore> all = must(loadHighScores());
    ASSERT_EQ(all.size(), 11);
    EXPECT_EQ(all[0], scoreOf(120));
    EXPECT_EQ(all[1], scoreOf(120, "classic", "Bob"));
    EXPECT_EQ(all[9], scoreOf(40));
    EXPECT_EQ(all[10], scoreOf(1, "swarm"));
}

TEST(HighScores, TwoWritersAtOnceLoseNothing) {
    const Home home;
    const auto addTen = [](const std::string& table) {
        for (int points = 1; points <= highScoresPerTable; ++points) {
            must(addHighScores({scoreOf(points, table)}));
        }
    };
    std::jthread other(addTen, "swarm");
    addTen("classic");
    other.join();
    EXPECT_EQ(must(loadHighScores()).size(), 2 * highScoresPerTable);
}

TEST(HighScores, FormatOneOpensAndIsWrittenAsItWas) {
    const Home home;
    const QByteArray fixture = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/high-scores-1.json");
    const QString path = installScores(fixture);
    EXPECT_EQ(must(loadHighScores()).front(),
              (HighScore{"tanks", "swarm", 2410, "Zoë", "Swarm Campaign", QDate(2026, 12, 25)}));
    must(addHighScores({}));
    EXPECT_EQ(contentOf(path), fixture);
}

TEST(HighScores, AFileThatCannotBeReadIsNamedAndLeftAlone) {
    const Home home;
    for (const QByteArray bytes : {R"({"format": 1, "scores": [)", R"({"format": 2})"}) {
        const QString path = installScores(bytes);
        EXPECT_THAT(errorOf(addHighScores({scoreOf(5)})), testing::HasSubstr("high-scores.json"));
        EXPECT_EQ(contentOf(path), bytes);
    }
}

} // namespace
} // namespace gridfire::test
