#include "gamecore/present/Looks.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/ui/battles/Pictures.h"
#include "ui/sound/synth/SoundBank.h"
#include "ui/view/Cutouts.h"
#include "ui/view3d/ModelShelf.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

const Theme& expeditionTheme() {
    return Theme::of(expeditionGame());
}

/// Returns the poses that a file in the folder `looks` lists for a look.
std::vector<std::string> listedPoses(const QString& topic, const char* look) {
    const QJsonDocument looks = QJsonDocument::fromJson(expeditionTheme().file("looks/" + topic + ".json", 0));
    std::vector<std::string> poses;
    for (const QString& pose : looks[look]["poses"].toObject().keys()) {
        poses.push_back(pose.toStdString());
    }
    EXPECT_THAT(poses, testing::Not(testing::IsEmpty())) << look;
    return poses;
}

std::vector<NamedPicture> smallIconsOf(const QString& topic, const char* look) {
    std::vector<NamedPicture> icons;
    for (const std::string& pose : listedPoses(topic, look)) {
        icons.emplace_back(pose, smallPictureOf(expeditionTheme().clip(look, pose)));
    }
    return icons;
}

void expectPictureAndModel(ModelShelf& shelf, const char* look, const std::string& pose) {
    for (const Direction facing : {Direction::East, Direction::West}) {
        const Clip& clip = expeditionTheme().clip(look, pose, facing);
        EXPECT_GT(clip.frameCount(), 0) << look << ' ' << pose;
        EXPECT_GT(verticesOf(shelf.modelOf(clip)), 0U) << look << ' ' << pose;
    }
}

TEST(ExpeditionArt, EveryItemCanBeToldFromAllOthersWhenSmall) {
    expectAllDiffer(smallIconsOf("items", look::item), 0.2);
}

TEST(ExpeditionArt, SoCanTheIconsOfTheHud) {
    expectAllDiffer(smallIconsOf("hud", look::stat), 0.2);
    expectAllDiffer(smallIconsOf("effects", look::timer), 0.2);
}

TEST(ExpeditionArt, EveryWeaponLiesIsHeldAndIsSwungWithASound) {
    ModelShelf shelf(expeditionTheme());
    for (const std::string& weapon : listedPoses("items", "held")) {
        for (const char* look : {look::item, "held", "swung"}) {
            expectPictureAndModel(shelf, look, weapon);
        }
        EXPECT_THAT(soundNames(), testing::Contains(expeditionTheme().clip("swung", weapon).style().sounds.begins));
    }
}

TEST(ExpeditionArt, EveryEffectHasAPictureAndAModel) {
    ModelShelf shelf(expeditionTheme());
    for (const char* look : {"shot", look::status, "patch", "burst", "glow"}) {
        for (const std::string& pose : listedPoses("effects", look)) {
            expectPictureAndModel(shelf, look, pose);
        }
    }
}

TEST(ExpeditionArt, EveryEventIsHeard) {
    for (const char* look : {"burst", "glow"}) {
        for (const std::string& pose : listedPoses("effects", look)) {
            EXPECT_THAT(soundNames(), testing::Contains(expeditionTheme().clip(look, pose).style().sounds.begins));
        }
    }
}

TEST(ExpeditionArt, EveryStatusHasAnIconForItsTimer) {
    for (const std::string& status : listedPoses("effects", look::status)) {
        EXPECT_GT(expeditionTheme().clip(look::timer, status).frameCount(), 0) << status;
    }
}

TEST(ExpeditionArt, APatchIsAsWideInTheTiltedViewAsInTheFlatOne) {
    constexpr int cellPixels = 40;
    const Scene scene{.marks = {{EntityId{1}, "patch", "foe-fire", centreOf({1, 1})}}};
    const std::vector<Sprite> sprites = spritesOf(scene, expeditionTheme(), {}, {0, 0, 3, 3});
    for (const Slant slant : {Slant::Flat, Slant::Tilted}) {
        const TerrainPainter tiles(expeditionTheme(), {cellPixels, 1, slant});
        EXPECT_EQ(cutoutsOf(sprites, Grid<char>({3, 3}, '.'), tiles).at(0).pixmap.width(), 3 * cellPixels / 2);
    }
}

} // namespace
} // namespace gridfire::test
