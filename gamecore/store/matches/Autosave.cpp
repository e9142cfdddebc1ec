#include "gamecore/store/matches/Autosave.h"

#include "gamecore/store/matches/MatchShelf.h"

#include <QFile>

namespace gridfire {
namespace {

constexpr int maxAutomaticReplays = 30;

} // namespace

Result<> Autosave::save(const SavedMatch& match, MatchSummary summary) {
    const MatchShelf shelf(MatchFileKind::Save);
    const QStringList unplayed = shelf.unplayedPaths();
    const Result<QString> path = match.hasBegun ? shelf.newAutomaticPath() : shelf.newUnplayedPath();
    if (Result<> saved = path ? saveMatch(*path, match, std::move(summary), m_catalog) : failure(path.error());
        !saved) {
        return saved;
    }
    removeSave();
    m_savePath = *path;
    // A match that was left before its first step holds no play, so one of those is enough.
    for (const QString& earlier : match.hasBegun ? QStringList() : unplayed) {
        QFile::remove(earlier);
    }
    return {};
}

void Autosave::removeSave() {
    if (MatchShelf(MatchFileKind::Save).automaticPaths().contains(m_savePath)) {
        QFile::remove(m_savePath);
    }
    m_savePath.clear();
}

void Autosave::saveReplay(const Replay& replay, MatchSummary summary) {
    const MatchShelf shelf(MatchFileKind::Replay);
    m_replayPath = m_replayFile.isEmpty() ? shelf.newAutomaticPath() : m_replayFile;
    if (!m_replayPath) {
        return;
    }
    m_replayFile = *m_replayPath;
    if (const Result<> saved = gridfire::saveReplay(m_replayFile, replay, std::move(summary), m_catalog); !saved) {
        m_replayPath = failure(saved.error());
        return;
    }
    shelf.prune(maxAutomaticReplays);
}

} // namespace gridfire
