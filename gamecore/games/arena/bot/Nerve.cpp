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
constexpr auto onsets = std::to_array<Onset>({{30, 30}, {50, 55}, {70, 75}, {90, never}, {130, never}});

} // namespace

Nerve nerveOf(const State& state, int calmSince, int ringEndsAt) {
    if (state.players.size() == 1) {
        return Nerve::Wary;
    }
    const int calmSeconds = (state.tick - std::max(calmSince, openingSeconds * ticksPerSecond)) / ticksPerSecond;
    const Terms& terms = state.terms();
    // Where the fallen come back, the end of the time decides nothing that a gamble could change.
    const int endsAt =
        terms.timeLimitTicks > 0 && !terms.isTimed() ? std::min(terms.timeLimitTicks, ringEndsAt) : ringEndsAt;
    const int percentGone = state.tick / ((endsAt / 100) + 1);
    const auto nerve = static_cast<Nerve>(std::ranges::count_if(onsets, [&](const Onset& onset) {
        return calmSeconds >= onset.calmSeconds || percentGone >= onset.percentGone;
    }));
    if (terms.isTimed()) {
        // A fall costs only a moment, so nothing is gained by waiting.
        return std::clamp(nerve, Nerve::Keen, Nerve::Daring);
    }
    return ringEndsAt == never ? nerve : std::min(nerve, Nerve::Reckless);
}

} // namespace gridfire::arena
