#pragma once

#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {

/// Where and when a bot expects flames, and how to get away from them. Time is counted in beats of one step each, and
/// beat 0 begins with the coming tick. No bomb's size is known, so each is taken to be the largest that it could be.
class Forecast {
public:
    explicit Forecast(const State& state);

    /// Starts afresh, from the blasts that are under way.
    void begin();
    /// Adds a bomb that explodes at this tick or sooner, and all that it may set off.
    void addBomb(Cell cell, int radius, int explodesAt);

    bool isThreatened(Cell cell) const { return m_flames[cell] != 0; }
    /// In this beat or any before it.
    bool burnsBy(Cell cell, int beat) const { return std::countr_zero(m_flames[cell]) <= beat; }

    struct Escape {
        /// None to wait.
        std::optional<Direction> firstStep;
        int beats = 0;
    };

    /// The quickest way through no flame to a cell that stays safe. Ways are tried clockwise from `preferred`.
    std::optional<Escape> escapeFrom(Cell from, Direction preferred);

    const Sight& sightOf(Cell cell);

private:
    /// One bit a beat.
    using Beats = std::uint32_t;

    struct Fuse {
        Cell cell;
        int radius = 1;
        /// It may be set off early, by a blast that may turn out too small for that.
        int earliest = 0;
        int latest = 0;
    };

    struct Place {
        Cell cell;
        Escape way;
    };

    void mark(Cell cell, int since, int until);
    void reach(Cell cell, int earliest, int latest);
    void spreadFuses();
    bool canEnter(Cell cell, int beat) const;

    const State* m_state;
    Grid<Beats> m_flames;
    std::vector<Cell> m_marked;
    /// Every bomb that is expected to explode, and the places in that list of those that have news to pass on.
    std::vector<Fuse> m_fuses;
    std::vector<std::size_t> m_news;
    /// Worked out when first needed. Until then, a cell does not even see itself.
    Grid<Sight> m_sights;
    Grid<Beats> m_visited;
    std::vector<Place> m_places;
};

} // namespace gridfire::squads
