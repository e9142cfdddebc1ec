#include "gamecore/net/reach/relay/Relay.h"
#include "gamecore/store/io/Settings.h"
#include "tests/gui/launcher/Shelved.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/VirtualPad.h"

#include <QClipboard>
#include <QLineEdit>
#include <QUdpSocket>

namespace gridfire::test {

class HostingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void waitToAnswer(const QString& question) {
        waitForText("applicant", question);
        waitUntil([] { return shown<QAbstractButton>("letIn").isEnabled(); }, "the answers");
    }

    static net::Ways waysOf(const QString& invitation) { return must(net::Invitation::parse(invitation)).ways; }

    static void chooseRelay(const QString& address) {
        click("relay");
        type("relayAddress", address);
        answer("accept");
    }

private Q_SLOTS:
    void theNameIsAskedForAndThenRemembered() {
        const Laptop ann;
        levelsInGallery();
        click("host");
        QCOMPARE(shown<QLineEdit>("name").text(), "");
        click("accept");
        waitForText("complaint", "Type your name first.");
        click("back");
        click("join");
        type("address", "127.0.0.1:1");
        click("enter");
        waitForText("trouble", "Type your name first.");
        QVERIFY(shown<QLineEdit>("name").hasFocus());
        type("name", "Ann");
        press(Qt::Key_Escape);
        levelsInGallery();
        click("host");
        QCOMPARE(shown<QLineEdit>("name").text(), "Ann");
    }

    void theHostIsAskedInTheLobbyAndInAMatchWhereNoKeyOfPlayAnswers() {
        Laptop ann;
        const auto page = hostStrangers(ann.program, arenaLevel({"1........", "#########", "2........"}));
        const QString address = shown<QLabel>("addresses").text();
        const auto knock = [&](const QString& name, const QString& button) {
            click("join");
            type("name", name);
            type("address", address);
            click(button);
            waitForText("news", "Waiting for the host to let you in");
        };
        Laptop bob;
        knock("<b>Bob", "enter");
        click("stopWaiting");
        activate(*page);
        waitUntil([] { return findShown<QLabel>("applicant") == nullptr; }, "the question to go");
        bob.use();
        click("enter");
        activate(*page);
        waitToAnswer("Let <b>Bob in?");
        for (int step = 0; step < 40 && !shown<QAbstractButton>("letIn").hasFocus(); ++step) {
            press(Qt::Key_Tab);
        }
        press(Qt::Key_Space);
        waitForText("seat2", "<b>Bob");
        click("start");
        shown<Stage>();

        Laptop eve;
        knock("Eve", "spectate");
        activate(*page);
        waitToAnswer("Let Eve in?");
        hold(Qt::Key_D);
        waitUntil([] { return feed().scene().seats[0].cell().x > 0; }, "Ann to walk");
        release(Qt::Key_D);
        press(Qt::Key_Return);
        press(Qt::Key_Space);
        press(Qt::Key_F3);
        eve.use();
        waitForText("trouble", "The host has said no");
    }

    void aLobbyOfTeamsHasBotsAndSpectatorsAndTheHostCanKick() {
        Laptop ann;
        hostLevel("squads", "Lighthouse");
        pickFromMenu("seat3", "bot2");
        waitForText("seat3", "Bot 3");
        waitForText("seat3", "Hard");
        pickFromMenu("seat4", "move");
        waitForText("seat4", "Ann");

        const Laptop bob;
        findHost("Bob");
        click("more");
        type("team", "Sharks");
        click("enter");
        waitForText("seat1", "Bob");
        pickFromMenu("seat1", "spectate");
        waitForText("seat1", "Free");

        ann.use();
        waitForText("onlooker1", "Bob watches");
        pickFromMenu("onlooker1", "kick");
        answer("kick");
        QTRY_VERIFY(bob.program.launcher.findChild<QDialog*>() != nullptr);
        QCOMPARE(message(), "Removed by the host");
    }

    void aKickIsAskedAboutFirstAndWorksInAMatchToo() {
        Laptop ann;
        hostLevel("arena", "Pillar Garden");
        const Laptop bob;
        joinBySearch("B&b");
        ann.use();
        waitForText("seat2", "B&&b");
        pickFromMenu("seat2", "kick");
        QVERIFY(message().contains("B&b's computer"));
        answer("cancel");
        ann.use();
        click("bot");
        click("start");
        shown<Stage>();
        press(Qt::Key_Escape);
        QVERIFY(bob.program.launcher.findChild<QDialog*>() == nullptr);
        pickFromMenu("person", "kick");
        answer("kick");
        QTRY_VERIFY(bob.program.launcher.findChild<QDialog*>() != nullptr);
        QCOMPARE(message(), "Removed by the host");
    }

    void aPortThatIsTakenAndAnAddressWithNobodyThereAreExplained() {
        const Laptop ann;
        QUdpSocket squatter;
        QVERIFY(squatter.bind(QHostAddress::LocalHost, 0, QAbstractSocket::DontShareAddress));
        const QString port = QString::number(squatter.localPort());
        levelsInGallery();
        click("host");
        type("name", "Ann");
        click("more");
        type("port", port);
        click("accept");
        waitForText("complaint", port);
        click("back");

        squatter.close();
        click("join");
        click("enter");
        waitForText("trouble", "Paste an invitation, or search for a game.");
        type("address", "127.0.0.1:" + port);
        click("enter");
        waitForText("trouble", "No server answers");
    }

