#pragma once

#include "tests/gui/support/User.h"

/// What a user does in the import preview and in the history window. Each function waits until the window is open and
/// has caught up. A row is read as its title, its badge and its detail, on a line each, and is found by how that
/// begins.
namespace gridfire::test {

QStringList previewRows();
void selectInPreview(const QString& row);
/// The button is keepBoth, takeTheirs or keepMine.
void chooseFor(const QString& row, const QString& button);
void chooseForAll(const QString& button);
/// Clicks takeRevision or gather.
void tickInPreview(const QString& checkBox);
/// Returns once the import has been carried out.
void acceptImport();

/// The headings of the days are among the rows.
QStringList versionRows();
/// Versions are counted from 0, newest first, without the headings.
void selectVersion(int index);
/// Returns the levels and themes in which the selected version of a pack differs from the current one.
QStringList differingParts();
/// Returns once the version has been restored.
void restoreVersionAt(int index);

/// Returns the marked cells of the pane "before" or "after", in reading order.
std::vector<Cell> markedCells(const QString& pane);
/// Returns what the comparison says in words.
QStringList differencesInWords();

} // namespace gridfire::test
