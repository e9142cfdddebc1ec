// A level as a picture, and as a line of text.
#include "editor/share/LevelPicture.h"
#include "editor/share/Share.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/gui/playtest/Designer.h"

#include <QClipboard>

namespace gridfire::test {

class SharingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Designer> m_designer;

    static constexpr auto controlShift = Qt::ControlModifier | Qt::ShiftModifier;

private Q_SLOTS:
    void init() { m_designer.emplace().open("Pillar Garden"); }
    void cleanup() { m_designer.reset(); }

    void theLineHasTheLevelWithItsUnsavedChanges() {
        dragOver({{3, 1}});
        press(Qt::Key_C, controlShift);
        const Level pasted = must(readLevelLine(QApplication::clipboard()->text(), catalog())).level;
        QCOMPARE(bytesOf(pasted), bytesOf(Designer::level()));
        QVERIFY(shown<QLabel>("news").text().startsWith("Copied as one line"));
        QVERIFY(!shown<QLabel>("news").text().contains("theme"));
    }

    void copyingSaysThatAPacksOwnThemeStaysBehind() {
        Level level = Designer::level();
        level.packTheme = shareTheme({.name = "mine", .base = "meadow"});
        copyAsLine(&shown<Canvas>(), level, catalog());
        QVERIFY(shown<QLabel>("news").text().contains("The pack's own theme does not travel"));
    }

    void thePictureIsAPngOfTheWholeLevel() {
        press(Qt::Key_P, controlShift);
        chooseFile(m_designer->home.path("garden"));
        QTRY_VERIFY(QFile::exists(m_designer->home.path("garden.png")));
        const QImage picture(m_designer->home.path("garden.png"), "PNG");
        QVERIFY(picture.width() >= 64 * Designer::level().terrain.width());
        QCOMPARE(picture, levelPicture(Designer::level(), arenaGame()));
    }

    void theSmallestAndTheLargestLevelHavePicturesOfAUsefulSize() {
        QVERIFY(levelPicture(blankLevel(arenaGame(), "A", {1, 1}), arenaGame()).width() >= 480);
        QVERIFY(levelPicture(blankLevel(arenaGame(), "A", {256, 3}), arenaGame()).width() < 4200);
    }
};

const GuiTest<SharingTest> sharingTest;

} // namespace gridfire::test

#include "SharingTest.moc"
