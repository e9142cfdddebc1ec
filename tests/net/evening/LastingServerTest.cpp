#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/packs/PackWriter.h"
#include "tests/net/evening/Evenings.h"
#include "tests/net/support/ServerProgram.h"

namespace gridfire::test {
namespace {

using testing::HasSubstr;

/// Returns the path of a zip of the campaign Quest.
QString questZipIn(const QTemporaryDir& folder) {
    const QString path = folder.filePath("quest.gfpack");
    must(savePack(path, questInfo(), questLevels(), catalog()));
    return path;
}

void awaitGame(const Guest& guest, const std::string& id) {
    waitUntil([&] { return guest.client.game().info().id == id; });
}

TEST(LastingServer, ItGoesRoundTheGamesWithEverybodyAndKeepsEachReplay) {
    ServerProgram program(
        {"0", toQString(levelOfGame("lasers").name), "600", "--then", "Pillar Garden", "--matches", "2"});
    Guest ann(net::realClock());
    Guest bob(net::realClock());
    Guest cy(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    bob.enter({.port = program.port(), .people = {{"Bob"}}});
    cy.enter({.port = program.port(), .people = {{"Cy"}}, .mayWait = true});
    waitUntil([&] { return bob.feed != nullptr; });
    bob.client.resign();
    awaitGame(cy, "arena");
    EXPECT_EQ(seatingIn(cy.client.lobby()), "Ann Bob Cy");
    EXPECT_EQ(cy.client.lobby().title, "Pillar Garden");
    program.awaitOutput("Next up: Arena on \"Pillar Garden\"\n");
    EXPECT_EQ(MatchShelf(MatchFileKind::Replay).automaticPaths().size(), 1);

    program.type("play " + QByteArray::fromStdString(levelOfGame("lasers").name) + "\nstart\n");
    waitUntil([&] { return ann.matches == 2; });
    ann.client.resign();
    EXPECT_EQ(bob.awaitEnd(), Reason::MatchOver);
    EXPECT_EQ(program.awaitExit(), 0);
    EXPECT_THAT(program.output(), testing::EndsWith("Cy wins the match\n"));
    EXPECT_EQ(MatchShelf(MatchFileKind::Replay).automaticPaths().size(), 2);
}

TEST(LastingServer, ItOutlastsAnEmptyLobbyAClosedInputAndAMatchThatAllLeave) {
    ServerProgram program({"0", "Pillar Garden", "0", "--matches", "forever", "--bots", "2"});
    program.port();
    program.closeInput();
    Guest ann(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    waitUntil([&] { return ann.feed != nullptr; });
    ann.client.leave();
    program.awaitOutput("Next up");
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    waitUntil([&] { return ann.matches == 2; });
    EXPECT_EQ(seatingIn(ann.client.lobby()), "Ann bot bot");
}

TEST(LastingServer, ACampaignsZipIsPlayedWorldByWorldAndOffered) {
    const QTemporaryDir folder;
    const QString zip = questZipIn(folder);
    ServerProgram program({"0", zip, "600", "--from", "3"});
    Guest ann(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    EXPECT_THAT(program.output(), HasSubstr("\nPack: Quest, Hills: level 3 of 5\n"));
    QByteArray arrived;
    QObject::connect(&ann.client, &net::Client::packArrived, [&](const QByteArray& bytes) { arrived = bytes; });
    ann.client.fetchPack();
    program.type("next\n");
    waitUntil([&] { return !arrived.isEmpty() && ann.client.stretch().world == "Caves"; });
    EXPECT_EQ(arrived, contentOf(zip));
    EXPECT_FALSE(QFile::exists(userDataFolder() + "/packs"));
}

TEST(LastingServer, APackOfOneMatchIsServedLikeALevel) {
    const QTemporaryDir folder;
    const QString zip = folder.filePath("one.zip");
    must(savePack(zip, {.name = "One"}, {roomyArena()}, catalog()));
    for (const QString& name : {zip, QString("Arena Classics")}) {
        ServerProgram program({"0", name, "0"});
        EXPECT_EQ(program.awaitExit(), 1);
        EXPECT_THAT(program.messages(), HasSubstr("too few teams"));
    }
}

TEST(LastingServer, ItsOperatorChangesGameAndRulesTalksKicksAndQuits) {
    ServerProgram program({"0", "Pillar Garden", "600", "--matches", "0", "--name", "Den"});
    Guest ann(net::realClock());
    Guest bob(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    bob.enter({.port = program.port(), .people = {{"Bob B"}}});
    program.type("PLAY Container Yard --bots 2\r\n");
    awaitGame(ann, "squads");
    program.type("play --wins 3\nsay Good evening\nlist\nkick bob b\nstart\n");
    EXPECT_EQ(bob.awaitEnd(), Reason::Kicked);
    waitUntil([&] { return ann.feed != nullptr; });
    EXPECT_EQ(ann.client.terms().winsNeeded, 3);
    EXPECT_EQ(ann.client.lobby().players.size(), 3);
    EXPECT_EQ(ann.client.lobby().title, "Den");
    EXPECT_THAT(ann.notices, testing::Contains("The server says: Good evening"));

    program.type("play Pillar Garden\nhelp\nquit");
    program.closeInput();
    EXPECT_EQ(ann.awaitEnd(), Reason::HostGone);
    EXPECT_EQ(program.awaitExit(), 0);
    for (const char* text :
         {"Waiting to play Squads on \"Container Yard\", with 2 of 16", "The match is saved", "kick NAME"}) {
        EXPECT_THAT(program.output(), HasSubstr(text));
    }
}

TEST(LastingServer, AWrongCommandNamesItsCauseAndChangesNothing) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    const std::vector<std::pair<QByteArray, std::string>> cases{{"dance", "no command \"dance\""},
                                                                {"kick", "kick NAME"},
                                                                {"kick Zed", "nobody here is called \"Zed\""},
                                                                {"start", "too few teams"},
                                                                {"play Nowhere", "Nowhere: there is no such file"},
                                                                {"play --wins lots", "--wins"},
                                                                {"play --from 2", "--from needs a pack"},
                                                                {"play --mode party", "Arena has no"},
                                                                {QByteArray(20'000, 'x'), "up to 8192 bytes"}};
    program.port();
    for (const auto& [line, message] : cases) {
        program.type(line + '\n');
    }
    program.type("quit\n");
    EXPECT_EQ(program.awaitExit(), 0);
    const std::string messages = program.messages();
    for (const auto& [line, message] : cases) {
        EXPECT_THAT(messages, HasSubstr(message));
    }
    EXPECT_THAT(program.output(), testing::Not(HasSubstr("Next up")));
}

TEST(LastingServer, ItOutlivesWhoeverReadsItsOutput) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    program.port();
    program.signal(SIGPIPE);
    program.type("quit\n");
    EXPECT_EQ(program.awaitExit(), 0);
}

TEST(LastingServer, NoGuestCanForgeTheLineOfTheInvitationOrThePassword) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    for (const std::string name : {"Invitation", "Password"}) {
        Guest eve(net::realClock());
        eve.enter({.port = program.port(), .people = {{name}}});
        eve.client.say("forged");
        program.awaitOutput(name + ": forged\n");
        EXPECT_THAT(program.output(), HasSubstr("\n> " + name + ": forged\n"));
    }
}

TEST(LastingServer, ASpectatorCannotSpeakAsAPlayerAndIsKickedByNumber) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    Guest ann(net::realClock());
    Guest eve(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    eve.enter({.port = program.port(), .spectatorName = "ann"});
    eve.client.say("I give up");
    program.awaitOutput("I give up\n");
    EXPECT_THAT(program.output(), HasSubstr("A spectator: I give up"));
    program.type("list\nkick #2\n");
    EXPECT_EQ(eve.awaitEnd(), Reason::Kicked);
    program.awaitOutput("ann is watching (#2)\n");
    EXPECT_EQ(ann.client.state(), net::Client::State::Joined);
}

TEST(LastingServer, OtherRulesDoNotBringBackWhatHasBeenPlayed) {
    ServerProgram program({"0", "Pillar Garden", "600", "--then", toQString(levelOfGame("lasers").name)});
    program.type("next\nplay --wins 1\nlist\n");
    program.awaitOutput("Waiting to play");
    Guest ann(net::realClock());
    Guest bob(net::realClock());
    ann.enter({.port = program.port(), .people = {{"Ann"}}});
    bob.enter({.port = program.port(), .people = {{"Bob"}}});
    program.type("start\n");
    waitUntil([&] { return bob.feed != nullptr; });
    bob.client.resign();
    EXPECT_EQ(program.awaitExit(), 0);
    EXPECT_THAT(program.output(), testing::Not(HasSubstr("Then:")));
}

TEST(LastingServer, BotsDoNotGoOnWithAMissionOnceTheLastSpectatorHasLeft) {
    const QTemporaryDir folder;
    ServerProgram program({"0", questZipIn(folder), "0", "--bots", "1"});
    Guest sue(net::realClock());
    sue.enter({.port = program.port()});
    waitUntil([&] { return sue.feed != nullptr; });
    sue.client.leave();
    program.awaitOutput("Next up");
    EXPECT_THAT(program.output(), HasSubstr("The match is given up"));
}

TEST(LastingServer, TheOperatorsSaveIsNotClearedAwayWithThoseThatAllHaveLeft) {
    ServerProgram program({"0", "Pillar Garden", "0", "--matches", "0", "--bots", "2"});
    Guest ann(net::realClock());
    int changes = 0;
    const auto awaitChange = [&] {
        ++changes;
        waitUntil([&] { return toQString(program.output()).count("Next up") == changes; });
    };
    const auto playAndLeave = [&](int ticks) {
        const int matches = ann.matches;
        ann.enter({.port = program.port(), .people = {{"Ann"}}});
        waitUntil([&] { return ann.matches > matches; });
        waitUntil([&] {
            while (ann.feed->waiting() > 0) {
                ann.feed->takeNext();
            }
            return ann.feed->scene().tick >= ticks;
        });
        ann.client.leave();
        awaitChange();
    };
    const MatchShelf saves(MatchFileKind::Save);
    playAndLeave(1);
    ASSERT_EQ(saves.automaticPaths().size(), 1);
    program.type("play \"" + saves.automaticPaths().front().toUtf8() + "\"\n");
    awaitChange();
    for (int match = 0; match < 12; ++match) {
        playAndLeave(0);
    }
    EXPECT_GT(saves.automaticPaths().size(), saves.unplayedPaths().size());
}

TEST(LastingServer, CommandsAreAnsweredInOrderWithAnyLineEnding) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    program.type("say one\rsay two\r\nquit\n");
    EXPECT_EQ(program.awaitExit(), 0);
    EXPECT_THAT(program.output(), testing::EndsWith("The server says: one\nThe server says: two\nStopped\n"));
}

TEST(LastingServer, ItSaysWhenItsInputIsNoText) {
    ServerProgram program({"0", "Pillar Garden", "600"});
    program.type(QByteArray("q\0u\0", 4));
    std::string messages;
    waitUntil([&] { return (messages += program.messages()).contains('\n'); });
    EXPECT_THAT(messages, HasSubstr("not plain text"));
}

TEST(LastingServer, WhatCannotBePlayedLaterIsRefusedAtTheStart) {
    const QTemporaryDir folder;
    const std::vector<std::tuple<QStringList, int, std::string>> cases{
        {{"0", "Pillar Garden", "5", "--matches", "many"}, 2, "--matches"},
        {{"0", "Pillar Garden", "5", "--then", "Nowhere"}, 1, "Nowhere"},
        {{"0", "Pillar Garden", "5", "--then", "Container Yard", "--mode", "odd"}, 1, "no game has the mode"},
        {{"0", questZipIn(folder), "5", "--from", "6"}, 1, "its last level is number 5"}};
    for (const auto& [arguments, status, message] : cases) {
        ServerProgram program(arguments);
        EXPECT_EQ(program.awaitExit(), status) << message;
        EXPECT_THAT(program.messages(), HasSubstr(message));
    }
}

} // namespace
} // namespace gridfire::test
