// A pack's window: its strip, its tabs and its commands.
#include "editor/help/Author.h"
#include "editor/workshop/Reorder.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/library/Versions.h"
#include "tests/gui/workshop/Trees.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTabBar>

namespace gridfire::test {

class WorkshopTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Trees> m_trees;

    static QRect rectOfCard(int row) {
        return shown<LevelStrip>().visualRect(shown<LevelStrip>().model()->index(row, 0));
    }

    static void dragCard(int row, QPoint to, const std::function<void()>& beforeRelease = [] {}) {
        const QWidget* viewport = shown<LevelStrip>().viewport();
        QWindow* window = viewport->window()->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, viewport->mapTo(viewport->window(), rectOfCard(row).center()));
        QTest::mouseMove(window, viewport->mapTo(viewport->window(), to));
        beforeRelease();
        QTest::mouseRelease(window, Qt::LeftButton, {}, viewport->mapTo(viewport->window(), to));
    }

private Q_SLOTS:
    void init() { m_trees.emplace().open(); }
    void cleanup() { m_trees.reset(); }

    void aNewPackGetsItsAuthorAndLevelsOfAnyGameBesideThePackThatIsOpen() {
        setAuthorName("Bea");
        makeNewPack("Mixed");
        newLevelInPack("Ash", {7, 5});
        newLevelInPack("Beams", {}, "lasers");
        QCOMPARE(tabTitles(), (QStringList{"Mixed", "Ash", "Beams"}));
        QCOMPARE(Trees::stored("Mixed/Beams").loaded.level.game, "lasers");
        QCOMPARE(Trees::stored("Mixed/Ash").loaded.level.terrain.size(), (Size{7, 5}));
        QCOMPARE(Trees::library().packs().front().info.author, "Bea");
        QVERIFY(EditorWindow::editing(m_trees->path) != nullptr);
    }

    void whatIsTypedAboutThePackIsStoredWhenItsWindowCloses() {
        QVERIFY(shown<QLabel>("revision").text().startsWith("Revision 1"));
        type("packName", "Woods");
        type("packAuthor", "<b>Me</b>");
        type("packDescription", "Three of them");
        shown<QComboBox>("packPlay").setFocus();
        press(Qt::Key_Down);
        control(Qt::Key_W);
        const PackInfo info = m_trees->entry().info;
        QCOMPARE(info.name + info.author + info.description, "Woods<b>Me</b>Three of them");
        QCOMPARE(info.play, PlayStyle::Campaign);
    }

    void anEmptyNameIsPassedOverAndAChangeFromElsewhereSparesWhatIsBeingTyped() {
        type("packName", "");
        Library other = Trees::library();
        must(describePack(other, m_trees->path, {"Trees", "Bea"}));
        QTRY_COMPARE(shown<QLineEdit>("packAuthor").text(), "Bea");
        type("packDescription", "Mine");
        control(Qt::Key_W);
        const PackInfo info = m_trees->entry().info;
        QCOMPARE(info.name + info.author + info.description, "TreesBeaMine");
    }

    void aDescriptionThatCannotBeStoredIsAskedAboutBeforeTheWindowCloses() {
        type("packDescription", "Three of them");
        {
            const FullDisk full(20);
            control(Qt::Key_W);
        }
        QVERIFY(message().contains("cannot be saved"));
        answer("cancel");
        control(Qt::Key_W);
        QCOMPARE(m_trees->entry().info.description, "Three of them");
    }

    void levelsAreOrderedByDraggingByKeysAndByTheMenu() {
        dragCard(0, rectOfCard(2).center() + QPoint(50, 0));
        QCOMPARE(m_trees->storedNames(), "Birch Cedar Ash");
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(m_trees->storedNames(), "Birch Ash Cedar");
        chooseCommand("moveFirst");
        QCOMPARE(m_trees->storedNames(), "Ash Birch Cedar");
        openInPack("Birch");
        for (const auto& [width, shape] :
             {std::pair{1300, LevelStrip::Shape::Column}, {1024, LevelStrip::Shape::Row}}) {
            shown<EditorWindow>().resize(width, 700);
            QTRY_COMPARE(shown<LevelStrip>().shape(), shape);
            QCoreApplication::processEvents();
            dragCard(2, rectOfCard(0).topLeft() + QPoint(8, 8));
        }
        QCOMPARE(levelsInPack().join(' '), "Birch Cedar Ash");
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Birch"}));
    }

    void escapeCancelsADrag() {
        dragCard(0, rectOfCard(2).center(), [] { press(Qt::Key_Escape); });
        QCOMPARE(m_trees->storedNames(), "Ash Birch Cedar");
    }

    void movingRowsKeepsEveryItemAndTheOrderOfBothGroups() {
        Random random(7);
        const QStringList items = QString("a b c d e f g").split(' ');
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<int> rows;
            QString moved;
            QString rest;
            for (int row = 0; row < items.size(); ++row) {
                const bool moves = random.below(3) == 0;
                (moves ? moved : rest) += items[row];
                rows.insert(rows.end(), moves ? 1 : 0, row);
            }
            QString after = withRowsMoved(items, rows, random.below(10) - 1).join("");
            QVERIFY(after.contains(moved));
            QCOMPARE(after.remove(moved), rest);
        }
    }

    void keysUndoAndTrialsActOnTheCurrentTabAlone() {
        openInPack("Ash");
        dragOver({{1, 0}});
        clickItem("strip", "Birch");
        dragOver({{2, 0}});
        dragOver({{3, 0}});
        control(Qt::Key_Z);
        control(Qt::Key_S);
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Ash*", "Birch"}));
        QCOMPARE(topRowOf(Trees::stored("Birch").loaded.level), "..#..");
        QCOMPARE(historyOf(Trees::library()).versionsOf({"trees", "levels/birch.json"}).size(), 1);

        press(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(topRowOf(shownLevel()), ".#...");
        press(Qt::Key_F5);
        QCOMPARE(feed().level().name, "Ash");
        QVERIFY(findShown<LevelStrip>() == nullptr && findShown<QTabBar>("tabs") == nullptr);
        press(Qt::Key_F5);
        control(Qt::Key_Tab);
        QCOMPARE(shownLevel().name, "Birch");
        control(Qt::Key_W);
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Ash*"}));
    }

    void aTrialLeavesTheDocksTheirSizes() {
        openInPack("Ash");
        QCoreApplication::processEvents();
        const QSize before = shown<QDockWidget>("dock.palette").size();
        press(Qt::Key_F5);
        QCOMPARE(feed().level().name, "Ash");
        press(Qt::Key_F5);
        QCoreApplication::processEvents();
        QCOMPARE(shown<QDockWidget>("dock.palette").size(), before);
    }

    void theTabsShareTheLayoutOfTheirDocksAndAFloatingOneGoesWithItsTab() {
        openInPack("Ash");
        shown<QDockWidget>("dock.problems").close();
        auto& floating = shown<QDockWidget>("dock.minimap");
        auto& window = shown<EditorWindow>();
        floating.setFloating(true);
        activate(window);
        clickItem("strip", "Birch");
        activate(window);
        QVERIFY(findShown<QDockWidget>("dock.problems") == nullptr);
        QVERIFY(!floating.isVisible() && shown<QDockWidget>("dock.minimap").isFloating());
    }

    void aThumbnailFollowsUnsavedEditsAndMarksThemAndErrors() {
        openInPack("Ash");
        const QImage before = cardAt(0).thumbnail.picture.toImage();
        QVERIFY(!cardAt(0).isUnsaved && !cardAt(0).thumbnail.error);
        press(Qt::Key_E);
        dragOver({{0, 0}, {4, 1}});
        QTRY_VERIFY(cardAt(0).isUnsaved && cardAt(0).thumbnail.error);
        QVERIFY(cardAt(0).thumbnail.picture.toImage() != before);
        control(Qt::Key_W);
        answer("discard");
        QVERIFY(!cardAt(0).isUnsaved && !cardAt(0).thumbnail.error);
    }

    void renamingKeepsTheFileAndLeavesOtherChangesUnsaved() {
        const QString path = Trees::stored("Ash").path;
        openInPack("Ash");
        dragOver({{1, 0}});
        renameInPack("Ash", "Alder");
        renameInPack("Birch", "Beech");
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Alder*"}));
        QCOMPARE(m_trees->storedNames(), "Alder Beech Cedar");
        QCOMPARE(Trees::stored("Alder").path, path);
        QCOMPARE(topRowOf(Trees::stored("Alder").loaded.level), ".....");
        clickTab(1);
        control(Qt::Key_S);
        QCOMPARE(topRowOf(Trees::stored("Alder").loaded.level), ".#...");
    }

    void aDuplicateAndASaveAsNewStayInThePackBehindTheirOriginals() {
        openInPack("Ash");
        dragOver({{1, 0}});
        control(Qt::Key_L);
        control(Qt::Key_D);
        QCOMPARE(topRowOf(Trees::stored("Ash (2)").loaded.level), ".#...");
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        shown<QDialog>();
        type("name", "Rowan");
        answer("accept");
        QCOMPARE(m_trees->storedNames(), "Ash Rowan Ash (2) Birch Cedar");
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Rowan"}));
        QCOMPARE(topRowOf(Trees::stored("Ash").loaded.level), ".....");
    }

    void aRemovedLevelComesBackFromTheHistoryWithItsLastChanges() {
        openInPack("Birch");
        dragOver({{1, 0}});
        // Cells are selected, so the Edit menu would take Delete too.
        control(Qt::Key_A);
        control(Qt::Key_L);
        press(Qt::Key_Delete);
        answer("remove");
        answer("save");
        QTRY_COMPARE(levelsInPack().join(' '), "Ash Cedar");
        QCOMPARE(tabTitles(), QStringList{"Trees"});
        click("deleted");
        QTRY_VERIFY(shown<QAbstractButton>("restore").isEnabled());
        click("restore");
        QTRY_VERIFY(m_trees->storedNames().contains("Birch"));
        QCOMPARE(topRowOf(Trees::stored("Birch").loaded.level), ".#...");
    }

    void copiesAreAddedFromTheLibraryAndFromFilesUnderFreeNames() {
        install(grove("Ash", "++++2"));
        click("addLevels");
        type("search", "ash");
        clickItem("library", "Ash");
        answer("accept");
        QTRY_COMPARE(levelsInPack().back(), "Ash (2)");
        click("addLevels");
        answer("file");
        chooseFile(m_trees->home.write("oak.json", bytesOf(grove("Oak"))));
        QTRY_COMPARE(m_trees->storedNames(), "Ash Birch Cedar Ash (2) Oak");
        QCOMPARE(rowsOf(Trees::stored("Trees/Ash (2)").loaded.level.terrain).back(), "++++.");
    }

    void anAddedLevelNeverTakesThePathOfARemovedOne() {
        Library library = Trees::library();
        const QString path = Trees::stored("Ash").path;
        must(deleteLevels(library, {path}));
        must(appendToPack(library, m_trees->path, {grove("ash")}));
        QVERIFY(Trees::stored("ash").path != path);
    }

    void playingThePackOffersToSaveFirst() {
        QSignalSpy requests(&shown<EditorWindow>(), &EditorWindow::playRequested);
        openInPack("Ash");
        dragOver({{1, 0}});
        press(Qt::Key_F9);
        answer("saveAll");
        QTRY_COMPARE(requests.size(), 1);
        QCOMPARE(requests.front().front().toString(), m_trees->path);
        QCOMPARE(topRowOf(Trees::stored("Ash").loaded.level), ".#...");
    }

    void aPackIsComposedPlayedThroughInOrderAndExportedAsDescribed() {
        for (const char* name : {"Duel 1", "Duel 2", "Duel 3"}) {
            install(arenaLevel({"1#2"}, name));
        }
        activate(m_trees->program->launcher);
        makeNewPack("Duels");
        const QString path = Trees::library().packs().front().path;
        click("addLevels");
        clickItem("library", "Duel 1");
        clickItem("library", "Duel 3", Qt::ShiftModifier);
        answer("accept");
        selectInPack("Duel 3");
        press(Qt::Key_Home, Qt::AltModifier);
        type("packAuthor", "<b>Me</b>");
        click("playPack");
        click("start");
        std::string played;
        for (int round = 1; round <= 3; ++round) {
            passTicks(usualCountdownTicks);
            played += feed().level().name.back();
            press(Qt::Key_Space);
            QCOMPARE(playToPanel(), round < 3 ? "Bot 2 wins the round!" : "Bot 2 wins the match!");
            press(round < 3 ? Qt::Key_Return : Qt::Key_Escape);
        }
        QCOMPARE(played, "312");

        m_trees->program.emplace();
        activate(*EditorWindow::openPack(path, m_trees->program->library, m_trees->program->context));
        exportPackTo(m_trees->home.path("duels.gfpack"));
        const Findings found = must(readLevels(m_trees->home.path("duels.gfpack"), catalog()));
        QCOMPARE(found.packs.at(0).manifest.info.name + found.packs.at(0).manifest.info.author, "Duels<b>Me</b>");
        QCOMPARE(found.levels.size(), 3);
        QCOMPARE(found.levels.front().content->level.name, "Duel 3");
    }

    void theCanvasKeepsAThirdOfASmallScreenAndTheStripCanBeHidden() {
        openInPack("Ash");
        shown<EditorWindow>().resize(1024, 608);
        QTRY_COMPARE(shown<EditorWindow>().size(), QSize(1024, 608));
        QCoreApplication::processEvents();
        const QSize room = shown<Canvas>().viewport()->size();
        QVERIFY2(room.width() >= 1024 / 3 && room.height() >= 608 / 2,
                 qPrintable(QString("%1 × %2").arg(room.width()).arg(room.height())));
        press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(shown<Canvas>().viewport()->height() > room.height() + 50);
    }
};

const GuiTest<WorkshopTest> workshopTest;

} // namespace gridfire::test

#include "WorkshopTest.moc"
