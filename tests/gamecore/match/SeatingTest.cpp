#include "gamecore/match/seating/Seating.h"

#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/present/ResultModel.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/PackFolders.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Seat seat4 = seatNumbered(4);

MatchSetup eachOnce(std::vector<Level> levels, int people, int bots = 0) {
    const bool hasRivals = termsOf(catalog().gameOf(levels.front()).info()).hasRivals;
    MatchSetup setup{.levels = std::move(levels), .rules = {hasRivals ? "through" : "coop"}, .countdownTicks = 0};
    setup.seat(people, bots);
    return setup;
}

Match matchOf(MatchSetup setup) {
    const Game& game = catalog().gameOf(setup.levels.front());
    return must(Match::create(game, std::move(setup)));
}

/// These seats give up, which ends the round. The round before it is left first.
void concede(Feed& feed, SeatSet losers) {
    feed.proceed();
    Inputs inputs;
    for (const Seat seat : losers) {
        inputs[seat].quits = true;
    }
    for (int tick = 0; tick < 10 * ticksPerSecond && !feed.status().isRoundOver(); ++tick) {
        feed.advance(inputs);
    }
    ASSERT_TRUE(feed.status().isRoundOver());
}

SeatSet seatsSeenIn(const Scene& scene) {
    SeatSet seats;
    for (const SeatState& seat : scene.seats) {
        seats.insert(seat.seat);
    }
    return seats;
}

std::vector<SeatSet> benchesOf(const MatchSetup& setup) {
    std::vector<SeatSet> benches;
    for (const Lineup& lineup : forecastLineups(catalog().gameOf(setup.levels.front()), setup)) {
        benches.push_back(lineup.sittingOut);
    }
    return benches;
}

TEST(Seating, ASoloLevelDoesNotCapAMatchAtOneSeat) {
    LocalFeed feed(matchOf(eachOnce({soloHunt("Solo"), cellBlock(4, "Four")}, 4)));
    EXPECT_EQ(seatsSeenIn(feed.scene()), SeatSet{seat1});
    concede(feed, {seat1});
    feed.proceed();
    EXPECT_EQ(seatsSeenIn(feed.scene()), firstSeats(4));
    EXPECT_TRUE(feed.status().lineup.isPlain());
}

TEST(Seating, TheSeatsMustAllFitTheRoomiestLevel) {
    EXPECT_EQ(errorOf(Match::create(arenaGame(), eachOnce({soloHunt("Solo"), cellBlock(2, "Duel")}, 3))),
              "3 players are too many: \"Duel\" has starts for 2");
}

TEST(Seating, PeopleGoBeforeBotsWhereverTheySit) {
    MatchSetup setup = eachOnce({cellBlock(2, "A"), cellBlock(2, "B"), cellBlock(4, "C")}, 0, 4);
    setup.bots[seat4].reset();
    EXPECT_THAT(benchesOf(setup), ElementsAre(SeatSet{seat2, seat3}, SeatSet{seat1, seat3}, SeatSet()));
}

TEST(Seating, PeopleTakeTurnsToSitOut) {
    const Level duel = cellBlock(2, "Duel");
    EXPECT_THAT(benchesOf(eachOnce({duel, duel, cellBlock(3, "Three"), duel, duel}, 3)),
                ElementsAre(SeatSet{seat3}, SeatSet{seat2}, SeatSet(), SeatSet{seat1}, SeatSet{seat3}));
}

TEST(Seating, ThoseWhoAreAbsentSitOutFirst) {
    LocalFeed feed(matchOf(eachOnce({cellBlock(3, "Three"), cellBlock(2, "Duel")}, 3)));
    concede(feed, {seat1, seat2});
    feed.proceedWithout({seat1});
    EXPECT_EQ(feed.status().lineup.sittingOut, SeatSet{seat1});
}

