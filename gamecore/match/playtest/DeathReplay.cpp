#include "gamecore/match/playtest/DeathReplay.h"

namespace gridfire {

Result<DeathReplay> replayDeath(const PlaytestRun& run, const RecordedDeath& recorded,
                                const std::function<bool()>& goesOn) {
    // A match's first round has the match's own seed.
    MatchSetup setup{.levels = {run.level},
                     .rules = MatchRules::singleRound(),
                     .seed = seedOfRound(run.setup.seed, recorded.round),
                     .countdownTicks = 0};
    const std::vector<Skill> skills = skillsInRound(run.setup, recorded.round);
    setup.seats = firstSeats(static_cast<int>(skills.size()));
    for (const Seat seat : setup.seats) {
        setup.bots[seat] = skills[indexOf(seat)];
    }
    Result<Match> match = Match::create(*run.game, setup);
    if (!match) {
        return failure(match.error());
    }
    // The match's own bots follow rules about quitting that the playtest's did not.
    BotTeam bots = match->simulation().makeBots(setup.bots);
    Recorder recorder;
    recorder.beginRound(*match);
    Inputs inputs;
    int lastAlive = 0;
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
        lastAlive = seat != scene.seats.end() && seat->fate.empty() ? step : lastAlive;
    }
    return DeathReplay{recorder.replay(*match), lastAlive + 1};
}

} // namespace gridfire
