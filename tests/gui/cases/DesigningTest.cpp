// The editor's habits, panels and dialogs.
#include "editor/panels/Minimap.h"
#include "editor/playtest/PlaytestPanel.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"

#include <QDockWidget>
#include <QMenu>
#include <QProgressBar>

namespace gridfire::test {

using Rows = std::vector<std::string>;

class DesigningTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    static Level yard(const std::string& name = "Yard") {
        return arenaLevel({"#######", "#1+...#", "#.....#", "#....2#", "#######"}, name);
    }

    EditorWindow& open(const QString& path) {
        EditorWindow* editor =
            EditorWindow::open(must(findLevel(path, m_program->library)), m_program->library, m_program->context);
        activate(*editor);
        return *editor;
    }
    static const Level& level() { return shown<EditorWindow>().document().level(); }
    static Rows rows() { return rowsOf(level().terrain); }
    static void control(Qt::Key key) { press(key, Qt::ControlModifier); }

    static void keys(std::initializer_list<Qt::Key> all, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key key : all) {
            press(key, modifiers);
        }
    }

    /// QTest would let Shift go after each key.
    static void keysWithShiftHeld(std::initializer_list<Qt::Key> all) {
        for (const Qt::Key key : all) {
            QTest::simulateEvent(QApplication::focusWidget(), true, key, Qt::ShiftModifier, {}, false);
            QTest::simulateEvent(QApplication::focusWidget(), false, key, Qt::ShiftModifier, {}, false);
        }
        release(Qt::Key_Shift);
    }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
    }
    void cleanup() { m_program.reset(); }

    void aRightDragCapturesAStampThatIsFlippedAndRepeatedByAFill() {
        open(install(arenaLevel({"+?#....", "###...."})));
        dragOver({{0, 0}, {1, 0}}, Qt::RightButton);
        keys({Qt::Key_X, Qt::Key_F});
        dragOver({{5, 1}});
        QCOMPARE(rows(), (Rows{"+?#?+?+", "###?+?+"}));
        keys({Qt::Key_Z, Qt::Key_P});
        dragOver({{5, 0}, {6, 1}});
        QCOMPARE(rows(), (Rows{"+?#?+??", "###?+++"}));
    }

    void shiftDrawsStraight() {
        open(install(yard()));
        dragOver({{1, 2}, {3, 3}, {5, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(rows()[2] + rows()[3], "########.....#");
    }

    void withSymmetryOneClickPlacesFourStartsAndTheNextGoesOnCounting() {
        open(install(blankLevel(arenaGame(), "Four", {8, 7})));
        keys({Qt::Key_M, Qt::Key_M, Qt::Key_M});
        clickItem("palette", "Start");
        dragOver({{1, 1}});
        dragOver({{2, 3}});
        QCOMPARE(level().objects.size(), 6);
        QCOMPARE(level().objects.back(), (LevelObject{"start", {5, 3}, {{"seat", 6}}}));
    }

    void scatterFillsTheShareThatIsTyped() {
        open(install(blankLevel(arenaGame(), "Wide", {42, 42})));
        clickItem("palette", "Box");
        keys({Qt::Key_F, Qt::Key_D});
        type("scatterPercent", "20");
        dragOver({{5, 5}});
        QVERIFY(std::abs(std::ranges::count(level().terrain.values(), '+') - 320) < 100);
    }

    void aSelectionIsCutInOneWindowAndPastedInAnother() {
        const QString other = install(arenaLevel({"1....", "....."}, "Other"));
        open(install(yard()));
        press(Qt::Key_R);
        dragOver({{1, 1}, {2, 2}});
        control(Qt::Key_X);
        QCOMPARE(rows()[1], "#.....#");
        QCOMPARE(level().objects.size(), 1);
        open(other);
        control(Qt::Key_V);
        dragOver({{4, 1}});
        QCOMPARE(rows(), (Rows{"....+", "....."}));
        QCOMPARE(level().objects.back(), (LevelObject{"start", {3, 0}, {{"seat", 2}}}));
    }

    void aLevelIsDrawnByTheKeyboardAlone() {
        open(install(arenaLevel({".....", ".....", "....."})));
        keys({Qt::Key_Left, Qt::Key_Up}, Qt::ControlModifier);
        keys({Qt::Key_Return, Qt::Key_Right, Qt::Key_BracketRight, Qt::Key_P});
        keysWithShiftHeld({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(rows(), (Rows{"#++..", ".++..", "....."}));
        press(Qt::Key_R);
        keysWithShiftHeld({Qt::Key_Left, Qt::Key_Left, Qt::Key_Up});
        keysWithShiftHeld({Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(rows(), (Rows{".....", "..#++", "...++"}));
        keys({Qt::Key_Escape, Qt::Key_I, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(rows().front(), "..#..");
        control(Qt::Key_3);
        QVERIFY(!shown<Canvas>().hasFocus());
        control(Qt::Key_1);
        QVERIFY(shown<Canvas>().hasFocus());
    }

    void theHistoryListGoesBackToAnyStep() {
        open(install(yard()));
        dragOver({{3, 2}});
        press(Qt::Key_E);
        dragOver({{2, 1}});
        control(Qt::Key_2);
        clickItem("history", "Paint");
        QCOMPARE(rows()[1] + rows()[2], "#.+...##..#..#");
        clickItem("history", "As opened");
        QCOMPARE(level(), yard());
    }

    void aClickOnTheMinimapTakesTheCanvasThere() {
        open(install(blankLevel(arenaGame(), "Large", {200, 100})));
        shown<Canvas>().zoomBy(8);
        auto& map = shown<Minimap>();
        const QRectF area = map.mapArea();
        QTest::mouseClick(&map, Qt::LeftButton, {},
                          (area.topLeft() + QPointF(area.width() * 0.9, area.height() * 0.2)).toPoint());
        QVERIFY(QLineF(shown<Canvas>().cellsInSight().center(), {180, 20}).length() < 2);
    }

    void closedPanelsAndRecentFilesAreRemembered() {
        open(install(yard("Tom & Jerry")));
        shown<QDockWidget>("dock.problems").close();
        control(Qt::Key_W);
        activate(m_program->launcher);
        const EditorWindow& editor = open(install(yard()));
        QVERIFY(findShown<QDockWidget>("dock.problems") == nullptr);

        auto* recent = editor.findChild<QMenu*>("recent");
        recent->popup({});
        QCOMPARE(recent->actions().value(1)->text(), "&2 Tom && Jerry");
        QTest::keyClick(recent, Qt::Key_2);
        QTRY_COMPARE(level().name, "Tom & Jerry");
    }

    void aNewLevelComesFromATemplateAndASeedAndCountsAsUnsaved() {
        click("new");
        clickItem("templates", "Duel");
        type("seed", "77");
        type("columns", "3");
        QVERIFY(shown<QLabel>("picture").text().contains("no room"));
        type("columns", "13");
        type("density", "20");
        answer("accept");
        const Level expected = must(arenaGame().generator()->generate(
            {{13, 9}, {{"seats", 2}, {"symmetry", "half-turn"}, {"walls", "ruins"}, {"density", 20}}, 77}));
        QCOMPARE(level().terrain, expected.terrain);
        QVERIFY(shown<EditorWindow>().isWindowModified());
    }

    void onePressPlaytestsAndShowsTheVerdictAndTheDeaths() {
        open(install(arenaLevel({"....#..", ".1..#2H", "....#.."})));
        const auto pen = [] {
            return shown<Canvas>().viewport()->grab(shown<Canvas>().rectOnScreen({5, 1}).toRect()).toImage();
        };
        const QImage cold = pen();
        press(Qt::Key_F5, Qt::ShiftModifier);
        waitUntil([] { return shown<PlaytestPanel>().result() != nullptr; }, "the playtest");
        QCOMPARE(shown<PlaytestPanel>().result()->rounds, 400);
        QVERIFY(shown<QLabel>("verdict").text().startsWith("The level is unfair: start 1 won"));
        QVERIFY(pen() != cold);
        shown<QAbstractButton>("heat").setFocus();
        press(Qt::Key_Space);
        QCOMPARE(pen(), cold);
        dragOver({{0, 0}});
        shown<QLabel>("outdated");
    }

    void aPlaytestShowsProgressIsCancelledAndDoesNotHoldUpClosing() {
        open("Pillar Garden");
        control(Qt::Key_6);
        type("rounds", "100000");
        click("playtest");
        waitUntil([] { return shown<QProgressBar>().value() > 0; }, "progress");
        click("close");
        waitUntil([] { return shown<QLabel>("verdict").text().startsWith("Cancelled after"); }, "the verdict");
        const QPointer<EditorWindow> editor = &shown<EditorWindow>();
        click("playtest");
        control(Qt::Key_W);
        QTRY_VERIFY(editor.isNull());
    }

    void anUnfinishedLevelsPlaytestSaysWhatIsMissing() {
        open(install(blankLevel(arenaGame(), "Empty", {5, 5})));
        press(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_VERIFY(shown<QLabel>("verdict").text().contains("there is no start"));
    }
};

const GuiTest<DesigningTest> designingTest;

} // namespace gridfire::test

#include "DesigningTest.moc"
