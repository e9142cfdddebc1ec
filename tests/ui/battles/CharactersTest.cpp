#include "gamecore/model/parts/Characters.h"

#include "tests/support/Support.h"
#include "tests/ui/battles/Pictures.h"
#include "ui/view/Sprites.h"
#include "ui/view/Thumbnail.h"
#include "ui/view3d/ModelShelf.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

const std::vector<Keyword>& arenaCharacters() {
    return arenaGame().info().parts.get<part::Characters>().all;
}

/// Each seat stands a cell to the right of the one before.
Scene sceneOfTeams(const std::vector<int>& teams) {
    Scene scene;
    for (int index = 0; const int team : teams) {
        const auto id = static_cast<EntityId>(index + 1);
        const Point position = centreOf({index, 0});
        scene.seats.push_back({.seat = seatAt(index++), .team = team, .position = position, .character = id});
        scene.entities.push_back({id, look::player, "idle", position, Direction::South, team});
    }
    return scene;
}

Cast castOf(const Scene& scene, const std::vector<std::string>& chosen) {
    MatchSetup setup{.seats = firstSeats(static_cast<int>(scene.seats.size()))};
    for (int index = 0; const std::string& id : chosen) {
        setup.characters[seatAt(index++)] = id;
    }
    return {arenaGame().info(), setup, scene};
}

std::vector<std::string> looksIn(const Scene& scene, const std::vector<std::string>& chosen) {
    std::vector<std::string> looks;
    looks.reserve(scene.entities.size());
    for (const Entity& entity : scene.entities) {
        looks.push_back(castOf(scene, chosen).lookOf(entity, scene));
    }
    return looks;
}

TEST(Characters, WithoutTeamsAnEmptyOrUnknownChoiceIsTheUsualOne) {
    EXPECT_THAT(looksIn(sceneOfTeams({1, 2, 3, 4}), {"owl", "", "../no-such", "fox"}),
                testing::ElementsAre("player:owl", "player", "player", "player"));
}

TEST(Characters, InTeamsThoseWhoChoseNoneGetOnesThatNobodyElseHas) {
    const std::vector<std::string> looks = looksIn(sceneOfTeams({1, 1, 1, 1, 2, 2, 2, 2}), {"", "", "fox", "mouse"});
    EXPECT_EQ(looks[2], "player");
    EXPECT_EQ(looks[3], "player:mouse");
    EXPECT_THAT(std::set(looks.begin(), looks.end()), testing::SizeIs(8));
}

TEST(Characters, ADeathKeepsTheCharacterAlsoBesideATeammate) {
    Scene scene = sceneOfTeams({1, 1, 2});
    const Cast cast = castOf(scene, {"owl", "dog", "lion"});
    scene.seats[1] = {.seat = seat2, .team = 1, .alive = false, .position = scene.seats[0].position};
    EXPECT_EQ(cast.lookOf(Event{look::player, "death", scene.seats[0].position, 1}, scene), "player:dog");
    EXPECT_EQ(cast.lookOf(Event{"bomb", "fall", scene.seats[0].position, 1}, scene), "bomb");
}

TEST(Characters, AViewDrawsTheSeatsCharacter) {
    const Scene scene = sceneOfTeams({1, 2});
    const Theme& theme = Theme::of(arenaGame());
    const std::vector<Sprite> sprites = spritesOf(scene, theme, {}, {0, 0, 2, 1}, castOf(scene, {"", "robot"}));
    ASSERT_THAT(sprites, testing::SizeIs(2));
    EXPECT_EQ(sprites[0].clip, &theme.clip("player", "idle", Direction::South, 1));
    EXPECT_EQ(sprites[1].clip, &theme.clip("player:robot", "idle", Direction::South, 2));
}

TEST(Characters, NoTwoLookAlikeInAnyPoseOrFacing) {
    ASSERT_GE(arenaCharacters().size(), 8U);
    const Theme& theme = Theme::of(arenaGame());
    ModelShelf shelf(theme);
    for (const char* pose : {"idle", "walk", "victory", "death", "fall", "ride", "mounted-idle", "mounted-walk"}) {
        for (const Direction facing : allDirections) {
            std::vector<NamedPicture> pictures;
            std::set<std::size_t> shapes;
            for (const Keyword& character : arenaCharacters()) {
                const Clip& clip = theme.clip(lookOfCharacter(arenaGame().info(), character.id), pose, facing, 2);
                pictures.emplace_back(character.id + ' ' + pose, smallPictureOf(clip));
                shapes.insert(verticesOf(shelf.modelOf(clip)));
            }
            expectAllDiffer(pictures, 0.04);
            EXPECT_EQ(shapes.size(), arenaCharacters().size()) << pose;
        }
    }
}

TEST(Characters, EachShowsMuchOfItsTeamsColour) {
    for (const Keyword& character : arenaCharacters()) {
        const auto inTeam = [&](int team) {
            return pictureOfCharacter(arenaGame(), character.id, team, smallSide, 1).toImage();
        };
        EXPECT_GT(shareThatDiffers(inTeam(1), inTeam(2)), 0.2) << character.id;
    }
}

} // namespace
} // namespace gridfire::test
