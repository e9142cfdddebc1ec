#include "tests/gamecore/games/puzzles/Puzzles.h"

namespace gridfire::test {
namespace {

using lasers::Move;
using lasers::Position;
using lasers::Prover;
using lasers::Side;
using Keys = std::vector<std::uint64_t>;

/// A minimax with no filter and no memory. `moves` are those that Silver may still make.
bool silverWins(const Position& position, Keys& keys, int moves) {
    if (position.isOver() || std::ranges::count(keys, position.key()) >= 3) {
        return position.hasLost(Side::Red);
    }
    const bool isSilvers = position.mover() == Side::Silver;
    if (isSilvers && moves == 0) {
        return false;
    }
    lasers::MoveBuffer buffer;
    for (const Move move : position.moves(buffer)) {
        Position after = position;
        after.play(move);
        keys.push_back(after.key());
        const bool wins = silverWins(after, keys, isSilvers ? moves - 1 : moves);
        keys.pop_back();
        if (wins == isSilvers) {
            return wins;
        }
    }
    return !isSilvers;
}

int lengthByMinimax(const Position& position, Keys keys, int most) {
    for (int moves = 1; moves <= most; ++moves) {
        if (silverWins(position, keys, moves)) {
            return moves;
        }
    }
    return 0;
}

int lengthByProver(const Position& position, const Keys& keys, int most) {
    Prover prover(position, keys, {});
    return prover.shortestWin(most).value_or(Prover::Win()).moves;
}

/// Makes a random move for each side that takes nothing, or leaves the position as it is.
Position stirred(const Position& position, Random& random) {
    Position after = position;
    for (int ply = 0; ply < 2; ++ply) {
        lasers::MoveBuffer buffer;
        const std::span<Move> moves = after.moves(buffer);
        if (!after.play(moves[random.below(static_cast<int>(moves.size()))]).taken.isNone()) {
            return position;
        }
    }
    return after;
}

TEST(Prover, AgreesWithAPlainMinimaxNearEveryShippedPuzzle) {
    Random random(1);
    std::map<int, int> counts;
    for (const Level& level : shippedPuzzles()) {
        const int most = level.objects.size() <= 6 ? 3 : 2;
        for (int index = 0; index < 6; ++index) {
            const Position position =
                index > 0 ? stirred(lasers::positionOf(level), random) : lasers::positionOf(level);
            const int length = lengthByMinimax(position, {position.key()}, most);
            ASSERT_EQ(lengthByProver(position, {position.key()}, most), length) << level.name << ' ' << index;
            ++counts[length];
        }
    }
    for (const int length : {0, 1, 2, 3}) {
        EXPECT_GE(counts[length], 5) << length;
    }
}

TEST(Prover, AgreesWithAPlainMinimaxWhereRedMayHaveToHitItself) {
    Random random(2);
    int selfHits = 0;
    const Position cage = lasers::positionOf(builtInLevel("Nowhere to Look"));
    for (int index = 0; index < 600; ++index) {
        Position position = cage;
        for (int extra = random.below(4); extra > 0; --extra) {
            const Cell cell{1 + random.below(9), random.below(4)};
            const Side side = lasers::ownerOf(cell).value_or(lasers::bothSides[random.below(4) / 3]);
            position.put(lasers::squareOf(cell),
                         {lasers::allKinds[2 + random.below(3)], side, allDirections[random.below(4)]});
        }
        const Keys keys{position.key()};
        const std::optional<Prover::Win> win = Prover(position, keys, {}).shortestWin(1);
        ASSERT_EQ(win.has_value(), lengthByMinimax(position, keys, 1) == 1) << index;
        selfHits += win && position.play(win->first).taken.kind() != lasers::Kind::Pharaoh ? 1 : 0;
    }
    EXPECT_GT(selfHits, 100);
}

TEST(Prover, APositionThatWouldAriseForTheThirdTimeSavesRed) {
    Position position = lasers::positionOf(builtInLevel("Three Doors"));
    const Position start = position;
    const Keys fresh{start.key()};
    const Move key = Prover(start, fresh, {}).shortestWin(2)->first;
    for (const Move move : {key, Move(lasers::squareOf(square("f8")), 4)}) {
        position.play(move);
        Keys keys{1, 2, 3, 4, 5, 6, position.key(), start.key()};
        EXPECT_EQ(lengthByProver(start, keys, 2), 2);
        keys.front() = position.key();
        EXPECT_EQ(lengthByProver(start, keys, 2), 0);
        EXPECT_EQ(lengthByMinimax(start, keys, 2), 0);
    }
}

TEST(Prover, NoReplyHoldsOutLongerThanItsBestDefence) {
    for (const Level& level : shippedPuzzles()) {
        const int moves = lasers::puzzleMovesOf(level);
        Position position = lasers::positionOf(level);
        if (moves > 1) {
            position.play(Prover(position, {}, {}).shortestWin(moves)->first);
            position.play(Prover(position, {}, {}).bestDefence(moves - 1));
            EXPECT_EQ(lengthByProver(position, {}, moves), moves - 1) << level.name;
        }
    }
}

TEST(Prover, GivesUpAtItsLimitAndThenClaimsNoWinThatItHasNotProved) {
    const Position position = lasers::positionOf(builtInLevel("The Shadow"));
    for (const int limit : {0, 1, 10, 100, 1000}) {
        Prover prover(position, {}, {.positions = limit});
        EXPECT_FALSE(prover.shortestWin(3));
        EXPECT_TRUE(prover.hasGivenUp());
        EXPECT_LT(prover.positions(), limit + 500);
    }
}

TEST(ShippedPuzzles, EachIsWonInExactlyItsMovesByOneFirstMoveAndNoneIsShorterThanTheOneBefore) {
    const std::vector<Level> levels = shippedPuzzles();
    ASSERT_EQ(levels.size(), 30);
    EXPECT_TRUE(std::ranges::is_sorted(levels, {}, lasers::puzzleMovesOf));
    for (const Level& level : levels) {
        const int moves = lasers::puzzleMovesOf(level);
        const Position position = lasers::positionOf(level);
        EXPECT_EQ(lengthByProver(position, {}, moves), moves) << level.name;
        Prover prover(position, {}, {});
        lasers::MoveBuffer buffer;
        EXPECT_EQ(
            std::ranges::count_if(position.moves(buffer), [&](Move move) { return !prover.refutationOf(move, moves); }),
            1)
            << level.name;
        EXPECT_TRUE(lasersGame().validate(level).empty()) << level.name;
        EXPECT_FALSE(level.description.empty()) << level.name;
    }
}

} // namespace
} // namespace gridfire::test
