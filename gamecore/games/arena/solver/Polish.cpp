#include "gamecore/games/arena/solver/Polish.h"

#include "gamecore/games/arena/solver/Search.h"

namespace gridfire::arena::solver {

Score Score::of(const State& state) {
    Score score{.bombs = state.parties.front().bombsPut, .ticks = state.tick};
    for (const Player& player : state.players) {
        score.deaths += state.terms().lives - player.lives;
    }
    return score;
}

bool Score::isAsGoodAs(const Score& other, const State& dealt) const {
    const auto rank = [&](const Score& score) {
        return std::tuple(dealt.hadMonsters ? 0 : score.bombs, score.deaths, score.ticks);
    };
    return rank(*this) <= rank(other);
}

KeyChanges scriptOf(const State& dealt, std::span<const Move> moves, Effort& effort) {
    KeyChanges script;
    Playout playout(dealt, effort);
    playout.recordInto(&script);
    Pilot pilot(playout, effort);
    for (const Move& move : moves) {
        if (!pilot.make(move)) {
            break;
        }
    }
    return script;
}

void dropIdleMoves(const State& dealt, const Style& style, std::vector<Move>& moves, Effort& effort,
                   std::int64_t work) {
    constexpr std::size_t longestCut = 8;
    const std::int64_t end = effort.work() + work;
    Playout playout(dealt, effort);
    Pilot pilot(playout, effort);
    const Snapshot start = playout.save();
    const auto scoreFrom = [&](const Snapshot& from, std::span<const Move> rest) {
        playout.restore(from);
        std::ignore = std::ranges::all_of(rest, [&](const Move& move) { return pilot.make(move); });
        return isWonIn(style, playout.state()) ? Score::of(playout.state()) : Score{never, never, never};
    };
    Score best = scoreFrom(start, moves);
    for (std::size_t before = 0; std::exchange(before, moves.size()) != moves.size();) {
        Snapshot here = start;
        for (std::size_t first = 0; first < moves.size() && effort.work() < end && !effort.isStopped(); ++first) {
            for (std::size_t count = 1; count <= longestCut && first + count < moves.size(); ++count) {
                const Score score = scoreFrom(here, std::span(moves).subspan(first + count));
                if (score.ticks != never && score.isAsGoodAs(best, dealt)) {
                    best = score;
                    const auto cut = moves.begin() + static_cast<std::ptrdiff_t>(first);
                    moves.erase(cut, cut + static_cast<std::ptrdiff_t>(std::exchange(count, 0)));
                }
            }
            playout.restore(here);
            pilot.make(moves[first]);
            here = playout.save();
        }
    }
}

} // namespace gridfire::arena::solver
