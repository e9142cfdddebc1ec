#include "gamecore/store/io/Files.h"
#include "tests/net/support/ClosedPort.h"
#include "tests/net/support/Party.h"
#include "tests/support/SquadsLevels.h"
#include "tests/terminal/support/TerminalProgram.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <csignal>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

Level programYard() {
    return squadsLevel({"#######", "#1...1#", "#.....#", "#2...2#", "#######"}, "Yard");
}

/// A server in real time with no host, which starts once it is full.
constexpr auto lobbyTime = 3500s;

net::ServerOptions unhosted(const Level& level) {
    net::ServerOptions options = optionsFor(level);
    options.lobbyTime = lobbyTime;
    return options;
}

std::string refusalOf(const Party& party, const QStringList& arguments) {
    TerminalProgram program(party.server->port(), arguments, {.readsTerminal = false, .writesTerminal = false});
    EXPECT_EQ(program.awaitExit(), 1);
    return program.messages();
}

TEST(Program, ItConnectsCountsDownPlaysAndPrintsTheResultOnARestoredTerminal) {
    Party party(unhosted(squadsLevel({"#######", "#1....#", "#....2#", "#######"})), Party::Timing::Real);
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Connected to 127.0.0.1:").await("starts in 3").await("Ann");
    const std::string first = ann.screen();
    waitUntil([&] { return ann.screen() != first; });
    Guest& bob = party.join("Bob", "foxes");
    ann.await("▒▒▒YOU").type("\x1bOC");
    ann.await("YOU▒▒▒").type("\x1b[D");
    ann.await("▒▒▒YOU");
    bob.client.resign();
    EXPECT_EQ(ann.awaitExit(), 0);
    EXPECT_TRUE(ann.isRestored());
    EXPECT_EQ(ann.lastWords(), "Team owls wins the match\n");
    EXPECT_TRUE(ann.output().contains("\x1b[48;5;"));
}

TEST(Program, AStepDownCostsItsTwoCellsAndScrollsNoRows) {
    constexpr int side = 20;
    constexpr int maxBytesAStep = 100;
    std::vector<std::string> rows(side, std::string(side, '.'));
    rows.front() = "1" + std::string(side - 2, '.') + "2";
    rows.back()[1] = '#';
    Party party(optionsFor(squadsLevel(rows)), Party::Timing::Real);
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Q Quit");
    Guest& bob = party.host("Bob", "foxes");
    bob.client.start();
    const qsizetype before = ann.await("Shields 3").await("Q Quit").output().size();
    ann.type("\x1bOB");
    EXPECT_LT(ann.await("YOU▒▒▒").output().size() - before, side * maxBytesAStep);
}

TEST(Program, TwoTerminalsPlayABoardGame) {
    const Party party(unhosted(builtInLevel("Classic")), Party::Timing::Real);
    TerminalProgram ann(party.server->port(), {"-", "Ann"});
    ann.await("Players: 1 of 2");
    TerminalProgram bob(party.server->port(), {"-", "Bob"});
    ann.await("Your move").type(" \x1bOA ");
    bob.await("1. e1e2").type("ry");
    bob.await("Ann wins the match").type("q");
    EXPECT_EQ(bob.awaitExit(), 0);
    EXPECT_EQ(bob.lastWords(), "Ann wins the match\n");
    EXPECT_EQ(ann.awaitExit(), 0);
}

TEST(Program, EachRefusalHasItsOwnMessageEvenWithNoTerminal) {
    Party party(programYard());
    party.host("Ann", "owls");
    party.join("Bob", "owls");
    party.join("Cy", "foxes");
    EXPECT_THAT(refusalOf(party, {"foxes", "Ann"}), HasSubstr("name is taken"));
    EXPECT_THAT(refusalOf(party, {"owls", "Dee"}), HasSubstr("team is full"));
    EXPECT_THAT(refusalOf(party, {"newts", "Dee"}), HasSubstr("no room for another team"));
    party.join("Dee", "foxes");
    EXPECT_THAT(refusalOf(party, {"foxes", "Eve"}), HasSubstr("game is full"));

    Party begun(programYard());
    begun.host("Ann", "owls");
    begun.join("Bob", "foxes");
    begun.start();
    EXPECT_THAT(refusalOf(begun, {"foxes", "Eve"}), HasSubstr("too late"));
}

TEST(Program, WithNoServerItSaysSo) {
    const ClosedPort closed;
    TerminalProgram ann(closed.number(), {"owls", "Ann"});
    EXPECT_EQ(ann.awaitExit(), 1);
    EXPECT_THAT(ann.messages(), HasSubstr("no server answers"));
    EXPECT_TRUE(ann.output().isEmpty());
}

TEST(Program, WithTooFewTeamsItSaysWhy) {
    Party party(unhosted(programYard()));
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Players: 1 of 4");
    party.clock.advance(lobbyTime);
    EXPECT_EQ(ann.awaitExit(), 1);
    EXPECT_THAT(ann.messages(), HasSubstr("too few teams"));
    EXPECT_TRUE(ann.isRestored());
}

