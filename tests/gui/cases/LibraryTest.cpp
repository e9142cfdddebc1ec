#include "app/desktop/setup/SetupPage.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Reviewing.h"
#include "tests/gui/support/User.h"
#include "tests/support/Zips.h"

#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace gridfire::test {

class LibraryTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level level(const std::string& name, const std::string& description = {}) {
        Level made = arenaLevel({"######", "#1..2#", "######"}, name);
        made.description = description;
        return made;
    }

    static std::string descriptionOf(const QString& name) {
        Library library(catalog());
        return must(findLevel(name, library)).loaded.level.description;
    }

    static void drop(Program& program, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&program.launcher, &enter);
        QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&program.launcher, &event);
    }

private Q_SLOTS:
    void aLevelIsDuplicatedRenamedAndDeleted() {
        const Home home;
        const Program program;
        clickItem("levels", "Pillar Garden");
        const QStringList items = menuItemsOf("levels", "Pillar Garden");
        QVERIFY(!items.contains("rename") && !items.contains("delete"));
        chooseFromMenu("levels", "Pillar Garden", "duplicate");
        QCOMPARE(levelsInGallery().front(), "Pillar Garden (2)");
        chooseFromMenu("levels", "Pillar Garden (2)", "rename");
        type("name", "Pillar Garden");
        click("accept");
        QCOMPARE(shown<QLabel>("complaint").text(), "The library already has a level named \"Pillar Garden\"");
        type("name", "Mine");
        answer("accept");
        QCOMPARE(levelsInGallery().front(), "Mine");
        press(Qt::Key_Delete);
        answer("delete");
        QTRY_VERIFY(!levelsInGallery().contains("Mine"));
        waitForNews("You can restore it from Recently deleted");
    }

    void theSearchLooksInNamesAndDescriptions() {
        const Home home;
        install(level("Zebra"));
        install(level("Other", "with zebras"));
        const Program program;
        levelsInGallery();
        type("search", "ZEB");
        QCOMPARE(levelsInGallery(), (QStringList{"Other", "Zebra"}));
    }

    void whatAnotherProgramAddsAppearsAndABrokenFileSaysWhy() {
        const Home home;
        const Program program;
        levelsInGallery();
        install(level("New"));
        home.write("data/gridfire/levels/bad.json", "{\n]");
        clickItem("levels", "bad.json");
        QVERIFY(shown<QLabel>("trouble").text().startsWith("bad.json: line 2, column 1"));
        QVERIFY(!shown<QPushButton>("play").isEnabled());
        QVERIFY(levelsInGallery().contains("New"));
    }

    void anImportShowsWhatIsInsideAndAsksAboutEachClash() {
        const Home home;
        for (const char* name : {"A", "B", "C", "Same"}) {
            install(level(name, "mine"));
        }
        std::vector<ZipItem> items{{"bad.json", "["}, {"same.json", bytesOf(level("Same", "mine"))}};
        for (const char* name : {"A", "B", "C", "D"}) {
            items.push_back({QString(name) + ".json", bytesOf(level(name, "theirs"))});
        }
        Program program;
        drop(program, home.write("mixed.zip", must(buildZip(items))));
        const QAbstractItemModel& rows = *shown<QListView>("incoming").model();
        QVERIFY(rows.index(0, 0).data().toString().startsWith("Cannot be imported\nbad.json: line 1"));
        QCOMPARE(rows.index(5, 0).data().toString(), "Same\nYou have it already");
        chooseFor("A", "takeTheirs");
        chooseFor("B", "keepMine");
        answer("accept");
        QTRY_COMPARE(levelsInGallery().mid(0, 6), (QStringList{"A", "B", "C", "C (2)", "D", "Same"}));
        QCOMPARE(descriptionOf("A") + descriptionOf("B") + descriptionOf("C") + descriptionOf("C (2)"),
                 "theirsmineminetheirs");
    }

    void aDamagedPackImportsNothingAndSaysSo() {
        const Home home;
        Program program;
        program.launcher.openFile(
            home.write("cut.gfpack", contentOf(GRIDFIRE_SOURCE "/tests/fixtures/pack-1.gfpack").chopped(9)));
        QVERIFY(message().contains("cut.gfpack: it is not a zip archive, or it is damaged"));
    }

    void severalLevelsAreExportedAndPlayedInTheOrderChosen() {
        const Home home;
        install(level("A"));
        install(level("B"));
        const Program program;
        clickItem("levels", "B");
        clickItem("levels", "A", Qt::ControlModifier);
        click("export");
        chooseFile(home.path("two"));
        QTRY_VERIFY(shown<QLabel>("news").text().endsWith("two.gfpack"));
        QCOMPARE(must(must(readLevels(home.path("two.gfpack"), catalog())).levels.at(1).content).level.name, "A");
        click("play");
        click("start");
        QCOMPARE(feed().setup().levels, (std::vector{level("B"), level("A")}));
    }

    void aUsersTextIsNeverTakenForMarkup() {
        const Home home;
        const QString name = "<h1>[*] %1 &x</h1>";
        install(level(name.toStdString(), "<img src=x>"));
        Program program;
        const auto showsOnlyPlainText = [] {
            return std::ranges::none_of(QApplication::allWidgets(), [](QWidget* widget) {
                const auto* label = qobject_cast<QLabel*>(widget);
                return label != nullptr && label->text().contains('<') && label->textFormat() != Qt::PlainText;
            });
        };
        clickItem("levels", name);
        QVERIFY(shown<QListView>("levels").currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;h1&gt;"));
        chooseFromMenu("levels", name, "delete");
        QVERIFY(message().contains(name) && showsOnlyPlainText());
        answer("cancel");
        click("edit");
        QVERIFY(shown<EditorWindow>().windowHandle()->title().startsWith(name + " –"));
        activate(program.launcher);
        click("play");
        shown<SetupPage>();
        QVERIFY(showsOnlyPlainText());
    }
};

const GuiTest<LibraryTest> libraryTest;

} // namespace gridfire::test

#include "LibraryTest.moc"
