#pragma once

#include "gamecore/games/arena/bot/StepPlanner.h"
#include "gamecore/games/arena/bot/tricks/Trickster.h"

namespace gridfire::arena {

/// Thinks whenever it reaches the middle of a cell: whether to bomb, and which step leads to the best cell by a way
/// that it can live through. In between it only holds a key.
class ArenaBot final : public Bot {
public:
    ArenaBot(const State& state, Seat seat, Skill skill, Seed seed);

    Input decide() override;
    void fields(Archive& archive) override { m_memory.fields(archive, m_state.tiles.size()); }

private:
    Input chooseInput();
    Direction brakingDirection() const;
    Input think();
    void lookRound();
    bool beginsStunt();
    std::optional<Direction> stepOnTrail() const;
    bool canWalkOn(Direction way) const;
    ActionSet follow(Trail trail);
    bool isUnderWay() const;
    bool isSurprised();
    int ticksUntilWayOpens(const Forecast& forecast) const;
    int nextLookAt(const Forecast& forecast) const;
    void noteWaiting(const Forecast& forecast);

    const State& m_state;
    const Player& m_self;
    Senses m_senses;
    Traps m_traps;
    BotMemory m_memory;
    StepPlanner m_planner;
    Trickster m_trickster;
};

} // namespace gridfire::arena
