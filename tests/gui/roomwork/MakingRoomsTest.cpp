// Making Expedition's rooms in the editor, by real clicks and keys.
#include "app/desktop/Request.h"
#include "editor/monsters/MonsterStage.h"
#include "editor/wiring/Wires.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Look.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/People.h"
#include "tests/gui/support/Reviewing.h"
#include "tests/support/ExpeditionRooms.h"
#include "ui/view/Thumbnail.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTemporaryDir>

namespace gridfire::test {

class MakingRoomsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// A designer with an empty room of 15 × 9 cells open, in a pack.
    struct AtWork {
        AtWork() { beginPack(); }

        Home home;
        Program program;
    };

    static void beginPack() {
        makeNewPack("Burrow");
        newLevelInPack("Den", {15, 9}, "expedition");
    }

    static QStringList shownOn(const QString& shelf) {
        const auto& list = shown<QListWidget>(shelf);
        QStringList texts;
        for (int row = 0; row < list.count(); ++row) {
            if (!list.isRowHidden(row)) {
                texts.push_back(list.item(row)->text());
            }
        }
        return texts;
    }

    static void lookUp(const QString& words) {
        shown<Canvas>().setFocus();
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), words);
    }

    static void placeByName(const QString& words, Cell cell) {
        lookUp(words);
        press(Qt::Key_Return);
        dragOver({cell});
    }

    static void openPictures(const QString& box) {
        QTest::mouseClick(&shown<QComboBox>(box), Qt::LeftButton);
        shown<QListWidget>("choices");
    }

    static void pickPicture(const QString& box, const QString& label) {
        QWidget& window = *shown<QComboBox>(box).window();
        openPictures(box);
        auto& list = shown<QListWidget>("choices");
        const QListWidgetItem* entry = list.findItems(label, Qt::MatchExactly).value(0);
        QVERIFY(entry != nullptr && !entry->icon().isNull());
        list.scrollToItem(entry);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(entry).center());
        activate(window);
    }

    static std::string ofLastObject(const std::string& key) {
        return propertyOr<std::string>(editedLevel().objects.back().properties, key, {});
    }

    static void makeGrub() {
        makeMonster("Old Grub");
        pickPicture("base", "Treant");
        pickPicture("drops", "Paper crown");
        scrollAndClick("boss");
    }

    static void makePackWithBossDeviceAndTheme(const QTemporaryDir& disk) {
        beginPack();
        makeGrub();
        answer("placeSpecies");
        dragOver({{10, 4}});
        placeByName("plate", {4, 2});
        placeByName("gate", {10, 2});
        wire({4, 2}, {10, 2});
        click("palette.jump0");
        chooseIn("role", "Boss");
        dropOnPalette("Old Grub", writePicture(disk.filePath("grub.png"), Qt::cyan));
        giveWallPicture(disk.filePath("bricks.png"));
        QVERIFY(expeditionGame().validate(editedLevel()).empty());
        QVERIFY(exportPackTo(disk.filePath("burrow.gfpack")).startsWith("Exported revision 1"));
    }

