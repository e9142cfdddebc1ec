#pragma once

#include "gamecore/store/matches/MatchStore.h"

namespace gridfire {

/// The files that the program keeps of one match of its own accord: its latest save, and its replay. Any thread may use
/// it, but only one at a time.
class Autosave {
public:
    /// `loadedPath` is the file that the match was loaded from, if any.
    Autosave(const Catalog& catalog, QString loadedPath) : m_catalog(catalog), m_savePath(std::move(loadedPath)) {}

    /// Writes a new automatic save, and then removes the one that it overtakes. No save of another match that has
    /// begun is ever removed.
    Result<> save(const SavedMatch& match, MatchSummary summary);
    /// For a match that is over.
    void removeSave();

    void saveReplay(const Replay& replay, MatchSummary summary);
    /// Empty before the first replay is saved; or why the last was not.
    const Result<QString>& replayPath() const { return m_replayPath; }

private:
    const Catalog& m_catalog;
    QString m_savePath;
    /// Stays the same after a failure, so that the match never has two replays.
    QString m_replayFile;
    Result<QString> m_replayPath;
};

} // namespace gridfire
