// Keys and gamepads at the moments when play and menus hand over to each other.
#include "app/desktop/setup/SetupPage.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/gui/support/VirtualPad.h"
#include "tests/support/SquadsLevels.h"
#include "ui/play/HelpPage.h"
#include "ui/play/ReplayScreen.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace gridfire::test {

class KeysTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static constexpr int resumeTicks = 90;

    static QString focusName() { return QApplication::focusWidget()->objectName(); }
    static Cell myCell() { return feed().scene().seats.front().cell(); }
    static Occupant occupantOf(const QString& card) { return shown<SeatCard>(card).occupant(); }

    static void repeat(Qt::Key key, const QString& text = {}) {
        QTest::simulateEvent(QApplication::focusWidget(), true, key, {}, text, true);
    }

    /// Up to the very tick on which it appears.
    static MenuPanel* playToResult() {
        for (int tick = 0; tick < 10'000 && shown<Stage>().panel() == nullptr; ++tick) {
            passTicks(1);
        }
        return shown<Stage>().panel();
    }

    /// Seat 2 blows itself up. The library must have the level.
    static QPointer<MenuPanel> winDuel(int winsNeeded) {
        startMatch("Duel", 2, winsNeeded);
        press(Qt::Key_Return);
        return playToResult();
    }

    static Level duel() { return arenaLevel({"1.....#2"}, "Duel"); }

    static void openSetUp() {
        clickItem("levels", "Pillar Garden");
        press(Qt::Key_Return);
        shown<SetupPage>();
    }

