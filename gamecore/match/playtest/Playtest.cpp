#include "gamecore/match/playtest/Playtest.h"

#include "gamecore/match/Match.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace gridfire {
namespace {

constexpr int maxSeconds = 10 * 60;
/// A round on the largest level can take seconds, so it is asked within one whether to go on.
constexpr int ticksPerQuestion = 256;

struct PlayedRound {
    int ticks = 0;
    int seconds = 0;
    Outcome outcome;
    std::vector<SeatState> seats;
};

/// None if it was stopped.
std::optional<PlayedRound> playRound(const Game& game, const RoundSetup& setup, const std::vector<Skill>& skills,
                                     const std::function<bool()>& goesOn) {
    PerSeat<std::optional<Skill>> bySeat;
    for (const Seat seat : setup.seats) {
        bySeat[seat] = skills[indexOf(seat)];
    }
    const std::unique_ptr<Simulation> round = game.start(setup);
    BotTeam bots(game, *round, bySeat, setup.seed);
    Inputs inputs;
    // A move of a turn-based game counts as a second.
    const bool isRealTime = !game.info().isTurnBased();
    const int stepsPerSecond = isRealTime ? ticksPerSecond : 1;
    const int maxSteps = maxPlaytestSteps(game);
    int ticks = 0;
    for (; ticks < maxSteps && !round->outcome().isOver(); ++ticks) {
        if ((ticks % ticksPerQuestion == 0 || !isRealTime) && !goesOn()) {
            return std::nullopt;
        }
        bots.decide(inputs);
        round->step(inputs);
    }
    return PlayedRound{ticks, ticks / stepsPerSecond, round->outcome(), round->scene({setup.seats}).seats};
}

void tally(PlaytestResult::DeathTally& deaths, int roundNumber) {
    ++deaths.count;
    std::vector<int>& rounds = deaths.firstRounds;
    rounds.insert(std::ranges::lower_bound(rounds, roundNumber), roundNumber);
    rounds.resize(std::min(rounds.size(), PlaytestResult::DeathTally::maxRoundsKept));
}

/// It keeps only sums and the lowest numbers, so the order in which threads finish cannot matter.
void count(PlaytestResult& result, const PlayedRound& round, int roundNumber) {
    ++result.rounds;
    result.ticks += round.ticks;
    ++result.roundsBySeconds[round.seconds];
    result.draws += round.outcome.state == Outcome::State::Draw || !round.outcome.isOver() ? 1 : 0;
    for (const SeatState& seat : round.seats) {
        PlaytestResult::SeatResult& stats = result.seats[indexOf(seat.seat)];
        stats.wins += round.outcome.winners.contains(seat.seat) ? 1 : 0;
        if (!seat.fate.empty()) {
            ++stats.deaths[seat.fate];
            tally(result.deaths[{seat.cell(), seat.seat, seat.fate}], roundNumber);
        }
    }
}

/// Adds rounds to the result until it has so many. Returns false if it was stopped before that.
bool playUpTo(int rounds, const Game& game, const Level& level, const PlaytestSetup& setup, PlaytestResult& result) {
    const SeatSet seats = firstSeats(static_cast<int>(setup.skills.size()));
    std::mutex resultMutex;
    std::atomic<int> begun = result.rounds;
    std::atomic<int> done = result.rounds;
    const std::function<bool()> goesOn = [&] { return !setup.goesOn || setup.goesOn(done); };
    const auto work = [&] {
        for (int round = ++begun; round <= rounds; round = ++begun) {
            const std::optional<PlayedRound> played =
                playRound(game, {.level = level, .seats = seats, .seed = seedOfRound(setup.seed, round), .bots = seats},
                          skillsInRound(setup, round), goesOn);
            if (!played) {
                return;
            }
            const std::scoped_lock lock(resultMutex);
            count(result, *played, round);
            ++done;
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < std::min(setup.threads, rounds); ++thread) {
            helpers.emplace_back(work);
        }
        work();
    }
    return done == rounds;
}

} // namespace

int PlaytestResult::secondsAtPercentile(int percent) const {
    long long passed = 0;
    for (const auto& [seconds, count] : roundsBySeconds) {
        passed += count;
        if (passed * 100 >= static_cast<long long>(rounds) * percent) {
            return seconds;
        }
    }
    return 0;
}

int maxPlaytestSteps(const Game& game) {
    return game.info().isTurnBased() ? maxSeconds : maxSeconds * ticksPerSecond;
}

std::vector<Skill> skillsInRound(const PlaytestSetup& setup, int round) {
    std::vector<Skill> skills = setup.skills;
    if (const int seats = static_cast<int>(skills.size()); setup.rotates) {
        // Dealt anew for each run, or the hard bot would always have the same neighbours.
        Random(~setup.seed + static_cast<Seed>((round - 1) / seats)).shuffle(std::span(skills));
        std::ranges::rotate(skills, skills.begin() + ((round - 1) % seats));
    }
    return skills;
}

Result<PlaytestResult> playtest(const Game& game, const Level& level, const PlaytestSetup& setup) {
    if (game.bots() == nullptr) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    // One more than there can be is enough to be refused.
    const SeatSet seats = firstSeats(std::min(static_cast<int>(setup.skills.size()), maxSeats + 1));
    if (const Result<> playable = checkPlayable(game, level, seats); !playable) {
        return failure(playable.error());
    }
    PlaytestResult result;
    const Scene opening = game.start({level, seats})->scene({seats});
    for (const SeatState& seat : opening.seats) {
        result.seats.push_back({.start = seat.cell(), .team = termsOn(game, level).hasRivals ? seat.team : 1});
    }

    for (int wanted = setup.rounds; wanted > result.rounds && playUpTo(wanted, game, level, setup, result);) {
        wanted = setup.roundsWanted ? setup.roundsWanted(result) : wanted;
    }
    return result;
}

} // namespace gridfire
