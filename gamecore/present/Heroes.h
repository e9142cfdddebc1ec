#pragma once

#include "gamecore/model/Game.h"

#include <span>

/// A hero is one of a game's part::Characters, where those differ in play.
namespace gridfire {

/// Returns none if the game's characters differ only in their looks.
std::span<const Keyword> heroesOf(const GameInfo& game);
/// Returns null if the game has no such hero.
const Keyword* findHero(const GameInfo& game, std::string_view id);
/// Returns the hero with this id, or else the one that the seat gets when nobody chooses. It is null if there are none.
const Keyword* heroInSeat(const GameInfo& game, Seat seat, std::string_view id);
/// Returns the nearest hero before (-1) or after (1) this one that is not locked, or null at the end of the list.
const Keyword* heroBeside(const GameInfo& game, std::string_view id, int way, std::span<const std::string> locked = {});

} // namespace gridfire
