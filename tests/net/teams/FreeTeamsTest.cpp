#include "gamecore/match/HousePresets.h"
#include "gamecore/match/LevelDraw.h"
#include "tests/net/support/Party.h"
#include "tests/net/support/ServerProgram.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Seat fourthSeat = seatNumbered(4);

std::vector<int> teamsSeenBy(Guest& guest) {
    guest.sync();
    std::vector<int> teams;
    std::ranges::transform(guest.client.lobby().players, std::back_inserter(teams), &net::Player::team);
    return teams;
}

net::PlayerId idIn(const Guest& guest, Seat seat) {
    return guest.client.lobby().playerIn(seat)->id;
}

TEST(FreeTeams, AGuestMovesEachOfItsOwnPeopleAndOnlyTheHostMovesOthers) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& pair = party.enter({.people = {{"Bob", "", seat1}, {"Cy", "", seat2}}});
    EXPECT_TRUE(pair.client.lobby().hasFreeTeams && !pair.client.lobby().playsInTeams());
    pair.client.changeTeam(idIn(pair, seat2), {.number = 5});
    pair.client.changeTeam(idIn(pair, seat3), {.number = 5});
    EXPECT_THAT(teamsSeenBy(pair), ElementsAre(1, 5, 5));
    EXPECT_TRUE(pair.client.lobby().playsInTeams());
    pair.client.changeTeam(idIn(pair, seat1), {.number = 5});
    EXPECT_EQ(pair.sync(), Reason::NotAllowed);
    pair.client.changeTeam(idIn(pair, seat2), {.number = 9});
    EXPECT_EQ(pair.sync(), Reason::TooManyTeams);
    ann.sync();
    ann.client.changeTeam(idIn(ann, seat3), {.number = 1});
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(1, 5, 1));
    ann.client.changeTeam(idIn(ann, seat3), {});
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(1, 5, 3));
}

TEST(FreeTeams, ANewcomerIsNobodysTeammateByChance) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    ann.client.changeTeam(ann.player().id, {.number = 2});
    ann.sync();
    EXPECT_THAT(teamsSeenBy(party.join("Bob")), ElementsAre(2, 1));
}

TEST(FreeTeams, ThoseWhoGiveOneNameAreATeamOnceTheyHaveARival) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann", "red");
    party.join("Bob", "RED");
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(1, 2));
    EXPECT_TRUE(ann.client.lobby().canStart);
    party.join("Cy", "blue");
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(1, 1, 3));
    EXPECT_EQ(textOf(labelOfSide(ann.client.lobby(), ann.client.lobby().players[1])), "Team red");
}

TEST(FreeTeams, OneTeamAloneCannotStart) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    bob.client.changeTeam(bob.player().id, {.number = 1});
    bob.sync();
    ann.client.start();
    EXPECT_EQ(ann.sync(), Reason::TooFewTeams);
    ann.client.setTeams({});
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(1, 2));
    EXPECT_TRUE(ann.client.lobby().canStart);
}

TEST(FreeTeams, TheMatchHasTheLobbysTeamsHandicapsCharactersAndRules) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.enter({.people = {{.name = "Bob", .character = "owl"}}});
    ann.client.addBot(Skill::Easy, {.number = 2});
    ann.sync();
    const MatchRules rules =
        withHouseRules({"paint"}, arenaGame().info(), findPreset(arenaGame().info(), "quick")->values);
    ann.client.setRules(rules);
    ann.client.setHandicap(idIn(ann, seat2), -1);
    ann.client.setCharacter(ann.player().id, "../no id");
    ann.client.setSkill(Skill::Hard);
    EXPECT_EQ(ann.sync(), std::nullopt);
    party.start();

    const MatchSetup& setup = bob.feed->setup();
    EXPECT_EQ(setup.rules, rules);
    EXPECT_EQ(std::tuple(setup.teams[seat1], setup.teams[seat2], setup.teams[seat3]), std::tuple(1, 2, 2));
    EXPECT_EQ(setup.handicaps[seat2], -1);
    EXPECT_EQ(setup.characters[seat1], "");
    EXPECT_EQ(setup.characters[seat2], "owl");
    EXPECT_EQ(setup.bots[seat3], Skill::Hard);
}