    void aLobbyIsTwoClicksFromTheHomePageAndInvitesOnlyThisNetwork() {
        const Laptop ann;
        UserSettings().setValue("network/name", "Ann");
        UserSettings().setValue("network/relay", "127.0.0.1:1");
        click("host");
        click("accept");
        waitForText("seat1", "Ann");
        QVERIFY(shown<QAbstractButton>("nearby").isChecked());
        const QString invitation = copyInvitation();
        QCOMPARE(invitation, shown<QLineEdit>("invitation").text());
        QCOMPARE(waysOf(invitation).relay, std::nullopt);
    }

    void aHostWhoChoseNoPortTakesAnotherIfTheUsualOneIsBusy() {
        const Laptop ann;
        // If this fails, something else has the port, which serves as well.
        QUdpSocket squatter;
        squatter.bind(QHostAddress::LocalHost, net::usualPort, QAbstractSocket::DontShareAddress);
        click("host");
        openLobby();
        QVERIFY(waysOf(copyInvitation()).direct.front().port != net::usualPort);
    }

    void aRelayIsCheckedAndRememberedAndOutdatesACopiedInvitation() {
        net::relay::Relay relay({}, net::realClock(), [](const Phrase& /*line*/) {});
        must(relay.listen(QHostAddress::LocalHost, 0));
        const Laptop ann;
        click("host");
        openLobby();
        copyInvitation();
        click("anywhere");
        click("relay");
        type("relayAddress", "127.0.0.1:99999");
        click("accept");
        QVERIFY(!shown<QLabel>("complaint").text().isEmpty());
        answer("cancel");
        chooseRelay("127.0.0.1:" + QString::number(relay.port()));
        shown<QLabel>("outdated");
        QCOMPARE(waysOf(copyInvitation()).relay, (net::HostAndPort{"127.0.0.1", relay.port()}));
        QCOMPARE(findShown<QLabel>("outdated"), nullptr);
        press(Qt::Key_Escape);
        QVERIFY(message().contains("will no longer work"));
        answer("leave");

        click("host");
        click("anywhere");
        openLobby();
        QVERIFY(waysOf(copyInvitation()).relay.has_value());
        click("nearby");
        QTRY_COMPARE(waysOf(copyInvitation()).relay, std::nullopt);
    }

    void noInvitationIsOfferedWhileTheRelayHasNotAnswered() {
        QUdpSocket mute;
        QVERIFY(mute.bind(QHostAddress::LocalHost, 0));
        const Laptop ann;
        click("host");
        openLobby();
        click("anywhere");
        chooseRelay("127.0.0.1:" + QString::number(mute.localPort()));
        QTRY_VERIFY(!shown<QAbstractButton>("copy").isEnabled());
        QCOMPARE(shown<QLineEdit>("invitation").text(), "");
        QVERIFY(!shown<QLabel>("reach").text().isEmpty());
    }

    void theInvitationIsCopiedFromThePauseMenuToo() {
        const Laptop ann;
        hostLevel("arena", "Pillar Garden");
        const QString invitation = copyInvitation();
        QGuiApplication::clipboard()->clear();
        click("bot");
        click("start");
        shown<Stage>();
        press(Qt::Key_Escape);
        pickFromMenu("person", "copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), invitation);
    }

    void copyingSaysSoIfTheInvitationWorksOnlyAtHome() {
        const Laptop ann;
        hostLevel("arena", "Pillar Garden");
        copyInvitation();
        waitForText("news", "only on your own network");
    }

    void theHostsOwnPacksComeFirst() {
        const Laptop ann([] { return shelve({.name = "Yards"}, {"A"}); });
        click("host");
        openLobby();
        click("change");
        click("allPacks");
        QTRY_COMPARE(cardNames("packs").value(0), "Yards");
    }

    void aLevelThatCannotBePlayedLeavesTheLobbyAsItWas() {
        const Laptop ann(arenaLevel({"..."}, "Sketch"));
        click("host");
        openLobby();
        click("change");
        clickItem("levels", "Sketch");
        click("choose");
        waitForText("complaint", "Sketch");
        press(Qt::Key_Escape);
        waitForText("programme", "Pillar Garden");
    }

    void aGamepadAloneGetsANameHostsAndStarts() {
        Laptop ann;
        VirtualPad pad(ann.program.devices.gamepads());
        const auto moveTo = [&pad](const QString& name) {
            for (int step = 0; step < 40 && QApplication::focusWidget()->objectName() != name; ++step) {
                pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
            }
            QCOMPARE(QApplication::focusWidget()->objectName(), name);
        };
        for (const char* button : {"host", "anyName", "accept"}) {
            moveTo(button);
            pad.tap(SDL_CONTROLLER_BUTTON_A);
        }
        shown<LobbyPage>();
        moveTo("seat2");
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        waitForText("seat2", "Easy");
        moveTo("start");
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(feed().setup().seats, firstSeats(2));
        QVERIFY(!UserSettings().value("network/name").toString().isEmpty());
    }
};

const GuiTest<HostingTest> hostingTest;

} // namespace gridfire::test

#include "HostingTest.moc"
