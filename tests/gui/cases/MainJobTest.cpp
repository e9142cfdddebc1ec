#include "app/desktop/setup/SeatCard.h"
#include "editor/panels/ProblemsPanel.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/User.h"

namespace gridfire::test {

class MainJobTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void drawLevel() {
        clickItem("palette", "Wall");
        dragOver({{1, 4}, {7, 4}});
        dragOver({{4, 1}, {4, 3}});
        clickItem("palette", "Box");
        press(Qt::Key_P);
        dragOver({{3, 5}, {5, 5}});
        press(Qt::Key_B);
        dragOver({{4, 2}});
        clickItem("palette", "Start");
        for (const Cell cell : {Cell{1, 1}, Cell{7, 1}, Cell{7, 3}}) {
            dragOver({cell});
        }
        place("Walker", {1, 5});
        place("Walker", {7, 5});
    }

private Q_SLOTS:
    void aLevelIsDesignedCarriedToAnotherComputerAndPlayedToAFinalResult() {
        const QTemporaryDir memoryStick;
        const QString pack = memoryStick.filePath("fort.gfpack");
        Level designed;
        {
            const Home designer;
            Program program;
            click("new");
            type("name", "Fort");
            type("columns", "9");
            type("rows", "7");
            answer("accept");
            const auto& editor = shown<EditorWindow>();
            drawLevel();
            waitUntil([] { return shown<ProblemsPanel>().isCurrent(); }, "the check");
            // The monsters' cellar keeps them out of the match below, and costs only a warning.
            QCOMPARE(shown<ProblemsPanel>().count(), 1);
            QVERIFY(shown<ProblemsPanel>().item(0)->text().contains("sealed in"));
            press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!editor.isWindowModified());
            designed = editor.document().level();
            press(Qt::Key_W, Qt::ControlModifier);

            activate(program.launcher);
            clickItem("levels", "Fort");
            click("export");
            chooseFile(pack);
            QTRY_VERIFY(shown<QLabel>("news").text().startsWith("Exported"));
        }
        QCOMPARE(rowsOf(designed.terrain), (std::vector<std::string>{"#########", "#...#...#", "#...+...#", "#...#...#",
                                                                     "#########", "#..+++..#", "#########"}));
        QCOMPARE(designed.objects.size(), 5);
        QCOMPARE(std::ranges::count(designed.objects, "walker", &LevelObject::kind), 2);

        const Home friends;
        const Program program;
        QVERIFY(!levelsInGallery().contains("Fort"));
        click("import");
        chooseFile(pack);
        QCOMPARE(shown<QDialog>().findChild<QListView*>()->model()->index(0, 0).data().toString(), "Fort\nNew");
        answer("accept");
        QTRY_VERIFY(levelsInGallery().contains("Fort"));

        click("play");
        press(Qt::Key_Slash);
        press(Qt::Key_O);
        QCOMPARE(shown<SeatCard>("seat3").occupant(), Occupant::Person);
        click("minus");
        click("start");
        QCOMPARE(feed().level(), designed);
        QCOMPARE(feed().setup().people(), firstSeats(3));
        for (const char* result : {"Player 1 wins the round!", "Player 1 wins the match!"}) {
            passTicks(usualCountdownTicks);
            press(Qt::Key_Return);
            QCOMPARE(playToPanel(), result);
            QCOMPARE(feed().scene().stats.front(), (Stat{"monsters", 2}));
            if (feed().status().round == 1) {
                press(Qt::Key_Space);
            }
        }
        QCOMPARE(feed().status().wins[seat1], 2);
        click("home");
        QVERIFY(levelsInGallery().contains("Fort"));
    }
};

const GuiTest<MainJobTest> mainJobTest;

} // namespace gridfire::test

#include "MainJobTest.moc"
