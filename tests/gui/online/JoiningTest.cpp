#include "app/common/Program.h"
#include "app/desktop/Request.h"
#include "app/desktop/network/join/JoinPage.h"
#include "gamecore/store/io/Settings.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"

#include <QClipboard>
#include <QLineEdit>
#include <QUdpSocket>

namespace gridfire::test {

class JoiningTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// It takes every guest for a stranger, so that only the invitation lets one in.
    static std::unique_ptr<net::Server> openServer() {
        return must(net::Server::open(catalog(), {.setup = {.levels = {builtInLevel("Pillar Garden")}},
                                                  .address = QHostAddress::LocalHost,
                                                  .port = 0,
                                                  .isOwnComputer = [](const QHostAddress&) { return false; }}));
    }

    static QString invitationOf(const net::Server& server) { return toQString(server.invitation().text()); }

    static QString mistyped(QString invitation) {
        QChar& letter = invitation[invitation.size() - 9];
        letter = letter == '7' ? '8' : '7';
        return invitation;
    }

    static void run(Laptop& computer, const QStringList& arguments) {
        computer.program.launcher.join(std::get<Destination>(readRequest(arguments, computer.program.library).what));
    }

    static QString allSettings() {
        const UserSettings settings;
        QStringList values;
        for (const QString& key : settings.allKeys()) {
            values.push_back(settings.value(key).toString());
        }
        return values.join('\n');
    }

private Q_SLOTS:
    void aTypingMistakeIsNamedAndNoInvitationIsKeptInTheSettings() {
        const auto server = openServer();
        const QString invitation = invitationOf(*server);
        const Laptop bob;
        click("join");
        type("name", "Bob");
        QGuiApplication::clipboard()->clear();
        click("paste");
        waitForText("trouble", "There is nothing to paste.");
        type("address", mistyped(invitation));
        click("enter");
        waitForText("trouble", "typing mistake");
        QGuiApplication::clipboard()->setText("Come and play!\n" + invitation + '\n');
        click("paste");
        press(Qt::Key_Return);
        waitForText("seat1", "Bob");
        QVERIFY(!allSettings().contains(invitation.mid(12, 8)));
        QVERIFY(UserSettings().contains("network/key"));
        click("back");
        answer("leave");
        click("join");
        QCOMPARE(shown<QLineEdit>("address").text(), "");
    }

    void anAddressThatHasWorkedIsRemembered() {
        const Laptop ann;
        click("host");
        openLobby();
        const QString address = shown<QLabel>("addresses").text();
        const Laptop bob;
        click("join");
        type("name", "Bob");
        type("address", address);
        press(Qt::Key_Return);
        waitForText("seat2", "Bob");
        click("back");
        answer("leave");
        click("join");
        QCOMPARE(shown<QLineEdit>("address").text(), address);
    }

    void joiningShowsItsProgressAndCanBeCancelled() {
        QUdpSocket mute;
        QVERIFY(mute.bind(QHostAddress::LocalHost, 0));
        const Laptop bob;
        click("join");
        type("name", "Bob");
        type("address", "127.0.0.1:" + QString::number(mute.localPort()));
        click("enter");
        waitForText("news", "Connecting");
        click("stopWaiting");
        QCOMPARE(shown<QLabel>("news").text(), "");
        QCOMPARE(findShown<QAbstractButton>("stopWaiting"), nullptr);
    }

    void aGuestWhoIsLetInIsToldThatTheLevelsAreComing() {
        const auto server = openServer();
        const Laptop bob;
        // Nothing takes this page away once the levels are there.
        net::Client client(catalog());
        JoinPage page(client, catalog(), bob.program.context,
                      Destination{.text = invitationOf(*server), .name = "Bob"});
        page.show();
        activate(page);
        waitForText("news", "Getting the levels");
    }

    void aLinkAsksOnlyForTheNameAndTheCommandThenJoinsAtOnce() {
        const auto server = openServer();
        Laptop bob;
        run(bob, {invitationOf(*server)});
        waitForText("news", "Type your name");
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_O, Qt::Key_Return}) {
            press(key);
        }
        waitForText("seat1", "bo");
        click("back");
        answer("leave");
        run(bob, {"join", invitationOf(*server)});
        waitForText("seat1", "bo");
    }

    void theCommandMakesUpANameForSomebodyWhoHasNone() {
        const auto server = openServer();
        Laptop bob;
        run(bob, {"join", invitationOf(*server)});
        const QString name = UserSettings().value("network/name").toString();
        QVERIFY(!name.isEmpty());
        waitForText("seat1", name);
    }

    void aLinkIsNotFollowedUntilTheUserAgrees() {
        const auto server = openServer();
        Laptop bob;
        UserSettings().setValue("network/name", "Bob");
        run(bob, {invitationOf(*server)});
        waitForText("news", "whoever sent this link");
        QCOMPARE(findShown<QAbstractButton>("stopWaiting"), nullptr);
        press(Qt::Key_Return);
        waitForText("seat1", "Bob");
    }

    void anInvitationThatIsPastedOnTheHomePageIsFollowed() {
        const auto server = openServer();
        const Laptop bob;
        UserSettings().setValue("network/name", "Bob");
        QGuiApplication::clipboard()->setText(invitationOf(*server));
        press(Qt::Key_V, Qt::ControlModifier);
        waitForText("seat1", "Bob");
    }

    void anInvitationIsPastedIntoItsOwnFieldWhereverTheFocusIs() {
        const auto server = openServer();
        const Laptop bob;
        click("join");
        QGuiApplication::clipboard()->setText(invitationOf(*server));
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(shown<QLineEdit>("address").text(), invitationOf(*server));
        QCOMPARE(shown<QLineEdit>("name").text(), "");
        QGuiApplication::clipboard()->setText("Bob");
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_Return);
        waitForText("seat1", "Bob");
    }

    void theCommandsHostOverridesTheInvitationsAddressAndKeepsItsPort() {
        const auto server = openServer();
        net::Invitation elsewhere = server->invitation();
        elsewhere.ways.direct = {net::Endpoint::of(QHostAddress("127.0.0.2"), server->port())};
        Laptop bob;
        run(bob, {"join", toQString(elsewhere.text()), "--host", "127.0.0.1", "--name", "Bob"});
        waitForText("seat1", "Bob");
        QVERIFY(!UserSettings().contains("network/name"));
    }

    void aBadInvitationEndsTheCommandAndIsExplainedInTheWindowForALink() {
        const QString bad = mistyped(invitationOf(*openServer()));
        Laptop bob;
        QVERIFY_THROWS_EXCEPTION(EarlyExit, run(bob, {"join", bad}));
        QVERIFY_THROWS_EXCEPTION(UsageError, run(bob, {"join"}));
        run(bob, {bad});
        waitForText("trouble", "typing mistake");
    }
};

const GuiTest<JoiningTest> joiningTest;

} // namespace gridfire::test

#include "JoiningTest.moc"
