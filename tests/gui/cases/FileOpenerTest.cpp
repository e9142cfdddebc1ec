#include "app/desktop/FileOpener.h"

#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"

#include <QFileOpenEvent>

namespace gridfire::test {

class FileOpenerTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void doubleClick(const QString& fixture) {
        QFileOpenEvent event(GRIDFIRE_SOURCE "/tests/fixtures/" + fixture);
        QApplication::sendEvent(qApp, &event);
    }

private Q_SLOTS:
    void aPackFromTheSystemIsImported() {
        const Home home;
        Program program;
        new FileOpener(program.launcher);
        const qsizetype before = packsOnShelf().size();
        doubleClick("pack-1.gfpack");
        answer("accept");
        shown<QAbstractButton>("playPack");
        QCOMPARE(packsOnShelf().size(), before + 1);
    }

    void aFileFromTheSystemDoesNotEndAMatch() {
        const Home home;
        Program program;
        new FileOpener(program.launcher);
        doubleClick("save-1.gfsave");
        const QWidget* match = program.launcher.currentWidget();
        QCOMPARE(feed().level().game, "arena");
        doubleClick("save-1-tanks.gfsave");
        QCOMPARE(program.launcher.currentWidget(), match);
    }
};

const GuiTest<FileOpenerTest> fileOpenerTest;

} // namespace gridfire::test

#include "FileOpenerTest.moc"