TEST(FreeTeams, TheServerRefusesWhatOnlyTheHostMaySetAndWhatTheGameLacks) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    ann.sync();
    const net::Lobby before = ann.client.lobby();
    const std::vector<std::pair<Guest*, std::function<void(net::Client&)>>> commands{
        {&bob, [&](net::Client& client) { client.setHandicap(bob.player().id, 2); }},
        {&bob, [&](net::Client& client) { client.setCharacter(ann.player().id, "owl"); }},
        {&bob, [](net::Client& client) { client.setSkill(Skill::Easy); }},
        {&bob, [](net::Client& client) { client.setTeams({}); }},
        {&bob, [](net::Client& client) { client.setRules({"crown"}); }},
        {&ann, [&](net::Client& client) { client.setHandicap(bob.player().id, 3); }},
        {&ann, [&](net::Client& client) { client.setCharacter(bob.player().id, "owl"); }},
        {&ann, [&](net::Client& client) { client.setSkill(Skill::Easy, bob.player().id); }},
        {&ann, [](net::Client& client) { client.setRules({"golf"}); }},
        {&ann, [](net::Client& client) { client.setRules({.options = {{"items", KeywordList{"anvil"}}}}); }},
        {&ann, [](net::Client& client) { client.setRules({.options = {{"kit", Weights{{"bomb", 10}}}}}); }}};
    for (const auto& [guest, command] : commands) {
        command(guest->client);
        EXPECT_EQ(guest->sync(), Reason::NotAllowed);
    }
    EXPECT_EQ(ann.client.lobby(), before);
    party.start();
    ann.client.setRules({"crown"});
    EXPECT_EQ(ann.sync(), Reason::NotAllowed);
}

TEST(FreeTeams, TeamsAndHandicapsOutlastAChangeOfLevel) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    Guest& cy = party.join("Cy");
    cy.client.changeTeam(cy.player().id, {.number = 1});
    cy.sync();
    ann.client.setHandicap(cy.player().id, 1);
    ann.sync();
    must(party.server->setProgramme({.setup = {.levels = {arenaLevel({"1.2.3.4"}, "Other")}}}));
    EXPECT_THAT(teamsSeenBy(cy), ElementsAre(1, 2, 1));
    EXPECT_EQ(cy.player().handicap, 1);
}

TEST(FreeTeams, APlanGivesTheSeatsTheirTeamsAndTheServerStartsWhenTheyAreTaken) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.seatPlan = {.teams = {2, 2, 1}, .handicaps = {0, 0, 2}};
    options.lobbyTime = 60s;
    Party party(std::move(options));
    Guest& ann = party.join("Ann");
    party.join("Bob");
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(2, 2));
    EXPECT_FALSE(ann.client.lobby().canStart);
    party.join("Cy");
    waitUntil([&] { return ann.feed != nullptr; });
    EXPECT_EQ(ann.feed->setup().teams[seat3], 1);
    EXPECT_EQ(ann.feed->setup().handicaps[seat3], 2);
}

TEST(FreeTeams, APlanThatTheLevelHasNoStartsForIsRefused) {
    net::ServerOptions options = optionsFor(squadsLevel({"1.1.2.2"}, "Pairs"));
    options.seatPlan.teams = {1, 1, 1, 2};
    EXPECT_THAT(errorOf(net::Server::open(catalog(), std::move(options))), HasSubstr("team 1 has 3 players"));
}

