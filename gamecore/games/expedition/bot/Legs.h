#pragma once

#include "gamecore/games/expedition/bot/Wayfinder.h"
#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// What a bot does until it thinks again.
struct Plan {
    std::optional<Heading> walks;
    bool attacks = false;
    ActionSet taps;
};

/// A bot thinks once in so many ticks.
inline constexpr int ticksPerThought = 3;

/// Turns a place to be into keys to hold.
class Legs {
public:
    Legs(const State& state, const Hero& hero) : m_state(state), m_hero(hero) {}

    /// The plan is empty if there is no way.
    Plan walkTo(Point place) {
        return walkToNearest([&](Cell cell) { return cell == place.cell(); }, place).value_or(Plan());
    }

    /// Goes to the nearest cell that `isGoal`. `place` is where to stand once the hero is in such a cell.
    std::optional<Plan> walkToNearest(auto isGoal, Point place) {
        const auto step = m_ways.find(m_state.room, m_hero.position.cell(), isGoal);
        return step ? std::optional(planFor(*step, place)) : std::nullopt;
    }

private:
    Plan planFor(const Wayfinder::Step& step, Point place) const;

    const State& m_state;
    const Hero& m_hero;
    Wayfinder m_ways;
};

} // namespace gridfire::expedition
