#include "gamecore/games/AllGames.h"
#include "gamecore/model/Badges.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "tests/support/Themes.h"
#include "ui/sound/Cues.h"
#include "ui/sound/Speaker.h"
#include "ui/view/Cutouts.h"
#include "ui/view/Thumbnail.h"
#include "ui/view3d/ModelShelf.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

constexpr int pumpkinTint = 0xff8800;
constexpr int styledCellPixels = 40;
constexpr QRectF styledArea{0, 0, 9, 9};

const Theme& styledTheme() {
    return Theme::of(arenaGame());
}

Entity styledHunter(Styling styling, Cell cell = {4, 4}) {
    return {.id = EntityId{1},
            .look = "hunter",
            .pose = "walk",
            .position = centreOf(cell),
            .facing = Direction::South,
            .styling = std::move(styling)};
}

QImage imageOfStyled(const Entity& entity, const Theme& theme = styledTheme()) {
    return pictureOf(entity, theme, 96, 1).toImage();
}

int opaquePixelsOfHue(const QImage& image, int hue) {
    return static_cast<int>(std::ranges::count_if(cellsOf({image.width(), image.height()}), [&](Cell at) {
        const QColor colour = image.pixelColor(at.x, at.y);
        return colour.alpha() == 255 && colour.saturation() > 150 && colour.value() > 150 &&
               std::abs(colour.hue() - hue) < 8;
    }));
}

std::vector<Cutout> styledCutouts(const Scene& scene, Slant slant) {
    return cutoutsOf(spritesOf(scene, styledTheme(), {}, styledArea), Grid<char>({9, 9}, '.'),
                     TerrainPainter(styledTheme(), {styledCellPixels, 1, slant}));
}

/// Every pose of everything that missions add to a scene.
std::map<std::string, std::vector<std::string>> missionPoses() {
    const std::vector<std::string> colours{"red", "blue", "green", "yellow"};
    const std::vector<std::string> symbols(badgeSymbols.begin(), badgeSymbols.end());
    std::map<std::string, std::vector<std::string>> poses{
        {"exit", {"shut", "open"}},
        {"key", colours},
        {"door", colours},
        {"checkpoint", {"idle", "reached"}},
        {badgeLook, symbols},
        {inputBadgeLook, symbols},
        {"gear",
         {"flies", "eatsBombs", "putsBombs", "spits", "charges", "splits", "summons", "flees", "shielded", "boss",
          "enraged"}},
        {look::status, {"appearing", "alert", "dazed", "hurt"}},
        {look::health, {"bar", "1of1", "1of2", "2of2", "2of3", "3of4", "5of5"}},
        {"effect", {"gem", "key", "unlock", "fill", "crumble", "warp", "wreck", "hit", "gulp", "appear"}}};
    for (const char* look : {"gem", "block", "keg", "warp", "sign", "aim"}) {
        poses[look] = {"idle"};
    }
    for (const char* look : {"plate", "switch", "timer", "relay", "gate", "nest"}) {
        poses[look] = {"off", "on"};
    }
    return poses;
}

TEST(MissionArt, EveryPoseHasAModelAndAPictureOfItsOwn) {
    ModelShelf shelf(styledTheme());
    for (const auto& [look, poses] : missionPoses()) {
        QList<QImage> seen;
        for (const std::string& pose : poses) {
            const Clip& clip = styledTheme().clip(look, pose, Direction::East);
            const QImage picture = clip.pixmap(clip.frameAt(0.3), {32, 32}, 1).toImage();
            EXPECT_FALSE(picture.isNull() || seen.contains(picture)) << look << ' ' << pose;
            seen.push_back(picture);
            std::vector<Piece> pieces;
            shelf.modelOf(clip).pose(pieces, {}, 0.3F, 1);
            EXPECT_FALSE(pieces.empty()) << look << ' ' << pose;
        }
    }
}

