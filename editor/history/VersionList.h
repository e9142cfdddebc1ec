#pragma once

#include "editor/history/ReviewList.h"
#include "gamecore/store/library/Versions.h"

#include <QCoreApplication>

namespace gridfire {

/// The versions that the history window lists, grouped by day: those of one subject, or the latest of all that has been
/// deleted.
class VersionList {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    /// Without a subject, it lists what has been deleted. It reads nothing until read().
    VersionList(Library library, std::optional<Subject> subject)
        : m_library(std::move(library)), m_subject(std::move(subject)) {}
    Q_DISABLE_COPY_MOVE(VersionList)
    ~VersionList() = default;

    /// It is called once, on any thread.
    void read();

    const Library& library() const { return m_library; }
    const History& history() const { return *m_history; }
    bool listsDeleted() const { return !m_subject; }
    /// Returns the name that the subject has now, or else the last that it had.
    QString subjectName() const;

    const std::vector<ReviewRow>& rows() const { return m_rows; }
    /// Returns null for the heading of a day.
    const Version* versionAt(int row) const { return m_versionByRow.value(row); }
    /// Says when the version was saved, and what became of it.
    QString storyAt(int row) const;

private:
    bool isGone(const Version& version) const;
    ReviewRow rowOf(const Version& version) const;

    Library m_library;
    std::optional<Subject> m_subject;
    std::optional<History> m_history;
    QDateTime m_now = QDateTime::currentDateTime();
    std::vector<Version> m_versions;
    std::vector<ReviewRow> m_rows;
    QHash<int, const Version*> m_versionByRow;
};

} // namespace gridfire
