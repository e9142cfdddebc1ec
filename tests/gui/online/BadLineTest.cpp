#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/Look.h"
#include "tests/net/support/ManualClock.h"
#include "tests/net/support/Proxy.h"
#include "tests/support/PackFolders.h"
#include "ui/board/PlayView.h"
#include "ui/hud/Hud.h"
#include "ui/style/Style.h"

#include <QPlainTextEdit>

namespace gridfire::test {

class BadLineTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// Ann hosts, and Bob has joined through a line that the test can spoil.
    struct Pair {
        explicit Pair(const QString& level = "Pillar Garden") {
            hostLevel("arena", level);
            const net::Invitation invitation = must(net::Invitation::parse(copyInvitation()));
            line.emplace(invitation.ways.direct.front().port, net::realClock());
            line->setConditions({.delay = std::chrono::milliseconds(100)});
            bob.emplace();
            bob->program.launcher.join(
                Destination{toQString(invitation.text()), "127.0.0.1:" + QString::number(line->port()), "Bob"});
            waitForText("seat2", "Bob");
        }

        Laptop ann{[] { return putPackFolder({.name = "Cells"}, {cellBlock(2, "First")}); }};
        std::optional<Proxy> line;
        std::optional<Laptop> bob;
    };

    static int delayShownOn(const QString& seat) {
        return shown<QWidget>(seat).accessibleDescription().section('\n', -1).section(' ', 0, 0).toInt();
    }

private Q_SLOTS:
    void aLongerDelayHasNoMoreBarsAndOnlyASilentLineHasNone() {
        for (int milliseconds = 1; milliseconds < 2000; ++milliseconds) {
            QVERIFY(Delay{milliseconds}.bars() <= Delay{milliseconds - 1}.bars());
            QVERIFY(Delay{milliseconds}.bars() > 0);
        }
        QCOMPARE(Delay{10}.bars(), Delay::maxBars);
        QCOMPARE((Delay{10, true}.bars()), 0);
    }

    void theLobbyShowsEachDelayAndSilenceOnTheSameCard() {
        Pair pair;
        pair.ann.use();
        waitForText("seat2", "Bob");
        const QPointer<QWidget> card = &shown<QWidget>("seat2");
        waitUntil([] { return delayShownOn("seat2") >= 150; }, "the delay");
        pair.line->setFrozen(true);
        waitForText("seat2", "No signal");
        pair.bob->use();
        waitForText("status", "Nothing is coming from the host.");
        waitForText("seat1", "No signal");
        QVERIFY(!shown<QWidget>("seat2").accessibleDescription().contains("No signal"));
        pair.line->setFrozen(false);
        waitForText("status", "when you are ready");
        QVERIFY(card);
    }

    void aStallInAMatchIsShownAtBothEndsUntilItIsOver() {
        Pair pair;
        pair.ann.use();
        waitForText("seat2", "Bob");
        click("start");
        pair.bob->use();
        shown<Stage>();
        pair.line->setFrozen(true);
        waitForText("connection", "Nothing is coming from the host.");
        pair.ann.use();
        waitForText("connection", "Nothing is coming from Bob.");
        passTicks(1);
        QVERIFY(countPixels(shown<Hud>().grab().toImage(), colour::danger) > 0);
        pair.line->setFrozen(false);
        waitUntil([] { return findShown<QLabel>("connection") == nullptr; }, "the line to mend");
        pair.bob->use();
        waitUntil([] { return findShown<QLabel>("connection") == nullptr; }, "the stall to end");
    }

    void aHostWhoPausesForASilentGuestSeesWhenTheGuestIsBack() {
        Pair pair;
        pair.ann.use();
        waitForText("seat2", "Bob");
        click("start");
        shown<Stage>();
        press(Qt::Key_Escape);
        waitForText("connection", "The host has paused the match.");
        pair.line->setFrozen(true);
        waitForText("connection", "Nothing is coming from Bob.");
        pair.line->setFrozen(false);
        waitForText("connection", "The host has paused the match.");
    }

    void aGuestWhoseLineIsLostForGoodIsOfferedToJoinAgain() {
        ManualClock clock;
        ManualClock lineClock;
        const auto server = must(net::Server::open(catalog(), {.setup = {.levels = {builtInLevel("Pillar Garden")}},
                                                               .address = QHostAddress::LocalHost,
                                                               .port = 0,
                                                               .clock = &clock,
                                                               .lineClock = &lineClock}));
        Proxy line(server->port(), net::realClock());
        Laptop bob;
        bob.program.launcher.join(
            Destination{toQString(server->invitation().text()), "127.0.0.1:" + QString::number(line.port()), "Bob"});
        waitForText("seat1", "Bob");
        line.cut();
        lineClock.run(2 * net::lostTime, std::chrono::milliseconds(200));
        clock.advance(2 * net::returnTime);
        line.mend();
        answer("rejoin");
        waitForText("seat1", "Bob");
    }

    void aPackOnItsWayIsShownInTheLobbyAndInAMatchAndCanBeCancelled() {
        Pair pair("First");
        waitForText("import", "Get the pack");
        pair.line->setFrozen(true);
        click("import");
        waitForText("import", "Cancel");
        click("import");
        waitForText("import", "Get the pack");
        pair.line->setFrozen(false);
        pair.ann.use();
        waitForText("seat2", "Bob");
        click("start");

        pair.bob->use();
        shown<Stage>();
        press(Qt::Key_Escape);
        pair.line->setFrozen(true);
        click("import");
        waitForText("packChip", "0%");
        click("import");
        answer("stop");
        QCOMPARE(findShown<QLabel>("packChip"), nullptr);
        click("import");
        pair.line->setFrozen(false);
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(pair.bob->program.library.packsFolder()).isEmpty(), 20'000);
        waitUntil([] { return findShown<QLabel>("packChip") == nullptr; }, "the chip to go");
    }

    void thePauseMenuFitsAndItsChatLeavesTheBoardInView() {
        const Laptop ann;
        hostLevel("arena", "Pillar Garden");
        click("bot");
        click("start");
        const auto& board = shown<PlayView>();
        const QRect inPlay = board.geometry();
        press(Qt::Key_Escape);
        const QWidget& chat = *shown<QPlainTextEdit>("chatLog").parentWidget();
        QCoreApplication::processEvents();
        QVERIFY(!chat.geometry().intersects(board.geometry()));
        QVERIFY(shown<Stage>().panel()->minimumSizeHint().height() <= shown<Stage>().height());
        click("resume");
        QCOMPARE(board.geometry(), inPlay);
    }
};

const GuiTest<BadLineTest> badLineTest;

} // namespace gridfire::test

#include "BadLineTest.moc"
