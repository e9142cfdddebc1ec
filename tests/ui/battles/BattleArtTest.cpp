#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/match/BotTeam.h"
#include "gamecore/model/parts/HouseRules.h"
#include "tests/support/Support.h"
#include "tests/ui/battles/Pictures.h"
#include "ui/sound/Cues.h"
#include "ui/sound/synth/SoundBank.h"
#include "ui/view/Sprites.h"
#include "ui/view3d/ModelShelf.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

constexpr QRectF firstCells{0, 0, 3, 3};

/// Checks that each pose has a model and a picture of its own, and returns the sounds with which they begin.
QStringList expectOwnArt(const std::string& look, const std::vector<std::string>& poses, double minShare = 0.04) {
    const Theme& theme = Theme::of(arenaGame());
    ModelShelf shelf(theme);
    std::vector<NamedPicture> pictures;
    QStringList sounds;
    for (const std::string& pose : poses) {
        const Clip& clip = theme.clip(look, pose, {}, 1);
        EXPECT_GT(clip.frameCount(), 0) << look << ' ' << pose;
        EXPECT_GT(verticesOf(shelf.modelOf(clip)), 0U) << look << ' ' << pose;
        pictures.emplace_back(pose, smallPictureOf(clip, 0.4));
        sounds.push_back(clip.style().sounds.begins);
    }
    expectAllDiffer(pictures, minShare);
    return sounds;
}

Scene sceneOfRider(const char* pose, Direction facing, std::vector<Decoration> worn) {
    Entity rider{EntityId{1}, look::player, pose, centreOf({1, 1}), facing, 1};
    if (!worn.empty()) {
        rider.styling = Styling{.decorations = std::move(worn)};
    }
    return {.entities = {rider}};
}

QStringList soundsOfStep(CueSpotter& spotter, const Scene& scene) {
    QStringList sounds;
    for (const Cue& cue : spotter.advance(scene, Theme::of(arenaGame()), firstCells)) {
        sounds.push_back(cue.sound);
    }
    return sounds;
}

TEST(BattleArt, EveryPickupCanBeToldFromAllOthersWhenSmall) {
    std::set<std::string> poses;
    for (const Keyword& item : arena::itemKeywords()) {
        poses.insert(item.pose);
    }
    expectOwnArt("pickup", {poses.begin(), poses.end()}, 0.2);
    for (const std::string& pose : poses) {
        const QString& sound = Theme::of(arenaGame()).clip("pickup", pose).style().sounds.taken;
        EXPECT_TRUE(sound.isEmpty() || soundNames().contains(sound)) << pose;
    }
}

TEST(BattleArt, EveryEventHasAPictureAModelAndASoundOfItsOwn) {
    QStringList sounds =
        expectOwnArt("effect", {"heartLost", "dismount", "stun", "punch", "bounce", "stop", "jump", "smash", "cloak",
                                "pump", "thunder", "grail", "ignite", "infect", "crown", "revenge"});
    EXPECT_THAT(sounds, testing::IsSubsetOf(soundNames()));
    EXPECT_EQ(sounds.removeDuplicates(), 0);
}

TEST(BattleArt, EveryMarkStatusAndDecorationHasAPictureAndAModel) {
    expectOwnArt("mount", {"hare", "ram", "toad", "hare-walk", "ram-walk", "toad-walk"}, 0);
    expectOwnArt("bombKind", {"napalm", "grenade", "firecracker", "builder", "fungus", "pyro", "wrecker", "shover",
                              "triple", "triangle", "pierce", "bouncy"});
    expectOwnArt("timedWall", {"going", "comes", "goes", "both"}, 0.03);
    expectOwnArt("ring", {"warning", "falling"});
    expectOwnArt("crown", {"idle", "worn"});
    expectOwnArt(look::status, {"stunned", "cloak"});
    expectOwnArt("crosshair", {"idle"});
    expectOwnArt("paint", {"idle"});
    for (const char* status : {"stunned", "cloak"}) {
        EXPECT_GT(Theme::of(arenaGame()).clip(look::timer, status).frameCount(), 0) << status;
    }
}

void expectAllIsDrawnAndHeard(const Scene& scene, ModelShelf& shelf, std::set<const Clip*>& seen) {
    std::vector<Sprite> sprites = spritesOf(scene, shelf.theme(), {scene.tick}, {0, 0, maxLevelSide, maxLevelSide});
    for (const Event& event : scene.events) {
        sprites.push_back({.clip = &shelf.theme().clip(event.look, event.pose, {}, event.team)});
        EXPECT_FALSE(sprites.back().clip->style().sounds.begins.isEmpty()) << event.pose;
    }
    for (const Sprite& sprite : sprites) {
        if (seen.insert(sprite.clip).second) {
            EXPECT_GT(sprite.clip->frameCount(), 0) << qPrintable(sprite.clip->style().model);
            EXPECT_GT(verticesOf(shelf.modelOf(*sprite.clip)), 0U) << qPrintable(sprite.clip->style().model);
        }
    }
}

