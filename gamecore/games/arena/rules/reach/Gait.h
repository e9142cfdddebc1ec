#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/reach/Land.h"

namespace gridfire::arena {

/// All that decides where a species can go.
struct Gait {
    bool moves = true;
    bool phases = false;
    bool flies = false;
    /// It is 1 for a boss.
    int radius = 0;

    static Gait of(const Species& species);

    /// Whether `holds` is true of any cell of a monster that is on `centre`.
    template <typename Holds>
    bool touches(Cell centre, Holds holds) const {
        for (int y = centre.y - radius; y <= centre.y + radius; ++y) {
            for (int x = centre.x - radius; x <= centre.x + radius; ++x) {
                if (holds(Cell{x, y})) {
                    return true;
                }
            }
        }
        return false;
    }
    bool fitsOn(const Land& land, Cell centre) const;

    auto operator<=>(const Gait&) const = default;
};

enum class Tracing : std::uint8_t { WhereTo, WhereFrom };

/// Adds to a field the cells that a monster can come to from its sources, or those from which it can come to them.
void trace(DistanceField& field, const Land& land, const Plan& plan, const Gait& gait, Tracing tracing);

} // namespace gridfire::arena
