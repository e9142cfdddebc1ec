#include "gamecore/store/proofs/Solving.h"

#include <QElapsedTimer>

namespace gridfire {

Result<Clear> findClear(const Game& game, const Level& level, Patience patience, const Progress& progress) {
    const std::optional<Mission> mission = missionOf(game, level);
    if (!mission) {
        return failure(phrase("Proofs", "it is no mission"));
    }
    const Problems problems = game.validate(level);
    if (const Problem* error = firstError(problems)) {
        return failure(phrase("Proofs", "the level has an error: %1").arg(error->message));
    }
    QElapsedTimer clock;
    clock.start();
    qint64 deadline = patience.inAll.count();
    const auto goesOn = [&](std::int64_t /*positions*/, bool hasClear) {
        const qint64 now = clock.elapsed();
        deadline = hasClear ? std::min<qint64>(deadline, now + patience.forBetter.count()) : deadline;
        return now < deadline && (!progress || progress(static_cast<int>(now), static_cast<int>(deadline)));
    };
    Solution solution = game.missions()->solve(level, {.players = mission->party.min, .goesOn = goesOn});
    if (solution.verdict == Solution::Verdict::Impossible) {
        return failure(phrase("Proofs", "it is impossible: %1").arg(solution.cause));
    }
    if (solution.verdict == Solution::Verdict::GaveUp && solution.cause != Phrase()) {
        return failure(phrase("Proofs", "the solver gave up: %1").arg(solution.cause));
    }
    if (solution.verdict == Solution::Verdict::GaveUp || !judgeClear(game, level, solution.clear).wins()) {
        return failure(phrase("Proofs", "the solver gave up, though there may be a way"));
    }
    return std::move(solution.clear);
}

bool beatsProof(const Clear& clear, const Judgement& judged, const Level& level, const Judgement& held) {
    if (!judged.wins() || !held.wins() || !level.proof) {
        return judged.wins();
    }
    return std::tuple(clear.players, false, -judged.stars, judged.ticks) <
           std::tuple(level.proof->players, level.proof->by == bySolver, -held.stars, held.ticks);
}

} // namespace gridfire
