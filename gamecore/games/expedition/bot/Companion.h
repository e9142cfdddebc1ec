#pragma once

#include "gamecore/games/expedition/bot/Dangers.h"
#include "gamecore/games/expedition/bot/Wayfinder.h"

namespace gridfire::expedition {

/// Fights beside people and follows them; without any, it leads the way through the keep.
class Companion final : public Bot {
public:
    Companion(const State& state, Seat seat, Skill skill, Seed seed)
        : m_state(state), m_hero(state.heroOf(seat)), m_skill(skill), m_random(seed) {}

    Input decide() override;
    void fields(Archive& archive) override;

private:
    /// What it does until it thinks again.
    struct Plan {
        std::optional<Heading> walks;
        bool attacks = false;
        ActionSet taps;
    };

    Plan fight();
    ActionSet tapsInFight() const;
    Plan closeIn(const Enemy& target);
    Plan goAbout();
    Plan fetch(const Thing& thing);
    Plan lead();
    Plan follow();
    Plan walkTo(Point place);
    Plan planFor(const Wayfinder::Step& step, Point place) const;

    const State& m_state;
    const Hero& m_hero;
    Skill m_skill;
    Random m_random;
    ActionSet m_held;
    /// Of a fight, since it last attacked.
    int m_idleTicks = 0;

    // Room to work in, which means nothing from one thought to the next.
    Wayfinder m_ways;
    Dangers m_dangers;
};

} // namespace gridfire::expedition
