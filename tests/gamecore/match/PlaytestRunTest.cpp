#include "gamecore/games/AllGames.h"
#include "gamecore/match/playtest/DeathReplay.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using Counts = std::map<Cell, int>;

PlaytestRun runOn(const Level& level, const PlaytestSetup& setup) {
    const Game& game = catalog().gameOf(level);
    return {&game, level, setup, must(playtest(game, level, setup))};
}

/// A run on a level whose seats 1 and 2 have the starts 2 and 5.
PlaytestRun runWithDeaths(int rounds, const std::map<Death, PlaytestResult::DeathTally>& deaths) {
    return {&arenaGame(),
            arenaLevel({"2..5"}),
            {},
            {.rounds = rounds, .seats = {{.start = {0, 0}}, {.start = {3, 0}}}, .deaths = deaths}};
}

TEST(PlaytestRun, DeathsAreFilteredByTheStartsOwnNumberAndByCause) {
    const Death early{{1, 0}, seat2, "pit"};
    const Death late{{1, 0}, seat1, "pit"};
    const PlaytestRun run = runWithDeaths(9, {{late, {1, {7}}}, {early, {2, {3, 8}}}, {{{2, 0}, seat2, "ring"}, {4}}});
    EXPECT_EQ(run.deathsByCell(), (Counts{{{1, 0}, 3}, {{2, 0}, 4}}));
    EXPECT_EQ(run.deathsByCell({.start = 2}), (Counts{{{1, 0}, 1}}));
    EXPECT_EQ(run.deathsByCell({.fate = "ring"}), (Counts{{{2, 0}, 4}}));
    EXPECT_EQ(run.deathsByCell({5, "pit"}), (Counts{{{1, 0}, 2}}));
    EXPECT_EQ(run.deathsAt({1, 0}), (std::vector<RecordedDeath>{{3, early}, {7, late}, {8, early}}));
    EXPECT_EQ(run.deathsAt({1, 0}, {.start = 2}), (std::vector<RecordedDeath>{{7, late}}));
}

TEST(PlaytestRun, TheRoundsThatAreKeptDoNotDependOnTheThreads) {
    const Level level = arenaLevel({"....#..", ".2..#5H", "....#.."});
    PlaytestSetup setup{.skills = {Skill::Easy, Skill::Normal}, .rounds = 60, .seed = 4, .rotates = true};
    const PlaytestResult alone = runOn(level, setup).result;
    setup.threads = 7;
    EXPECT_EQ(runOn(level, setup).result, alone);
    EXPECT_TRUE(std::ranges::any_of(
        alone.deaths, [](const auto& entry) { return entry.second.count > std::ssize(entry.second.firstRounds); }));
}

/// Plays the game's last built-in level on which somebody dies.
PlaytestRun runWithDeathsIn(const Game& game) {
    for (std::vector<Level> levels = builtInLevelsOf(game);; levels.pop_back()) {
        PlaytestSetup setup{.skills = std::vector(std::min(game.seatsOn(levels.back()), 3), Skill::Easy),
                            .rounds = 4,
                            .seed = 3,
                            .rotates = true};
        setup.skills.front() = game.info().isTurnBased() || setup.skills.size() == 1 ? Skill::Easy : Skill::Normal;
        if (PlaytestRun run = runOn(levels.back(), setup); !run.result.deaths.empty() || levels.size() == 1) {
            return run;
        }
    }
}

TEST(PlaytestRun, ARoundThatIsPlayedAgainHasTheSameDeathInEveryGame) {
    for (const Game* game : allGames().games()) {
        const PlaytestRun run = runWithDeathsIn(*game);
        EXPECT_FALSE(run.result.deaths.empty()) << game->info().id;
        for (const auto& [death, tally] : run.result.deaths | std::views::take(3)) {
            const DeathReplay played = must(replayDeath(run, {tally.firstRounds.back(), death}));
            const std::unique_ptr<ReplayFeed> feed = must(ReplayFeed::open(played.replay, *game));
            feed->seek(played.position - 1);
            EXPECT_EQ(feed->scene().seats.at(indexOf(death.seat)).fate, "") << game->info().id;
            feed->seek(played.position);
            const SeatState& seat = feed->scene().seats.at(indexOf(death.seat));
            EXPECT_EQ(seat.fate, death.fate) << game->info().id;
            EXPECT_EQ(seat.cell(), death.cell) << game->info().id;
        }
    }
}

TEST(PlaytestRun, PlayingARoundAgainCanBeGivenUp) {
    const PlaytestRun run = runOn(builtInLevel("Pillar Garden"), {{Skill::Easy, Skill::Easy}});
    EXPECT_FALSE(replayDeath(run, {}, [] { return false; }));
}

TEST(PlaytestRun, AComparisonGoesByDeathsPerRoundAndLeavesOutWhatChanceExplains) {
    const auto on = [](int x) { return Death{{x, 0}, seat1, "pit"}; };
    const PlaytestRun before = runWithDeaths(400, {{on(0), {100}}, {on(1), {40}}, {on(2), {40}}});
    PlaytestRun now = runWithDeaths(800, {{on(0), {200}}, {on(1), {95}}, {on(3), {60}}});
    EXPECT_EQ(changeInDeaths(before, now), (Counts{{{2, 0}, -80}, {{3, 0}, 60}}));
    EXPECT_EQ(changeInDeaths(before, now, {.start = 5}), Counts());
    now.level = arenaLevel({"2..5."});
    EXPECT_EQ(changeInDeaths(before, now), Counts());
}

TEST(PlaytestRun, EqualRatesSeldomDifferBeyondChance) {
    Random random(1);
    int alarms = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::array runs{Frequency{0, 400}, Frequency{0, random.between(100, 2000)}};
        const int oneIn = random.between(5, 200);
        for (Frequency& run : runs) {
            for (int round = 0; round < run.rounds; ++round) {
                run.count += random.chance(1, oneIn) ? 1 : 0;
            }
        }
        alarms += differsBeyondChance(runs[0], runs[1]) ? 1 : 0;
    }
    EXPECT_LE(alarms, 10);
}

} // namespace
} // namespace gridfire::test
