#include "tests/gui/support/Browsing.h"

#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/home/FrontPage.h"

#include <QMenu>

namespace gridfire::test {
namespace {

int rowOfCard(const QString& list, const QString& name) {
    int row = -1;
    waitUntil(
        [&] {
            const QStringList names = cardNames(list);
            const auto found = std::ranges::find_if(names, [&](const QString& each) { return each.startsWith(name); });
            row = static_cast<int>(names.contains(name) ? names.indexOf(name) : found - names.begin());
            return found != names.end();
        },
        qPrintable(name));
    return row;
}

QMenu& openMenuOf(const QString& list, const QString& card) {
    const int row = rowOfCard(list, card);
    auto& grid = shown<CardGrid>(list);
    grid.scrollTo(grid.cards().index(row));
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.menuButtonAt(row).center());
    waitUntil([] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr; }, "the card's menu");
    return *qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

} // namespace

void goHome() {
    while (shown<FrontPage>().place().kind != Place::Kind::Home) {
        click("back");
    }
}

void openGame(const QString& id) {
    click("game." + id);
}

void openShelf() {
    if (shown<FrontPage>().place().kind != Place::Kind::Shelf) {
        goHome();
    }
    click("allPacks");
    waitUntil([] { return shown<FrontPage>().library().isLoaded(); }, "the library");
}

QStringList packsOnShelf() {
    openShelf();
    return cardNames("packs");
}

void openPackPage(const QString& name) {
    openShelf();
    const int row = rowOfCard("packs", name);
    auto& grid = shown<CardGrid>("packs");
    grid.scrollTo(grid.cards().index(row));
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.cards().index(row)).center());
    shown<CardGrid>("levels");
}

void playPackFromShelf(const QString& name) {
    openPackPage(name);
    click("playPack");
}

EditorWindow& editPackFromShelf(const QString& name) {
    openPackPage(name);
    click("editPack");
    return shown<EditorWindow>();
}

void importFile(const QString& path) {
    shown<FrontPage>();
    if (findShown<QAbstractButton>("import") == nullptr) {
        goHome();
    }
    click("import");
    chooseFile(path);
}

QStringList cardNames(const QString& list) {
    const CardModel& cards = shown<CardGrid>(list).cards();
    QStringList names;
    for (int row = 0; row < cards.rowCount(); ++row) {
        names.push_back(cards.rowAt(row).name);
    }
    return names;
}

Card cardNamed(const QString& list, const QString& name) {
    const int row = rowOfCard(list, name);
    return shown<CardGrid>(list).cards().cardAt(row);
}

void chooseFromMenu(const QString& list, const QString& card, const QString& item) {
    QMenu& menu = openMenuOf(list, card);
    auto* action = menu.findChild<QAction*>(item);
    if (action == nullptr || !action->isEnabled()) {
        throw std::runtime_error("the menu does not offer " + item.toStdString());
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
    QCoreApplication::processEvents();
}

QStringList menuItemsOf(const QString& list, const QString& card) {
    QMenu& menu = openMenuOf(list, card);
    QStringList items;
    for (const QAction* action : menu.actions()) {
        if (action->isEnabled() && !action->isSeparator()) {
            items.push_back(action->objectName());
        }
    }
    QTest::keyClick(&menu, Qt::Key_Escape);
    return items;
}

void waitForNews(const QString& text) {
    waitUntil([&] { return shown<QLabel>("news").text().contains(text); }, qPrintable(text));
}

} // namespace gridfire::test
