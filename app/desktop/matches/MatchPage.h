#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/matches/MatchKeeper.h"
#include "gamecore/match/LocalFeed.h"
#include "gamecore/store/progress/PackSteps.h"
#include "ui/clears/Race.h"
#include "ui/play/PlayScreen.h"

namespace gridfire {

/// A match that is played from the launcher, on this computer alone.
class MatchPage final : public PlayPage {
    Q_OBJECT

public:
    /// A match that was loaded from `savePath` begins paused.
    MatchPage(Match match, const QString& savePath, const Catalog& catalog, Race& race, const PlayContext& context);

    void leave(const std::function<void()>& then) override;
    Result<> keepWork() override { return m_keeper.keep(); }

Q_SIGNALS:
    void rematchRequested(const gridfire::MatchSetup& setup);
    /// The match, which is over, was part of a pack.
    void packStepRequested(const gridfire::Match& match, gridfire::PackStep step);
    void replayRequested(const QString& path);

private:
    LocalFeed m_feed;
    MatchKeeper m_keeper;
    std::unique_ptr<PlayScreen> m_screen;
};

} // namespace gridfire
