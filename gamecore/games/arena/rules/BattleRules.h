#pragma once

#include "gamecore/games/arena/rules/BombRules.h"
#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// What boxes hide when a level does not say.
Weights usualDrops();
/// The same, with mounts and most other items too. It also gives the weights of a match's own items.
Weights partyDrops();

/// The options of a round: the level's, as the match's mode and house rules change them. A mission keeps its own.
Properties optionsOf(const RoundSetup& setup);

/// The options that change what happens during a round.
struct BattleRules {
    bool hasFriendlyFire = true;
    bool hasRevenge = false;
    bool isContagious = false;
    bool scatters = false;
    bool hasMoreCurses = false;
    bool throwStuns = false;
    Item lastingCurse = Item::None;
    Bump slideHitsWall = Bump::Stop;
    Bump slideHitsBomb = Bump::Stop;
    Bump slideHitsPlayer = Bump::Stop;
    /// When one of these is taken or burnt, another appears.
    Item returningItem = Item::None;
    BombRules bombs;

    static BattleRules of(const Properties& options);
    bool operator==(const BattleRules&) const = default;
};

/// Reads an option whose keywords are the names of an enum, the first of which is the default.
template <typename Enum>
Enum keywordIn(const Properties& options, std::string_view key) {
    return named<Enum>(propertyOr<std::string>(options, key, {})).value_or(Enum{});
}

} // namespace gridfire::arena
