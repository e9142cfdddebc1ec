#include "app/desktop/campaign/MapPage.h"
#include "app/desktop/campaign/StoryCard.h"
#include "tests/gui/support/Board.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/People.h"
#include "tests/gui/support/VirtualPad.h"
#include "ui/turns/Clocks.h"
#include "ui/turns/MoveList.h"

#include <QLabel>

namespace gridfire::test {

class PuzzlesTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void showMap() {
        playPackFromShelf("The Mirror Keeper");
        shown<MapPage>();
        if (findShown<StoryCard>() != nullptr) {
            press(Qt::Key_Escape);
        }
    }

    static void startClassic(int people, int wins = 1) {
        click("game.lasers");
        startMatch("Classic", people, wins);
    }

    static void clickMove(int row, int column) {
        auto& list = shown<MoveList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row, column)).center());
    }

    /// The place is named as on a board that is not turned.
    static bool showsPieceOn(const QString& place) {
        return std::ranges::count(shown<PlayView>().shownScene().entities, centreOf(square(place)), &Entity::position) >
               0;
    }

    static void awaitAdvice(const QString& text) {
        waitUntil(
            [&] {
                passTicks(1);
                return shown<QLabel>("advice").text().startsWith(text);
            },
            qPrintable(text));
    }

private Q_SLOTS:
    void theCampaignIsPlayedWithAHintAndARetryAndItsStarsOutlastARestart() {
        const QTemporaryDir disk;
        runAs("Ann", disk, [](Program& /*program*/) {
            showMap();
            click("start");
            QVERIFY(shown<QLabel>("lesson").text().contains("sphinx"));
            click("hint");
            awaitAdvice("Hint: j1+");
            press(Qt::Key_Space);
            QCOMPARE(playToPanel(), "Cleared!");
            click("next");
            QCOMPARE(feed().level().name, "Into the Beam");
            dragPiece("i5", "j5");
            QCOMPARE(playToPanel(), "Not this time");
            press(Qt::Key_R);
            dragPiece("i5", "j6");
            QCOMPARE(playToPanel(), "Cleared!");
        });
        runAs("Ann", disk, [](Program& /*program*/) {
            showMap();
            QCOMPARE(shown<MapPage>().campaign().stop(0).standing.stars, (EarnedStars{true, false, true}));
            QCOMPARE(shown<MapPage>().campaign().stop(1).standing.stars, (EarnedStars{true, true, false}));
            QCOMPARE(shown<MapPage>().campaign().frontier(), 2);
        });
    }

    void aHintSaysWhenNoWinIsLeftAndTakingBackUndoesTheReplyToo() {
        const Home home;
        Level level = builtInLevel("Three Doors");
        level.name = "Mine";
        install(level);
        const Program program;
        click("game.lasers");
        clickItem("levels", "Mine");
        click("play");
        click("start");
        dragPiece("b2", "b3");
        click("hint");
        awaitAdvice("Hint: no win is left");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(movesMade(), QStringList());
    }

    void aClickOnAMoveShowsItsPositionInWhichNothingCanBeMoved() {
        const Home home;
        const Program program;
        startClassic(2);
        dragPiece("j4", "j3");
        dragPiece("a5", "a6");
        clickMove(0, 0);
        QCOMPARE(shown<QLabel>("lookingBack").text(), "Looking back at move 1, j4j3");
        QVERIFY(showsPieceOn("a5") && !showsPieceOn("a6"));
        dragPiece("j3", "j2");
        press(Qt::Key_BracketLeft);
        QVERIFY(showsPieceOn("j4"));
        press(Qt::Key_Escape);
        QCOMPARE(findShown<QLabel>("lookingBack"), nullptr);
        QCOMPARE(shown<Stage>().panel(), nullptr);
        QVERIFY(showsPieceOn("a6"));
        QCOMPARE(movesMade().size(), 2);
    }

    void theMovesCanBeLookedThroughAfterTheGameAndInItsReplay() {
        const Home home;
        const Program program;
        startClassic(2);
        dragPiece("j4", "j3");
        dragPiece("a5", "a6");
        click("resign");
        click("giveUp");
        playToPanel();
        click("spectate");
        click("earlier");
        press(Qt::Key_BracketLeft);
        QVERIFY(showsPieceOn("j4"));
        click("back");
        click("replay");
        while (movesMade().size() < 2) {
            passTicks(10);
        }
        clickMove(0, 0);
        passTicks(10 * ticksPerSecond);
        QVERIFY(showsPieceOn("a5"));
        press(Qt::Key_Space);
        QVERIFY(showsPieceOn("a6"));
    }

    void onATurnedBoardClicksKeysAndTheGamepadMoveWhatIsSeen() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        startClassic(2);
        click("turnBoard");
        dragPiece("a5", "a6");
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Space, Qt::Key_W, Qt::Key_Space}) {
            press(key);
        }
        passTicks(1);
        QCOMPARE(movesMade(), (QStringList{"j4j3", "f8f7"}));
        pad.tap(SDL_CONTROLLER_BUTTON_Y);
        QVERIFY(showsPieceOn("j3"));
        press(Qt::Key_F);
        QVERIFY(!showsPieceOn("j3"));
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        shown<QLabel>("lookingBack");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(findShown<QLabel>("lookingBack"), nullptr);
    }

    void theClockIsChosenInTheSetUpStandsInThePauseAndEndsTheGame() {
        const Home home;
        const Program program;
        click("game.lasers");
        clickItem("levels", "Classic");
        click("play");
        click("preset.blitz");
        click("start");
        passTicks(11 * ticksPerSecond);
        QCOMPARE(shown<Clocks>().accessibleDescription(), "Silver: 2:50 · Red: 3:00");
        press(Qt::Key_Escape);
        passTicks(5 * ticksPerSecond);
        click("resume");
        passTicks(1);
        QCOMPARE(shown<Clocks>().accessibleDescription(), "Silver: 2:50 · Red: 3:00");
        passTicks(170 * ticksPerSecond);
        QCOMPARE(playToPanel(), "Bot 2 wins the match!");
    }
};

const GuiTest<PuzzlesTest> puzzlesTest;

} // namespace gridfire::test

#include "PuzzlesTest.moc"
