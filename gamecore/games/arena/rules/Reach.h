#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/Species.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {

/// Which monsters the players on some starts could ever kill. It counts on what the level surely gives them, and not
/// on a lucky drop or the closing ring. Where it cannot tell, it says that they could.
class Reach {
public:
    /// The starts are on the level, which must outlive this.
    Reach(const Level& level, std::span<const Cell> starts);

    /// Whether a monster that begins on this cell can come to one that the players can set on fire.
    bool canKill(const Species& species, Cell cell) const;

private:
    void spreadWalkers(DistanceField& field) const;
    bool canGetOverWalls() const;
    int longestBlast() const;
    void addFireBeyondPits();
    void spreadPhasers();

    const Level& m_level;
    /// Where the players can walk, once the boxes are gone.
    DistanceField m_players;
    /// From where a monster on foot can come to their fire, and from where a phaser can.
    DistanceField m_walkers;
    DistanceField m_phasers;
    bool m_reachesAll = false;
};

} // namespace gridfire::arena
