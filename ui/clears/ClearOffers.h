#pragma once

#include "gamecore/match/LocalFeed.h"
#include "ui/clears/ClearShelf.h"
#include "ui/clears/Race.h"
#include "ui/play/PlayScreen.h"

namespace gridfire {

/// Puts a mission's clears beside the pause menu and the result of a local match, and lets the chosen ghost race.
class ClearOffers final : public QObject {
    Q_OBJECT

public:
    /// Returns the clears of a level besides its proof, such as a player's best.
    using MoreClears = std::function<std::vector<NamedClear>(const Level&)>;

    /// The screen, which is in a page, owns this. The feed and the race must outlive it.
    ClearOffers(PlayScreen& screen, LocalFeed& feed, Race& race, const PlayContext& context, MoreClears more = {});

private:
    void followLevel();
    void addPanel();

    PlayScreen& m_screen;
    LocalFeed& m_feed;
    Race& m_race;
    PlayContext m_context;
    MoreClears m_more;
    int m_levelIndex = -1;
    /// It is null unless the level is a mission.
    std::unique_ptr<ClearShelf> m_shelf;
};

} // namespace gridfire
