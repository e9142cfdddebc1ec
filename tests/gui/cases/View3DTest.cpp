// With OpenGL, on an X server of its own.
#include "tests/gui/support/Board.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/Crowd.h"
#include "tests/support/Themes.h"
#include "ui/view3d/Diorama.h"

namespace gridfire::test {

class View3DTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static double shareThatDiffers(const QImage& a, const QImage& b) {
        const auto differing = std::ranges::count_if(cellsOf({a.width(), a.height()}), [&](Cell pixel) {
            return std::abs(qGray(a.pixel(pixel.x, pixel.y)) - qGray(b.pixel(pixel.x, pixel.y))) > 8;
        });
        return static_cast<double>(differing) / (a.width() * a.height());
    }

    static void dragBoard(QPoint by) {
        const QWidget* board = shown<PlayView>().viewport();
        const QPoint middle = board->mapTo(board->window(), board->rect().center());
        QWindow* window = board->window()->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, middle);
        QTest::mouseMove(window, middle + by);
        QTest::mouseRelease(window, Qt::LeftButton, {}, middle + by);
    }

    static void startIn3d(const QString& level, int people) {
        startMatch(level, people, 1);
        turnTo3d();
    }

    /// The set-up page would refuse this, since there is nothing to beat.
    static void walkAloneIn3d(Program& program, const Level& level) {
        program.launcher.play(
            must(Match::create(arenaGame(), {.levels = {level}, .seats = {seat1}, .countdownTicks = 0})));
        turnTo3d();
    }

    static void turnTo3d() {
        passTicks(ticksPerSecond);
        press(Qt::Key_V);
        QCOMPARE(shown<PlayView>().kind(), ViewKind::View3D);
    }

    static QColor colourAt(const QImage& picture, QPointF cells, qreal height = 0) {
        return picture.pixelColor(shown<PlayView>().placeOnScreen(cells, height).toPoint());
    }

