#include "editor/history/VersionList.h"

#include "editor/history/VersionDates.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

void VersionList::read() {
    m_library.refresh();
    m_history.emplace(m_library.historyFolder(), m_library.historyLimits());
    m_versions = m_subject ? m_history->versionsOf(*m_subject) : deletedFrom(m_library, *m_history);
    QString day;
    for (const Version& version : m_versions) {
        const QString heading = dayHeading(listsDeleted() ? version.date : savedDateOf(version), m_now);
        if (std::exchange(day, heading) != heading) {
            m_rows.push_back({.kind = ReviewRow::Kind::Heading, .title = heading});
        }
        m_versionByRow.insert(static_cast<int>(m_rows.size()), &version);
        m_rows.push_back(rowOf(version));
    }
}

QString VersionList::subjectName() const {
    const QString path = pathOf(*m_subject, m_library);
    if (const PackEntry* pack = m_library.findPack(path)) {
        return pack->name();
    }
    if (const LibraryEntry* level = m_library.findByPath(path)) {
        return level->name;
    }
    return m_versions.empty() ? QString() : m_versions.front().name;
}

QString VersionList::storyAt(int row) const {
    return translateSentence(storyOf(*versionAt(row), isGone(*versionAt(row)), m_now));
}

bool VersionList::isGone(const Version& version) const {
    if (version.number != m_history->latestOf(version.subject)->number) {
        return false;
    }
    const QString path = pathOf(version.subject, m_library);
    return m_library.findByPath(path) == nullptr && m_library.findPack(path) == nullptr;
}

ReviewRow VersionList::rowOf(const Version& version) const {
    const bool isPack = version.subject.isPack();
    ReviewRow row;
    row.detail = translateSentence(fateOf(version, isGone(version), m_now));
    row.iconName = isPack ? "pack" : "";
    row.pictured = [this, &version, isPack] {
        return isPack ? loadFirstLevelOf(version, m_library, *m_history)
                      : loadLevelVersion(version, m_library, *m_history);
    };
    if (listsDeleted()) {
        row.title = version.name;
        row.badge = isPack
                        ? Badge{tr("Pack"), colour::accent}
                        : Badge{version.subject.pack.isEmpty() ? tr("Level") : tr("In \"%1\"").arg(version.packName)};
    } else {
        row.title = tr("Saved at %1").arg(timeOfDay(savedDateOf(version)));
        row.badge.text = isPack ? tr("revision %1").arg(version.revision) : QString();
    }
    return row;
}

} // namespace gridfire
