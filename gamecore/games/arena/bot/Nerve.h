#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// How much a bot risks. Two players who risk nothing never catch each other, so a bot's nerve grows for as long as
/// nobody falls, and as the round runs out.
enum class Nerve : std::uint8_t {
    /// It keeps a way out that no rival can get to first, and bombs beside a rival only to spring a trap.
    Wary,
    /// It closes in, and allows only for one bomb of a rival's at a time.
    Keen,
    /// It allows only for what a rival could do from the next cell.
    Daring,
    /// It allows for no bomb before it is put.
    Reckless,
    /// Nothing else will end the round. The bot is late to mind its rivals' bombs.
    Weary,
    /// It does not mind them at all.
    Spent
};

/// `calmSince` is the tick in which the bot last saw somebody fall or come back, or else 0.
Nerve nerveOf(const State& state, int calmSince, int ringEndsAt);

} // namespace gridfire::arena
