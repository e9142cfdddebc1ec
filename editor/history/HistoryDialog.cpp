#include "editor/history/HistoryDialog.h"

#include "editor/history/VersionsDialog.h"
#include "ui/style/Dialogs.h"

namespace gridfire {
namespace {

void showVersions(QWidget* parent, const Library& library, const std::optional<Subject>& subject,
                  const OnRestored& onRestored) {
    const auto list = std::make_shared<VersionList>(library, subject);
    runWithProgress(
        parent, VersionsDialog::tr("Reading…"), [list](const Progress& /*progress*/) { list->read(); },
        [=] {
            if (const std::optional<Phrase>& obstacle = list->history().obstacle()) {
                showError(parent, VersionsDialog::tr("The history cannot be read"), *obstacle);
            } else {
                (new VersionsDialog(parent, list, onRestored))->open();
            }
        });
}

} // namespace

void showHistory(QWidget* parent, const Library& library, const Subject& subject, const OnRestored& onRestored) {
    showVersions(parent, library, subject, onRestored);
}

void showDeleted(QWidget* parent, const Library& library, const OnRestored& onRestored) {
    showVersions(parent, library, {}, onRestored);
}

} // namespace gridfire
