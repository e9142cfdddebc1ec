#include "gamecore/match/HousePresets.h"
#include "gamecore/match/LevelDraw.h"
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/Tallies.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/playtest/Playtest.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/PackFolders.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

MatchSetup inTeams(std::vector<Level> levels, const std::vector<int>& teams, MatchRules rules = {}) {
    MatchSetup setup{.levels = std::move(levels), .rules = std::move(rules), .seed = 7, .countdownTicks = 0};
    setup.seat(static_cast<int>(teams.size()), 0);
    for (const Seat seat : setup.seats) {
        setup.teams[seat] = teams[indexOf(seat)];
    }
    return setup;
}

Result<Match> battleOf(MatchSetup setup) {
    const Game& game = catalog().gameOf(setup.levels.front());
    return Match::create(game, std::move(setup));
}

std::vector<int> teamsShownBy(const Scene& scene) {
    std::vector<int> teams;
    std::ranges::transform(scene.seats, std::back_inserter(teams), &SeatState::team);
    return teams;
}

void playOutWith(Feed& feed, Inputs inputs) {
    for (int tick = 0; tick < 20 * ticksPerSecond && !feed.status().isRoundOver(); ++tick) {
        feed.advance(std::exchange(inputs, {}));
    }
    ASSERT_TRUE(feed.status().isRoundOver());
}

void giveUp(Feed& feed, SeatSet losers) {
    Inputs inputs;
    for (const Seat seat : losers) {
        inputs[seat].quits = true;
    }
    playOutWith(feed, inputs);
}

/// The second seat's bomb takes the first seat and itself, and the third is safe.
MatchSetup suicidePact() {
    return inTeams({arenaLevel({"12#3"})}, {0, 0, 0}, firstTo(3));
}

void playSuicidePact(Feed& feed) {
    Inputs inputs;
    inputs[seat2].pressed = {Action::Primary};
    playOutWith(feed, inputs);
}

TEST(Teams, AnySplitWearsItsColoursAndWinsTogether) {
    LocalFeed feed(must(battleOf(inTeams({cellBlock(4, "Four")}, {3, 1, 3, 3}))));
    EXPECT_THAT(teamsShownBy(feed.scene()), ElementsAre(3, 1, 3, 3));
    giveUp(feed, {seat1, seat2});
    EXPECT_EQ(feed.status().outcome.winners, firstSeats(4).without({seat2}));
    EXPECT_EQ(feed.status().wins[seat1], 1);
}

TEST(Teams, ASeatWithoutATeamIsOnItsOwn) {
    const Match match = must(battleOf(inTeams({cellBlock(4, "Four")}, {0, 1, 1, 0})));
    EXPECT_THAT(teamsShownBy(match.simulation().scene({})), ElementsAre(2, 1, 1, 4));
}

TEST(Teams, WhatCannotBePlayedIsRefusedWithItsCause) {
    const Level pairs = squadsLevel({"1.1.2.2"}, "Pairs");
    EXPECT_THAT(errorOf(battleOf(inTeams({cellBlock(4, "Four")}, {2, 2, 2}))), HasSubstr("all the players are in one"));
    EXPECT_EQ(errorOf(battleOf(inTeams({cellBlock(4, "Four")}, {1, 9}))), "there is no team 9: Arena has teams 1 to 8");
    EXPECT_EQ(errorOf(battleOf(inTeams({pairs}, {2, 2, 2, 1}))),
              "team 2 has 3 players, and \"Pairs\" has starts for 2 of them");
    EXPECT_THAT(errorOf(battleOf(inTeams({pairs}, {1, 2, 3}))), HasSubstr("too many teams"));
    MatchSetup setup = inTeams({cellBlock(4, "Four")}, {1, 2});
    setup.handicaps[seat2] = 3;
    EXPECT_THAT(errorOf(battleOf(setup)), HasSubstr("there is no handicap 3"));
}

TEST(Teams, InSquadsSeatsBorrowTheStartsOfTheirSide) {
    LocalFeed feed(must(battleOf(inTeams({squadsLevel({"1.1.2.2"})}, {1, 1, 2, 2}))));
    EXPECT_THAT(teamsShownBy(feed.scene()), ElementsAre(1, 1, 2, 2));
    EXPECT_LT(feed.scene().seats[1].cell().x, feed.scene().seats[2].cell().x);
    giveUp(feed, {seat1, seat2});
    EXPECT_EQ(feed.status().outcome.winners, firstSeats(4).without({seat1, seat2}));
}

