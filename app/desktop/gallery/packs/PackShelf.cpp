#include "app/desktop/gallery/packs/PackShelf.h"

#include "app/desktop/gallery/LibraryCommands.h"
#include "app/desktop/home/Poster.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

PackShelf::PackShelf(Browser& browser) : m_browser(browser), m_packs(new PackGrid(browser, CardGrid::Flow::Wrapped)) {
    const auto button = [&browser](const QString& name, const QString& picture, const QString& text,
                                   const std::function<void(Browser&)>& command, const char* role = nullptr) {
        QPushButton* made = makeButton(name, text, [&browser, command] { command(browser); }, role);
        made->setIcon(icon(picture));
        return made;
    };
    QLayout* top = makeRow({addFilter(ShelfFilter::All, "allPacks", tr("All packs")),
                            addFilter(ShelfFilter::Campaigns, "campaigns", tr("Campaigns")),
                            addFilter(ShelfFilter::Battles, "battles", tr("Battles")),
                            addFilter(ShelfFilter::Own, "myPacks", tr("My packs")), stretch(1),
                            button("new", "new", tr("New level"), [](Browser& on) { makeLevel(on, nullptr); }),
                            button("newPack", "pack", tr("New pack"), makePack),
                            button("import", "import", tr("Import"), chooseFilesToImport)},
                           {.margins = QMargins(5, 0, 0, 0)});
    QLayout* foot =
        makeRow({stretch(1), button("deleted", "history", tr("Recently deleted"), showRecentlyDeleted, "quiet"),
                 button("exportLibrary", "export", tr("Export the whole library"), exportWholeLibrary, "quiet")});
    makeColumn({top, {m_packs, 1}, foot}, {this, QMargins(), 4});
    setFocusProxy(m_packs);
}

QPushButton* PackShelf::addFilter(ShelfFilter filter, const QString& name, const QString& text) {
    QPushButton* button =
        makeButton(name, text, [this, filter] { m_browser.go({.kind = Place::Kind::Shelf, .filter = filter}); });
    // A click leaves the focus with the packs.
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(true);
    return m_filters[filter] = button;
}

void PackShelf::showPlace(const Place& place) {
    m_place = place;
    m_packs->showPlace(place);
    for (const auto& [filter, button] : m_filters) {
        button->setChecked(filter == place.filter);
    }
    if (!m_browser.library().isLoaded()) {
        m_packs->setEmpty({tr("Reading the library…")});
    } else if (m_packs->cards().rowCount() == 0) {
        m_packs->setEmpty({tr("No packs here yet"),
                           tr("Click New pack to start one. Then draw its levels, and send it to your friends."),
                           Poster("make", m_browser.library().get().catalog()).vignette(devicePixelRatio())});
    }
}

QString PackShelf::title() const {
    return m_filters.at(m_place.filter)->text();
}

} // namespace gridfire
