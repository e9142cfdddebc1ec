// How packs and levels get into the editor, and how packs leave it.
#include "app/common/Program.h"
#include "app/desktop/Request.h"
#include "editor/workshop/Opening.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/gui/workshop/Trees.h"

#include <QFileDialog>
#include <QListWidget>
#include <QTabBar>
#include <QUrl>

namespace gridfire::test {

class PackFilesTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Trees> m_trees;

    EditorWindow* openLevel(const QString& name) {
        EditorWindow* window =
            EditorWindow::open(Trees::stored(name), m_trees->program->library, m_trees->program->context);
        activate(*window);
        return window;
    }

    void openPath(const QString& path) {
        openInEditor(&m_trees->program->launcher, path, m_trees->program->library, m_trees->program->context);
    }

    /// Writes a friend's pack "Rocks" to a file.
    static QString writeRocks(const QString& path, int revision = 1, const std::string& lowerRow = "....2") {
        must(savePack(path, {"Rocks", "Bea", "", "rocks-id", revision}, {grove("Flint", lowerRow), grove("Slate")},
                      catalog()));
        return path;
    }

    static int revisionIn(const QString& file) {
        return must(readLevels(file, catalog())).packs.at(0).manifest.info.revision;
    }

    static void beginExport() { press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); }

    static QString findings() {
        QStringList lines;
        const auto& list = shown<QListWidget>("findings");
        for (int row = 0; row < list.count(); ++row) {
            lines.push_back(list.item(row)->text());
        }
        return lines.join('\n');
    }

    static void toggle(const QString& button) {
        shown<QAbstractButton>(button).setFocus();
        press(Qt::Key_Space);
    }