TEST(FreeTeams, ATeammateWhoHasLeftStillSharesTheWinAndEverybodyGetsTheTallies) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.rules = firstTo(2);
    options.setup.countdownTicks = 2;
    options.seatPlan.teams = {1, 1, 2, 2};
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Guest& rivals = party.enter({.people = {{"Cy", "", seat1}, {"Di", "", seat2}}});
    party.start();
    bob.client.leave();
    party.runTicks(3);
    rivals.send({.pressed = {Action::Primary}});
    rivals.sync();
    party.runTicks(2);
    rivals.client.resign();
    rivals.sync();
    party.runTicks(500);
    ann.look();
    EXPECT_EQ(ann.feed->status().outcome.winners, (SeatSet{seat1, seat2}));
    EXPECT_EQ(ann.feed->status().wins[fourthSeat], 0);
    EXPECT_FALSE(ann.feed->status().tallies[seat3].empty());
    ann.client.nextRound();
    ann.sync();
    party.runTicks(3);
    ann.look();
    EXPECT_EQ(ann.feed->status(), party.server->copyOfMatch()->status());
}

TEST(FreeTeams, ASavedMatchGoesOnInItsTeams) {
    MatchSetup setup{.levels = {roomyArena()}, .countdownTicks = 0};
    setup.seat(2, 1);
    must(SeatPlan{{4, 4, 1}, {0, 1, 0}}.applyTo(setup, arenaGame().info()));
    // At one computer the two had each other's keys, which must not follow them online.
    setup.controls[seat1] = seat2;
    setup.controls[seat2] = seat1;
    net::ServerOptions options = optionsFor(roomyArena());
    options.saved = must(Match::create(arenaGame(), setup));
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    party.join("Bob");
    EXPECT_THAT(teamsSeenBy(ann), ElementsAre(4, 4, 1));
    party.start();
    const Point before = ann.look().seats[0].position;
    ann.send({.held = {Action::Right}});
    ann.sync();
    party.runTicks(10);
    EXPECT_GT(ann.look().seats[0].position.x, before.x);
    EXPECT_EQ(ann.feed->setup().handicaps[seat2], 1);
}

TEST(FreeTeams, OfOverAThousandRandomLevelsGuestsGetOnlyThoseThatAreDrawn) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.levels.assign(1189, arenaLevel({"1.2"}));
    options.setup.rules.options[MatchFormat::shuffleKey] = 1;
    options.pack = {.offer = {.name = "Many"}, .stretch = {.places = std::vector(1189, 0), .levelsInPack = 1189}};
    Party party(std::move(options));
    EXPECT_EQ(party.join("Ann").client.levels().size(), maxLevelsDrawn);
}

TEST(FreeTeams, ARiderOfTheRimGetsInputsThrough) {
    net::ServerOptions options = optionsFor(arenaLevel({"###########", "#1.#2.#3..#", "###########"}));
    options.setup.rules.options["revenge"] = 1;
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.join("Cy");
    party.start();
    ann.send({.pressed = {Action::Primary}});
    ann.sync();
    party.runTicks(400);
    const SeatState before = ann.look().seats[0];
    ASSERT_TRUE(!before.alive && before.character);
    ann.send({.held = {Action::Up, Action::Right}});
    ann.sync();
    party.runTicks(30);
    EXPECT_NE(ann.look().seats[0].position, before.position);
}

TEST(FreeTeams, TheServerProgramTakesFlagsAndCommandsForThem) {
    ServerProgram program({"0", "Pillar Garden", "600", "--mode", "crown", "--preset", "party", "--teams", "1,1,2"});
    ManualClock clock;
    Guest ann(clock);
    ann.enter({.port = program.port(), .people = {{"Ann Lee"}}});
    EXPECT_EQ(ann.client.lobby().capacity, 3);
    EXPECT_EQ(presetOf(ann.client.lobby().rules, arenaGame().info())->id, "party");
    program.type("team Ann Lee 4\nhandicap 1 -2\nhandicap 1 7\nteam Bob 1\nlist\n");
    program.awaitOutput("Seat 1: Ann Lee, handicap -2");
    waitUntil([&] { return ann.player().team == 4; });
    EXPECT_THAT(program.output(), HasSubstr("Rules: Crown · Party"));
    std::string messages;
    waitUntil([&] { return (messages += program.messages()).contains("nobody here is called"); });
    EXPECT_THAT(messages, HasSubstr("no handicap \"7\""));
}

} // namespace
} // namespace gridfire::test
