#include "app/terminal/input/Outbox.h"

#include <algorithm>
#include <ranges>

namespace gridfire::terminal {

void Outbox::add(Request request) {
    if (!m_waiting.empty() && m_waiting.back() == request) {
        return;
    }
    const auto newest = std::views::reverse(m_waiting);
    const auto like = std::ranges::find(newest, request.index(), &Request::index);
    if (m_waiting.size() < maxWaiting || like == newest.end()) {
        m_waiting.push_back(std::move(request));
        return;
    }
    // The later wins. Of an input, only a press that is still held gives way: a bomb or a move is not lost.
    if (auto* input = std::get_if<Input>(&request)) {
        const Input& earlier = std::get<Input>(*like);
        input->pressed = input->pressed | earlier.pressed.without(earlier.held.without(input->held));
        input->choice = input->choice ? input->choice : earlier.choice;
        input->quits = input->quits || earlier.quits;
    }
    *like = std::move(request);
}

std::optional<Request> Outbox::take(int now) {
    if (m_waiting.empty() || std::exchange(m_lastTaken, now) == now) {
        return std::nullopt;
    }
    Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    return request;
}

} // namespace gridfire::terminal
