#pragma once

#include <QDateTime>

namespace gridfire {

/// Returns "5 minutes ago", "Yesterday, 18:40" or "3 March 2026": the older the date, the less exactly it is given.
QString friendlyDate(const QDateTime& date, const QDateTime& now = QDateTime::currentDateTime());

} // namespace gridfire
