#include "gamecore/games/AllGames.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "tests/support/Themes.h"
#include "ui/board/PlayView.h"
#include "ui/sound/synth/SoundBank.h"
#include "ui/view/Thumbnail.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level smallYard() {
    return arenaLevel({"1.#..", ".+.W.", "....2"});
}

QImage drawnLevel(const Level& level, Slant slant = Slant::Flat) {
    const Game& game = catalog().gameOf(level);
    return thumbnailOf(game.preview(level), *Theme::ofLevel(game, level), {332, 260}, 1, slant).toImage();
}

int pixelsIn(const QImage& picture, std::uint32_t rgb) {
    return static_cast<int>(std::ranges::count_if(cellsOf({picture.width(), picture.height()}), [&](Cell at) {
        return picture.pixel(at.x, at.y) == QColor(rgb).rgb();
    }));
}

std::shared_ptr<const Theme> arenaThemeOf(const SharedTheme& design) {
    return Theme::ofLevel(arenaGame(), inTheme({}, design));
}

TEST(CustomThemes, EveryThingOfEveryGameCanHaveAPicture) {
    for (const Game* game : allGames().games()) {
        for (const PictureSlot& slot : pictureSlotsOf(*game)) {
            const auto theme = Theme::ofLevel(*game, inTheme({}, themeWith({{slot.key, plainPng(magenta)}})));
            const auto* object = std::get_if<LevelObject>(&slot.sample);
            const QPixmap picture = object != nullptr
                                        ? pictureOf(*object, *game, *theme, 48, 1)
                                        : TerrainPainter(*theme, {48}).sample(std::get<char>(slot.sample));
            EXPECT_GT(pixelsIn(picture.toImage(), magenta), 50) << game->info().id << ' ' << slot.key;
        }
    }
}

TEST(CustomThemes, AWallsPictureMakesABlockWithATopAndAShadedFront) {
    const auto theme = arenaThemeOf(themeWith({{"wall", plainPng(magenta)}}));
    const QImage block = theme->terrain('#').block->pixmap(0, {64, 72}, 1).toImage();
    EXPECT_EQ(block.pixelColor(32, 24), QColor(magenta));
    EXPECT_LT(block.pixelColor(32, 60).red(), 180);
    EXPECT_GT(block.pixelColor(32, 60).red(), 80);
    for (const Slant slant : {Slant::Flat, Slant::Tilted}) {
        EXPECT_GT(pixelsIn(drawnLevel(inTheme(smallYard(), themeWith({{"wall", plainPng(magenta)}})), slant), magenta),
                  1000);
    }
}

TEST(CustomThemes, ATransparentPictureHidesNoWall) {
    const auto theme = arenaThemeOf(themeWith({{"wall", plainPng(0, {8, 8}, 0)}}));
    EXPECT_EQ(theme->terrain('#').clip->pixmap(0, {32, 32}, 1).toImage().pixelColor(16, 16), theme->earth());
}

TEST(CustomThemes, TheFloorsPictureLiesUnderTheOtherTerrainToo) {
    const auto theme = arenaThemeOf(themeWith({{"floor", plainPng(cyan)}}));
    EXPECT_EQ(theme->terrain('+').under, theme->terrain('.').clip);
}

TEST(CustomThemes, WhatIsLeftOutMissingOrBadComesFromTheBase) {
    Level glacier = smallYard();
    glacier.theme = "glacier";
    const SharedTheme theme = themeWith(
        {{"wall", "no picture"}, {"box", plainPng(cyan, {1025, 4})}, {"walker", plainPng(cyan).left(60)}},
        {.name = "mine", .base = "glacier", .pictures = {{"floor", "gone.png"}}, .tint = "x", .tune = "waltz"});
    EXPECT_EQ(drawnLevel(inTheme(smallYard(), theme), Slant::Tilted), drawnLevel(glacier, Slant::Tilted));
    EXPECT_EQ(arenaThemeOf(theme)->tune(), "glacier");
}

TEST(CustomThemes, AnUnknownBaseOrAnotherGamesGivesTheGamesFirstTheme) {
    for (const char* base : {"", "later", "keep"}) {
        EXPECT_EQ(drawnLevel(inTheme(smallYard(), themeWith({}, {.name = "mine", .base = base}))),
                  drawnLevel(smallYard()));
    }
}

