#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

namespace part {

/// The part of a game whose teams have names and not only numbers.
struct Teams {
    /// The first name is that of team 1.
    std::vector<Phrase> names;
};

} // namespace part

inline const std::vector<Phrase>& teamNamesOf(const GameInfo& game) {
    return game.parts.get<part::Teams>().names;
}

inline bool hasMoreSeatsThanTeams(const GameInfo& game) {
    return !teamNamesOf(game).empty() && std::ssize(teamNamesOf(game)) < game.seats.max;
}

} // namespace gridfire