private Q_SLOTS:
    void fourHeroesOnOneSpotUnderABossEachKeepAnOutlineFromAnySide() {
        const Scene scene = crowdedScene({"ogre", "goblin", "brute"});
        const Theme& theme = Theme::of(expeditionGame());
        const QRectF room(0, 0, scene.terrain.width(), scene.terrain.height());
        std::vector<Sprite> sprites = spritesOf(scene, theme, {}, room);
        // Rings and pins have the seats' colours too.
        std::erase_if(sprites, [](const Sprite& sprite) { return !isBody(sprite) && !sprite.outline.isValid(); });
        constexpr QSize size{640, 480};
        Diorama diorama(must(ShotRenderer::create()));
        for (const qreal degrees : {0, 100, 180}) {
            const QImage picture = must(diorama.draw(scene.terrain, sprites, theme,
                                                     {Orbit().turned(degrees, 0), room, room.center(), size}, size, 0));
            for (int team = 1; team <= 4; ++team) {
                QVERIFY2(pixelsOfColour(picture, theme.teamColour(team)) > 200, qPrintable(QString::number(team)));
            }
        }
    }

    void eachPaneShowsItsOwnPlayerAndADragTurnsThemAll() {
        const Home home;
        Level level = blankLevel(arenaGame(), "Far apart", {120, 90});
        level.objects = {{"start", {10, 45}, {{"seat", 1}}}, {"start", {110, 45}, {{"seat", 2}}}};
        Program program;
        program.launcher.play(
            must(Match::create(arenaGame(), {.levels = {level}, .seats = firstSeats(2), .countdownTicks = 0})));
        turnTo3d();
        const auto& view = shown<PlayView>();
        QCOMPARE(view.panes().all().size(), 2);
        const QImage picture = boardPicture();
        const auto rednessAt = [&](QPointF cells) {
            const QImage figure =
                picture.copy({view.placeOnScreen(cells, 0.5).toPoint() - QPoint(8, 8), QSize(16, 16)});
            const QColor mean = figure.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
            return mean.red() - mean.blue();
        };
        QVERIFY(rednessAt({10.5, 45.5}) > 20);
        QVERIFY(rednessAt({110.5, 45.5}) < -20);
        dragBoard({-600, 0});
        passTicks(SplitScreen::restTicks);
        QCOMPARE(view.panes().all().front().seats, SeatSet{seat2});
        QVERIFY(view.panes().all().back().viewpoint.orbit == view.orbit());
    }

    void piecesAreClickedAndDraggedWhereverTheCameraIsAndADragBesideThemOrbits() {
        const Home home;
        const Program program;
        click("game.lasers");
        startIn3d("Classic", 2);
        dragPiece("j4", "j3");
        dragPiece("h7", "f7");
        QVERIFY(shown<PlayView>().orbit().yawDegrees() > 10);
        clickSquare("a5");
        clickSquare("a6");
        QCOMPARE(movesMade(), (QStringList{"j4j3", "a5a6"}));
    }
    void orbitingTiltingAndZoomingChangeThePictureAndHomeBringsItBack() {
        const Home home;
        const Program program;
        startIn3d("Pillar Garden", 4);
        const QImage first = boardPicture();
        dragBoard({150, 0});
        QVERIFY(shareThatDiffers(first, boardPicture()) > 0.3);
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_PageDown, Qt::Key_Equal}) {
            press(Qt::Key_Home);
            QCOMPARE(shareThatDiffers(first, boardPicture()), 0);
            press(key);
            QVERIFY(shareThatDiffers(first, boardPicture()) > 0.3);
        }
    }

    void zoomingInKeepsEveryPersonInThePicture() {
        const Home home;
        const Program program;
        startIn3d("Pillar Garden", 2);
        for (int step = 0; step < 12; ++step) {
            press(Qt::Key_Equal);
        }
        const auto& view = shown<PlayView>();
        for (const SeatState& seat : std::span(feed().scene().seats).first(2)) {
            QVERIFY(view.rect().contains(view.placeOnScreen(inCells(seat.position)).toPoint()));
        }
    }

    void aGraphicsCardsQualityDrawsTheSamePictureMoreSmoothlyAlsoBesideAnotherRenderer() {
        const Scene scene = arenaGame().preview(builtInLevel("Pillar Garden"));
        const Theme& theme = Theme::of(arenaGame());
        const QRectF cells(0, 0, scene.terrain.width(), scene.terrain.height());
        const Lens lens({}, cells, {}, {640, 480});
        std::array dioramas{Diorama(must(ShotRenderer::create())),
                            Diorama(must(ShotRenderer::create(&ShotRenderer::onGraphicsCard)))};
        std::vector<QImage> pictures;
        for (const int which : {0, 1, 0}) {
            pictures.push_back(must(
                dioramas[which].draw(scene.terrain, spritesOf(scene, theme, {}, cells), theme, lens, {640, 480}, 0)));
        }
        QCOMPARE(pictures[2], pictures[0]);
        QVERIFY(shareThatDiffers(pictures[0], pictures[1]) > 0.02);
        const auto blurred = [](const QImage& picture) { return picture.scaledToWidth(40, Qt::SmoothTransformation); };
        QVERIFY(shareThatDiffers(blurred(pictures[0]), blurred(pictures[1])) < 0.02);
    }

    void aPacksPicturesMakeBlocksGroundAndFiguresThatFaceTheCamera() {
        const Level level = inTheme(
            arenaLevel({"1....", ".#.W.", "....."}),
            themeWith({{"wall", plainPng(magenta)}, {"floor", plainPng(0xff0000)}, {"walker", plainPng(cyan)}}));
        const Scene scene = arenaGame().preview(level);
        const QRectF cells(0, 0, 5, 3);
        Diorama diorama(must(ShotRenderer::create()));
        for (const qreal yawDegrees : {0, 90, 200}) {
            const Lens lens(Orbit().turned(yawDegrees, 0), cells, {}, {640, 480});
            const auto theme = Theme::ofLevel(arenaGame(), level);
            const QImage picture =
                must(diorama.draw(scene.terrain, spritesOf(scene, *theme, {}, cells), *theme, lens, {640, 480}, 0));
            const auto hueAt = [&](QPointF ground, qreal height) {
                return qRound(picture.pixelColor(lens.project(ground, height).toPoint()).hueF() * 6) % 6 * 60;
            };
            QCOMPARE(hueAt({1.5, 1.5}, blockHeight), 300);
            QCOMPARE(hueAt({2.5, 2.7}, 0), 0);
            QCOMPARE(hueAt({3.5, 1.5}, 0.4), 180);
        }
    }

    void beltsMoveWithTheClockAndOtherGroundStandsStill() {
        const Theme& theme = Theme::of(arenaGame());
        const Lens lens({}, {0, 0, 3, 1}, {}, {320, 240});
        Diorama diorama(must(ShotRenderer::create()));
        const auto pictureAt = [&](const Level& level, int clock) {
            return must(diorama.draw(arenaGame().preview(level).terrain, {}, theme, lens, {320, 240}, clock));
        };
        Level level = arenaLevel({"1:_"});
        QCOMPARE(pictureAt(level, 3), pictureAt(level, 0));
        level.terrain[Cell{1, 0}] = 'E';
        QVERIFY(pictureAt(level, 3) != pictureAt(level, 0));
        QCOMPARE(pictureAt(level, 15), pictureAt(level, 0));
    }

    void aPlayerShowsThroughABoss() {
        Scene scene{.terrain = Grid<char>({7, 7}, '.'),
                    .entities = {{.id = EntityId{1},
                                  .look = "walker",
                                  .pose = "walk",
                                  .position = centreOf({3, 3}),
                                  .styling = Styling{.tint = 0x0000ff, .percent = 300}},
                                 {EntityId{2}, "player", "idle", centreOf({3, 3}), Direction::South, 1}}};
        const QRectF cells(0, 0, 7, 7);
        const Lens lens({}, cells, {}, {320, 240});
        const Theme& theme = Theme::of(arenaGame());
        Diorama diorama(must(ShotRenderer::create()));
        const auto redAtPlayer = [&] {
            return must(diorama.draw(scene.terrain, spritesOf(scene, theme, {}, cells), theme, lens, {320, 240}, 0))
                .pixelColor(lens.project({3.5, 3.5}, 0.5).toPoint())
                .red();
        };
        const int hidden = redAtPlayer();
        scene.seats = {{.character = EntityId{2}}};
        QVERIFY(redAtPlayer() > hidden + 50);
    }

    void aTintColoursTheModelsToo() {
        const Level level =
            inTheme(arenaLevel({"1..", ".#.", "..."}), themeWith({}, {.name = "red", .tint = "#ff0000"}));
        const Lens lens({}, {0, 0, 3, 3}, {}, {320, 240});
        const QImage picture =
            must(Diorama(must(ShotRenderer::create()))
                     .draw(level.terrain, {}, *Theme::ofLevel(arenaGame(), level), lens, {320, 240}, 0));
        const QColor wall = picture.pixelColor(lens.project({1.5, 1.5}, blockHeight).toPoint());
        QVERIFY(wall.red() > wall.blue() + 50);
    }

    void theMovementKeysFollowTheCamera() {
        const Home home;
        Program program;
        walkAloneIn3d(program, arenaLevel({".....", "..1..", "....."}));
        for (int step = 0; step < 5; ++step) {
            press(Qt::Key_Period);
        }
        hold(Qt::Key_W);
        passTicks(16);
        QCOMPARE(feed().scene().seats.front().position.cell(), (Cell{1, 1}));
    }

    void aWallCastsItsShadowAwayFromTheSunAndAPlayerStandsUpInTeamColour() {
        const Home home;
        Program program;
        walkAloneIn3d(program, arenaLevel({".......", ".#...1.", "......."}));
        press(Qt::Key_PageUp);
        press(Qt::Key_PageUp);
        const QImage picture = boardPicture();
        QVERIFY(colourAt(picture, {2.2, 1.4}).value() < 0.85 * colourAt(picture, {2.8, 1.4}).value());
        const QColor fur = colourAt(picture, {5.5, 1.5}, 0.7);
        QVERIFY2(fur.red() > fur.blue() + 40 && fur.red() > fur.green(), qPrintable(fur.name()));
    }

    void aBoxThatBurnsAwayGoesFromThePictureWithItsShadow() {
        const Home home;
        std::vector<QImage> pictures;
        for (const char* row : {"..1+..", "..1..."}) {
            Program program;
            program.preferences.overrideView(ViewKind::Tilted);
            walkAloneIn3d(program, arenaLevel({"......", row, "......"}));
            boardPicture();
            press(Qt::Key_Space);
            hold(Qt::Key_W);
            hold(Qt::Key_A);
            passTicks(300);
            pictures.push_back(boardPicture());
        }
        QCOMPARE(shareThatDiffers(pictures[0], pictures[1]), 0);
    }

    void theEditorsPreviewIsIn3dAndFollowsTheDrawing() {
        const Home home;
        const Program program;
        activate(
            *EditorWindow::open({{arenaLevel({"1......", ".......", "......2"})}}, program.library, program.context));
        press(Qt::Key_F7);
        QCOMPARE(shown<PlayView>().kind(), ViewKind::View3D);
        const QImage before = boardPicture();
        dragOver({{1, 1}, {5, 1}});
        const QImage drawn = boardPicture();
        QVERIFY(shareThatDiffers(before, drawn) > 0.03);
        dragBoard({100, 0});
        QVERIFY(shareThatDiffers(drawn, boardPicture()) > 0.2);
    }
};

const GuiTest<View3DTest> view3DTest;

} // namespace gridfire::test

#include "View3DTest.moc"
#include "tests/support/Crowd.h"
#include "tests/support/ExpeditionRooms.h"
