#include "gamecore/match/replay/SceneStream.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Scene sceneWithFlames(int count) {
    Scene scene{.tick = 5000, .terrain = Grid<char>({50, 1}, '.')};
    for (int x = 0; x < count; ++x) {
        scene.entities.push_back({.id = static_cast<EntityId>(100'000 + x),
                                  .look = "flame",
                                  .position = centreOf({x, 0}),
                                  .since = 5000,
                                  .until = 5030});
    }
    return scene;
}

std::string bytesOf(const Scene& scene) {
    std::string bytes;
    SceneEncoder().append(scene, bytes);
    return bytes;
}

TEST(SceneStream, ThingsThatAppearTogetherCostOnlyTheirDifferencesAndThenStandStill) {
    EXPECT_LE(bytesOf(sceneWithFlames(41)).size() - bytesOf(sceneWithFlames(1)).size(), 40 * 6);

    SceneEncoder encoder;
    SceneDecoder decoder;
    for (int tick = 0; tick < 3; ++tick) {
        std::string bytes;
        encoder.append(sceneWithFlames(41), bytes);
        ByteReader reader(bytes);
        decoder.read(reader);
        EXPECT_EQ(decoder.scene(), sceneWithFlames(41));
        EXPECT_TRUE(tick == 0 || bytes.size() == 3);
    }
}

TEST(SceneStream, ARecordLikeNoneOrLikeAHugeOneOrWithAKeyOutOfRangeIsDamage) {
    const auto isDamaged = [](int modelValues, std::int64_t keyDifference) {
        std::vector<std::int64_t> numbers{0, 0};
        if (modelValues > 0) {
            numbers.insert(numbers.end(), {4, 9, modelValues});
            numbers.resize(numbers.size() + modelValues);
        }
        numbers.insert(numbers.end(), {5, keyDifference, 0, 0});
        std::string bytes;
        std::ranges::for_each(numbers, [&](std::int64_t number) { writeNumber(bytes, number); });
        ByteReader reader(bytes);
        SceneDecoder().read(reader);
        return reader.hasFailed();
    };
    EXPECT_FALSE(isDamaged(12, 8));
    EXPECT_TRUE(isDamaged(0, 8));
    EXPECT_TRUE(isDamaged(1000, 8));
    EXPECT_TRUE(isDamaged(12, -10));
    EXPECT_TRUE(isDamaged(12, std::numeric_limits<std::int64_t>::max()));
}

} // namespace
} // namespace gridfire::test
