// Making battles in the editor, by real clicks and keys.
#include "editor/panels/Docks.h"
#include "editor/playtest/Charts.h"
#include "editor/playtest/PlaytestPanel.h"
#include "gamecore/model/parts/Battles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/MissionWork.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QSpinBox>

namespace gridfire::test {

class MakingBattlesTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    void open(const QString& name) {
        activate(
            *EditorWindow::open(must(findLevel(name, m_program->library)), m_program->library, m_program->context));
    }
    QString openYard() {
        const QString path =
            install(arenaLevel({"#########", "#1.....3#", "#.#.#.#.#", "#.......#", "#4.....2#", "#########"}, "Yard"));
        open(path);
        return path;
    }
    static void pressOnCanvas(Qt::Key key) {
        shown<Canvas>().setFocus();
        press(key);
    }
    static int wallsWith(const char* key, int seconds) {
        return static_cast<int>(std::ranges::count_if(editedLevel().objects, [&](const LevelObject& object) {
            return propertyOr(object.properties, key, 0) == seconds;
        }));
    }
    static std::string teams() {
        std::string digits;
        for (const LevelObject& object : editedLevel().objects) {
            digits += std::to_string(propertyOr(object.properties, "team", 0));
        }
        return digits;
    }
    static int option(const char* key) { return propertyOr(editedLevel().options, key, 0); }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
    }
    void cleanup() { m_program.reset(); }

    void timedWallsArePaintedRetimedErasedAndThereAfterARestart() {
        const QString path = openYard();
        const Grid<char> terrain = editedLevel().terrain;
        clickItem("palette", "Timed wall");
        type("comeSeconds", "45");
        pressOnCanvas(Qt::Key_M);
        dragOver({{1, 1}, {3, 1}});
        QCOMPARE(wallsWith("comeSeconds", 45), 6);
        QCOMPARE(shown<Canvas>().overlay().labels().captions().size(), 2);

        clickItem("palette", "Floor");
        pressOnCanvas(Qt::Key_S);
        dragOver({{2, 1}});
        QVERIFY(isInFront(shown<QDockWidget>("dock.selection")));
        QCOMPARE(shown<QLabel>("inspectedOverlays").text(), "Timed wall: 6 selected");
        QVERIFY(shown<QCheckBox>("overlaysOnly").isChecked());
        type("goSeconds", "60");
        QCOMPARE(wallsWith("goSeconds", 60), 6);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(wallsWith("goSeconds", 0), 10);

        pressOnCanvas(Qt::Key_E);
        dragOver({{2, 1}, {1, 1}});
        QCOMPARE(wallsWith("comeSeconds", 45), 2);
        QCOMPARE(arenaGame().seatsOn(editedLevel()), 4);
        QCOMPARE(editedLevel().terrain, terrain);
        press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = bytesOf(editedLevel());
        m_program.emplace();
        open(path);
        QCOMPARE(bytesOf(editedLevel()), saved);
    }

    void theInspectorReachesEachObjectOfACellAndAllWallsLikeOne() {
        openYard();
        clickItem("palette", "Timed wall");
        dragOver({{1, 1}, {3, 1}});
        pressOnCanvas(Qt::Key_V);
        dragOver({{7, 1}, {1, 1}});
        QCOMPARE(shown<QAbstractButton>("nextInCell").text(), "Next in this cell (2 of 3)");
        scrollAndClick("nextInCell");
        QCOMPARE(shown<QLabel>("inspected").text(), "Timed wall");
        scrollAndClick("selectTwins");
        pressOnCanvas(Qt::Key_Delete);
        QCOMPARE(editedLevel().objects.size(), 4);
    }

    void aClickGivesAStartItsTeamAndTheCheckBoxMakesTwoAtOnce() {
        openYard();
        scrollAndClick("teams");
        QCOMPARE(teams(), "1212");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teams(), "0000");
        pressOnCanvas(Qt::Key_M);
        dragOver({{1, 1}});
        scrollAndClick("team.3");
        QCOMPARE(teams(), "3400");
        QCOMPARE(option("teams"), 1);
    }

    void optionsAppearWhenTheyHaveAnEffectAndTheBarLeadsToThem() {
        openYard();
        QVERIFY(findShown<QSpinBox>("kegRange") == nullptr);
        QVERIFY(shown<QComboBox>("slideHitsWall").visibleRegion().isEmpty());
        click("section7");
        QVERIFY(!shown<QComboBox>("slideHitsWall").visibleRegion().isEmpty());
        type("kegChance", "20");
        type("kegFuseTicks", "90");
        QCOMPARE(shown<QLabel>("kegFuseTicks.seconds").text(), "1.5 s");
        QVERIFY(findShown<QCheckBox>("revenge") != nullptr);
        chooseIn("mode", "Crown");
        QCOMPARE(shown<QSpinBox>("timeLimit").value(), 120);
        QVERIFY(findShown<QCheckBox>("revenge") == nullptr);
    }

    void aRareItemIsAddedToTheDropsFromAListAndItsWeightTypedAtOnce() {
        openYard();
        type("dropChance", "50");
        QVERIFY(findShown<QSpinBox>("drops.toad") == nullptr);
        chooseIn("drops.add", "Toad");
        QTest::keyClicks(QApplication::focusWidget(), "77");
        QCOMPARE(propertyOr(editedLevel().options, "drops", Weights())["toad"], 77);
    }

    void thePlaytestPlaysAChosenModeInChosenTeams() {
        openYard();
        pressOnCanvas(Qt::Key_V);
        dragOver({{7, 1}, {1, 1}});
        pressOnCanvas(Qt::Key_Escape);
        // Rounds this short are all drawn, so the bots do not play on for a verdict.
        type("timeLimit", "1");
        bringToFront(shown<QDockWidget>("dock.playtest"));
        chooseIn("playtestMode", "Paint");
        chooseIn("playtestTeams", "Odd starts against even");
        type("rounds", "4");
        click("playtest");
        const auto& panel = shown<PlaytestPanel>();
        waitUntil([&] { return panel.result() != nullptr; }, "the playtest");
        QCOMPARE(panel.result()->scoreStat, "paint");
        QVERIFY(shown<WinsChart>().accessibleName().contains("Start 2+4"));
        QVERIFY(shown<WinsChart>().accessibleName().contains("Start 1+3"));
    }

    void f5PlaysTheLevelsModeAndTeams() {
        openYard();
        chooseIn("mode", "Paint");
        scrollAndClick("teams");
        press(Qt::Key_F5);
        passTicks(2);
        const Scene& scene = feed().scene();
        QCOMPARE(scene.parts.get<part::Scoring>().mode, "paint");
        std::multiset<int> sides;
        for (const SeatState& seat : scene.seats) {
            sides.insert(seat.team);
        }
        QCOMPARE(sides, (std::multiset{1, 1, 2, 2}));
    }
};

const GuiTest<MakingBattlesTest> makingBattlesTest;

} // namespace gridfire::test

#include "MakingBattlesTest.moc"
