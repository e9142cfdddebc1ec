#include "gamecore/match/playtest/DeathReplay.h"

namespace gridfire {

Result<DeathReplay> replayDeath(const PlaytestRun& run, const RecordedDeath& recorded,
                                const std::function<bool()>& goesOn) {
    const Result<MatchSetup> setup = matchOfRound(*run.game, run.level, run.setup, recorded.round);
    Result<Match> match = setup ? Match::create(*run.game, *setup) : failure(setup.error());
    if (!match) {
        return failure(match.error());
    }
    // The match's own bots follow rules about quitting that the playtest's did not.
    BotTeam bots = match->simulation().makeBots(setup->bots);
    Recorder recorder;
    recorder.beginRound(*match);
    Inputs inputs;
    int stepOfDeath = 1;
    bool wasAlive = true;
    for (int step = 1; step <= maxPlaytestSteps(*run.game) && !match->status().isRoundOver(); ++step) {
        if (goesOn && !goesOn()) {
            return failure(phrase("Match", "the round was not played to its end"));
        }
        bots.decide(inputs);
        match->stepAsGiven(inputs);
        const Scene scene = match->simulation().scene({});
        recorder.addStep(*match, inputs, scene);
        // Some games bring the fallen back, and only the last death is counted.
        const auto seat = std::ranges::find(scene.seats, recorded.death.seat, &SeatState::seat);
        const bool isAlive = seat != scene.seats.end() && seat->fate.empty();
        stepOfDeath = std::exchange(wasAlive, isAlive) && !isAlive ? step : stepOfDeath;
    }
    return DeathReplay{recorder.replay(*match), stepOfDeath};
}

} // namespace gridfire