TEST(Seating, ATankWithoutAStartBorrowsOneAndKeepsItsColourAndKeys) {
    MatchSetup setup = eachOnce({smallMaze("1", "Solo"), smallMaze("1.2.3", "Three")}, 0, 3);
    setup.bots[seat3].reset();
    LocalFeed feed(matchOf(setup));
    ASSERT_EQ(seatsSeenIn(feed.scene()), SeatSet{seat3});
    const SeatState before = feed.scene().seats.front();
    EXPECT_EQ(before.team, 3);
    EXPECT_EQ(std::ranges::find(feed.scene().entities, before.character, &Entity::id)->team, 3);
    Inputs inputs;
    inputs[seat3].held = {Action::Right};
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        feed.advance(inputs);
    }
    EXPECT_GT(feed.scene().seats.front().position.x, before.position.x);
}

TEST(Seating, SquadsKeepTheirTeamsAndShareAWinFromTheBench) {
    MatchSetup setup = eachOnce({squadsLevel({"1...2"}, "Duel"), squadsLevel({"1.1.2.2"}, "Pairs")}, 0, 4);
    setup.bots[seat3].reset();
    setup.bots[seat4].reset();
    LocalFeed feed(matchOf(setup));
    EXPECT_EQ(seatsSeenIn(feed.scene()), (SeatSet{seat3, seat4}));
    concede(feed, {seat4});
    EXPECT_EQ(feed.status().outcome.winners, (SeatSet{seat1, seat3}));
    EXPECT_EQ(feed.status().wins[seat1], 1);
    EXPECT_EQ(ResultModel::of(feed).sides.size(), 2);
}

TEST(Seating, ASquadWhoseTeamTheLevelLacksTakesAnotherTeamsStartsInItsOwnColour) {
    MatchSetup setup = eachOnce({squadsLevel({"1...2"}, "Duel"), squadsLevel({"1.2.3.4"}, "Four")}, 0, 4);
    setup.bots[seat4].reset();
    const Scene scene = matchOf(setup).simulation().scene({});
    EXPECT_EQ(seatsSeenIn(scene), (SeatSet{seat1, seat4}));
    EXPECT_EQ(std::ranges::find(scene.seats, seat4, &SeatState::seat)->team, 4);
}

TEST(Seating, AThirdPersonTakesTheirTurnAtLasersInAPack) {
    const Level board = builtInLevelsOf(*catalog().find("lasers")).front();
    MatchSetup setup = eachOnce({board, board}, 3);
    setup.playthrough.emplace();
    LocalFeed feed(matchOf(setup));
    concede(feed, {seat1});
    feed.proceed();
    EXPECT_EQ(seatsSeenIn(feed.scene()), (SeatSet{seat1, seat3}));
    // Seat 1 has had Silver in the first round.
    for (const Seat mover : {seat3, seat1}) {
        const Choice choice = turnsOf(feed.scene()).choices.front();
        EXPECT_EQ(choice.seat, mover);
        Inputs inputs;
        inputs[mover].choice = choice.id;
        EXPECT_TRUE(feed.advance(inputs));
    }
    feed.aids()->takeBack();
    EXPECT_EQ(turnsOf(feed.scene()).choices.front().seat, seat1);
    concede(feed, {seat1});
    EXPECT_EQ(feed.status().outcome.winners, SeatSet{seat3});
    EXPECT_EQ(ResultModel::of(feed).sides.size(), 3);
}

TEST(Seating, ASoloRoundAmongRivalsEarnsNoWin) {
    MatchSetup setup =
        eachOnce({arenaLevel({"1......", ".######", ".#.....", "...W..."}, "Solo"), cellBlock(2, "Duel")}, 0, 2);
    setup.bots[seat1] = Skill::Hard;
    int cleared = 0;
    for (setup.seed = 1; setup.seed <= 5; ++setup.seed) {
        Match match = matchOf(setup);
        for (int tick = 0; tick < 120 * ticksPerSecond && !match.status().isRoundOver(); ++tick) {
            match.step({});
        }
        cleared += match.status().outcome.winners.size();
        EXPECT_EQ(match.status().wins, PerSeat<int>());
    }
    EXPECT_GT(cleared, 0);
}

