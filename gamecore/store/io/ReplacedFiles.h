#pragma once

#include "gamecore/store/io/Files.h"

namespace gridfire {

/// Where the copies of replaced files are kept that have no history, since they lie outside the library. The folder may
/// not exist yet.
QString replacedFolder();

/// Keeps a copy of a file that is about to be replaced, and gives the copy's path. The same content is kept only once.
Result<QString> keepCopyOf(const QString& path);

} // namespace gridfire
