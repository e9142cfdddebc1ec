#include "ui/view/Finders.h"

#include "tests/support/Crowd.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"
#include "ui/theme/RecentCache.h"
#include "ui/view/Cutouts.h"
#include "ui/view/Outline.h"
#include "ui/view/Trimming.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

constexpr int smallCellPixels = 32;

const Theme& keepTheme() {
    return Theme::of(expeditionGame());
}

std::vector<Sprite> spritesOfRoom(const Scene& scene) {
    return spritesOf(scene, keepTheme(), {}, QRectF(0, 0, scene.terrain.width(), scene.terrain.height()));
}

QImage drawn(std::span<const Sprite> sprites, const Scene& scene, Slant slant) {
    const TerrainPainter tiles(keepTheme(), {smallCellPixels, 1, slant});
    QImage picture(tiles.scale().rectOf(scene.terrain.size()).size().toSize(), QImage::Format_RGB32);
    picture.fill(Qt::darkGray);
    QPainter painter(&picture);
    std::vector<Cutout> cutouts = cutoutsOf(sprites, scene.terrain, tiles);
    paintCutouts(painter, cutouts);
    painter.end();
    return picture;
}

bool isPin(const Sprite& sprite) {
    return sprite.showsThrough && sprite.clip->style().isOnTop;
}

TEST(Finders, FourHeroesOnOneSpotUnderABossAndItsMinionsEachKeepAnOutline) {
    for (const Slant slant : {Slant::Flat, Slant::Tilted}) {
        for (const auto& covers :
             std::vector<std::vector<std::string>>{{}, {"ogre", "goblin", "brute", "skeleton"}, {"dragon", "bat"}}) {
            const Scene scene = crowdedScene(covers);
            std::vector<Sprite> sprites = spritesOfRoom(scene);
            std::erase_if(sprites, isPin);
            const QImage picture = drawn(sprites, scene, slant);
            for (int team = 1; team <= 4; ++team) {
                const QColor colour = keepTheme().teamColour(team);
                EXPECT_GT(pixelsOfColour(picture, colour), 100) << team;
            }
        }
    }
}

TEST(Finders, ThePinsOfHeroesOnOneSpotStandSideBySideInTheOrderOfTheirSeats) {
    std::vector<Sprite> pins = spritesOfRoom(crowdedScene({}));
    std::erase_if(pins, std::not_fn(isPin));
    ASSERT_EQ(pins.size(), 4);
    for (std::size_t index = 1; index < pins.size(); ++index) {
        EXPECT_GE(pins[index].centre.x() - pins[index - 1].centre.x(), 0.5);
        EXPECT_EQ(pins[index].opacity, 1);
        EXPECT_GT(pins[index].clip->frameCount(), 0);
    }
}

TEST(Finders, AHeroShowsThroughABlastAndHasOnePinButASparkChangesNothing) {
    Scene scene = crowdedScene({});
    scene.seats.resize(1);
    scene.entities.resize(1);
    for (const auto& [pose, finders] : {std::pair("blast", 1), std::pair("hit", 0)}) {
        const Effect effect{.event = {.look = "burst", .pose = pose, .position = scene.entities.front().position}};
        const std::array effects{spriteOf(effect, keepTheme(), {}).value()};
        std::vector<Sprite> sprites = spritesOfRoom(scene);
        addEffects(sprites, effects, scene, keepTheme());
        addEffects(sprites, effects, scene, keepTheme());
        const auto isTwin = [](const Sprite& each) {
            return each.showsThrough && !isPin(each) && !each.outline.isValid();
        };
        EXPECT_EQ(std::ranges::count_if(sprites, isPin), finders) << pose;
        EXPECT_EQ(std::ranges::count_if(sprites, isTwin), finders) << pose;
        EXPECT_EQ(sprites.back().clip, effects.front().clip);
    }
}

TEST(Finders, AHeroInTheOpenHasARingAndAnOutlineButNoPinOrTwin) {
    Scene scene = crowdedScene({});
    scene.seats.resize(1);
    scene.entities.resize(1);
    const std::vector<Sprite> sprites = spritesOfRoom(scene);
    ASSERT_EQ(sprites.size(), 3);
    EXPECT_EQ(sprites[1].clip, &keepTheme().clip(look::finder, "ring1", {}, 1));
    EXPECT_EQ(sprites[2].outline, keepTheme().teamColour(1));
}

TEST(Finders, AHeroShowsThroughABossThatStandsBeforeIt) {
    Scene scene = crowdedScene({"ogre"});
    scene.seats.resize(1);
    scene.entities.erase(scene.entities.begin() + 1, scene.entities.begin() + 4);
    EXPECT_EQ(std::ranges::count_if(spritesOfRoom(scene),
                                    [](const Sprite& sprite) {
                                        return sprite.showsThrough && !sprite.outline.isValid() && !isPin(sprite) &&
                                               sprite.opacity > 0.5;
                                    }),
              1);
}

TEST(Outline, ItLiesRoundWhatIsSolidAndLeavesRoomForThoseInsideIt) {
    QPixmap picture(40, 40);
    picture.fill(QColor(0, 0, 0, 60));
    QPainter(&picture).fillRect(10, 10, 20, 20, Qt::white);
    const auto colourLeftOfSquare = [&](int rank, int pixels) {
        const QImage outline = outlineOf(picture, Qt::red, rank).toImage();
        return outline.pixelColor(((outline.width() - 20) / 2) - pixels, outline.height() / 2);
    };
    EXPECT_EQ(colourLeftOfSquare(0, -3).alpha(), 0);
    EXPECT_EQ(colourLeftOfSquare(0, 1), QColor(Qt::red));
    EXPECT_EQ(colourLeftOfSquare(0, 5).alpha(), 0);
    EXPECT_EQ(colourLeftOfSquare(1, 1).alpha(), 0);
    EXPECT_EQ(colourLeftOfSquare(1, 3), QColor(Qt::red));
}

TEST(Trimming, OnlyTheTransparentMarginsGo) {
    QPixmap picture(40, 40);
    picture.fill(Qt::transparent);
    EXPECT_TRUE(trimmed(picture).picture.isNull());
    QPainter(&picture).fillRect(5, 12, 20, 3, QColor(0, 0, 0, 1));
    const Trimmed ink = trimmed(picture);
    EXPECT_EQ(QRect(ink.corner, ink.picture.size()), QRect(5, 12, 20, 3));
}

TEST(RecentCache, WhatIsInUseIsMadeOnceAndWhatIsNotIsForgotten) {
    RecentCache<int, int, 10> cache;
    int made = 0;
    const auto make = [&] { return ++made; };
    EXPECT_EQ(cache.get(7, make), 1);
    for (int other = 0; other < 20; ++other) {
        EXPECT_EQ(cache.get(8, make), 2);
        cache.get(100 + other, [] { return 0; });
    }
    EXPECT_EQ(cache.get(7, make), 3);
}

} // namespace
} // namespace gridfire::test
