#pragma once

#include "gamecore/match/Match.h"

#include <future>

namespace gridfire {

/// A bot that thinks about one move on a thread of its own. It has a copy of the round, so the match is free meanwhile.
/// It decides as that seat's bot would in Match::step.
class BotThread {
public:
    /// The game must have bots.
    BotThread(const Match& match, Seat seat, Skill skill)
        : m_seat(seat), m_round(match.copyOfRound()), m_bot(m_round->makeBot(seat, skill)),
          m_decision(std::async(std::launch::async, &Bot::decide, m_bot.get())) {}
    BotThread(const BotThread&) = delete;
    BotThread& operator=(const BotThread&) = delete;
    /// Interrupts the bot.
    ~BotThread() { hurry(); }

    Seat seat() const { return m_seat; }
    void hurry() { m_bot->hurry(); }
    bool isThinking() const { return m_decision.wait_for(std::chrono::seconds::zero()) != std::future_status::ready; }
    /// Returns nothing while the bot thinks.
    std::optional<Input> decision() const { return isThinking() ? std::nullopt : std::optional(m_decision.get()); }

private:
    Seat m_seat;
    std::unique_ptr<SeatedRound> m_round;
    std::unique_ptr<Bot> m_bot;
    /// It is the last member, since its destructor waits for the thread.
    std::shared_future<Input> m_decision;
};

} // namespace gridfire
