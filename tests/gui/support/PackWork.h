#pragma once

#include "tests/gui/support/User.h"

/// What a designer does in a pack's window, which must be the active one unless it says otherwise.
namespace gridfire::test {

/// Begins in an editor's window or on the launcher's home page, and returns when the pack's window is the active one.
void makeNewPack(const QString& name);
/// Makes an empty room of this game, which is saved in the pack, and shows its tab.
void newLevelInPack(const QString& name, Size size = {}, const QString& game = "arena");
/// Shows the level's tab.
void openInPack(const QString& level);
/// Selects the level, and leaves the focus in the strip. The pack's own tab shows afterwards.
void selectInPack(const QString& level);
void renameInPack(const QString& level, const QString& newName);
/// Exports with the choices that the dialog offers, and returns the news. A file that is there is replaced.
QString exportPackTo(const QString& path);
/// Does the same from the dialog that lists the findings.
QString finishExportTo(const QString& path);

/// The names in the strip, in order.
QStringList levelsInPack();
/// The titles of the tabs, with the pack's own first.
QStringList tabTitles();
void clickTab(int index);
/// Clicks the command with this object name in the window's menus.
void chooseCommand(const QString& name);

} // namespace gridfire::test
