#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/store/history/Version.h"

/// Says when things happened as a person would. All dates are shown in local time.
namespace gridfire {

/// Returns "Today", "Yesterday", or the weekday with the date.
QString dayHeading(const QDateTime& date, const QDateTime& now);

/// Returns the hour and the minute.
QString timeOfDay(const QDateTime& date);

/// Returns when the version was written or, if that is not known, when it was replaced.
QDateTime savedDateOf(const Version& version);

/// Returns "replaced today by an import", or the like. `isGone` says that nothing has taken the version's place.
Phrase fateOf(const Version& version, bool isGone, const QDateTime& now);

/// Returns "saved yesterday at 17:02, replaced today by an import", or the like.
Phrase storyOf(const Version& version, bool isGone, const QDateTime& now);

} // namespace gridfire
