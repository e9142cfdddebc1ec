#include "tests/bench/Compare.h"

#include <QElapsedTimer>
#include <QString>

#include <cstdio>

namespace gridfire::test {
namespace {

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

bool compare(const char* what, const Measure& measure, const char* baselineName, const Measure& baseline, int runs,
             double limit) {
    std::vector<double> ours;
    std::vector<double> base;
    for (; runs > 0; --runs) {
        base.push_back(baseline());
        ours.push_back(measure());
    }
    const double ratio = medianOf(ours) / medianOf(base);
    const bool holds = limit == 0 || ratio <= limit;
    const QString verdict = limit == 0 ? QString() : QString("  (limit %1)%2").arg(limit).arg(holds ? "" : "  MISSED");
    const QString line = QString::asprintf("%-42s %9.2f ms   %-12s %8.2f ms   ratio %5.2f", what, medianOf(ours),
                                           baselineName, medianOf(base), ratio);
    std::puts(qPrintable(line + verdict));
    return holds;
}

} // namespace gridfire::test