TEST(BattleArt, AllThatAPartyShowsInAnyModeIsDrawnAndHeard) {
    const Game& game = arenaGame();
    const Level level = builtInLevel("Pillar Garden");
    Properties rules = findById(game.info().parts.get<part::HouseRules>().presets, "party")->values;
    rules[arena::word::roundSeconds] = 20;
    rules[arena::word::kit] = Weights{{"mount", 1}, {"punch", 1}, {"pierce", 1}, {"kick", 1}};
    PerSeat<std::optional<Skill>> skills;
    for (const Seat seat : firstSeats(4)) {
        skills[seat] = Skill::Easy;
    }
    ModelShelf shelf(Theme::of(game));
    std::set<const Clip*> seen;
    for (const auto& mode : arena::describeModes()) {
        const std::string id = mode.id();
        const auto round = game.start({.level = level, .seats = firstSeats(4), .mode = id, .houseRules = rules});
        BotTeam bots(game, *round, skills, 1);
        for (Inputs inputs; !round->outcome().isOver();) {
            bots.decide(inputs);
            round->step(inputs);
            expectAllIsDrawnAndHeard(round->scene({}), shelf, seen);
        }
    }
    QStringList files;
    for (const Clip* clip : seen) {
        files.push_back(clip->style().modelFile);
    }
    EXPECT_THAT(files, testing::IsSupersetOf({"models/mount.json", "models/crown.json", "models/paint.json"}));
}

TEST(BattleArt, EachTeamsPaintHasAPatternOfItsOwn) {
    QList<QImage> patterns;
    for (int team = 1; team <= arenaGame().info().seats.max; ++team) {
        // Only how much of the floor shows through is compared, which no colour changes.
        const QImage pattern = smallPictureOf(Theme::of(arenaGame()).clip("paint", "idle", {}, team))
                                   .convertToFormat(QImage::Format_Alpha8);
        EXPECT_FALSE(patterns.contains(pattern)) << team;
        patterns.push_back(pattern);
    }
}

TEST(BattleArt, TheShadowOfAFallingWallGrowsWithEveryFrame) {
    const Clip& clip = Theme::of(arenaGame()).clip("ring", "falling");
    ASSERT_GE(clip.frameCount(), 6);
    int before = 0;
    for (int frame = 0; frame < clip.frameCount(); ++frame) {
        const QImage picture = clip.pixmap(frame, {smallSide, smallSide}, 1).toImage();
        int cover = 0;
        for (const Cell pixel : cellsOf({smallSide, smallSide})) {
            cover += qAlpha(picture.pixel(pixel.x, pixel.y));
        }
        EXPECT_GT(cover, std::exchange(before, cover)) << frame;
    }
}

TEST(Mounts, TheRiderSitsOnTopAndTheAnimalWalksInStep) {
    const Theme& theme = Theme::of(arenaGame());
    const std::vector<Sprite> sprites =
        spritesOf(sceneOfRider("walk", Direction::East, {{"mount", "ram"}}), theme, {0, 7}, firstCells);
    ASSERT_THAT(sprites, testing::SizeIs(2));
    const Sprite& mount = sprites[0];
    const Sprite& rider = sprites[1];
    EXPECT_EQ(mount.clip, &theme.clip("mount", "ram-walk", Direction::East, 1));
    EXPECT_EQ(rider.clip, &theme.clip(look::player, "mounted-walk", Direction::East, 1));
    EXPECT_EQ(mount.progress, rider.progress);
    EXPECT_LT(rider.anchor.middle.y(), mount.anchor.middle.y());
    EXPECT_GT(rider.anchor.modelAt.y(), mount.anchor.modelAt.y());
}

TEST(Mounts, OnlyOneThatFacesTheViewerIsInFrontOfItsRider) {
    for (const Direction facing : allDirections) {
        const std::vector<Sprite> sprites =
            spritesOf(sceneOfRider("idle", facing, {{"mount", "toad"}}), Theme::of(arenaGame()), {}, firstCells);
        EXPECT_EQ(sprites.at(0).order > sprites.at(1).order, facing == Direction::South);
    }
}

TEST(Mounts, ACrownRisesWithItsWearer) {
    const auto crownOf = [](std::vector<Decoration> worn) {
        return spritesOf(sceneOfRider("idle", Direction::South, std::move(worn)), Theme::of(arenaGame()), {},
                         firstCells)
            .back()
            .anchor;
    };
    const Clip::Anchor onFoot = crownOf({{"crown", "worn"}});
    const Clip::Anchor mounted = crownOf({{"crown", "worn"}, {"mount", "hare"}});
    EXPECT_LT(mounted.middle.y(), onFoot.middle.y());
    EXPECT_GT(mounted.modelAt.y(), onFoot.modelAt.y());
}

TEST(Mounts, AnAnimalIsHeardEachTimeThatItIsMounted) {
    const Scene onFoot = sceneOfRider("idle", Direction::South, {});
    const Scene mounted = sceneOfRider("idle", Direction::South, {{"mount", "ram"}});
    CueSpotter spotter;
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(soundsOfStep(spotter, onFoot), testing::IsEmpty());
        EXPECT_EQ(soundsOfStep(spotter, mounted), QStringList{"ram"});
    }
}

TEST(BattleCues, AnItemWithASoundOfItsOwnIsHeardOnlyWhenItIsTaken) {
    const auto soundsWhenGone = [](const char* item, const Event& event) {
        CueSpotter spotter;
        spotter.cutTo({.entities = {{EntityId{1}, "pickup", item, centreOf({1, 1})}}}, Theme::of(arenaGame()));
        return soundsOfStep(spotter, {.events = {event}});
    };
    EXPECT_EQ(soundsWhenGone("heart", {"sparkle", "burst", centreOf({1, 1})}), QStringList{"take-heart"});
    EXPECT_EQ(soundsWhenGone("heart", {"sparkle", "burst", centreOf({2, 1})}), QStringList{"pickup"});
    EXPECT_EQ(soundsWhenGone("heart", {"ring", "slam", centreOf({1, 1})}), QStringList{"ring-slam"});
    EXPECT_EQ(soundsWhenGone("bomb", {"sparkle", "burst", centreOf({1, 1})}), QStringList{"pickup"});
}

} // namespace
} // namespace gridfire::test
