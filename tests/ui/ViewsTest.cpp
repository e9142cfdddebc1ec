#include "gamecore/store/io/Settings.h"
#include "tests/support/Support.h"
#include "ui/board/PlayView.h"
#include "ui/settings/Preferences.h"
#include "ui/view3d/Mesh.h"

#include <QApplication>
#include <QScreen>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Scene sceneWith(const std::vector<std::string>& rows, std::optional<Cell> player) {
    Scene scene{.terrain = arenaLevel(rows).terrain};
    if (player) {
        scene.entities = {{.look = "player", .pose = "idle", .position = centreOf(*player), .team = 1}};
    }
    return scene;
}

/// The first and the last line of pixels in which a player in the middle cell shows.
std::pair<int, int> linesOfPlayer(ViewKind kind, const std::vector<std::string>& rows) {
    PlayView view(Theme::of(arenaGame()), nullptr);
    view.resize(400, 400);
    view.show();
    view.setKind(kind);
    view.cutTo(sceneWith(rows, {}));
    const QImage empty = view.grab().toImage();
    view.cutTo(sceneWith(rows, Cell{1, 1}));
    const QImage taken = view.grab().toImage();
    const auto differs = [&](int y) {
        const auto differsAt = [&](int x) { return std::abs(qRed(empty.pixel(x, y)) - qRed(taken.pixel(x, y))) > 60; };
        return std::ranges::count_if(std::views::iota(0, empty.width()), differsAt) > 4;
    };
    auto lines = std::views::iota(0, empty.height()) | std::views::filter(differs);
    return {lines.front(), lines.back()};
}

TEST(TiltedView, AWallHidesTheFeetBehindItAndNotTheHead) {
    const auto [head, feet] = linesOfPlayer(ViewKind::Tilted, {"...", "...", "..."});
    const auto [headBehind, feetBehind] = linesOfPlayer(ViewKind::Tilted, {"...", "...", "###"});
    EXPECT_EQ(headBehind, head);
    EXPECT_THAT(feet - feetBehind, testing::AllOf(testing::Gt((feet - head) / 16), testing::Lt((feet - head) / 3)));
}

TEST(TiltedView, AWallHidesNobodyWhoStandsBeforeIt) {
    EXPECT_NEAR(linesOfPlayer(ViewKind::Tilted, {"###", "...", "..."}).first,
                linesOfPlayer(ViewKind::Tilted, {"...", "...", "..."}).first, 3);
}

TEST(FlatView, NoWallHidesAnybody) {
    EXPECT_EQ(linesOfPlayer(ViewKind::Flat, {"###", "#.#", "###"}),
              linesOfPlayer(ViewKind::Flat, {"...", "...", "..."}));
}

TEST(Views, RepaintingOnlyWhatChangedGivesTheSamePictureAsRepaintingAll) {
    for (int seed = 0; seed < 8; ++seed) {
        Random random(seed);
        const Level level = randomArenaLevel(random);
        const SeatSet seats = firstSeats(arenaGame().seatsOn(level));
        const auto round = arenaGame().start({level, seats});
        PlayView view(Theme::of(arenaGame()), nullptr);
        // The smaller window makes the camera follow.
        view.resize(seed % 4 < 2 ? QSize(500, 400) : QSize(130, 110));
        view.show();
        view.setKind(seed % 2 == 0 ? ViewKind::Tilted : ViewKind::Flat);
        view.cutTo(round->scene({}));
        Inputs inputs;
        for (int tick = 1; tick <= 300; ++tick) {
            inputs = randomInputs(random, *round, arenaGame(), seats, inputs);
            round->step(inputs);
            const Scene scene = round->scene({});
            view.advance(&scene);
            view.present();
            QApplication::processEvents();
            QApplication::processEvents();
            if (tick % 20 == 0) {
                const QImage onScreen = view.screen()->grabWindow(view.winId()).toImage();
                ASSERT_EQ(onScreen.convertedTo(QImage::Format_RGB32),
                          view.grab().toImage().convertedTo(QImage::Format_RGB32))
                    << "seed " << seed << ", tick " << tick;
            }
        }
    }
}