TEST(Teams, OnASmallLevelTheSidesAreEvenAndTheBenchSharesTheWin) {
    LocalFeed feed(must(battleOf(inTeams({cellBlock(2, "Duel"), cellBlock(4, "Four")}, {1, 1, 2, 2}))));
    EXPECT_THAT(teamsShownBy(feed.scene()), ElementsAre(1, 2));
    giveUp(feed, {seat3});
    EXPECT_EQ(feed.status().outcome.winners, (SeatSet{seat1, seat2}));
}

TEST(Teams, EveryRoundHasTwoSidesWhoeverIsAbsentOrHasSatOut) {
    Random random(11);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<int> teams{1, 2};
        std::generate_n(std::back_inserter(teams), random.below(7), [&] { return 1 + random.below(3); });
        random.shuffle(std::span(teams));
        const Level level = cellBlock(2 + random.below(4), "Small");
        MatchSetup setup = inTeams({level, cellBlock(8, "Large")}, teams);
        PerSeat<int> satOut;
        for (const Seat seat : setup.seats) {
            setup.bots[seat] = random.chance(1, 2) ? std::optional(Skill::Easy) : std::nullopt;
            satOut[seat] = random.below(3);
        }
        const Lineup lineup = Seating(arenaGame(), setup).lineupOn(level, satOut, SeatSet::fromBits(random.below(256)));
        std::set<int> sides;
        for (const Seat seat : setup.seats.without(lineup.sittingOut)) {
            sides.insert(teams[indexOf(seat)]);
        }
        ASSERT_GE(sides.size(), 2) << trial;
        ASSERT_TRUE(checkLineup(arenaGame(), level, setup.seats, lineup)) << trial;
    }
}

TEST(ShuffledStarts, StartsChangeFromRoundToRoundAndColoursAndHandicapsStay) {
    MatchSetup setup = inTeams({cellBlock(4, "Four")}, {0, 0, 0}, {.options = {{"shuffleStarts", 1}, {"wins", 99}}});
    setup.handicaps[seat2] = 1;
    LocalFeed feed(must(battleOf(setup)));
    std::set<Cell> startsOfFirst;
    for (int round = 0; round < 20; ++round) {
        const Scene& scene = feed.scene();
        ASSERT_THAT(teamsShownBy(scene), ElementsAre(1, 2, 3));
        ASSERT_EQ(countIn(scene.seats[1].stats, "hearts"), 1);
        startsOfFirst.insert(scene.seats[0].cell());
        giveUp(feed, {seat2, seat3});
        feed.proceed();
    }
    EXPECT_EQ(startsOfFirst.size(), 3);
    EXPECT_EQ(feed.status().wins[seat1], 20);
    must(verifyReplay(feed.replay(), arenaGame()));
}

TEST(ShuffledStarts, SquadsChangeSidesAsWholeTeams) {
    std::set<bool> isFirstOnTheLeft;
    MatchSetup setup = inTeams({squadsLevel({"1.1.2.2"})}, {0, 0, 0, 0}, {.options = {{"shuffleStarts", 1}}});
    for (; setup.seed < 30; ++setup.seed) {
        const Scene scene = must(battleOf(setup)).simulation().scene({});
        ASSERT_THAT(teamsShownBy(scene), ElementsAre(1, 2, 1, 2));
        ASSERT_EQ(std::abs(scene.seats[0].cell().x - scene.seats[2].cell().x), 2);
        isFirstOnTheLeft.insert(scene.seats[0].cell().x < scene.seats[1].cell().x);
    }
    EXPECT_EQ(isFirstOnTheLeft.size(), 2);
}

TEST(Modes, AFormatsModeTakesThePlaceOfTheLevelsWhichCountsOtherwise) {
    Level level = cellBlock(2, "Duel");
    level.options["mode"] = "crown";
    const auto modeUnder = [&](const char* format) {
        return must(battleOf(inTeams({level}, {0, 0}, {format})))
            .simulation()
            .scene({})
            .parts.get<part::Scoring>()
            .mode;
    };
    EXPECT_EQ(modeUnder("first-to"), "crown");
    EXPECT_EQ(modeUnder("through"), "crown");
    EXPECT_EQ(modeUnder("paint"), "paint");
    EXPECT_EQ(modeUnder("lastStanding"), "");
    EXPECT_EQ(termsOf(arenaGame().info(), {"deathmatch"}).winsNeeded, 1);
    EXPECT_EQ(termsOf(arenaGame().info(), {"deathmatch", {{"eachOnce", 1}}}, 5).lastRound, 5);
}

