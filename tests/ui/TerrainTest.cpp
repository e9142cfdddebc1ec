#include "gamecore/games/arena/rules/Belts.h"
#include "tests/support/Support.h"
#include "ui/view/TerrainPainter.h"

#include <QPainter>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

QImage firstCellAt(const Theme& theme, char symbol, int side, int clock) {
    const Grid<char> terrain({1, 1}, symbol);
    TerrainPainter tiles(theme, {side});
    tiles.advance(clock, terrain, {0, 0, 1, 1});
    QImage picture(side, side, QImage::Format_RGB32);
    QPainter painter(&picture);
    tiles.paint(painter, terrain, picture.rect());
    painter.end();
    return picture;
}

/// Compares the middle of `after` with the part of `before` that has moved there.
int differenceAfterShift(const QImage& before, const QImage& after, QPoint shift) {
    int difference = 0;
    for (const Cell pixel : cellsOf({after.width() / 2, after.height() / 2})) {
        const QPoint place(pixel.x + (after.width() / 4), pixel.y + (after.height() / 4));
        difference += std::abs(qGray(after.pixel(place)) - qGray(before.pixel(place - shift)));
    }
    return difference;
}

TEST(MovingTerrain, EveryBeltRunsAtTheSpeedOfWhatItCarriesInEveryTheme) {
    constexpr int side = 120;
    constexpr int ticks = 3;
    constexpr int pixels = side * ticks / arena::beltTicksPerCell;
    const std::map<char, QPoint> headings{{'N', {0, -1}}, {'E', {1, 0}}, {'S', {0, 1}}, {'W', {-1, 0}}};
    for (const Keyword& id : arenaGame().info().schema.themes) {
        const Theme& theme = Theme::of(arenaGame(), id.id);
        for (const auto& [symbol, heading] : headings) {
            for (int clock = 0; clock < arena::beltTicksPerCell; clock += ticks) {
                const QImage before = firstCellAt(theme, symbol, side, clock);
                const QImage after = firstCellAt(theme, symbol, side, clock + ticks);
                EXPECT_LT(10 * differenceAfterShift(before, after, heading * pixels),
                          differenceAfterShift(before, after, {}))
                    << id.id << ' ' << symbol << ' ' << clock;
            }
        }
    }
}

TEST(MovingTerrain, OnlyTheBeltsInSightArePaintedAgainAndOnlyAtANewStep) {
    Grid<char> terrain({6, 2}, '.');
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{3, 0}, Cell{5, 0}, Cell{4, 1}}) {
        terrain[cell] = 'E';
    }
    const QRect inSight(-2, -2, 7, 9);
    TerrainPainter tiles(Theme::of(arenaGame()), {32});
    EXPECT_THAT(tiles.advance(3, terrain, inSight),
                testing::ElementsAre(QRect(0, 0, 2, 1), QRect(3, 0, 1, 1), QRect(4, 1, 1, 1)));
    EXPECT_THAT(tiles.advance(4, terrain, inSight), testing::IsEmpty());
}

TEST(MovingTerrain, TinyBeltsStandStill) {
    const Theme& theme = Theme::of(arenaGame());
    EXPECT_EQ(firstCellAt(theme, 'E', 15, 3), firstCellAt(theme, 'E', 15, 0));
    EXPECT_NE(firstCellAt(theme, 'E', 16, 3), firstCellAt(theme, 'E', 16, 0));
}

TEST(ArenaTheme, WaterIsFarLighterThanAPitAndFarDarkerThanIce) {
    for (const Keyword& id : arenaGame().info().schema.themes) {
        const auto lightOf = [&](char symbol) {
            const QImage tile = firstCellAt(Theme::of(arenaGame(), id.id), symbol, 32, 0);
            return qGray(tile.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        EXPECT_GT(lightOf('_'), lightOf('o') + 40) << id.id;
        EXPECT_LT(lightOf('_'), lightOf('~') - 40) << id.id;
    }
}

} // namespace
} // namespace gridfire::test
