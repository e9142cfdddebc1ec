#pragma once

#include "gamecore/games/expedition/rules/quests/Scripts.h"

/// The quests that are settled in the giver's room.
namespace gridfire::expedition::bout {

extern const Script rescue;
extern const Script duel;
extern const Script vigil;
extern const Script defence;

/// The steps of a rescue.
inline constexpr int keyDropped = 1;
inline constexpr int keyTaken = 2;

/// Whether the lady is still showing the order of the candles.
bool isShowingCandles(const State& state, const Task& task);
void lightCandle(State& state, Task& task, Fixture& candle);

/// Lets those go who had to watch a duel.
void releaseOnlookers(State& state, const Task& task);

} // namespace gridfire::expedition::bout