private Q_SLOTS:
    void thePaletteIsSearchedByNameHintAndHeading() {
        const AtWork designer;
        const QStringList all = shownOn("palette");
        QVERIFY(all.size() > 200);
        for (const char* heading : {"Terrain", "The forest", "Devices", "Runestones", "Pets"}) {
            QVERIFY2(all.contains(heading), heading);
        }
        lookUp("TUSK");
        QCOMPARE(shownOn("palette"), QStringList{"Tusker"});
        lookUp("bandage");
        QCOMPARE(shownOn("palette"), QStringList{"Mummy"});
        lookUp("forest queen");
        QCOMPARE(shownOn("palette"), QStringList{"Spider queen"});

        lookUp("no such thing at all");
        QCOMPARE(shownOn("palette"), QStringList());
        press(Qt::Key_Return);
        QVERIFY(shown<QLineEdit>("palette.search").hasFocus());
        shown<Canvas>().setFocus();
        press(Qt::Key_BracketRight);
        press(Qt::Key_F, Qt::ControlModifier);
        press(Qt::Key_Escape);
        QCOMPARE(shownOn("palette"), all);
        press(Qt::Key_Escape);
        QVERIFY(shown<Canvas>().hasFocus());
    }

    void enterTakesTheBestMatchAndTheKeysStepThroughTheOthers() {
        const AtWork designer;
        // Other things have these words too.
        placeByName("sword", {5, 2});
        QCOMPARE(ofLastObject("item"), "sword");
        placeByName("slime", {6, 2});
        QCOMPARE(editedLevel().objects.back().kind, "slime");
        QVERIFY(shown<Canvas>().hasFocus());
        press(Qt::Key_BracketRight);
        dragOver({{7, 2}});
        QCOMPARE(editedLevel().objects.back().kind, "slime-king");
    }

    void aJumpToAHeadingEndsTheSearch() {
        const AtWork designer;
        lookUp("yeti");
        click("palette.jump0");
        QVERIFY(shownOn("palette").contains("Wall"));
    }

    void aChestsItemIsChosenByPictureOrByTyping() {
        const AtWork designer;
        placeByName("chest", {5, 2});
        // The palette would show a field with the same name.
        lookUp("wall");
        press(Qt::Key_Return);
        press(Qt::Key_V);
        dragOver({{5, 2}});
        pickPicture("item", "Puppy");
        QCOMPARE(ofLastObject("item"), "puppy");
        QVERIFY(!shown<QComboBox>("item").itemIcon(shown<QComboBox>("item").currentIndex()).isNull());

        QWidget& window = *QApplication::activeWindow();
        openPictures("item");
        QVERIFY(!shown<QLabel>("choices.hint").text().isEmpty());
        QTest::keyClicks(&shown<QLineEdit>("choices.search"), "boomer\r");
        activate(window);
        QCOMPARE(ofLastObject("item"), "boomerang");

        openPictures("item");
        QTest::keyClick(&shown<QLineEdit>("choices.search"), Qt::Key_Escape);
        activate(window);
        QVERIFY(findShown<QListWidget>("choices") == nullptr);
        QCOMPARE(ofLastObject("item"), "boomerang");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ofLastObject("item"), "puppy");
    }

    void aSetsEnemyIsChosenByPicture() {
        const AtWork designer;
        scrollAndClick("addSet");
        pickPicture("set.kind", "Walrus");
        QCOMPARE(editedLevel().monsters.back().kind, "walrus");
    }

    void anOwnBossTakesItsBasesNumbersAndFightsOnTheStage() {
        const AtWork designer;
        makeGrub();
        const Properties& grub = editedLevel().species.at(0).properties;
        QCOMPARE(propertyOr<std::string>(grub, "base", {}), "treant");
        QCOMPARE(propertyOr<std::string>(grub, "drops", {}), "crown");
        const int treantsHealth = shown<QSpinBox>("health").value();
        QCOMPARE(std::ranges::count(shown<MonsterStage>().scene().entities, "treant", &Entity::look), 1);
        pickPicture("base", "Hornet");
        QVERIFY(shown<QSpinBox>("health").value() < treantsHealth);
        QCOMPARE(std::ranges::count(shown<MonsterStage>().scene().entities, "hornet", &Entity::look), 1);
    }

    void f5PlaysAsTheChosenHeroWhoIsRemembered() {
        const AtWork designer;
        const auto playsAs = [](const char* hero) {
            press(Qt::Key_F5);
            shown<Stage>();
            QCOMPARE(std::ranges::count(feed().scene().entities, hero, &Entity::look), 1);
            press(Qt::Key_F5);
            shown<Canvas>();
        };
        playsAs("knight");
        chooseCommand("playAs.rogue");
        playsAs("rogue");
        newLevelInPack("Lair", {15, 9}, "expedition");
        playsAs("rogue");
    }

    void aPackWithAnOwnBossADeviceAndAThemeIsPlayedInAnotherHome() {
        QTemporaryDir disk;
        runAs("designer", disk, [&](Program& /*program*/) { makePackWithBossDeviceAndTheme(disk); });
        runAs("friend", disk, [&](Program& program) {
            importFile(disk.filePath("burrow.gfpack"));
            acceptImport();
            program.library.refresh();
            const Level den = must(findLevel("Burrow/Den", program.library)).loaded.level;
            QCOMPARE(wiresOf(den, expeditionGame().info().schema).size(), 1);
            QCOMPARE(den.species.size(), 1);
            const auto theme = Theme::ofLevel(expeditionGame(), den);
            const QImage fight =
                thumbnailOf(expeditionGame().start({den, firstSeats(1)})->scene({}), *theme, {600, 400}, 1).toImage();
            QVERIFY(countPixels(fight, Qt::magenta) > 0);
            QVERIFY(countPixels(fight, Qt::cyan) > 0);
            playPackFromShelf("Burrow");
            click("start");
            QVERIFY(feed().setup().levels.front().packTheme);
            program.launcher.play(
                std::get<Match>(readRequest({"play", "Burrow/Den", "--mode", "party"}, program.library).what));
            QVERIFY(feed().terms().dealsFromAllLevels);
            const std::vector<Level>& deck = feed().setup().levels;
            const auto dealt = std::ranges::find(deck, "Den", &Level::name);
            QVERIFY(dealt != deck.end() && dealt->packTheme && dealt->species == den.species);
        });
    }
};

const GuiTest<MakingRoomsTest> makingRoomsTest;

} // namespace gridfire::test

#include "MakingRoomsTest.moc"
