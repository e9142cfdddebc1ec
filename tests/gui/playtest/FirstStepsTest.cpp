// The author's name, the help page and the guided level.
#include "editor/help/Author.h"
#include "editor/help/Guide.h"
#include "editor/help/HelpDialog.h"
#include "gamecore/store/io/Settings.h"
#include "tests/gui/playtest/Designer.h"
#include "tests/gui/support/MissionWork.h"

#include <QLineEdit>
#include <QTextBrowser>

namespace gridfire::test {

class FirstStepsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Designer> m_designer;

    static void forget(const char* key) { UserSettings().remove(key); }
    void openEmptyRoom() {
        const Level room = blankLevel(arenaGame(), "Room", {11, 9});
        activate(*EditorWindow::openNew(room, m_designer->program.library, m_designer->program.context));
    }
    static void fromHelpMenu(Qt::Key mnemonic) {
        press(Qt::Key_H, Qt::AltModifier);
        waitUntil([] { return QApplication::activePopupWidget() != nullptr; }, "the menu");
        QTest::keyClick(QApplication::activePopupWidget(), mnemonic);
    }
    static void create(const QString& name) {
        shown<QWidget>("templates");
        type("name", name);
        answer("accept");
        waitUntil([&] { return findShown<EditorWindow>() && toQString(Designer::level().name) == name; }, "the level");
    }
    static QString stepsDone() {
        QStringList done;
        for (const QLabel* tick : shown<Guide>().findChildren<QLabel*>(QRegularExpression("^step"))) {
            done += tick->accessibleName() == "Done" ? QStringList(tick->objectName().mid(5)) : QStringList();
        }
        return done.join(' ');
    }
    static QString helpText() { return shown<QTextBrowser>().toPlainText().simplified(); }

private Q_SLOTS:
    void init() { m_designer.emplace(); }
    void cleanup() { m_designer.reset(); }

    void theNameIsAskedForOnceGoesIntoNewLevelsAndCanBeChanged() {
        forget("editor/author");
        m_designer->open("Pillar Garden");
        press(Qt::Key_N, Qt::ControlModifier);
        type("author", " <b>Zoe</b> ");
        answer("accept");
        create("One");
        QCOMPARE(Designer::level().author, "<b>Zoe</b>");
        QVERIFY(!shown<EditorWindow>().isWindowModified());
        fromHelpMenu(Qt::Key_N);
        QTRY_VERIFY(QApplication::activeModalWidget() != nullptr);
        QCOMPARE(shown<QLineEdit>("author").text(), "<b>Zoe</b>");
        type("author", "Ann");
        answer("accept");
        press(Qt::Key_N, Qt::ControlModifier);
        create("Two");
        QCOMPARE(Designer::level().author, "Ann");
    }

    void givingNoNameIsRememberedToo() {
        forget("editor/author");
        int calls = 0;
        withAuthorName(&m_designer->program.launcher, [&](const QString& name) { calls += name.isEmpty() ? 1 : 0; });
        answer("cancel");
        QTRY_COMPARE(calls, 1);
        withAuthorName(&m_designer->program.launcher, [&](const QString&) { ++calls; });
        QCOMPARE(calls, 2);
    }

    void helpHasEachCommandsRealKeyAndTheGamesThingsAndCanBeSearched() {
        m_designer->open("Pillar Garden");
        shown<EditorWindow>().findChild<QAction*>("brush")->setShortcut(Qt::Key_F12);
        const std::vector<Tool*> tools = shown<Canvas>().toolbox().tools();
        press(Qt::Key_F1);
        QVERIFY(!shown<HelpDialog>().isModal());
        QVERIFY(helpText().contains("Brush F12"));
        QVERIFY(helpText().contains("Playtest Shift+F5"));
        for (const Tool* tool : tools) {
            QVERIFY(!translate(tool->info().hint).isEmpty() && helpText().contains(translate(tool->info().hint)));
        }
        const Schema& schema = arenaGame().info().schema;
        for (const TerrainKind& kind : schema.terrain) {
            QVERIFY(helpText().contains(translate(kind.hint)));
        }
        for (const ObjectKind& kind : schema.objects) {
            QVERIFY(helpText().contains(translate(kind.hint)));
        }
        type("search", "OBJECTS hunter");
        QVERIFY(helpText().contains("Hunter") && !helpText().contains("Brush"));
        type("search", "xyzzy");
        QVERIFY(helpText().startsWith("Nothing in the help"));
        const QPointer<HelpDialog> help = &shown<HelpDialog>();
        press(Qt::Key_Escape);
        QTRY_VERIFY(help.isNull());
    }

    void theGuidesStepsTickThemselvesOffAndItDoesNotReturn() {
        forget("editor/guideSeen");
        openEmptyRoom();
        QCOMPARE(stepsDone(), "");
        const QSize room = shown<Canvas>().size();
        dragOver({{3, 2}, {6, 2}});
        QCOMPARE(stepsDone(), "walls");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stepsDone(), "");
        press(Qt::Key_Y, Qt::ControlModifier);
        clickItem("palette", "Start");
        dragOver({{1, 1}});
        dragOver({{9, 7}});
        QVERIFY(shown<QLabel>("instruction").text().contains("Box"));
        clickItem("palette", "Box");
        dragOver({{3, 5}, {6, 5}});
        scrollAndClick("addSet");
        type("set.count", "1");
        QCOMPARE(stepsDone(), "walls boxes starts monsters");
        QCOMPARE(shown<Canvas>().size(), room);
        press(Qt::Key_F5);
        shown<Stage>();
        press(Qt::Key_F5);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(stepsDone(), "walls boxes starts monsters try save");
        QVERIFY(shown<QLabel>("instruction").text().startsWith("That is a whole level"));
        openEmptyRoom();
        QVERIFY(findShown<Guide>() == nullptr);
    }

    void aSkippedGuideStaysAwayUntilHelpStartsIt() {
        forget("editor/guideSeen");
        openEmptyRoom();
        click("skipGuide");
        QVERIFY(findShown<Guide>() == nullptr);
        m_designer->open("Boot Camp");
        QVERIFY(findShown<Guide>() == nullptr);
        fromHelpMenu(Qt::Key_G);
        QTRY_VERIFY(findShown<Guide>() != nullptr);
        QCOMPARE(Designer::level().name, "My first level");
        openEmptyRoom();
        QVERIFY(findShown<Guide>() == nullptr);
    }

    void aFirstTimerWhoOpensAFinishedLevelIsOfferedTheGuide() {
        forget("editor/guideSeen");
        m_designer->open("Pillar Garden");
        click("startGuide");
        QTRY_VERIFY(findShown<QLabel>("step.walls") != nullptr);
        QVERIFY(Designer::level().objects.empty());
    }
};

const GuiTest<FirstStepsTest> firstStepsTest;

} // namespace gridfire::test

#include "FirstStepsTest.moc"
