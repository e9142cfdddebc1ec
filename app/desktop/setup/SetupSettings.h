#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// Returns the key under which the settings remember a choice of this game's set-up.
inline QString setupSettingOf(const GameInfo& game, const QString& name) {
    return "setup/" + toQString(game.id) + '.' + name;
}

inline QString setupSettingOf(const Game& game, const QString& name) {
    return setupSettingOf(game.info(), name);
}

} // namespace gridfire
