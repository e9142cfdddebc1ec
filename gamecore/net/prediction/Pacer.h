#pragma once

#include <algorithm>

namespace gridfire::net {

/// Keeps a count that moves by one in each frame close to a target that wavers. It adds or leaves out a tick only when
/// the count has left a band around the target, and never in frames that are close together.
class Pacer {
public:
    /// The band reaches this many ticks to either side. It must be well over a tick wide.
    constexpr Pacer(double maxBehind, double maxAhead) : m_maxBehind(maxBehind), m_maxAhead(maxAhead) {}

    /// Returns 0, 1 or 2. `lag` is by how much the count would be behind its target after an ordinary step.
    constexpr int step(double lag, bool mayWait = true) {
        m_framesToRest = std::max(m_framesToRest - 1, 0);
        const bool hurries = lag > m_maxBehind;
        if (m_framesToRest > 0 || (!hurries && (lag >= -m_maxAhead || !mayWait))) {
            return 1;
        }
        m_framesToRest = restFrames;
        return hurries ? 2 : 0;
    }

private:
    static constexpr int restFrames = 6;

    double m_maxBehind;
    double m_maxAhead;
    int m_framesToRest = 0;
};

} // namespace gridfire::net
