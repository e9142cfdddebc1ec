// Whatever closes a pack's window, and whatever happens to the pack elsewhere, the unsaved work stays.
#include "app/desktop/Shutdown.h"
#include "gamecore/store/library/Versions.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/gui/workshop/Trees.h"

#include <QProcess>

#include <csignal>

namespace gridfire::test {
namespace {

constexpr const char* packWorkerFlag = "--edit-pack-until-signal";

void editAshAndCedar() {
    openInPack("Ash");
    dragOver({{1, 0}});
    openInPack("Cedar");
    dragOver({{3, 0}});
}

/// In a process of its own: edits two tabs and the description, and gets the signal before any of that is stored.
int editPackUntilSignal(const QString& packPath) {
    const Shutdown shutdown;
    const Program program;
    activate(*EditorWindow::openPack(packPath, program.library, program.context));
    editAshAndCedar();
    clickTab(0);
    type("packDescription", "Last words");
    static_cast<void>(std::raise(SIGTERM));
    return QApplication::exec();
}

} // namespace

class PackKeepingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Trees> m_trees;

    void editUntilSignal() const {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {packWorkerFlag, m_trees->path});
        if (!victim.waitForFinished(-1) || victim.exitStatus() != QProcess::NormalExit || victim.exitCode() != 0) {
            throw std::runtime_error("the editor did not end well: " + victim.readAllStandardError().toStdString());
        }
    }

    static QStringList sortedTabs() {
        QStringList titles = tabTitles();
        titles.sort();
        return titles;
    }

private Q_SLOTS:
    void init() { m_trees.emplace(); }
    void cleanup() { m_trees.reset(); }

    void closingTheWindowAsksAboutEachUnsavedLevelAndCancelKeepsTheRest() {
        const QPointer<EditorWindow> window = &m_trees->open();
        editAshAndCedar();
        window->close();
        QVERIFY(message().contains("Ash"));
        answer("save");
        QVERIFY(message().contains("Cedar"));
        answer("cancel");
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Cedar*"}));
        window->close();
        answer("discard");
        QTRY_VERIFY(window.isNull());
        QCOMPARE(topRowOf(Trees::stored("Ash").loaded.level), ".#...");
        QCOMPARE(topRowOf(Trees::stored("Cedar").loaded.level), ".....");
        QVERIFY(Draft::orphans(catalog()).empty());
    }

    void aSignalKeepsEveryTabAndEachIsRecoveredIntoItsPackEvenIfItsFileIsGone() {
        editUntilSignal();
        QCOMPARE(m_trees->entry().info.description, "Last words");
        Library library = Trees::library();
        must(deleteLevels(library, {Trees::stored("Cedar").path}));
        m_trees->program.emplace();
        answer("recover");
        QTRY_COMPARE(sortedTabs(), (QStringList{"Ash*", "Cedar*", "Trees"}));
        chooseCommand("saveAll");
        QCOMPARE(topRowOf(Trees::stored("Trees/Ash").loaded.level), ".#...");
        QCOMPARE(topRowOf(Trees::stored("Trees/Cedar").loaded.level), "...#.");
    }

    void theDraftsOfAPackThatIsGoneAreRecoveredAsLooseLevels() {
        editUntilSignal();
        Library library = Trees::library();
        must(deletePack(library, m_trees->path));
        m_trees->program.emplace();
        answer("recover");
        QVERIFY(shown<EditorWindow>().isWindowModified());
        control(Qt::Key_S);
        QVERIFY(Trees::library().entries().front().isLoose());
    }

    void changesFromElsewhereShowInTheStripAndInCleanTabsEachTimeTheFolderIsSwapped() {
        m_trees->open();
        openInPack("Ash");
        openInPack("Birch");
        const LevelEditor& ash = *shown<EditorWindow>().tabs().editors().front();
        Library other = Trees::library();
        for (const char* name : {"Oak", "Pine"}) {
            must(addToPack(other, m_trees->path, grove(name)));
            QTRY_COMPARE(levelsInPack().back(), name);
            const Level theirs = grove("Ash", name[0] == 'O' ? "+...2" : "++..2");
            must(storeLevel(other, theirs, ash.path()));
            QTRY_COMPARE(ash.document().level(), theirs);
        }
        QCOMPARE(tabTitles(), (QStringList{"Trees", "Ash", "Birch"}));
    }

    void anUpdateDoesNotOverwriteUnsavedEditsAndKeepingBothStaysInThePack() {
        m_trees->open();
        openInPack("Ash");
        dragOver({{1, 0}});
        Library other = Trees::library();
        must(storeLevel(other, grove("Ash", "++++2"), Trees::stored("Ash").path));
        shown<QLabel>("notice");
        QCOMPARE(topRowOf(shownLevel()), ".#...");
        control(Qt::Key_S);
        answer("keepBoth");
        answer("accept");
        QCOMPARE(m_trees->storedNames(), "Ash Ash (2) Birch Cedar");
        QCOMPARE(Trees::stored("Ash").loaded.level, grove("Ash", "++++2"));
    }

    void aReloadedLevelKeepsItsPacksTheme() {
        Library other = Trees::library();
        Level level = grove("Ash");
        level.theme = "bark";
        level.packTheme = shareTheme({.name = "bark", .base = "meadow", .tint = "#804000"});
        const QString path = must(storeLevel(other, level, Trees::stored("Ash").path));
        m_trees->open();
        openInPack("Ash");
        level.terrain[{1, 0}] = '#';
        must(storeLevel(other, level, path));
        QTRY_COMPARE(topRowOf(shownLevel()), ".#...");
        QCOMPARE(shownLevel().packTheme->tint, "#804000");
    }

    void aPackThatIsDeletedSaysSoAndComesBackWhenItIsRestored() {
        m_trees->open();
        openInPack("Ash");
        Library other = Trees::library();
        must(deletePack(other, m_trees->path));
        QVERIFY(shown<QLabel>("packNotice").text().contains("deleted"));
        shown<QLabel>("notice");
        QCOMPARE(levelsInPack(), QStringList());
        must(restoreVersion(other, deletedFrom(other, historyOf(other)).front()));
        QTRY_COMPARE(levelsInPack().size(), 3);
        QTRY_COMPARE(tabTitles(), (QStringList{"Trees", "Ash"}));
        QVERIFY(findShown<QLabel>("packNotice") == nullptr && findShown<QLabel>("notice") == nullptr);
    }

    void aLevelOfADeletedPackIsSavedAsALooseOne() {
        m_trees->open();
        openInPack("Ash");
        dragOver({{1, 0}});
        Library other = Trees::library();
        must(deletePack(other, m_trees->path));
        shown<QLabel>("packNotice");
        control(Qt::Key_S);
        QVERIFY(Trees::library().findByName("Ash")->isLoose());
        QCOMPARE(topRowOf(Trees::stored("Ash").loaded.level), ".#...");
    }
};

const GuiTest<PackKeepingTest> packKeepingTest;
const Entry packWorker(packWorkerFlag,
                       [](const QStringList& arguments) { return editPackUntilSignal(arguments.value(1)); });

} // namespace gridfire::test

#include "PackKeepingTest.moc"
