#include "app/cli/Commands.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/proofs/Proofs.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace gridfire::cli {
namespace {

constexpr int usualSolveSeconds = 30;
constexpr int maxSolveSeconds = 24 * 60 * 60;

/// Only Gridfire's own file of one level can be written back with nothing lost.
bool canTakeProof(const QString& path, const LoadedLevel& loaded) {
    return QFileInfo(path).isFile() && QFileInfo(path).suffix().toLower() == "json" && !isPackFile(path) &&
           !loaded.isForeign;
}

Phrase describeFailure(const Solution& solution, int seconds, bool hasTimedOut) {
    if (solution.verdict == Solution::Verdict::Impossible) {
        return phrase("Cli", "impossible: %1").arg(solution.cause);
    }
    if (solution.cause != Phrase()) {
        return phrase("Cli", "gave up: %1").arg(solution.cause);
    }
    return hasTimedOut ? phrase("Cli", "gave up after %1 s: --seconds gives it more time").arg(seconds)
                       : phrase("Cli", "gave up: none of the moves that the solver knows leads to a clear");
}

Phrase describeClear(const Mission& mission, const Clear& clear, const Judgement& judgement) {
    if (judgement.verdict == Judgement::Verdict::Undecided) {
        return phrase("Cli", "it is won, but is too deep for verify to confirm");
    }
    const Phrase text =
        mission.countsBombs
            ? phrase("Cli", "cleared in %1; players: %2; bombs: %3; stars: %4")
                  .arg(lengthOf(judgement))
                  .arg(clear.players)
                  .arg(judgement.bombs)
            : phrase("Cli", "cleared in %1; players: %2; stars: %3").arg(lengthOf(judgement)).arg(clear.players);
    return text.arg(judgement.stars);
}

} // namespace

ExitStatus solve(const Call& call) {
    CommandLine& line = call.line;
    line.addOption({"players"}, phrase("Cli", "How many play; otherwise the fewest that the level allows."), "N");
    line.addOption({"seconds"}, phrase("Cli", "How long to search at most; otherwise %1.").arg(usualSolveSeconds), "S");
    line.addOption({"all-gems"}, phrase("Cli", "Look for a clear with every gem."));
    line.addOption({"write"}, phrase("Cli", "Store the clear in the level's file as its proof."));
    line.parse(call.arguments);
    const QString levelText = line.operands(1, 1).front();
    const int seconds = line.has("seconds") ? line.number("seconds", 1, maxSolveSeconds) : usualSolveSeconds;
    const int wantedPlayers = line.has("players") ? line.number("players", 1, maxSeats) : 0;
    const QDeadlineTimer deadline{std::chrono::seconds(seconds)};

    LoadedLevel loaded = orExit(findLevel(levelText, call.library)).loaded;
    if (line.has("write") && !canTakeProof(levelText, loaded)) {
        return fail(inFile(levelText, phrase("Cli", "--write needs the JSON file of one level, which convert makes")));
    }
    Level level = reportWarnings(levelText, std::move(loaded));
    const Game& game = call.library.catalog().gameOf(level);
    const std::optional<Mission> mission = missionOf(game, level);
    if (!mission) {
        return fail(inFile(levelText, phrase("Cli", "it is no mission, so there is nothing to solve")));
    }
    const int players = wantedPlayers > 0 ? wantedPlayers : mission->party.min;
    orExit(naming(levelText, checkPlayable(game, level, firstSeats(players))));

    const Solution solution =
        game.missions()->solve(level, {.players = players,
                                       .goesOn = [&](std::int64_t, bool) { return !deadline.hasExpired(); },
                                       .needsEveryGem = line.has("all-gems")});
    if (solution.verdict != Solution::Verdict::Solved) {
        return fail(inFile(levelText, describeFailure(solution, seconds, deadline.hasExpired())));
    }
    const Judgement judgement = judgeClear(game, level, solution.clear);
    for (const std::string& each : scriptLines(solution.clear.script, game.info())) {
        printRaw(each + '\n');
    }
    printMessage(inFile(levelText, describeClear(*mission, solution.clear, judgement)));
    if (line.has("write")) {
        level.proof = proofOf(solution.clear, game.info(), bySolver);
        writeLevel(level, levelText, call.library.catalog());
    }
    return Done;
}

} // namespace gridfire::cli
