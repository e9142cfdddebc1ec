#pragma once

#include "ui/settings/Preferences.h"

class QWidget;

namespace gridfire {

/// For as long as `page` lives, its window fills the screen when the user wants games to, and has the keys for that
/// and for mute. Afterwards the window is as it was.
void followWindowPreferences(QWidget& page, Preferences& preferences);

} // namespace gridfire
