#include "gamecore/games/arena/rules/battle/Bumps.h"

#include "gamecore/games/arena/rules/BombMotion.h"

namespace gridfire::arena {
namespace {

std::optional<Direction> wayAfter(State& state, const Bomb& bomb, Bump bump) {
    if (bump != Bump::Random) {
        const Direction right = clockwise(bomb.heading);
        return bump == Bump::Rebound ? opposite(bomb.heading) : (bump == Bump::Right ? right : opposite(right));
    }
    DirectionSet open;
    for (const Direction way : allDirections) {
        if (hasRoomForBomb(state, bomb.cell().next(way))) {
            open.insert(way);
        }
    }
    return open.empty() ? std::nullopt : std::optional(state.random.pick(open));
}

/// A bomb that has found no way on after trying all four stays where it is.
void turnBomb(State& state, Bomb& bomb, Bump bump) {
    const std::optional<Direction> way = wayAfter(state, bomb, bump);
    if (!way || bomb.turns == allDirections.size()) {
        return;
    }
    if (bomb.turns++ == 0) {
        state.note(Happening::Kind::Bounced, bomb.cell());
    }
    bomb.heading = *way;
    bomb.sliding = true;
}

} // namespace

Bump bumpAt(const State& state, const Bomb& bomb, Cell cell) {
    const Tile& tile = state.tiles[cell];
    const BattleRules& rules = state.rules;
    const Bump bump =
        tile.hasBomb ? rules.slideHitsBomb : (tile.isOpen() ? rules.slideHitsPlayer : rules.slideHitsWall);
    // A bomb can pass only a player, whatever a motion from the network says.
    if (bump == Bump::Pass && !tile.isOpen()) {
        return Bump::Stop;
    }
    return bump == Bump::Stop && bomb.isBouncy ? Bump::Rebound : bump;
}

void applyBump(State& state, Bomb& bomb, Bump bump) {
    if (bump == Bump::Explode) {
        bomb.explodesAt = state.tick;
    } else if (Bomb* other = bump == Bump::Push ? state.bombOn(bomb.cell().next(bomb.heading)) : nullptr) {
        sendSliding(*other, bomb.heading, bomb.sender.value_or(bomb.owner));
        state.note(Happening::Kind::Bounced, bomb.cell());
    } else if (bump >= Bump::Rebound && bump <= Bump::Random) {
        turnBomb(state, bomb, bump);
    }
}

} // namespace gridfire::arena
