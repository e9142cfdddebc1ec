#include "app/desktop/import/ImportDialog.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Reviewing.h"
#include "tests/gui/updates/PackKeeper.h"
#include "tests/support/Themes.h"
#include "tests/support/Zips.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::test {

class ImportPreviewTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// The user, who has the window, and somebody else. The pack has the levels A, B, C and D, and both have it.
    struct Exchange {
        enum class Author : std::uint8_t { User, Other };

        explicit Exchange(Author author) {
            PackKeeper& maker = author == Author::User ? user : other;
            maker.create({corridor("A"), corridor("B", "#1+..2#"), corridor("C", "#1++.2#"), corridor("D", "#1+++2#")});
            (author == Author::User ? other : user).receive(maker.send(first));
        }

        void open(const QString& file) {
            askImport(&program.launcher, {file}, user.library, [this](Imported done) { imported = std::move(done); });
            previewRows();
        }
        void openTheirs() { open(other.send(home.path("theirs.gfpack"))); }

        Home home;
        QString first = home.path("first.gfpack");
        PackKeeper user;
        PackKeeper other{home.path("other")};
        Program program;
        std::optional<Imported> imported;
    };

    static QString label(const QString& name) { return shown<QLabel>(name).text(); }

private Q_SLOTS:
    void aNewPackShowsItsNameAuthorDescriptionAndRevision() {
        Exchange scene(Exchange::Author::Other);
        PackKeeper third(scene.home.path("third"));
        third.create({corridor("One"), corridor("Two")}, "Walk");
        scene.open(third.send(scene.home.path("walk.gfpack")));
        QCOMPARE(label("heading"), "Walk");
        QCOMPARE(label("revision"), "revision 1");
        QVERIFY(label("facts").startsWith("By Ada") && label("facts").endsWith("Up the hill."));
        QCOMPARE(previewRows(), (QStringList{"One\nNew", "Two\nNew"}));
        acceptImport();
        QCOMPARE(scene.imported->news, "Imported the pack \"Walk\".");
        QCOMPARE(scene.imported->library.findPack(scene.imported->packPaths.at(0))->name(), "Walk");
    }

    void anUpdateShowsWhatIsNewChangedRenamedAndRemoved() {
        Exchange scene(Exchange::Author::Other);
        PackKeeper& author = scene.other;
        author.redraw("B", "#1+.+2#");
        must(renameLevel(author.library, author.pathOf("C"), "Sea"));
        must(deleteLevels(author.library, {author.pathOf("D")}));
        must(addToPack(author.library, QString(author.pack().path), corridor("E", "#1.#.2#")));
        scene.openTheirs();
        QCOMPARE(label("revision"), "revision 1 → 2");
        QCOMPARE(label("verdict"), "This updates your pack: 1 new, 1 changed, 1 renamed, 1 removed.");
        QCOMPARE(previewRows(),
                 (QStringList{"B\nChanged", "Sea\nRenamed\nWas \"C\"", "E\nNew", "D\nRemoved", "A\nUnchanged"}));
        QCOMPARE(markedCells("before"), (std::vector<Cell>{{4, 1}}));
        QCOMPARE(markedCells("after"), (std::vector<Cell>{{4, 1}}));
        selectInPreview("Sea");
        QCOMPARE(differencesInWords(), QStringList("Name: \"C\" → \"Sea\""));
        acceptImport();
        QCOMPARE(scene.user.levels(), author.levels());
        QVERIFY(scene.imported->news.startsWith("Updated \"Trip\" to revision 2."));
    }

    void whereTheUserHasEditedALevelBothAreKeptUnlessTheyChooseOtherwise() {
        Exchange scene(Exchange::Author::Other);
        for (const char* name : {"A", "B", "C"}) {
            scene.user.redraw(name, "#1#..2#");
            scene.other.redraw(name, "#1..#2#");
        }
        scene.openTheirs();
        QCOMPARE(previewRows().front(), "A\nChanged by both\nBoth are kept");
        QVERIFY(shown<QPushButton>("keepBothForAll").isChecked());
        chooseFor("B", "takeTheirs");
        chooseFor("C", "keepMine");
        QVERIFY(shown<QPushButton>("keepMine").isChecked() && !shown<QPushButton>("keepBothForAll").isChecked());
        acceptImport();
        QCOMPARE(scene.user.levels(),
                 (QStringList{"A #.#...#", "A (2) #...#.#", "B #...#.#", "C #.#...#", "D #.+++.#"}));
        QVERIFY(scene.imported->news.contains("Kept both versions of \"A\": theirs is \"A (2)\"."));
    }

    void takingAllOfAFriendsChangesLeavesTheAuthorsOtherWorkAlone() {
        Exchange scene(Exchange::Author::User);
        scene.other.redraw("A", "#1..#2#");
        scene.other.redraw("B", "#1.##2#");
        scene.user.redraw("C", "#1#..2#");
        scene.openTheirs();
        chooseFor("C", "takeTheirs");
        chooseFor("C", "keepMine");
        chooseForAll("keepMine");
        QCOMPARE(findShown<QPushButton>("accept"), nullptr);
        chooseForAll("takeTheirs");
        acceptImport();
        QCOMPARE(scene.user.levels(), (QStringList{"A #...#.#", "B #..##.#", "C #.#...#", "D #.+++.#"}));
    }

    void theAuthorTakesASingleLevelThatIsSentBackByKeyboardAlone() {
        Exchange scene(Exchange::Author::User);
        scene.open(scene.home.write("b.json", bytesOf(corridor("B", "#1..#2#"))));
        QVERIFY(label("explanation").startsWith("Your pack \"Trip\" has a level of this name. Both are kept"));
        press(Qt::Key_Tab);
        press(Qt::Key_Right);
        press(Qt::Key_Space);
        QCOMPARE(previewRows(), QStringList("B\nDiffers from yours\nTheirs replaces yours"));
        press(Qt::Key_Backtab);
        press(Qt::Key_Backtab);
        press(Qt::Key_Return);
        QTRY_VERIFY(scene.imported.has_value());
        QCOMPARE(scene.user.levels().at(1), "B #...#.#");
    }

    void anEarlierRevisionChangesNothingButForWhatIsAskedFor() {
        Exchange scene(Exchange::Author::Other);
        scene.other.redraw("A", "#1..#2#");
        scene.other.redraw("B", "#1.##2#");
        scene.user.receive(scene.other.send(scene.home.path("second.gfpack")));
        scene.open(scene.first);
        QCOMPARE(label("verdict"), "You have revision 2, and this is the earlier revision 1, so nothing changes.");
        QCOMPARE(findShown<QPushButton>("accept"), nullptr);
        chooseFor("B\nOlder version", "takeTheirs");
        acceptImport();
        QCOMPARE(scene.user.levels().mid(0, 2), (QStringList{"A #...#.#", "B #.+...#"}));
        QCOMPARE(scene.user.pack().info.revision, 2);
    }

    void goingBackToAnEarlierRevisionKeepsTheUsersEdits() {
        Exchange scene(Exchange::Author::Other);
        scene.other.redraw("A", "#1..#2#");
        scene.user.receive(scene.other.send(scene.home.path("second.gfpack")));
        scene.user.redraw("C", "#1#..2#");
        scene.open(scene.first);
        tickInPreview("takeRevision");
        QCOMPARE(label("revision"), "revision 2 → 1");
        QCOMPARE(previewRows().filter("C\n"), QStringList("C\nChanged by you\nYours stays"));
        acceptImport();
        QCOMPARE(scene.user.levels(), (QStringList{"A #.....#", "B #.+...#", "C #.#...#", "D #.+++.#"}));
        QCOMPARE(scene.user.pack().info.revision, 1);
    }

    void aPackThatBringsNothingOffersNoImport() {
        Exchange scene(Exchange::Author::Other);
        scene.open(scene.first);
        QCOMPARE(findShown<QPushButton>("accept"), nullptr);
        QCOMPARE(shown<QPushButton>("cancel").text(), "Close");
        answer("cancel");
        QVERIFY(!scene.imported);
    }

    void aZipOfLooseLevelsCanComeInAsOnePackWithAName() {
        Exchange scene(Exchange::Author::Other);
        const QByteArray zip =
            must(buildZip({{"10.json", bytesOf(corridor("Ten"))}, {"2.json", bytesOf(corridor("Two", "#1.+.2#"))}}));
        scene.open(scene.home.write("maps.zip", zip));
        tickInPreview("gather");
        tickInPreview("gather");
        QCOMPARE(label("heading"), "maps.zip");
        tickInPreview("gather");
        QCOMPARE(shown<QLineEdit>("packName").text(), "maps");
        type("packName", "");
        QVERIFY(!shown<QPushButton>("accept").isEnabled());
        type("packName", "Atlas");
        acceptImport();
        QCOMPARE(scene.user.pack().name(), "Atlas");
        QCOMPARE(scene.user.levels(), (QStringList{"Two #..+..#", "Ten #.....#"}));
    }

    void manyLevelsOfAnotherGameComeAsOnePackWithTheirWarningsSummedUp() {
        Exchange scene(Exchange::Author::Other);
        const QByteArray seed = contentOf(GRIDFIRE_SOURCE "/tests/fuzz/seeds/xblast");
        for (int number = 0; number < 24; ++number) {
            scene.home.write(QString("level/%1.xal").arg(number),
                             QByteArray(seed).replace("=napalm", number % 2 == 0 ? "=mine" : "=napalm"));
        }
        scene.open(scene.home.path("level"));
        QCOMPARE(label("heading"), "XBlast");
        QVERIFY(previewRows().front().startsWith("Warnings in 12 level"));
        QVERIFY(shown<QPlainTextEdit>("warnings").toPlainText().startsWith("12 × XBlast's bombs of the type"));
        acceptImport();
        QCOMPARE(scene.imported.value().packPaths.size(), 1);
        QCOMPARE(scene.imported.value().library.findPack(scene.imported.value().packPaths.front())->levels.size(), 24);

        scene.open(scene.home.path("level"));
        QCOMPARE(findShown<QPushButton>("accept"), nullptr);
        answer("cancel");
    }

    void aChangedThemeIsShownByALevelInEachAndABadPictureIsNamed() {
        Exchange scene(Exchange::Author::Other);
        const auto paintWalls = [&](std::uint32_t rgb) {
            const SharedTheme theme =
                themeWith({{"wall", plainPng(rgb)}, {"box", "no picture"}}, {.name = "mine", .base = "meadow"});
            must(saveTheme(scene.other.library, QString(scene.other.pack().path), theme));
        };
        paintWalls(magenta);
        scene.user.receive(scene.other.send(scene.home.path("second.gfpack")));
        paintWalls(cyan);
        scene.openTheirs();
        QVERIFY(previewRows().front().startsWith("Flaw in a theme"));
        selectInPreview("Flaw");
        QVERIFY(label("explanation").contains("box.png"));
        selectInPreview("Theme \"mine\"\nChanged");
        QVERIFY(differencesInWords().contains("Picture changed: Wall"));
        QVERIFY(shown<QWidget>("before").grab().toImage() != shown<QWidget>("after").grab().toImage());
    }

    void severalPacksAndLooseLevelsAreListedUnderTheirPacks() {
        Exchange scene(Exchange::Author::Other);
        scene.other.create({corridor("One")}, "Walk");
        must(storeLevel(scene.other.library, corridor("Alone")));
        must(exportLibrary(scene.other.library, scene.home.path("all.zip")));
        scene.open(scene.home.path("all.zip"));
        const QStringList rows = previewRows();
        QCOMPARE(rows.front(), "Trip\nYou have it already\nrevision 1");
        QCOMPARE(rows.mid(5), (QStringList{"Walk\nNew pack\nrevision 1", "One\nNew", "Loose levels", "Alone\nNew"}));
        const QSize needed = shown<QDialog>().minimumSizeHint();
        QVERIFY(needed.width() <= 1016 && needed.height() <= 608);
        acceptImport();
        QCOMPARE(scene.imported->packPaths.size(), 2);
        QCOMPARE(scene.imported->levelPaths.size(), 1);
    }
};

const GuiTest<ImportPreviewTest> importPreviewTest;

} // namespace gridfire::test

#include "ImportPreviewTest.moc"
