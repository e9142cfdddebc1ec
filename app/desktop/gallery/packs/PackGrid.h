#pragma once

#include "app/desktop/gallery/Browser.h"
#include "app/desktop/gallery/CardGrid.h"

namespace gridfire {

class PackCards;

/// The covers of some packs. A click on one opens its page.
class PackGrid final : public CardGrid {
public:
    PackGrid(Browser& browser, Flow flow);

    void showPlace(const Place& place);

private:
    PackGrid(Browser& browser, PackCards* cards, Flow flow);

    PackCards& m_packs;
};

} // namespace gridfire
