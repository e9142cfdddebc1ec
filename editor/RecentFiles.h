#pragma once

#include <QStringList>

namespace gridfire {

/// The files that were last opened or saved in the editor and still exist, the latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace gridfire
