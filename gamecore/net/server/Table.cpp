#include "gamecore/net/server/Table.h"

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

Table::Table(Match match) : m_feed(std::move(match)) {
    listChoices();
}

void Table::control(const SeatInput& input) {
    m_inputs[input.seat].add(input.input);
}

void Table::choose(const Choose& choose) {
    const auto isIt = [&](const Choice& choice) { return choice.seat == choose.seat && choice.id == choose.choice; };
    if (choose.round == m_feed.status().round && choose.tick == m_tick && std::ranges::any_of(m_offered, isIt)) {
        m_chosen = choose;
    }
}

void Table::letGo(SeatSet seats) {
    for (const Seat seat : seats) {
        m_inputs[seat] = {};
        if (const std::optional<Action> stop = m_feed.game().info().stopAction) {
            m_inputs[seat].add({.pressed = {*stop}});
        }
    }
}

void Table::setPaused(bool isPaused) {
    if (std::exchange(m_isPaused, isPaused)) {
        const std::optional<Action> stop = m_feed.game().info().stopAction;
        forgetPresses(stop ? ActionSet{Action::Up, Action::Down, Action::Left, Action::Right, *stop} : ActionSet());
    }
}

void Table::forgetPresses(ActionSet lasting) {
    for (const Seat seat : m_feed.setup().seats) {
        m_inputs[seat].forgetPresses(lasting);
    }
}

SeatSet Table::resign(SeatSet seats) {
    const SeatSet fresh = m_feed.status().isRoundOver() ? SeatSet() : seats.without(m_quit);
    m_quit = m_quit | fresh;
    m_quitting = m_quitting | fresh;
    return fresh;
}

void Table::leave(SeatSet seats) {
    m_gone = m_gone | seats;
    letGo(seats);
    resign(seats);
}

void Table::setStandIns(SeatSet seats) {
    m_standInSeats = isTurnBased() || m_feed.game().bots() == nullptr ? SeatSet() : seats;
    std::erase_if(m_standIns, [this](const auto& each) { return !m_standInSeats.contains(each.first); });
}

Input Table::inputOf(Seat seat) {
    if (!m_standInSeats.contains(seat) || m_feed.status().phase != MatchStatus::Phase::Playing) {
        return m_inputs[seat].take();
    }
    std::unique_ptr<Bot>& bot = m_standIns[seat];
    if (!bot) {
        // The best there is, since it has somebody else's lives to look after.
        bot = m_feed.game().bots()->makeBot(match().simulation(), seat, Skill::Hard,
                                            seedOfBot(match().roundSeed(), seat));
    }
    return bot->decide();
}

bool Table::needsTicks() const {
    const auto isForBot = [&](const Choice& choice) { return m_feed.setup().bots[choice.seat].has_value(); };
    return !m_feed.status().isRoundOver() && (!isTurnBased() || std::ranges::any_of(m_offered, isForBot));
}

bool Table::hasDecision() const {
    return isTurnBased() && m_feed.status().phase == MatchStatus::Phase::Playing && (m_chosen || !m_quitting.empty());
}

bool Table::tick() {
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

void Table::nextRound() {
    m_standIns.clear();
    m_feed.proceed();
    m_quit = m_gone;
    m_quitting = m_gone;
    m_chosen.reset();
    forgetPresses({});
    listChoices();
}

void Table::listChoices() {
    if (isTurnBased()) {
        Scene scene = match().simulation().scene({m_feed.setup().seats});
        m_offered = std::move(scene.choices);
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
