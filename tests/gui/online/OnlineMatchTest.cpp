#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Board.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/SquadsLevels.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridfire::test {

class OnlineMatchTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void hostRun() {
        click("game.expedition");
        levelsInGallery();
        click("host");
        openLobby();
    }

    static void waitForMoves(int count) {
        waitInMatch([count] { return movesMade().size() == count; }, "the move");
    }

private Q_SLOTS:
    void twoPeopleAtOneComputerEachGetAPaneAndAGuestAloneGetsNone() {
        Level level = blankLevel(arenaGame(), "Far apart", {90, 60});
        level.objects = {
            {"start", {3, 3}, {{"seat", 1}}}, {"start", {86, 3}, {{"seat", 2}}}, {"start", {45, 56}, {{"seat", 3}}}};
        Laptop ann(level);
        hostLevel("arena", "Far apart");
        click("person");
        type("name", "Cy");
        answer("accept");
        waitForText("seat2", "Cy");
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat3", "Bob");
        click("start");
        shown<Stage>();
        QCOMPARE(shown<PlayView>().panes().all().size(), 2);
        bob.use();
        QVERIFY(shown<PlayView>().panes().empty());
    }

    void aGuestWhoLeavesARunIsToldThatTheSeatWaitsAndJoinsItAgain() {
        Laptop ann;
        hostRun();
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        bob.use();
        shown<Stage>();
        press(Qt::Key_Escape);
        click("home");
        QVERIFY(message().contains("get your seat back"));
        answer("leave");
        ann.use();
        waitForText("connection", "A bot stands in for Bob");
        bob.use();
        findHost("Bob");
        click("enter");
        shown<Stage>();
        QCOMPARE(feed().ownSeats(), SeatSet{seat2});
        QVERIFY(feed().scene().seats.at(1).alive);
    }

    void aHostedRunIsDealtFromTheRoomsAndAGuestsKeysMoveItsHero() {
        Laptop ann;
        hostRun();
        Laptop bob;
        joinBySearch("Bob");
        click("ready");
        ann.use();
        waitForText("status", "Everybody is ready.");
        click("start");
        bob.use();
        shown<Stage>();
        QCOMPARE(feed().setup().rules.format, "roguelike");
        QCOMPARE(feed().terms().winsNeeded, 1);
        waitInMatch([] { return feed().scene().tick > 0; }, "the start");
        QVERIFY(feed().scene().parts.get<part::Chart>().rooms.size() > 1);
        const Point before = feed().scene().seats.at(1).position;
        hold(Qt::Key_S);
        waitInMatch([&] { return feed().scene().seats.at(1).position.y > before.y; }, "the step");
    }

    void aGuestFindsTheHostKeepsItsLevelChatsAndPlaysToAResult() {
        Level own = builtInLevel("Classic");
        own.name = "<b>Ours</b>";
        // A level that differs from a built-in one only in its name is one that the guest has.
        own.description = "Our own";
        Laptop ann(own);
        hostLevel("lasers", "<b>Ours", "sesame");
        waitForText("status", "Waiting for more players.");
        QCOMPARE(findShown<QAbstractButton>("import"), nullptr);

        Laptop bob;
        findHost("Bob");
        QCOMPARE(cardNamed("servers", "Ann's game").subtitle, "Lasers · <b>Ours</b>");
        QCOMPARE(cardNamed("servers", "Ann's game").count, "1 of 2 seats");
        click("more");
        type("password", "barley");
        click("enter");
        waitForText("trouble", "The password is wrong");
        type("password", "sesame");
        click("enter");
        click("import");
        waitForText("packNews", "Imported 1 level");
        type("chat", "<i>hello</i>");
        press(Qt::Key_Return);
        click("ready");

        ann.use();
        waitForText("status", "Everybody is ready.");
        QVERIFY(shown<QPlainTextEdit>("chatLog").toPlainText().endsWith("Bob: <i>hello</i>"));
        click("start");
        dragPiece("j4", "j3");
        waitForMoves(1);
        dragPiece("a5", "a6");
        QCOMPARE(findShown<QAbstractButton>("hint"), nullptr);

        bob.use();
        waitForMoves(1);
        // The board faces Red here, so a4 is where Silver sees j5.
        dragPiece("j5", "j6");
        waitForMoves(2);
        QCOMPARE(movesMade(), (QStringList{"j4j3", "a4a3"}));
        click("resign");
        click("giveUp");
        QCOMPARE(waitForPanel(), "Ann wins the match!");
        QCOMPARE(findShown<QAbstractButton>("again"), nullptr);

        ann.use();
        QCOMPARE(waitForPanel(), "Ann wins the match!");
        click("again");
        waitForMoves(0);
        bob.use();
        waitForMoves(0);
        press(Qt::Key_Escape);
        click("home");
        answer("leave");
        click("game.lasers");
        QVERIFY(levelsInGallery().contains("<b>Ours</b>"));
    }

    void whenTheHostGoesGuestsAreToldAndItsSaveBringsThemBackToTheirSeats() {
        Laptop ann;
        hostLevel("lasers", "Classic");
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        dragPiece("j4", "j3");
        waitForMoves(1);
        press(Qt::Key_Escape);
        click("home");
        click("leave");
        QTRY_VERIFY(bob.program.launcher.findChild<QDialog*>() != nullptr);
        QCOMPARE(message(), "The host has gone");
        answer("ok");
        bob.use();
        QVERIFY(levelsInGallery().contains("Pillar Garden"));

        ann.use();
        click("continue");
        openLobby();
        waitForText("seat2", "Not here yet");
        bob.use();
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Not ready");
        click("start");
        bob.use();
        waitForMoves(1);
        // The board faces Red here, so this is a5a6.
        dragPiece("j4", "j3");
        waitForMoves(2);
    }

    void twoPeopleShareAJoinedComputerAndOnlyTheHostPauses() {
        Laptop ann(arenaLevel({"#########", "#1......#", "#2......#", "#3......#", "#########"}, "Lanes"));
        hostLevel("arena", "Lanes");
        Laptop bob;
        joinBySearch("Bob");
        click("person");
        type("name", "Cy");
        answer("accept");
        waitForText("seat3", "↑ ← ↓ →");
        ann.use();
        waitForText("seat3", "Cy");
        click("start");
        shown<Stage>();

        bob.use();
        waitUntil([] { return feed().status().phase == MatchStatus::Phase::Playing; }, "the start");
        hold(Qt::Key_Right);
        waitUntil([] { return feed().scene().seats[2].cell().x > 1; }, "Cy to walk");
        release(Qt::Key_Right);
        QCOMPARE(feed().scene().seats[1].cell().x, 1);
        press(Qt::Key_Escape);
        QCOMPARE(shown<Stage>().panel()->title(), "Menu");
        const int tick = feed().scene().tick;
        waitUntil([tick] { return feed().scene().tick > tick + 5; }, "the match to go on");

        ann.use();
        QCOMPARE(shown<Stage>().panel(), nullptr);
        press(Qt::Key_Escape);
        QCOMPARE(shown<Stage>().panel()->title(), "Paused");
        bob.use();
        waitForText("connection", "The host has paused the match.");
        ann.use();
        click("resume");
        passTicks(90);
        bob.use();
        waitUntil([] { return findShown<QLabel>("connection") == nullptr; }, "the pause to end");
    }

    void aDirectionThatIsHeldAsTheChatOrTheHostsPauseEndsCounts() {
        Laptop ann(squadsLevel({"1..#", "####", "2..#"}, "Lanes"));
        hostLevel("squads", "Lanes");
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        waitUntil([] { return feed().scene().tick > 1; }, "the start");
        press(Qt::Key_T);
        hold(Qt::Key_D);
        press(Qt::Key_Return);
        waitUntil([] { return feed().scene().seats[0].cell().x == 2; }, "Ann to walk");
        press(Qt::Key_Escape);
        click("resume");

        bob.use();
        waitForText("connection", "The host has paused the match.");
        hold(Qt::Key_D);
        ann.program.launcher.findChild<Metronome*>()->pass(oneTick * 45);
        ann.program.launcher.findChild<Metronome*>()->pass(oneTick * 45);
        waitUntil([] { return feed().scene().seats[1].cell().x == 2; }, "Bob to walk");
    }

    void aPlayerWhoLetGoDuringThePauseStandsStillAfterIt() {
        const Laptop ann(
            squadsLevel({"1" + std::string(60, '.'), std::string(61, '#'), "2" + std::string(60, '.')}, "Lanes"));
        hostLevel("squads", "Lanes");
        click("bot");
        waitForText("seat2", "Bot");
        click("start");
        waitUntil([] { return feed().scene().tick > 1; }, "the start");
        hold(Qt::Key_D);
        waitUntil([] { return feed().scene().seats[0].cell().x > 0; }, "Ann to walk");
        press(Qt::Key_Escape);
        waitForText("connection", "The host has paused the match.");
        release(Qt::Key_D);
        const int pausedAt = feed().scene().tick;
        const int column = feed().scene().seats[0].cell().x;
        click("resume");
        passTicks(90);
        waitUntil([&] { return feed().scene().tick > pausedAt + ticksPerSecond; }, "play to go on");
        QVERIFY(feed().scene().seats[0].cell().x <= column + 1);
    }

    void aHostedMatchIsKeptWhenTheProgramIsToldToEnd() {
        const Laptop ann;
        hostLevel("arena", "Pillar Garden");
        click("bot");
        waitForText("seat2", "Bot");
        click("start");
        waitUntil([] { return feed().scene().tick > 1; }, "the start");
        QVERIFY(shown<NetworkPage>().keepWork());
        const QString save = MatchShelf(MatchFileKind::Save).automaticPaths().at(0);
        QCOMPARE(must(loadMatch(save, catalog())).setup().names[seat1], "Ann");
        QCOMPARE(MatchShelf(MatchFileKind::Replay).automaticPaths().size(), 1);
    }

    void aHostUnderAnotherNameTakesNobodysSavedSeat() {
        Laptop ann;
        MatchSetup setup{.levels = {builtInLevel("Pillar Garden")}, .seats = firstSeats(2)};
        setup.venue = MatchSetup::Venue::Network;
        setup.names[seat1] = "Bob";
        setup.names[seat2] = "Cy";
        Match match = must(Match::create(arenaGame(), setup));
        must(saveMatch(ann.home.path("theirs.gfsave"), match, summaryOf(match, "Theirs", {}), catalog()));
        ann.program.launcher.openFile(ann.home.path("theirs.gfsave"));
        openLobby();
        waitForText("seat1", "Bob");
        waitForText("seat2", "Cy");
        QCOMPARE(shown<QAbstractButton>("person").text(), "Take a seat");
    }

    void keysPressedOnAResultReachNoChatUntilItIsAskedFor() {
        Laptop ann;
        hostLevel("lasers", "Classic");
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        bob.use();
        click("resign");
        click("giveUp");
        waitForPanel();
        for (const int ticks : {0, 2 * ticksPerSecond}) {
            passTicks(ticks);
            for (const Qt::Key key : {Qt::Key_W, Qt::Key_Space, Qt::Key_D}) {
                press(key);
            }
            QCOMPARE(shown<QLineEdit>("chat").text(), "");
        }
        press(Qt::Key_T);
        press(Qt::Key_G);
        QCOMPARE(shown<QLineEdit>("chat").text(), "g");

        ann.use();
        waitForPanel();
        click("team");
        bob.use();
        shown<LobbyPage>();
        press(Qt::Key_W);
        QCOMPARE(shown<QLineEdit>("chat").text(), "g");
    }
};

const GuiTest<OnlineMatchTest> onlineMatchTest;

} // namespace gridfire::test

#include "OnlineMatchTest.moc"
