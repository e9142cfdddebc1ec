#pragma once

#include "gamecore/store/progress/PackProgress.h"

/// The files of a profile. Errors give the place and the cause; the caller adds the file.
namespace gridfire {

inline constexpr int progressFormat = 2;

Result<PackProgress> readProgressJson(const QByteArray& bytes);
/// Fails for progress that could not be read back, since such a file would end all progress.
Result<QByteArray> writeProgressJson(const PackProgress& progress);

/// The best clear of one version of a mission.
struct BestRun {
    int ticks = 0;
    Proof proof;
};

Result<BestRun> readBestRunJson(const QByteArray& bytes);
QByteArray writeBestRunJson(const BestRun& run);

} // namespace gridfire
