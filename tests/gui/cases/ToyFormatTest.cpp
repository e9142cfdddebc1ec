#include "tests/support/ToyFormat.h"

#include "app/desktop/network/lobby/LobbyPage.h"
#include "app/desktop/setup/SeatCard.h"
#include "gamecore/present/HudModel.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/play/Stage.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QLabel>

namespace gridfire::test {

class ToyFormatTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// The seat with this bomb key blows itself up. Returns the title of the result.
    static QString loseRound(Qt::Key bombKey) {
        passTicks(usualCountdownTicks);
        press(bombKey);
        return playToPanel();
    }

private Q_SLOTS:
    void itIsSetUpPlayedAndContinuedInTheWindow() {
        const Home home;
        install(arenaLevel({"1#2"}, "Duel"));
        {
            const Program program(1, catalogWithToyFormat());
            clickItem("levels", "Duel");
            click("play");
            QVERIFY(!shown<Stepper>("length").isEnabled());
            click(toyFormat);
            QVERIFY(!shown<Stepper>("wins").isEnabled());
            QTest::mouseClick(shown<Stepper>("length").findChild<QAbstractButton*>("minus"), Qt::LeftButton);
            while (shown<SeatCard>("seat2").occupant() != Occupant::Person) {
                click("seat2");
            }
            click("start");
            QCOMPARE(textOf(HudModel::of(feed()).progress), "Round 1 · 2 in a row");
            QCOMPARE(loseRound(Qt::Key_Return), "Player 1 wins the round!");
            click("next");
            QCOMPARE(loseRound(Qt::Key_Space), "Player 2 wins the round!");
            QCOMPARE(feed().status().wins[seat1], 0);
            click("next");
            QCOMPARE(loseRound(Qt::Key_Return), "Player 1 wins the round!");
            click("home");
        }
        const Program program(1, catalogWithToyFormat());
        click("continue");
        click("resume");
        playToPanel();
        click("next");
        QCOMPARE(loseRound(Qt::Key_Return), "Player 1 wins the match!");
    }

    void itIsOfferedToAHostAndNamedInTheLobby() {
        const Home home;
        const Program program(1, catalogWithToyFormat());
        clickItem("levels", "Pillar Garden");
        click("host");
        type("name", "Ann");
        click("accept");
        shown<LobbyPage>();
        click(toyFormat);
        QTest::mouseClick(shown<Stepper>("length").findChild<QPushButton*>("plus"), Qt::LeftButton);
        QTRY_COMPARE(shown<LobbyPage>().findChild<QLabel*>("facts")->text(), "Arena · 4 in a row");
    }
};

const GuiTest<ToyFormatTest> toyFormatTest;

} // namespace gridfire::test

#include "ToyFormatTest.moc"
