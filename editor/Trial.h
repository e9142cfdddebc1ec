#pragma once

#include "gamecore/match/LocalFeed.h"
#include "ui/play/PlayScreen.h"
#include "ui/play/ReplayScreen.h"

namespace gridfire {

/// The level that is being edited, played at once: no set-up, no 3-2-1, and nothing kept but a mission's clear.
class Trial final : public QWidget {
    Q_OBJECT

public:
    /// People take the first seats, and bots as many of the rest as the level has.
    static Result<Trial*> start(const Game& game, const Level& level, int people, int maxBots,
                                const PlayContext& context, const std::string& firstCharacter = {});

    /// Shows a round that bots have played, and takes ownership of its screen.
    Trial(ReplayScreen* screen, const PlayContext& context);

    /// Shows what has become of a clear, with the round's result.
    void tell(const QString& news);

Q_SIGNALS:
    void ended();
    /// A mission has just been won, by a party with a person in it.
    void cleared(const gridfire::Clear& clear);

private:
    Trial(Match match, const PlayContext& context);

    void play(Match match);
    void watchForClear();

    PlayContext m_context;
    std::unique_ptr<LocalFeed> m_feed;
    std::unique_ptr<PlayScreen> m_screen;
    bool m_wasOver = false;
    QString m_news;
};

} // namespace gridfire
