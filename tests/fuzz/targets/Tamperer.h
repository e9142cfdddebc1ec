#pragma once

#include "gamecore/codec/Snapshot.h"

namespace gridfire::fuzz {

/// Its snapshot, with a few fields set to other values within their ranges. `subject` is unfit for use afterwards.
Snapshot tamperWith(Archivable& subject, Random& random);

} // namespace gridfire::fuzz
