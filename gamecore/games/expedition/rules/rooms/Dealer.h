#pragma once

#include "gamecore/games/expedition/rules/rooms/FloorPlan.h"
#include "gamecore/games/expedition/rules/rooms/Settings.h"

namespace gridfire::expedition {

/// Gives the chambers of a run their rooms. It remembers what it has dealt, also from floor to floor.
class Dealer {
public:
    Dealer(std::span<const Level> deck, Seed seed);

    /// Chooses a room of the chamber's role, and how it is mirrored.
    void deal(Chamber& chamber, Setting setting);

private:
    std::optional<int> pick(Role role, Setting setting);
    Flip flipFor(const Level& level);

    std::span<const Level> m_deck;
    Random m_random;
    /// The places in the deck, by their roles.
    std::map<Role, std::vector<int>> m_piles;
    /// How often each room of the deck has been dealt.
    std::vector<int> m_uses;
};

} // namespace gridfire::expedition