TEST(MissionArt, WhatChangesOrHappensHasASoundThatExists) {
    const auto poses = missionPoses();
    for (const char* look : {"plate", "switch", "gate", "effect", look::status}) {
        for (const std::string& pose : poses.at(look)) {
            EXPECT_NE(makeSound(styledTheme().clip(look, pose).style().sounds.begins), nullptr) << look << ' ' << pose;
        }
    }
}

TEST(MissionArt, AGateAnExitAPushedBlockAndAnEnragedBossAreHeardOnce) {
    Scene scene{.entities = {styledHunter({.decorations = {{"gear", "boss"}}}),
                             {EntityId{2}, "gate", "off"},
                             {EntityId{3}, "exit", "shut"},
                             {EntityId{4}, "block", "idle"}}};
    CueSpotter spotter;
    spotter.cutTo(scene, styledTheme());
    scene.entities[0].styling = Styling{.decorations = {{"gear", "enraged"}}};
    scene.entities[1].pose = "on";
    scene.entities[2].pose = "open";
    scene.entities[3].leap = Leap{.until = 10, .kind = Leap::Kind::Slide};
    QStringList heard;
    for (int tick = 0; tick < 2; ++tick) {
        std::ranges::transform(spotter.advance(scene, styledTheme(), styledArea), std::back_inserter(heard),
                               &Cue::sound);
    }
    EXPECT_EQ(heard, (QStringList{"boss-roar", "gate-open", "exit-open", "block-push"}));
}

TEST(MissionArt, AMonstersBombIsInNoPlayersColours) {
    const QImage unowned = styledTheme().picture("bomb", "lit", 32, 1, 0).toImage();
    for (int team = 1; team <= arenaGame().info().seats.max; ++team) {
        EXPECT_NE(styledTheme().picture("bomb", "lit", 32, 1, team).toImage(), unowned);
    }
}

TEST(Stylings, ATintColoursTheBodyAndLeavesTheEyes) {
    constexpr int magentaHue = 313;
    constexpr int orangeHue = 32;
    constexpr int eyeHue = 57;
    const QImage plain = imageOfStyled(styledHunter({}));
    const QImage tinted = imageOfStyled(styledHunter({.tint = pumpkinTint}));
    EXPECT_EQ(opaquePixelsOfHue(tinted, magentaHue), 0);
    EXPECT_GT(opaquePixelsOfHue(tinted, orangeHue), opaquePixelsOfHue(plain, magentaHue) * 3 / 4);
    EXPECT_GT(opaquePixelsOfHue(imageOfStyled(styledHunter({.tint = 0x0000ff})), eyeHue), 20);
}

TEST(Stylings, ADyeKeepsLightAndShadeAndNeverDyesAColourTwice) {
    EXPECT_EQ(dyed("#808080 #404040 #ffffff #123456", {"#808080", "#404040", "#ffffff"}, 0xff0000),
              "#ff0000 #800000 #ffffff #123456");
    EXPECT_EQ(dyed("#ff0000 #800000", {"#ff0000", "#800000"}, 0x800000), "#800000 #400000");
}

TEST(Stylings, ATintedPictureIsMadeOnceAndNearTintsShareIt) {
    const auto keyOf = [](int tint) {
        return styledCutouts({.entities = {styledHunter({.tint = tint})}}, Slant::Flat).front().pixmap.cacheKey();
    };
    EXPECT_EQ(keyOf(pumpkinTint), keyOf(0xfe8902));
    EXPECT_NE(keyOf(pumpkinTint), keyOf(0x0088ff));
}

TEST(Stylings, ATintColoursTheModelToo) {
    ModelShelf shelf(styledTheme());
    const auto hasOrange = [&](const Entity& entity) {
        std::vector<Piece> pieces;
        shelf.modelOf(styledTheme().clipOf(entity)).pose(pieces, {}, 0, 1);
        return std::ranges::any_of(pieces, [](const Piece& piece) {
            return std::ranges::any_of(piece.mesh->vertices, [](const Vertex& vertex) {
                return QColor::fromRgbF(vertex.paint.x(), vertex.paint.y(), vertex.paint.z()).rgb() ==
                       QColor(pumpkinTint).rgb();
            });
        });
    };
    EXPECT_FALSE(hasOrange(styledHunter({})));
    EXPECT_TRUE(hasOrange(styledHunter({.tint = pumpkinTint})));
}

