#include "tests/support/Support.h"
#include "ui/view/Sprites.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

void expectPictures(const Scene& scene, const Theme& theme) {
    for (const Sprite& sprite : spritesOf(scene, theme, {scene.tick}, QRectF(0, 0, maxLevelSide, maxLevelSide))) {
        ASSERT_GT(sprite.clip->frameCount(), 0) << "something at " << sprite.centre.x() << ", " << sprite.centre.y();
    }
    for (const Event& event : scene.events) {
        ASSERT_GT(theme.clip(event.look, event.pose, {}, event.team).frameCount(), 1) << event.look;
    }
}

TEST(ArenaTheme, EverythingThatAppearsInPlayHasAPicture) {
    for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
        Random random(seed);
        const Level level = randomArenaLevel(random);
        const SeatSet seats = firstSeats(arenaGame().seatsOn(level));
        const auto round = arenaGame().start({level, seats});
        expectPictures(arenaGame().preview(level), Theme::of(arenaGame()));
        for (Inputs inputs; !round->outcome().isOver() && !HasFailure();) {
            inputs = randomInputs(random, *round, arenaGame(), seats, inputs);
            round->step(inputs);
            expectPictures(round->scene({}), Theme::of(arenaGame()));
        }
    }
}

TEST(ArenaTheme, EveryTerrainFigureAndHelpEntryHasAPictureInEveryTheme) {
    const GameInfo& info = arenaGame().info();
    for (const Keyword& id : info.schema.themes) {
        const Theme& theme = Theme::of(arenaGame(), id.id);
        for (const char symbol : {'.', '#', '+', '?'}) {
            EXPECT_GT(theme.terrain(symbol).clip->frameCount(), 0) << id.id << symbol;
        }
        for (const FigureSpec& figure : info.figures) {
            EXPECT_FALSE(theme.picture(look::figure, figure.id, 20, 1).isNull()) << figure.id;
        }
        for (const GuideEntry& entry : info.guide) {
            EXPECT_FALSE(theme.picture(entry.look, entry.pose, 20, 1).isNull()) << entry.pose;
        }
    }
}

TEST(Sprites, ATimedEffectBlinksForItsLastTwoSecondsOnly) {
    const Scene scene{.entities = {{.look = "player", .pose = "idle", .statuses = {{"invincible", 480}}}}};
    const auto ticksShown = [&](int from, int to) {
        return std::ranges::count_if(std::views::iota(from, to), [&](int tick) {
            return spritesOf(scene, Theme::of(arenaGame()), {tick}, {0, 0, 1, 1}).size() == 2;
        });
    };
    EXPECT_EQ(ticksShown(0, 360), 360);
    EXPECT_THAT(ticksShown(360, 480), testing::AllOf(testing::Gt(40), testing::Lt(80)));
}

} // namespace
} // namespace gridfire::test
