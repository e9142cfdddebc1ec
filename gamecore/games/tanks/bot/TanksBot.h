#pragma once

#include "gamecore/games/tanks/bot/Pilot.h"
#include "gamecore/games/tanks/bot/Tactics.h"

namespace gridfire::tanks {

/// Follows its pilot, stops to shoot what it can hit, and swerves when that would get it hit.
class TanksBot final : public Bot {
public:
    TanksBot(const State& state, Seat seat, Skill skill, Seed seed, Greed greed = Greed::TakesGems);

    Input decide() override;
    void fields(Archive& archive) override;

private:
    struct Talent {
        int ticksToThink = 0;
        /// How far it foresees what may hit it.
        int ticksAhead = 0;
        int shootingRange = 0;
    };

    static Talent talentOf(Skill skill);
    Intent think(const Tank& tank);
    Intent safestNear(const Tank& tank, const Intent& wish, int doomed);

    const State& m_state;
    Seat m_seat;
    Talent m_talent;
    Random m_random;
    Pilot m_pilot;
    Intent m_intent;
    ActionSet m_held;
    int m_thinksIn = 0;
    int m_choosesIn = 0;
    int m_goalCount = 0;
};

} // namespace gridfire::tanks
