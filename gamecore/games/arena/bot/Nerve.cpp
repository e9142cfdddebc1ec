#include "gamecore/games/arena/bot/Nerve.h"

namespace gridfire::arena {
namespace {

/// The first part of a round goes on opening boxes, and is no stand-off.
constexpr int openingSeconds = 30;

/// When each nerve after Wary sets in: after so many seconds of calm, or once so many percent of the round are gone.
struct Onset {
    int calmSeconds = 0;
    int percentGone = 0;
};
constexpr auto onsets = std::to_array<Onset>({{30, 30}, {55, 55}, {80, 75}, {110, never}, {170, never}});

/// How much of the ring or of the time limit is gone.
int percentGoneOf(const State& state) {
    const int limit = state.terms().timeLimitTicks;
    const int ofTime = limit > 0 ? state.tick / ((limit / 100) + 1) : 0;
    return std::max(ofTime, state.ring.count > 0 ? 100 * state.ring.closed / state.ring.count : 0);
}

} // namespace

Nerve nerveOf(const State& state, int calmSince) {
    if (state.players.size() == 1) {
        return Nerve::Wary;
    }
    const int calmSeconds = (state.tick - std::max(calmSince, openingSeconds * ticksPerSecond)) / ticksPerSecond;
    const int percentGone = percentGoneOf(state);
    const auto nerve = static_cast<Nerve>(std::ranges::count_if(onsets, [&](const Onset& onset) {
        return calmSeconds >= onset.calmSeconds || percentGone >= onset.percentGone;
    }));
    return state.ring.closesAt == never ? nerve : std::min(nerve, Nerve::Reckless);
}

} // namespace gridfire::arena
