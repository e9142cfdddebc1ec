#include "gamecore/store/io/Settings.h"
#include "tests/support/Support.h"
#include "ui/input/SeatInputs.h"
#include "ui/play/Metronome.h"

#include <QKeyEvent>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

int ticksIn(int frames, std::chrono::nanoseconds frame, int speedPercent = 100) {
    Metronome metronome(Metronome::Time::Manual, nullptr);
    int ticks = 0;
    QObject::connect(&metronome, &Metronome::ticked, [&](int count) { ticks += count; });
    metronome.setSpeedPercent(speedPercent);
    metronome.start();
    for (; frames > 0; --frames) {
        metronome.pass(frame);
    }
    return ticks;
}

TEST(Metronome, TenSecondsAre600TicksAtAnyFrameRate) {
    for (const int framesPerSecond : {1, 8, 25, 50, 125, 1000}) {
        EXPECT_EQ(ticksIn(10 * framesPerSecond, std::chrono::nanoseconds(1s) / framesPerSecond), 600)
            << framesPerSecond;
    }
    EXPECT_EQ(ticksIn(100, 10ms, 400), 240);
    EXPECT_EQ(ticksIn(1, 1h), 60) << "a computer that slept does not race through the match";
}

class Keys : public testing::Test {
protected:
    void send(QEvent::Type type, int symbol, int placeOf, quint64 time = 0) {
        QKeyEvent event(type, symbol, Qt::NoModifier, PhysicalKey::usual(placeOf).scanCode, 0, 0);
        event.setTimestamp(time);
        inputs.note(event);
    }

    Home home;
    Devices devices;
    SeatInputs inputs{devices};
};

TEST_F(Keys, AKeyIsItsPlaceWhateverTheLayoutOrNumLock) {
    send(QEvent::KeyPress, Qt::Key_Z, Qt::Key_W);
    send(QEvent::KeyPress, Qt::Key_Up, onKeypad(Qt::Key_8));
    const Inputs taken = inputs.take();
    EXPECT_EQ(taken[seat1].held, ActionSet{Action::Up});
    EXPECT_TRUE(taken[seat2].held.empty());
    EXPECT_EQ(taken[seatNumbered(4)].held, ActionSet{Action::Up});
}

TEST_F(Keys, Seat2sKeysAreFoundUnderTheCodesOfEvdevAndOfXFree86AndNoOthersAre) {
    const auto slotOf = [this](quint32 code, Qt::Key symbol, Qt::KeyboardModifiers modifiers = {}) {
        return devices.bindings().slotOf(PhysicalKey::of(QKeyEvent(QEvent::KeyPress, symbol, modifiers, code, 0, 0)));
    };
    for (const auto& [evdev, xfree86, symbol, action] :
         {std::tuple{111U, 98U, Qt::Key_Up, Action::Up}, std::tuple{116U, 104U, Qt::Key_Down, Action::Down},
          std::tuple{113U, 100U, Qt::Key_Left, Action::Left}, std::tuple{114U, 102U, Qt::Key_Right, Action::Right},
          std::tuple{105U, 109U, Qt::Key_Control, Action::Use}}) {
        EXPECT_EQ(slotOf(evdev, symbol), (Slot{seat2, action}));
        EXPECT_EQ(slotOf(xfree86, symbol), (Slot{seat2, action}));
    }
    EXPECT_EQ(slotOf(111, Qt::Key_Print), std::nullopt);
    EXPECT_EQ(slotOf(105, Qt::Key_PageDown), std::nullopt);
    EXPECT_EQ(slotOf(37, Qt::Key_Control), std::nullopt) << "the left Ctrl";
    EXPECT_EQ(slotOf(88, Qt::Key_Down, Qt::KeypadModifier), std::nullopt) << "the keypad's 2 without Num Lock";
}

TEST_F(Keys, NoDefaultKeyIsAShift) {
    for (const Seat seat : firstSeats(localSeats)) {
        for (const Action action : allActions) {
            EXPECT_NE(Bindings().key({seat, action}).symbol, Qt::Key_Shift);
        }
    }
}

TEST_F(Keys, StoredKeysStayWhereTheyMeetTheDefaultsAndUnderOtherKeyCodes) {
    // A Right Shift, a slash, and a Delete that was bound under xfree86.
    home.write("config/gridfire/gridfire.ini", "[keys]\nseat1.use=61:47\nseat2.secondary=62:16777248\n"
                                               "seat2.swap=107:16777223\n");
    const Bindings bindings = Bindings::load();
    EXPECT_EQ(bindings.slotOf({61, Qt::Key_Slash}), (Slot{seat1, Action::Use}));
    EXPECT_EQ(bindings.key({seat2, Action::Secondary}).label(), "Right Shift");
    EXPECT_EQ(bindings.slotOf({107, Qt::Key_Delete}), (Slot{seat2, Action::Swap}));
    EXPECT_EQ(bindings.slotOf({119, Qt::Key_Delete}), (Slot{seat2, Action::Swap}));
}