TEST(Stylings, NoTwoChannelsLookAlike) {
    QList<QImage> seen;
    for (int channel = 1; channel <= 99; ++channel) {
        const Decoration badge = badgeOf(LinkType::Role::Sends, channel);
        const QImage plate =
            pictureOf(
                Entity{.look = "plate", .pose = "off", .styling = Styling{.tint = badge.tint, .decorations = {badge}}},
                styledTheme(), 24, 1)
                .toImage();
        EXPECT_FALSE(seen.contains(plate)) << channel;
        seen.push_back(plate);
    }
}

TEST(Stylings, ABossFillsThreeCellsAndStandsBeforeWhatIsInItsFrontRow) {
    const Scene scene{.entities = {styledHunter({.percent = 300}),
                                   {EntityId{2}, "keg", "idle", centreOf({6, 5})},
                                   {EntityId{3}, "keg", "idle", centreOf({4, 6})}}};
    EXPECT_EQ(styledCutouts(scene, Slant::Flat).front().pixmap.width(), 3 * styledCellPixels);
    const std::vector<Cutout> tilted = styledCutouts(scene, Slant::Tilted);
    EXPECT_GT(tilted[0].depth, tilted[1].depth);
    EXPECT_LT(tilted[0].depth, tilted[2].depth);
}

TEST(Stylings, ABossIsDrawnWhileOnlyItsEdgeIsInSight) {
    EXPECT_EQ(spritesOf({.entities = {styledHunter({.percent = 300}, {10, 4})}}, styledTheme(), {}, styledArea).size(),
              1U);
}

TEST(Stylings, APlayerShowsThroughABossInEitherView) {
    Scene scene{.entities = {styledHunter({.percent = 300, .health = 3, .maxHealth = 9}),
                             {EntityId{2}, "player", "idle", centreOf({4, 2}), Direction::South, 1}},
                .seats = {{.character = EntityId{2}}}};
    for (const Slant slant : {Slant::Flat, Slant::Tilted}) {
        const std::vector<Cutout> cutouts = styledCutouts(scene, slant);
        EXPECT_EQ(std::ranges::max(cutouts, {}, &Cutout::depth).pixmap.cacheKey(), cutouts[2].pixmap.cacheKey());
    }
    scene.entities[1].position = centreOf({0, 0});
    EXPECT_EQ(styledCutouts(scene, Slant::Tilted).size(), 3U);
}

TEST(Stylings, EachLostHealthShows) {
    for (const int maxHealth : {2, 5, 6, 30}) {
        QList<QImage> seen;
        for (int health = 1; health <= maxHealth; ++health) {
            const QImage picture = imageOfStyled(styledHunter({.health = health, .maxHealth = maxHealth}));
            EXPECT_FALSE(seen.contains(picture)) << health << " of " << maxHealth;
            seen.push_back(picture);
        }
    }
}

TEST(Stylings, WingsAreBehindTheBodyAndTheShieldIsOnTheSideThatItFaces) {
    Entity monster = styledHunter({.decorations = {{"gear", "flies"}, {"gear", "shielded"}}});
    const std::vector<Cutout> cutouts = styledCutouts({.entities = {monster}}, Slant::Tilted);
    EXPECT_LT(cutouts[1].depth, cutouts[0].depth);
    EXPECT_GT(cutouts[2].depth, cutouts[0].depth);
    constexpr int shieldHue = 223;
    for (const Direction facing : {Direction::East, Direction::West}) {
        monster.facing = facing;
        const QImage picture = imageOfStyled(monster);
        EXPECT_EQ(opaquePixelsOfHue(picture.copy(0, 0, 48, 96), shieldHue) > 0, facing == Direction::West);
        EXPECT_EQ(opaquePixelsOfHue(picture.copy(48, 0, 48, 96), shieldHue) > 0, facing == Direction::East);
    }
}

