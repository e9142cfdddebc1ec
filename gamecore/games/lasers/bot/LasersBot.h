#pragma once

#include "gamecore/games/lasers/bot/Search.h"
#include "gamecore/games/lasers/rules/Round.h"
#include "gamecore/model/Bot.h"

namespace gridfire::lasers {

class LasersBot final : public Bot {
public:
    LasersBot(const Round& round, Seat seat, Skill skill, Seed seed);

    Input decide() override;
    void hurry() override { m_search.hurry(); }
    /// It remembers nothing from move to move.
    void fields(Archive& /*archive*/) override {}

private:
    const Round& m_round;
    Seat m_seat;
    Effort m_effort;
    Search m_search;
};

} // namespace gridfire::lasers
