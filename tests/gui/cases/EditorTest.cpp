
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/ToyGame.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridfire::test {

using Rows = std::vector<std::string>;

class EditorTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;
    QPointer<EditorWindow> m_editor;

    static Level yard() { return arenaLevel({"#######", "#1....#", "#.....#", "#....2#", "#######"}, "Yard"); }

    void open(const QString& level) {
        m_editor =
            EditorWindow::open(must(findLevel(level, m_program->library)), m_program->library, m_program->context);
        activate(*m_editor);
    }
    const Level& level() const { return m_editor->document().level(); }
    static void control(Qt::Key key) { press(key, Qt::ControlModifier); }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
    }
    void cleanup() { m_program.reset(); }

    void aFastDragLeavesNoGapsAndIsOneStep() {
        open(install(yard()));
        dragOver({{2, 1}, {5, 1}, {5, 2}, {1, 2}});
        QCOMPARE(rowsOf(level().terrain), (Rows{"#######", "#.#####", "#######", "#.....#", "#######"}));
        control(Qt::Key_Z);
        QCOMPARE(level(), yard());
    }

    void fillAndEraserAreAKeyAwayAndARightClickPicks() {
        open(install(yard()));
        clickItem("palette", "Box");
        press(Qt::Key_F);
        dragOver({{3, 2}});
        press(Qt::Key_E);
        dragOver({{2, 1}, {3, 1}});
        dragOver({{0, 0}}, Qt::RightButton);
        dragOver({{3, 2}});
        QCOMPARE(rowsOf(level().terrain), (Rows{"#######", "#...++#", "#++#++#", "#++++.#", "#######"}));
    }

    void hoveringShowsWhatWouldBePaintedAndChangesNothing() {
        open(install(yard()));
        auto& canvas = shown<Canvas>();
        const QRect cell = canvas.rectOnScreen({3, 2}).toRect();
        const QImage before = canvas.viewport()->grab(cell).toImage();
        QTest::mouseMove(m_editor->windowHandle(), canvas.viewport()->mapTo(m_editor, cell.center()));
        QVERIFY(canvas.viewport()->grab(cell).toImage() != before);
        QVERIFY(!m_editor->isWindowModified());
    }

    void anObjectIsPlacedWithThePropertiesChosenForIt() {
        open(install(yard()));
        clickItem("palette", "Hunter");
        QTest::keyClick(&shown<QComboBox>("facing"), Qt::Key_End);
        dragOver({{3, 2}});
        QCOMPARE(level().objects.back(), (LevelObject{"hunter", {3, 2}, {{"facing", "w"}}}));
        clickItem("palette", "Kick");
        dragOver({{4, 2}});
        QCOMPARE(level().objects.back(), (LevelObject{"pickup", {4, 2}, {{"item", "kick"}}}));
    }

    void optionsAndWeightsAreEditedAndUndoneFromTheirFields() {
        open(install(yard()));
        type("dropChance", "75");
        type("drops.kick", "40");
        QCOMPARE(propertyOr(level().options, "dropChance", 0), 75);
        QCOMPARE(findProperty<Weights>(level().options, "drops")->at("kick"), 40);
        control(Qt::Key_Z);
        control(Qt::Key_Z);
        QCOMPARE(level(), yard());
        QCOMPARE(shown<QSpinBox>("dropChance").value(), 0);
    }

    void theUnsavedMarkIsRightAfterEveryOpenEditUndoAndSave() {
        const QString path = install(yard());
        open(path);
        QVERIFY(!m_editor->isWindowModified());
        const std::vector<std::pair<std::function<void()>, bool>> steps{
            {[] { dragOver({{0, 0}}); }, false}, {[] { dragOver({{3, 2}}); }, true},
            {[] { control(Qt::Key_Z); }, false}, {[] { control(Qt::Key_Y); }, true},
            {[] { control(Qt::Key_S); }, false}, {[] { control(Qt::Key_Z); }, true},
            {[] { control(Qt::Key_Y); }, false}, {[] { type("author", "Me"); }, true},
            {[] { control(Qt::Key_S); }, false}};
        for (const auto& [act, isModified] : steps) {
            act();
            QCOMPARE(m_editor->isWindowModified(), isModified);
        }
        QCOMPARE(must(readLevel(path, catalog())).level, level());
    }

    void closingAsksAndEachAnswerDoesWhatItSays() {
        const QString path = install(yard());
        for (const QString choice : {"discard", "save"}) {
            open(path);
            dragOver({{3, 2}});
            control(Qt::Key_W);
            answer("cancel");
            QVERIFY(m_editor->isVisible());
            control(Qt::Key_W);
            answer(choice);
            QTRY_VERIFY(m_editor.isNull());
            QCOMPARE((must(readLevel(path, catalog())).level.terrain[{3, 2}]), choice == "save" ? '#' : '.');
        }
    }

    void aFailedSaveSaysWhyKeepsTheOldFileAndLeavesTheWorkUnsaved() {
        const QString path = install(yard());
        open(path);
        dragOver({{3, 2}});
        control(Qt::Key_W);
        {
            const FullDisk full(200);
            answer("save");
            message();
        }
        QVERIFY(message().contains("yard.json: it cannot be saved: File too large"));
        QVERIFY(m_editor->isVisible() && m_editor->isWindowModified());
        QCOMPARE(contentOf(path), bytesOf(yard()));
    }

    void aBuiltInLevelIsSavedAsACopyAndATakenNameIsAskedAbout() {
        install(yard());
        open("Pillar Garden");
        QCOMPARE(level().name, "Pillar Garden (2)");
        type("name", "Yard");
        control(Qt::Key_S);
        shown<QDialog>();
        type("name", "Lawn");
        answer("accept");
        QVERIFY(!m_editor->isWindowModified());
        QCOMPARE(must(findLevel("Lawn", m_program->library)).loaded.level, level());
        QCOMPARE(must(findLevel("Yard", m_program->library)).loaded.level, yard());
    }

    void aFileFromOutsideTheLibraryIsSavedWhereItWasWithItsUnknownKeys() {
        const QString path = m_home->write("yard.txt", bytesOf(yard()).replace("\"game\"", R"("music": 7, "game")"));
        open(path);
        dragOver({{3, 2}});
        control(Qt::Key_S);
        QVERIFY(contentOf(path).contains("#..#..#") && contentOf(path).contains("\"music\": 7"));
    }

    void aFileThatChangedBehindTheEditorIsNotOverwrittenUnasked() {
        const QString path = install(yard());
        open(path);
        dragOver({{3, 2}});
        const QByteArray theirs = bytesOf(arenaLevel({"1..."}, "Yard"));
        must(saveFile(path, theirs));
        control(Qt::Key_S);
        answer("keepBoth");
        answer("accept");
        QCOMPARE(contentOf(path), theirs);
        QCOMPARE(must(findLevel("Yard (2)", m_program->library)).loaded.level, level());
    }

    void resizingIsOneStep() {
        open(install(yard()));
        control(Qt::Key_R);
        type("columns", "9");
        click("anchor2");
        answer("accept");
        QCOMPARE(level().terrain.size(), (Size{9, 5}));
        QCOMPARE(level().objects.front().at, (Cell{3, 1}));
        control(Qt::Key_Z);
        QCOMPARE(level(), yard());
    }

    void aProblemAppearsAsItIsMadeAndLeadsToItsCell() {
        Level large = blankLevel(arenaGame(), "Large", {200, 200});
        large.objects = {{"start", {1, 1}, {{"seat", 1}}}, {"start", {198, 198}, {{"seat", 2}}}};
        open(install(large));
        m_editor->resize(1400, 900);
        QCoreApplication::processEvents();
        dragOver({{190, 198}, {190, 190}, {198, 190}});
        clickItem("problems", "Start 2 at [198, 198] cannot reach");
        auto& canvas = shown<Canvas>();
        QCOMPARE(canvas.overlay().ringedCell().value(), (Cell{198, 198}));
        QVERIFY(canvas.cellScale().side() >= 16 &&
                canvas.viewport()->rect().contains(canvas.rectOnScreen({198, 198}).toRect()));
    }

    void zoomKeepsTheCellUnderThePointerAndTheMiddleButtonPans() {
        open(install(yard()));
        auto& canvas = shown<Canvas>();
        const QRectF before = canvas.rectOnScreen({5, 1});
        QWheelEvent wheel(before.center(), {}, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        const QRectF zoomed = canvas.rectOnScreen({5, 1});
        QVERIFY(zoomed.width() > before.width() && (zoomed.center() - before.center()).manhattanLength() <= 2);
        dragOver({{3, 2}, {2, 2}}, Qt::MiddleButton);
        QCOMPARE(canvas.rectOnScreen({6, 1}), zoomed);
        QCOMPARE(level(), yard());
    }

    void f5PlaysTheUnsavedLevelAtOnceAndComesBack() {
        open(install(yard()));
        dragOver({{3, 2}});
        press(Qt::Key_F5);
        QCOMPARE(feed().level(), level());
        hold(Qt::Key_D);
        passTicks(16);
        QCOMPARE(feed().scene().seats.front().position.cell(), (Cell{2, 1}));
        press(Qt::Key_F5);
        QVERIFY(m_editor->isWindowModified());
        control(Qt::Key_Z);
        QCOMPARE(level(), yard());
    }

    void f5OnAnUnfinishedLevelSaysWhatIsMissing() {
        open(install(blankLevel(arenaGame(), "Empty", {5, 5})));
        press(Qt::Key_F5);
        QVERIFY(message().contains("there is no start"));
    }

    void anotherGamesLevelIsEditedFromItsSchemaAlone() {
        open(install(toyLevel()));
        clickItem("palette", "Coin");
        dragOver({{1, 3}});
        type("worth", "4");
        control(Qt::Key_S);
        const Level saved = must(findLevel("Piggy Bank", m_program->library)).loaded.level;
        QCOMPARE((saved.terrain[{1, 3}]), '$');
        QCOMPARE(saved.options, (Properties{{"worth", 4}}));
    }
};

const GuiTest<EditorTest> editorTest;

} // namespace gridfire::test

#include "EditorTest.moc"
