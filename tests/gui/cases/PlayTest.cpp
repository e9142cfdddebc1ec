#include "app/desktop/setup/SeatCard.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"
#include "ui/play/HelpPage.h"
#include "ui/style/Widgets.h"

#include <QListView>
#include <QSlider>

namespace gridfire::test {

class PlayTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static bool isShown(const std::string& look) {
        return std::ranges::count(feed().scene().entities, look, &Entity::look) > 0;
    }

    /// Seat 1 puts a bomb and hides; the bots have theirs out too.
    static void playIntoABlast() {
        startMatch("Pillar Garden", 1, 1);
        hold(Qt::Key_D);
        passTicks(16);
        release(Qt::Key_D);
        press(Qt::Key_Space);
        hold(Qt::Key_A);
        hold(Qt::Key_S);
        passTicks(155);
        release(Qt::Key_A);
        release(Qt::Key_S);
    }

    static std::pair<MatchStatus, Scene> playToTheEnd() {
        while (playToPanel(), feed().status().phase != MatchStatus::Phase::MatchOver) {
            click("next");
        }
        return {feed().status(), feed().scene()};
    }

private Q_SLOTS:
    void fourPeoplePlayOnOneKeyboard() {
        const Home home;
        install(arenaLevel({"1...2", ".....", "3...4"}, "Square"));
        const Program program;
        startMatch("Square", 4, 1);
        hold(Qt::Key_D);
        hold(Qt::Key_Down);
        hold(Qt::Key_I);
        hold(Qt::Key_4, Qt::KeypadModifier);
        passTicks(16);
        std::vector<Cell> cells;
        for (const SeatState& seat : feed().scene().seats) {
            cells.push_back(seat.position.cell());
        }
        QCOMPARE(cells, (std::vector<Cell>{{1, 0}, {4, 1}, {0, 1}, {3, 2}}));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_O}) {
            press(key);
        }
        press(Qt::Key_0, Qt::KeypadModifier);
        passTicks(1);
        QCOMPARE(std::ranges::count(feed().scene().entities, "bomb", &Entity::look), 4);
    }

    void aPauseFreezesFusesAndHasTheHelp() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 4, 1);
        press(Qt::Key_Space);
        passTicks(100);
        press(Qt::Key_Escape);
        passTicks(1000);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        shown<HelpPage>();
        press(Qt::Key_Escape);
        QCOMPARE(playToPanel(), "Paused");
        press(Qt::Key_Escape);
        passTicks(90 + 50); // the countdown, and the rest of the fuse but for a tick
        QVERIFY(isShown("bomb") && !isShown("flame"));
        passTicks(1);
        QVERIFY(isShown("flame"));
    }

    void losingTheFocusPausesAndLetsGoOfTheKeys() {
        const Home home;
        Program program;
        startMatch("Pillar Garden", 4, 1);
        hold(Qt::Key_D);
        QWidget other;
        other.show();
        activate(other);
        activate(program.launcher);
        click("resume");
        passTicks(90 + 20);
        QCOMPARE(feed().scene().tick, 20);
        QCOMPARE(feed().scene().seats.front().position, centreOf({1, 1}));
    }

    void theSetUpSwitchesPartsOffAndIsRemembered() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            clickItem("levels", "Pillar Garden");
            click("play");
            if (isFirstRun) {
                for (const char* button : {"rules", "switch.ring", "switch.curses"}) {
                    click(button);
                }
                answer("accept");
                for (const char* button : {"plus", "seat3", "seat3", "seat4", "seat4", "seat4"}) {
                    click(button);
                }
                press(Qt::Key_Escape);
                click("play");
            }
            click("plus");
            click("minus");
            press(Qt::Key_Space);
            QCOMPARE(switchedOffBy(feed().setup().rules, feed().game().info()), (Switches{"curses", "ring"}));
            QCOMPARE(feed().terms().winsNeeded, 4);
            QCOMPARE(feed().setup().seats, firstSeats(3));
            QCOMPARE(feed().setup().bots[seat3], Skill::Hard);
            QVERIFY(feed().scene().stats.empty());
        }
    }

    void onALargeLevelTheCameraFollowsThePlayer() {
        const Home home;
        Level large = blankLevel(arenaGame(), "Large", {120, 120});
        large.objects = {{"start", {1, 60}, {{"seat", 1}}}, {"walker", {118, 1}}};
        install(large);
        const Program program;
        startMatch("Large", 1, 1);
        hold(Qt::Key_D);
        passTicks(16 * 60);
        const auto& view = shown<PlayView>();
        QVERIFY(view.cellScale().side() >= 32 && view.rect().contains(view.rectOnScreen({61, 60}).toRect()));
    }

    void onceEveryPersonIsOutABombKeySpeedsTheRoundUp() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 1, 1);
        press(Qt::Key_Space);
        passTicks(200);
        QCOMPARE(feed().scene().tick, 200);
        press(Qt::Key_Space);
        passTicks(1);
        passTicks(10);
        QCOMPARE(feed().scene().tick, 201 + 60);
    }

    void aMatchSavedMidBlastAndLoadedAfterARestartEndsAsTheUnbrokenOneDoes() {
        const Home home;
        const QString path = install([] {
            Level level = builtInLevel("Pillar Garden");
            level.name = "Pillar Garden, mine";
            return level;
        }());
        std::pair<MatchStatus, Scene> unbroken;
        {
            const Program program(7);
            playIntoABlast();
            unbroken = playToTheEnd();
        }
        {
            const Program program(7);
            playIntoABlast();
            QVERIFY(isShown("flame"));
            press(Qt::Key_Escape);
            click("save");
            type("name", "Mid-blast");
            answer("accept");
        }
        QVERIFY(QFile::remove(path));
        const Program program(8);
        click("load");
        clickItem("shelf", "Mid-blast");
        click("openEntry");
        QVERIFY(isShown("flame"));
        click("resume");
        QCOMPARE(playToTheEnd(), unbroken);
    }

    void quittingSavesTheMatchAndContinueGoesOnWithItsScore() {
        const Home home;
        install(arenaLevel({"1#2"}, "Duel"));
        {
            Program program;
            QVERIFY(findShown<QAbstractButton>("continue") == nullptr);
            startMatch("Duel", 2, 2);
            press(Qt::Key_Return);
            QCOMPARE(playToPanel(), "Player 1 wins the round!");
            click("next");
            passTicks(usualCountdownTicks + 40);
            program.launcher.close();
            QTRY_VERIFY(!program.launcher.isVisible());
        }
        const Program program;
        click("continue");
        QCOMPARE(feed().scene().tick, 40);
        press(Qt::Key_Return);
        passTicks(90);
        press(Qt::Key_Return);
        QCOMPARE(playToPanel(), "Player 1 wins the match!");
        click("home");
        goHome();
        QVERIFY(findShown<QAbstractButton>("continue") == nullptr);
    }

    void aMatchThatCannotBeSavedIsNotLeftWithoutAsking() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 1, 1);
        press(Qt::Key_Escape);
        {
            const FullDisk full(200);
            click("home");
        }
        QVERIFY(message().contains("File too large"));
        answer("cancel");
        QCOMPARE(playToPanel(), "Paused");
    }

    void savesAreRenamedAndDeletedAndADamagedOneHarmsNoOther() {
        const Home home;
        const QByteArray save = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/save-1.gfsave");
        home.write("data/gridfire/saves/good.gfsave", save);
        home.write("data/gridfire/saves/bad.gfsave", save.chopped(5));
        const Program program;
        click("load");
        chooseFromMenu("shelf", cardNames("shelf").front(), "rename");
        type("name", "Kept");
        answer("accept");
        clickItem("shelf", "bad.gfsave");
        press(Qt::Key_Return);
        QVERIFY(message().contains("bad.gfsave: it is damaged"));
        answer("ok");
        chooseFromMenu("shelf", "bad.gfsave", "delete");
        answer("trash");
        QTRY_COMPARE(shown<QListView>("shelf").model()->rowCount(), 1);
        clickItem("shelf", "Kept");
        click("openEntry");
        QCOMPARE(feed().status().round, 2);
    }

    void everyMatchLeavesAReplayToWatchPauseSpeedUpSeekAndExport() {
        const Home home;
        const Program program;
        playIntoABlast();
        const Scene blast = feed().scene();
        const auto end = playToTheEnd();
        click("replay");
        passTicks(blast.tick);
        QCOMPARE(feed().scene(), blast);
        press(Qt::Key_Space);
        passTicks(100);
        QCOMPARE(feed().scene().tick, blast.tick);
        press(Qt::Key_Right);
        QCOMPARE(feed().scene().tick, blast.tick + 300);
        press(Qt::Key_Left);
        QCOMPARE(feed().scene(), blast);
        press(Qt::Key_Up);
        press(Qt::Key_Space);
        passTicks(10);
        QCOMPARE(feed().scene().tick, blast.tick + 20);
        press(Qt::Key_End);
        QCOMPARE(feed().scene(), end.second);
        QVERIFY(playToPanel().endsWith("wins the match!"));

        press(Qt::Key_Escape);
        chooseFromMenu("shelf", cardNames("shelf").front(), "export");
        chooseFile(home.path("best.gfreplay"));
        QTRY_VERIFY(shown<QLabel>("note").text().startsWith("Exported"));
        QVERIFY(verifyReplay(must(loadReplay(home.path("best.gfreplay"), catalog())), arenaGame()));
    }
};

const GuiTest<PlayTest> playTest;

} // namespace gridfire::test

#include "PlayTest.moc"
