#include "gamecore/net/server/HostedMatch.h"

#include "gamecore/model/parts/Steering.h"

namespace gridfire::net {

void InputQueue::add(const Input& input) {
    if (m_waiting.empty() ||
        (!m_waiting.back().pressed.empty() && !input.pressed.empty() && m_waiting.size() < maxWaiting)) {
        m_waiting.emplace_back();
    }
    m_waiting.back() = {input.held, m_waiting.back().pressed | input.pressed};
}

Input InputQueue::take() {
    if (m_waiting.empty()) {
        return {m_held};
    }
    const Input input = m_waiting.front();
    m_waiting.pop_front();
    m_held = input.held;
    return input;
}

void InputQueue::forgetPresses(ActionSet lasting) {
    ActionSet kept;
    while (!m_waiting.empty()) {
        const ActionSet pressed = take().pressed & lasting;
        kept = pressed.empty() ? kept : pressed;
    }
    if (!kept.empty()) {
        add({m_held, kept});
    }
}

HostedMatch::HostedMatch(Match match) : m_feed(std::move(match)) {
    listChoices();
}

void HostedMatch::choose(const Choose& choose) {
    const auto isIt = [&](const Choice& choice) { return choice.seat == choose.seat && choice.id == choose.choice; };
    if (choose.round == m_feed.status().round && choose.tick == m_tick && std::ranges::any_of(m_offered, isIt)) {
        m_chosen = choose;
    }
}

void HostedMatch::letGo(SeatSet seats) {
    for (const Seat seat : seats) {
        m_inputs[seat] = {};
        if (const std::optional<Action> stop = m_feed.game().info().parts.get<part::Steering>().stopAction) {
            m_inputs[seat].add({.pressed = {*stop}});
        }
    }
}

void HostedMatch::setPaused(bool isPaused) {
    if (std::exchange(m_isPaused, isPaused)) {
        const std::optional<Action> stop = m_feed.game().info().parts.get<part::Steering>().stopAction;
        forgetPresses(stop ? ActionSet{Action::Up, Action::Down, Action::Left, Action::Right, *stop} : ActionSet());
    }
}

void HostedMatch::forgetPresses(ActionSet lasting) {
    for (const Seat seat : m_feed.setup().seats) {
        m_inputs[seat].forgetPresses(lasting);
    }
}

SeatSet HostedMatch::resign(SeatSet seats) {
    const SeatSet fresh = m_feed.status().isRoundOver() ? SeatSet() : seats.without(m_quit);
    m_quit = m_quit | fresh;
    m_quitting = m_quitting | fresh;
    return fresh;
}

void HostedMatch::leave(SeatSet seats) {
    m_gone = m_gone | seats;
    letGo(seats);
    resign(seats);
}

void HostedMatch::setStandIns(SeatSet seats) {
    m_standInSeats = isTurnBased() || m_feed.game().bots() == nullptr ? SeatSet() : seats;
    std::erase_if(m_standIns, [this](const auto& each) { return !m_standInSeats.contains(each.first); });
}

Input HostedMatch::inputOf(Seat seat) {
    if (!m_standInSeats.without(status().lineup.sittingOut).contains(seat) ||
        status().phase != MatchStatus::Phase::Playing) {
        return m_inputs[seat].take();
    }
    std::unique_ptr<Bot>& bot = m_standIns[seat];
    if (!bot) {
        // The best there is, since it has somebody else's lives to look after.
        bot = match().simulation().makeBot(seat, Skill::Hard);
    }
    return bot->decide();
}

bool HostedMatch::needsTicks() const {
    const auto isForBot = [&](const Choice& choice) { return m_feed.setup().bots[choice.seat].has_value(); };
    return !m_feed.status().isRoundOver() && (!isTurnBased() || std::ranges::any_of(m_offered, isForBot));
}

bool HostedMatch::hasDecision() const {
    return isTurnBased() && status().phase == MatchStatus::Phase::Playing &&
           (m_chosen || !m_quitting.without(status().lineup.sittingOut).empty());
}

bool HostedMatch::tick() {
    Inputs inputs;
    for (const Seat seat : m_feed.setup().people()) {
        inputs[seat] = inputOf(seat);
        inputs[seat].quits = m_quitting.contains(seat);
    }
    if (const std::optional<Choose> chosen = std::exchange(m_chosen, std::nullopt)) {
        inputs[chosen->seat].choice = chosen->choice;
    }
    if (!m_feed.advance(inputs)) {
        return false;
    }
    m_quitting = {};
    listChoices();
    return true;
}

void HostedMatch::leaveRound(Onward onward) {
    m_standIns.clear();
    const SeatSet absent = m_gone | m_standInSeats;
    switch (onward) {
    case Onward::Next:
        m_feed.proceedWithout(absent);
        break;
    case Onward::Retry:
        m_feed.retryWithout(absent);
        break;
    case Onward::Skip:
        m_feed.skipWithout(absent);
        break;
    }
    m_quit = m_gone;
    m_quitting = m_gone;
    m_chosen.reset();
    forgetPresses({});
    listChoices();
}

void HostedMatch::listChoices() {
    if (isTurnBased()) {
        const Scene scene = match().simulation().scene({m_feed.setup().seats});
        m_offered = turnsOf(scene).choices;
        m_tick = scene.tick;
    }
}

Match copyOf(Match& match, MatchSetup setup) {
    // What has been a match is one again, and its own snapshot is never refused.
    Match copy = Match::create(match.game(), std::move(setup)).value();
    restoreSnapshot(copy, takeSnapshot(match)).value();
    return copy;
}

} // namespace gridfire::net
