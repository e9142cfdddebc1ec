#include "tests/gui/support/Reviewing.h"

#include "app/desktop/import/PreviewDialog.h"
#include "editor/history/ComparisonPane.h"
#include "editor/history/VersionsDialog.h"

#include <QFutureWatcher>
#include <QPlainTextEdit>

namespace gridfire::test {
namespace {

template <typename Dialog>
Dialog& caughtUp() {
    auto& dialog = shown<Dialog>();
    waitUntil([&] { return !dialog.isBusy(); }, "the window to catch up");
    return dialog;
}

QStringList textsOf(const QAbstractItemView& list) {
    QStringList texts;
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        texts.push_back(list.model()->index(row, 0).data().toString());
    }
    return texts;
}

/// Clicks a button that starts work for the owner of its dialog, and waits until that work has been reported.
void clickAndLetWork(const QDialog& dialog, const QString& button) {
    const QWidget* owner = dialog.parentWidget();
    const auto watchers = [owner] { return owner->findChildren<QFutureWatcherBase*>(Qt::FindDirectChildrenOnly); };
    const QList<QFutureWatcherBase*> others = watchers();
    click(button);
    waitUntil([&] { return std::ranges::all_of(watchers(), [&](auto* each) { return others.contains(each); }); },
              "the work to end");
    if (QApplication::activeModalWidget() == nullptr) {
        activate(*owner->window());
    }
}

} // namespace

QStringList previewRows() {
    caughtUp<PreviewDialog>();
    return textsOf(shown<QListView>("incoming"));
}

void selectInPreview(const QString& row) {
    caughtUp<PreviewDialog>();
    clickItem("incoming", row);
}

void chooseFor(const QString& row, const QString& button) {
    selectInPreview(row);
    click(button);
    caughtUp<PreviewDialog>();
}

void chooseForAll(const QString& button) {
    caughtUp<PreviewDialog>();
    click(button + "ForAll");
    caughtUp<PreviewDialog>();
}

void tickInPreview(const QString& checkBox) {
    caughtUp<PreviewDialog>();
    click(checkBox);
    caughtUp<PreviewDialog>();
}

void acceptImport() {
    clickAndLetWork(caughtUp<PreviewDialog>(), "accept");
}

QStringList versionRows() {
    caughtUp<VersionsDialog>();
    const auto* list = findShown<QListView>("versions");
    return list != nullptr ? textsOf(*list) : QStringList();
}

void selectVersion(int index) {
    caughtUp<VersionsDialog>();
    auto& list = shown<QListView>("versions");
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        const QModelIndex item = list.model()->index(row, 0);
        if (item.flags().testFlag(Qt::ItemIsSelectable) && index-- == 0) {
            list.scrollTo(item);
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(item).center());
            caughtUp<VersionsDialog>();
            return;
        }
    }
    throw std::runtime_error("the history has no such version");
}

QStringList differingParts() {
    caughtUp<VersionsDialog>();
    const auto* list = findShown<QListView>("parts");
    return list != nullptr ? textsOf(*list) : QStringList();
}

void restoreVersionAt(int index) {
    selectVersion(index);
    clickAndLetWork(caughtUp<VersionsDialog>(), "restore");
}

std::vector<Cell> markedCells(const QString& pane) {
    const Grid<CellChange>& changes = shown<ComparisonPane>(pane).changes();
    std::vector<Cell> cells;
    std::ranges::copy_if(changes.cells(), std::back_inserter(cells),
                         [&](Cell cell) { return changes[cell] != CellChange(); });
    return cells;
}

QStringList differencesInWords() {
    const auto* box = findShown<QPlainTextEdit>("differences");
    return box != nullptr ? box->toPlainText().split('\n') : QStringList();
}

} // namespace gridfire::test
