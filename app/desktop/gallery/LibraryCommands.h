#pragma once

#include "app/desktop/gallery/Browser.h"

/// What can be done to the library as a whole. Each asks what it needs to, and shows its result in the browser.
namespace gridfire {

/// The game, if there is one, is offered first.
void makeLevel(Browser& browser, const Game* game);
void makePack(Browser& browser);

void chooseFilesToImport(Browser& browser);
void importFiles(Browser& browser, const QStringList& paths);
/// Imports the level whose line is in this text.
void importLine(Browser& browser, const QString& text);

void exportWholeLibrary(Browser& browser);
void showRecentlyDeleted(Browser& browser);

/// Moves the pack that an earlier version was composing into the library, on another thread, and says where it went.
void adoptOldPack(Browser& browser);

/// Returns a callback for the history's dialogs, which shows what they have restored.
std::function<void(const QString&)> revealRestored(Browser& browser);

/// An editor's next save would undo a change made here. If one has any of these paths open, this says so.
bool isFreeToChange(Browser& browser, const QStringList& paths);

/// Asks the question, lets `remove` delete something from the library, and says where it can be restored.
void confirmDeletion(Browser& browser, const QString& question, const std::function<Result<>(Library&)>& remove);

/// Opens a window once the dialog that is closing has gone, or the launcher would take the focus back.
void openEditorSoon(Browser& browser, std::function<EditorWindow*()> open);

} // namespace gridfire
