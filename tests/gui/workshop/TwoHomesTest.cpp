#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Look.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/People.h"
#include "tests/gui/support/Reviewing.h"

#include <QDirIterator>
#include <QTest>

namespace gridfire::test {

/// The life of a pack between its designer and a friend. Each step is a run of the program of its own.
class TwoHomesTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void paintAndSave(const QString& entry, const std::vector<Cell>& cells) {
        clickItem("palette", entry);
        for (const Cell cell : cells) {
            dragOver({cell});
        }
        press(Qt::Key_S, Qt::ControlModifier);
    }

    /// Returns the name and the middle row of each level of the pack, which is where the edits are made.
    static QStringList levelsOf(Program& program) {
        program.library.refresh();
        QStringList lines;
        for (const LibraryEntry& entry : program.library.entries()) {
            if (!entry.isBuiltIn) {
                const Level level = must(program.library.load(entry)).level;
                lines.push_back(entry.fullName() + ' ' + toQString(rowsOf(level.terrain).at(3)));
            }
        }
        return lines;
    }

    static void dateFilesYesterday() {
        for (QDirIterator files(userDataFolder() + "/packs", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
    }

    void makeThePack(Program& /*program*/) const {
        makeNewPack("Summer");
        for (const char* name : {"Pond", "Barn", "Attic"}) {
            newLevelInPack(name, {9, 7});
            paintAndSave("Start", {{1, 1}, {7, 5}});
        }
        openInPack("Pond");
        giveWallPicture(m_disk.filePath("bricks.png"));
        QVERIFY(exportPackTo(m_first).startsWith("Exported revision 1"));
        dateFilesYesterday();
    }

    static void playThePack(Program& /*program*/) {
        QCOMPARE(packsOnShelf().front(), "Summer");
        playPackFromShelf("Summer");
        click("start");
        for (const std::string name : {"Pond", "Barn", "Attic"}) {
            QCOMPARE(feed().level().name, name);
            passTicks(usualCountdownTicks);
            QCOMPARE(countPixels(boardPicture(), Qt::magenta) > 0, name == "Pond");
            press(Qt::Key_Space);
            playToPanel();
            click(name == "Attic" ? "finish" : "next");
        }
        shown<QLabel>("verdict");
    }

    QTemporaryDir m_disk;
    QString m_first = m_disk.filePath("summer-1.gfpack");
    QString m_second = m_disk.filePath("summer-2.gfpack");
    QString m_edited = m_disk.filePath("summer-edited.gfpack");

private Q_SLOTS:
    void aPackIsMadeSentPlayedUpdatedSentBackAndRestored() {
        runAs("designer", m_disk, [this](Program& program) { makeThePack(program); });
        runAs("friend", m_disk, [this](Program& /*program*/) {
            importFile(m_first);
            QCOMPARE(previewRows().filter("\nNew").mid(0, 3), (QStringList{"Pond\nNew", "Barn\nNew", "Attic\nNew"}));
            acceptImport();
        });
        runAs("friend", m_disk, playThePack);

        runAs("designer", m_disk, [this](Program& /*program*/) {
            editPackFromShelf("Summer");
            openInPack("Barn");
            paintAndSave("Wall", {{2, 3}});
            renameInPack("Attic", "Loft");
            QVERIFY(exportPackTo(m_second).startsWith("Exported revision 2"));
        });
        runAs("friend", m_disk, [](Program& /*program*/) {
            editPackFromShelf("Summer");
            openInPack("Pond");
            paintAndSave("Box", {{6, 3}});
        });
        const QStringList merged{"Summer/Pond #.....+.#", "Summer/Barn #.#.....#", "Summer/Loft #.......#"};
        runAs("friend", m_disk, [&](Program& program) {
            importFile(m_second);
            selectInPreview("Barn\nChanged");
            QCOMPARE(markedCells("after"), (std::vector<Cell>{{2, 3}}));
            selectInPreview("Loft\nRenamed");
            selectInPreview("Pond\nChanged by you");
            acceptImport();
            QCOMPARE(levelsOf(program), merged);
            editPackFromShelf("Summer");
            QVERIFY(exportPackTo(m_edited).startsWith("Exported your changes to revision 2"));
        });
        runAs("designer", m_disk, [&](Program& program) {
            importFile(m_edited);
            chooseFor("Pond", "takeTheirs");
            QCOMPARE(markedCells("after"), (std::vector<Cell>{{6, 3}}));
            acceptImport();
            QCOMPARE(levelsOf(program), merged);
        });

        runAs("designer", m_disk, [](Program& program) {
            openShelf();
            chooseFromMenu("packs", "Summer", "history");
            // Today's three changes have each replaced a version, and the first of those was saved yesterday.
            selectVersion(2);
            QVERIFY(shown<QLabel>("story").text().startsWith("Saved yesterday"));
            restoreVersionAt(2);
            QCOMPARE(levelsOf(program),
                     (QStringList{"Summer/Pond #.......#", "Summer/Barn #.......#", "Summer/Attic #.......#"}));
            QVERIFY(must(findLevel("Summer/Pond", program.library)).loaded.level.packTheme);
        });
    }
};

const GuiTest<TwoHomesTest> twoHomesTest;

} // namespace gridfire::test

#include "TwoHomesTest.moc"
