#pragma once

#include "gamecore/match/clears/ClearPlayer.h"

namespace gridfire {

/// The values of Proof::by.
inline constexpr const char* byAuthor = "author";
inline constexpr const char* bySolver = "solver";

/// Returns the lines of a script for `gridfire-cli simulate`, without line ends.
std::vector<std::string> scriptLines(const KeyChanges& script, const GameInfo& game);

Proof proofOf(const Clear& clear, const GameInfo& game, std::string by);
/// Fails on a bad line, and names it.
Result<Clear> clearOf(const Proof& proof, const GameInfo& game);

/// Plays the level's proof again. A puzzle that has none is decided by a search. It can take a few seconds on a hostile
/// level, so a window calls it on another thread.
Judgement judgeProof(const Game& game, const Level& level, const std::stop_token& stop = {});

/// Judges a mission's proof, and returns a clause that says what is wrong with it. A battle needs none.
std::optional<Phrase> whyUnproved(const Game& game, const Level& level);

/// Returns how long a clear has taken: "0:42", or for a puzzle "2 moves".
Phrase lengthOf(const Judgement& judgement);
/// Returns a clause, such as "its proof fails: nobody is left after 0:12", or "cleared by its author in 0:42".
Phrase describeJudgement(const Judgement& judgement, const Level& level);
/// Returns "Cleared by its author in %1", or the same of the solver.
Phrase clearedBy(const Proof& proof);
/// Returns the line for a card, such as "Cleared by its author in 0:42" or "Not proved".
Phrase proofHeadline(const Judgement& judgement, const Level& level);

} // namespace gridfire
