#pragma once

#include "gamecore/match/Feed.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// A mission that is cleared by walking east, past a sign at [2, 1], and lost by waiting for five seconds.
inline Level corridorMission(const std::string& name = "Corridor") {
    Level level = arenaLevel({"#########", "#1......#", "#.......#", "#########"}, name);
    level.description = "Walk east.";
    level.objects.push_back({"sign", {2, 1}, {{"text", "Keep <b>going</b>"}}});
    level.objects.push_back({"exit", {7, 1}});
    level.options["goal"] = "exit";
    level.options["timeLimit"] = 5;
    level.options["parSeconds"] = 3;
    return level;
}

inline const Input walkingEast{.held = {Action::Right}};

/// Plays until the round is over, with the first seat doing this.
inline void playTry(Feed& feed, const Input& input) {
    Inputs inputs;
    inputs[seat1] = input;
    for (int tick = 0; tick < 20 * ticksPerSecond && !feed.status().isRoundOver(); ++tick) {
        feed.advance(inputs);
    }
}

} // namespace gridfire::test
