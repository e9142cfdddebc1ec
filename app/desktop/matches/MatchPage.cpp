#include "app/desktop/matches/MatchPage.h"

#include "app/desktop/journal/JournalKeeper.h"
#include "app/desktop/matches/ScoresPage.h"
#include "app/desktop/playlist/PackMenus.h"
#include "gamecore/match/clears/ClearPlayer.h"
#include "ui/clears/ClearOffers.h"

namespace gridfire {

MatchPage::MatchPage(Match match, const QString& savePath, const Catalog& catalog, Race& race,
                     const PlayContext& context)
    : m_feed(std::move(match)),
      m_keeper(*this, catalog, {[this]() -> Match& { return m_feed.match(); }, [this] { return m_feed.replay(); }},
               savePath) {
    const auto save = [this] { m_keeper.askToSave([this](const QString& note) { m_screen->panel()->setNote(note); }); };
    const auto watch = [this] { m_keeper.withReplay([this](const QString& path) { Q_EMIT replayRequested(path); }); };
    PlayScreen::Menus menus{
        .duringMatch = {{"save", tr("Save the match…"), save},
                        {"home", tr("Leave, and continue later"), [this] { leave([this] { Q_EMIT closed(); }); }}},
        .afterMatch = {{"again", tr("Play again"), [this] { Q_EMIT rematchRequested(m_feed.setup()); }},
                       {"replay", tr("Watch the replay"), watch},
                       {"home", tr("Back to the levels"), [this] { Q_EMIT closed(); }}}};
    offerPackSteps(menus, m_feed.match(), [this](PackStep step) { Q_EMIT packStepRequested(m_feed.match(), step); });
    m_screen = std::make_unique<PlayScreen>(m_feed, context, std::move(menus), this);
    new ClearOffers(*m_screen, m_feed, race, context, [this, &catalog](const Level& level) {
        return asOwnClears(ownBestClear(m_feed.setup(), level, catalog));
    });
    m_keeper.follow(*m_screen);
    connect(m_screen.get(), &PlayScreen::resultShown, this, [this, &catalog] { keepHighScores(*m_screen, catalog); });
    keepProgress(*m_screen, catalog, [this] { return clearOf(m_feed.match()); });
    JournalKeeper::follow(*m_screen, catalog, context);
    connect(m_screen.get(), &PlayScreen::dismissed, this, &MatchPage::closed);
    makeColumn({m_screen.get()}, {this, QMargins()});
    setFocusProxy(m_screen.get());
    if (!savePath.isEmpty()) {
        m_screen->pause();
    }
}

void MatchPage::leave(const std::function<void()>& then) {
    m_screen->pause();
    m_keeper.leave(then);
}

} // namespace gridfire
