#pragma once

#include "gamecore/present/MissionModel.h"

#include <QFrame>

namespace gridfire {

class PlayView;

/// Lies along one edge of the board before a round, and says what the level asks. It takes no clicks and no keys.
class BriefingCard final : public QFrame {
public:
    BriefingCard(const Briefing& briefing, QWidget* board);

    /// Moves it to the top or the bottom of the board, whichever is further from the first person here. If it would
    /// cover another of them or a boss there, it makes way to the side that has more room.
    void keepClearOfPlayers(const Feed& feed, const PlayView& view);

private:
    void keepClearOf(qreal y, const QRect& sight);
};

/// Returns the same words for a narrow menu. They scroll if the menu is short of room.
QWidget* makeNarrowBriefing(const Briefing& briefing, int width);

} // namespace gridfire
