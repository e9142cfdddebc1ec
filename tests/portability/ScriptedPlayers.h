#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/model/Scene.h"

namespace gridfire::test {

/// Seeded inputs for any game, which depend on nothing but the scene. The players run at things and press keys at
/// random, and the first of them leads the way through doors and down stairs. Unlike a bot, they are never tuned:
/// changing them changes every hash in RulesVersionTest.cpp.
class ScriptedPlayers {
public:
    ScriptedPlayers(Seed seed, int firePercent) : m_random(seed), m_firePercent(firePercent) {}

    Inputs decide(const Scene& scene);

private:
    /// What one player does for a while.
    struct Plan {
        int ticksLeft = 0;
        ActionSet keys;
        std::optional<EntityId> target;
    };

    Plan makePlan(const Scene& scene, const SeatState& seat);
    const Entity* chooseExit(const Scene& scene);
    void watchForNewRoom(const SeatState& leader);

    Random m_random;
    int m_firePercent;
    PerSeat<Plan> m_plans;
    Inputs m_inputs;
    Point m_leaderPosition;
    int m_ticksInRoom = 0;
    /// The wall through which the leader came into this room.
    Direction m_entrance = Direction::West;
    Direction m_exit = Direction::East;
};

} // namespace gridfire::test
