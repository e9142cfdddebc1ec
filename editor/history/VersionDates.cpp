#include "editor/history/VersionDates.h"

#include "gamecore/store/text/Translate.h"

#include <QLocale>

namespace gridfire {
namespace {

qint64 daysSince(const QDateTime& date, const QDateTime& now) {
    return date.toLocalTime().date().daysTo(now.toLocalTime().date());
}

/// The format is translated, since languages order its parts differently.
QString inFormat(const QDateTime& date, const Phrase& format) {
    return QLocale().toString(date.toLocalTime(), translate(format));
}

Phrase dayOf(const QDateTime& date, const QDateTime& now) {
    constexpr int daysInWeek = 7;
    const qint64 days = daysSince(date, now);
    if (days == 0 || days == 1) {
        return days == 0 ? phrase("History", "today") : phrase("History", "yesterday");
    }
    if (days > 1 && days < daysInWeek) {
        return phrase("History", "last %1").arg(QLocale().dayName(date.toLocalTime().date().dayOfWeek()));
    }
    return phrase("History", "on %1").arg(inFormat(date, phrase("History", "d MMM yyyy")));
}

} // namespace

QString dayHeading(const QDateTime& date, const QDateTime& now) {
    const qint64 days = daysSince(date, now);
    return days == 0 || days == 1 ? translateSentence(dayOf(date, now))
                                  : inFormat(date, phrase("History", "dddd, d MMMM yyyy"));
}

QString timeOfDay(const QDateTime& date) {
    return inFormat(date, phrase("History", "HH:mm"));
}

QDateTime savedDateOf(const Version& version) {
    return version.saved.isValid() ? version.saved : version.date;
}

Phrase fateOf(const Version& version, bool isGone, const QDateTime& now) {
    const Phrase day = dayOf(version.date, now);
    switch (version.cause) {
    case Version::Cause::Import:
        return (isGone ? phrase("History", "removed %1 by an import") : phrase("History", "replaced %1 by an import"))
            .arg(day);
    case Version::Cause::Restore:
        return (isGone ? phrase("History", "removed %1 by a restore") : phrase("History", "replaced %1 by a restore"))
            .arg(day);
    case Version::Cause::Deletion:
        // A pack also gets a version when one of its levels is deleted.
        return (isGone || !version.subject.isPack() ? phrase("History", "deleted %1")
                                                    : phrase("History", "replaced %1 by a deletion"))
            .arg(day);
    case Version::Cause::Save:
        break;
    }
    return phrase("History", "replaced %1 by a save").arg(day);
}

Phrase storyOf(const Version& version, bool isGone, const QDateTime& now) {
    if (!version.saved.isValid()) {
        return fateOf(version, isGone, now);
    }
    return phrase("History", "saved %1 at %2, %3")
        .arg(dayOf(version.saved, now))
        .arg(timeOfDay(version.saved))
        .arg(fateOf(version, isGone, now));
}

} // namespace gridfire