private Q_SLOTS:
    void init() { m_trees.emplace(); }
    void cleanup() { m_trees.reset(); }

    void everyLevelOfAPackOpensAsATabOfOneWindowHoweverItsFileIsReached() {
        const EditorWindow* window = openLevel("Trees/Birch");
        QVERIFY(QFile::link(m_trees->path, m_trees->home.path("link")));
        QCOMPARE(openLevel(m_trees->home.path("link/levels/ash.json")), window);
        QCOMPARE(openLevel("Birch"), window);
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Birch", "Ash"}));
        QCOMPARE(shownLevel().name, "Birch");
    }

    void aZippedPackIsUnzippedWhenOneOfItsLevelsIsOpened() {
        writeRocks(Trees::library().packsFolder() + "/rocks.gfpack");
        openLevel("Rocks/Slate");
        QCOMPARE(tabTitles(), (QStringList{"Rocks", "Slate"}));
        dragOver({{1, 0}});
        control(Qt::Key_S);
        QVERIFY(!Trees::library().packs().front().isZipped);
        QCOMPARE(topRowOf(Trees::stored("Rocks/Slate").loaded.level), ".#...");
    }

    void openStartsInTheLibraryWhereABuiltInPackIsDuplicatedAndABuiltInLevelOpensAlone() {
        EditorWindow& window = m_trees->open();
        control(Qt::Key_O);
        type("search", "garden PILLAR");
        answer("accept");
        QTRY_VERIFY(findShown<LevelEditor>() != nullptr);
        QCOMPARE(shownLevel().name, "Pillar Garden (2)");
        QVERIFY(findShown<LevelStrip>() == nullptr);

        activate(window);
        const PackEntry builtIn = Trees::library().packs().back();
        control(Qt::Key_O);
        clickItem("library", builtIn.name());
        answer("accept");
        QTRY_COMPARE(tabTitles().front(), builtIn.name() + " (2)");
        QCOMPARE(levelsInPack().size(), builtIn.levels.size());
    }

    void anOldExportOfAPackLeadsToThePackAsItIsNow() {
        const QString file = m_trees->home.path("trees.gfpack");
        Library library = Trees::library();
        must(exportPack(library, m_trees->path, file));
        must(renameLevel(library, Trees::stored("Ash").path, "Alder"));
        openLevel("Pillar Garden");
        control(Qt::Key_O);
        answer("file");
        chooseFile(file);
        QCOMPARE(levelsInPack().join(' '), "Alder Birch Cedar");
    }

    void aPackFileThatIsNewOrLaterIsImportedFirst() {
        for (const auto& [revision, row] : {std::pair{1, "....2"}, {2, "++++2"}}) {
            openPath(writeRocks(m_trees->home.path("rocks.gfpack"), revision, row));
            shown<QAbstractButton>("import");
            answer("import");
            openInPack("Flint");
            QCOMPARE(shownLevel(), grove("Flint", row));
            shown<EditorWindow>().close();
            activate(m_trees->program->launcher);
        }
    }

    void aDamagedPackFileIsNamed() {
        const QString file = writeRocks(m_trees->home.path("rocks.gfpack"));
        must(saveFile(file, contentOf(file).chopped(30)));
        openPath(file);
        QVERIFY(message().contains("rocks.gfpack"));
    }

    void aDesktopMayHandOverAFileAsALink() {
        Library library(catalog());
        const QString file = writeRocks(m_trees->home.path("my rocks #2.gfpack"));
        const QString link = QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
        QCOMPARE(std::get<Request::Launch>(readRequest({link}, library).what).path, file);
    }

    void theEditCommandTakesAPackItsLevelOrItsFile() {
        Library library(catalog());
        const auto request = [&](const QStringList& arguments) {
            return readRequest(QStringList{"edit"} + arguments, library).what;
        };
        QCOMPARE(std::get<Request::EditPack>(request({"--pack", "Trees"})).path, m_trees->path);
        QCOMPARE(std::get<NamedLevel>(request({"Trees/Birch"})).path, Trees::stored("Birch").path);
        QVERIFY(std::get<Request::Launch>(request({writeRocks(m_trees->home.path("rocks.gfpack"))})).isForEditor);
        QVERIFY_THROWS_EXCEPTION(EarlyExit, request({"--pack", "Shrubs"}));
        QVERIFY_THROWS_EXCEPTION(UsageError, request({"--pack", "Trees", "Ash"}));
    }

    void aLooseLevelIsPutInAPackWhichThenShowsIt() {
        const QPointer<EditorWindow> alone = openLevel(install(grove("Oak")));
        chooseCommand("putInPack");
        clickItem("library", "Trees");
        answer("accept");
        QTRY_VERIFY(alone.isNull());
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Oak"}));
        QCOMPARE(m_trees->storedNames(), "Ash Birch Cedar Oak");
        QVERIFY(Trees::library().findByName("Oak") != nullptr);
    }

    void exportListsWhatIsUnsavedUnfinishedBrokenOrWrongWithATheme() {
        Library library = Trees::library();
        must(saveTheme(library, m_trees->path,
                       shareTheme({.name = "bark", .base = "meadow", .pictures = {{"wall", "lost.png"}}})));
        must(addToPack(library, m_trees->path, blankLevel(arenaGame(), "Stump", {5, 5})));
        must(saveFile(Trees::stored("Cedar").path, "{"));
        m_trees->open();
        openInPack("Ash");
        press(Qt::Key_E);
        dragOver({{0, 0}, {4, 1}});
        beginExport();
        for (const char* text : {"saved first\nAsh\n", "Stump: ", "Ash: ", "cedar.json", "lost.png"}) {
            QVERIFY2(findings().contains(text), qPrintable(findings()));
        }
        toggle("saveAll");
        QVERIFY(findings().contains("left out\nAsh\n") && !findings().contains("Ash: "));
        finishExportTo(m_trees->home.path("trees.gfpack"));
        QCOMPARE(tabTitles().back(), "Ash*");
        QCOMPARE(must(readLevels(m_trees->home.path("trees.gfpack"), catalog())).levels.front().content->level,
                 grove("Ash"));
    }

    void exportSaysItsRevisionWhichRisesOnlyAfterAChangeAndItRemembersItsFolder() {
        must(makeFolder(m_trees->home.path("stick")));
        const QString file = m_trees->home.path("stick/trees.gfpack");
        m_trees->open();
        QVERIFY(exportPackTo(file).startsWith("Exported revision 1"));
        QVERIFY(exportPackTo(file).startsWith("Exported revision 1"));
        openInPack("Ash");
        dragOver({{1, 0}});
        beginExport();
        QCOMPARE(shown<QLabel>("exportRevision").text(), "Revision 2 of \"Trees\"");
        finishExportTo(file);
        QCOMPARE(revisionIn(file), 2);
        QCOMPARE(topRowOf(must(readLevels(file, catalog())).levels.front().content->level), ".#...");
        clickTab(0);
        QVERIFY(shown<QLabel>("revision").text().startsWith("Revision 2"));

        click("addLevels");
        answer("file");
        chooseFile(m_trees->home.write("oak.json", bytesOf(grove("Oak"))));
        QTRY_COMPARE(levelsInPack().size(), 4);
        beginExport();
        shown<QLabel>("exportRevision");
        answer("accept");
        QCOMPARE(shown<QFileDialog>().directory(), QDir(m_trees->home.path("stick")));
    }

    void aFriendsChangesGoBackToTheAuthorUnlessTheFriendTakesThePackOver() {
        const QString file = m_trees->home.path("back.gfpack");
        Trees::import(writeRocks(m_trees->home.path("rocks.gfpack"), 3));
        openLevel("Rocks/Flint");
        dragOver({{1, 0}});
        QVERIFY(exportPackTo(file).startsWith("Exported your changes to revision 3"));
        QCOMPARE(revisionIn(file), 3);
        QVERIFY(!Trees::library().packs().front().isOwn);

        beginExport();
        toggle("takeOver");
        QCOMPARE(shown<QLabel>("exportRevision").text(), "Revision 4 of \"Rocks\"");
        finishExportTo(file);
        QCOMPARE(revisionIn(file), 4);
        QVERIFY(Trees::library().packs().front().isOwn);
    }
};

const GuiTest<PackFilesTest> packFilesTest;

} // namespace gridfire::test

#include "PackFilesTest.moc"
