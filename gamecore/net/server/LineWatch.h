#pragma once

#include "gamecore/net/server/GuestList.h"

namespace gridfire::net {

/// Tells all guests how good each one's line is.
class LineWatch {
public:
    /// Call this after anything has happened. In a match, a change of delay alone may have to wait for a later call.
    void publish(const GuestList& guests, bool isPlaying, Time now);

private:
    std::vector<LineQuality> m_published;
    Time m_publishedAt = Time::min();
};

} // namespace gridfire::net
