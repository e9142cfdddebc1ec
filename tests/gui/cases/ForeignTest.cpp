#include "editor/foreign/OpenFile.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/Zips.h"

#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>

namespace gridfire::test {

class ForeignTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static constexpr const char* grid = "#######\n#S.X.S#\n#..X..#\n#######\n";

    static void clickLine(int number, Qt::KeyboardModifiers modifiers = {}) {
        const auto& lines = shown<QListView>("lines");
        const QRect line = lines.visualRect(lines.model()->index(number - 1, 0));
        QVERIFY(lines.viewport()->rect().contains(line.center()));
        QTest::mouseClick(lines.viewport(), Qt::LeftButton, modifiers, line.center());
    }

private Q_SLOTS:
    void theUserPointsAtAnotherGridAndKeepsWhatTheyHaveSaid() {
        const Home home;
        Program program;
        std::optional<NamedLevel> opened;
        openLevelFile(&program.launcher, home.write("two.txt", QByteArray(grid) + "\n#####\n#SXS#\n#####\n"), catalog(),
                      [&](NamedLevel level) { opened = std::move(level); });
        activate(*shown<QComboBox>("meaning X").window());
        QVERIFY(shown<QLabel>("notes").text().contains("The grid is on lines 1 to 4"));
        QTest::keyClick(&shown<QComboBox>("meaning X"), Qt::Key_I);
        const QImage before = shown<QLabel>("preview").pixmap().toImage();
        clickLine(6);
        clickLine(8, Qt::ShiftModifier);
        QVERIFY(shown<QLabel>("notes").text().startsWith("5 × 3 cells."));
        QVERIFY(shown<QLabel>("preview").pixmap().toImage() != before);
        press(Qt::Key_Tab);
        QVERIFY(shown<QComboBox>("meaning #").hasFocus());
        click("accept");
        QTRY_VERIFY(opened);
        QCOMPARE(rowsOf(opened->loaded.level.terrain), (std::vector<std::string>{"#####", "#.~.#", "#####"}));
    }

    void aGridThatWasFoundWithAStrayLineIsMarkedByKeyboard() {
        const Home home;
        Program program;
        std::optional<NamedLevel> opened;
        openLevelFile(&program.launcher, home.write("yard.txt", "###\n" + QByteArray(grid)), catalog(),
                      [&](NamedLevel level) { opened = std::move(level); });
        activate(*shown<QListView>("lines").window());
        QVERIFY(shown<QLabel>("notes").text().startsWith("Row 0 has 3 cells"));
        press(Qt::Key_Down);
        press(Qt::Key_End, Qt::ShiftModifier);
        press(Qt::Key_Return);
        QTRY_VERIFY(opened);
        QCOMPARE(opened->loaded.level.terrain.size(), (Size{7, 4}));
    }

