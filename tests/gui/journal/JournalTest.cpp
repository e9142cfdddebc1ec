#include "app/desktop/journal/BookView.h"
#include "app/desktop/journal/FeatToast.h"
#include "app/desktop/journal/JournalPage.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"
#include "gamecore/match/LocalFeed.h"
#include "gamecore/store/progress/RunScores.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/playtest/Designer.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/VirtualPad.h"
#include "tests/support/ExpeditionRooms.h"
#include "ui/results/RunSummary.h"

#include <QCheckBox>
#include <QFile>
#include <QListWidget>
#include <QSpinBox>

namespace gridfire::test {

class JournalTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static JournalFile file() { return {ProfileId::First, expeditionGame().info()}; }
    static JournalRecord stored() { return must(file().load()); }
    static std::vector<RunScore> scores() { return must(bestRuns(expeditionGame().info(), "roguelike")); }

    static Level hoard() {
        return expeditionRoom(
            {"###########", "#.........#", "#...CCC...#", "#.1....g..#", "#.........#", "#.........#", "###########"});
    }

    /// A whole run would take a person twenty minutes, so the tests move it on behind the screen's back.
    static expedition::State& run() {
        const Simulation& round = dynamic_cast<const LocalFeed&>(feed()).match().simulation().gameRound();
        return const_cast<expedition::State&>(dynamic_cast<const expedition::Round&>(round).state());
    }

    static void setOut() {
        click("game.expedition");
        click("run");
        click("start");
        if (findShown<StoryPage>() != nullptr) {
            press(Qt::Key_Escape);
        }
        passTicks(usualCountdownTicks + 1);
    }

    static void defeatABoss() {
        run().record.count(expedition::Tally::Kills);
        run().record.count(expedition::Tally::Bosses);
        run().record.meet(*expedition::speciesNamed("ogre"));
        run().heroes.front().score = 1234;
        passTicks(1);
    }

    static void giveUp() {
        press(Qt::Key_Escape);
        click("resign");
        click("giveUp");
        playToPanel();
    }

    static void winRun() {
        run().floor = expedition::floorCount - 1;
        expedition::descend(run());
        for (int tick = 0; tick < 5 * ticksPerSecond && shown<Stage>().panel() == nullptr; ++tick) {
            passTicks(1);
        }
    }

    static bool panelSays(const QString& text) {
        return std::ranges::any_of(shown<Stage>().panel()->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(text); });
    }

    static QString pageText() { return shown<BookView>().accessibleDescription(); }
    static bool isLocked(const char* id) { return std::ranges::count(feed().setup().locked, id) > 0; }

