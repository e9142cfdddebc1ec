#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QString>

namespace gridfire {

struct ZipItem {
    QString name;
    QByteArray bytes;
};

/// The same items give the same bytes. It is built in memory because QuaZip does not report a failed write to a file.
Result<QByteArray> buildZip(const std::vector<ZipItem>& items);

} // namespace gridfire
