#pragma once

#include "gamecore/store/history/Version.h"

#include <span>

namespace gridfire {

/// Returns the indices of the versions, which are oldest first, in the order in which a history that is too large gives
/// them up. The latest of each subject is not among them.
///
/// The first to go are those that another followed within the same hour, then within the same day, then within the same
/// month, and then the rest, each time oldest first. Those of the last 24 hours go only after all of that.
std::vector<std::size_t> thinningOrder(std::span<const Version> versions, const QDateTime& now);

} // namespace gridfire
