#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Where a creature's move will hurt. The rules, the warnings on the floor and the bots all go by this.
namespace gridfire::expedition {

inline constexpr int chargeSpeed = 44;

/// Calls `each(Shot)` with the place and the way of each shot of the move.
void forEachShot(const Room& room, const Creature& creature, auto each) {
    const Move& move = creature.nextMove();
    const bool isCurtain = move.kind == Move::Kind::Curtain;
    for (int number = 0; number < (isCurtain ? room.size().height : move.count); ++number) {
        Shot shot{
            .missile = move.missile, .position = creature.position, .side = creature.side, .rangeLeft = move.reach};
        const int lane = number - (move.count / 2);
        if (move.kind == Move::Kind::Ring) {
            shot.headAlong(wayInRing(number, move.count));
        } else if (move.kind == Move::Kind::Fan) {
            shot.drift = lane * kindOf(move.missile).speed * 3 / 8;
        } else {
            shot.position.y = isCurtain ? centreOf({0, number}).y : shot.position.y + (lane * move.spacing);
        }
        if ((!isCurtain || std::abs(number - creature.gapRow) > 1) && room.clearance(shot.position, shot.side, 1) > 0) {
            each(shot);
        }
    }
}

/// Calls `each(Area)` along the way of a shot, for `length` at most. A slanting one is followed for a few cells only.
void forEachOnWay(const Room& room, const Shot& shot, int length, auto each) {
    const int halfHeight = kindOf(shot.missile).halfHeight;
    if (shot.drift == 0) {
        each(Area::ahead(shot.position, shot.side, room.clearance(shot.position, shot.side, length), halfHeight));
        return;
    }
    constexpr int maxSlant = cells(5);
    for (int flown = halfCell; flown < std::min(length, maxSlant); flown += unitsPerCell) {
        const Point place = shot.position + shot.pace().withLength(flown);
        if (room.clearance(place, shot.side, 1) == 0) {
            break;
        }
        each(Area{place, {halfCell, std::max(halfHeight, halfCell)}});
    }
}

/// Calls `each(Area)` for a move that is laid out round the place at which it is aimed.
void forEachAimedArea(const Room& room, const Creature& creature, auto each) {
    const Move& move = creature.nextMove();
    const Point aim = creature.aim;
    const auto column = [&](int x) {
        return Area{{x, cells(room.size().height) / 2}, {halfCell, cells(room.size().height) / 2}};
    };
    if (move.kind == Move::Kind::Columns) {
        for (int number = 0; number < move.count; ++number) {
            each(column(aim.x + ((number - (move.count / 2)) * move.spacing)));
        }
    } else if (move.kind == Move::Kind::Cross) {
        each(column(aim.x));
        each(Area{{cells(room.size().width) / 2, aim.y}, {cells(room.size().width) / 2, halfCell}});
    } else if (move.kind == Move::Kind::Chequer) {
        for (const Cell square : cellsOf({7, 5})) {
            if ((square.x + square.y) % 2 == 1) {
                each(Area{aim + Offset{cells(2 * (square.x - 3)), cells(2 * (square.y - 2))},
                          {unitsPerCell, unitsPerCell}});
            }
        }
    } else {
        // The places follow from the aim alone, so that they stay the same from the warning to the hit.
        Random random((static_cast<Seed>(aim.x) << 16U) + static_cast<Seed>(aim.y + creature.id));
        for (int number = 0; number < move.count; ++number) {
            const int across = cells(random.between(2, 4));
            const Offset aside = number == 0 ? Offset() : wayInRing(random.below(16), 16).withLength(across);
            each(Area{aim + aside, {move.halfHeight, move.halfHeight}});
        }
    }
}

/// Calls `each(Area)` for a creature that is winding up or attacking. A hero is hit if his or her middle is in one.
void forEachThreat(const Room& room, const Creature& creature, auto each) {
    using enum Move::Kind;
    const Move& move = creature.nextMove();
    const Point from = creature.position;
    const auto line = [&](Point start) {
        return Area::ahead(start, creature.side, room.clearance(start, creature.side, move.reach), move.halfHeight);
    };
    if (move.shoots()) {
        forEachShot(room, creature, [&](const Shot& shot) { forEachOnWay(room, shot, move.reach, each); });
    } else if (move.kind == Strike || move.kind == Drag) {
        each(creature.kind().isBoss() && move.kind == Strike
                 ? Area::ahead(from, creature.side, move.reach, move.halfHeight)
                 : line(from));
    } else if (move.kind == Beam) {
        for (int number = 0; number < move.count; ++number) {
            each(line(from + Offset{0, (number - (move.count / 2)) * move.spacing}));
        }
    } else if (move.kind == Charge) {
        each(Area::ahead(from, creature.side, (move.activeTicks * chargeSpeed) + creature.kind().radius,
                         move.halfHeight));
    } else if (move.isClose()) {
        each(Area{from, {move.reach, move.halfHeight}});
    } else if (!move.isHarmless()) {
        forEachAimedArea(room, creature, each);
    }
}

} // namespace gridfire::expedition
