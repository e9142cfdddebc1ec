#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/text/Translate.h"
#include "tests/gui/launcher/Shelved.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Reviewing.h"

#include <QClipboard>
#include <QTranslator>

namespace gridfire::test {

class ShelfTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

private Q_SLOTS:
    void onlyTheDescriptionOfABuiltInPackIsTranslated() {
        struct Shouting final : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char* context, const char* text, const char* /*comment*/,
                              int /*n*/) const override {
                return qstrcmp(context, "Levels") == 0 ? QString(text).toUpper() : QString();
            }
        } shouting;
        QCoreApplication::installTranslator(&shouting);
        const Home home;
        const Program program;
        QVERIFY(packsOnShelf().contains("Arena Classics"));
        openPackPage("Arena Classics");
        QVERIFY(std::ranges::any_of(program.launcher.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith("FORTY ARENAS");
        }));
    }

    void aCoverSaysWhoseThePackIsAndWhetherItHasBeenEdited() {
        const Home home;
        const QString path = shelve({.name = "Trip", .author = "Ada"}, {"A", "B"});
        Library library(catalog());
        library.refresh();
        must(exportPack(library, path, home.path("trip.gfpack")));
        const Program program;
        openShelf();
        QCOMPARE(cardNamed("packs", "Trip").subtitle, "Ada · revision 1");
        QVERIFY(cardNamed("packs", "Trip").count.startsWith("2 level"));
        QCOMPARE(marksOf(cardNamed("packs", "Trip")), QStringList{"Yours"});
        QCOMPARE(marksOf(cardNamed("packs", "Tank Mazes")), QStringList{"Built in"});
        must(addToPack(library, path, arenaLevel({"1#2"}, "C")));
        QTRY_COMPARE(marksOf(cardNamed("packs", "Trip")), (QStringList{"Yours", "Edited"}));
    }

    void aPackThatIsCopiedInFileByFileAppearsWholeAndABrokenOneSaysWhy() {
        const Home home;
        const Program program;
        openShelf();
        home.write("data/gridfire/packs/cut.gfpack", "PK");
        QVERIFY(cardNamed("packs", "cut.gfpack").damage.startsWith("cut.gfpack: it is not a zip"));
        QCOMPARE(menuItemsOf("packs", "cut.gfpack"), (QStringList{"history", "delete"}));
        home.write("data/gridfire/packs/gift/pack.json",
                   R"({"format": 1, "name": "Gift", "levels": ["levels/a.json"]})");
        openPackPage("Gift");
        QVERIFY(shown<QLabel>("packTrouble").text().contains("it is missing"));
        home.write("data/gridfire/packs/gift/levels/a.json", bytesOf(arenaLevel({"1.2"}, "A")));
        QTRY_COMPARE(levelsInGallery(), QStringList{"A"});
        QCOMPARE(findShown<QLabel>("packTrouble"), nullptr);
    }

    void aPacksPageHasItsLevelsInPlayOrderAndPlaysASelection() {
        const Home home;
        shelve({.name = "Trip"}, {"Zoo", "Attic", "Moor"});
        const Program program;
        openPackPage("Trip");
        QCOMPARE(levelsInGallery(), (QStringList{"Zoo", "Attic", "Moor"}));
        clickItem("levels", "Moor");
        clickItem("levels", "Zoo", Qt::ControlModifier);
        click("play");
        click("start");
        QCOMPARE(feed().setup().levels.size(), 2);
        QCOMPARE(feed().level().name, "Moor");
    }

    void theSearchFindsPacksAndTheLevelsInThem() {
        const Home home;
        shelve({.name = "Zebra crossing"}, {"Kerb"});
        shelve({.name = "Zoo"}, {"Lion", "Zebra"});
        const Program program;
        type("search", "zebra");
        QTRY_COMPARE(levelsInGallery(), QStringList{"Zebra"});
        QCOMPARE(marksOf(cardNamed("levels", "Zebra")), QStringList{"Zoo"});
        QCOMPARE(cardNames("packs"), QStringList{"Zebra crossing"});
        press(Qt::Key_Escape);
        shown<QAbstractButton>("spotlight");
    }

    void looseLevelsHaveACoverOfTheirOwnAndACardShowsItsErrors() {
        const Home home;
        install(arenaLevel({"..."}, "Bare"));
        Level quay = builtInLevel("Classic");
        quay.name = "Quay";
        install(quay);
        const Program program;
        openPackPage("Loose levels");
        QCOMPARE(levelsInGallery(), (QStringList{"Bare", "Quay"}));
        const auto& grid = shown<CardGrid>("levels");
        QTRY_VERIFY(grid.artworkAt(0) != nullptr && grid.artworkAt(1) != nullptr);
        QVERIFY(translate(grid.artworkAt(0)->trouble.value_or(Phrase())).startsWith("Unfinished: "));
        QVERIFY(!grid.artworkAt(1)->trouble);
    }

    void onlyTheCoversInSightAreDrawn() {
        const Home home;
        for (int number = 1; number <= 30; ++number) {
            home.write(QString("data/gridfire/packs/p%1/levels/a.json").arg(number), bytesOf(arenaLevel({"1.2"})));
        }
        const Program program;
        openShelf();
        const int last = 29;
        const auto& grid = shown<CardGrid>("packs");
        QTRY_VERIFY(grid.artworkAt(0) != nullptr && grid.artworkAt(6) != nullptr);
        QCOMPARE(grid.artworkAt(last), nullptr);
        press(Qt::Key_End);
        QTRY_VERIFY(grid.artworkAt(last) != nullptr);
    }

    void aPackIsRenamedDuplicatedDeletedAndRestored() {
        const Home home;
        shelve({.name = "Errand"}, {"A"});
        shelve({.name = "Trip"}, {"A"});
        const Program program;
        openShelf();
        chooseFromMenu("packs", "Trip", "rename");
        type("name", "Voyage");
        answer("accept");
        QCOMPARE(placeTitle(), "Voyage");
        click("back");
        chooseFromMenu("packs", "Voyage", "duplicate");
        answer("accept");
        QCOMPARE(placeTitle(), "Voyage (2)");
        click("back");
        chooseFromMenu("packs", "Voyage", "delete");
        answer("delete");
        waitForNews("You can restore it");
        QCOMPARE(cardNames("packs").filter("Voyage"), QStringList{"Voyage (2)"});
        QCOMPARE(shown<CardGrid>("packs").currentIndex().data().toString(), "Voyage (2)");
        click("deleted");
        restoreVersionAt(0);
        waitForNews("Restored");
        QCOMPARE(placeTitle(), "Voyage");
    }

    void aPackThatIsBeingEditedIsNotDeleted() {
        const Home home;
        shelve({.name = "Trip"}, {"A"});
        Program program;
        editPackFromShelf("Trip");
        activate(program.launcher);
        click("back");
        chooseFromMenu("packs", "Trip", "delete");
        QVERIFY(message().contains("is open in the editor"));
    }

    void aLevelIsCopiedAsTextAndPastedInAnotherHome() {
        {
            const Home home;
            install(arenaLevel({"1.2"}, "Yard"));
            const Program program;
            clickItem("levels", "Yard");
            chooseFromMenu("levels", "Yard", "copyText");
        }
        const Home home;
        const Program program;
        press(Qt::Key_V, Qt::ControlModifier);
        acceptImport();
        shown<QLabel>("news");
        QCOMPARE(shown<CardGrid>("levels").currentIndex().data().toString(), "Yard");
        QGuiApplication::clipboard()->setText("Hello");
        press(Qt::Key_V, Qt::ControlModifier);
        waitForNews("There is no level to paste");
    }

    void theWholeLibraryIsExportedAndItsImportShowsThePacks() {
        const QTemporaryDir memoryStick;
        {
            const Home home;
            shelve({.name = "One"}, {"A"});
            shelve({.name = "Two"}, {"B"});
            const Program program;
            openShelf();
            click("exportLibrary");
            chooseFile(memoryStick.filePath("all"));
            waitForNews("all.zip");
        }
        const Home home;
        const Program program;
        importFile(memoryStick.filePath("all.zip"));
        acceptImport();
        shown<QLabel>("news");
        QCOMPARE(placeTitle(), "All packs");
        QCOMPARE(shown<CardGrid>("packs").selection().size(), 2);
        QCOMPARE(shown<CardGrid>("packs").currentIndex().data().toString(), "One");
    }
};

const GuiTest<ShelfTest> shelfTest;

} // namespace gridfire::test

#include "ShelfTest.moc"
