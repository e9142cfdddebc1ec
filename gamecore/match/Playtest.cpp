#include "gamecore/match/Playtest.h"

#include "gamecore/match/Match.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace gridfire {
namespace {

constexpr int mostTicks = 10 * 60 * ticksPerSecond;

struct PlayedRound {
    int ticks = 0;
    Outcome outcome;
    std::vector<SeatState> seats;
};

PlayedRound playRound(const Game& game, const RoundSetup& setup, const PerSeat<std::optional<Skill>>& skills) {
    const std::unique_ptr<Simulation> round = game.start(setup);
    BotTeam bots(game, *round, skills, setup.seed);
    Inputs inputs;
    int ticks = 0;
    for (; ticks < mostTicks && !round->outcome().isOver(); ++ticks) {
        bots.decide(inputs);
        round->step(inputs);
    }
    return {ticks, round->outcome(), round->scene({setup.seats}).seats};
}

/// Only sums, so the order in which threads finish cannot matter.
void count(PlaytestResult& result, const PlayedRound& round) {
    ++result.rounds;
    result.ticks += round.ticks;
    result.draws += round.outcome.state == Outcome::State::Draw || !round.outcome.isOver() ? 1 : 0;
    for (const SeatState& seat : round.seats) {
        PlaytestResult::SeatResult& figures = result.seats[indexOf(seat.seat)];
        figures.wins += round.outcome.winners.contains(seat.seat) ? 1 : 0;
        if (!seat.fate.empty()) {
            ++figures.deaths[seat.fate];
        }
    }
}

} // namespace

Result<PlaytestResult> playtest(const Game& game, const Level& level, const PlaytestSetup& setup) {
    if (game.bots() == nullptr) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    // One more than there can be is enough to be refused.
    const SeatSet seats = firstSeats(std::min(static_cast<int>(setup.skills.size()), maxSeats + 1));
    if (const Result<> playable = checkPlayable(game, level, seats); !playable) {
        return failure(playable.error());
    }
    PerSeat<std::optional<Skill>> skills;
    for (const Seat seat : seats) {
        skills[seat] = setup.skills[indexOf(seat)];
    }

    PlaytestResult result{.seats = std::vector<PlaytestResult::SeatResult>(setup.skills.size())};
    std::mutex resultMutex;
    std::atomic<int> begun = 0;
    const auto work = [&] {
        for (int round = ++begun; round <= setup.rounds; round = ++begun) {
            const PlayedRound played = playRound(game, {level, seats, seedOfRound(setup.seed, round)}, skills);
            const std::scoped_lock lock(resultMutex);
            count(result, played);
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < std::min(setup.threads, setup.rounds); ++thread) {
            helpers.emplace_back(work);
        }
        work();
    }
    return result;
}

} // namespace gridfire
