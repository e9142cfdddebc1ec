#include "editor/foreign/OpenFile.h"

#include "gamecore/store/LevelFiles.h"
#include "ui/style/Dialogs.h"

#include <QCoreApplication>

namespace gridfire {

void openLevelFile(QWidget* parent, const QString& path, const Catalog& catalog,
                   const std::function<void(NamedLevel)>& onOpened) {
    if (Result<LoadedLevel> loaded = readLevel(path, catalog)) {
        onOpened({std::move(*loaded), path});
    } else {
        showError(parent, QCoreApplication::translate("OpenFile", "The file cannot be opened"), loaded.error());
    }
}

QString readableFilesFilter() {
    return QCoreApplication::translate("OpenFile", "Levels and packs (%1)")
        .arg("*.json *.gfpack *.zip *.tmx *.tmj *.xml *.desktop *.map *.txt *.csv");
}

} // namespace gridfire