private Q_SLOTS:
    void aResultIgnoresKeysForItsFirstSecond_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Space") << Qt::Key_Space;
        QTest::newRow("Enter") << Qt::Key_Return;
        QTest::newRow("Esc") << Qt::Key_Escape;
    }

    void aResultIgnoresKeysForItsFirstSecond() {
        QFETCH(const Qt::Key, key);
        const Home home;
        install(duel());
        const Program program;
        const QPointer<MenuPanel> result = winDuel(1);
        passTicks(10);
        press(Qt::Key_Down);
        press(key);
        passTicks(ticksPerSecond - 10);
        QVERIFY(result && result->isVisible());
        QCOMPARE(focusName(), "again");
        press(key);
        QVERIFY(result.isNull());
    }

    void noTappingOfBombKeysAndButtonsEverAnswersAResult() {
        for (const int winsNeeded : {1, 2}) {
            const Home home;
            install(duel());
            Program program;
            VirtualPad pad(program.devices.gamepads());
            const QPointer<MenuPanel> result = winDuel(winsNeeded);
            Random random(winsNeeded);
            for (int tap = 0; tap < 60; ++tap) {
                passTicks(1 + random.below(40));
                if (random.chance(1, 2)) {
                    press(random.chance(1, 2) ? Qt::Key_Space : Qt::Key_Return);
                } else {
                    pad.tap(random.chance(1, 2) ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_B);
                }
                QVERIFY(result && result->isVisible());
            }
            passTicks(45);
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            QCOMPARE(feed().status().phase, MatchStatus::Phase::Countdown);
            QCOMPARE(feed().status().round, winsNeeded);
        }
    }

    void theMouseWorksAResultAtOnce() {
        const Home home;
        install(duel());
        const Program program;
        winDuel(2);
        click("next");
        QCOMPARE(feed().status().round, 2);
    }

    void theEndOfAReplayIgnoresThePauseKeyAtFirst() {
        const Home home;
        install(duel());
        const Program program;
        winDuel(1);
        click("replay");
        playToResult();
        press(Qt::Key_Space);
        QVERIFY(findShown<ReplayScreen>() != nullptr);
    }

    void anArrowHeldFromPlayMovesNoFocusButOnePressedInTheMenuRepeats() {
        const Home home;
        install(duel());
        const Program program;
        startMatch("Duel", 2, 1);
        press(Qt::Key_Return);
        hold(Qt::Key_Down);
        playToPanel();
        repeat(Qt::Key_Down);
        QCOMPARE(focusName(), "again");
        release(Qt::Key_Down);
        hold(Qt::Key_Down);
        repeat(Qt::Key_Down);
        QCOMPARE(focusName(), "home");
    }

    void theArrowsLeadBackToAMenusFirstButton() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 1, 1);
        press(Qt::Key_Escape);
        press(Qt::Key_Down);
        press(Qt::Key_Up);
        QCOMPARE(focusName(), "resume");
    }

    void playResumesAfterACountdownInWhichNoBombIsPut() {
        const Home home;
        install(duel());
        const Program program;
        startMatch("Duel", 2, 1);
        passTicks(5);
        press(Qt::Key_Escape);
        const QSignalSpy heard(&program.speaker, &Speaker::played);
        press(Qt::Key_Escape);
        passTicks(resumeTicks - 1);
        press(Qt::Key_Space);
        passTicks(1);
        QCOMPARE(feed().scene().tick, 5);
        QCOMPARE(heard.mid(0), (QList<QVariantList>{{"countdown"}, {"countdown"}, {"countdown"}, {"go"}}));
        passTicks(1);
        QCOMPARE(feed().scene().tick, 6);
        QCOMPARE(std::ranges::count(feed().scene().entities, "bomb", &Entity::look), 0);
    }

    void aPauseDuringThatCountdownStartsItOver() {
        const Home home;
        install(duel());
        const Program program;
        startMatch("Duel", 2, 1);
        for (int pause = 0; pause < 2; ++pause) {
            press(Qt::Key_Escape);
            click("resume");
            passTicks(resumeTicks - 10);
        }
        passTicks(11);
        QCOMPARE(feed().scene().tick, 1);
    }

    void aDirectionCountsAfterAPauseOnlyIfItIsHeldThen_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("isPressedBefore");
        QTest::addColumn<bool>("isReleased");
        for (const char* game : {"arena", "squads"}) {
            QTest::addRow("%s, held throughout", game) << game << true << false;
            QTest::addRow("%s, pressed in the help", game) << game << false << false;
            QTest::addRow("%s, released in the help", game) << game << true << true;
        }
    }

    void aDirectionCountsAfterAPauseOnlyIfItIsHeldThen() {
        QFETCH(const QString, game);
        QFETCH(const bool, isPressedBefore);
        QFETCH(const bool, isReleased);
        const Home home;
        install(game == "arena" ? duel() : squadsLevel({"1.....#2"}, "Duel"));
        const Program program;
        click("game." + game);
        startMatch("Duel", 2, 1);
        passTicks(5);
        if (isPressedBefore) {
            hold(Qt::Key_D);
        }
        press(Qt::Key_Escape);
        click("help");
        shown<HelpPage>();
        if (isReleased) {
            release(Qt::Key_D);
        } else if (!isPressedBefore) {
            hold(Qt::Key_D);
        }
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        passTicks(resumeTicks + 120);
        QCOMPARE(myCell(), (Cell{isReleased ? 0 : 5, 0}));
    }

    void aStickThatIsHeldAsAPauseEndsCounts() {
        const Home home;
        install(duel());
        Program program;
        VirtualPad pad(program.devices.gamepads());
        startMatch("Duel", 2, 1);
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        passTicks(resumeTicks + 32);
        QCOMPARE(myCell(), (Cell{2, 0}));
    }

    void aDirectionThatIsHeldThroughAResultCountsInTheNextRound() {
        const Home home;
        install(duel());
        const Program program;
        winDuel(2);
        hold(Qt::Key_D);
        passTicks(ticksPerSecond);
        press(Qt::Key_Space);
        passTicks(usualCountdownTicks + 32);
        QCOMPARE(myCell(), (Cell{2, 0}));
    }

    void aDirectionThatIsStillHeldWhenTheFocusReturnsCounts() {
        const Home home;
        install(duel());
        Program program;
        startMatch("Duel", 2, 1);
        hold(Qt::Key_D);
        QWidget other;
        other.show();
        activate(other);
        activate(program.launcher);
        repeat(Qt::Key_D);
        press(Qt::Key_Escape);
        passTicks(resumeTicks + 32);
        QCOMPARE(myCell(), (Cell{2, 0}));
    }

    void enterAndSpaceOnStartBeginTheMatchAndSeatNobody() {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            const Home home;
            const Program program;
            openSetUp();
            press(Qt::Key_Q);
            press(Qt::Key_O);
            QCOMPARE(focusName(), "start");
            press(key);
            QCOMPARE(feed().setup().people(), SeatSet{seat3});
        }
    }

    void enterAndSpaceWorkTheSeatThatHasTheFocusAndNoOther() {
        const Home home;
        const Program program;
        openSetUp();
        shown<SeatCard>("seat3").setFocus();
        press(Qt::Key_Return);
        QCOMPARE(occupantOf("seat3"), Occupant::NormalBot);
        press(Qt::Key_Space);
        QCOMPARE(occupantOf("seat3"), Occupant::HardBot);
        QCOMPARE(occupantOf("seat2"), Occupant::EasyBot);
    }

    void eachSeatIsJoinedByTheKeyOnItsCard() {
        const Home home;
        const Program program;
        openSetUp();
        press(Qt::Key_Q);
        for (const auto& [card, key] :
             {std::pair{"seat1", Qt::Key_Q}, std::pair{"seat2", Qt::Key_Slash}, std::pair{"seat3", Qt::Key_O}}) {
            QVERIFY(occupantOf(card) != Occupant::Person);
            QCOMPARE(shown<SeatCard>(card).joinLabel(), QKeySequence(key).toString());
            press(key);
            QCOMPARE(occupantOf(card), Occupant::Person);
        }
    }

    void aKeyOfASeatThatNobodyPlaysWorksTheView() {
        const Home home;
        Program program;
        Bindings bindings;
        bindings.bind({seat2, Action::Use}, PhysicalKey::usual(Qt::Key_V));
        must(program.devices.setBindings(bindings));
        startMatch("Pillar Garden", 1, 1);
        press(Qt::Key_V);
        QCOMPARE(program.preferences.values().view, ViewKind::View3D);
    }
};

const GuiTest<KeysTest> keysTest;

} // namespace gridfire::test

#include "KeysTest.moc"
