#include "app/terminal/Frames.h"

namespace gridfire::terminal {
namespace {

/// After a longer gap, as when the program was suspended, the feed catches up by itself.
constexpr int maxFramesAtOnce = 6;

} // namespace

Frames::Frames(net::RemoteFeed& feed, MatchPage& page) : m_feed(feed), m_page(page) {
    m_feed.allowPrediction();
}

std::optional<int> Frames::show(int now) {
    while (!m_feed.isPredicting() && m_feed.waiting() > 0) {
        m_page.takeIn(m_feed.showNext(), now);
    }
    if (m_feed.needsFrames() && now > m_shownAt) {
        const int count = m_isMoving ? std::min(now - m_shownAt, maxFramesAtOnce) : 1;
        m_feed.expectFrames(count);
        for (int frame = 0; frame < count; ++frame) {
            m_page.takeIn(m_feed.showNext(), now);
        }
        m_shownAt = now;
    }
    m_isMoving = m_feed.needsFrames();
    return m_isMoving ? std::optional(now + 1) : std::nullopt;
}

void Frames::drain(int now) {
    while (m_feed.waiting() > 0) {
        m_page.takeIn(m_feed.takeNext(), now);
    }
}

} // namespace gridfire::terminal
