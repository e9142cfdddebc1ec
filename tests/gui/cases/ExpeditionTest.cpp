#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/ExpeditionRooms.h"
#include "ui/board/Notices.h"
#include "ui/board/PlayView.h"

#include <QLineEdit>
#include <QMenuBar>

namespace gridfire::test {

class ExpeditionTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level cellar() {
        return expeditionRoom(
            {"###########", "#.........#", "#.........#", "#.1....g..#", "#.........#", "#.........#", "###########"});
    }

    static void holdFor(Qt::Key key, int ticks) {
        hold(key);
        passTicks(ticks);
        release(key);
        passTicks(1);
    }

    static QString lookOfFirstHero() {
        const Scene& scene = feed().scene();
        return toQString(std::ranges::find(scene.entities, scene.seats.front().character, &Entity::id)->look);
    }

    /// The place is in line with the first hero, and nothing is in the way.
    static void walkTo(Point place) {
        constexpr int unitsPerTick = 17;
        const Point from = feed().scene().seats.front().position;
        const int across = place.x - from.x;
        const int down = place.y - from.y;
        const Qt::Key key = std::abs(across) > std::abs(down) ? (across > 0 ? Qt::Key_D : Qt::Key_A)
                                                              : (down > 0 ? Qt::Key_S : Qt::Key_W);
        holdFor(key, std::max(std::abs(across), std::abs(down)) / unitsPerTick);
    }

private Q_SLOTS:
    void aRunIsSetUpWithAModeASeedAndOnesOwnRoomsAndAHeroIsPickedAtAStatue() {
        const Home home;
        install(cellar());
        const Program program;
        click("game.expedition");
        clickItem("levels", "Test");
        press(Qt::Key_Return);
        click("mode");
        click("rooms");
        click("rooms");
        type("seed", "4711");
        click("start");
        click("skipStory");
        passTicks(usualCountdownTicks);
        QCOMPARE(feed().setup().rules.format, "party");
        QCOMPARE(feed().setup().seed, 4711);
        QCOMPARE(lookOfFirstHero(), "knight");

        const Point middle = feed().scene().seats.front().position;
        const Point statue = std::ranges::find(feed().scene().entities, "mage", &Entity::pose)->position;
        walkTo({statue.x, middle.y});
        walkTo(statue);
        const Notices notices = Notices::of(feed(), nullptr, Theme::of(expeditionGame()));
        QCOMPARE(notices.bubbles.at(0).lines.at(0).text, "Mage");
        holdFor(Qt::Key_E, 1);
        QCOMPARE(lookOfFirstHero(), "mage");

        walkTo({statue.x, middle.y});
        for (int tick = 0; tick < 300 && feed().scene().parts.get<part::Chart>().rooms.size() < 3; tick += 5) {
            holdFor(Qt::Key_D, 5);
        }
        QCOMPARE(feed().scene().terrain, cellarWithDoors());
        QCOMPARE(feed().scene().parts.get<part::Chart>().rooms.size(), 3);
    }

    void oneRoomIsPlayedAloneFromTheGallery() {
        const Home home;
        install(cellar());
        const Program program;
        click("game.expedition");
        clickItem("levels", "Test");
        click("alone");
        click("start");
        passTicks(usualCountdownTicks);
        hold(Qt::Key_Space);
        QCOMPARE(playToPanel(), "Cleared!");
    }

    void theHelpInAMatchTellsEachPersonsKeys() {
        const Home home;
        install(cellar());
        const Program program;
        click("game.expedition");
        clickItem("levels", "Test");
        click("alone");
        click("start");
        press(Qt::Key_Escape);
        click("help");
        QVERIFY(shown<QLabel>("keys").text().endsWith("Swap: R  ·  Pocket: X  ·  Ability: F"));
    }

    void theEditorsPanelsAreAsBeforeAfterF5() {
        const Home home;
        install(cellar());
        const Program program;
        click("game.expedition");
        clickItem("levels", "Test");
        click("edit");
        const EditorWindow& editor = shown<EditorWindow>();
        const QLineEdit& name = shown<QLineEdit>("name");
        QVERIFY(!name.visibleRegion().isEmpty());
        press(Qt::Key_F5);
        shown<Stage>();
        press(Qt::Key_F5);
        QTRY_VERIFY(editor.menuBar()->isVisible());
        QVERIFY(!name.visibleRegion().isEmpty());
    }

    void f5PlaysTheRoomThatIsBeingEdited() {
        const Home home;
        install(cellar());
        const Program program;
        click("game.expedition");
        clickItem("levels", "Test");
        click("edit");
        shown<EditorWindow>();
        clickItem("palette", "Brute");
        dragOver({{8, 1}});
        press(Qt::Key_F5);
        shown<Stage>();
        QVERIFY(!feed().terms().dealsFromAllLevels);
        QCOMPARE(std::ranges::count(feed().scene().entities, "brute", &Entity::look), 1);
    }

private:
    static Grid<char> cellarWithDoors() {
        Grid<char> terrain = cellar().terrain;
        terrain[Cell{0, 3}] = terrain[Cell{10, 3}] = '.';
        return terrain;
    }
};

const GuiTest<ExpeditionTest> expeditionTest;

} // namespace gridfire::test

#include "ExpeditionTest.moc"