TEST(Program, ThePasswordLetsItInFromAnOptionAFileOrTheVariable) {
    net::ServerOptions options = amongStrangers(programYard(), "sesame");
    options.lobbyTime = lobbyTime;
    const Party party(std::move(options));
    EXPECT_THAT(refusalOf(party, {"owls", "Ann"}), HasSubstr("needs a password"));
    EXPECT_THAT(refusalOf(party, {"owls", "Ann", "--password", "barley"}), HasSubstr("password is wrong"));
    EXPECT_THAT(refusalOf(party, {"owls", "Ann", "--password-file", "no-such-file"}), HasSubstr("cannot be read"));
    const QTemporaryDir folder;
    must(saveFile(folder.filePath("password"), "sesame\r\n"));
    const std::uint16_t port = party.server->port();
    TerminalProgram(port, {"owls", "Ann", "--password", "sesame"}).await("Players: 1 of 4");
    TerminalProgram(port, {"--watch", "--password-file", folder.filePath("password")}).await("Q Quit");
    TerminalProgram(port, {"--watch"}, {.environment = {"GRIDFIRE_PASSWORD=sesame"}}).await("Q Quit");
}

TEST(Program, ItSaysThatItWaitsForTheHostAndWhatTheAnswerIs) {
    Party party(amongStrangers(programYard()));
    Guest& host = party.host("Bob", "foxes");
    const auto answer = [&](TerminalProgram& program, bool isLetIn) {
        waitUntil([&] {
            return program.messages().contains("Waiting for the host at") && host.client.applicants().size() == 1;
        });
        host.client.answer(host.client.applicants().front().id, isLetIn);
        host.sync();
    };
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    answer(ann, true);
    ann.await("Players: 2 of 4");
    TerminalProgram eve(party.server->port(), {"--watch"});
    answer(eve, false);
    EXPECT_EQ(eve.awaitExit(), 1);
    EXPECT_THAT(eve.messages(), HasSubstr("the host has said no"));
}

TEST(Program, TheApplicationKeypadSteersAndTypesWhateverTerminfoSaysOfIt) {
    for (const char* type : {"TERM=tmux-256color", "TERM=screen", "TERM=xterm-256color", "TERM=vt100"}) {
        SCOPED_TRACE(type);
        Party party(programYard());
        Guest& bob = party.host("Bob", "foxes");
        TerminalProgram ann(party.server->port(), {"owls", "Ann"}, {.environment = {type}});
        waitUntil([&] { return ann.output().contains("Quit"); });
        party.start();
        waitUntil([&] { return ann.output().contains("Shields"); });
        const auto say = [&](const QByteArray& keys, const std::string& text) {
            ann.type('t' + keys + "\x1bOM");
            waitUntil([&] { return bob.notices.back() == "Ann: " + text; });
        };
        const Point start = bob.look().seats.at(1).position;
        say("\x1bOp\x1bOq\x1bOr\x1bOs\x1bOt\x1bOu\x1bOv\x1bOw\x1bOx\x1bOy\x1bOj\x1bOk\x1bOl\x1bOm\x1bOn\x1bOo",
            "0123456789*+,-./");
        party.runTicks(20);
        EXPECT_EQ(bob.look().seats.at(1).position, start);
        ann.type("\x1bOv");
        say("east", "east");
        party.runTicks(20);
        EXPECT_GT(bob.look().seats.at(1).position.x, start.x);
    }
}

TEST(Program, WithoutAFitTerminalItSaysWhatIsMissing) {
    for (const auto& [options, cause] : {std::pair{TerminalProgram::Options{.readsTerminal = false}, "standard input"},
                                         {{.writesTerminal = false}, "standard output"},
                                         {{.environment = {"TERM=teapot"}}, "\"teapot\" is unknown"},
                                         {{.environment = {"TERM=dumb"}}, "cannot show a game"},
                                         {{.environment = {"TERM="}}, "set TERM"}}) {
        const Party party(programYard());
        TerminalProgram ann(party.server->port(), {"owls", "Ann"}, options);
        EXPECT_EQ(ann.awaitExit(), 1);
        EXPECT_THAT(ann.messages(), HasSubstr(cause));
        EXPECT_TRUE(ann.output().isEmpty());
    }
}

TEST(Program, WrongUsageExitsWith2AndHelpWith0) {
    EXPECT_EQ(TerminalProgram(1, {"owls"}).awaitExit(), 2);
    EXPECT_EQ(TerminalProgram(0, {"owls", "Ann"}).awaitExit(), 2);
    TerminalProgram help(1, {"--help"});
    EXPECT_EQ(help.awaitExit(), 0);
    EXPECT_TRUE(help.output().contains("gridfire-term PORT TEAM NAME [--host HOST]"));
}

