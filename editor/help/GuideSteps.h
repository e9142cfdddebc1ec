#pragma once

#include "editor/document/LevelDocument.h"

namespace gridfire {

/// What the designer has done since the guide began.
struct GuideProgress {
    const LevelDocument& document;
    Level atStart;
    /// It is set once a trial has ended.
    bool hasTried = false;
};

struct GuideStep {
    QString id;
    QString title;
    QString instruction;
    std::function<bool(const GuideProgress&)> isDone;
};

/// The steps from an empty room to a saved level, without those that the game has no use for.
std::vector<GuideStep> guideStepsFor(const Game& game);

} // namespace gridfire
