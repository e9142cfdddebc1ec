#pragma once

#include "gamecore/match/Match.h"

#include <future>

namespace gridfire {

/// A bot that thinks about one move on a thread of its own. It has a copy of the round, so the match is free meanwhile.
/// It decides as that seat's bot would in Match::step.
class Thinker {
public:
    /// The game must have bots.
    Thinker(const Match& match, Seat seat, Skill skill);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    /// Interrupts it.
    ~Thinker() { hurry(); }

    Seat seat() const { return m_seat; }
    void hurry() { m_bot->hurry(); }
    /// None while it thinks.
    std::optional<Input> decision() const;

private:
    Seat m_seat;
    std::unique_ptr<Simulation> m_round;
    std::unique_ptr<Bot> m_bot;
    /// Last, since its end waits for the thread.
    std::shared_future<Input> m_decision;
};

} // namespace gridfire
