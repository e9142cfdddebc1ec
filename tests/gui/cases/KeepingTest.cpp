// Whatever ends the program, and whatever a dialog is told, the user's work stays.
#include "app/desktop/Shutdown.h"
#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/setup/SeatCard.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/Versions.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Reviewing.h"
#include "tests/gui/support/User.h"
#include "tests/support/Zips.h"

#include <QComboBox>
#include <QProcess>
#include <QThreadPool>

#include <csignal>
#include <cstdio>

namespace gridfire::test {
namespace {

constexpr const char* workerFlag = "--work-until-signal";
constexpr int playedTicks = 100;

QStringList pathsOf(MatchFileKind kind) {
    return MatchShelf(kind).automaticPaths();
}

int savedTick() {
    return must(loadMatch(pathsOf(MatchFileKind::Save).at(0), catalog())).simulation().scene({}).tick;
}

/// In a process of its own: plays a little, draws a wall, and gets the signal before the editor's autosave is due.
int workUntilSignal(int number) {
    const Shutdown shutdown;
    const Program program;
    startMatch("Duel", 2, 1);
    passTicks(playedTicks);
    activate(*EditorWindow::open({{arenaLevel({"1..2"}, "Sketch")}}, program.library, program.context));
    dragOver({{1, 0}});
    static_cast<void>(std::raise(number));
    return QApplication::exec();
}

} // namespace

class KeepingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void setSeat(const QString& card, Occupant occupant) {
        while (shown<SeatCard>(card).occupant() != occupant) {
            click(card);
        }
    }

private Q_SLOTS:
    void aSignalSavesTheMatchItsReplayAndTheEditorsLastStroke() {
        for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
            const Home home;
            install(arenaLevel({"1#2"}, "Duel"));
            QProcess victim;
            victim.setChildProcessModifier([number] { static_cast<void>(std::signal(number, SIG_DFL)); });
            victim.start(QCoreApplication::applicationFilePath(), {workerFlag, QString::number(number)});
            QVERIFY(victim.waitForFinished(-1));
            QVERIFY2(victim.exitStatus() == QProcess::NormalExit && victim.exitCode() == 0,
                     victim.readAllStandardError());
            QCOMPARE(savedTick(), playedTicks);
            const Replay replay = must(loadReplay(pathsOf(MatchFileKind::Replay).at(0), catalog()));
            QCOMPARE(replay.rounds.at(0).steps, playedTicks);
            const Program program;
            answer("recover");
            QCOMPARE(rowsOf(shown<EditorWindow>().document().level().terrain).front(), ".#..");
        }
    }

    void aMatchAndItsReplayAreSavedAsItGoesSoThatACrashCostsUnderThirtySeconds() {
        const Home home;
        install(arenaLevel({"1#2"}, "Duel"));
        const Program program;
        startMatch("Duel", 2, 1);
        for (int seconds = 10; seconds <= 100; seconds += 10) {
            passTicks(10 * ticksPerSecond);
            QThreadPool::globalInstance()->waitForDone();
            if (seconds >= 30) {
                QCOMPARE(pathsOf(MatchFileKind::Save).size(), 1);
                QVERIFY(feed().scene().tick - savedTick() < 30 * ticksPerSecond);
                QCOMPARE(pathsOf(MatchFileKind::Replay).size(), 1);
                const Replay replay = must(loadReplay(pathsOf(MatchFileKind::Replay).front(), catalog()));
                QCOMPARE(replay.rounds.at(0).steps, savedTick());
                QVERIFY(verifyReplay(replay, arenaGame()));
            }
        }
        press(Qt::Key_Space);
        QCOMPARE(playToPanel(), "Player 2 wins the match!");
        QCOMPARE(pathsOf(MatchFileKind::Save), QStringList());
    }

    void enterOnTheQuestionAboutLosingAMatchKeepsIt() {
        const Home home;
        Program program;
        startMatch("Pillar Garden", 1, 1);
        press(Qt::Key_Escape);
        {
            const FullDisk full(200);
            click("home");
        }
        QVERIFY(message().contains("lose the match?"));
        QTest::keyClick(&shown<QDialog>(), Qt::Key_Return);
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        activate(program.launcher);
        QCOMPARE(playToPanel(), "Paused");
    }

    void aReplaysCardShowsTheLevelThatItIsNamedFor() {
        const Home home;
        const auto cardAfterPlaying = [](const std::vector<Level>& levels) {
            Program program;
            const MatchSetup setup{.levels = levels, .seats = firstSeats(2), .countdownTicks = 0};
            program.launcher.play(must(Match::create(arenaGame(), setup)));
            press(Qt::Key_Space);
            playToPanel();
            click("next");
            passTicks(10);
            press(Qt::Key_Escape);
            click("home");
            return must(readMatchFile(pathsOf(MatchFileKind::Replay).at(0), MatchFileKind::Replay)).summary;
        };
        const Level first = arenaLevel({"1#2"}, "First");
        const MatchSummary ofTwo = cardAfterPlaying({first, arenaLevel({"1+++", "~~~2"}, "Second")});
        QCOMPARE(ofTwo.name + ofTwo.levelName, "FirstFirst");
        QVERIFY(ofTwo.thumbnail == cardAfterPlaying({first}).thumbnail);
    }

    void exportAddsTheChosenFiltersEndingAndAsksBeforeThatReplacesAFile() {
        const Home home;
        const QString path = home.write("out/yard 1.2.tmx", "mine");
        const Program program;
        clickItem("levels", "Pillar Garden");
        for (const QString choice : {"cancel", "replace"}) {
            QCOMPARE(contentOf(path), "mine");
            click("export");
            QTest::keyClicks(&shown<QComboBox>("fileTypeCombo"), "T");
            chooseFile(home.path("out/yard 1.2"));
            QVERIFY(message().contains("\"yard 1.2.tmx\" already exists"));
            answer(choice);
        }
        QTRY_VERIFY(contentOf(path).contains("<map"));
    }

    void replacingOnImportSaysWhereTheOldVersionIsKeptAndWhatWasLeftOut() {
        const Home home;
        const Level mine = arenaLevel({"1.2"}, "Yard");
        install(mine);
        const QByteArray zip =
            must(buildZip({{"yard.json", bytesOf(arenaLevel({"1#2"}, "Yard"))}, {"hints.txt", "Go left."}}));
        const Program program;
        click("import");
        chooseFile(home.write("in.zip", zip));
        selectInPreview("Left out\nhints.txt");
        chooseFor("Yard", "takeTheirs");
        acceptImport();
        QVERIFY(shown<QLabel>("news").text().contains("What was replaced is kept in the history."));
        const History history = historyOf(program.library);
        QCOMPARE(must(history.objects().read(history.versions().at(0).object)), bytesOf(mine));
    }

    void emptySeatsAreNotRememberedIntoAMatchThatCannotBeWon() {
        const Home home;
        install(arenaLevel({"1...2"}, "Duel"));
        const Program program;
        clickItem("levels", "Duel");
        click("play");
        setSeat("seat2", Occupant::Nobody);
        click("start");
        QVERIFY(message().contains("there is no opponent and no monster"));
        answer("ok");
        click("back");
        click("play");
        QCOMPARE(shown<SeatCard>("seat2").occupant(), Occupant::EasyBot);
    }
};

const GuiTest<KeepingTest> keepingTest;
const Entry keepingVictim(workerFlag,
                          [](const QStringList& arguments) { return workUntilSignal(arguments.value(1).toInt()); });

} // namespace gridfire::test

#include "KeepingTest.moc"
