#pragma once

#include <QString>

namespace gridfire::test {

/// Prints the figures of docs/prediction.md whose names contain `filter`. Returns whether all keep within their limits.
bool benchSlowLines(const QString& filter);

} // namespace gridfire::test
