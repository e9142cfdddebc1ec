#include "gamecore/match/playtest/RunTallies.h"

#include <algorithm>
#include <set>

namespace gridfire {

void RunTallies::add(const RunEnding& ending) {
    using enum RunEnding::Kind;
    for (const std::string& id : std::set(ending.party.begin(), ending.party.end())) {
        ++heroes[id].runs;
        heroes[id].wins += ending.kind == Won ? 1 : 0;
    }
    for (const int level : ending.levelsSeen) {
        ++rooms[level].runs;
    }
    switch (ending.kind) {
    case Won:
        ++won;
        ++winsBySeconds[ending.seconds];
        break;
    case Lost:
        ++lost;
        ++lossesByStage[ending.stage];
        ++lossesByBane[ending.bane];
        if (ending.level) {
            ++rooms[*ending.level].losses;
        }
        break;
    case Stuck:
        ++stuck;
        firstStuck.insert(std::ranges::lower_bound(firstStuck, ending.round, {}, &RunEnding::round), ending);
        firstStuck.resize(std::min(firstStuck.size(), maxStuckKept));
        break;
    case Stopped:
        ++stopped;
        break;
    }
}

int RunTallies::meanSecondsOfWin() const {
    long long sum = 0;
    for (const auto& [seconds, count] : winsBySeconds) {
        sum += static_cast<long long>(seconds) * count;
    }
    return static_cast<int>(sum / std::max(won, 1));
}

} // namespace gridfire
