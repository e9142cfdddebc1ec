#include "editor/panels/LevelDialogs.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gridfire {
namespace {

struct LevelDialogs {
    Q_DECLARE_TR_FUNCTIONS(LevelDialogs)
};

} // namespace

void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels, const std::optional<PackInfo>& info,
               const std::function<void(const QString&)>& onExported) {
    const bool isSingle = levels.size() == 1 && !info;
    const QString title = LevelDialogs::tr("Export %n level(s)", nullptr, static_cast<int>(levels.size()));
    QString filter = LevelDialogs::tr("Gridfire pack (*.gfpack *.zip)");
    for (const auto& format : catalog.levelFormats()) {
        if (isSingle && format->canWrite(catalog.gameOf(levels.front()))) {
            filter += ";;" + translate(*format->exportName()) + " (*." + format->endings().front() + ')';
        }
    }
    const std::string name = isSingle ? levels.front().name : info.value_or(PackInfo()).name;
    const QString stem = name.empty() ? QString("levels") : fileStemFor(toQString(name));
    const auto shared = std::make_shared<const std::vector<Level>>(std::move(levels));
    askFileToSave(parent, title, filter, stem, [=, &catalog](const QString& path) {
        const auto saved = std::make_shared<Result<>>();
        const auto write = [=, &catalog](const Progress& progress) {
            const PackInfo plain{isSingle ? "" : QFileInfo(path).completeBaseName().toStdString()};
            *saved = isSingle && writerFor(path, catalog) != nullptr
                         ? saveLevel(path, shared->front(), catalog)
                         : savePack(path, info.value_or(plain), *shared, catalog, progress);
        };
        runWithProgress(parent, title, write, [=] {
            if (*saved) {
                onExported(path);
            } else {
                showError(parent, title, saved->error());
            }
        });
    });
}

} // namespace gridfire
