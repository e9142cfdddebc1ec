#include "gamecore/match/Thinker.h"

namespace gridfire {

Thinker::Thinker(const Match& match, Seat seat, Skill skill)
    : m_seat(seat), m_round(match.copyOfRound()),
      m_bot(match.game().bots()->makeBot(*m_round, seat, skill, seedOfBot(match.roundSeed(), seat))),
      m_decision(std::async(std::launch::async, &Bot::decide, m_bot.get())) {}

std::optional<Input> Thinker::decision() const {
    const bool isReady = m_decision.wait_for(std::chrono::seconds::zero()) == std::future_status::ready;
    return isReady ? std::optional(m_decision.get()) : std::nullopt;
}

} // namespace gridfire
