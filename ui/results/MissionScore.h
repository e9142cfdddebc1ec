#pragma once

#include "gamecore/present/MissionModel.h"
#include "ui/play/Metronome.h"

#include <QStringList>

class QWidget;

namespace gridfire {

/// Shows the time and the stars of a clear, which land one by one if time passes, or else the cause of a loss. The
/// `news` stand out beneath.
QWidget* makeMissionScore(const MissionResult& result, Metronome::Time time, const QStringList& news);

} // namespace gridfire
