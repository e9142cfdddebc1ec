#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"

/// The bestiary, in parts. To add a creature, add a row, and give its id a look in the theme.
namespace gridfire::expedition {

std::vector<SpeciesKind> enemyRows();
std::vector<SpeciesKind> bossRows();
std::vector<SpeciesKind> allyRows();

/// The words in which the rows write their moves.
namespace moves {

/// The ticks of a move's wind-up, of its deed, and of the rest after it.
struct Rhythm {
    int windup = 0;
    int active = 0;
    int rest = 0;
};

/// A move in the making.
struct Plan {
    Move move;

    Plan giving(Condition ailment) && {
        move.ailment = ailment;
        return *this;
    }
    Plan leaving(Litter litter) && {
        move.litter = litter;
        return *this;
    }
    Plan posed(const char* pose) && {
        move.pose = pose;
        return *this;
    }
    Plan fromPhase(int number) && {
        move.phase = number - 1;
        return *this;
    }
    Plan times(int count, int spacing = 0) && {
        move.count = count;
        move.spacing = spacing;
        return *this;
    }

    operator Move() const { return move; } // NOLINT(google-explicit-constructor)
};

inline constexpr int anywhere = cells(maxRoom.width);

inline Plan blow(Move::Kind kind, Rhythm rhythm, int damage, int reach, int halfHeight) {
    const bool isBodily = kind == Move::Kind::Strike || kind == Move::Kind::Charge || kind == Move::Kind::Slam ||
                          kind == Move::Kind::Leap || kind == Move::Kind::Drag;
    return Plan{{kind, rhythm.windup, rhythm.active, rhythm.rest, damage, reach, halfHeight}}.posed(isBodily ? "strike"
                                                                                                             : "cast");
}

inline Plan shots(Move::Kind kind, Rhythm rhythm, int damage, Missile missile, int reach = anywhere) {
    Plan plan = blow(kind, rhythm, damage, reach, 0);
    plan.move.missile = missile;
    return plan;
}

/// A move that hits whole rows or columns, or hurts nobody.
inline Plan trick(Move::Kind kind, Rhythm rhythm, int damage = 0) {
    return blow(kind, rhythm, damage, anywhere, halfCell);
}

inline void settle(std::vector<SpeciesKind>& all, Setting setting, std::vector<SpeciesKind> natives) {
    for (SpeciesKind& kind : natives) {
        kind.setting = setting;
        all.push_back(std::move(kind));
    }
}

} // namespace moves

} // namespace gridfire::expedition
