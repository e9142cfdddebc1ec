#include "gamecore/match/BotTeam.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"
#include "ui/sound/Speaker.h"
#include "ui/view/Sprites.h"
#include "ui/view3d/ModelShelf.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using TanksPose = std::pair<std::string, std::string>;

/// What bots come across in small missions that have every kind of thing.
std::set<TanksPose> posesOfTanksMissions() {
    std::set<TanksPose> poses;
    for (Seed seed = 0; seed < 25; ++seed) {
        Random random(seed);
        const Level level = randomTanksMission(random);
        const auto round = tanksGame().start({.level = level, .seats = {seat1}, .seed = seed, .bots = {seat1}});
        const auto bot = tanksGame().bots()->makeBot(*round, seat1, Skill::Normal, seed);
        Inputs inputs;
        for (int tick = 0; tick < 15 * ticksPerSecond && !round->outcome().isOver(); ++tick) {
            inputs[seat1] = bot->decide();
            round->step(inputs);
            const Scene scene = round->scene({});
            for (const Entity& entity :
                 std::array{std::span(scene.entities), std::span(scene.marks)} | std::views::join) {
                poses.emplace(entity.look, entity.pose);
                for (const Status& status : entity.statuses) {
                    poses.emplace(look::status, status.look);
                }
            }
            for (const Event& event : scene.events) {
                poses.emplace(event.look, event.pose);
            }
        }
    }
    return poses;
}

TEST(TanksTheme, AllThatMissionsShowHasAPictureAModelAndItsSoundsInEveryTheme) {
    const std::set<TanksPose> poses = posesOfTanksMissions();
    EXPECT_THAT(poses, testing::IsSupersetOf({TanksPose{"heavyTurret", "aim"}, TanksPose{"skimmer", "hull"},
                                              TanksPose{"player", "float"}, TanksPose{"shell", "ricochet"},
                                              TanksPose{"blast", "missile"}, TanksPose{"debris", "burst"}}));
    for (const Keyword& id : tanksGame().info().schema.themes) {
        const Theme& theme = Theme::of(tanksGame(), id.id);
        ModelShelf shelf(theme);
        for (const auto& [look, pose] : poses) {
            const Clip& clip = theme.clip(look, pose, Direction::East, 1);
            std::vector<Piece> pieces;
            shelf.modelOf(clip).pose(pieces, {}, 0.3F, 1);
            EXPECT_TRUE(clip.frameCount() > 0 && !pieces.empty()) << id.id << ' ' << look << ' ' << pose;
            const QString sound = clip.style().sounds.begins;
            EXPECT_TRUE(sound.isEmpty() || soundNames().contains(sound)) << look << ' ' << pose;
        }
    }
}

TEST(TanksTheme, EachPlaceHasItsOwnTuneAndWallsThatStandUpInEveryView) {
    std::set<QString> heard;
    for (const Keyword& id : tanksGame().info().schema.themes) {
        const Theme& theme = Theme::of(tanksGame(), id.id);
        ModelShelf shelf(theme);
        heard.insert(theme.tune());
        EXPECT_NE(theme.scenery(), nullptr) << id.id;
        EXPECT_NE(theme.terrain('_').bank, nullptr) << id.id;
        for (const char symbol : {'#', '+', '%'}) {
            ASSERT_NE(theme.terrain(symbol).block, nullptr) << id.id << symbol;
            EXPECT_FALSE(shelf.variantsOf(*theme.terrain(symbol).clip).empty()) << id.id << symbol;
        }
    }
    EXPECT_EQ(heard.size(), 3);
}

} // namespace
} // namespace gridfire::test
