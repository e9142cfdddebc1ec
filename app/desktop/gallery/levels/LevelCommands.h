#pragma once

#include "app/desktop/gallery/Browser.h"
#include "app/desktop/gallery/Command.h"

namespace gridfire {

/// Returns all that can be done with the levels at these paths. They are played and exported in this order.
Commands levelCommands(Browser& browser, const QStringList& paths);

} // namespace gridfire
