#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/store/progress/JournalScribe.h"
#include "ui/play/PlayContext.h"

#include <QFutureWatcher>

namespace gridfire {

class FeatToast;
class PlayScreen;

/// Follows a match on a screen for the people at this computer: it writes their journals as the run goes on, announces
/// what they earn, and at the end tells the story, keeps the score and lists the news. It belongs to the screen.
class JournalKeeper final : public QObject {
    Q_OBJECT

public:
    /// Does nothing unless the screen's game has a part::Journal.
    static void follow(PlayScreen& screen, const Catalog& catalog, const PlayContext& context);

    ~JournalKeeper() override;

private:
    JournalKeeper(PlayScreen& screen, const Catalog& catalog, const PlayContext& context);

    void takeScene();
    void passTicks(int count);
    void writeInBackground();
    void noteWriting();
    Result<> writeNow();
    void finishRun();
    void tellEnding();

    PlayScreen& m_screen;
    PlayContext m_context;
    /// It fails if this match earns nothing.
    Result<> m_counts;
    /// It is made once somebody at this computer plays in a match that counts.
    std::optional<JournalScribe> m_scribe;
    SeatSet m_seats;
    FeatToast* m_toast;
    QFutureWatcher<Result<>> m_writing;
    /// Whether the scribe has something that no writing has begun with, and whether that must not wait.
    bool m_hasUnwritten = false;
    bool m_hasNews = false;
    bool m_hasComplained = false;
    bool m_hasToldEnding = false;
    int m_ticksSinceWritten = 0;
};

} // namespace gridfire