private Q_SLOTS:
    void theOpeningIsToldBeforeTheFirstRunOnlyAndAgainOnRequest() {
        const Home home;
        const Program program;
        click("game.expedition");
        click("run");
        click("start");
        QVERIFY(shown<QLabel>("storyText").text().contains("one hearth"));
        for (int page = 0; page < 4; ++page) {
            QVERIFY(findShown<Stage>() == nullptr);
            press(Qt::Key_Return);
        }
        passTicks(usualCountdownTicks + 1);
        giveUp();
        click("again");
        QVERIFY(findShown<StoryPage>() == nullptr);
        passTicks(usualCountdownTicks + 1);
        giveUp();
        click("home");
        click("book");
        QVERIFY(!shown<QPushButton>("ending").isEnabled());
        click("opening");
        click("skipStory");
        QCOMPARE(QApplication::focusWidget(), &shown<QPushButton>("opening"));
    }

    void anAchievementIsAnnouncedListedAndUnlocksSomethingForTheNextRun() {
        const Home home;
        const Program program;
        setOut();
        QVERIFY(isLocked("wave-blade") && isLocked("rogue"));
        defeatABoss();
        QCOMPARE(shown<FeatToast>().accessibleName(), "The Bigger They Are");
        QTRY_VERIFY(stored().earned.contains("bigger-they-are"));
        passTicks(6 * ticksPerSecond);
        QVERIFY(findShown<FeatToast>() == nullptr);

        giveUp();
        const QString summary = shown<RunSummary>().accessibleDescription();
        QVERIFY2(summary.contains("Earned: The Bigger They Are\nUnlocked: Wave") && summary.contains("Ogre"),
                 qPrintable(summary));
        QVERIFY(panelSays("number 1 in the high scores"));
        const Seed seed = feed().setup().seed;
        QCOMPARE(scores().at(0).points, 1234);
        QCOMPARE(scores().at(0).seed, seed);
        click("again");
        QVERIFY(!isLocked("wave-blade") && isLocked("rogue"));
    }

    void nothingIsLostWhenTheProgramEndsInMidRunAndTheSaveGoesOnWithItsNews() {
        const Home home;
        {
            Program program;
            setOut();
            defeatABoss();
            run().record.count(expedition::Tally::Barrels, 7);
            passTicks(1);
            QVERIFY(program.launcher.keepWork());
        }
        QCOMPARE(stored().bests.at("barrels-broken"), 7);
        const Program program;
        click("continue");
        passTicks(1);
        QVERIFY(findShown<FeatToast>() == nullptr);
        click("resign");
        click("giveUp");
        playToPanel();
        QVERIFY(shown<RunSummary>().accessibleDescription().contains("Earned: The Bigger They Are"));
    }

    void aWonRunTellsTheEndingWhichTappingDoesNotSkipAndThenItsSummary() {
        const Home home;
        Program program;
        program.launcher.resize(1024, 640);
        setOut();
        defeatABoss();
        winRun();
        const QString first = shown<QLabel>("storyText").text();
        press(Qt::Key_Space);
        QCOMPARE(shown<QLabel>("storyText").text(), first);
        passTicks(2 * ticksPerSecond);
        QTRY_COMPARE(QApplication::focusWidget(), &shown<QPushButton>("nextPage"));
        press(Qt::Key_Space);
        QVERIFY(shown<QLabel>("storyText").text() != first);
        press(Qt::Key_Escape);
        QTRY_COMPARE(QApplication::focusWidget(), &shown<QPushButton>("again"));
        QVERIFY(shown<RunSummary>().accessibleDescription().contains("Home and Warm"));
        QVERIFY(shown<Stage>().panel()->minimumSizeHint().height() <= 640);
        QVERIFY(stored().hasSeenEnding && scores().at(0).isWon);
    }

    void aDesignersRoomsEarnNothingAndTheScreensSaySo() {
        const Home home;
        install(hoard());
        const Program program;
        click("game.expedition");
        click("run");
        QVERIFY(std::ranges::any_of(program.launcher.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("just the built-in rooms");
        }));
        click("start");
        press(Qt::Key_Escape);
        passTicks(usualCountdownTicks + 1);
        defeatABoss();
        QVERIFY(findShown<FeatToast>() == nullptr);
        giveUp();
        QVERIFY(panelSays("just the built-in rooms"));
        QVERIFY(stored().found.empty() && scores().empty());
    }

    void botsByThemselvesAndReplaysEarnNothing() {
        const Home home;
        Program program;
        MatchSetup setup{.levels = expeditionDeck(), .rules = {"roguelike"}, .countdownTicks = 0};
        setup.seat(0, 2);
        program.launcher.play(must(Match::create(expeditionGame(), setup)));
        passTicks(1);
        defeatABoss();
        winRun();
        click("replay");
        passTicks(5 * ticksPerSecond);
        QVERIFY(!QFile::exists(file().path()) && scores().empty());
    }

    void theBookIsReadByKeysAndHidesWhatIsNotFound() {
        const Home home;
        must(file().change([](JournalRecord& record) {
            record.found = {"knight", "brute"};
            record.bests = {{"barrels-broken", 41}};
        }));
        Program program;
        program.launcher.resize(1024, 640);
        click("game.expedition");
        click("book");
        QVERIFY(pageText().startsWith("Knight\n"));
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QCOMPARE(pageText(), "? ? ?\nNot found yet");
        clickItem("leaves", "Rogue");
        QVERIFY(pageText().contains("Locked") && pageText().contains("Unlocked by: The cage"));
        press(Qt::Key_Home);
        press(Qt::Key_Left);
        for (int section = 0; section < shown<QListWidget>("sections").count(); ++section) {
            QCOMPARE(shown<QListWidget>("sections").currentRow(), section);
            const QListWidget& leaves = shown<QListWidget>("leaves");
            QVERIFY(leaves.rect().contains(leaves.visualItemRect(leaves.item(leaves.count() - 1))));
            press(Qt::Key_Down);
        }
        click("medal");
        clickItem("leaves", "The Cooper's Despair");
        QVERIFY(pageText().contains("41/80\nUnlocks: Monkey"));
        QCOMPARE(program.launcher.size(), QSize(1024, 640));
    }

    void theJournalIsReadByGamepad() {
        const Home home;
        must(file().change([](JournalRecord& record) { record.unlocksAll = true; }));
        Program program;
        VirtualPad pad(program.devices.gamepads());
        click("game.expedition");
        click("book");
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QVERIFY(pageText().startsWith("Goblin\n"));
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QVERIFY(pageText().startsWith("Brute\n"));
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QCOMPARE(QApplication::focusWidget(), &shown<QPushButton>("book"));
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(pageText().startsWith("The Bigger They Are\n"));
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(findShown<JournalPage>() == nullptr);
    }

    void oneSwitchUnlocksEverythingAndResettingAsksFirst() {
        const Home home;
        const Program program;
        setOut();
        defeatABoss();
        giveUp();
        click("home");
        click("trophy");
        QVERIFY2(pageText().contains("Floor 1") && pageText().contains("Knight") && pageText().contains("Seed: "),
                 qPrintable(pageText()));
        click("unlockAll");
        click("back");
        setOut();
        QVERIFY(feed().setup().locked.empty());
        giveUp();
        click("home");
        click("book");
        click("reset");
        press(Qt::Key_Return);
        QVERIFY(!stored().earned.empty() && scores().size() == 1);
        click("reset");
        answer("confirmReset");
        QVERIFY(stored() == JournalRecord() && scores().empty());
        QVERIFY(!shown<QCheckBox>("unlockAll").isChecked());
    }

    void aJournalThatCannotBeReadIsNamedAndARunStillStarts() {
        const Home home;
        must(makeFolder(file().path().section('/', 0, -2)));
        must(saveFile(file().path(), "{oops"));
        const Program program;
        setOut();
        defeatABoss();
        giveUp();
        QVERIFY(panelSays("not on the disk yet"));
        click("home");
        click("book");
        QVERIFY(shown<QLabel>("journalNote").text().contains("expedition.json"));
        QCOMPARE(contentOf(file().path()), "{oops");
    }

    void onlineTheHostsUnlocksHoldAndAGuestWritesItsOwnJournal() {
        Laptop ann;
        must(file().change([](JournalRecord& record) { record.earned["bigger-they-are"] = {}; }));
        const QString annsPath = file().path();
        click("game.expedition");
        click("host");
        openLobby();
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        bob.use();
        waitInMatch([] { return !feed().scene().seats.empty(); }, "the run");
        QVERIFY(feed().terms().dealsFromAllLevels && isLocked("salamander") && !isLocked("wave-blade"));
        QTRY_COMPARE(stored().bests["floor-reached"], 1);
        QVERIFY(file().path() != annsPath && stored().earned.empty());
    }

    void whatTheHostHasUnlockedComesInAfterTheLobby() {
        const Laptop ann;
        click("game.expedition");
        click("host");
        openLobby();
        click("start");
        waitInMatch([] { return !feed().scene().seats.empty(); }, "the run");
        QVERIFY(isLocked("wave-blade"));
        must(file().change([](JournalRecord& record) { record.earned["bigger-they-are"] = {}; }));
        press(Qt::Key_Escape);
        // The button for the heroes has the same name, and comes first.
        QTest::mouseClick(shown<Stage>().panel()->findChildren<QPushButton*>("team").back(), Qt::LeftButton);
        answer("leave");
        shown<LobbyPage>();
        click("start");
        waitInMatch([] { return !feed().scene().seats.empty(); }, "the next run");
        QVERIFY(!isLocked("wave-blade") && isLocked("salamander"));
    }

    void theEditorHasEverythingUnlockedAndPlaytestsWholeRuns() {
        Designer designer;
        designer.open(install(hoard()));
        press(Qt::Key_F5);
        shown<Stage>();
        QVERIFY(feed().setup().locked.empty());
        press(Qt::Key_F5);
        press(Qt::Key_F5, Qt::ShiftModifier);
        shown<QPushButton>("playtest");
        chooseIn("playtestMode", "Endless");
        shown<QSpinBox>("rounds").setValue(1);
        chooseIn("skills", "Easy");
        click("playtest");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QLabel>("verdict").text().contains("Lost at: Wave"), 60'000);
        QVERIFY(!QFile::exists(file().path()));
    }
};

const GuiTest<JournalTest> journalTest;

} // namespace gridfire::test

#include "JournalTest.moc"
