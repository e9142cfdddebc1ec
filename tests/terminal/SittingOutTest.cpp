#include "tests/net/support/Party.h"
#include "tests/support/PackFolders.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(SittingOut, TheLobbyListsTheLevelsForWhichItHasRoom) {
    Desk desk(cellBlock(2, "Duel"), {.staysInLobby = true});
    QStringList levels{"Solo · Sitting out: Bob", "Duel"};
    levels += QStringList(38, "Filler");
    desk.display.setWaiting({"den:7777", "Solo and 39 more", std::nullopt, levels});
    for (const char* part : {"1. Solo - Sitting out: Bob", "2. Duel", "Players: 2 of 2"}) {
        EXPECT_THAT(desk.text(), testing::HasSubstr(part));
    }
    EXPECT_THAT(desk.text(), testing::ContainsRegex("\n and [0-9]+ more"));
}

TEST(SittingOut, APlayerIsToldThatTheySitOut) {
    net::ServerOptions options = optionsFor(soloHunt("Solo"));
    options.setup.levels.push_back(cellBlock(2, "Duel"));
    Party party(std::move(options));
    party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    bob.look();

    const terminal::Glyphs glyphs = must(terminal::loadGlyphs(arenaGame().info(), terminal::Charset::Unicode));
    terminal::Display display(arenaGame().info(), glyphs, terminal::Charset::Unicode);
    display.resize(terminal::usualScreen);
    display.setLobby(bob.client.lobby(), bob.client.computer(), 0);
    display.beginMatch(*bob.feed, 0);
    display.draw(0);
    for (const char* part : {"You sit this level out", "Sitting out: Bob"}) {
        EXPECT_THAT(textOn(display.canvas()), testing::HasSubstr(part));
    }
}

} // namespace
} // namespace gridfire::test
