#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"

namespace gridfire::expedition {

/// An enemy, or an ally of the party.
struct Creature {
    /// Stored by number: append only.
    enum class Mode : std::uint8_t {
        Waking,
        Walking,
        WindingUp,
        Attacking,
        Stunned,
        Down,
        /// A boss that has been turned into a barrel, and is about to explode.
        Keg,
        Calm,
        Dying,
        /// It lies as if dead, and will get up.
        Feigning,
        /// A boss is passing to its next phase.
        Roaring
    };

    int id = 0;
    /// It is a row of the bestiary, or lasts as long as the state does.
    const SpeciesKind* species = nullptr;
    Point position;
    Side side = Side::Left;
    int health = 1;
    int maxHealth = 1;
    Mode mode = Mode::Waking;
    int since = 0;
    /// When every mode but Walking ends.
    int until = 0;
    /// The next or present one of its moves.
    int move = 0;
    int readyAt = 0;
    /// Where its quarry stood when it began to wind up.
    Point aim;
    /// The middle row of a curtain's gap.
    int gapRow = 0;
    int phase = 0;

    /// The hero that it is after, or else the id of the creature.
    std::optional<Seat> target;
    int prey = 0;
    Heading heading = Heading::West;
    bool isMoving = false;
    int turnsAt = 0;
    /// The way round the last obstacle: 1 for clockwise, or -1.
    int wayRound = 1;
    bool isGoingRound = false;
    int givesUpAt = longAgo;
    int sulksUntil = 0;

    Conditions conditions;
    int woundedAt = longAgo;
    /// When it can mirror a shot or flicker again, and when a boss can be stunned again.
    int trickReadyAt = 0;
    int steadfastUntil = 0;
    bool hasRisen = false;
    /// The gold that it has stolen.
    int swag = 0;
    /// Who gets the credit for an enemy, and whom an ally follows.
    Seat hero{};
    /// The last volleys that went through it, which must not hit it again.
    std::array<int, 8> piercedBy{};
    /// Nobody can get at it, so in a run it does not keep the doors shut.
    bool isCaged = false;
    /// An enemy that was summoned leaves nothing, or a lich could be milked for ever.
    bool isSummoned = false;
    /// It is half of one that has split.
    bool isSmall = false;
    /// When a summoned ally goes. Without this, an ally stays until it falls.
    std::optional<int> leavesAt;
    /// The place of its set among the room's, or that of the nest which it is among the room's objects, from 1.
    int set = 0;
    int nest = 0;

    const SpeciesKind& kind() const { return *species; }
    /// It has at least one move.
    const Move& nextMove() const { return kind().moves[move]; }
    bool isUnderground() const { return mode == Mode::Walking && isMoving && kind().is(Nature::Burrows); }
    bool canBeHit() const { return mode < Mode::Keg && !isUnderground(); }
    /// It is still part of the fight.
    bool isFighting() const { return mode != Mode::Calm && mode != Mode::Dying; }
    /// It attacks enemies, and not the party.
    bool isOnOurSide() const { return kind().isAlly() || conditions.has(Condition::Confused); }
    /// Its shield is up, or its body is mist.
    bool isOnGuard(int tick) const {
        return mode <= Mode::Walking && tick >= readyAt &&
               !conditions.hasAny(paralyses | ConditionSet{Condition::Confused});
    }
    /// A boss in its last phase hardly rests between its moves.
    bool isFurious() const { return phase == bossPhases - 1 && isFighting(); }
    void begin(Mode newMode, int tick, int ticks) {
        mode = newMode;
        since = tick;
        until = tick + ticks;
        isMoving = false;
    }
};

} // namespace gridfire::expedition