TEST(Seating, LosingALastSoloRoundDoesNotCostTheLeaderTheMatch) {
    LocalFeed feed(matchOf(eachOnce({cellBlock(2, "Duel"), soloHunt("Solo")}, 2)));
    concede(feed, {seat1});
    concede(feed, {seat1});
    const ResultModel result = ResultModel::of(feed);
    EXPECT_EQ(result.verdict.kind, Verdict::Kind::MatchWon);
    ASSERT_EQ(result.winners.size(), 1);
    EXPECT_EQ(textOf(result.winners.front().name), "Player 2");
}

TEST(Seating, TheHudAndTheResultSayWhoSitsOut) {
    MatchSetup setup = eachOnce({soloHunt("Solo"), cellBlock(8, "Eight")}, 2, 3);
    setup.names[seat2] = "Bob";
    LocalFeed feed(matchOf(setup));
    EXPECT_EQ(translateAll(HudModel::of(feed).seating),
              (QStringList{"Sitting out: Bob, 3 bots", "Solo round: it earns no win"}));
    concede(feed, {seat1});
    EXPECT_TRUE(translateAll(ResultModel::of(feed).notes).contains("Sitting out: Bob, 3 bots"));
}

TEST(Seating, TheForecastOfShuffledLevelsSaysHowManySitOutAndNotWho) {
    MatchSetup setup = eachOnce({cellBlock(2, "Duel"), cellBlock(3, "Three")}, 3);
    EXPECT_EQ(translateAll(forecastSeating(arenaGame(), setup)[0]), QStringList{"Sitting out: Player 3"});
    setup.rules.options["shuffle"] = 1;
    EXPECT_EQ(translateAll(forecastSeating(arenaGame(), setup)[0]), QStringList{"Sitting out: 1 of 3, in turn"});
}

TEST(Seating, ABotIsSeatedForADuelAlthoughAnotherLevelIsForOne) {
    MatchSetup setup = eachOnce({soloHunt("Solo"), cellBlock(2, "Duel")}, 1);
    seatBotsUntilWinnable(arenaGame(), setup, Skill::Easy);
    EXPECT_EQ(setup.seats, firstSeats(2));
}

TEST(Seating, ASaveKeepsTheLineupAndTheRotation) {
    const Home home;
    const Level duel = cellBlock(2, "Duel");
    LocalFeed feed(matchOf(eachOnce({duel, duel, duel, cellBlock(3, "Three")}, 3)));
    concede(feed, {seat1});
    feed.proceed();
    must(saveMatch(home.path("a.gfsave"), feed.match(), summaryOf(feed.match(), "A", {}), catalog()));
    LocalFeed loaded(must(loadMatch(home.path("a.gfsave"), catalog())));
    EXPECT_EQ(loaded.status(), feed.status());
    concede(loaded, {seat1});
    loaded.proceed();
    EXPECT_EQ(loaded.status().lineup.sittingOut, SeatSet{seat1});
}

TEST(Seating, ALineupThatDoesNotFitItsLevelIsRefused) {
    const MatchSetup setup = eachOnce({smallMaze("1.2", "Two"), smallMaze("1.2.3", "Three")}, 3);
    LocalFeed feed(matchOf(setup));
    feed.advance({});
    Lineup twoOnOneStart{.sittingOut = {seat3}};
    twoOnOneStart.borrowedStarts[seat2] = seat1;
    for (Lineup forged : {Lineup(), Lineup{.sittingOut = firstSeats(3)}, twoOnOneStart}) {
        Replay replay = feed.replay();
        replay.rounds.front().lineup = forged;
        EXPECT_FALSE(verifyReplay(replay, tanksGame()));

        Snapshot state = takeSnapshot(feed.match());
        std::erase_if(state, [](const auto& column) { return column.first.starts_with("lineup."); });
        state.merge(takeSnapshot([&](Archive& archive) { forged.fields(archive); }));
        Match match = matchOf(setup);
        EXPECT_THAT(errorOf(restoreSnapshot(match, state)), HasSubstr("lineup"));
    }
}

