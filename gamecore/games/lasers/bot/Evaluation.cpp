#include "gamecore/games/lasers/bot/Evaluation.h"

#include <algorithm>

namespace gridfire::lasers {
namespace {

/// For each square from which a beam could reach the other pharaoh.
constexpr int openLineWorth = 2;
/// For each of those that one's own beam crosses, so that a single mirror there would win.
constexpr int crossingWorth = 14;
/// For each square that one's beam passes, and as much again for each that is near the other pharaoh.
constexpr int reachWorth = 1;
constexpr int nearSteps = 2;
/// For a beam that is on a piece: lost to its owner, unless they spend a move.
constexpr int underFireWorth = 20;
/// For each step that a mirror is nearer to the other pharaoh.
constexpr auto advanceWorths = tableOfPieces<int>(
    [](Piece piece) { return piece.kind() == Kind::Scarab ? 4 : static_cast<int>(piece.kind() == Kind::Pyramid) * 2; });

/// As a king in chess would go.
constexpr auto stepsBetween = [] {
    std::array<std::array<std::uint8_t, squareCount>, squareCount> table{};
    for (Square one = 0; one < squareCount; ++one) {
        for (Square another = 0; another < squareCount; ++another) {
            const Cell a = cellOf(one);
            const Cell b = cellOf(another);
            table[one][another] = static_cast<std::uint8_t>(std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y}));
        }
    }
    return table;
}();

int attackOf(const Position& position, Side side) {
    const Square target = position.pharaohOf(other(side));
    std::array<bool, squareCount> isLit{};
    int score = 0;
    const Shot shot = position.traceBeamOf(side, [&](Square square, Direction) {
        isLit[square] = true;
        score += stepsBetween[target][square] <= nearSteps ? 2 * reachWorth : reachWorth;
    });
    if (shot.reaction == Reaction::IsDestroyed) {
        score += position.at(shot.end).side() == side ? -underFireWorth : underFireWorth;
    }
    for (const Direction way : allDirections) {
        position.trace(target, way,
                       [&](Square square, Direction) { score += isLit[square] ? crossingWorth : openLineWorth; });
    }
    return score;
}

} // namespace

int evaluate(const Position& position) {
    const Side mover = position.mover();
    int score = attackOf(position, mover) - attackOf(position, other(mover));
    for (const Side side : bothSides) {
        const auto& stepsToTarget = stepsBetween[position.pharaohOf(other(side))];
        int worth = 0;
        position.forEachSquareOf(side, [&](Square square) {
            const Piece piece = position.at(square);
            worth += worthOf(piece.kind()) - (advanceWorths[piece.code()] * stepsToTarget[square]);
        });
        score += side == mover ? worth : -worth;
    }
    return score;
}

} // namespace gridfire::lasers