TEST(Modes, AMissionIgnoresModesTeamsHandicapsAndHouseRules) {
    Level mission = soloHunt("Hunt");
    mission.options["goal"] = "monsters";
    MatchSetup setup = inTeams({mission}, {1, 2}, {"paint", findPreset(arenaGame().info(), "quick")->values});
    setup.handicaps[seat1] = 2;
    EXPECT_EQ(must(battleOf(setup)).hash(), must(battleOf(inTeams({mission}, {0, 0}))).hash());
}

TEST(Tallies, AreSummedAtEachRoundsEndAndUndoneByARestart) {
    LocalFeed feed(must(battleOf(suicidePact())));
    playSuicidePact(feed);
    feed.proceed();
    playSuicidePact(feed);
    EXPECT_EQ(countIn(feed.status().tallies[seat2], Tally::knockOuts), 2);

    const Home home;
    must(saveMatch(home.path("match"), feed.match(), {}, catalog()));
    Match loaded = must(loadMatch(home.path("match"), catalog()));
    EXPECT_EQ(loaded.status(), feed.status());
    loaded.restartRound();
    EXPECT_EQ(countIn(loaded.status().tallies[seat2], Tally::knockOuts), 1);

    must(saveReplay(home.path("replay"), feed.replay(), {}, catalog()));
    const auto replay = must(ReplayFeed::open(must(loadReplay(home.path("replay"), catalog())), arenaGame()));
    replay->seek(replay->lastPosition());
    EXPECT_EQ(replay->status().tallies, feed.status().tallies);
    EXPECT_EQ(replay->scene(), feed.scene());
}

TEST(Tallies, KnockOutsNameSeatsAndNotTheStartsThatTheyBorrow) {
    MatchSetup setup = inTeams({arenaLevel({"12"}), cellBlock(4, "Four")}, {0, 0, 0, 0});
    setup.bots[seat1] = setup.bots[seat2] = Skill::Easy;
    LocalFeed feed(must(battleOf(setup)));
    Inputs inputs;
    inputs[seat3].pressed = {Action::Primary};
    playOutWith(feed, inputs);
    EXPECT_THAT(feed.scene().parts.get<part::KnockOuts>().all,
                testing::Contains(testing::AllOf(testing::Field(&KnockOut::victim, seatNumbered(4)),
                                                 testing::Field(&KnockOut::by, seat3))));
    EXPECT_EQ(countIn(feed.status().tallies[seat3], Tally::knockOuts), 1);
}

TEST(MatchSetups, ASaveKeepsAllThatWasChosen) {
    MatchSetup setup =
        inTeams({cellBlock(3, "Three")}, {2, 2, 1},
                {"crown", {{"items", KeywordList()}, {"kit", Weights{{"bomb", 2}}}, {"ringShape", "spiral"}}});
    setup.handicaps[seat3] = -2;
    setup.characters[seat1] = "owl";
    setup.controls[seat2] = seat3;
    setup.playthrough = Playthrough{.seats = setup.seats,
                                    .rules = {.options = {{"items", KeywordList{"kick", "bomb"}}}},
                                    .teams = setup.teams,
                                    .handicaps = setup.handicaps,
                                    .characters = setup.characters,
                                    .controls = setup.controls};
    Match match = must(battleOf(setup));
    const Home home;
    must(saveMatch(home.path("match"), match, {}, catalog()));
    const MatchSetup loaded = must(loadMatch(home.path("match"), catalog())).setup();
    EXPECT_EQ(std::tie(loaded.rules, loaded.teams, loaded.handicaps, loaded.characters, loaded.controls),
              std::tie(setup.rules, setup.teams, setup.handicaps, setup.characters, setup.controls));
    EXPECT_EQ(loaded.playthrough, setup.playthrough);
}

TEST(MatchSetups, KeysBelongToPeopleAndNotToSeats) {
    MatchSetup setup = inTeams({arenaLevel({"1..#2..#3.."})}, {0, 0, 0});
    setup.bots[seat2] = Skill::Easy;
    setup.controls[seat3] = seat2;
    LocalFeed feed(must(battleOf(setup)));
    EXPECT_EQ(feed.controlsOf(seat3), seat2);
    const Point before = feed.scene().seats[2].position;
    Inputs inputs;
    inputs[seat2].held = {Action::Right};
    feed.advance(inputs);
    EXPECT_GT(feed.scene().seats[2].position.x, before.x);
}

