#include "gamecore/net/server/HostedMatch.h"

#include "gamecore/model/parts/Steering.h"

namespace gridfire::net {

HostedMatch::HostedMatch(Match match) : m_feed(std::move(match)) {
    for (const Seat seat : firstSeats(maxSeats)) {
        m_inputs[seat] = InputQueue(m_feed.game().info().parts.get<part::Steering>().stopAction);
    }
    listChoices();
}

void HostedMatch::control(const SeatInput& input) {
    InputQueue& queue = m_inputs[input.seat];
    // Without a stamp, only the circumstances tell that a press was not meant for the coming tick.
    if (!input.stamp && (m_isPaused || queue.isSilent())) {
        queue.addStale(input.input);
    } else {
        queue.add(input.input, input.stamp);
    }
}

void HostedMatch::choose(const Choose& choose) {
    const auto isIt = [&](const Choice& choice) { return choice.seat == choose.seat && choice.id == choose.choice; };
    if (choose.round == m_feed.status().round && choose.tick == m_tick && std::ranges::any_of(m_offered, isIt)) {
        m_chosen = choose;
    }
}

void HostedMatch::letGo(SeatSet seats) {
    for (const Seat seat : seats) {
        m_inputs[seat].letGo();
    }
}

void HostedMatch::setSilent(SeatSet seats) {
    for (const Seat seat : firstSeats(maxSeats)) {
        m_inputs[seat].setSilent(seats.contains(seat));
    }
}

void HostedMatch::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    m_pausedAt = isPaused ? m_serverTick : m_pausedAt;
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

std::optional<Input> HostedMatch::inputOfStandIn(Seat seat) {
    if (!m_standInSeats.without(status().lineup.sittingOut).contains(seat) ||
        status().phase != MatchStatus::Phase::Playing) {
        return std::nullopt;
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
    return !m_feed.status().isRoundOver() &&
           (!isTurnBased() || turnsOf(m_feed.scene()).ticksLeft || std::ranges::any_of(m_offered, isForBot));
}

bool HostedMatch::hasDecision() const {
    return isTurnBased() && status().phase == MatchStatus::Phase::Playing &&
           (m_chosen || !m_quitting.without(status().lineup.sittingOut).empty());
}

bool HostedMatch::tick() {
    ++m_serverTick;
    Inputs inputs;
    const SeatSet people = m_feed.setup().people();
    // The queue of an empty seat counts the ticks too, since somebody may join.
    for (const Seat seat : firstSeats(maxSeats)) {
        const Input sent = m_inputs[seat].take();
        if (people.contains(seat)) {
            inputs[seat] = inputOfStandIn(seat).value_or(sent);
            inputs[seat].quits = m_quitting.contains(seat);
        }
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
    for (const Seat seat : m_feed.setup().seats) {
        m_inputs[seat].forgetPresses();
    }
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
