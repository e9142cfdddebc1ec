#pragma once

#include "gamecore/store/matches/Autosave.h"

#include <QFutureWatcher>
#include <QHash>
#include <QPointer>

class QWidget;

namespace gridfire {

class PlayScreen;

/// What is kept of a match that is decided on this computer: the saves that the user asks for, an automatic one, and
/// its replay.
class MatchKeeper final : public QObject {
    Q_OBJECT

public:
    /// Each gives the match as it is now.
    struct Source {
        std::function<Match&()> match;
        std::function<Replay()> replay;
    };

    /// Dialogs are `page`'s. `savePath` is the file that the match was loaded from, if any.
    MatchKeeper(QWidget& page, const Catalog& catalog, Source source, QString savePath);
    ~MatchKeeper() override;

    /// Saves the match and its replay as time passes on this screen, so that a crash costs little, and at its end.
    void follow(PlayScreen& screen);

    /// `onSaved` gets a line that says so.
    void askToSave(const std::function<void(const QString&)>& onSaved);
    /// Brings the automatic save and the replay up to date before it returns. It fails if the save does.
    Result<> keep();
    /// Calls `watch` with the replay's file, or says why there is none.
    void withReplay(const std::function<void(const QString&)>& watch);
    /// Does what PlayPage::leave promises.
    void leave(const std::function<void()>& then);

private:
    Checkpoint checkpointOf(Match& match, const QByteArray& picture) const;
    void keepInBackground();

    QWidget& m_page;
    const Catalog& m_catalog;
    Source m_source;
    QPointer<PlayScreen> m_screen;
    /// Nothing else uses it while m_writing runs.
    Autosave m_autosave;
    QFutureWatcher<Result<>> m_writing;
    int m_ticksSinceKept = 0;
    /// A PNG of each round, by its number. It is drawn as the round begins, since in the thick of play that would cost
    /// a frame.
    QHash<int, QByteArray> m_openingPictures;
};

} // namespace gridfire
