#include "app/terminal/pages/MatchPage.h"

#include "gamecore/model/Beam.h"

namespace gridfire::terminal {
namespace {

using Phase = MatchStatus::Phase;

/// The clock waits this long for the next scene, so that one which is a little late does not set it back.
constexpr int graceTicks = 3;
constexpr int blinkTicks = 20;

std::vector<SeatState> standingOf(const Scene& scene) {
    std::vector<SeatState> seats;
    seats.reserve(scene.seats.size());
    for (const SeatState& seat : scene.seats) {
        seats.push_back({.seat = seat.seat,
                         .team = seat.team,
                         .alive = seat.alive,
                         .character = seat.character,
                         .fate = seat.fate});
    }
    return seats;
}

} // namespace

MatchPage::MatchPage(const Setting& setting, const Feed& feed, Outbox& outbox, int now)
    : m_setting(setting), m_feed(feed), m_outbox(outbox), m_board(setting.glyphs), m_steering(setting.game),
      m_turns(setting.game), m_now(now), m_status(feed.status()), m_seats(standingOf(feed.scene())) {
    takeIn(true, now);
}

bool MatchPage::isClockRunning() const {
    return m_status.phase != Phase::Countdown && !m_setting.lobby.isPaused;
}

void MatchPage::keepTime(int now) {
    m_age += isClockRunning() ? now - m_now : 0;
    m_now = now;
}

int MatchPage::tick() const {
    return m_feed.scene().tick + std::max(m_age - graceTicks, 0);
}

int MatchPage::landingTick() const {
    int last = m_feed.scene().tick;
    for (const Beam& beam : m_feed.scene().beams) {
        last = isTurnBased() && beam.until ? std::max(last, arrivalOf(beam)) : last;
    }
    return last;
}

bool MatchPage::isShowing() const {
    const Scene& scene = m_feed.scene();
    return !scene.moves.empty() && tick() < scene.tick + scene.showTicks;
}

const SeatState* MatchPage::ownSeat() const {
    const std::vector<SeatState>& seats = m_feed.scene().seats;
    const auto found =
        std::ranges::find_if(seats, [&](const SeatState& seat) { return m_feed.controlsOf(seat.seat).has_value(); });
    return found == seats.end() ? nullptr : &*found;
}

bool MatchPage::isPlaying() const {
    return ownSeat() != nullptr && ownSeat()->alive && !m_status.isRoundOver();
}

void MatchPage::takeIn(bool isNewScene, int now) {
    keepTime(now);
    const MatchStatus before = std::exchange(m_status, m_feed.status());
    if (before.round != m_status.round) {
        m_board.clearEvents();
        m_stats.clear();
        m_outbox.add(m_steering.letGo());
        invalidate();
    }
    if (before.phase == Phase::Countdown && m_status.phase == Phase::Playing && !m_steering.pressAgain().held.empty()) {
        m_outbox.add(m_steering.pressAgain());
    }
    if (!isNewScene) {
        return;
    }
    m_age = 0;
    m_board.addEvents(m_feed.scene());
    if (isTurnBased()) {
        m_turns.offer(m_feed.scene(), m_feed.ownSeats());
        invalidate();
    }
}

void MatchPage::press(Key key, int now) {
    keepTime(now);
    const bool wasShowing = isShowing();
    if (wasShowing) {
        m_age = m_feed.scene().showTicks + graceTicks;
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

Hints MatchPage::hints() const {
    Hints hints =
        ownSeat() != nullptr ? hintsForPlay(m_setting.game) : Hints{hintForArrows(phrase("Terminal", "Scroll"))};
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

MatchPage::Facts MatchPage::facts() const {
    Facts facts{
        m_status,   m_seats, m_feed.scene().stats, listedIn(m_feed.scene(), m_setting.glyphs), tick() >= landingTick(),
        isShowing()};
    const std::vector<Remark>& remarks = m_feed.scene().remarks;
    if (const auto own = std::ranges::find_if(
            remarks, [this](const Remark& remark) { return m_feed.controlsOf(remark.seat).has_value(); });
        own != remarks.end()) {
        facts.remark = own->lines;
    }
    facts.status.countdownTicksLeft = secondsBegun(m_status.countdownTicksLeft);
    return facts;
}

std::optional<int> MatchPage::draw(Canvas& canvas, int now) {
    keepTime(now);
    const Scene& scene = m_feed.scene();
    if (tick() >= landingTick()) {
        m_seats = standingOf(scene);
        if (ownSeat() != nullptr && ownSeat()->stats != m_stats) {
            m_statsBefore = std::exchange(m_stats, ownSeat()->stats);
            invalidate();
        }
    }
    if (Facts current = facts(); current != m_shown) {
        drawPanels(canvas, current);
        m_shown = std::move(current);
    }

    if (isPlaying()) {
        m_board.follow(m_turns.cursor().value_or(ownSeat()->cell()));
    }
    const Sight sight{.tick = tick(),
                      .isRunning = !m_status.isRoundOver(),
                      .own = m_feed.ownSeats(),
                      .blinks =
                          m_status.phase == Phase::Countdown && m_status.countdownTicksLeft / blinkTicks % 2 == 1};
    Soonest next;
    next.add(m_board.draw(canvas, isTurnBased() && !isShowing() ? m_turns.scene() : scene, sight));
    if (isShowing()) {
        next.add(tick() < landingTick() ? landingTick() : scene.tick + scene.showTicks);
    }
    if (!next.time() || !isClockRunning()) {
        return std::nullopt;
    }
    return now + (*next.time() - scene.tick) + graceTicks - m_age;
}

} // namespace gridfire::terminal
