#pragma once

#include "gamecore/store/history/ObjectStore.h"
#include "gamecore/store/history/Version.h"

namespace gridfire {

/// The versions of levels and packs that have been replaced (docs/history.md). It reads its index once, when it is
/// made.
class History {
public:
    explicit History(QString folder, HistoryLimits limits = {});

    /// Oldest first.
    const std::vector<Version>& versions() const { return m_versions; }
    /// Newest first.
    std::vector<Version> versionsOf(const Subject& subject) const;
    /// Returns null if the history has no version of this subject.
    const Version* latestOf(const Subject& subject) const;

    /// Says why there are no versions, if that is because the index cannot be read.
    const std::optional<Phrase>& obstacle() const { return m_obstacle; }

    const ObjectStore& objects() const { return m_objects; }
    ObjectStore& objects() { return m_objects; }

    /// Gives the version its number, and adds it, unless its subject's latest version has the same object.
    void add(Version version);
    /// Thins the history out if it has grown too large, and stores it. The caller has kept other writers out since it
    /// was made. A failure throws a FormatError.
    void commit(const QDateTime& now);

private:
    void readIndex(const QByteArray& index);
    void findLatest();
    /// Returns the objects that no version needs any more.
    QByteArrayList thin(const QDateTime& now);
    QByteArrayList objectsOf(const Version& version) const;
    QString indexPath() const { return m_folder + "/index.jsonl"; }

    QString m_folder;
    HistoryLimits m_limits;
    ObjectStore m_objects;
    std::vector<Version> m_versions;
    std::map<Subject, std::size_t> m_latest;
    /// The size of all the objects.
    qint64 m_bytes = 0;
    /// Lines of the index that are damaged, or that a later Gridfire wrote. They are written back as they are.
    QByteArrayList m_otherLines;
    /// It is set if there is an index that cannot be read, and so must not be replaced.
    std::optional<Phrase> m_obstacle;
    bool m_isChanged = false;
};

} // namespace gridfire
