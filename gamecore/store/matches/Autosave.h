#pragma once

#include "gamecore/store/matches/MatchStore.h"

#include <chrono>

namespace gridfire {

/// With the time that a slow disk takes, a crash then costs less than 30 seconds of play.
inline constexpr std::chrono::seconds autosaveInterval{20};

/// What is kept of a match at one moment. It refers to nothing, so it can be written while the match goes on.
struct Checkpoint {
    /// The round's number and its hash, which tell one moment of a match from another.
    using Moment = std::pair<int, std::uint64_t>;

    /// The pictures are PNGs, or empty: one of the match as it is, and one of the replay's first round.
    static Checkpoint of(Match& match, Replay replay, const QByteArray& picture = {},
                         const QByteArray& openingPicture = {});

    Moment moment;
    bool isOver = false;
    SavedMatch match;
    MatchSummary saveSummary;
    /// It has no rounds before the first step.
    Replay replay;
    MatchSummary replaySummary;
};

/// The files that the program keeps of one match of its own accord: its latest save, and its replay. Any thread may use
/// it, but only one at a time.
class Autosave {
public:
    /// `loadedPath` is the file that the match was loaded from, if any.
    Autosave(const Catalog& catalog, QString loadedPath) : m_catalog(catalog), m_savePath(std::move(loadedPath)) {}

    /// Writes the save and the replay, or removes the save if the match is over. It fails if the save does.
    Result<> keep(const Checkpoint& checkpoint);
    /// Whether the match stands where it was last kept. Time also passes while nothing happens, as in a pause.
    bool isUpToDate(const Match& match) const;
    /// Empty if the match has no save.
    const QString& savePath() const { return m_savePath; }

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
    std::optional<Checkpoint::Moment> m_keptMoment;
    /// Stays the same after a failure, so that the match never has two replays.
    QString m_replayFile;
    Result<QString> m_replayPath;
};

} // namespace gridfire
