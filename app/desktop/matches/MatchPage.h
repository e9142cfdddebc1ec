#pragma once

#include "gamecore/match/LocalFeed.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/matches/MatchFile.h"
#include "ui/play/PlayScreen.h"

namespace gridfire {

/// A match played from the launcher, and what is kept of it: saves, the automatic save on leaving, and its replay.
class MatchPage final : public QWidget {
    Q_OBJECT

public:
    /// A match that was loaded from `savePath` begins paused.
    MatchPage(Match match, const QString& savePath, const Catalog& catalog, const PlayContext& context,
              QWidget* parent = nullptr);

    /// Keeps the match so that it can be continued, and then calls `then`. If that fails, it asks first.
    void leave(const std::function<void()>& then);

Q_SIGNALS:
    void closed();
    void rematchRequested(const gridfire::MatchSetup& setup);
    void replayRequested(const QString& path);

private:
    MatchSummary summary(const QString& name);
    void askToSave();
    Result<> saveAutomatically();
    void keepReplay();
    void forgetAutomaticSave();

    const Catalog& m_catalog;
    QString m_savePath;
    Result<QString> m_replayPath;
    LocalFeed m_feed;
    std::unique_ptr<PlayScreen> m_screen;
};

} // namespace gridfire
