#include "gamecore/present/HudModel.h"
#include "tests/net/support/Party.h"
#include "tests/support/PackFolders.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

net::ServerOptions optionsForLevels(const std::vector<Level>& levels, const std::string& format = "through") {
    net::ServerOptions options = optionsFor(levels.front());
    options.setup.levels = levels;
    options.setup.rules = {format};
    return options;
}

void resignAndGoOn(Party& party, Guest& loser) {
    loser.client.resign();
    loser.sync();
    party.runTicks(3 * ticksPerSecond);
    party.guests.front().sync();
    party.guests.front().client.nextRound();
    party.guests.front().sync();
}

TEST(SittingOut, TheLobbyHasRoomForTheRoomiestLevelAndGuestsTakeTurnsAtTheOthers) {
    Party party(optionsForLevels({soloHunt("Solo"), cellBlock(2, "Duel"), cellBlock(3, "Three")}));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Guest& cy = party.join("Cy");
    EXPECT_EQ(cy.client.lobby().capacity, 3);
    EXPECT_EQ(
        translateAll(net::describeLevels(cy.client.lobby(), arenaGame(), cy.client.levels())),
        (QStringList{"Solo · Sitting out: Bob, Cy · Solo round: it earns no win", "Duel · Sitting out: Ann", "Three"}));
    party.start();
    EXPECT_EQ(cy.look().seats.size(), 1);
    EXPECT_EQ(textOf(HudModel::of(*cy.feed).seating.at(0)), "Sitting out: Bob, Cy");

    resignAndGoOn(party, ann);
    ann.send({.pressed = {Action::Primary}});
    ann.sync();
    party.runTicks(5 * ticksPerSecond);
    ann.look();
    EXPECT_EQ(ann.feed->status().phase, Phase::Playing) << "the keys of somebody who sits out do nothing";
    resignAndGoOn(party, bob);
    EXPECT_EQ(cy.look().seats.size(), 3);
    EXPECT_EQ(cy.feed->status().wins[seat3], 1);
    EXPECT_EQ(errorOf(verifyReplay(*party.server->replay(), arenaGame())), "(no error)");
}

TEST(SittingOut, SomebodyWhoHasLeftIsNotGivenAStartThatAnotherCouldUse) {
    Party party(optionsForLevels({cellBlock(3, "Three"), cellBlock(2, "Duel")}));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Guest& cy = party.join("Cy");
    party.start();
    bob.client.leave();
    waitUntil([&] { return ann.client.lobby().playerIn(seat2)->presence == net::Presence::Gone; });
    resignAndGoOn(party, cy);
    ann.look();
    EXPECT_EQ(ann.feed->status().lineup.sittingOut, SeatSet{seat2});
}

TEST(SittingOut, AGuestOnABorrowedStartSteersFromThere) {
    Party party(optionsForLevels({squadsLevel({"1.....2"}, "Duel"), squadsLevel({"1.1.2.2"}, "Pairs")}));
    Guest& host = party.host("Ann");
    host.client.addBot(Skill::Easy);
    host.client.addBot(Skill::Easy);
    host.sync();
    Guest& dee = party.join("Dee");
    ASSERT_EQ(numberOf(dee.player().seat), 4);
    party.start();
    const SeatState before = dee.look().seats.back();
    EXPECT_EQ(before.seat, dee.player().seat);
    dee.send({{Action::Left}, {Action::Left}});
    dee.sync();
    party.runTicks(ticksPerSecond / 2);
    EXPECT_LT(dee.look().seats.back().position.x, before.position.x);
}

} // namespace
} // namespace gridfire::test
