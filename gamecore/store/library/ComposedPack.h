#pragma once

#include "gamecore/store/library/Library.h"

namespace gridfire {

/// The settings of format 1 held the pack that was being composed. This moves it into the library, as a pack of the
/// user's own with copies of its levels, and returns its path. The path is empty if there was no such pack. After a
/// failure, the settings still hold it.
Result<QString> adoptComposedPack(Library& library);

} // namespace gridfire
