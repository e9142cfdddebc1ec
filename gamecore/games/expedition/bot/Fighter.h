#pragma once

#include "gamecore/games/expedition/bot/Dangers.h"
#include "gamecore/games/expedition/bot/Legs.h"

namespace gridfire::expedition {

/// The half of a bot that fights.
class Fighter {
public:
    Fighter(const State& state, const Hero& hero, Skill skill, Seed seed, Legs& legs)
        : m_state(state), m_hero(hero), m_legs(legs), m_skill(skill), m_random(seed) {}

    /// There are foes in the room. With a post, it goes there first, and fights only from there.
    Plan fight(std::optional<Area> post = std::nullopt);
    /// Call it at each thought between fights.
    void rest() { m_idleTicks = m_fruitlessTicks = 0; }

    void fields(Archive& archive);

private:
    Plan choose(std::optional<Area> post);
    ActionSet tapsInFight();
    bool isTimeForAbility() const;
    std::optional<Plan> strike();
    std::optional<Plan> lineUpWith(const Creature& target);
    Plan closeIn(const Creature& target);

    const State& m_state;
    const Hero& m_hero;
    Legs& m_legs;
    Skill m_skill;
    Random m_random;
    /// Of a fight, since it last attacked.
    int m_idleTicks = 0;
    /// Of a fight, since an enemy was last hurt.
    int m_fruitlessTicks = 0;
    /// This is room to work in, which means nothing from one thought to the next.
    Dangers m_dangers;
};

} // namespace gridfire::expedition
