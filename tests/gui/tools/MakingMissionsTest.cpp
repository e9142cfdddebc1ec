// Making missions in the editor, by real clicks and keys.
#include "editor/monsters/MonsterStage.h"
#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"
#include "gamecore/model/parts/Missions.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/PackWork.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStatusBar>

namespace gridfire::test {

class MakingMissionsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    static const Schema& schema() { return arenaGame().info().schema; }
    static int wireCount() { return static_cast<int>(wiresOf(editedLevel(), schema()).size()); }
    static void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    static void save() { press(Qt::Key_S, Qt::ControlModifier); }
    static void selectObjectAt(Cell cell) {
        // The palette would show fields with the same names.
        clickItem("palette", "Floor");
        shown<Canvas>().setFocus();
        press(Qt::Key_V);
        dragOver({cell});
    }
    Level stored(const QString& name) {
        m_program->library.refresh();
        return must(findLevel("Trials/" + name, m_program->library)).loaded.level;
    }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
        makeNewPack("Trials");
        newLevelInPack("One");
    }
    void cleanup() { m_program.reset(); }

    void aMissionWithAPlateAGateAKeyAndAnOwnMonsterIsMadeByClicksAndCanBeCleared() {
        makeCorridorMission();
        save();
        const Level level = stored("One");
        QCOMPARE(level, editedLevel());
        QCOMPARE(wireCount(), 1);
        QCOMPARE(level.objects.back().kind, "pumpkin");
        QVERIFY(missionOf(arenaGame(), level)->seed);
        QVERIFY(firstError(arenaGame().validate(level)) == nullptr);

        const auto round = arenaGame().start({level, firstSeats(1)});
        Inputs inputs;
        inputs[*firstSeats(1).begin()].held = {Action::Right};
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            round->step(inputs);
        }
        QCOMPARE(round->outcome().state, Outcome::State::Won);
    }

    void theGoalBringsASeedAndItsFieldsAndTheRingShowsTheTruth() {
        QVERIFY(findShown<QSpinBox>("lives") == nullptr);
        QCOMPARE(shown<QSpinBox>("shrinkSeconds").value(), 60);
        chooseGoal("Collect every gem");
        QVERIFY(!shown<QLineEdit>("seed").text().isEmpty());
        QCOMPARE(shown<QSpinBox>("shrinkSeconds").value(), 0);
        undo();
        QVERIFY(editedLevel().options.empty());

        chooseGoal("Collect every gem");
        type("shrinkSeconds", "60");
        QCOMPARE(propertyOr(editedLevel().options, "shrinkSeconds", -1), 60);
        type("seed", "99999999999999999999");
        QCOMPARE(seedProperty(editedLevel().options, "seed"), 9'999'999'999'999'999'999ULL);
        type("fuseTicks", "90");
        QCOMPARE(shown<QLabel>("fuseTicks.seconds").text(), "1.5 s");
        chooseIn("startItems.add", "Kick");
        QCOMPARE(propertyOr(editedLevel().options, "startItems", Weights()), (Weights{{"kick", 1}}));
    }

    void aNewMissionHasASeedAndNoProblems() {
        press(Qt::Key_N, Qt::ControlModifier);
        clickItem("templates", "Mission");
        answer("accept");
        waitUntil([] { return !editedLevel().objects.empty(); }, "the mission's tab");
        QVERIFY(missionOf(arenaGame(), editedLevel())->seed);
        QVERIFY(arenaGame().validate(editedLevel()).empty());
    }

    void theInspectorNamesTheOtherEndAndCutsAndBeginsWires() {
        place("Plate", {2, 2});
        place("Gate", {6, 2});
        wire({6, 2}, {2, 2});
        selectObjectAt({6, 2});
        QCOMPARE(shown<QLabel>("channel.end0").text(), "Plate at [2, 2]");
        click("channel.cut0");
        QCOMPARE(wireCount(), 0);
        click("channel.wire");
        dragOver({{2, 2}});
        QCOMPARE(wireCount(), 1);
        scrollAndClick("inverted");
        QCOMPARE(propertyOr(editedLevel().objects.back().properties, "inverted", 0), 1);
    }

    void theKeyboardAloneDrawsAndCutsAWire() {
        place("Gate", {4, 2});
        place("Switch", {2, 2});
        press(Qt::Key_W);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            press(key);
        }
        QCOMPARE(wireCount(), 1);
        press(Qt::Key_Left);
        press(Qt::Key_Return);
        QCOMPARE(wireCount(), 0);
    }

    void aSignsTextIsTypedAndCutAtItsLimit() {
        place("Sign", {2, 2});
        selectObjectAt({2, 2});
        auto& text = *shown<QWidget>("inspector").findChild<QPlainTextEdit*>("text");
        QTest::keyClicks(&text, QString(310, 'a'));
        QCOMPARE(propertyOr<std::string>(editedLevel().objects.back().properties, "text", {}), std::string(300, 'a'));
    }

    void twoZonesAndAWireMakeWaves() {
        press(Qt::Key_G);
        dragOver({{2, 2}, {5, 5}});
        type("set.name", "First");
        dragOver({{8, 2}, {12, 6}});
        chooseIn("set.kind", "Hunter");
        wire({4, 4}, {10, 4});
        const std::vector<MonsterSet>& sets = editedLevel().monsters;
        QCOMPARE(sets.size(), 2);
        QCOMPARE(zoneOf(sets[1]), QRect(8, 2, 5, 5));
        QCOMPARE(sets[1].kind, "hunter");
        QCOMPARE(propertyOr(sets[0].properties, "whenGone", -1), propertyOr(sets[1].properties, "channel", -2));
        QCOMPARE(shown<QLabel>("channel.end0").text(), "Set: First");
    }

    void theWorkshopShowsTheBasesSpeedAndRunsTheRules() {
        makeMonster("Green Ghost", {"summons"});
        QCOMPARE(editedLevel().species.front().id, "green-ghost");
        chooseIn("base", "Hunter");
        const int usual = shown<QSpinBox>("speed").value();
        QVERIFY(usual != 8);
        type("speed", "8");
        QCOMPARE(propertyOr(editedLevel().species.front().properties, "speed", -1), 8);

        chooseIn("minion", "Walker");
        type("health", "20");
        auto& stage = shown<MonsterStage>();
        const auto hasMinion = [&] { return std::ranges::count(stage.scene().entities, "walker", &Entity::look) > 0; };
        for (int tick = 0; tick < 20 * ticksPerSecond && !hasMinion(); ++tick) {
            stage.step();
        }
        QVERIFY(hasMinion());
    }

    void deletingASpeciesIsOneStep() {
        makeMonster("Pumpkin");
        click("duplicateSpecies");
        QCOMPARE(editedLevel().species.back().id, "pumpkin-2");
        answer("placeSpecies");
        dragOver({{3, 3}});
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edited level is about to change
        const Level before = editedLevel();
        openWorkshop();
        click("deleteSpecies");
        answer("deleteUsedSpecies");
        answer("closeWorkshop");
        QVERIFY(editedLevel().objects.empty());
        QCOMPARE(editedLevel().species.size(), 1);
        undo();
        QCOMPARE(editedLevel(), before);
    }

    void aSpeciesOfThePackIsCopiedAndAChangeReachesEveryLevelAndItsTab() {
        makeMonster("Pumpkin");
        answer("closeWorkshop");
        save();
        newLevelInPack("Two");
        place("Pumpkin", {3, 3});
        QCOMPARE(editedLevel().species, stored("One").species);
        save();
        place("Box", {5, 5});

        openInPack("One");
        openWorkshop();
        type("health", "4");
        click("applySpecies");
        answer("closeWorkshop");
        QCOMPARE(propertyOr(stored("Two").species.front().properties, "health", 0), 4);
        QCOMPARE((stored("Two").terrain[{5, 5}]), '.');
        QVERIFY(!shown<EditorWindow>().document().isModified());

        openInPack("Two");
        QCOMPARE(editedLevel().species, stored("One").species);
        QCOMPARE((editedLevel().terrain[{5, 5}]), '+');
        save();
        QCOMPARE(stored("Two"), editedLevel());
    }

    void aNamedSetOfThePackIsCopiedAndAChangeKeepsEachLevelsZone() {
        scrollAndClick("addSet");
        type("set.name", "Patrol");
        save();
        newLevelInPack("Two");
        clickItem("palette", "Patrol");
        dragOver({{2, 2}, {4, 4}});
        QCOMPARE(zoneOf(editedLevel().monsters.at(0)), QRect(2, 2, 3, 3));
        type("set.count", "5");
        scrollAndClick("applySet");
        QCOMPARE(stored("One").monsters.at(0).count, 5);
        QVERIFY(!zoneOf(stored("One").monsters.at(0)));
    }
};

const GuiTest<MakingMissionsTest> makingMissionsTest;

} // namespace gridfire::test

#include "MakingMissionsTest.moc"
