#include "gamecore/store/formats/LevelFiles.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/SquadsLevels.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridfire::test {

class SquadsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static const Level& edit(Program& program, const Level& level) {
        EditorWindow* editor =
            EditorWindow::open(must(findLevel(install(level), program.library)), program.library, program.context);
        activate(*editor);
        return editor->document().level();
    }

    static void clickUpArrow(const QString& field) {
        auto& box = shown<QSpinBox>(field);
        QTest::mouseClick(&box, Qt::LeftButton, {}, {box.width() - 8, box.height() / 4});
    }

    static SeatState me() { return feed().scene().seats.front(); }

private Q_SLOTS:
    void aSpawnsTableIsEditedInThePaletteAndPainted() {
        const Home home;
        Program program;
        const Level& level = edit(program, squadsLevel({"1...2", "....."}, "Quay"));
        clickItem("palette", "Spawn");
        clickUpArrow("items.K");
        type("items.b", "3");
        type("items.B", "0");
        type("delay.least", "12");
        QTest::keyClick(&shown<QSpinBox>("delay.least"), Qt::Key_Tab);
        QCOMPARE(shown<QSpinBox>("delay.most").value(), 12);
        clickUpArrow("delay.most");
        QTest::keyClick(&shown<QComboBox>("symbol"), Qt::Key_7);
        dragOver({{2, 1}});
        LevelObject spawn = squadsSpawn({{"b", 3}, {"K", 1}}, {12, 13}, {2, 1});
        spawn.properties["symbol"] = "7";
        QCOMPARE(level.objects.back(), spawn);

        // A right click picks a table up again, and a left one with Shift gives the spawn the changed one.
        clickItem("palette", "Wall");
        dragOver({{2, 1}}, Qt::RightButton);
        clickUpArrow("items.M");
        dragOver({{2, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        spawn.properties["items"] = Weights{{"b", 3}, {"M", 1}, {"K", 1}};
        QCOMPARE(level.objects.size(), 3U);
        QCOMPARE(level.objects.back(), spawn);
    }

    void thePaletteHandsOutTheNextFreeTeamAndSlot() {
        const Home home;
        Program program;
        const Level& level = edit(program, squadsLevel({"1.2.3", "....."}, "Quay"));
        clickItem("palette", "Start");
        dragOver({{0, 1}});
        dragOver({{1, 1}});
        QCOMPARE(level.objects.at(3), squadsStart(4, 1, {0, 1}));
        QCOMPARE(level.objects.at(4), squadsStart(1, 2, {1, 1}));
    }

    void pointingAtASpawnNamesItsSymbol() {
        const Home home;
        Program program;
        Level level = squadsLevel({"1.B.2", "....."}, "Quay");
        std::ranges::find(level.objects, "spawn", &LevelObject::kind)->properties["symbol"] = "7";
        edit(program, level);
        dragOver({{1, 1}, {2, 0}}, Qt::RightButton);
        const QList<QLabel*> labels = shown<EditorWindow>().findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, QString("Spawn · 7 at [2, 0]"), &QLabel::text), 1);
    }

    void aKeyMovesAPlayerOnlyWhileItIsDownAndATapMakesOneStep() {
        const Home home;
        install(squadsLevel({"1......#2", ".......##", ".......##"}, "Quay"));
        const Program program;
        click("game.squads");
        startMatch("Quay", 1, 1);
        hold(Qt::Key_D);
        passTicks(14);
        release(Qt::Key_D);
        passTicks(40);
        QCOMPARE(me().cell(), (Cell{2, 0}));
        press(Qt::Key_S);
        passTicks(40);
        QCOMPARE(me().cell(), (Cell{2, 1}));
    }

    void aPersonFetchesABombAndIsHitByIt() {
        const Home home;
        install(squadsLevel({"1B......B3", "..##..##..", "..#....#..", "..##..##..", "4B......B2"}, "Quay"));
        const Program program;
        click("game.squads");
        startMatch("Quay", 1, 1);
        QVERIFY(feed().setup().bots[seat2].has_value());
        press(Qt::Key_D);
        passTicks(12);
        QCOMPARE(me().stats.at(3), (Stat{"carried", 1}));
        QCOMPARE(me().stats.back(), (Stat{"radius", 3}));
        press(Qt::Key_Space);
        passTicks(200);
        QVERIFY(me().stats.at(1).value < 3);
    }

    void theUsualMatchHasSixteenAndAWholeTeamWinsIt() {
        const Home home;
        const Program program;
        click("game.squads");
        startMatch("Container Yard", 1, 1);
        QCOMPARE(feed().setup().seats, firstSeats(16));
        const QString title = playToPanel();
        const SeatSet winners = feed().status().outcome.winners;
        QCOMPARE(winners.size(), 4);
        QCOMPARE(title,
                 QStringList({"Red", "Blue", "Yellow", "Green"}).at(indexOf(winners.nth(0))) + " wins the match!");
    }
};

const GuiTest<SquadsTest> squadsTest;

} // namespace gridfire::test

#include "SquadsTest.moc"
