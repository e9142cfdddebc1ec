#include "editor/foreign/OpenFile.h"
#include "gamecore/store/zip/ZipWriter.h"
#include "tests/gui/support/User.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace gridfire::test {

class ForeignTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static constexpr const char* grid = "#######\n#S.X.S#\n#..X..#\n#######\n";

private Q_SLOTS:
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

} // namespace gridfire::test

QTEST_MAIN(gridfire::test::ForeignTest)
#include "ForeignTest.moc"
