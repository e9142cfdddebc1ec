#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// The places where a hero is about to be hurt, as far as a bot of some skill has noticed them.
class Dangers {
public:
    /// It notices `percent` of all attacks, and those only after `delayTicks`.
    void look(const State& state, const Hero& hero, int percent, int delayTicks);

    bool threaten(Point point) const;
    /// The quickest way to somewhere safe, if there is one.
    std::optional<Heading> wayOut(const Room& room, Point from) const;

private:
    void lookAtGround(const State& state, const Hero& hero);
    void add(const Area& area);

    std::array<Area, 160> m_areas;
    std::size_t m_count = 0;
};

/// Returns where the weapon in hand would hit, from that place to that side.
Area attackArea(const Room& room, const Hero& hero, Point from, Side side);

/// Whether an attack on that area would do the enemy harm, if it stayed as it is.
bool wouldHit(const State& state, const Hero& hero, const Area& area, const Creature& enemy);

} // namespace gridfire::expedition
