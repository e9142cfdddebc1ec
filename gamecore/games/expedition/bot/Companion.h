#pragma once

#include "gamecore/games/expedition/bot/Fighter.h"

namespace gridfire::expedition {

/// Fights beside people and follows them; without any, it leads the way through the keep.
class Companion final : public Bot {
public:
    Companion(const State& state, Seat seat, Skill skill, Seed seed)
        : m_state(state), m_hero(state.heroOf(seat)), m_legs(state, m_hero),
          m_fighter(state, m_hero, skill, seed, m_legs) {}

    Input decide() override;
    void fields(Archive& archive) override;

private:
    Plan goAbout();
    std::optional<Plan> runErrand();
    std::optional<Plan> fetch(const Thing& thing);
    std::optional<Plan> deal(const Fixture& fixture);
    /// Returns nothing if there is no way.
    std::optional<Plan> walkTo(Point place);
    Plan lead();
    Plan follow();

    const State& m_state;
    const Hero& m_hero;
    Legs m_legs;
    Fighter m_fighter;
    ActionSet m_held;
};

} // namespace gridfire::expedition
