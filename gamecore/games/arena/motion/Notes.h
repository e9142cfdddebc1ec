#pragma once

#include "gamecore/devices/DeviceMotion.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// What the scene does not show of a bomb. Most bombs need none.
struct BombNote {
    int id = 0;
    /// It is set only if the bomb is the player's own, and has another range than the player's stats show.
    std::optional<int> range;
    /// It is 0 if the fuse is the level's, or if there is none.
    int explodesAt = 0;
    Direction heading = Direction::North;
    bool sliding = false;
    bool hasWarped = false;
    /// These two are set only where the bomb's colours do not tell.
    bool isOwn = false;
    bool isSentByPlayer = false;
};

/// One player's motion: what the rules need beyond the scene. Of other players it has only what all can watch.
struct Notes {
    /// The seat plays in the round.
    static Notes of(const State& state, Seat seat);
    void fields(Archive& archive);

    /// The one pressed last is first.
    std::vector<Direction> held;
    /// The scene shows such a player as standing.
    bool isSliding = false;
    bool hasWarped = false;
    int leaning = 0;
    Item curse = Item::None;
    int readyAt = 0;
    /// When the fallen player begins to ride the rim, or 0.
    int ridesAt = 0;
    int lobReach = 0;
    /// It is 0 if the player has no such handicap.
    int powerLimit = 0;
    /// Teammates' obstacles look the same as the player's.
    int obstaclesOut = 0;

    bool isMission = false;
    bool isIceSteerable = false;
    /// Only those that bear on the player's own moves are kept.
    BattleRules rules;
    int fuseTicks = usualFuseTicks;
    int ringsClosed = 0;
    /// It is 0 if no ring is to close.
    int ringClosesAt = 0;
    std::vector<BombNote> bombs;
    std::optional<devices::Settings> wiring;
};

} // namespace gridfire::arena
