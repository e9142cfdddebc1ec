#pragma once

#include <QString>

#include <cstdio>

namespace gridfire::test {

/// Prints a line with a figure and its limit. Returns whether the value keeps within that.
inline bool reportFigure(const std::string& what, const QString& stats, double value, double limit) {
    const bool holds = value <= limit;
    std::puts(qPrintable(
        QString::asprintf("%-46s %s  (limit %g)%s", what.c_str(), qPrintable(stats), limit, holds ? "" : "  MISSED")));
    static_cast<void>(std::fflush(stdout));
    return holds;
}

} // namespace gridfire::test
