#include "app/desktop/gallery/ImportDialog.h"

#include "gamecore/store/import/Import.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Library, const QStringList&)>& onImported) {
    Library changed = library;
    Delivery delivery(library.catalog());
    for (const QString& path : paths) {
        delivery.read(path);
    }
    const Result<ImportPlan> plan = importDelivery(changed, delivery);
    if (!plan) {
        showError(parent, translate(phrase("Import", "Nothing was imported")), plan.error());
        return;
    }
    changed.refresh();
    QStringList imported;
    for (const std::optional<ImportStep>& step : plan->steps) {
        imported += step ? QStringList(step->path) : QStringList();
    }
    onImported(changed, imported);
}

} // namespace gridfire