TEST(CustomThemes, TheBackdropAndTheTuneAreTheDesigners) {
    const SharedTheme theme = themeWith({}, {.name = "mine", .backdrop = "#123456", .tune = "temple"});
    EXPECT_EQ(drawnLevel(inTheme(smallYard(), theme)).pixelColor(0, 0), QColor(0x123456));
    EXPECT_EQ(arenaThemeOf(theme)->tune(), "temple");
    QStringList offered;
    for (const Keyword& tune : tunesOf(allGames())) {
        offered.push_back(toQString(tune.id));
    }
    EXPECT_THAT(offered, testing::UnorderedElementsAreArray(tuneNames()));
}

TEST(CustomThemes, ATintColoursTheBasesTerrainButNoCharacterAndNoOwnPicture) {
    const auto theme = arenaThemeOf(themeWith({{"wall", plainPng(cyan)}}, {.name = "mine", .tint = "#ff0000"}));
    const auto middleOf = [&](char symbol) {
        return TerrainPainter(*theme, {32}).sample(symbol).toImage().pixelColor(16, 16);
    };
    EXPECT_GT(middleOf('.').red(), middleOf('.').green() + 20);
    EXPECT_EQ(middleOf('#'), QColor(cyan));
    EXPECT_EQ(&theme->clip("player", "idle", {}, 1), &Theme::of(arenaGame()).clip("player", "idle", {}, 1));
    EXPECT_EQ(drawnLevel(inTheme(smallYard(), themeWith({}, {.name = "mine", .tint = "#ffffff"}))),
              drawnLevel(smallYard()));
}

TEST(CustomThemes, AMonstersPictureKeepsItsSoundsAndActsOutItsDeath) {
    const auto theme = arenaThemeOf(themeWith({{"walker", plainPng(magenta)}}));
    const Clip& death = theme->clip("walker", "death");
    const Clip& original = Theme::of(arenaGame()).clip("walker", "death");
    EXPECT_EQ(death.style().sounds.begins, original.style().sounds.begins);
    EXPECT_NEAR(death.durationTicks(), original.durationTicks(), 4);
    EXPECT_GT(pixelsIn(death.pixmap(death.frameAt(0), {60, 60}, 1).toImage(), magenta), 1000);
    EXPECT_EQ(pixelsIn(death.pixmap(death.frameAt(1), {60, 60}, 1).toImage(), magenta), 0);
}

TEST(CustomThemes, ThingsThatShareAPictureCanStillBeToldApart) {
    const auto items = arenaThemeOf(themeWith({{"pickup", plainPng(magenta)}, {"pickup.kick", plainPng(cyan)}}));
    const auto itemPicture = [&](const char* pose) { return items->picture("pickup", pose, 60, 1).toImage(); };
    EXPECT_NE(itemPicture("bomb"), itemPicture("range"));
    EXPECT_EQ(pixelsIn(itemPicture("kick"), cyan), 40 * 40);

    const auto pieces =
        Theme::ofLevel(*catalog().find("lasers"), inTheme({}, themeWith({{"pyramid", plainPng(magenta)}})));
    const auto piece = [&](Direction facing, int team) {
        return pieces->clip("pyramid", "idle", facing, team).pixmap(0, {60, 60}, 1).toImage();
    };
    EXPECT_NE(piece(Direction::North, 1), piece(Direction::East, 1));
    EXPECT_NE(piece(Direction::North, 1), piece(Direction::North, 2));
}

TEST(CustomThemes, BrowsingManyPacksKeepsFewThemesButNeverDropsOneThatIsShown) {
    const Level level = inTheme(smallYard(), themeWith({{"wall", plainPng(magenta)}}));
    PlayView view(*Theme::ofLevel(arenaGame(), level), nullptr);
    view.resize(300, 200);
    view.cutTo(arenaGame().preview(level));
    std::vector<std::weak_ptr<const Theme>> browsed;
    browsed.reserve(500);
    for (int pack = 0; pack < 500; ++pack) {
        browsed.push_back(arenaThemeOf(themeWith({}, {.name = std::to_string(pack)})));
    }
    EXPECT_EQ(500 - std::ranges::count_if(browsed, &std::weak_ptr<const Theme>::expired), Theme::maxKeptCustomThemes);
    EXPECT_EQ(Theme::ofLevel(arenaGame(), level).get(), &view.theme());
    EXPECT_GT(pixelsIn(view.grab().toImage(), magenta), 100);
}

} // namespace
} // namespace gridfire::test
