#include "app/desktop/gallery/packs/PackGrid.h"

#include "app/desktop/gallery/packs/PackCards.h"
#include "app/desktop/gallery/packs/PackCommands.h"

namespace gridfire {

PackGrid::PackGrid(Browser& browser, Flow flow) : PackGrid(browser, new PackCards(browser.library()), flow) {}

PackGrid::PackGrid(Browser& browser, PackCards* cards, Flow flow)
    : CardGrid(cards, flow == Flow::Wrapped ? QSize(216, 140) : QSize(176, 96), flow), m_packs(*cards) {
    setObjectName("packs");
    setOpensOnClick();
    setCommands([this, &browser] { return packCommands(browser, selection().value(0)); });
    connect(this, &CardGrid::opened, this, [this, &browser] {
        const QString path = m_packs.rowAt(currentIndex().row()).id;
        const bool isLoose = path == browser.library().get().levelsFolder();
        browser.go({.kind = isLoose ? Place::Kind::Loose : Place::Kind::Pack, .subject = path});
    });
}

void PackGrid::showPlace(const Place& place) {
    m_packs.showPlace(place);
}

} // namespace gridfire
