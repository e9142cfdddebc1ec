#pragma once

#include "app/desktop/gallery/Browser.h"
#include "app/desktop/gallery/Command.h"

namespace gridfire {

/// Returns all that can be done with the pack at this path, which is nothing if there is none.
Commands packCommands(Browser& browser, const QString& path);

} // namespace gridfire