TEST_F(Keys, EveryActionOfTheFourKeyboardSeatsHasAKeyOfItsOwn) {
    const Bindings bindings = Bindings::load();
    for (const Seat seat : firstSeats(4)) {
        for (const Action action : allActions) {
            const Slot slot{seat, action};
            EXPECT_EQ(bindings.slotOf(bindings.key(slot)), slot);
            EXPECT_EQ(bindings.slotOf(seat, bindings.padControl(slot)), slot);
        }
    }
}

TEST_F(Keys, ALaterActionWhoseDefaultTheUserHasGivenAwayGetsAFreeOne) {
    // F moves the second player up, and the right shoulder fires for the first.
    home.write("config/gridfire/gridfire.ini", "[keys]\nseat2.up=41:70\n[pads]\nseat1.primary=10\n");
    const Bindings bindings = Bindings::load();
    EXPECT_EQ(bindings.key({seat2, Action::Up}).label(), "F");
    EXPECT_EQ(bindings.key({seat1, Action::Ability}).label(), "C");
    EXPECT_EQ(bindings.key({seat1, Action::Pocket}).label(), "X");
    EXPECT_EQ(bindings.padControl({seat1, Action::Primary}), PadControl::RightShoulder);
    EXPECT_EQ(bindings.padControl({seat1, Action::Ability}), PadControl::A);
    EXPECT_EQ(bindings.padControl({seat1, Action::Pocket}), PadControl::LeftShoulder);
}

TEST_F(Keys, ATapShorterThanATickIsPressedExactlyOnce) {
    send(QEvent::KeyPress, Qt::Key_Space, Qt::Key_Space, 10);
    send(QEvent::KeyRelease, Qt::Key_Space, Qt::Key_Space, 12);
    EXPECT_EQ(inputs.take()[seat1], (Input{{}, {Action::Primary}}));
    EXPECT_EQ(inputs.take()[seat1], Input{});
}

TEST_F(Keys, InAGameWithAStopTheLastDirectionToComeUpTapsItAndAnyOtherHandsOver) {
    const auto pressed = [this] { return inputs.take(Action::Secondary)[seat1].pressed; };
    send(QEvent::KeyPress, Qt::Key_D, Qt::Key_D, 10);
    EXPECT_EQ(pressed(), ActionSet{Action::Right});
    send(QEvent::KeyPress, Qt::Key_W, Qt::Key_W, 20);
    EXPECT_EQ(pressed(), ActionSet{Action::Up});
    send(QEvent::KeyRelease, Qt::Key_W, Qt::Key_W, 30);
    EXPECT_EQ(pressed(), ActionSet{Action::Right});
    EXPECT_EQ(pressed(), ActionSet{});
    inputs.clear();
    EXPECT_EQ(pressed(), ActionSet{Action::Secondary});
    EXPECT_EQ(pressed(), ActionSet{});
    send(QEvent::KeyPress, Qt::Key_S, Qt::Key_S, 40);
    send(QEvent::KeyRelease, Qt::Key_S, Qt::Key_S, 42);
    EXPECT_EQ(pressed(), (ActionSet{Action::Down, Action::Secondary}));
}

TEST_F(Keys, AReleaseAndPressWithOneTimestampAreARepeatEvenIfNotMarkedSo) {
    send(QEvent::KeyPress, Qt::Key_Space, Qt::Key_Space, 10);
    inputs.take();
    send(QEvent::KeyRelease, Qt::Key_Space, Qt::Key_Space, 500);
    send(QEvent::KeyPress, Qt::Key_Space, Qt::Key_Space, 500);
    EXPECT_EQ(inputs.take()[seat1], (Input{{Action::Primary}, {}}));
}

TEST_F(Keys, Format1SettingsAreReadAndNonsenseInThemGivesNoKeyTwoUses) {
    home.write("config/gridfire/gridfire.ini", contentOf(GRIDFIRE_SOURCE "/tests/fixtures/settings-1.ini"));
    const Bindings bindings = Bindings::load();
    EXPECT_EQ(bindings.key({seat1, Action::Primary}).label(), "X");
    EXPECT_EQ(bindings.padControl({seat2, Action::Primary}), PadControl::RightTrigger);
    EXPECT_EQ(bindings.key({seat2, Action::Up}).label(), "W");
    EXPECT_EQ(bindings.key({seat1, Action::Up}).label(), "↑");
    EXPECT_EQ(bindings.key({seat3, Action::Up}).label(), "I");
    EXPECT_EQ(bindings.padControl({seat3, Action::Up}), PadControl::Up);
}

} // namespace
} // namespace gridfire::test
