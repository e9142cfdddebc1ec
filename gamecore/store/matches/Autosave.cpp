#include "gamecore/store/matches/Autosave.h"

#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/text/Translate.h"

#include <QFile>

namespace gridfire {
namespace {

constexpr int maxAutomaticReplays = 30;

Checkpoint::Moment momentOf(const Match& match) {
    return {match.status().round, match.hash()};
}

} // namespace

Checkpoint Checkpoint::of(Match& match, Replay replay, const QByteArray& picture, const QByteArray& openingPicture) {
    MatchSummary ofSave = summaryOf(match, {}, picture);
    // A replay has the name and the picture of its first level. A match with a title of its own shows how far it came.
    MatchSummary ofReplay = ofSave;
    if (!replay.rounds.empty() && !match.terms().title) {
        ofReplay.levelName = toQString(replay.setup.levels.front().name);
        ofReplay.thumbnail = openingPicture;
    }
    ofReplay.name = ofReplay.levelName;
    ofSave.name = translate(phrase("Store", "Auto: %1").arg(excerptOf(ofSave.levelName.toStdString())));
    return {.moment = momentOf(match),
            .isOver = match.status().phase == MatchStatus::Phase::MatchOver,
            .match = SavedMatch::of(match),
            .saveSummary = std::move(ofSave),
            .replay = std::move(replay),
            .replaySummary = std::move(ofReplay)};
}

Result<> Autosave::keep(const Checkpoint& checkpoint) {
    Result<> saved = checkpoint.isOver ? Result<>() : save(checkpoint.match, checkpoint.saveSummary);
    if (!checkpoint.replay.rounds.empty()) {
        saveReplay(checkpoint.replay, checkpoint.replaySummary);
    }
    if (checkpoint.isOver) {
        removeSave();
    }
    m_keptMoment = saved ? std::optional(checkpoint.moment) : std::nullopt;
    return saved;
}

bool Autosave::isUpToDate(const Match& match) const {
    return m_keptMoment == momentOf(match);
}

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
