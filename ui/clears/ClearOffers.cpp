#include "ui/clears/ClearOffers.h"

#include "ui/clears/ClearPanel.h"

namespace gridfire {

ClearOffers::ClearOffers(PlayScreen& screen, LocalFeed& feed, Race& race, const PlayContext& context, MoreClears more)
    : QObject(&screen), m_screen(screen), m_feed(feed), m_race(race), m_context(context), m_more(std::move(more)) {
    connect(&screen, &Stage::ticksPassed, this, &ClearOffers::followLevel);
    connect(&screen, &PlayScreen::menuShown, this, [this](Menu::Kind kind) {
        if (kind != Menu::Kind::Question) {
            addPanel();
        }
    });
    followLevel();
}

void ClearOffers::followLevel() {
    const int levelIndex = m_feed.match().levelIndex();
    if (std::exchange(m_levelIndex, levelIndex) == levelIndex) {
        return;
    }
    m_shelf.reset();
    const Level& level = m_feed.level();
    if (!missionOf(m_feed.game(), level)) {
        return;
    }
    m_shelf = std::make_unique<ClearShelf>(m_feed.game(), level);
    for (NamedClear& clear : m_more ? m_more(level) : std::vector<NamedClear>()) {
        m_shelf->add(std::move(clear));
    }
    m_feed.setGhost(m_race.ghostOn(level));
}

void ClearOffers::addPanel() {
    followLevel();
    if (m_shelf == nullptr || m_screen.panel() == nullptr) {
        return;
    }
    auto* panel = new ClearPanel(*m_shelf, m_race, *m_screen.parentWidget(), m_context, Qt::Vertical);
    connect(panel, &ClearPanel::raceChanged, this, [this] { m_feed.setGhost(m_race.ghostOn(m_feed.level())); });
    m_screen.panel()->addAside(panel);
    panel->setHidden(m_shelf->won().empty());
}

} // namespace gridfire
