#pragma once

#include "gamecore/model/parts/Missions.h"
#include "ui/play/ReplayScreen.h"

namespace gridfire {

struct NamedClear {
    Clear clear;
    /// What its first player is called while it is watched.
    QString name;
    /// It lacks its last argument, the time: "Cleared by its author in %1".
    Phrase headline;
};

/// Returns nothing if the level has no proof that can be read. It does not say whether that wins.
std::optional<NamedClear> proofToShow(const Game& game, const Level& level);

/// Plays the clear again on another thread, with a bar and Cancel if that takes a while. If it wins, `onReady` gets a
/// screen that shows it, and owns that. If it does not, a message says why.
void watchClear(QWidget& parent, const Game& game, const Level& level, const NamedClear& shown,
                const PlayContext& context, const std::function<void(ReplayScreen*)>& onReady);

/// Does the same, and shows the screen in the place of a page, which has a parent, until the user goes back.
void watchClearOver(QWidget& page, const Game& game, const Level& level, const NamedClear& shown,
                    const PlayContext& context);

} // namespace gridfire
