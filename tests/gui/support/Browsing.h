#pragma once

#include "app/desktop/gallery/Card.h"
#include "tests/gui/support/User.h"

/// What a user does on the launcher's front page, which must be in the active window. The lists of cards are "packs",
/// "levels" and, for saves and replays, "shelf". A card is found by how its name begins.
namespace gridfire::test {

/// Clicks Back until the home page shows.
void goHome();
/// Shows the levels of the game with this id.
void openGame(const QString& id = "arena");
/// Shows all the packs, and returns once the library has been read.
void openShelf();

/// Goes to the shelf, and returns the names on its covers.
QStringList packsOnShelf();
/// Goes to the pack's page. levelsInGallery() then gives its levels, in play order.
void openPackPage(const QString& name);
/// Both go to the pack's page, and click its button. The first ends on the pack's set-up.
void playPackFromShelf(const QString& name);
EditorWindow& editPackFromShelf(const QString& name);

/// Clicks Import and chooses the file, which leads to the preview.
void importFile(const QString& path);

QStringList cardNames(const QString& list);
Card cardNamed(const QString& list, const QString& name);
/// Clicks the card's menu button, and then the item: play, host, edit, rename, duplicate, addToPack, history, export,
/// exportPicture, copyText or delete.
void chooseFromMenu(const QString& list, const QString& card, const QString& item);
/// Opens the card's menu, and returns the items that are enabled.
QStringList menuItemsOf(const QString& list, const QString& card);

/// Waits for the launcher's line of news to contain this.
void waitForNews(const QString& text);

} // namespace gridfire::test
