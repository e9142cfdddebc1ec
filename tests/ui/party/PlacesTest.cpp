#include "gamecore/model/parts/Rooms.h"
#include "gamecore/present/Stats.h"
#include "gamecore/present/Timeline.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Themes.h"
#include "ui/hud/Gauge.h"
#include "ui/theme/SceneTheme.h"
#include "ui/theme/Sheets.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QThread>

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

Scene sceneIn(const part::Place& place, int floor = 1) {
    return {.stats = {{"floor", floor}}, .parts = Parts::of(place)};
}

TEST(Places, AScenesPlaceChoosesABuiltInThemeOrOneThatALevelOfTheMatchCarries) {
    const Level plain = arenaLevel({"1.2"});
    const Level own = inTheme(plain, themeWith({{"wall", plainPng(magenta)}}));
    const MatchSetup setup{.levels = {plain, own}};
    const auto themeIn = [&](const part::Place& place) {
        return themeOfScene(sceneIn(place), arenaGame(), plain, setup).get();
    };
    EXPECT_EQ(themeIn({}), Theme::ofLevel(arenaGame(), plain).get());
    EXPECT_EQ(themeIn({"glacier"}), &Theme::of(arenaGame(), "glacier"));
    EXPECT_EQ(themeIn({own.theme, own.packTheme.digest}), Theme::ofLevel(arenaGame(), own).get());
    EXPECT_EQ(themeIn({own.theme, "changed on its way"}), Theme::ofLevel(arenaGame(), own).get());
    EXPECT_EQ(themeIn({"unknown", "unknown"}), &Theme::of(arenaGame()));
}

TEST(Places, ANewFloorNamesItsSettingButADoorIntoAnotherThemeIsNoNews) {
    const GameInfo& game = expeditionGame().info();
    const Keyword& setting = game.schema.themes.front();
    const Scene before = sceneIn({"mine", "digest"});
    EXPECT_TRUE(isElsewhere(before, sceneIn({setting.id})));
    EXPECT_TRUE(newsBetween(before, sceneIn({setting.id}), game).empty());
    const std::vector<Phrase> news = newsBetween(before, sceneIn({setting.id}, 2), game);
    ASSERT_EQ(news.size(), 2);
    EXPECT_EQ(news.back(), setting.label);
}

TEST(Places, AChangeOfThemeKeepsThePicturesOfAllButTheTerrain) {
    const Theme& one = Theme::of(arenaGame());
    const Theme& other = Theme::of(arenaGame(), "glacier");
    EXPECT_EQ(&one.clip("bomb", "lit"), &other.clip("bomb", "lit"));
    EXPECT_NE(one.terrain('#').clip, other.terrain('#').clip);
}

TEST(Sheets, ASheetThatIsReadAheadIsNotReadAgainAndBelongsToTheThreadThatAsked) {
    sheets::readAhead("test", ":/resources/themes/expedition/goblin.svg");
    const auto sheet = sheets::get("test", [] { return QByteArray(); });
    ASSERT_NE(sheet, nullptr);
    EXPECT_TRUE(sheet->elementExists("idle-w-0"));
    EXPECT_EQ(sheet->thread(), QThread::currentThread());
}

TEST(Gauge, AChargeThatLacksOnePointIsDullAndShortOfItsEndAndAFullOneBlazes) {
    const StatSpec spec{.id = "rage", .style = StatSpec::Style::Gauge, .max = 100, .low = -1, .isCharge = true};
    const auto lightnessAt = [&](int value, int x) {
        QImage picture(80, 16, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        paintGaugeBar(painter, {&spec, value, spec.max}, picture.rect(), QColor(0xff, 0x9a, 0x2e));
        return qGray(picture.pixel(x, 8));
    };
    EXPECT_LT(lightnessAt(99, 72), 40);
    EXPECT_GT(lightnessAt(99, 8), 80);
    EXPECT_GT(lightnessAt(100, 8), lightnessAt(99, 8) + 60);
    EXPECT_GT(lightnessAt(100, 72), 180);
}

} // namespace
} // namespace gridfire::test
