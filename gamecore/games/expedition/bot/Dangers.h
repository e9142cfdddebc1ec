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
    void add(const Area& area);

    std::array<Area, 96> m_areas;
    std::size_t m_count = 0;
};

/// Whether an attack to that side would hit the enemy, if it stayed where it is.
bool wouldHit(const Room& room, Point from, Side side, const Ware& weapon, const Enemy& enemy);

} // namespace gridfire::expedition
