#include "app/cli/Commands.h"
#include "app/cli/PlaytestReport.h"
#include "app/common/MatchOptions.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/matches/Script.h"
#include "gamecore/store/text/Translate.h"

#include <QThread>

#include <ranges>

namespace gridfire::cli {
namespace {

constexpr int maxScriptMiB = 16;
constexpr int usualRounds = 400;
constexpr int usualRuns = 100;
constexpr int maxRounds = 10'000'000;
constexpr int maxThreads = 256;

/// Between two bots of different skills, skill decides, and either start wins half of the rounds. So do handicaps and
/// the sizes of teams, and starts that are shuffled belong to no seat.
bool measuresStarts(const PlaytestSetup& setup, const GameInfo& game) {
    const auto areAlike = [](const auto& all) {
        return std::ranges::adjacent_find(all, std::not_equal_to()) == all.end();
    };
    const std::vector<int>& teams = setup.seatPlan.teams;
    const auto teamSizes = teams | std::views::transform([&](int team) { return std::ranges::count(teams, team); });
    return ((setup.rotates && setup.skills.size() > 2) || areAlike(setup.skills)) &&
           areAlike(setup.seatPlan.handicaps) && areAlike(teamSizes) && !shufflesStarts(game, setup.rules);
}

} // namespace

ExitStatus simulate(const Call& call) {
    CommandLine& line = call.line;
    line.addOption({"players"}, phrase("Cli", "How many seats play."), "N");
    line.addOption({"seed"}, phrase("Cli", "The same seed gives the same result."), "S");
    line.addOption({"script"}, phrase("Cli", "Lines of TICK SEAT [ACTION...]: what a seat holds from that tick on."),
                   "FILE");
    line.addOption({"at"}, phrase("Cli", "After how many steps to print the state."), "TICK[,TICK...]");
    const MatchOptions matchOptions(line, call.library.catalog(), MatchOptions::Span::Round);
    line.parse(call.arguments);
    const QString levelText = line.operands(1, 1).front();
    const int players = line.number("players", 1, maxSeats);
    const Seed seed = line.seed("seed");
    const SeatPlan plan = matchOptions.seatPlan(players);
    MatchRules rules = matchOptions.rules();
    rules.options.merge(MatchRules::singleRound().options);
    std::vector<int> ticks;
    std::map<int, std::string> reports;
    for (const QString& tick : line.text("at").split(',')) {
        ticks.push_back(CommandLine::parseNumber(tick, "at", 0, Script::lastTick));
        reports[ticks.back()] = {};
    }

    MatchSetup setup =
        orExit(naming(levelText, setUpMatch(openLevel(levelText, call.library), rules, seed, call.library)));
    const Game& game = call.library.catalog().gameOf(setup.levels.front());
    setup.seats = firstSeats(players);
    setup.countdownTicks = 0;
    orExit(naming(levelText, plan.applyTo(setup, game.info())));
    Match match = orExit(naming(levelText, Match::create(game, setup)));
    const QString path = line.has("script") ? line.text("script") : QString();
    Script script;
    if (line.has("script")) {
        script = orExit(naming(path, Script::read(orExit(readFile(path, maxScriptMiB)), game.info(), setup.seats)));
    }
    for (int steps = 0; auto& [tick, report] : reports) {
        for (; steps < tick && (script.hasMore() || !match.status().isRoundOver()); ++steps) {
            match.step(orExit(naming(path, script.inputsAt(steps, match))));
        }
        report = stateReport(tick, match);
    }
    for (const int tick : ticks) {
        printRaw(reports[tick] + '\n');
    }
    return Done;
}

ExitStatus playtest(const Call& call) {
    CommandLine& line = call.line;
    line.addOption(
        {"rounds"},
        phrase(
            "Cli",
            "How many rounds or runs to play. Without this, bots play 100 runs, or rounds until the verdict on fairness is sure."),
        "N");
    line.addOption({"seed"}, phrase("Cli", "The same seed gives the same result."), "S");
    line.addOption({"bots"}, phrase("Cli", "One bot for each: easy, normal or hard."), "SKILL[,SKILL...]");
    line.addOption({"rotate"},
                   phrase("Cli", "The bots take each seat in turn, so that the start is what is measured."));
    line.addOption({"threads"}, phrase("Cli", "How many threads play; otherwise one for each core."), "N");
    line.addOption({"json"}, phrase("Cli", "Print JSON."));
    const MatchOptions matchOptions(line, call.library.catalog(), MatchOptions::Span::Round);
    line.parse(call.arguments);
    const QString levelText = line.operands(1, 1).front();
    PlaytestSetup setup{.rounds = line.has("rounds") ? line.number("rounds", 1, maxRounds) : usualRounds,
                        .seed = line.seed("seed"),
                        .threads =
                            line.has("threads") ? line.number("threads", 1, maxThreads) : QThread::idealThreadCount(),
                        .rotates = line.has("rotate")};
    for (const QString& name : line.text("bots").split(',')) {
        setup.skills.push_back(parseSkill(name, "bots"));
    }
    setup.rules = matchOptions.rules();
    setup.seatPlan = matchOptions.seatPlan(static_cast<int>(setup.skills.size()));

    const Level level = openLevel(levelText, call.library);
    const Game& game = call.library.catalog().gameOf(level);
    const MatchSetup match = orExit(naming(levelText, setUpMatch(level, setup.rules, setup.seed, call.library)));
    const bool areRuns = match.terms(game.info()).dealsFromAllLevels;
    setup.otherLevels.assign(match.levels.begin() + 1, match.levels.end());
    setup.rounds = areRuns && !line.has("rounds") ? usualRuns : setup.rounds;
    const bool judgesFairness = !areRuns && measuresStarts(setup, game.info());
    if (!line.has("rounds") && judgesFairness) {
        setup.roundsWanted = roundsForVerdict;
    }
    const PlaytestResult result = orExit(naming(levelText, gridfire::playtest(game, level, setup)));
    if (line.has("json")) {
        printPlaytestJson(result, setup, game.info());
        return Done;
    }
    printPlaytestTables(result, setup, game.info());
    if (judgesFairness) {
        printResult(describeFairness(result, level, game.info().schema));
        if (line.has("rounds") && roundsForVerdict(result) > result.rounds) {
            printResult(phrase("Cli", "Leave out --rounds, and the bots play on until the verdict is sure."));
        }
    }
    return Done;
}

ExitStatus replay(const Call& call) {
    call.line.addOption({"verify"}, phrase("Cli", "Play the inputs again, and compare every scene and hash."));
    call.line.parse(call.arguments);
    const QString path = call.line.operands(1, 1).front();
    if (!call.line.has("verify")) {
        throw UsageError(phrase("Cli", "--verify is missing; to watch a replay, open it with gridfire"));
    }
    const Replay replay = orExit(loadReplay(path, call.library.catalog()));
    orExit(naming(path, verifyReplay(replay, call.library.catalog().gameOf(replay.setup.levels.front()))));
    printResult(phrase("Cli", "%1: verified; rounds: %2").arg(path).arg(std::ssize(replay.rounds)));
    return Done;
}

ExitStatus perft(const Call& call) {
    // Any deeper, and the number might not fit.
    constexpr int maxDepth = 9;
    call.line.parse(call.arguments);
    const QStringList operands = call.line.operands(2, 2);
    bool isNumber = false;
    const int depth = operands[1].toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > maxDepth) {
        throw UsageError(phrase("Cli", "DEPTH is a number from 0 to %1, not \"%2\"").arg(maxDepth).arg(operands[1]));
    }
    const Level level = openLevel(operands[0], call.library);
    const Game& game = call.library.catalog().gameOf(level);
    if (level.game != lasers::word::game) {
        return fail(inFile(operands[0],
                           phrase("Cli", "perft is for Lasers, and this is a level of %1").arg(game.info().title)));
    }
    orExit(naming(operands[0], checkPlayable(game, level, firstSeats(2))));
    printRaw(std::to_string(lasers::perft(lasers::positionOf(level), depth)) + '\n');
    return Done;
}

} // namespace gridfire::cli
