#include "app/desktop/matches/ScoresPage.h"
#include "editor/tools/PathTool.h"
#include "gamecore/store/matches/HighScores.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"
#include "ui/hud/Radar.h"

namespace gridfire::test {

class TanksTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level fieldWith(Size size, std::vector<LevelObject> objects) {
        Level level = blankLevel(*catalog().find("tanks"), "Field", size);
        level.objects = std::move(objects);
        level.options = {{"version", "modern"}};
        return level;
    }

    static LevelObject startAt(Cell cell, int seat = 1) { return {"start", cell, {{"seat", seat}}}; }

    static void start(int people) {
        click("game.tanks");
        clickItem("levels", "Field");
        click("play");
        QCOMPARE(findShown<QAbstractButton>("plus"), nullptr);
        if (people > 1) {
            press(Qt::Key_Slash);
        }
        click("start");
        passTicks(usualCountdownTicks);
        QCOMPARE(feed().setup().seats, firstSeats(people));
    }

    static bool isInSight(const SeatState& seat) {
        const auto& view = shown<PlayView>();
        return view.viewport()->rect().contains(view.placeOnScreen(inCells(seat.position)).toPoint());
    }

private Q_SLOTS:
    void shootingTheLastBaseClearsTheLevelAndTheScoreIsKeptForThatLevelAndProfile() {
        const Home home;
        install(fieldWith({14, 7}, {startAt({2, 3}), {"base", {9, 3}}}));
        const Program program;
        start(1);
        hold(Qt::Key_D);
        passTicks(20);
        release(Qt::Key_D);
        hold(Qt::Key_Space);
        QCOMPARE(playToPanel(), "Cleared!");
        const std::vector<HighScore> scores = must(loadHighScores());
        QCOMPARE(scores.size(), 1);
        QCOMPARE(scores[0].table.level, "Field");
        QCOMPARE(scores[0].profile, ProfileId::First);
        QVERIFY(scores[0].points >= 100);
        click("home");
        click("trophy");
        const QList<QLabel*> labels = shown<ScoresPage>().findChild<QWidget*>("scores")->findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, QString("Player 1"), &QLabel::text), 1);
    }

    void theScoreIsKeptEvenIfTheProgramEndsJustBeforeTheResult() {
        const Home home;
        install(fieldWith({14, 7}, {startAt({2, 3}), {"base", {9, 3}}}));
        Program program;
        start(1);
        hold(Qt::Key_D);
        passTicks(20);
        release(Qt::Key_D);
        hold(Qt::Key_Space);
        for (int tick = 0; !feed().status().isRoundOver(); ++tick) {
            QVERIFY(tick < 60 * ticksPerSecond);
            passTicks(1);
        }
        QVERIFY(shown<Stage>().panel() == nullptr);
        QVERIFY(program.launcher.keepWork());
        QCOMPARE(must(loadHighScores()).size(), 1);
    }

    void givingUpEndsTheGameForABotAllyToo() {
        const Home home;
        install(fieldWith({90, 7}, {startAt({2, 3}), startAt({2, 5}, 2), {"base", {85, 3}}}));
        const Program program;
        click("game.tanks");
        clickItem("levels", "Field");
        click("play");
        click("seat2");
        click("seat2");
        click("start");
        passTicks(usualCountdownTicks + 1);
        QVERIFY(feed().setup().bots[seat2].has_value());
        press(Qt::Key_Escape);
        click("resign");
        click("giveUp");
        QCOMPARE(playToPanel(), "Game over");
    }

    void theCameraHoldsBothPlayersAsTheyPartAndTheRadarCountsBasesByQuarter() {
        const Home home;
        install(fieldWith(
            {120, 90},
            {startAt({60, 45}), startAt({62, 45}, 2), {"base", {5, 5}}, {"base", {12, 5}}, {"base", {110, 80}}}));
        const Program program;
        start(2);
        QCOMPARE(shown<Radar>().goalsByQuarter(), (std::array{2, 0, 0, 1}));
        const qreal side = shown<PlayView>().cellScale().side();
        hold(Qt::Key_A);
        hold(Qt::Key_Right);
        for (int second = 0; second < 5; ++second) {
            passTicks(ticksPerSecond);
            QVERIFY(std::ranges::all_of(feed().scene().seats, isInSight));
        }
        QVERIFY(shown<PlayView>().cellScale().side() < side);
    }

    void theEditorShowsAChasersPathAndFollowsTheWallsThatAreDrawn() {
        const Home home;
        install(fieldWith({12, 9}, {startAt({1, 1}), {"base", {10, 1}}}));
        const Program program;
        click("game.tanks");
        clickItem("levels", "Field");
        click("edit");
        const auto& editor = shown<EditorWindow>();
        press(Qt::Key_T);
        dragOver({{2, 6}, {8, 6}});
        QCOMPARE(shown<Canvas>().toolbox().find<PathTool>().route()->cost, 60);
        QVERIFY(!editor.isWindowModified());
        clickItem("palette", "Wall");
        dragOver({{5, 6}});
        QCOMPARE(shown<Canvas>().toolbox().find<PathTool>().route()->cost, 68);
        dragOver({{5, 1}, {5, 7}});
        QVERIFY(!shown<Canvas>().toolbox().find<PathTool>().route());
    }
};

const GuiTest<TanksTest> tanksTest;

} // namespace gridfire::test

#include "TanksTest.moc"
