#pragma once

#include <QString>

#include <functional>

namespace gridfire::test {

/// Gives milliseconds.
using Measure = std::function<double()>;

double millisecondsFor(const std::function<void()>& work);

/// Measures both in turns, and prints their medians and the ratio. Returns whether that is within its limit, if it has
/// one.
bool compare(const char* what, const Measure& measure, const char* baselineName, const Measure& baseline, int runs,
             double limit = 0);

/// The cost of a frame in each view. It needs a display, and measures those whose names contain `only`.
bool benchFrames(const QString& only);

} // namespace gridfire::test
