#pragma once

#include "gamecore/match/replay/Replay.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/matches/MatchFile.h"

/// Saves and replays of any game. Both carry their levels and those levels' themes, so they outlive changes to the
/// library. Errors name the file.
namespace gridfire {

/// All that a save holds of a match. It refers to nothing, so it can be written while the match goes on.
struct SavedMatch {
    int rulesVersion = 0;
    MatchSetup setup;
    Snapshot state;
    /// Whether any step has been played.
    bool hasBegun = false;

    static SavedMatch of(Match& match);
};

Result<> saveMatch(const QString& path, const SavedMatch& match, MatchSummary summary, const Catalog& catalog);
Result<> saveMatch(const QString& path, Match& match, MatchSummary summary, const Catalog& catalog);
Result<Match> loadMatch(const QString& path, const Catalog& catalog);

Result<> saveReplay(const QString& path, const Replay& replay, MatchSummary summary, const Catalog& catalog);
/// It has at least one level, and all are of one game.
Result<Replay> loadReplay(const QString& path, const Catalog& catalog);

} // namespace gridfire
