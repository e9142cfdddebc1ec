#pragma once

#include <cstdint>

namespace gridfire {

/// What to do where something that comes in would take the place of other work of the user's.
enum class OnConflict : std::uint8_t { KeepBoth, Replace, Skip };

} // namespace gridfire
