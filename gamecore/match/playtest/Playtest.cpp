#include "gamecore/match/playtest/Playtest.h"

#include "gamecore/match/Tallies.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/match/playtest/FallLog.h"
#include "gamecore/match/playtest/RunWatch.h"
#include "gamecore/match/seating/SeatedRound.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/match/seating/ShuffledStarts.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/model/parts/Returns.h"

#include <atomic>
#include <mutex>
#include <ranges>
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
    Scene lastScene;
    std::vector<Fall> falls;
    std::optional<RunEnding> runEnding;
};

PerSeat<std::optional<Skill>> bySeat(const std::vector<Skill>& skills, SeatSet seats) {
    PerSeat<std::optional<Skill>> seated;
    for (const Seat seat : seats) {
        seated[seat] = skills[indexOf(seat)];
    }
    return seated;
}

/// None if it was stopped.
std::optional<PlayedRound> playRound(const Game& game, const MatchSetup& match, Seed seed,
                                     const std::vector<Skill>& skills, const std::function<bool()>& goesOn) {
    Lineup lineup = Seating(game, match).lineupOn(match.levels.front());
    if (shufflesStarts(game.info(), match.rules)) {
        shuffleStarts(lineup, game, match.levels.front(), match, seed);
    }
    const auto round = std::make_unique<SeatedRound>(game, match, 0, seed, lineup);
    BotTeam bots = round->makeBots(bySeat(skills, match.seats));
    FallLog log;
    const bool watchesFalls = game.info().parts.find<part::Awards>() != nullptr && match.terms(game.info()).hasRivals;
    // A scene costs as much as many ticks. Where each seat falls only once, the last one shows every fall.
    const auto* returns = game.info().parts.find<part::Returns>();
    const bool keepsWatching = returns != nullptr && returns->arePossibleIn(round->gameRound());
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
        if (watchesFalls && (keepsWatching ? ticks % FallLog::ticksBetweenLooks : ticks) == 0) {
            log.look(round->scene({match.seats}));
        }
        bots.decide(inputs);
        round->step(inputs);
    }
    Scene scene = round->scene({match.seats});
    std::vector<Fall> falls = log.finish(scene);
    return PlayedRound{ticks, ticks / stepsPerSecond, round->outcome(), std::move(scene), std::move(falls)};
}

/// None if it was stopped.
std::optional<PlayedRound> playRun(const Game& game, MatchSetup match, const PlaytestSetup& setup, int number,
                                   const std::function<bool()>& goesOn) {
    const Seed seed = seedOfRound(setup.seed, number);
    match.characters = charactersInRun(game.info(), setup, number);
    SeatedRound run(game, match, 0, seed, Seating(game, match).lineupOn(match.levels.front()));
    BotTeam bots = run.makeBots(bySeat(skillsInRound(setup, number), match.seats));
    RunWatch watch;
    Inputs inputs;
    int ticks = 0;
    while (!run.outcome().isOver() && !watch.hasSeenEnough()) {
        bots.decide(inputs);
        run.step(inputs);
        if (++ticks % RunWatch::ticksBetweenLooks == 0) {
            if (!goesOn()) {
                return std::nullopt;
            }
            watch.look(run.scene({match.seats}));
        }
    }
    Scene scene = run.scene({match.seats});
    RunEnding ending = watch.finish(scene, run.outcome());
    ending.round = number;
    ending.seed = seed;
    std::vector<Fall> falls = FallLog().finish(scene);
    return PlayedRound{ticks, ending.seconds, run.outcome(), std::move(scene), std::move(falls), std::move(ending)};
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
    result.unfinished += round.outcome.isOver() ? 0 : 1;
    for (const SeatState& seat : round.lastScene.seats) {
        PlaytestResult::SeatResult& stats = result.seats[indexOf(seat.seat)];
        stats.wins += round.outcome.winners.contains(seat.seat) ? 1 : 0;
        stats.score += countIn(seat.stats, result.scoreStat);
    }
    if (round.runEnding) {
        result.runs->add(*round.runEnding);
    }
    SeatSet seen;
    for (const Fall& fall : round.falls | std::views::reverse) {
        ++result.seats[indexOf(fall.death.seat)].deaths[fall.death.fate];
        if (fall.by) {
            ++result.seats[indexOf(*fall.by)].knockOuts[fall.death.seat];
        }
        if (!round.runEnding && !seen.contains(fall.death.seat)) {
            seen.insert(fall.death.seat);
            tally(result.deaths[fall.death], roundNumber);
        }
    }
}

