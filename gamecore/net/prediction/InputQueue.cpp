#include "gamecore/net/prediction/InputQueue.h"

#include <algorithm>
#include <utility>

namespace gridfire::net {
namespace {

/// A longer burst of presses would make its player lag, so the rest are played together.
constexpr int maxBurstTicks = 8;

} // namespace

ActionSet steeringIn(ActionSet pressed, std::optional<Action> stopAction) {
    return stopAction ? pressed & ActionSet{Action::Up, Action::Down, Action::Left, Action::Right, *stopAction}
                      : ActionSet();
}

InputQueue::InputQueue(std::optional<Action> stopAction, int lastTick, ActionSet held)
    : m_stopAction(stopAction), m_lastTick(lastTick), m_held(held) {}

void InputQueue::add(const Input& input, std::optional<Stamp> stamp) {
    const int next = m_lastTick + 1;
    const int spare = stamp ? stamp->serverTick - next : 0;
    const std::optional<Receipt> receipt = stamp ? std::optional(Receipt{stamp->number, spare}) : std::nullopt;
    if (spare < -staleTicks) {
        addStale(input, receipt);
        return;
    }
    const int tick = next + std::clamp(spare, 0, maxTicksAhead);
    // The client has set its clock back, as it does when the server has lost time. Its new inputs must not wait.
    if (stamp && !m_waiting.empty() && m_waiting.back().tick >= tick + maxBurstTicks) {
        for (Entry entry : std::exchange(m_waiting, {})) {
            entry.tick = std::min(entry.tick, tick);
            append(entry);
        }
    }
    append({tick, {input.held, input.pressed}, receipt});
}

void InputQueue::addStale(const Input& input, std::optional<Receipt> receipt) {
    const ActionSet steering = steeringIn(input.pressed, m_stopAction);
    if (!steering.empty() && !m_waiting.empty() && m_waiting.back().isStale) {
        m_waiting.back().input.pressed = {};
    }
    append({m_lastTick + 1, {input.held, steering}, receipt, true});
}

void InputQueue::append(Entry entry) {
    if (m_waiting.empty() || entry.tick > m_waiting.back().tick) {
        m_waiting.push_back(entry);
        return;
    }
    Entry& last = m_waiting.back();
    if (!last.input.pressed.empty() && !entry.input.pressed.empty() && last.tick + 1 < entry.tick + maxBurstTicks) {
        entry.tick = last.tick + 1;
        m_waiting.push_back(entry);
        return;
    }
    last.isStale = (last.isStale || last.input.pressed.empty()) && (entry.isStale || entry.input.pressed.empty());
    last.input = {entry.input.held, last.input.pressed | entry.input.pressed};
    last.receipt = entry.receipt ? entry.receipt : last.receipt;
}

Input InputQueue::takeAsSent() {
    ++m_lastTick;
    if (m_waiting.empty() || m_waiting.front().tick > m_lastTick) {
        return {m_held};
    }
    const Entry entry = m_waiting.front();
    m_waiting.pop_front();
    m_held = entry.input.held;
    m_receipt = entry.receipt ? entry.receipt : m_receipt;
    if (const ActionSet steering = steeringIn(entry.input.pressed, m_stopAction); !steering.empty()) {
        m_lastSteering = steering;
    }
    return entry.input;
}

Input InputQueue::take() {
    Input input = takeAsSent();
    const bool hasChanged = std::exchange(m_wasSilent, m_isSilent) != m_isSilent;
    if (m_isSilent) {
        return {.pressed = hasChanged && m_stopAction ? ActionSet{*m_stopAction} : ActionSet()};
    }
    if (hasChanged) {
        input.pressed = input.pressed | m_lastSteering;
    }
    return input;
}

void InputQueue::forgetPresses() {
    m_lastSteering = {};
    for (const Entry& entry : std::exchange(m_waiting, {})) {
        addStale({entry.input.held}, entry.receipt);
    }
}

void InputQueue::letGo() {
    *this = InputQueue(m_stopAction, m_lastTick);
    if (m_stopAction) {
        addStale({.pressed = {*m_stopAction}});
    }
}

} // namespace gridfire::net
