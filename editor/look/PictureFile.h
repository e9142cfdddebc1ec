#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QString>

namespace gridfire {

/// Reads a picture in any format that Qt knows, and returns it as a PNG that fits a theme. Errors name the file.
Result<QByteArray> importPicture(const QString& path);

/// Returns the filter of a file dialog that shows those formats.
QString pictureFileFilter();

} // namespace gridfire
