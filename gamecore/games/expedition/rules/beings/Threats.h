#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Where an enemy's move will hurt. The rules, the warnings on the floor and the bots all go by this.
namespace gridfire::expedition {

inline constexpr int chargeSpeed = 44;

/// Calls `each(Point)` with the beginning of each row along which the move shoots.
void forEachLane(const Room& room, const Enemy& enemy, auto each) {
    const Move& move = enemy.nextMove();
    const bool isCurtain = move.kind == Move::Kind::Curtain;
    for (int lane = 0; lane < (isCurtain ? room.size().height : move.lanes); ++lane) {
        const Point from{enemy.position.x, isCurtain ? centreOf({0, lane}).y
                                                     : enemy.position.y + ((lane - (move.lanes / 2)) * move.spacing)};
        if ((!isCurtain || std::abs(lane - enemy.gapRow) > 1) && room.clearance(from, enemy.side, 1) > 0) {
            each(from);
        }
    }
}

/// Calls `each(Area)` for an enemy that is winding up or attacking. A hero is hit if his or her middle is in one.
void forEachThreat(const Room& room, const Enemy& enemy, auto each) {
    const Move& move = enemy.nextMove();
    switch (move.kind) {
    case Move::Kind::Strike:
        each(Area::ahead(enemy.position, enemy.side,
                         enemy.kind().isBoss() ? move.reach : room.clearance(enemy.position, enemy.side, move.reach),
                         move.halfHeight));
        break;
    case Move::Kind::Charge:
        each(Area::ahead(enemy.position, enemy.side, (move.activeTicks * chargeSpeed) + enemy.kind().radius,
                         move.halfHeight));
        break;
    case Move::Kind::Shoot:
    case Move::Kind::Stream:
    case Move::Kind::Curtain:
        forEachLane(room, enemy, [&](Point from) {
            each(Area::ahead(from, enemy.side, room.clearance(from, enemy.side, move.reach),
                             kindOf(move.missile).halfHeight));
        });
        break;
    case Move::Kind::Summon:
    case Move::Kind::Mend:
        break;
    }
}

} // namespace gridfire::expedition
