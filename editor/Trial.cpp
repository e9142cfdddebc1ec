#include "editor/Trial.h"

#include <QVBoxLayout>

namespace gridfire {

Result<Trial*> Trial::start(const Game& game, const Level& level, int people, int maxBots, const PlayContext& context,
                            const std::string& firstCharacter) {
    const std::optional<Mission> mission = missionOf(game, level);
    const int needed = mission ? mission->party.min : game.info().seats.min;
    const int seats = std::max(std::min(people + maxBots, game.seatsOn(level)), needed);
    MatchSetup setup{
        .levels = {level}, .rules = MatchRules::singleRound(), .seed = context.newSeed(), .countdownTicks = 0};
    setup.seat(maxBots > 0 ? std::min(people, seats) : seats, maxBots > 0 ? std::max(seats - people, 0) : 0);
    setup.characters[*firstSeats(1).begin()] = firstCharacter;
    Result<Match> match = Match::create(game, std::move(setup));
    if (!match) {
        return failure(match.error());
    }
    return new Trial(std::move(*match), context);
}

Trial::Trial(Match match, const PlayContext& context) : m_context(context) {
    (new QVBoxLayout(this))->setContentsMargins({});
    play(std::move(match));
}

Trial::Trial(ReplayScreen* screen, const PlayContext& context) : m_context(context) {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(screen);
    setFocusProxy(screen);
    connect(screen, &ReplayScreen::closed, this, &Trial::ended);
}

void Trial::play(Match match) {
    const Answer back{"edit", tr("Back to the editor (F5)"), [this] { Q_EMIT ended(); }};
    // Queued, since it deletes the button that asks for it.
    const Answer again{"again", tr("Play again"), [this] {
                           QMetaObject::invokeMethod(
                               this, [this] { play(m_feed->match().rematch(m_context.newSeed())); },
                               Qt::QueuedConnection);
                       }};
    m_screen.reset();
    m_feed = std::make_unique<LocalFeed>(std::move(match));
    m_screen = std::make_unique<PlayScreen>(*m_feed, m_context, PlayScreen::Menus{{back}, {back, again}}, this);
    m_screen->setHint(tr("F5: back to the editor"));
    connect(m_screen.get(), &PlayScreen::dismissed, this, &Trial::ended);
    connect(m_screen.get(), &Stage::ticksPassed, this, &Trial::watchForClear);
    connect(m_screen.get(), &PlayScreen::resultShown, this, [this] { tell(m_news); });
    layout()->addWidget(m_screen.get());
    setFocusProxy(m_screen.get());
    m_screen->setFocus();
}

// The designer may go back to the editor before the result has come, so this does not wait for that.
void Trial::watchForClear() {
    const bool isOver = m_feed->status().isRoundOver();
    if (std::exchange(m_wasOver, isOver) == isOver) {
        return;
    }
    m_news.clear();
    if (!m_feed->match().clearRecorder() || m_feed->status().outcome.state != Outcome::State::Won) {
        return;
    }
    if (m_feed->setup().people().empty()) {
        tell(tr("Only bots have played, so this clear is not kept as your proof."));
    } else if (const std::optional<Clear> clear = clearOf(m_feed->match())) {
        Q_EMIT cleared(*clear);
    } else {
        tell(tr("This clear is too long to be kept as a proof."));
    }
}

void Trial::tell(const QString& news) {
    m_news = news;
    if (m_screen != nullptr && m_screen->panel() != nullptr && !news.isEmpty()) {
        m_screen->panel()->setNote(news);
    }
}

} // namespace gridfire
