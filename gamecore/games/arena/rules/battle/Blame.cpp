#include "gamecore/games/arena/rules/battle/Blame.h"

namespace gridfire::arena {
namespace {

/// Those who sent a bomb come before its owners, and rivals before teammates. Chance decides between equals.
std::optional<Seat> chiefSuspect(const State& state, Seat victim, SeatSet senders, SeatSet owners) {
    for (const bool wantsAlly : {false, true}) {
        for (const SeatSet seats : {senders, owners}) {
            SeatSet suspects;
            for (const Seat seat : seats.without({victim})) {
                if (state.playerAt(seat) != nullptr && state.areAllies(seat, victim) == wantsAlly) {
                    suspects.insert(seat);
                }
            }
            if (!suspects.empty()) {
                // The draw is made on a copy, so that the blame changes nothing else in the round.
                return Random(state.random).pick(suspects);
            }
        }
    }
    return std::nullopt;
}

/// Who, other than the victim, bars this cell with a bomb, an obstacle or fire.
std::optional<Seat> whoBars(State& state, Cell cell, Seat victim) {
    const Tile& tile = state.tiles[cell];
    if (const Bomb* bomb = state.bombOn(cell)) {
        return chiefSuspect(state, victim, {bomb->sender.value_or(victim)}, {bomb->owner});
    }
    if (tile.ground == Ground::Box) {
        const auto obstacle = std::ranges::find(state.obstacles, cell, &Obstacle::cell);
        return obstacle != state.obstacles.end() ? chiefSuspect(state, victim, {}, {obstacle->owner}) : std::nullopt;
    }
    if (!tile.hasFlame || !tile.isWalkable()) {
        return std::nullopt;
    }
    const std::optional<Seat> burner = chiefSuspect(state, victim, {}, state.flames[tile.flameIndex].owners);
    return burner && !state.spares(*burner, victim) ? burner : std::nullopt;
}

} // namespace

void blameFallsOn(Player& victim, Seat culprit, int untilTick) {
    victim.record.trappedBy = culprit;
    victim.record.trappedUntil = std::max(victim.record.trappedUntil, untilTick);
}

void noteTrap(State& state, const Bomb& bomb) {
    const Cell centre = bomb.cell();
    const auto isInLine = [&](Cell cell) {
        return (cell.x == centre.x || cell.y == centre.y) && manhattanDistance(cell, centre) <= bomb.range;
    };
    Player* owner = state.playerAt(bomb.owner);
    if (owner == nullptr || !owner->isAlive() || !isInLine(owner->cell())) {
        return;
    }
    const auto isOpen = [&](Cell cell) { return state.tiles[cell].isWalkable() && !whoBars(state, cell, bomb.owner); };
    DistanceField& room = state.scratch;
    room.clear();
    room.addSource(owner->cell());
    room.spread([&](Cell cell) { return isInLine(cell) && isOpen(cell); });
    std::optional<Seat> culprit;
    for (const Cell cell : room.reached()) {
        for (const Direction way : allDirections) {
            const Cell next = cell.next(way);
            if (!room.reaches(next) && isOpen(next)) {
                return;
            }
            culprit = culprit ? culprit : whoBars(state, next, bomb.owner);
        }
    }
    if (culprit) {
        const int blastTicks = (blastTicksPerCell * manhattanDistance(owner->cell(), centre)) + burnTicks;
        blameFallsOn(*owner, *culprit, state.tick + trapCheckTicks + blastTicks);
    }
}

std::optional<Seat> whoSetsOff(const State& state, const Bomb& bomb) {
    const Flame& flame = state.flames[state.tiles[bomb.cell()].flameIndex];
    return chiefSuspect(state, bomb.owner, flame.senders, flame.owners);
}

Blame blameFor(const State& state, const Flame& flame, const Player& victim) {
    const auto spares = [&](Seat owner) { return state.spares(owner, victim.seat); };
    if (!state.rules.hasFriendlyFire && std::ranges::all_of(flame.owners, spares)) {
        return {};
    }
    if (flame.owners == SeatSet{monsterOwner}) {
        return {Fate::Monster};
    }
    if (!flame.owners.contains(victim.seat)) {
        return {Fate::OtherBomb, chiefSuspect(state, victim.seat, flame.senders, flame.owners)};
    }
    std::optional<Seat> culprit = chiefSuspect(state, victim.seat, flame.senders, {});
    if (!culprit && state.tick < victim.record.trappedUntil) {
        culprit = victim.record.trappedBy;
    }
    return {culprit ? Fate::OtherBomb : Fate::OwnBomb, culprit};
}

void recordFall(State& state, Player& victim, Blame blame) {
    Record& record = victim.record;
    record.lastFate = blame.fate;
    record.fellAt = state.tick;
    record.felledBy = blame.culprit;
    record.trappedUntil = 0;
    record.ownGoals += blame.fate == Fate::OwnBomb ? 1 : 0;
    if (Player* culprit = blame.culprit ? state.playerAt(*blame.culprit) : nullptr) {
        ++(state.areAllies(culprit->seat, victim.seat) ? culprit->record.teamKnockOuts : culprit->record.knockOuts);
    }
}

} // namespace gridfire::arena