TEST(HousePresets, APresetIsKnownByItsRulesHoweverTheyAreWritten) {
    const GameInfo& game = arenaGame().info();
    for (const auto& preset : game.parts.get<part::HouseRules>().presets) {
        const MatchRules rules = withHouseRules({"paint", {{"wins", 2}, {"revenge", 1}}}, game, preset.values);
        EXPECT_TRUE(checkRules(game, rules, 1));
        EXPECT_EQ(presetOf(rules, game), &preset);
        EXPECT_EQ(termsOf(game, rules).winsNeeded, 2);
    }
    EXPECT_EQ(presetOf({.options = {{"items", KeywordList{"range", "bomb"}}, {"revenge", 0}}}, game)->id, "pure");
    EXPECT_EQ(presetOf({.options = {{"items", KeywordList()}}}, game), nullptr);
}

TEST(HousePresets, RulesAreDescribedByWhatTheyChange) {
    const GameInfo& game = arenaGame().info();
    const auto described = [&](Properties options) {
        return translateAll(describeHouseRules({.options = std::move(options)}, game)).join("; ");
    };
    EXPECT_EQ(described({}), "");
    EXPECT_EQ(described(findPreset(game, "party")->values), "Party");
    Properties calmer = findPreset(game, "party")->values;
    calmer["revenge"] = 0;
    EXPECT_EQ(described(calmer), "Party; Revenge: off");
    EXPECT_EQ(described({{"friendlyFire", 0}, {"revenge", 1}, {"items", KeywordList()}, {"shuffleStarts", 1}}),
              "Friendly fire: off; Revenge; Items: none; Shuffle starts");
}

TEST(HousePresets, AValueThatDoesNotFitIsRefusedInAnyFormat) {
    for (const Properties& options : {Properties{{"roundSeconds", -1}}, Properties{{"items", 3}},
                                      Properties{{"items", KeywordList{"bomb", "bomb"}}},
                                      Properties{{"kit", Weights{{"anvil", 1}}}}, Properties{{"ringShape", "star"}}}) {
        EXPECT_FALSE(checkRules(arenaGame().info(), {"", options}, 1));
        EXPECT_FALSE(checkRules(arenaGame().info(), {"crown", options}, 1));
    }
}

TEST(RandomLevels, AGreatManyAreCutDownAndNoneComesTwiceBeforeAllHave) {
    MatchSetup setup = inTeams({cellBlock(4, "The only one for four")}, {0, 0, 0, 0}, {.options = {{"shuffle", 1}}});
    for (int number = 1; number < 1189; ++number) {
        setup.levels.push_back(arenaLevel({"1#2"}, std::to_string(number)));
    }
    const Match match = must(createWinnableMatch(arenaGame(), setup));
    ASSERT_EQ(match.setup().levelCount(), maxLevelsDrawn);
    std::set<std::string> names;
    for (int round = 1; round <= maxLevelsDrawn; ++round) {
        const int index = match.terms().format->levelOfRound(setup.rules.options, maxLevelsDrawn, setup.seed, round);
        names.insert(match.setup().levels[index].name);
    }
    EXPECT_EQ(names.size(), maxLevelsDrawn);
    setup.rules.format = "through";
    EXPECT_EQ(must(createWinnableMatch(arenaGame(), setup)).setup().levelCount(), 1189);
}

TEST(PlaytestOfModes, EveryFallCountsWhereTheFallenComeBack) {
    const PlaytestSetup setup{
        .skills = std::vector(4, Skill::Easy),
        .rounds = 3,
        .rules = {"deathmatch", {{"roundSeconds", 90}, {"kit", Weights{{"bomb", 3}, {"range", 5}}}}},
        .seatPlan = {.teams = {1, 1, 2, 2}}};
    const Level level = arenaLevel({"1.....3", ".#.#.#.", ".......", ".#.#.#.", "4.....2"});
    const PlaytestResult result = must(playtest(arenaGame(), level, setup));
    int falls = 0;
    int credited = 0;
    for (const PlaytestResult::SeatResult& seat : result.seats) {
        for (const auto& [fate, count] : seat.deaths) {
            falls += count;
        }
        for (const Seat victim : firstSeats(4)) {
            credited += seat.knockOuts[victim];
        }
    }
    EXPECT_GT(falls, 4 * result.rounds);
    EXPECT_GT(credited, 0);
    EXPECT_LE(credited, falls);
    EXPECT_EQ(result.seats[0].wins, result.seats[1].wins);
    EXPECT_EQ(result.seats[0].wins + result.seats[2].wins + result.draws, result.rounds);
}

} // namespace
} // namespace gridfire::test
