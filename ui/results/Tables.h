#pragma once

#include "gamecore/present/BattleSummary.h"
#include "gamecore/present/ResultModel.h"
#include "ui/play/Metronome.h"
#include "ui/theme/Theme.h"

class QWidget;

/// Both tables are painted, so each has its rows in words as its accessible description.
namespace gridfire {

/// Shows a row for each side, with its wins or its points, and its score in the round.
QWidget* makeStandings(const ResultModel& result, const Theme& theme);

/// Shows a row for each seat, with its wins, knock-outs and awards. In real time the awards come one by one, from the
/// last row up.
QWidget* makeSummary(const BattleSummary& summary, int winsNeeded, const Theme& theme, Metronome::Time time);

} // namespace gridfire
