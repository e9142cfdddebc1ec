#pragma once

#include "gamecore/match/Replay.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/matches/MatchFile.h"

#include <QCoreApplication>

class QWidget;

namespace gridfire {

/// What is kept of a match that is decided on this computer: saves, the automatic save on leaving, and its replay.
class MatchKeeper {
    Q_DECLARE_TR_FUNCTIONS(MatchKeeper)

public:
    /// Each gives the match as it is now.
    struct Source {
        std::function<Match&()> match;
        std::function<Replay()> replay;
    };

    /// Dialogs are `page`'s. `savePath` is the file that the match was loaded from, if any.
    MatchKeeper(QWidget& page, const Catalog& catalog, Source source, QString savePath);

    /// `onSaved` gets a line that says so.
    void askToSave(const std::function<void(const QString&)>& onSaved);
    void noteMatchOver();
    /// Calls `watch` with the replay's file, or says why there is none.
    void withReplay(const std::function<void(const QString&)>& watch);
    /// As PlayPage::leave.
    void leave(const std::function<void()>& then);

private:
    MatchSummary summary(const Match& match, const QString& name) const;
    Result<> save(const Result<QString>& path, const QString& name) const;
    Result<> saveAutomatically();
    void keepReplay();
    void forgetAutomaticSave();

    QWidget& m_page;
    const Catalog& m_catalog;
    Source m_source;
    QString m_savePath;
    Result<QString> m_replayPath;
};

} // namespace gridfire
