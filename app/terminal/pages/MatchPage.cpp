#include "app/terminal/pages/MatchPage.h"

#include "app/terminal/pages/BuildLines.h"
#include "gamecore/present/Cloaks.h"
#include "gamecore/present/Places.h"
#include "gamecore/present/Timeline.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire::terminal {
namespace {

using Phase = MatchStatus::Phase;

/// The clock waits this long for the next scene, so that one which is a little late does not set it back.
constexpr int graceTicks = 3;
constexpr int blinkTicks = 20;

/// A terminal cannot show a pack's pictures, so it shows the theme that they are laid over.
std::string builtInThemeOf(const Feed& feed) {
    const Level* level = levelWithThemeOf(feed.scene(), feed.level(), feed.setup());
    if (level == nullptr) {
        return feed.scene().parts.get<part::Place>().theme;
    }
    return level->packTheme ? level->packTheme->base : level->theme;
}

} // namespace

MatchPage::MatchPage(const PageContext& context, const Feed& feed, Outbox& outbox, int now)
    : m_context(context), m_feed(feed), m_outbox(outbox), m_board(context.glyphs), m_steering(context.game),
      m_turns(context.game), m_now(now), m_status(feed.status()) {
    takeIn(true, now);
}

bool MatchPage::isClockRunning() const {
    return m_status.phase != Phase::Countdown && !m_context.lobby.isPaused;
}

void MatchPage::keepTime(int now) {
    m_age += isClockRunning() ? now - m_now : 0;
    m_now = now;
}

int MatchPage::tick() const {
    if (m_sight.isLookingBack()) {
        return restTickOf(m_sight.scene());
    }
    return m_feed.scene().tick + std::max(m_age - graceTicks, 0);
}

bool MatchPage::isShowing() const {
    return isShowingMove(m_sight.scene(), tick());
}

const SeatState* MatchPage::ownSeat() const {
    const std::vector<SeatState>& seats = m_feed.scene().seats;
    const auto found =
        std::ranges::find_if(seats, [&](const SeatState& seat) { return m_feed.controlsOf(seat.seat).has_value(); });
    return found == seats.end() ? nullptr : &*found;
}

bool MatchPage::isPlaying() const {
    return ownSeat() != nullptr && (ownSeat()->alive || isRiding(m_feed.scene(), *ownSeat())) &&
           !m_status.isRoundOver();
}

void MatchPage::takeIn(bool isNewScene, int now) {
    keepTime(now);
    const MatchStatus before = std::exchange(m_status, m_feed.status());
    if (!before.isSameTry(m_status)) {
        m_board.clearEvents();
        m_sight.reset();
        m_steering.letGo();
        m_outbox.add(Input());
        invalidate();
    }
    if (before.phase == Phase::Countdown && m_status.phase == Phase::Playing && !m_steering.pressAgain().held.empty()) {
        m_outbox.add(m_steering.pressAgain());
    }
    if (!isNewScene) {
        return;
    }
    m_age = 0;
    // An arrow lasts, and would carry whoever returns, or goes to the rim, straight off again.
    const SeatState* own = ownSeat();
    const bool rides = own != nullptr && isRiding(m_feed.scene(), *own);
    const bool hasChangedPlace = std::exchange(m_rides, rides) != rides;
    if ((hasChangedPlace || (own != nullptr && secondsToComeback(m_feed.scene(), own->seat))) &&
        !m_steering.pressAgain().held.empty()) {
        m_steering.letGo();
        m_outbox.add(Input());
    }
    m_board.setTheme(builtInThemeOf(m_feed));
    m_board.addEvents(m_feed.scene());
    if (isTurnBased()) {
        m_sight.follow();
        m_turns.offer(m_sight.scene(), m_feed.ownSeats());
        invalidate();
    }
}

