#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Objectives.h"
#include "gamecore/model/parts/Remarks.h"

/// What people say, and what the HUD says of a challenge or a quest.
namespace gridfire::expedition {

/// The people who give no quest, each with a look as its id, a name and a hint.
std::vector<Keyword> peopleWords();

/// Lists all of it.
std::vector<Keyword> talkSayings();

/// What a hero reads who stands at a fixture that can be used.
std::vector<Remark::Line> linesAt(const State& state, const Hero& hero, const Fixture& fixture);

/// What a hero reads at the statue of a hero who is still locked.
std::vector<Remark::Line> linesAtShroud(Calling calling);

/// Adds what was last called out to the whole room, unless somebody is reading.
void addCalls(std::vector<Remark>& remarks, const State& state);

part::Objectives objectivesOf(const State& state);

} // namespace gridfire::expedition
