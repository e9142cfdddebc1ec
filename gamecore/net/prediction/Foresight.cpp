#include "gamecore/net/prediction/Foresight.h"

#include <cmath>

namespace gridfire::net {
namespace {

SeatSet livingIn(const Scene& scene) {
    SeatSet living;
    for (const SeatState& seat : scene.seats) {
        if (seat.alive) {
            living.insert(seat.seat);
        }
    }
    return living;
}

} // namespace

void Foresight::layOver(Scene& shown, const ReceivedTick& base, Span span, const PerSeat<InputLog>& logs) {
    const std::vector<Places> path = play(base, span, logs);
    m_corrections.clear();
    if (span.from != m_lastSpan.from && m_lastSpan.to >= span.from && m_lastSpan.to <= span.to) {
        measure(path[m_lastSpan.to - span.from]);
    }
    // The last frame should have shown the tick before this one's. So a change of the lead is smoothed as well.
    const Places& before = path[path.size() - (span.isMoving && path.size() > 1 ? 2 : 1)];
    const SeatSet living = livingIn(shown);
    Places shownAt;
    for (const Seat seat : m_seats) {
        const std::optional<Point> place = path.back()[seat];
        if (!place || !before[seat] || !m_lastPlaces[seat] || !(living & m_living).contains(seat)) {
            m_smoothers[seat] = {};
            continue;
        }
        m_smoothers[seat].correct(*m_lastPlaces[seat], *before[seat]);
        shownAt[seat] = m_smoothers[seat].glide(*place, shown.terrain.size());
    }
    m_predictor->layOver(shown, shownAt);
    m_lastSpan = span;
    m_lastPlaces = path.back();
    m_living = living;
}

void Foresight::cut() {
    m_smoothers = {};
    m_lastPlaces = {};
    m_corrections.clear();
}

bool Foresight::isGliding() const {
    return std::ranges::any_of(m_seats, [this](Seat seat) { return m_smoothers[seat].isGliding(); });
}

/// Returns the places at each tick of the span, with both its ends.
std::vector<Foresight::Places> Foresight::play(const ReceivedTick& base, Span span, const PerSeat<InputLog>& logs) {
    if (span.from == base.serverTick) {
        m_predictor->reset(*base.scene, base.motions);
    } else {
        Scene later = *base.scene;
        later.tick += span.from - base.serverTick;
        m_predictor->reset(later, base.motions);
    }
    std::vector<std::pair<Seat, InputQueue>> queues;
    for (const Seat seat : m_seats) {
        queues.emplace_back(seat, logs[seat].replay(span.from));
    }
    const int countdown = base.status.phase == MatchStatus::Phase::Countdown ? base.status.countdownTicksLeft : 0;
    std::vector<Places> path{places()};
    for (int step = 0; step < span.to - span.from; ++step) {
        Inputs inputs;
        for (auto& [seat, queue] : queues) {
            inputs[seat] = queue.take();
        }
        if (step >= countdown) {
            m_predictor->step(inputs);
        }
        path.push_back(places());
    }
    return path;
}

Foresight::Places Foresight::places() const {
    Places places;
    for (const Seat seat : m_seats) {
        places[seat] = m_predictor->positionOf(seat);
    }
    return places;
}

void Foresight::measure(const Places& now) {
    for (const Seat seat : m_seats& m_living) {
        if (const std::optional<Point> foreseen = m_lastPlaces[seat]; foreseen && now[seat]) {
            m_corrections.push_back(
                static_cast<int>(std::lround(std::hypot(now[seat]->x - foreseen->x, now[seat]->y - foreseen->y))));
        }
    }
}

} // namespace gridfire::net