/// Returns a playable level of the game, most often with starts of its own choosing.
Level levelOfAnySize(const Game& game, Random& random) {
    const std::string& id = game.info().id;
    if (id == "arena") {
        return randomArenaLevel(random);
    }
    if (id == "squads") {
        return randomSquadsLevel(random);
    }
    if (id == "tanks") {
        return randomTanksLevel(random);
    }
    return id == "lasers" ? randomLasersLevel(random) : builtInLevelsOf(game).front();
}

void expectFairLineup(const Match& match) {
    const Game& game = match.game();
    const MatchSetup& setup = match.setup();
    const Lineup& lineup = match.status().lineup;
    const SeatSet playing = setup.seats.without(lineup.sittingOut);
    EXPECT_EQ(seatsSeenIn(match.simulation().scene({})), playing);
    EXPECT_EQ(errorOf(checkPlayable(game, match.level(), lineup.startsOf(setup.seats))), "(no error)");
    if (game.info().id != "squads") {
        EXPECT_EQ(playing.size(), std::min(setup.seats.size(), game.seatsOn(match.level())));
    }
    const auto claimOf = [&](Seat seat) { return std::pair(!setup.bots[seat], match.roundsSatOut()[seat]); };
    for (const Seat out : lineup.sittingOut) {
        for (const Seat in : playing) {
            // In a game of teams, a seat can take the place only of an ally.
            if (game.info().id != "squads" || lineup.sides[out] == lineup.sides[in]) {
                EXPECT_LE(claimOf(out), claimOf(in));
            }
        }
    }
    EXPECT_TRUE(setup.people().empty() || !(playing & setup.people()).empty());
}

TEST(Seating, AnySeatsPlayAnyLevelsFairlyAndTheirSavesAndReplaysHold) {
    int reseated = 0;
    for (Seed seed = 1; seed <= 100; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Game& game = *catalog().find(std::array{"arena", "squads", "tanks", "lasers", "expedition"}[seed % 5]);
        MatchSetup setup =
            eachOnce({levelOfAnySize(game, random), levelOfAnySize(game, random), levelOfAnySize(game, random)}, 0);
        setup.seed = seed;
        setup.playthrough.emplace();
        setup.seats = SeatSet::fromBits(random.below(1 << 10)) | SeatSet{seat1, seat2};
        for (const Seat seat : setup.seats) {
            setup.bots[seat] = random.below(2) == 0 ? std::optional(Skill::Easy) : std::nullopt;
        }
        const std::vector<Lineup> forecast = forecastLineups(game, setup);
        LocalFeed feed(matchOf(setup), LocalFeed::Bots::MoveAtOnce);
        while (feed.status().phase != MatchStatus::Phase::MatchOver) {
            feed.proceed();
            EXPECT_EQ(feed.status().lineup, forecast[feed.match().levelIndex()]);
            reseated += feed.status().lineup.isPlain() ? 0 : 1;
            expectFairLineup(feed.match());
            Inputs inputs;
            for (int tick = 0; tick < (game.info().isTurnBased() ? 2 : 30); ++tick) {
                inputs = randomInputs(random, feed.match().simulation(), game, seatsSeenIn(feed.scene()), inputs);
                feed.advance(inputs);
            }
            Match copy = matchOf(setup);
            must(restoreSnapshot(copy, takeSnapshot(feed.match())));
            EXPECT_EQ(copy.status(), feed.status());
            EXPECT_EQ(copy.hash(), feed.match().hash());
            for (const Seat seat : setup.seats) {
                inputs[seat] = {.quits = true};
            }
            for (int tick = 0; tick < 300 && !feed.status().isRoundOver(); ++tick) {
                feed.advance(inputs);
            }
            // Rival bots do not give up with the people.
            if (!feed.status().isRoundOver()) {
                break;
            }
        }
        EXPECT_EQ(errorOf(verifyReplay(feed.replay(), game)), "(no error)");
        const std::unique_ptr<ReplayFeed> watched = must(ReplayFeed::open(feed.replay(), game));
        watched->seek(watched->lastPosition());
        EXPECT_EQ(watched->status().wins, feed.status().wins);
        EXPECT_EQ(watched->status().lineup, feed.status().lineup);
    }
    EXPECT_GT(reseated, 50);
}

} // namespace
} // namespace gridfire::test
