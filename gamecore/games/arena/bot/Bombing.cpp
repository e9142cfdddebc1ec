#include "gamecore/games/arena/bot/Appraisal.h"
#include "gamecore/games/arena/bot/ArenaBot.h"
#include "gamecore/games/arena/bot/ThreatCounts.h"

namespace gridfire::arena {
namespace {

constexpr int trapSteps = 6;
constexpr int hasteTicks = 80;

/// Whether an opponent is placed to shut the bot in with a bomb put here, kick it back, or set it off early.
bool couldBeTurnedAgainst(const State& state, const Player& self) {
    return std::ranges::any_of(state.players, [&](const Player& player) {
        const int reach = player.hasDetonator ? 8 : (player.canKick ? 7 : 4);
        return player.isAlive() && player.seat != self.seat && manhattanDistance(player.cell(), self.cell()) <= reach;
    });
}

/// The players who have no way out, if they are as fast as the bot.
SeatSet doomedSeats(const State& state, const Forecast& forecast) {
    SeatSet doomed;
    for (const Player& player : state.livingPlayers()) {
        if (!holdsAt(forecast.survivable(player.cell()), 0)) {
            doomed.insert(player.seat);
        }
    }
    return doomed;
}

bool hasUseForBomb(const Player& self, int bombsOut, const Appraisal& appraisal, BotMemory& memory) {
    const BombYield yield = appraisal.yieldOf(self.cell());
    const bool isAtGoal = memory.goal == self.cell();
    const bool hasSpare = bombsOut + 1 < self.bombCount;
    // A detonator fires only once all bombs are out.
    const bool mustSpend = self.hasDetonator && bombsOut > 0;
    constexpr int nearSteps = 3;
    return yield.hasVictim || mustSpend ||
           (yield.items == 0 &&
            ((yield.boxes > 0 && (isAtGoal || hasSpare)) ||
             (appraisal.stepsToPrey(self.cell()) <= nearSteps && (isAtGoal || memory.random.chance(1, 2)))));
}

bool shouldPutBomb(Senses& senses, BotMemory& memory) {
    const State& state = senses.state();
    const Player& self = senses.self();
    const bool readsOpponents = senses.profile().readsOpponents;
    // The last one standing has only to stay alive.
    if (!canPutBomb(state, self) || !state.tiles[self.cell()].isFree() || state.endsAt != never) {
        return false;
    }
    const Forecast& before = senses.foresee(Caution::Usual);
    const Appraisal appraisal(senses, before);
    const bool hasUse = hasUseForBomb(self, state.bombsOut(self.seat), appraisal, memory);
    const bool mayTrap = readsOpponents && appraisal.stepsToPrey(self.cell()) <= trapSteps;
    // In the line of one bomb, another makes a chain that leaves little time.
    if ((!hasUse && !mayTrap) || std::countr_zero(before.deadly(self.cell())) * ticksPerSlot < hasteTicks) {
        return false;
    }
    // Being off centre or beside fire could keep the bot on its bomb until an opponent kicks it or sets it off.
    const auto burns = [&](Direction way) { return state.tiles[self.cell().next(way)].hasFlame; };
    if (readsOpponents && (senses.startSlot() > 0 || std::ranges::any_of(allDirections, burns))) {
        return false;
    }
    const SeatSet doomed = doomedSeats(state, before);
    const Forecast& after = senses.foresee(Caution::Usual, BombAction::Put);
    const bool traps = mayTrap && !doomedSeats(state, after).without(doomed).empty();
    const bool isTooRisky = readsOpponents && !memory.isBold && couldBeTurnedAgainst(state, self);
    return (traps || (hasUse && !isTooRisky)) && senses.survives(after) &&
           ThreatCounts(senses, BombAction::Put, memory.isBold).min() == 0;
}

} // namespace

BombAction chooseBombAction(Senses& senses, BotMemory& memory) {
    const Player& self = senses.self();
    if (senses.state().tick < memory.bombsAt) {
        return BombAction::None;
    }
    if (self.hasDetonator && senses.state().bombsOut(self.seat) >= self.bombCount) {
        const Forecast& forecast = senses.foresee(Caution::Usual, BombAction::Detonate);
        return !forecast.isBlasted(self.cell()) && senses.survives(forecast) ? BombAction::Detonate : BombAction::None;
    }
    return shouldPutBomb(senses, memory) ? BombAction::Put : BombAction::None;
}

} // namespace gridfire::arena
