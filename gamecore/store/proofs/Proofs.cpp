#include "gamecore/store/proofs/Proofs.h"

#include "gamecore/present/Stats.h"
#include "gamecore/store/matches/Script.h"

namespace gridfire {
namespace {

bool isSolvers(const Level& level) {
    return !level.proof || level.proof->by == bySolver;
}

Phrase whyItFails(const Judgement& judgement) {
    using enum Judgement::Verdict;
    switch (judgement.verdict) {
    case LevelHasErrors:
        return phrase("Proofs", "the level has an error: %1").arg(judgement.refusal);
    case Dies:
        return phrase("Proofs", "nobody is left after %1").arg(lengthOf(judgement));
    case OutOfTime:
        return phrase("Proofs", "the time runs out after %1").arg(lengthOf(judgement));
    case NeverWins:
        return phrase("Proofs", "its script ends without a win, or takes more than the limit of an hour");
    case TooMuchWork:
        return phrase("Proofs", "it has not won after %1, which is the limit for so full a level")
            .arg(lengthOf(judgement));
    case Undecided:
        return phrase("Proofs", "the puzzle is too deep for every defence to be tried");
    case Stopped:
        return phrase("Proofs", "the check was stopped");
    default:
        return judgement.refusal;
    }
}

Judgement searchPuzzle(const Game& game, const Level& level, const std::stop_token& stop) {
    using enum Judgement::Verdict;
    const Problems problems = game.validate(level);
    if (const Problem* error = firstError(problems)) {
        return {.verdict = LevelHasErrors, .refusal = error->message};
    }
    // It is counted and not timed, so that every computer comes to the same verdict.
    constexpr std::int64_t maxPositions = 100'000'000;
    const Solution solution = game.missions()->solve(
        level, {.goesOn = [&](std::int64_t tried, bool) { return tried < maxPositions && !stop.stop_requested(); }});
    if (solution.verdict == Solution::Verdict::Solved) {
        return judgeClear(game, level, solution.clear, stop);
    }
    if (solution.verdict == Solution::Verdict::Impossible) {
        return {.verdict = Refuted, .refusal = phrase("Proofs", "it is impossible: %1").arg(solution.cause)};
    }
    return {.verdict = stop.stop_requested() ? Stopped : Undecided};
}

} // namespace

Phrase lengthOf(const Judgement& judgement) {
    return judgement.moves > 0 ? movesText(judgement.moves) : clockText(judgement.ticks / ticksPerSecond);
}

std::vector<std::string> scriptLines(const KeyChanges& script, const GameInfo& game) {
    std::vector<std::string> lines;
    for (const KeyChange& change : script) {
        std::string line = std::to_string(change.tick) + ' ' + std::to_string(numberOf(change.seat));
        for (const NamedAction& named : game.actions) {
            line += change.held.contains(named.action) ? ' ' + named.name : "";
        }
        lines.push_back(change.move.empty() ? line : line + ' ' + change.move);
    }
    return lines;
}

Proof proofOf(const Clear& clear, const GameInfo& game, std::string by) {
    return {
        .by = std::move(by), .seed = clear.seed, .players = clear.players, .script = scriptLines(clear.script, game)};
}

Result<Clear> clearOf(const Proof& proof, const GameInfo& game) {
    QByteArray text;
    for (const std::string& line : proof.script) {
        text.append(line).append('\n');
    }
    const Result<Script> script = Script::read(text, game, firstSeats(proof.players));
    if (!script) {
        return failure(script.error());
    }
    return Clear{proof.players, proof.seed, script->keyChanges()};
}

Judgement judgeProof(const Game& game, const Level& level, const std::stop_token& stop) {
    if (!level.proof) {
        return missionOf(game, level).value_or(Mission()).isPuzzle() ? searchPuzzle(game, level, stop) : Judgement();
    }
    const Result<Clear> clear = clearOf(*level.proof, game.info());
    return clear ? judgeClear(game, level, *clear, stop)
                 : Judgement{.verdict = Judgement::Verdict::BadLine, .refusal = clear.error()};
}

std::optional<Phrase> whyUnproved(const Game& game, const Level& level) {
    if (!missionOf(game, level)) {
        return std::nullopt;
    }
    const Judgement judgement = judgeProof(game, level);
    return judgement.wins() ? std::nullopt : std::optional(describeJudgement(judgement, level));
}

Phrase describeJudgement(const Judgement& judgement, const Level& level) {
    if (judgement.wins()) {
        return (isSolvers(level) ? phrase("Proofs", "cleared by the solver in %1")
                                 : phrase("Proofs", "cleared by its author in %1"))
            .arg(lengthOf(judgement));
    }
    if (judgement.verdict == Judgement::Verdict::NoProof) {
        return phrase("Proofs", "it has no proof");
    }
    return level.proof ? phrase("Proofs", "its proof fails: %1").arg(whyItFails(judgement)) : whyItFails(judgement);
}

Phrase clearedBy(const Proof& proof) {
    return proof.by == bySolver ? phrase("Proofs", "Cleared by the solver in %1")
                                : phrase("Proofs", "Cleared by its author in %1");
}

Phrase proofHeadline(const Judgement& judgement, const Level& level) {
    return judgement.wins() ? clearedBy(level.proof.value_or(Proof{.by = bySolver})).arg(lengthOf(judgement))
                            : phrase("Proofs", "Not proved");
}

} // namespace gridfire
