#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// Returns the key under which the settings remember a choice of this game's set-up.
inline QString setupSettingOf(const Game& game, const QString& name) {
    return "setup/" + toQString(game.info().id) + '.' + name;
}

} // namespace gridfire