TEST(Program, EveryWayOutRestoresTheTerminalAndGivesUpTheSeat) {
    const std::vector<std::function<void(TerminalProgram&)>> ways{
        [](TerminalProgram& program) { program.type("q"); }, [](TerminalProgram& program) { program.type("\x04"); },
        [](TerminalProgram& program) { program.signal(SIGINT); },
        [](TerminalProgram& program) { program.signal(SIGTERM); },
        [](TerminalProgram& program) { program.signal(SIGHUP); }};
    Party party(programYard());
    const Guest& host = party.host("Bob", "foxes");
    for (const auto& leave : ways) {
        TerminalProgram ann(party.server->port(), {"owls", "Ann"});
        ann.await("Players: 2 of 4");
        EXPECT_FALSE(ann.isRestored());
        leave(ann);
        EXPECT_EQ(ann.awaitExit(), 0);
        EXPECT_TRUE(ann.isRestored());
        waitUntil([&] { return host.client.lobby().players.size() == 1; });
    }
}

TEST(Program, ItEndsWhenItsTerminalGoes) {
    const Party party(programYard());
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Q Quit").hangUp();
    EXPECT_EQ(ann.awaitExit(), 0);
}

TEST(Program, WhenTheHostGoesItSaysSoOnARestoredTerminal) {
    Party party(programYard());
    party.host("Bob", "foxes");
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Waiting for the host");
    party.start();
    ann.await("Shields 3");
    party.server.reset();
    EXPECT_EQ(ann.awaitExit(), 1);
    EXPECT_THAT(ann.messages(), HasSubstr("the host has gone"));
    EXPECT_TRUE(ann.isRestored());
}

TEST(Program, ItSurvivesResizingAndBeingStopped) {
    Party party(programYard());
    party.host("Bob", "foxes");
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Q Quit");
    party.start();
    const std::string usual = ann.await("Shields 3").await("Q Quit").screen();
    ann.resize({50, 10});
    ann.await("too small").resize({200, 60});
    ann.await("Shields 3").resize({1, 1});
    ann.resize({40, 5});
    ann.await("too small").resize({80, 24});
    EXPECT_EQ(ann.await("Shields 3").await("Q Quit").screen(), usual);

    ann.signal(SIGTSTP);
    ann.awaitStop();
    EXPECT_TRUE(ann.isRestored());
    ann.signal(SIGCONT);
    ann.type("?");
    ann.await("Squads · Help");
    EXPECT_FALSE(ann.isRestored());
    ann.signal(SIGTSTP);
    ann.awaitStop();
    ann.signal(SIGTERM);
    ann.signal(SIGCONT);
    EXPECT_EQ(ann.awaitExit(), 0);
    EXPECT_TRUE(ann.isRestored());
}

TEST(Program, ChatAndReadinessReachTheOthersAndTheirTextStaysText) {
    Level level = programYard();
    level.name = "Ya\x1b]0;x\x07rd";
    Party party(level);
    Guest& bob = party.host("Bob", "foxes");
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Q Quit").type("rtgrüß dich\r");
    ann.await("Ann: grüß dich");
    waitUntil([&] { return std::ranges::count(bob.notices, "Ann: grüß dich") == 1; });
    EXPECT_TRUE(std::ranges::find(bob.client.lobby().players, "Ann", &net::Player::name)->isReady);
    bob.client.say("hello");
    ann.await("Bob: hello");
    EXPECT_FALSE(ann.output().contains("\x1b]"));
}

TEST(Program, AnAsciiLocaleGetsOnlyAsciiAndNoColourNoColours) {
    Party party(programYard());
    party.host("Zoë", "名前");
    TerminalProgram ann(party.server->port(), {"owls", "Ann"}, {.environment = {"LC_ALL=C", "NO_COLOR=1"}});
    ann.await("Zoe");
    party.start();
    ann.await("### Wall").await("Q Quit");
    EXPECT_TRUE(std::ranges::all_of(ann.output(), [](unsigned char byte) { return byte < 0x80; }));
    EXPECT_FALSE(ann.output().contains(";5;"));
}

TEST(Program, ASpectatorComesInMidMatch) {
    Party party(programYard());
    party.host("Ann", "owls");
    party.join("Bob", "foxes");
    party.start();
    TerminalProgram eve(party.server->port(), {"--watch"});
    EXPECT_THAT(eve.await("You are watching").await("•1•").screen(), Not(HasSubstr("YOU")));
}

TEST(Program, ABurstOfKeysIsNoFlood) {
    Party party(programYard());
    party.host("Bob", "foxes");
    TerminalProgram ann(party.server->port(), {"owls", "Ann"});
    ann.await("Q Quit");
    party.start();
    ann.await("Shields 3").type(QByteArray("\x1bOA\x1bOB").repeated(500) + "tstill here\r");
    ann.await("Ann: still here");
    EXPECT_TRUE(party.turnedAway.empty());
}

} // namespace
} // namespace gridfire::test