/// Adds rounds to the result until it has so many. Returns false if it was stopped before that.
bool playUpTo(int rounds, const Game& game, const MatchSetup& match, const PlaytestSetup& setup,
              PlaytestResult& result) {
    std::mutex resultMutex;
    std::atomic<int> begun = result.rounds;
    std::atomic<int> done = result.rounds;
    const std::function<bool()> goesOn = [&] { return !setup.goesOn || setup.goesOn(done); };
    const bool areRuns = result.runs.has_value();
    const auto work = [&] {
        for (int round = ++begun; round <= rounds; round = ++begun) {
            const std::optional<PlayedRound> played =
                areRuns ? playRun(game, match, setup, round, goesOn)
                        : playRound(game, match, seedOfRound(setup.seed, round), skillsInRound(setup, round), goesOn);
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

Result<> checkPlaytest(const Game& game, const MatchSetup& match) {
    for (const Level& level : match.levels) {
        if (Result<> finished = checkFinished(game, level); !finished) {
            return finished;
        }
    }
    if (Result<> checked = checkRules(game.info(), match.rules, 1); !checked) {
        return checked;
    }
    return checkSeating(game, match);
}

RunTallies talliesBeforeRuns(const MatchSetup& match, const Scene& opening) {
    RunTallies runs{.stageStat = opening.parts.get<part::Chronicle>().stage.id};
    for (const Level& level : match.levels) {
        runs.rooms.push_back({level.name});
    }
    return runs;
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
    if (const int seats = static_cast<int>(skills.size()); setup.rotates && seats > 0) {
        // Dealt anew for each run, or the hard bot would always have the same neighbours.
        Random(~setup.seed + static_cast<Seed>((round - 1) / seats)).shuffle(std::span(skills));
        std::ranges::rotate(skills, skills.begin() + ((round - 1) % seats));
    }
    return skills;
}

PerSeat<std::string> charactersInRun(const GameInfo& game, const PlaytestSetup& setup, int round) {
    const std::vector<std::string>& named = setup.seatPlan.characters;
    std::vector<std::string> others;
    for (const Keyword& character : game.parts.get<part::Characters>().all) {
        if (std::ranges::count(named, character.id) == 0) {
            others.push_back(character.id);
        }
    }
    const int count = std::max(static_cast<int>(others.size()), 1);
    Random(setup.seed + static_cast<Seed>((round - 1) / count)).shuffle(std::span(others));
    PerSeat<std::string> characters;
    for (const Seat seat : firstSeats(std::min(static_cast<int>(setup.skills.size()), maxSeats))) {
        if (indexOf(seat) < std::ssize(named)) {
            characters[seat] = named[indexOf(seat)];
        } else if (!others.empty()) {
            characters[seat] = others[(round + indexOf(seat)) % count];
        }
    }
    return characters;
}

Result<MatchSetup> matchOfRound(const Game& game, const Level& level, const PlaytestSetup& setup, int round) {
    MatchSetup match{
        .levels = {level}, .rules = setup.rules, .seed = seedOfRound(setup.seed, round), .countdownTicks = 0};
    match.seat(0, static_cast<int>(std::min<std::size_t>(setup.skills.size(), maxSeats + 1)));
    const std::vector<Skill> skills = skillsInRound(setup, round);
    for (const Seat seat : match.seats& firstSeats(maxSeats)) {
        match.bots[seat] = skills[indexOf(seat)];
    }
    match.rules.options[FirstTo::winsKey] = 1;
    match.rules = rulesOn(game, level, std::move(match.rules));
    const Result<> planned = setup.seatPlan.applyTo(match, game.info());
    if (checkRules(game.info(), match.rules, 1) && match.terms(game.info()).dealsFromAllLevels) {
        match.levels.insert(match.levels.end(), setup.otherLevels.begin(), setup.otherLevels.end());
        match.characters = charactersInRun(game.info(), setup, round);
    }
    return planned ? Result<MatchSetup>(std::move(match)) : failure(planned.error());
}

Result<PlaytestResult> playtest(const Game& game, const Level& level, const PlaytestSetup& setup) {
    if (game.bots() == nullptr) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    const Result<MatchSetup> match = matchOfRound(game, level, setup, 1);
    if (const Result<> playable = match ? checkPlaytest(game, *match) : failure(match.error()); !playable) {
        return failure(playable.error());
    }
    const Scene opening = SeatedRound(game, *match, 0, 0, Seating(game, *match).lineupOn(level)).scene({match->seats});
    PlaytestResult result{.scoreStat = opening.parts.get<part::Scoring>().stat};
    for (const SeatState& seat : opening.seats) {
        result.seats.push_back({.start = seat.cell(), .team = match->terms(game.info()).hasRivals ? seat.team : 1});
    }
    if (match->terms(game.info()).dealsFromAllLevels) {
        result.runs = talliesBeforeRuns(*match, opening);
    }
    for (int wanted = setup.rounds; wanted > result.rounds && playUpTo(wanted, game, *match, setup, result);) {
        wanted = setup.roundsWanted ? setup.roundsWanted(result) : wanted;
    }
    return result;
}

} // namespace gridfire
