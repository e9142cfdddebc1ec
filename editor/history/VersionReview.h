#pragma once

#include "editor/history/ReviewList.h"
#include "gamecore/store/library/Versions.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QCoreApplication>

namespace gridfire {

/// How a version in the history differs from what the library has now. It can be made on any thread.
class VersionReview {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    /// The library must outlive the review.
    VersionReview(const Version& version, const Library& library, const History& history);
    Q_DISABLE_COPY_MOVE(VersionReview)
    ~VersionReview() = default;

    /// There is at least one. A pack has one for each of its parts that differs.
    const std::vector<Comparison>& comparisons() const { return m_comparisons; }
    /// There is one for each comparison of a pack's parts. A level has none.
    const std::vector<ReviewRow>& rows() const { return m_rows; }

private:
    void reviewLevel(const Version& version, const History& history);
    void reviewPack(const Version& version, const History& history);
    void reviewLevelsOf(const PackEntry& current);
    void reviewThemesOf(const PackEntry& current);
    void reviewTextsOf(const PackEntry& current);
    void add(const QString& title, const Badge& badge, const QString& explanation, const LevelSource& then,
             const LevelSource& now);
    /// Whether the version has this file, but it cannot be read. The path is from the folder of the manifest.
    bool wasBroken(const PackEntry& current, const QString& path) const;
    LevelSource sourceThen(const PackLevel& level) const;

    const Library& m_library;
    Pack m_pack;
    /// There is one for each file of the version that cannot be read.
    std::vector<Phrase> m_leftOut;
    std::vector<Comparison> m_comparisons;
    std::vector<ReviewRow> m_rows;
};

} // namespace gridfire
