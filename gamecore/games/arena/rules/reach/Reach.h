#pragma once

#include "gamecore/games/arena/rules/reach/Explorer.h"
#include "gamecore/games/arena/rules/reach/Gait.h"

namespace gridfire::arena {

/// What the players on some starts could ever reach; docs/missions.md says what it allows for. It knows nothing of
/// order or timing, so it errs towards saying that they could. But it counts on no lucky drop, and not on the
/// ring, so what it denies is no proof that a level cannot be cleared.
class Reach {
public:
    /// The level may be unfinished, but the starts are on its grid. The level and its plan must outlive this.
    Reach(const Level& level, const Plan& plan, std::span<const Cell> starts);

    const Patch& at(Cell cell) const { return patchAt(m_explorer.land(), cell); }
    bool canKill() const { return m_explorer.canKill(); }
    /// It is false if the level has something that may help the players in ways that are not known here. What is in
    /// reach is then still good for placing monsters, but the rest must not be called out of reach.
    bool isCertain() const { return m_explorer.isCertain(); }
    /// Whether a nest or a set with these properties could ever be set going.
    bool canCall(const Properties& properties) const;

    /// Whether a monster that begins on this cell can come to a player, or into a blast.
    bool reaches(const Species& species, Cell cell) const { return comesTo(Target::PlayerOrBlast, species, cell); }
    /// Whether such a monster can die where a player can fetch its key or gem, if it has one.
    bool dropsInReach(const Species& species, Cell cell) const {
        return comesTo(isTreasure(species.drops) ? Target::Player : Target::PlayerOrBlast, species, cell);
    }
    /// Whether a monster of a set may be placed on this cell, zones aside.
    bool canPlace(const Species& species, Cell cell) const;
    bool hasPlaceFor(const MonsterSet& set) const { return hasPlaceFor(set, Target::PlayerOrBlast); }
    /// Whether, as the round begins, a monster here has nothing solid and nothing that it would fall into under it.
    bool hasRoomFor(const Species& species, Cell cell) const;

private:
    enum class Target : std::uint8_t { Player, PlayerOrBlast };

    /// A placed monster, a nest or a set.
    struct Brood {
        const Species* species = nullptr;
        int count = 1;
        devices::Receiver receiver;
        /// It is null for what is on `cell`.
        const MonsterSet* set = nullptr;
        Cell cell;
        bool hasDropped = false;
    };

    void listBroods();
    bool collectDrops();
    bool letMonstersRoam();
    bool workFrom(const DistanceField& haunts, const Gait& gait, int fireRange);

    bool isTarget(Target target, Cell cell) const;
    const DistanceField& waysTo(Target target, const Gait& gait) const;
    bool comesTo(Target target, const Species& species, Cell cell) const;
    bool hasPlaceFor(const MonsterSet& set, Target target) const;

    const Level& m_level;
    const Plan& m_plan;
    Explorer m_explorer;
    std::vector<Brood> m_broods;
    /// The cells from which a monster can come to a target. Each is worked out when it is first needed.
    mutable std::map<std::pair<Target, Gait>, DistanceField> m_ways;
};

/// The part of the grid in which a set is placed. It is empty if the set's zone is off the grid.
Area zoneOf(const Level& level, const MonsterSet& set);

} // namespace gridfire::arena
