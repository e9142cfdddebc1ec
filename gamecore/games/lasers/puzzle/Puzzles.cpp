#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/puzzle/Prover.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/games/lasers/rules/Round.h"
#include "gamecore/model/parts/Missions.h"

namespace gridfire::lasers {
namespace {

/// These are counted and not timed, so that every computer comes to the same verdict.
constexpr std::int64_t positionsToExamine = 20'000'000;
constexpr std::int64_t positionsToConfirm = 100'000'000;

Prover::Limits limitsOf(const SolveRequest& request, std::int64_t positions) {
    return {positions, [&request](std::int64_t tried) { return !request.goesOn || request.goesOn(tried, false); }};
}

Phrase noWinIn(int moves) {
    return moves == 1 ? phrase("Lasers", "Silver has no win in one move")
                      : phrase("Lasers", "Silver has no win in %1 moves against the best defence").arg(moves);
}

Solution withoutWin(const Prover& prover, int moves) {
    return prover.hasGivenUp() ? Solution()
                               : Solution{.verdict = Solution::Verdict::Impossible, .cause = noWinIn(moves)};
}

std::optional<Move> moveCalled(const std::string& name, const Position& position) {
    for (int number = 0; number < Move::numberCount; ++number) {
        if (const Move move = Move::numbered(number); position.isLegal(move) && nameOf(move) == name) {
            return move;
        }
    }
    return std::nullopt;
}

class Puzzles final : public Missions {
public:
    std::optional<Mission> missionOf(const Level& level) const override {
        const int moves = puzzleMovesOf(level);
        if (moves <= 0) {
            return std::nullopt;
        }
        return Mission{.goal = moves == 1
                                   ? phrase("Lasers", "Hit Red's pharaoh in one move.")
                                   : phrase("Lasers", "Hit Red's pharaoh in %1 moves, whatever Red does.").arg(moves),
                       .seed = 1,
                       .countsBombs = false,
                       .moves = moves};
    }

    /// The clear is a quickest win, played against the replies of the rules.
    Solution solve(const Level& level, const SolveRequest& request) const override {
        Round round(positionOf(level), {.puzzleMoves = puzzleMovesOf(level)});
        Solution solution{.verdict = Solution::Verdict::Solved};
        for (int step = 0; !round.outcome().isOver(); ++step) {
            Prover prover(round.position(), round.recentKeys(), limitsOf(request, Prover::Limits().positions));
            const std::optional<Prover::Win> win = prover.shortestWin(round.movesLeft());
            if (!win) {
                return withoutWin(prover, round.movesLeft());
            }
            solution.clear.script.push_back({.tick = step, .seat = seatOf(Side::Silver), .move = nameOf(win->first)});
            Inputs inputs;
            inputs[seatOf(Side::Silver)].choice = static_cast<ChoiceId>(win->first.number());
            round.step(inputs);
        }
        return solution;
    }

    std::optional<Phrase> describeShortcut(const Level& /*level*/, const Clear& author,
                                           const Clear& other) const override {
        if (other.script.size() >= author.script.size()) {
            return std::nullopt;
        }
        return phrase("Lasers", "This can be won in fewer moves, beginning with %1.").arg(other.script.front().move);
    }

    /// All hangs on the first move, since Red could have answered that in any way.
    Solution confirm(const Level& level, const Clear& clear, const SolveRequest& request) const override {
        const Position position = positionOf(level);
        const std::uint64_t key = position.key();
        const int moves = puzzleMovesOf(level);
        Prover prover(position, {&key, 1}, limitsOf(request, positionsToConfirm));
        const std::optional<Move> first =
            clear.script.empty() ? std::nullopt : moveCalled(clear.script.front().move, position);
        if (!first) {
            return {};
        }
        // A quick win is far cheaper to prove than one that may take all the moves.
        std::optional<Move> refutation;
        for (int length = 1; length <= moves && !prover.hasGivenUp(); ++length) {
            refutation = prover.refutationOf(*first, length);
            if (!refutation) {
                return {.verdict = Solution::Verdict::Solved};
            }
        }
        if (prover.hasGivenUp() || !refutation) {
            return {};
        }
        return {.verdict = Solution::Verdict::Impossible,
                .cause = phrase("Lasers", "Red can answer %1 with %2").arg(nameOf(*first)).arg(nameOf(*refutation))};
    }

    Problems examine(const Level& level, const SolveRequest& request) const override {
        const Position position = positionOf(level);
        const std::uint64_t key = position.key();
        const int moves = puzzleMovesOf(level);
        Prover prover(position, {&key, 1}, limitsOf(request, positionsToExamine));
        const std::optional<Prover::Win> win = prover.shortestWin(moves);
        if (win && win->moves < moves) {
            return {{Severity::Warning,
                     phrase("Lasers", "the puzzle has a shorter solution: %1 wins in %2, and not in %3")
                         .arg(nameOf(win->first))
                         .arg(win->moves)
                         .arg(moves),
                     {cellOf(win->first.from()), cellOf(win->first.to())}}};
        }
        if (win) {
            return {};
        }
        return {
            {Severity::Warning,
             prover.hasGivenUp()
                 ? phrase("Lasers", "the puzzle is too deep for the checks to decide; the solver searches for longer")
                 : phrase("Lasers", "the puzzle has no solution: %1").arg(noWinIn(moves)),
             {cellOf(position.pharaohOf(Side::Red))}}};
    }
};

} // namespace

const Missions& puzzles() {
    static const Puzzles instance;
    return instance;
}

} // namespace gridfire::lasers
