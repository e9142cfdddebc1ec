#include "app/desktop/matches/FriendlyDate.h"

#include <QCoreApplication>
#include <QLocale>

namespace gridfire {
namespace {

struct Dates {
    Q_DECLARE_TR_FUNCTIONS(Dates)
};

} // namespace

QString friendlyDate(const QDateTime& date, const QDateTime& now) {
    constexpr int secondsPerMinute = 60;
    constexpr int minutesPerHour = 60;
    constexpr int daysPerWeek = 7;
    const QLocale locale;
    const qint64 minutes = date.secsTo(now) / secondsPerMinute;
    const qint64 days = date.daysTo(now);
    const QString time = locale.toString(date.time(), "HH:mm");
    if (minutes == 0) {
        return Dates::tr("Just now");
    }
    if (minutes > 0 && minutes < minutesPerHour) {
        return Dates::tr("%n minute(s) ago", nullptr, static_cast<int>(minutes));
    }
    if (days == 0) {
        return Dates::tr("Today, %1").arg(time);
    }
    if (days == 1) {
        return Dates::tr("Yesterday, %1").arg(time);
    }
    if (days > 1 && days < daysPerWeek) {
        return locale.standaloneDayName(date.date().dayOfWeek()) + ", " + time;
    }
    //: A format of QDate.
    return locale.toString(date.date(), Dates::tr("d MMMM yyyy"));
}

} // namespace gridfire
