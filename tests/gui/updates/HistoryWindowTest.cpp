#include "editor/history/HistoryDialog.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Reviewing.h"
#include "tests/gui/updates/PackKeeper.h"

#include <QAbstractItemView>
#include <QPushButton>

namespace gridfire::test {

class HistoryWindowTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// The user has made a pack with the levels A and B.
    struct Workbench {
        Workbench() { user.create({corridor("A"), corridor("B", "#1+..2#")}); }

        OnRestored note() {
            return [this](const QString& path) { restored = path; };
        }
        void openLevel(const QString& name) {
            showHistory(&program.launcher, user.library, subjectOf(*user.pack().findLevel(name)), note());
        }
        void openDeleted() { showDeleted(&program.launcher, user.library, note()); }

        Home home;
        PackKeeper user;
        Program program;
        QString restored;
    };

private Q_SLOTS:
    void aLevelsVersionsAreGroupedByDayComparedAndRestored() {
        Workbench scene;
        QFile file(scene.user.pathOf("A"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime(QDate(2020, 3, 2), {17, 2}), QFile::FileModificationTime);
        file.close();
        scene.user.redraw("A", "#1+..2#");
        scene.user.redraw("A", "#1++.2#");
        scene.openLevel("A");
        QCOMPARE(versionRows().size(), 4);
        QCOMPARE(versionRows().at(2), "Monday, 2 March 2020");
        QCOMPARE(markedCells("after"), (std::vector<Cell>{{3, 1}}));
        press(Qt::Key_Down);
        versionRows();
        QVERIFY(shown<QLabel>("story").text().startsWith("Saved on 2 Mar 2020 at 17:02, replaced"));
        QCOMPARE(markedCells("after"), (std::vector<Cell>{{2, 1}, {3, 1}}));
        press(Qt::Key_Return);
        QTRY_COMPARE(scene.restored, file.fileName());
        QCOMPARE(scene.user.levels().front(), "A #.....#");
    }

    void aPacksVersionSaysWhichLevelsDiffer() {
        Workbench scene;
        const QStringList original = scene.user.levels();
        scene.user.redraw("A", "#1..#2#");
        must(addToPack(scene.user.library, QString(scene.user.pack().path), corridor("C")));
        must(deleteLevels(scene.user.library, {scene.user.pathOf("B")}));
        showHistory(&scene.program.launcher, scene.user.library, subjectOf(scene.user.pack()), scene.note());
        QCOMPARE(differingParts(), QStringList("B\nRemoved since"));
        selectVersion(2);
        QCOMPARE(differingParts(), (QStringList{"A\nChanged since", "B\nRemoved since", "C\nAdded since"}));
        QCOMPARE(markedCells("before"), (std::vector<Cell>{{4, 1}}));
        restoreVersionAt(2);
        QCOMPARE(scene.restored, scene.user.pack().path);
        QCOMPARE(scene.user.levels(), original);
    }

    void aFileThatWasBrokenAlreadyIsListedOnce() {
        Workbench scene;
        must(saveFile(scene.user.pathOf("B"), QByteArray("{")));
        scene.user.redraw("A", "#1..#2#");
        showHistory(&scene.program.launcher, scene.user.library, subjectOf(scene.user.pack()), scene.note());
        QCOMPARE(differingParts().filter("Cannot be read").size(), 1);
        QCOMPARE(differingParts().filter("Added since"), QStringList());
    }

    void deletedPacksAndLevelsAreListedWithPicturesAndComeBack() {
        Workbench scene;
        must(deleteLevels(scene.user.library, {must(storeLevel(scene.user.library, corridor("Alone")))}));
        must(deletePack(scene.user.library, QString(scene.user.pack().path)));
        scene.openDeleted();
        QCOMPARE(versionRows().filter("\nPack\nDeleted").size(), 1);
        QCOMPARE(versionRows().filter("Alone\nLevel\nDeleted").size(), 1);
        QCOMPARE(differingParts(), (QStringList{"A", "B"}));
        const QModelIndex pack = shown<QAbstractItemView>("versions").currentIndex();
        QVERIFY(!pack.data(Qt::DecorationRole).value<QPixmap>().isNull());
        restoreVersionAt(0);
        QCOMPARE(scene.user.pack().name(), "Trip");
    }

    void anEmptyHistorySaysSoAndOffersNoRestore() {
        Workbench scene;
        scene.openLevel("A");
        QCOMPARE(shown<QLabel>("empty").text(), "No earlier versions yet");
        QCOMPARE(findShown<QPushButton>("restore"), nullptr);
        answer("cancel");
        scene.openDeleted();
        QCOMPARE(shown<QLabel>("empty").text(), "Nothing has been deleted");
    }

    void aDamagedVersionSaysWhyAndIsNotRestored() {
        Workbench scene;
        scene.user.redraw("A", "#1..#2#");
        QVERIFY(QDir(scene.user.library.historyFolder() + "/objects").removeRecursively());
        scene.openLevel("A");
        versionRows();
        QVERIFY(!shown<QWidget>("before").accessibleDescription().isEmpty());
        restoreVersionAt(0);
        QVERIFY(!message().isEmpty());
        QVERIFY(scene.restored.isEmpty());
        QCOMPARE(scene.user.levels().front(), "A #...#.#");
    }

    void aHistoryThatCannotBeReadIsNotShownAsEmpty() {
        Workbench scene;
        const QString index = scene.user.library.historyFolder() + "/index.jsonl";
        QFile::remove(index);
        QVERIFY(QDir().mkpath(index));
        scene.openDeleted();
        QVERIFY(message().contains("index.jsonl"));
    }
};

const GuiTest<HistoryWindowTest> historyWindowTest;

} // namespace gridfire::test

#include "HistoryWindowTest.moc"
