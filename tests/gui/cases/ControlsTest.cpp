#include "app/desktop/setup/SetupPage.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/gui/support/VirtualPad.h"

#include <QListView>
#include <QPushButton>

namespace gridfire::test {

class ControlsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static constexpr const char* seat1Up = "bind.1.0";
    static constexpr const char* seat1Bomb = "bind.1.4";
    static constexpr const char* seat2Up = "bind.2.0";

    static QString textOn(const QString& button) { return shown<QPushButton>(button).text(); }
    static bool hasBomb() { return std::ranges::count(feed().scene().entities, "bomb", &Entity::look) > 0; }

private Q_SLOTS:
    void aKeyIsReboundByPressingItAndSurvivesARestart() {
        const Home home;
        {
            const Program program;
            click("settings");
            click("gamepad");
            click(seat1Bomb);
            press(Qt::Key_Escape);
            QCOMPARE(textOn(seat1Bomb), "Space");
            click(seat1Bomb);
            press(Qt::Key_T);
            QCOMPARE(textOn(seat1Bomb), "T");
        }
        const Program program;
        startMatch("Pillar Garden", 4, 1);
        press(Qt::Key_Space);
        passTicks(1);
        QVERIFY(!hasBomb());
        press(Qt::Key_T);
        passTicks(1);
        QVERIFY(hasBomb());
    }

    void aClashIsShownAndResolvedAndAllCanBeReset() {
        const Home home;
        const Program program;
        click("settings");
        click("gamepad");
        for (const QString choice : {"cancel", "swap"}) {
            QCOMPARE(textOn(seat1Up) + textOn(seat2Up), "W↑");
            click(seat1Up);
            press(Qt::Key_Up);
            QVERIFY(message().startsWith("↑ is already \"Up\" of player 2"));
            answer(choice);
        }
        QTRY_COMPARE(textOn(seat1Up) + textOn(seat2Up), "↑W");
        click("undo");
        answer("reset");
        QTRY_COMPARE(textOn(seat1Up) + textOn(seat2Up), "W↑");
    }

    void aHeldKeyConfirmsOnlyOnceAcrossScreens() {
        const Home home;
        const Program program;
        levelsInGallery();
        hold(Qt::Key_Return);
        for (int repeat = 0; repeat < 3; ++repeat) {
            QTest::simulateEvent(QApplication::focusWidget(), true, Qt::Key_Return, {}, "\r", true);
        }
        QCOMPARE(shown<SeatCard>("seat2").occupant(), Occupant::EasyBot);
    }

    void aGamepadAloneGoesFromTheGalleryIntoAMatchAndPlays() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        const QStringList levels = levelsInGallery();
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(shown<QListView>("levels").currentIndex().data().toString(), levels[1]);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        shown<SetupPage>();
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        passTicks(usualCountdownTicks);

        pad.push(SDL_CONTROLLER_AXIS_LEFTX, 8000);
        passTicks(5);
        QCOMPARE(feed().scene().seats.front().position, centreOf({1, 1}));
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
        passTicks(16);
        QCOMPARE(feed().scene().seats.front().position, centreOf({2, 1}));

        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        QCOMPARE(program.preferences.values().view, ViewKind::View3D);

        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(playToPanel(), "Paused");
        for (int down = 0; down < 5; ++down) {
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(shown<QPushButton>("continue").isEnabled());
    }

    void anUnpluggedGamepadPausesAndComesBackToItsSeat() {
        const Home home;
        Program program;
        Gamepads& gamepads = program.devices.gamepads();
        clickItem("levels", "Pillar Garden");
        click("play");
        std::optional<VirtualPad> pad(gamepads);
        pad->tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        pad->tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(shown<SeatCard>("seat4").occupant(), Occupant::Person);
        pad->tap(SDL_CONTROLLER_BUTTON_START);
        passTicks(usualCountdownTicks);
        pad.reset();
        QCOMPARE(playToPanel(), "Paused");
        pad.emplace(gamepads);
        QCOMPARE(gamepads.seats(), SeatSet{seatNumbered(4)});
    }

    void aGamepadsControlIsRebound() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        click("settings");
        click("gamepad");
        click("gamepad");
        click(seat1Bomb);
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        QCOMPARE(textOn(seat1Bomb), "R stick");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        startMatch("Pillar Garden", 4, 1);
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        passTicks(1);
        QVERIFY(hasBomb());
    }
};

const GuiTest<ControlsTest> controlsTest;

} // namespace gridfire::test

#include "ControlsTest.moc"
