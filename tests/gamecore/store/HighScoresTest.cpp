#include "gamecore/store/matches/ScoreWords.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"

#include <gmock/gmock.h>

#include <thread>

namespace gridfire::test {
namespace {

HighScore scoreOf(int points, const std::string& level = "Maze", const std::string& name = "Ann",
                  std::optional<ProfileId> profile = ProfileId::First) {
    return {{.game = "tanks", .level = level, .digest = "of " + level}, points, name, profile, QDate(2026, 1, 2)};
}

QString installScores(const QByteArray& bytes) {
    const QString path = userDataFolder() + "/high-scores.json";
    must(makeFolder(userDataFolder()));
    must(saveFile(path, bytes));
    return path;
}

QStringList headingsOfScores() {
    const GameInfo& game = tanksGame().info();
    const std::vector<ScoreList> lists = scoreListsOf(must(loadHighScores()), game);
    QStringList headings;
    for (const ScoreList& list : lists) {
        headings.push_back(
            (QStringList{translate(titleOf(list.table, game))} + translateAll(conditionsOf(list, lists, game)))
                .join("; "));
    }
    return headings;
}

bool shareATable(const Level& one, const Properties& oneRules, const Level& other, const Properties& otherRules) {
    return scoreTableOf(one, {.options = oneRules}, catalog())
        .isSameAs(scoreTableOf(other, {.options = otherRules}, catalog()));
}

TEST(HighScores, EachTableKeepsAPlayersTenBestAndOfEqualOnesTheEarlierFirst) {
    const Home home;
    must(addHighScores({scoreOf(1, "Yard"), scoreOf(0, "Yard"), scoreOf(2, "Maze", "Cleo", ProfileId{3})}));
    for (int points = 10; points <= 120; points += 10) {
        must(addHighScores({scoreOf(points)}));
    }
    must(addHighScores({scoreOf(120, "Maze", "Bob", ProfileId{2}), scoreOf(120)}));
    const std::vector<HighScore> all = must(loadHighScores());
    ASSERT_EQ(all.size(), 13);
    EXPECT_EQ(all[0], scoreOf(120));
    EXPECT_EQ(all[1], scoreOf(120, "Maze", "Bob", ProfileId{2}));
    EXPECT_EQ(all[10], scoreOf(30));
    EXPECT_EQ(all[11], scoreOf(2, "Maze", "Cleo", ProfileId{3}));
    EXPECT_EQ(all[12], scoreOf(1, "Yard"));
}

TEST(HighScores, TwoWritersAtOnceLoseNothing) {
    const Home home;
    const auto addTen = [](const std::string& level) {
        for (int points = 1; points <= highScoresPerTable; ++points) {
            must(addHighScores({scoreOf(points, level)}));
        }
    };
    std::jthread other(addTen, "Yard");
    addTen("Maze");
    other.join();
    EXPECT_EQ(must(loadHighScores()).size(), 2 * highScoresPerTable);
}

TEST(HighScores, FormatOneOpensWholeAndItsScoresGoToTheProfilesOfTheirNames) {
    const Home home;
    const ProfileId zoe = must(Profiles().add("Zoë"));
    const QString path = installScores(contentOf(GRIDFIRE_SOURCE "/tests/fixtures/high-scores-1.json"));
    const std::vector<HighScore> expected{
        {{.game = "tanks", .level = "Swarm Campaign", .conditions = {{"variant", "swarm"}}},
         2410,
         "Zoë",
         zoe,
         QDate(2026, 12, 25)},
        {{.game = "tanks", .level = "Setup <b>", .conditions = {{"variant", "classic"}}},
         640,
         "Player 1",
         ProfileId::First,
         QDate(2026, 12, 24)}};
    EXPECT_EQ(must(loadHighScores()), expected);
    must(addHighScores({}));
    EXPECT_TRUE(contentOf(path).contains(R"("format": 2)"));
    EXPECT_EQ(must(loadHighScores()), expected);
    EXPECT_THAT(headingsOfScores(), testing::ElementsAre("Swarm Campaign; Version: Swarm; Earlier rules",
                                                         "Setup <b>; Version: Classic; Earlier rules"));
}

TEST(HighScores, FormatTwoOpensAndIsWrittenAsItWas) {
    const Home home;
    const QByteArray fixture = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/high-scores-2.json");
    const QString path = installScores(fixture);
    const std::vector<HighScore> all = must(loadHighScores());
    ASSERT_EQ(all.size(), 4);
    EXPECT_EQ(all[0].profile, ProfileId{2});
    EXPECT_THAT(translateAll(detailsOf(all[0], tanksGame().info())).mid(0, 3),
                testing::ElementsAre("Cleared in 4:11", "2 players", "Seed 4711"));
    EXPECT_TRUE(headingsOfScores().front().startsWith("Random maze; Difficulty: 4"));
    must(addHighScores({}));
    EXPECT_EQ(contentOf(path), fixture);
}

TEST(HighScores, AnEditOrAnotherDifficultyMakesAnotherTableButWordsAndLooksDoNot) {
    const Level level = tanksLevel({"1....B"}, {{"difficulty", 3}});
    Level reworded = level;
    reworded.name = "Other";
    reworded.description = "Now with words.";
    reworded.theme = "tundra";
    EXPECT_TRUE(shareATable(level, {}, reworded, {}));
    EXPECT_TRUE(shareATable(level, {}, level, {{"difficulty", 3}, {"variant", "classic"}, {"shuffle", 1}}));
    EXPECT_FALSE(shareATable(level, {}, level, {{"difficulty", 4}}));
    EXPECT_FALSE(shareATable(level, {}, level, {{"variant", "swarm"}}));
    EXPECT_FALSE(shareATable(level, {}, tanksLevel({"1...B."}, level.options), {}));
}

TEST(HighScores, RandomMazesShareATableByTheirSettingsWhateverLevelWasChosen) {
    const Level easy = tanksLevel({"1....B"});
    const Level hard = tanksLevel({"1..B"}, {{"difficulty", 7}});
    const Properties small{{"maze", "small"}};
    EXPECT_FALSE(shareATable(easy, {}, easy, small));
    EXPECT_FALSE(shareATable(easy, small, hard, small));
    EXPECT_FALSE(shareATable(easy, small, easy, {{"maze", "large"}}));
    EXPECT_FALSE(shareATable(easy, small, easy, {{"maze", "small"}, {"density", "5"}}));
    EXPECT_TRUE(shareATable(easy, {{"maze", "small"}, {"difficulty", 7}}, hard, small));
}

TEST(HighScores, ARenamedLevelTakesItsTableAlongAndTwoVersionsOfALevelAreToldApart) {
    const Home home;
    HighScore score = scoreOf(5);
    score.table.rulesVersion = tanksGame().info().rulesVersion;
    must(addHighScores({score}));
    score.table.level = "Yard";
    score.points = 6;
    must(addHighScores({score}));
    EXPECT_THAT(headingsOfScores(), testing::ElementsAre("Yard"));
    score.table.digest = "beef00";
    score.date = score.date.addDays(1);
    must(addHighScores({score}));
    EXPECT_THAT(headingsOfScores(),
                testing::ElementsAre("Yard; Revision beef of the level", "Yard; Revision of M of the level"));
}

TEST(HighScores, ADeletedProfilesScoresStayUnderItsNameAndPassToNobody) {
    const Home home;
    const ProfileId bob = must(Profiles().add("Bob"));
    must(addHighScores({scoreOf(9, "Maze", "Bob", bob), scoreOf(5)}));
    must(Profiles().remove(bob));
    EXPECT_THAT(must(loadHighScores()), testing::ElementsAre(scoreOf(9, "Maze", "Bob", std::nullopt), scoreOf(5)));
}

TEST(HighScores, OnePlayersScoresOfOneGameCanBeForgotten) {
    const Home home;
    const HighScore run{{.game = "expedition", .mode = "roguelike"}, 7, "Ann", ProfileId::First, QDate(2026, 1, 2)};
    must(addHighScores({scoreOf(9, "Maze", "Bob", ProfileId{2}), scoreOf(8), run}));
    must(forgetHighScores(ProfileId::First, "tanks"));
    EXPECT_THAT(must(loadHighScores()), testing::ElementsAre(scoreOf(9, "Maze", "Bob", ProfileId{2}), run));
}

TEST(HighScores, AFileThatCannotBeReadIsNamedAndLeftAlone) {
    const Home home;
    for (const QByteArray bytes : {R"({"format": 1, "scores": [)", R"({"format": 3})"}) {
        const QString path = installScores(bytes);
        EXPECT_THAT(errorOf(addHighScores({scoreOf(5)})), testing::HasSubstr("high-scores.json"));
        EXPECT_EQ(contentOf(path), bytes);
    }
}

} // namespace
} // namespace gridfire::test
