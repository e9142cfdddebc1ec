#include "editor/foreign/OpenFile.h"

#include "editor/foreign/LegendDialog.h"
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

void openLevelFile(QWidget* parent, const QString& path, const Catalog& catalog,
                   const std::function<void(NamedLevel)>& onOpened) {
    if (FoundLevel found = findOnlyLevel(path, catalog); found.sketch) {
        askLegend(parent, path, found.sketch, {}, [path, onOpened](LoadedLevel loaded, const Legend& /*legend*/) {
            onOpened({std::move(loaded), path});
        });
    } else if (found.content) {
        onOpened({std::move(*found.content), path});
    } else {
        showError(parent, translate(phrase("OpenFile", "The file cannot be opened")), found.content.error());
    }
}

QString readableFilesFilter(const Catalog& catalog) {
    return translate(phrase("OpenFile", "Levels and packs (%1)")).arg("*." + usualEndings(catalog).join(" *."));
}

} // namespace gridfire