    void noMessageForAWindowNamesAFlag() {
        const Home home;
        const QByteArray map = R"(<map width="2" height="1" tilewidth="8" tileheight="8">
            <layer name="Ground"><data encoding="csv">1,2</data></layer></map>)";
        const std::vector<ZipItem> files{{"map.tmx", map},
                                         {"unsure.txt", grid},
                                         {"titled.txt", "Yard\n#####\n#.+.#\n#####\n"},
                                         {"ragged.txt", "#####\n#..#\n#####\n"}};
        const Findings pack = must(readLevels(home.write("all.zip", must(buildZip(files))), catalog()));
        QCOMPARE(pack.levels.size(), files.size());
        for (const FoundLevel& found : pack.levels) {
            const std::vector<Phrase> messages =
                found.content ? found.content->warnings : std::vector{found.content.error()};
            QVERIFY(!messages.empty());
            for (const Phrase& each : messages) {
                QVERIFY2(!translate(each).contains("--"), qPrintable(translate(each)));
            }
        }
        Program program;
        program.launcher.openFile(home.write("map.tmx", map));
        QVERIFY(shown<QLabel>("notes").toolTip().contains("these tiles have no type"));
        QVERIFY(!shown<QLabel>("notes").toolTip().contains("--"));
    }

    void aLegendIsProposedAndCorrectedByKeyboardWithALivePreview() {
        const Home home;
        Program program;
        std::optional<NamedLevel> opened;
        openLevelFile(&program.launcher, home.write("yard.txt", grid), catalog(),
                      [&](NamedLevel level) { opened = std::move(level); });
        activate(*shown<QComboBox>("meaning S").window());
        QVERIFY(shown<QComboBox>("meaning S").hasFocus());
        QCOMPARE(shown<QComboBox>("meaning X").currentText(), "Box");
        QVERIFY(QRect(0, 0, 1024, 600).contains(shown<QDialog>().rect()));
        QVERIFY(shown<QLabel>("preview").visibleRegion() == shown<QLabel>("preview").rect());
        const QImage before = shown<QLabel>("preview").pixmap().toImage();
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        press(Qt::Key_I);
        QCOMPARE(shown<QComboBox>("meaning X").currentText(), "Ice");
        QVERIFY(shown<QLabel>("preview").pixmap().toImage() != before);
        press(Qt::Key_Return);
        QTRY_VERIFY(opened);
        QVERIFY(opened->loaded.isForeign);
        QCOMPARE(rowsOf(opened->loaded.level.terrain)[1], "#..~..#");
    }

    void aClearFileOpensAtOnceAndABadOneSaysWhy() {
        const Home home;
        Program program;
        int opened = 0;
        const auto count = [&](const NamedLevel& /*level*/) { ++opened; };
        openLevelFile(&program.launcher, home.write("a.xml", "<Arena><Row>p__</Row></Arena>"), catalog(), count);
        openLevelFile(&program.launcher, home.write("b.xml", "<Arena></Arena>"), catalog(), count);
        QVERIFY(message().contains("there are no rows"));
        QCOMPARE(opened, 1);
    }

    void anAnswerIsNotCarriedToAGridThatUsesTheSymbolOtherwise() {
        const Home home;
        Program program;
        const QByteArray zip = must(buildZip({{"a.txt", "XXXXXXX\nXS.#.SX\nX..#..X\nXXXXXXX\n"}, {"b.txt", grid}}));
        program.launcher.openFile(home.write("grids.zip", zip));
        QCOMPARE(shown<QComboBox>("meaning #").currentData().toString(), "box");
        click("accept");
        QTRY_COMPARE(shown<QComboBox>("meaning #").currentData().toString(), "wall");
        QCOMPARE(shown<QComboBox>("meaning X").currentData().toString(), "box");
    }

    void aFileThatIsImportedByItselfLetsTheUserPointAtItsGrid() {
        const Home home;
        const Program program;
        click("import");
        chooseFile(home.write("yard.txt", "###\n" + QByteArray(grid)));
        clickLine(2);
        clickLine(5, Qt::ShiftModifier);
        click("accept");
        shown<QPlainTextEdit>("warnings");
        answer("accept");
        QTRY_VERIFY(levelsInGallery().contains("yard"));
    }

    void anImportAsksOnceForGridsThatShareTheirSymbolsAndShowsWarnings() {
        const Home home;
        Program program;
        const QByteArray zip = must(buildZip({{"one.txt", grid}, {"two.txt", QByteArray(grid).replace('S', '.')}}));
        program.launcher.openFile(home.write("grids.zip", zip));
        shown<QComboBox>("meaning X");
        click("accept");
        QVERIFY(shown<QPlainTextEdit>("warnings").toPlainText().contains("The grid has no starts"));
        answer("accept");
        QTRY_VERIFY(levelsInGallery().contains("one") && levelsInGallery().contains("two"));
    }
};

const GuiTest<ForeignTest> foreignTest;

} // namespace gridfire::test

#include "ForeignTest.moc"
