#pragma once

#include "gamecore/match/playtest/DeathReplay.h"
#include "ui/play/ReplayScreen.h"

namespace gridfire {

/// Watches a round of a playtest from shortly before a death, and points at the player and at the place.
class DeathScreen final : public ReplayScreen {
    Q_OBJECT

public:
    static Result<DeathScreen*> open(DeathReplay played, const PlaytestRun& run, const RecordedDeath& recorded,
                                     const PlayContext& context);

protected:
    void frameShown() override;

private:
    DeathScreen(std::unique_ptr<ReplayFeed> replayFeed, int position, RecordedDeath recorded,
                const PlayContext& context);

    void goToLeadUp();

    RecordedDeath m_recorded;
    int m_deathPosition;
};

} // namespace gridfire