TEST(Stylings, WhatIsFaintIsSeeThrough) {
    EXPECT_LT(styledCutouts({.entities = {styledHunter({.isFaint = true})}}, Slant::Flat).front().opacity, 0.6);
}

TEST(Stylings, AMonsterDiesInItsOwnColourAndSize) {
    const Entity boss = styledHunter({.tint = pumpkinTint, .percent = 300});
    const Event death{"hunter", "death", boss.position};
    const Sprite sprite =
        spriteOf({.event = death, .subject = subjectOf(death, {.entities = {boss}})}, styledTheme(), {})
            .value_or(Sprite());
    ASSERT_NE(sprite.clip, nullptr);
    EXPECT_EQ(sprite.clip->style().dye, pumpkinTint);
    EXPECT_EQ(sprite.scale, 3);
}

TEST(Stylings, ABlockSlidesAlongTheGround) {
    const Scene scene{.entities = {{.look = "block",
                                    .pose = "idle",
                                    .position = centreOf({3, 1}),
                                    .leap = Leap{centreOf({2, 1}), 0, 10, Leap::Kind::Slide}}}};
    const Sprite sprite = spritesOf(scene, styledTheme(), {4}, styledArea).front();
    EXPECT_EQ(sprite.centre, QPointF(3, 1.5));
    EXPECT_EQ(sprite.height, 0);
}

Level pumpkinPatch() {
    Level level = arenaLevel({"1.......+", ".........", ".........", "........2"});
    level.species = {{"Pumpkin", {{"base", "hunter"}}}};
    return level;
}

TEST(Thumbnails, ShowASetOfOwnSpeciesAndNothingThatABoxHides) {
    const auto drawn = [](const Level& level) { return thumbnailOf(level, arenaGame(), {240, 160}, 1).toImage(); };
    Level level = pumpkinPatch();
    const QImage bare = drawn(level);
    level.objects.push_back({"gem", {8, 0}});
    EXPECT_EQ(drawn(level), bare);
    EXPECT_NE(thumbnailOf(arenaGame().preview(level), styledTheme(), {240, 160}, 1).toImage(),
              thumbnailOf(arenaGame().preview(pumpkinPatch()), styledTheme(), {240, 160}, 1).toImage());
    level.monsters = {{.kind = "Pumpkin", .count = 1}};
    EXPECT_GT(opaquePixelsOfHue(drawn(level).copy(0, 130, 40, 30), 313), 10);
}

TEST(CustomThemes, AnOwnSpeciesHasAPictureOfItsOwnAndItsBaseKeepsTheUsualOne) {
    const SharedTheme design = themeWith({{pictureKeyOf({"Pumpkin"}, arenaGame()), plainPng(cyan)}});
    EXPECT_THAT(checkPackTheme(*design, catalog()), testing::IsEmpty());
    const Level level = inTheme(pumpkinPatch(), design);
    const auto theme = Theme::ofLevel(arenaGame(), level);
    const auto cyanIn = [&](const char* kind) {
        return opaquePixelsOfHue(pictureOf({kind}, arenaGame(), *theme, 48, 1, level.species).toImage(), 180);
    };
    EXPECT_GT(cyanIn("Pumpkin"), 500);
    EXPECT_EQ(cyanIn("hunter"), 0);
}

TEST(CustomThemes, ADesignersGateStillShowsWhetherItIsOpen) {
    const auto theme = Theme::ofLevel(arenaGame(), inTheme({}, themeWith({{"gate", plainPng(cyan)}})));
    EXPECT_GT(opaquePixelsOfHue(imageOfStyled({.look = "gate", .pose = "off"}, *theme), 180), 500);
    EXPECT_EQ(opaquePixelsOfHue(imageOfStyled({.look = "gate", .pose = "on"}, *theme), 180), 0);
}

} // namespace
} // namespace gridfire::test
