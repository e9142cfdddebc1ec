#pragma once

#include "gamecore/match/Feed.h"
#include "ui/play/Metronome.h"

#include <QStringList>

class QWidget;

namespace gridfire {

/// Says who won the round or the match.
QString resultTitle(const Feed& feed);

/// Shows the winner on a podium, beside each seat's character and wins, the leader first. The winner dances for a few
/// seconds of real time, and then nothing moves. The end of a battle shows knock-outs and awards too. A mission shows
/// its stars or the cause of its loss in place of the wins, and any `news` with them. A run shows a RunSummary in
/// place of all that.
QWidget* makeResults(const Feed& feed, Metronome::Time time, const QStringList& news = {});

} // namespace gridfire
