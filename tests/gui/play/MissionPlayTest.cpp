#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/Corridor.h"
#include "ui/board/PlayView.h"
#include "ui/play/PlayScreen.h"

namespace gridfire::test {

class MissionPlayTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void setUp(const QString& level = "Corridor") {
        click("game.arena");
        clickItem("levels", level);
        click("play");
    }

    static void start() {
        setUp();
        click("start");
        passTicks(usualCountdownTicks);
    }

    /// Stops at the first tick of the result, which still ignores keys.
    static void playToResult() {
        for (int tick = 0; shown<Stage>().panel() == nullptr; ++tick) {
            QVERIFY(tick < 10 * ticksPerSecond);
            passTicks(1);
        }
    }

private Q_SLOTS:
    void aMissionIsSetUpAloneAndBriefedUntilPlayBegins() {
        const Home home;
        install(corridorMission());
        const Program program;
        setUp();
        QCOMPARE(findShown<QWidget>("wins"), nullptr);
        click("start");
        QCOMPARE(feed().setup().seats, firstSeats(1));
        passTicks(usualCountdownTicks - 10);
        QCOMPARE(shown<QLabel>("goal").text(), "Reach the exit.");
        QCOMPARE(shown<QLabel>("limits").text(), "Time limit: 0:05");
        passTicks(20);
        QCOMPARE(findShown<QWidget>("briefing"), nullptr);
        hold(Qt::Key_D);
        for (int tick = 0; shown<PlayView>().notices().signs.empty(); ++tick) {
            QVERIFY(tick < ticksPerSecond);
            passTicks(1);
        }
        release(Qt::Key_D);
        QCOMPARE(shown<PlayView>().notices().signs.front().text, "Keep <b>going</b>");
    }

    void oneKeyRestartsDuringPlayAndThePauseMenuLeavesTheBoardInView() {
        const Home home;
        install(corridorMission());
        const Program program;
        start();
        passTicks(30);
        press(Qt::Key_R);
        QCOMPARE(feed().scene().tick, 0);
        passTicks(30);
        QCOMPARE(feed().scene().tick, 30);

        press(Qt::Key_Escape);
        const QLabel& goal = shown<QLabel>("goal");
        QCOMPARE(goal.text(), "Reach the exit.");
        QVERIFY(goal.mapToGlobal(goal.rect().center()).x() < shown<PlayView>().mapToGlobal(QPoint()).x());
        click("restart");
        passTicks(5);
        QCOMPARE(feed().status().attempt, 3);
        QCOMPARE(feed().scene().tick, 5);
    }

    void aLossSaysWhyIgnoresTheBombKeyAtFirstAndIsRetriedAtOnce() {
        const Home home;
        install(corridorMission());
        const Program program;
        start();
        playToResult();
        QCOMPARE(shown<QLabel>("summary").text(), "The time ran out.");
        press(Qt::Key_Space);
        QVERIFY(feed().status().isRoundOver());
        press(Qt::Key_R);
        QCOMPARE(shown<Stage>().panel(), nullptr);
        passTicks(5);
        QCOMPARE(feed().scene().tick, 5);
    }

    void aClearShowsItsStarsAndNotesAndIgnoresTheRestartKey() {
        const Home home;
        Level level = corridorMission();
        level.objects.push_back({"gem", {4, 2}});
        install(level);
        const Program program;
        start();
        auto& screen = shown<PlayScreen>();
        std::vector<int> stars;
        connect(&screen, &PlayScreen::missionEnded, this, [&](const Level& /*level*/, const part::MissionEnd& end) {
            stars.push_back(end.stars());
            screen.addResultNote("A record");
        });
        hold(Qt::Key_D);
        QCOMPARE(playToPanel(), "Cleared!");
        release(Qt::Key_D);
        QCOMPARE(stars, std::vector{2});
        QCOMPARE(screen.panel()->findChildren<QWidget*>("earnedStar").size(), 2);
        QCOMPARE(screen.panel()->findChild<QLabel*>("news")->text(), "A record");
        press(Qt::Key_R);
        QVERIFY(feed().status().isRoundOver());
    }

    void aBattleShowsItsGoalAndAsksBeforeARestart() {
        const Home home;
        const Program program;
        setUp("Pillar Garden");
        click("start");
        passTicks(1);
        QCOMPARE(shown<QLabel>("goal").text(), translate(arenaGame().info().goal));
        passTicks(usualCountdownTicks + 10);
        press(Qt::Key_R);
        QCOMPARE(feed().status().attempt, 1);
        press(Qt::Key_Escape);
        QCOMPARE(shown<QLabel>("goal").text(), translate(arenaGame().info().goal));
        click("restart");
        QCOMPARE(feed().status().attempt, 1);
        click("restart");
        QCOMPARE(feed().status().phase, MatchStatus::Phase::Countdown);
        QCOMPARE(shown<Stage>().panel(), nullptr);
    }
};

const GuiTest<MissionPlayTest> missionPlayTest;

} // namespace gridfire::test

#include "MissionPlayTest.moc"
