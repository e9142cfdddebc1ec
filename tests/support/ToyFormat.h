#pragma once

#include "gamecore/model/Catalog.h"

namespace gridfire::test {

/// The id of Streak, a match format that no program knows. Whoever wins a number of rounds in a row wins the match, and
/// the levels come in the order that an option says.
inline constexpr const char* toyFormat = "streak";

/// The suite's catalog, in which Arena also lists the toy format.
const Catalog& catalogWithToyFormat();

} // namespace gridfire::test
