#pragma once

#include "gamecore/match/LocalFeed.h"
#include "ui/play/PlayScreen.h"
#include "ui/play/ReplayScreen.h"

namespace gridfire {

/// The level that is being edited, played at once: no set-up, no 3-2-1, and nothing kept.
class Trial final : public QWidget {
    Q_OBJECT

public:
    /// People take the first seats, and bots as many of the rest as the level has.
    static Result<Trial*> start(const Game& game, const Level& level, int people, int maxBots,
                                const PlayContext& context);

    /// Shows a round that bots have played, and takes ownership of its screen.
    Trial(ReplayScreen* screen, const PlayContext& context);

Q_SIGNALS:
    void ended();

private:
    Trial(Match match, const PlayContext& context);

    void play(Match match);

    PlayContext m_context;
    std::unique_ptr<LocalFeed> m_feed;
    std::unique_ptr<PlayScreen> m_screen;
};

} // namespace gridfire
