#include "editor/RecentFiles.h"

#include "gamecore/store/io/Settings.h"

#include <QFileInfo>

namespace gridfire {
namespace {

constexpr const char* settingKey = "editor/recent";
constexpr int maxFiles = 9;

} // namespace

QStringList recentFiles() {
    QStringList paths = UserSettings().value(settingKey).toStringList().mid(0, maxFiles);
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void noteRecentFile(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    UserSettings().setValue(settingKey, paths.mid(0, maxFiles));
}

} // namespace gridfire
