#include "tests/net/support/Party.h"
#include "tests/support/SquadsLevels.h"
#include "tests/terminal/support/TerminalProgram.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

QString invitationTo(const Party& party) {
    return QString::fromStdString(party.server->invitation().text());
}

TEST(Online, AnInvitationFindsTheServerAndLetsItInFromTheOptionOrTheVariable) {
    net::ServerOptions options = amongStrangers(roomyArena(), "sesame");
    options.title = "The den";
    Party party(std::move(options));
    waitUntil([&] { return !party.server->invitation().ways.direct.empty(); });
    const QString line = invitationTo(party);
    TerminalProgram(0, {"-", "Ann", "--invitation", "Invitation: " + line}, {.hasHost = false})
        .await("Connected to The den");
    TerminalProgram(1, {"-", "Bob"}, {.environment = {"GRIDFIRE_INVITATION=" + line}, .hasHost = false})
        .await("Q Quit");
    TerminalProgram(0, {"--watch", "--invitation", line}).await("Connected to 127.0.0.1:");
    const std::uint16_t port = party.newProxy().port();
    TerminalProgram(port, {"--watch", "--invitation", line}).await("Connected to 127.0.0.1:" + std::to_string(port));
}

TEST(Online, AnotherServersInvitationIsRefused) {
    const Party party(roomyArena());
    const Party other(roomyArena());
    TerminalProgram ann(party.server->port(), {"-", "Ann", "--invitation", invitationTo(other)});
    EXPECT_EQ(ann.awaitExit(), 1);
    EXPECT_THAT(ann.messages(), HasSubstr("invitation"));
}

TEST(Online, ItShowsTheDelayAndSaysWhileTheLineStalls) {
    Party party(optionsFor(roomyArena()), Party::Timing::Real);
    party.host("Bob");
    Proxy& proxy = party.newProxy();
    TerminalProgram ann(proxy.port(), {"-", "Ann"});
    ann.await("Players: 2 of 4").await("0ms");
    party.start();
    ann.await("YOU").await("0ms");
    proxy.setFrozen(true);
    ann.await("No signal from the server");
    proxy.setFrozen(false);
    waitUntil([&] { return !ann.screen().contains("No signal"); });
}

TEST(Online, OnASlowLineItsOwnCharacterMovesBeforeTheServerKnows) {
    Party party(optionsFor(squadsLevel({"#######", "#2....#", "#....1#", "#######"})), Party::Timing::Real);
    party.host("Bob", "foxes");
    Proxy& proxy = party.newProxy();
    proxy.setConditions({.delay = std::chrono::milliseconds(60)});
    TerminalProgram ann(proxy.port(), {"owls", "Ann"});
    waitUntil([&] { return QString::fromStdString(ann.screen()).contains(QRegularExpression("[1-9][0-9]+ms")); });
    party.start();
    ann.await("▒▒▒YOU").type("\x1bOC");
    ann.await("YOU▒▒▒");
    proxy.setFrozen(true);
    ann.type("\x1bOD");
    waitUntil([&] { return !ann.screen().contains("YOU▒▒▒"); });
}

TEST(Online, ItFollowsTheHostFromGameToGameAndRepeatsTheLastResult) {
    Party party(roomyArena());
    Guest& host = party.host("Bob");
    TerminalProgram ann(party.server->port(), {"-", "Ann"});
    ann.await("Players: 2 of 4");
    party.start();
    host.client.resign();
    host.sync();
    party.runTicks(3 * ticksPerSecond);
    ann.await("Ann wins the match");

    must(party.server->setProgramme({.setup = {.levels = {builtInLevel("Classic")}, .rules = firstTo(2)}}));
    ann.await("Lasers · Classic").await("Players: 2 of 2").await("First to 2").await("Ann wins the match");
    host.sync();
    host.client.start();
    host.sync();
    party.runTicks(4 * ticksPerSecond);
    ann.await("Bob to move").type("q");
    ann.await("Quit, and give").type("y");
    EXPECT_EQ(ann.awaitExit(), 0);
    EXPECT_EQ(ann.lastWords(), "");
}

TEST(Online, WithWaitALateComerWatchesAndPlaysInTheNextMatch) {
    Party party(roomyArena());
    Guest& host = party.host("Bob");
    party.join("Cy");
    party.start();
    TerminalProgram ann(party.server->port(), {"-", "Ann", "--wait"});
    ann.await("You are waiting for a seat");
    host.client.backToLobby();
    ann.await("Players: 3 of 4");
    waitUntil([&] { return host.client.lobby().players.size() == 3; });
}

} // namespace
} // namespace gridfire::test
