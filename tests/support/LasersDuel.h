#pragma once

#include "gamecore/model/Bot.h"

namespace gridfire::test {

struct DuelScore {
    /// The first bot's.
    int wins = 0;
    int draws = 0;
    int moves = 0;
};

/// Plays the games of Lasers with these numbers. Each opening is one of the three standard setups and four random moves
/// that take nothing, and is played twice, with the sides changed.
DuelScore duel(Skill first, Skill second, int firstGame, int endGame);

} // namespace gridfire::test
