#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level yard() {
    return levelFor(*catalog().find("squads"));
}

TEST(Teams, NamesTakeTeamsInOrderOfArrivalAndAFifthIsRefused) {
    Party party(yard());
    for (int team = 0; const char* name : {"blue", "Wolves", "the others", "4"}) {
        EXPECT_EQ(party.join(name, name).player().team, ++team);
    }
    const Guest& mate = party.join("Ann", "WOLVES");
    EXPECT_EQ(mate.player().team, 2);
    EXPECT_EQ(mate.player().teamName, "Wolves");
    EXPECT_EQ(party.join("Bob", "fifth").ending, Reason::TooManyTeams);
}

TEST(Teams, AFifthPlayerOfOneTeamIsRefusedAndOneTeamCannotStart) {
    Party party(yard());
    Guest& ann = party.host("Ann", "red");
    party.enter({.people = {{"Bob", "red"}, {"Cy", "red"}, {"Di", "red"}}});
    EXPECT_EQ(party.join("Ed", "red").ending, Reason::TeamFull);
    ann.client.start();
    EXPECT_EQ(ann.sync(), Reason::TooFewTeams);
}

TEST(Teams, ALevelWithOneStartForEachOfTwoTeamsStillHasTeams) {
    Level level = yard();
    std::erase_if(level.objects, [](const LevelObject& object) {
        return propertyOr(object.properties, "team", 1) > 2 || propertyOr(object.properties, "slot", 1) > 1;
    });
    Party party(level);
    party.join("Ann", "red");
    EXPECT_EQ(party.join("Bob", "red").ending, Reason::TeamFull);
}

TEST(Teams, ThoseWithoutOneGoToTheEmptiestWhichANewcomerMayName) {
    Party party(yard());
    Guest& ann = party.host("Ann", "red");
    for (int count = 0; count < 3; ++count) {
        ann.client.addBot(Skill::Easy);
    }
    ann.sync();
    const Guest& bob = party.join("Bob", "blue");
    EXPECT_EQ(bob.player().team, 2);
    EXPECT_EQ(bob.client.lobby().playerIn(seat2)->teamName, "blue");
    EXPECT_EQ(party.join("Cy").player().teamName, "red");
}

TEST(Teams, APlayerChangesTeamWhichFreesItsNameAndTheWinnersAreNamedByIt) {
    Party party(yard());
    Guest& ann = party.host("Ann", "red");
    Guest& bob = party.join("Bob", "blue");
    bob.client.changeTeam(bob.client.lobby().playerIn(seat1)->id, {"blue"});
    EXPECT_EQ(bob.sync(), Reason::NotAllowed);
    bob.client.changeTeam(bob.player().id, {"red"});
    bob.sync();
    EXPECT_EQ(bob.player().team, 1);
    Guest& cy = party.join("Cy", "green");
    EXPECT_EQ(cy.player().team, 2);

    party.start();
    EXPECT_THAT(ann.feed->scene().seats,
                testing::ElementsAre(testing::Field(&SeatState::team, 1), testing::Field(&SeatState::team, 2),
                                     testing::Field(&SeatState::team, 1)));
    cy.client.resign();
    cy.sync();
    party.runTicks(1);
    ann.look();
    EXPECT_EQ(textOf(describeResult(ann.client.lobby(), ann.feed->status(), ann.client.terms())),
              "Team red wins the match");
}

} // namespace
} // namespace gridfire::test