TEST(Orbit, UpOnTheScreenIsTheWayThatTheKeyGoesFromEverySide) {
    for (int yaw = -720; yaw <= 720; yaw += 18) {
        const Orbit orbit = Orbit().turned(yaw, 0);
        const Lens lens(orbit, {0, 0, 10, 10}, {5, 5}, {800, 600});
        for (const Direction key : allDirections) {
            const Direction way = orbit.onLevel(key);
            const QPointF moved = lens.project(QPointF(5 + deltaX(way), 5 + deltaY(way))) - lens.project({5, 5});
            const qreal along = QPointF::dotProduct(moved, QPointF(deltaX(key), deltaY(key)));
            EXPECT_GT(along, 0.7 * std::hypot(moved.x(), moved.y())) << yaw;
        }
    }
}

TEST(Orbit, TheWholeLevelFitsAndFillsThePictureFromEverySide) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const QRectF level(0, 0, random.between(3, 60), random.between(3, 60));
        const QRectF window(0, 0, random.between(300, 1600), random.between(300, 1000));
        const Lens lens(Orbit().turned(random.below(360), random.between(-90, 90)), level, {}, window.size());
        QPolygonF outline;
        for (const QPointF corner : QPolygonF(level)) {
            outline << lens.project(corner) << lens.project(corner, 0.6);
        }
        const QRectF drawn = outline.boundingRect();
        EXPECT_TRUE(window.contains(drawn)) << trial;
        EXPECT_GT(std::max(drawn.width() / window.width(), drawn.height() / window.height()), 0.75) << trial;
        EXPECT_TRUE(lens.cellsInSight().contains(level)) << trial;
    }
}

TEST(Meshes, EveryShapeIsClosedFacesOutwardAndHasItsVolumeAlsoInAMirror) {
    const std::vector<QVector2D> can{{0, 0}, {1, 0}, {1, 2}, {0, 2}};
    const std::vector<QVector2D> clockwise{{0, 0}, {0, 2}, {3, 0}};
    const auto volumeOf = [](const Mesh& shape, float mirror) {
        QMatrix4x4 place;
        place.translate(3, 4, 5);
        place.scale(mirror, 1, 1);
        Mesh mesh;
        mesh.add(shape, place, {});
        float volume = 0;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[first + which]].position; };
            volume += QVector3D::dotProduct(corner(0), QVector3D::crossProduct(corner(1), corner(2))) / 6;
        }
        return volume;
    };
    for (const float mirror : {1.0F, -1.0F}) {
        EXPECT_NEAR(volumeOf(boxMesh({1, 2, 3}, 0.01F), mirror), 6, 0.01);
        EXPECT_NEAR(volumeOf(ballMesh({2, 2, 2}, 60), mirror), 4.19, 0.03);
        EXPECT_NEAR(volumeOf(latheMesh(can, 60), mirror), 6.28, 0.03);
        EXPECT_NEAR(volumeOf(slabMesh(clockwise, 2), mirror), 6, 0.01);
    }
}

TEST(Preferences, AreKeptAndWhatMakesNoSenseInTheFileHasItsDefault) {
    const Home home;
    using Values = Preferences::Values;
    Preferences first;
    first.overrideView(ViewKind::View3D);
    must(first.set(&Values::musicPercent, 15));
    must(first.set(&Values::shakes, false));
    EXPECT_EQ(Preferences().values(), (Values{.shakes = false, .musicPercent = 15}))
        << "the view was for that run only";

    must(first.set(&Values::view, ViewKind::View3D));
    EXPECT_EQ(Preferences().values().view, ViewKind::View3D) << "until the user chose it";

    UserSettings settings;
    settings.setValue("look/view", " FLAT ");
    settings.setValue("look/flash", "perhaps");
    settings.setValue("sound/music", "loud");
    settings.setValue("sound/effects", 900);
    must(settings.store());
    EXPECT_EQ(Preferences().values(), (Values{.view = ViewKind::Flat, .shakes = false, .effectsPercent = 100}));
}

} // namespace
} // namespace gridfire::test
