#include "editor/window/RecentFiles.h"

#include "gamecore/store/io/Settings.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>

namespace gridfire {
namespace {

constexpr const char* recentFilesKey = "editor/recent";
constexpr int maxRecentFiles = 9;
constexpr int maxPathPixels = 480;

struct RecentFiles {
    Q_DECLARE_TR_FUNCTIONS(RecentFiles)
};

QStringList recentFiles() {
    QStringList paths = UserSettings().value(recentFilesKey).toStringList().mid(0, maxRecentFiles);
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString recentLabelOf(const QString& path, const Library& library, const QFontMetrics& metrics) {
    if (const LibraryEntry* level = library.findByPath(path)) {
        return level->isLoose() ? shortened(level->name) : shortened(level->packName) + " › " + shortened(level->name);
    }
    if (const PackEntry* pack = library.findPack(path)) {
        return shortened(pack->name());
    }
    return metrics.elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, maxPathPixels);
}

} // namespace

void noteRecentFile(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    UserSettings().setValue(recentFilesKey, paths.mid(0, maxRecentFiles));
}

QMenu* makeRecentMenu(QWidget* parent, Library& library, const std::function<void(const QString&)>& onChosen) {
    auto* menu = new QMenu(RecentFiles::tr("Open &recent"), parent);
    menu->setObjectName("recent");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &library, onChosen] {
        menu->clear();
        library.refresh();
        for (const QString& path : recentFiles()) {
            const QString label =
                recentLabelOf(path, library, menu->fontMetrics()).replace('&', "&&").replace('\t', ' ');
            menu->addAction(RecentFiles::tr("&%1 %2").arg(menu->actions().size() + 1).arg(label), menu,
                            [=] { onChosen(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(RecentFiles::tr("None yet"))->setEnabled(false);
        }
    });
    return menu;
}

} // namespace gridfire
