// Editing objects, weights, symmetry, sizes and stamps, by real clicks and keys.
#include "editor/panels/Docks.h"
#include "editor/panels/InspectorPanel.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/User.h"
#include "tests/support/SquadsLevels.h"

#include <QComboBox>
#include <QListWidget>
#include <QStatusBar>

namespace gridfire::test {

class DrawingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    using Rows = std::vector<std::string>;

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    void open(const QString& name) {
        activate(
            *EditorWindow::open(must(findLevel(name, m_program->library)), m_program->library, m_program->context));
    }
    static const Level& level() { return shown<EditorWindow>().document().level(); }
    static Rows rows() { return rowsOf(level().terrain); }
    static void control(Qt::Key key) { press(key, Qt::ControlModifier); }
    static void shift(Qt::Key key) { press(key, Qt::ShiftModifier); }
    static QString status() { return shown<QStatusBar>().currentMessage(); }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
    }
    void cleanup() { m_program.reset(); }

    void aClickSelectsAnObjectAndTheInspectorEditsItInPlace() {
        open(install(arenaLevel({"1.H.2", "~...."})));
        const QRectF cell = shown<Canvas>().rectOnScreen({2, 0});
        dragOver({{2, 0}});
        QVERIFY(isInFront(shown<QDockWidget>("dock.selection")));
        QCOMPARE(shown<QLabel>("inspected").text(), "Hunter");
        QCOMPARE(shown<Canvas>().rectOnScreen({2, 0}), cell);
        QTest::keyClick(&shown<QComboBox>("facing"), Qt::Key_End);
        dragOver({{2, 0}, {0, 1}});
        QCOMPARE(std::ranges::count(level().objects, LevelObject{"hunter", {0, 1}, {{"facing", "w"}}}), 1);
        QCOMPARE(rows(), (Rows{".....", "~...."}));
        control(Qt::Key_Z);
        control(Qt::Key_Z);
        QCOMPARE(shown<QComboBox>("facing").currentText(), "East");
        press(Qt::Key_Escape);
        QTRY_VERIFY(isInFront(shown<QDockWidget>("dock.level")));
    }

    void anObjectIsSelectedEditedMovedAndDeletedByTheKeyboardAlone() {
        open(install(arenaLevel({"1..2", "...."})));
        press(Qt::Key_N);
        press(Qt::Key_Return, Qt::AltModifier);
        press(Qt::Key_Up);
        press(Qt::Key_Escape);
        QVERIFY(shown<Canvas>().hasFocus());
        hold(Qt::Key_Return);
        press(Qt::Key_Down);
        release(Qt::Key_Return);
        QCOMPARE(level().objects,
                 (std::vector<LevelObject>{{"start", {0, 1}, {{"seat", 2}}}, {"start", {3, 0}, {{"seat", 1}}}}));
        press(Qt::Key_Delete);
        QCOMPARE(level().objects.size(), 1);
    }

    void everyGamesObjectsAreInspectedAndDeleted() {
        for (const Game* game : catalog().games()) {
            for (const Level& each : builtInLevelsOf(*game) | std::views::take(1)) {
                open(QString::fromStdString(each.name));
                shown<Canvas>().zoomToFit();
                dragOver({each.objects.front().at});
                QVERIFY(!shown<QLabel>("inspected").text().isEmpty());
                press(Qt::Key_Delete);
                QVERIFY(level().objects.size() < each.objects.size());
                QCOMPARE(level().terrain, each.terrain);
                control(Qt::Key_Z);
                QCOMPARE(level().objects, each.objects);
            }
        }
    }

    void weightsHavePresetsAndOnlyThisOneAndEachIsAStep() {
        open(install(arenaLevel({"1.2"})));
        type("dropChance", "50");
        const auto drops = [] { return propertyOr(level().options, "drops", Weights()); };
        QTest::keyClick(&shown<QComboBox>("drops.preset"), Qt::Key_Down);
        QCOMPARE(drops(), (Weights{{"bomb", 1}, {"range", 1}}));
        scrollAndClick("drops.kick.only");
        QCOMPARE(drops(), (Weights{{"kick", 1}}));
        control(Qt::Key_Z);
        QCOMPARE(shown<QComboBox>("drops.preset").currentText(), "Bombs and blasts");
    }

    void aSpawnOfOneItemComesFromThePaletteAndIsChangedInTheInspector() {
        open(install(squadsLevel({"1...2"}, "Quay")));
        clickItem("palette", "Radius 7");
        dragOver({{2, 0}});
        clickItem("palette", "Wall");
        dragOver({{2, 0}});
        QCOMPARE(shown<QLabel>("inspected").text(), "Spawn: Radius 7");
        scrollAndClick("items.b.only");
        QCOMPARE(propertyOr(level().objects.back().properties, "items", Weights()), (Weights{{"b", 1}}));
    }

    void symmetryIsAppliedSavedAndThereAfterARestart() {
        const QString path = install(arenaLevel({"1#...", "+...#"}));
        open(path);
        press(Qt::Key_M);
        shift(Qt::Key_M);
        clickItem("parts", "Left half");
        answer("accept");
        QCOMPARE(rows(), (Rows{".#.#.", "+...+"}));
        QCOMPARE(level().objects.back(), (LevelObject{"start", {4, 0}, {{"seat", 2}}}));
        control(Qt::Key_S);
        m_program.emplace();
        open(path);
        dragOver({{1, 1}});
        QCOMPARE(rows().back(), "+#.#+");
    }

    void aQuarterTurnOnAnOblongSaysWhatItDoes() {
        open(install(arenaLevel({"....", "...."})));
        for (int count = 0; count < 5; ++count) {
            press(Qt::Key_M);
        }
        QVERIFY(status().contains("needs a square level"));
        dragOver({{0, 0}});
        QCOMPARE(rows(), (Rows{"#...", "...#"}));
    }

    void shapesRowsAndSelectSameAreEachAKeyAway() {
        open(install(arenaLevel({"....", "....", "...."})));
        shift(Qt::Key_P);
        dragOver({{0, 0}, {3, 2}});
        press(Qt::Key_J);
        dragOver({{1, 1}});
        shift(Qt::Key_K);
        dragOver({{1, 1}});
        press(Qt::Key_S);
        dragOver({{1, 1}});
        clickItem("palette", "Box");
        shift(Qt::Key_F);
        QCOMPARE(rows(), (Rows{"###", "#+#", "#+#", "###"}));
    }

    void aResizeIsPreviewedAndChangesNothingUntilItIsAccepted() {
        const Level before = arenaLevel({"1...2", "....."});
        open(install(before));
        control(Qt::Key_R);
        const QImage unchanged = shown<QLabel>("picture").pixmap().toImage();
        type("columns", "3");
        QVERIFY(shown<QLabel>("picture").pixmap().toImage() != unchanged);
        QVERIFY(shown<QLabel>("warnings").text().contains("cut off"));
        answer("cancel");
        QCOMPARE(level(), before);
    }

    void aStampIsKeptAcrossARestartUsedInAnotherLevelAndRemoved() {
        open(install(arenaLevel({"#+?.."}, "First")));
        press(Qt::Key_R);
        dragOver({{0, 0}, {2, 0}});
        control(Qt::Key_K);
        QVERIFY(isInFront(shown<QDockWidget>("dock.stamps")));
        m_program.emplace();
        open(install(arenaLevel({"....."}, "Second")));
        bringToFront(shown<QDockWidget>("dock.stamps"));
        QVERIFY(!shown<QListWidget>("stamps").item(0)->icon().isNull());
        clickItem("stamps", "3 × 1");
        dragOver({{3, 0}});
        QCOMPARE(rows(), Rows{"..#+?"});
        clickItem("stamps", "3 × 1");
        press(Qt::Key_Delete);
        answer("trash");
        QTRY_VERIFY(findShown<QListWidget>("stamps") == nullptr);
    }

    void undoNamesNoStepWhileThereIsNone() {
        open(install(arenaLevel({"..."})));
        QCOMPARE(shown<EditorWindow>().findChild<QAction*>("undo")->text(), "&Undo");
    }
};

const GuiTest<DrawingTest> drawingTest;

} // namespace gridfire::test

#include "DrawingTest.moc"
