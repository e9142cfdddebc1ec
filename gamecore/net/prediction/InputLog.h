#pragma once

#include "gamecore/net/prediction/InputQueue.h"

namespace gridfire::net {

/// The inputs of one seat that the server has not yet been seen to play.
class InputLog {
public:
    InputLog() = default;
    InputLog(std::optional<Action> stopAction, ActionSet held) : m_stopAction(stopAction), m_held(held) {}

    /// `sentAt` is the ServerClock's tick at this moment.
    void add(const Input& input, Stamp stamp, double sentAt);
    /// Forgets what the receipt covers. If it is new, returns how long its input took, for Lead::note.
    std::optional<double> confirm(Receipt receipt);

    /// Returns a queue that goes on from `lastTick` as the server's will, if these inputs reach it in time or now.
    InputQueue replay(int lastTick) const;

    /// Returns what the newest input holds.
    ActionSet held() const { return m_entries.empty() ? m_held : m_entries.back().input.held; }
    std::optional<int> firstTick() const;
    bool hasInputAfter(int tick) const { return !m_entries.empty() && m_entries.back().stamp.serverTick > tick; }

private:
    struct Entry {
        Input input;
        Stamp stamp;
        double sentAt = 0;
    };

    void forgetOldest();

    std::optional<Action> m_stopAction;
    /// What was held before the first entry.
    ActionSet m_held;
    std::deque<Entry> m_entries;
};

} // namespace gridfire::net
