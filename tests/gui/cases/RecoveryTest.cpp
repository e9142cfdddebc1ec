#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"

#include <QProcess>

#include <cstdio>

namespace gridfire::test {
namespace {

constexpr const char* victimFlag = "--edit-until-killed";
using Rows = std::vector<std::string>;

Level yard() {
    return arenaLevel({"1....", "....2"}, "Yard");
}

QStringList drafts() {
    return QDir(userDataFolder() + "/drafts").entryList({"*.json"});
}

/// In a process of its own: finishes one stroke, and is in the middle of another when it reports.
int editUntilKilled(const QString& path) {
    Program program;
    activate(*EditorWindow::open(path.isEmpty() ? NamedLevel{{yard()}} : must(findLevel(path, program.library)),
                                 program.library, program.context));
    dragOver({{1, 0}, {2, 0}});
    auto& canvas = shown<Canvas>();
    QTest::mousePress(canvas.viewport(), Qt::LeftButton, {}, canvas.rectOnScreen({0, 1}).center().toPoint());
    waitUntil(
        [] {
            return !drafts().isEmpty() && contentOf(userDataFolder() + "/drafts/" + drafts().front()).contains("#....");
        },
        "the autosave");
    std::puts("drawn");
    static_cast<void>(std::fflush(stdout));
    return QApplication::exec();
}

} // namespace

class RecoveryTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void startVictim(QProcess& victim, const QString& path) {
        victim.start(QCoreApplication::applicationFilePath(), {victimFlag, path});
        if (!victim.waitForReadyRead()) {
            throw std::runtime_error("the editor did not report: " + victim.readAllStandardError().toStdString());
        }
    }

    static void editAndKill(const QString& path = {}) {
        QProcess victim;
        startVictim(victim, path);
        victim.kill();
        victim.waitForFinished();
    }

    static const Level& level() { return shown<EditorWindow>().document().level(); }

    static void open(const Program& program, const QString& path) {
        activate(*EditorWindow::open({must(readLevel(path, catalog())), path}, program.library, program.context));
    }

private Q_SLOTS:
    void anUntitledLevelIsRecoveredAfterAKillInTheMiddleOfAStroke() {
        const Home home;
        editAndKill();
        const Program program;
        QVERIFY(message().contains("Yard"));
        answer("recover");
        QCOMPARE(rowsOf(level().terrain), (Rows{".##..", "#...."}));
        QCOMPARE(level().objects, yard().objects);
        QVERIFY(level().unknown.empty() && shown<EditorWindow>().isWindowModified());
        QCOMPARE(drafts().size(), 1);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(drafts(), QStringList());
    }

    void aDraftThatWasLockedUnderAnotherMachineIdIsOffered() {
        const Home home;
        editAndKill();
        home.write("data/gridfire/drafts/" + drafts().at(0) + ".lock", "1\ngridfire\nelsewhere\n0123abcd\n4567\n");
        const Program program;
        QVERIFY(message().contains("Yard"));
    }

    void aRecoveredLevelGoesBackToItsFileAndUndoLeadsToWhatWasSaved() {
        const Home home;
        const QString path = home.write("yard.json", bytesOf(yard()));
        editAndKill(path);
        QCOMPARE(contentOf(path), bytesOf(yard()));
        const Program program;
        answer("recover");
        const Level recovered = level(); // NOLINT(performance-unnecessary-copy-initialization): it changes
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), bytesOf(recovered));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(level(), yard());
    }

    void aFileThatChangedSinceTheKillIsNotOverwrittenUnasked() {
        const Home home;
        const QString path = home.write("yard.json", bytesOf(yard()));
        editAndKill(path);
        must(saveFile(path, bytesOf(arenaLevel({"1+2"}, "Yard"))));
        const Program program;
        answer("recover");
        shown<QLabel>("notice");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(message(), "Something else has changed the file of \"Yard\" since you opened it.");
    }

    void cancelKeepsTheWorkForNextTimeAndOnlyDiscardRemovesIt() {
        const Home home;
        editAndKill();
        for (const QString choice : {"cancel", "discard"}) {
            const Program program;
            answer(choice);
            QTRY_COMPARE(drafts().size(), choice == "cancel" ? 1 : 0);
        }
    }

    void theWorkOfAnEditorThatStillRunsIsNotOffered() {
        const Home home;
        QProcess victim;
        startVictim(victim, {});
        QVERIFY(Draft::orphans(catalog()).empty());
        victim.kill();
        victim.waitForFinished();
        QCOMPARE(Draft::orphans(catalog()).size(), 1);
    }

    void closingWithDiscardLeavesNothingToRecover() {
        const Home home;
        const Program program;
        open(program, install(yard()));
        dragOver({{2, 0}});
        waitUntil([] { return !drafts().isEmpty(); }, "the autosave");
        press(Qt::Key_W, Qt::ControlModifier);
        answer("discard");
        QTRY_COMPARE(drafts(), QStringList());
    }

    void aFormat1DraftIsRecovered() {
        const Home home;
        must(makeFolder(userDataFolder() + "/drafts"));
        must(saveFile(userDataFolder() + "/drafts/a.json", contentOf(GRIDFIRE_SOURCE "/tests/fixtures/draft-1.json")));
        const Program program;
        answer("recover");
        QCOMPARE(rowsOf(level().terrain), (Rows{".##..", "#...."}));
        QVERIFY(level().unknown.empty());
    }

    void aFileThatChangesUnderACleanEditorIsLoadedAgainEachTime() {
        const Home home;
        const Program program;
        const QString path = install(yard());
        open(program, path);
        for (const Level& theirs : {arenaLevel({"1+2"}, "Yard"), arenaLevel({"1#2"}, "Yard")}) {
            must(saveFile(path, bytesOf(theirs)));
            waitUntil([&] { return level() == theirs; }, "the reload");
            QVERIFY(!shown<EditorWindow>().isWindowModified());
        }
    }

    void withUnsavedChangesTheEditorAsksAndAFileThatGoesIsSaidToBeGone() {
        const Home home;
        const Program program;
        const QString path = install(yard());
        open(program, path);
        dragOver({{2, 0}});
        const Level mine = level(); // NOLINT(performance-unnecessary-copy-initialization): it changes
        must(saveFile(path, bytesOf(arenaLevel({"1+2"}, "Yard"))));
        shown<QLabel>("notice");
        QCOMPARE(level(), mine);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(shown<EditorWindow>().isWindowModified());
        click("reload");
        QCOMPARE(rowsOf(level().terrain), Rows{".+."});

        QFile::remove(path);
        QVERIFY(shown<QLabel>("notice").text().contains("is gone") && shown<EditorWindow>().isWindowModified());
        click("saveAgain");
        QCOMPARE(must(findLevel("Yard", *std::make_unique<Library>(catalog()))).loaded.level, level());
    }
};

const GuiTest<RecoveryTest> recoveryTest;
const Entry recoveryVictim(victimFlag,
                           [](const QStringList& arguments) { return editUntilKilled(arguments.value(1)); });

} // namespace gridfire::test

#include "RecoveryTest.moc"
