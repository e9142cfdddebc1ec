#include "gamecore/net/prediction/Playout.h"

#include "gamecore/present/Timeline.h"

namespace gridfire::net {
namespace {

/// From this far behind, each frame makes good that fraction of the way.
constexpr double catchUpTicks = 3;
/// Nothing that lasts as long as a flame goes unseen and unheard.
constexpr double maxTicksInFrame = 12;

} // namespace

bool isCut(const ReceivedTick& earlier, const ReceivedTick& later) {
    return !earlier.status.isSameTry(later.status) || isElsewhere(*earlier.scene, *later.scene);
}

void Playout::refill(const TickQueue& queue) {
    m_tick = queue.taken.serverTick;
    m_isRefilling = true;
}

int Playout::stepTowards(double target) {
    const double lag = std::min<double>(target, maxServerTick) - (m_tick + 1);
    m_isRefilling = m_isRefilling && lag < 0;
    if (m_isRefilling) {
        return 0;
    }
    if (lag < catchUpTicks) {
        return m_pacer.step(lag);
    }
    return 1 + static_cast<int>(std::min(lag / catchUpTicks, maxTicksInFrame - 1));
}

Playout::Taken Playout::advance(TickQueue& queue, double target) {
    int due = m_tick + stepTowards(target);
    // Ticks that were left out, or were lost with a broken line, take no time to catch up on.
    if (!queue.waiting.empty() && queue.waiting.front().serverTick <= target) {
        due = std::max(due, queue.waiting.front().serverTick);
    }
    Taken taken;
    for (bool isFirst = true; !queue.waiting.empty() && queue.waiting.front().serverTick <= due; isFirst = false) {
        const ReceivedTick& next = queue.waiting.front();
        const bool standsAlone = isCut(queue.taken, next) || next.status.isRoundOver();
        if (standsAlone && !isFirst) {
            due = queue.taken.serverTick;
            break;
        }
        if (next.hasNewScene) {
            taken.hasNewScene = true;
            taken.events.insert(taken.events.end(), next.scene->events.begin(), next.scene->events.end());
        }
        queue.takeNext();
        if (standsAlone) {
            due = queue.taken.serverTick;
            break;
        }
    }
    m_tick = queue.taken.isStill ? due : queue.taken.serverTick;
    if (queue.taken.isStill && queue.waiting.empty() && target - m_tick > catchUpTicks) {
        m_tick = static_cast<int>(std::min<double>(target, maxServerTick));
    }
    return taken;
}

} // namespace gridfire::net
