#include "gamecore/store/themes/CarriedThemes.h"

#include "gamecore/match/LocalFeed.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "tests/support/Themes.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level duelIn(const SharedTheme& theme) {
    const Level level = arenaLevel({"1....", ".#.#.", "....2"});
    return theme ? inTheme(level, theme) : level;
}

/// Saves a match of these levels, and gives the path.
QString saveOf(const Home& home, const std::vector<Level>& levels) {
    Match match = must(Match::create(arenaGame(), {.levels = levels, .seats = {seat1, seat2}, .rules = firstTo(3)}));
    must(saveMatch(home.path("match.gfsave"), match, summaryOf(match, "Match", {}), catalog()));
    return home.path("match.gfsave");
}

TEST(CarriedThemes, ASaveBringsBackEachLevelWithItsOwnTheme) {
    const Home home;
    const SharedTheme pink =
        themeWith({{"wall", plainPng(magenta)}},
                  {.name = "Pink", .base = "glacier", .tint = "#ff8800", .backdrop = "#102030", .tune = "keep"});
    const std::vector levels{duelIn(pink), duelIn({}), duelIn(themeWith({{"box", plainPng(cyan)}})), duelIn(pink)};
    EXPECT_EQ(must(loadMatch(saveOf(home, levels), catalog())).setup().levels, levels);
}

TEST(CarriedThemes, AReplayBringsBackItsTheme) {
    const Home home;
    const Level level = duelIn(themeWith({{"wall", plainPng(magenta)}}));
    LocalFeed feed(must(Match::create(arenaGame(), {.levels = {level}, .seats = {seat1, seat2}, .countdownTicks = 0})));
    feed.advance({});
    const QString path = home.path("match.gfreplay");
    must(saveReplay(path, feed.replay(), summaryOf(feed.match(), "Match", {}), catalog()));
    EXPECT_EQ(must(loadReplay(path, catalog())).setup.levels, std::vector{level});
}

TEST(CarriedThemes, AThemeIsStoredOnceHoweverManyLevelsUseIt) {
    const Home home;
    const QByteArray png = noisePng(120, 1);
    EXPECT_LT(contentOf(saveOf(home, std::vector(20, duelIn(themeWith({{"wall", png}}))))).size(), png.size() * 3 / 2);
}

TEST(CarriedThemes, AMatchWithoutThemesHasNoFieldsThatOlderVersionsWouldRefuse) {
    const Home home;
    for (const auto& [name, column] :
         must(must(readMatchFile(saveOf(home, {duelIn({})}), MatchFileKind::Save)).body())) {
        EXPECT_THAT(name, testing::Not(testing::HasSubstr("theme")));
    }
}

TEST(CarriedThemes, OnlyWhatTheGameDrawsIsCarriedAndLargePicturesAsTheyAreDrawn) {
    const Home home;
    const QByteArray large = noisePng(600, 1);
    const Level level =
        duelIn(themeWith({{"wall", large}, {"goblin", plainPng(cyan)}, {"box", QByteArray(100'000, 'x')}}));
    const SharedTheme carried = must(loadMatch(saveOf(home, {level}), catalog())).level().packTheme;
    EXPECT_THAT(carried->pictures, testing::ElementsAre(testing::Key("wall")));
    EXPECT_EQ(must(decodePicture(*findPicture(*carried, "wall"))).rgba, must(decodeForDrawing(large)).rgba);
}

TEST(CarriedThemes, ThePicturesOfOwnSpeciesTravelToo) {
    const Home home;
    const Level level = duelIn(themeWith({{"species.pumpkin", plainPng(cyan)}}));
    const SharedTheme carried = must(loadMatch(saveOf(home, {level}), catalog())).level().packTheme;
    EXPECT_THAT(carried->pictures, testing::ElementsAre(testing::Key("species.pumpkin")));
}

TEST(CarriedThemes, ThemesThatAreTooLargeTogetherLosePicturesAndTheSaveStillWorks) {
    const Home home;
    std::map<std::string, QByteArray> pictures;
    for (const QByteArray png = noisePng(120, 1); const PictureSlot& slot : pictureSlotsOf(arenaGame())) {
        pictures[slot.key] = png;
    }
    std::vector<Level> levels;
    levels.reserve(60);
    for (int number = 0; number < 60; ++number) {
        levels.push_back(duelIn(themeWith(pictures, {.name = std::to_string(number), .tint = "#ff0000"})));
    }
    const QString path = saveOf(home, levels);
    EXPECT_LT(contentOf(path).size(), maxCarriedThemeBytes + 100'000);
    const std::vector<Level> loaded = must(loadMatch(path, catalog())).setup().levels;
    EXPECT_EQ(loaded.front(), levels.front());
    EXPECT_TRUE(loaded.back().packTheme->pictures.empty());
    EXPECT_EQ(loaded.back().packTheme->tint, "#ff0000");
}

TEST(CarriedThemes, ForgedFilesGiveNoThemeOrOneThatIsSafeToWrite) {
    EXPECT_FALSE((CarriedTheme{"../up", {{themeFileName, "{}"}}}.open()));
    EXPECT_FALSE((CarriedTheme{"mine", {{themeFileName, "{"}}}.open()));
    EXPECT_FALSE(CarriedTheme{"mine"}.open());
    const CarriedTheme climbing{"mine", {{themeFileName, R"({"pictures": {"wall": "../a.png"}})"}, {"../a.png", "x"}}};
    EXPECT_TRUE(climbing.open()->files.empty());
}

// Both fixtures are of one match on a level whose theme has a magenta wall.
TEST(CarriedThemes, TheFixturesOpenWithTheirTheme) {
    const std::array levels{
        must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-2-themed.gfsave", catalog())).level(),
        must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-2-themed.gfreplay", catalog())).setup.levels.front()};
    for (const Level& level : levels) {
        ASSERT_TRUE(level.packTheme);
        EXPECT_EQ(level.packTheme->base, "glacier");
        EXPECT_EQ(must(decodePicture(*findPicture(*level.packTheme, "wall"))).rgba.left(4).toHex(), "ff00ffff");
    }
}

} // namespace
} // namespace gridfire::test
