#include "gamecore/games/arena/rules/battle/Tricks.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/battle/Flights.h"
#include "gamecore/games/arena/rules/battle/Scatter.h"

namespace gridfire::arena {
namespace {

using Kind = Happening::Kind;

bool isSlidingFor(const Bomb& bomb, Seat seat) {
    return bomb.sliding && (bomb.owner == seat || bomb.sender == seat);
}

void punch(State& state, const Player& player) {
    const Cell from = player.cell().next(player.facing);
    Bomb* bomb = state.bombOn(from);
    const std::optional<Cell> target = landingCell(state, from, player.facing, punchCells);
    if (bomb != nullptr && target) {
        bomb->sender = player.seat;
        launchBomb(state, *bomb, comeDown(state, *target, player.facing, player.seat));
        state.note(Kind::Punched, from);
    }
}

void stopBombs(State& state, const Player& player) {
    for (Bomb& bomb : state.bombs) {
        if (isSlidingFor(bomb, player.seat)) {
            bomb.sliding = false;
            bomb.position = centreOf(bomb.cell());
            state.note(Kind::Stopped, bomb.cell());
        }
    }
}

bool jump(State& state, Player& player) {
    const std::optional<Cell> target = jumpTarget(state, player.cell(), player.facing);
    if (target) {
        player.jumpedFrom = player.cell();
        player.landsAt = state.tick + jumpTicks;
        state.note(Kind::Jumped, player.cell());
        setDown(state, player, *target);
    }
    return target.has_value();
}

bool butt(State& state, Player& player) {
    const Cell ahead = player.cell().next(player.facing);
    bool hasHit = false;
    for (Player& other : state.livingPlayers()) {
        if ((other.cell() == ahead || other.cell() == player.cell()) && !state.areAllies(player.seat, other.seat)) {
            stun(state, other, player.seat);
            hasHit = true;
        }
    }
    if (const Tile& tile = state.tiles[ahead]; tile.ground == Ground::Box && !tile.hasFlame) {
        clearBox(state, ahead);
        ++player.record.boxes;
        hasHit = true;
    }
    if (hasHit) {
        state.note(Kind::Smashed, state.tiles.size().contains(ahead) ? ahead : player.cell());
    }
    return hasHit;
}

bool swallow(State& state, Player& player) {
    const std::optional<Cell> target = tongueTarget(state, player.cell(), player.facing);
    if (target) {
        std::erase_if(state.bombs, [&](const Bomb& bomb) { return bomb.cell() == target; });
        state.tiles[*target].hasBomb = false;
        state.note(Kind::BombEaten, *target);
    }
    return target.has_value();
}

bool cloak(State& state, Player& player) {
    if (state.crown.wearer == player.seat) {
        return false;
    }
    player.cloakedUntil = state.tick + cloakTicks;
    state.note(Kind::Cloaked, player.cell());
    return true;
}

bool teleport(State& state, Player& player) {
    const std::optional<Cell> target = state.isForeseen ? std::nullopt : drawVacantCell(state);
    if (target) {
        noteWarp(state, player.cell(), *target);
        setDown(state, player, *target);
    }
    return target.has_value();
}

/// Each bomb slides away along the axis on which it is further from the player, and one underfoot goes ahead.
bool pump(State& state, Player& player) {
    for (Bomb& bomb : state.bombs) {
        const int across = bomb.cell().x - player.cell().x;
        const int down = bomb.cell().y - player.cell().y;
        if (std::max(std::abs(across), std::abs(down)) > pumpCells) {
            continue;
        }
        const Direction sideways = across > 0 ? Direction::East : Direction::West;
        const Direction lengthways = down > 0 ? Direction::South : Direction::North;
        const Direction away = std::abs(across) >= std::abs(down) ? sideways : lengthways;
        sendSliding(bomb, across == 0 && down == 0 ? player.facing : away, player.seat);
    }
    state.note(Kind::Pumped, player.cell());
    return true;
}

/// The trick of a mount or a gadget.
struct CarriedTrick {
    Item item;
    Trick trick;
    /// Returns whether it has found something to work on.
    bool (*perform)(State&, Player&);
    int restTicks;
};

constexpr auto carriedTricks = std::to_array<CarriedTrick>({{Item::Hare, Trick::Jump, jump, 30},
                                                            {Item::Ram, Trick::Butt, butt, 90},
                                                            {Item::Toad, Trick::Swallow, swallow, 120},
                                                            {Item::Cloak, Trick::Cloak, cloak, 2 * cloakTicks},
                                                            {Item::Teleport, Trick::Teleport, teleport, 180},
                                                            {Item::Pump, Trick::Pump, pump, 60}});

} // namespace

Trick trickOf(const State& state, const Player& player) {
    if (player.canPunch && state.tiles[player.cell().next(player.facing)].hasBomb) {
        return Trick::Punch;
    }
    const int bombsOut = state.bombsOut(player.seat);
    if (state.rules.bombs.secondKeyDetonates && player.hasDetonator && bombsOut > 0) {
        return Trick::Detonate;
    }
    if (player.specialBombs > 0 && bombsOut < player.bombCount && state.hasBombsLeft(player) &&
        !player.suffers(Item::Jammed, state.tick)) {
        return Trick::SpecialBomb;
    }
    const Item carried = player.mount != Item::None ? player.mount : player.gadget;
    if (carried == Item::None && state.obstaclesOut(player.seat) < player.obstacleCount) {
        return Trick::Obstacle;
    }
    if (std::ranges::any_of(state.bombs, [&](const Bomb& bomb) { return isSlidingFor(bomb, player.seat); })) {
        return Trick::Stop;
    }
    if (const auto* row = std::ranges::find(carriedTricks, carried, &CarriedTrick::item); row != carriedTricks.end()) {
        return state.tick >= player.readyAt ? row->trick : Trick::None;
    }
    return player.hasLine ? Trick::Line : Trick::None;
}

void doTrick(State& state, Player& player, Trick trick) {
    if (trick == Trick::Punch) {
        punch(state, player);
    } else if (trick == Trick::Stop) {
        stopBombs(state, player);
    } else if (const auto* row = std::ranges::find(carriedTricks, trick, &CarriedTrick::trick);
               row != carriedTricks.end() && row->perform(state, player)) {
        player.readyAt = state.tick + row->restTicks;
    }
}

std::optional<Cell> jumpTarget(const State& state, Cell from, Direction way) {
    const Cell target = from.next(way, jumpCells);
    return state.tileAt(target).isWalkable() ? std::optional(target) : std::nullopt;
}

std::optional<Cell> tongueTarget(const State& state, Cell from, Direction way) {
    for (int distance = 1; distance <= tongueCells; ++distance) {
        const Tile tile = state.tileAt(from.next(way, distance));
        if (!tile.isFree()) {
            return tile.hasBomb ? std::optional(from.next(way, distance)) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace gridfire::arena
