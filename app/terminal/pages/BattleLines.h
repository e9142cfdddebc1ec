#pragma once

#include "app/terminal/glyphs/Glyphs.h"
#include "gamecore/present/BattleModel.h"
#include "gamecore/present/BattleSummary.h"

/// What stands beside the board of a battle.
namespace gridfire::terminal {

/// Returns the mode, and who leads. The scores themselves stand in the roster.
Line standingLine(const Scoreboard& scoreboard);

/// Returns the newest of the falls, on at most so many rows.
Lines knockOutLines(const std::vector<KnockOutLine>& falls, Size room);

/// Returns each player's knock-outs and awards, as fully as the room allows.
Lines summaryLines(const BattleSummary& summary, const Glyphs& glyphs, Size room);

/// Returns a line for each player of a match that is over, or nothing if it has no summary.
std::vector<Phrase> summaryInWords(const Feed& feed);

} // namespace gridfire::terminal