bool MatchPage::look(Key key) {
    if (key == key::turnBoard) {
        m_sight.turn();
        m_turns.turnRound();
    } else if (key == key::earlier || key == key::later) {
        m_sight.lookAt(m_sight.movesShown() + (key == key::later ? 1 : -1));
    } else if (m_sight.isLookingBack()) {
        m_sight.reset();
    } else {
        return false;
    }
    m_turns.offer(m_sight.scene(), m_feed.ownSeats());
    invalidate();
    return true;
}

void MatchPage::press(Key key, int now) {
    keepTime(now);
    const bool wasShowing = isShowing();
    if (wasShowing) {
        m_age = turnsOf(m_feed.scene()).showTicks + graceTicks;
    }
    if (isTurnBased() && look(key)) {
        return;
    }
    if (const std::optional<Direction> way = directionOf(key); way && !isPlaying()) {
        m_board.pan(*way);
    } else if (!isTurnBased()) {
        if (const std::optional<Input> input = isPlaying() ? m_steering.press(key) : std::nullopt) {
            m_outbox.add(*input);
        }
    } else if (way || !wasShowing) {
        if (const std::optional<ChoiceId> choice = m_turns.press(key)) {
            m_outbox.add(Input{.choice = choice});
        }
        invalidate();
    }
}

Lines MatchPage::ownBuild(int width) const {
    const std::vector<HudModel::Card> cards = HudModel::of(m_feed).cards;
    const auto own =
        std::ranges::find_if(cards, [](const HudModel::Card& card) { return card.controls && card.build; });
    return own != cards.end() ? wholeBuildLines(*own, m_context.game, width) : Lines();
}

Hints MatchPage::hints() const {
    Hints hints =
        ownSeat() != nullptr ? hintsForPlay(m_context.game) : Hints{hintForArrows(phrase("Terminal", "Scroll"))};
    if (isTurnBased()) {
        append(hints, hintsForLooking());
    }
    if (isMission() && !m_feed.ownSeats().empty()) {
        // The same key gives a try up only where it cannot retry.
        std::erase_if(hints, [](const Hint& hint) { return hint.key == hintFor(key::retry, {}).key; });
        hints.push_back(hintFor(key::retry, phrase("Terminal", "Retry")));
    }
    append(hints, hintsForAnyTime());
    return hints;
}

void MatchPage::place(const Layout& layout) {
    m_layout = layout;
    m_board.place(layout.board, levelSize());
    invalidate();
}

std::optional<Cell> MatchPage::cursor() const {
    return m_turns.cursor() && !isShowing() ? m_board.placeOf(*m_turns.cursor()) : std::nullopt;
}

std::optional<int> MatchPage::draw(Canvas& canvas, int now) {
    keepTime(now);
    const Scene& scene = m_sight.scene();
    m_panels.draw(canvas, m_layout, m_sight.isLookingBack() ? restTickOf(m_feed.scene()) : tick());
    if (isPlaying()) {
        m_board.follow(m_turns.cursor().value_or(ownSeat()->cell()));
    }
    const Sight sight{.tick = tick(),
                      .isRunning = !m_status.isRoundOver(),
                      .own = m_feed.ownSeats(),
                      .blinks =
                          m_status.phase == Phase::Countdown && m_status.countdownTicksLeft / blinkTicks % 2 == 1};
    Soonest next;
    const std::optional<Scene> withoutCloaked = veiled(scene, m_feed.ownSeatsInRound());
    const Scene& seen = withoutCloaked ? *withoutCloaked : scene;
    next.add(m_board.draw(canvas, isTurnBased() && !isShowing() ? m_turns.scene() : seen, sight));
    if (isShowing()) {
        next.add(tick() < landingTickOf(scene) ? landingTickOf(scene) : restTickOf(scene));
    }
    if (!next.time() || !isClockRunning() || m_sight.isLookingBack()) {
        return std::nullopt;
    }
    return now + (*next.time() - scene.tick) + graceTicks - m_age;
}

} // namespace gridfire::terminal
